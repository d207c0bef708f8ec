#pragma once

#include "core/document/Document.h"
#include "core/io/maps/PlanLayers.h"
#include "views/plan/MapPen.h"

#include <QIcon>

namespace voxplan {

/// Paints the plan elements that have no voxels: district squares, old town circles, strokes, and a marker on
/// each edit.
class EditMarkers {
public:
    /// Invalidates the cached elements. The next `paint` call rebuilds them.
    void invalidate() { m_isCacheValid = false; }
    void paint(MapPen& pen, const Document& document, const MapStyle& style);

private:
    void rebuildCache(const Document& document);
    void paintMarker(MapPen& pen, const Element& element);

    bool m_isCacheValid = false;
    std::vector<Element> m_boundaries;
    std::vector<Element> m_storedElements;
    std::set<PlanEdit::Id> m_conflictIds;
};

QIcon getEditMarkerIcon(const PlanEdit& edit, bool hasConflict);

} // namespace voxplan
