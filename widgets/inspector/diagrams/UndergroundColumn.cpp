#include "widgets/inspector/diagrams/UndergroundColumn.h"

#include "core/generator/generate/Underground.h"
#include "core/generator/settings/Editing.h"
#include "core/generator/settings/Validation.h"
#include "widgets/PlainText.h"
#include "widgets/inspector/diagrams/Bands.h"

#include <QHelpEvent>
#include <QToolTip>

namespace voxplan {

UndergroundColumn::UndergroundColumn(Binding binding) : m_binding(std::move(binding)) {
    setFixedHeight(m_binding.pointer.back() == "strata" ? 340 : 220);
    setAccessibleName(tr("The underground by altitude"));
}

void UndergroundColumn::displayValue(const Json& /*value*/) {
    constexpr int maxVisibleDepth = 2000;
    constexpr double sampleRange = 65536;
    const Settings& settings = m_binding.document->settings();
    const JsonPointer parentPointer = m_binding.pointer.parent_pointer();
    std::vector<Material> materials = settings.materials;
    materials.push_back({.name = makeUniqueName(tr("each biome's dirt").toStdString(),
                                                listEntryNames(m_binding.document->json()["materials"])),
                         .color = Color::fromHex(0x4a4038)});
    const Palette palette(materials);
    const Underground spans =
        buildUnderground(parentPointer.empty() ? Biome{.dirt = materials.back().name}
                                               : settings.biomes[std::stoul(parentPointer.back())],
                         settings.strata, palette);
    // A layer that starts at the default altitude of -500, or below `maxVisibleDepth`, is treated as
    // unbounded and does not extend the visible range.
    m_visibleRange = {settings.terrain.seaLevel - 64, settings.terrain.maxHeight + 1};
    for (const UndergroundSpan& span : spans) {
        m_visibleRange.min = span.bottom > -maxVisibleDepth && span.bottom != Stratum().altitude.min
                                 ? std::min(m_visibleRange.min, span.bottom - 32)
                                 : m_visibleRange.min;
    }
    m_bands.clear();
    for (size_t index = 0; index < spans.size(); ++index) {
        const HeightRange altitudeRange{std::max(spans[index].bottom, m_visibleRange.min),
                                        index + 1 < spans.size()
                                            ? std::min(spans[index + 1].bottom, m_visibleRange.max)
                                            : m_visibleRange.max};
        const auto& weights = spans[index].intervals;
        for (size_t weightIndex = 0; weightIndex < weights.size() && altitudeRange.min < altitudeRange.max;
             ++weightIndex) {
            m_bands.push_back(
                {palette.materials()[weights[weightIndex].state],
                 altitudeRange,
                 {weights[weightIndex].threshold / sampleRange,
                  weightIndex + 1 < weights.size() ? weights[weightIndex + 1].threshold / sampleRange : 1}});
        }
    }
    update();
}

double UndergroundColumn::toPixelY(int altitude) const {
    const double margin = fontMetrics().height() / 2.0;
    return mix(margin, height() - margin,
               static_cast<double>(m_visibleRange.max - altitude) /
                   (m_visibleRange.max - m_visibleRange.min));
}

QRectF UndergroundColumn::computeBandRect(const Band& band) const {
    const double left = fontMetrics().horizontalAdvance("-0000 m");
    return {QPointF(mix(left, width() - 1.0, band.fractionRange.min), toPixelY(band.altitudeRange.max)),
            QPointF(mix(left, width() - 1.0, band.fractionRange.max), toPixelY(band.altitudeRange.min))};
}

void UndergroundColumn::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    double lastLabelY = height() * 2.0;
    for (const Band& band : m_bands) {
        const QRectF rect = computeBandRect(band);
        paintBand(painter, rect, band.material, band.fractionRange.max - band.fractionRange.min);
        for (const int altitude : {band.altitudeRange.min, band.altitudeRange.max}) {
            if (band.fractionRange.min == 0 &&
                lastLabelY - toPixelY(altitude) >= fontMetrics().height() * 0.8) {
                lastLabelY = toPixelY(altitude);
                painter.setPen(palette().color(QPalette::WindowText));
                painter.drawText(QRectF(0, lastLabelY - 20, rect.left() - 4, 40),
                                 Qt::AlignRight | Qt::AlignVCenter,
                                 tr("%1 m").arg(std::min(altitude, m_visibleRange.max - 1)));
            }
        }
    }
    const double seaLevelY = toPixelY(m_binding.document->settings().terrain.seaLevel);
    painter.setPen(QPen(QColor(0x4fc3ff), 1.5, Qt::DashLine));
    painter.drawLine(QLineF(computeBandRect({}).left(), seaLevelY, width(), seaLevelY));
}

bool UndergroundColumn::event(QEvent* event) {
    for (const Band& band : m_bands) {
        if (const auto* helpEvent = dynamic_cast<QHelpEvent*>(event);
            helpEvent != nullptr && computeBandRect(band).contains(helpEvent->pos())) {
            QToolTip::showText(
                helpEvent->globalPos(),
                toRichText(tr("%L1% from %2 m to %3 m is %4. The dashed line is sea level.")
                               .arg((band.fractionRange.max - band.fractionRange.min) * 100, 0, 'g', 3)
                               .arg(band.altitudeRange.min)
                               .arg(band.altitudeRange.max - 1)
                               .arg(QString::fromStdString(band.material.name))),
                this);
            return true;
        }
    }
    return Editor::event(event);
}

} // namespace voxplan
