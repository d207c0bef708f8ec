#pragma once

#include "widgets/inspector/Editor.h"

namespace voxplan {

/// Shows the underground materials by altitude, for the geological layers alone or for one biome.
class UndergroundColumn : public Editor {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    explicit UndergroundColumn(Binding binding);

    void displayValue(const Json& value) override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Band {
        Material material;
        HeightRange altitudeRange;
        /// The band's horizontal extent, as fractions of the width.
        Interval<double> fractionRange;
    };

    double toPixelY(int altitude) const;
    QRectF computeBandRect(const Band& band) const;

    Binding m_binding;
    HeightRange m_visibleRange;
    std::vector<Band> m_bands;
};

} // namespace voxplan
