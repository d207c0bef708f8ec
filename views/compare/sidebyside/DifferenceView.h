#pragma once

#include "core/io/reports/DifferenceMap.h"
#include "views/compare/sidebyside/LinkedMap.h"

namespace voxplan {

/// Map of the first world, with the areas that differ in the second world highlighted.
class DifferenceView : public LinkedMap {
    Q_OBJECT

public:
    DifferenceView(const Document& first, const Document& second, std::array<QString, 2> names,
                   Overlay overlay, MapLink& link);

    bool isUpToDate() const {
        return LinkedMap::isUpToDate() && !m_difference.image.isNull() && !m_compareJob.isRunning();
    }

private:
    void startComparison();
    void paintDifference(MapPen& pen) const;

    std::array<const Document*, 2> m_documents;
    std::array<QString, 2> m_names;
    Overlay m_overlay;
    DifferenceMap m_difference;
    Rect m_comparedArea;
    Job m_compareJob;
};

} // namespace voxplan
