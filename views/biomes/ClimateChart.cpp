#include "views/biomes/ClimateChart.h"

#include "core/generator/base/Error.h"
#include "core/generator/settings/Validation.h"
#include "views/biomes/ChartPainter.h"
#include "views/biomes/SliceSelection.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace voxplan {
namespace {

Qt::CursorShape getEdgeCursor(Qt::Edges edges) {
    const bool hasLeftOrRight = edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool hasTopOrBottom = edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    return edges == allEdges                  ? Qt::SizeAllCursor
           : hasLeftOrRight && hasTopOrBottom ? edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge)
                                                    ? Qt::SizeFDiagCursor
                                                    : Qt::SizeBDiagCursor
           : hasLeftOrRight                   ? Qt::SizeHorCursor
                                              : Qt::SizeVerCursor;
}

} // namespace

ClimateChart::ClimateChart(Document& document, ClimateCoverageModel& coverageModel)
    : m_document(document), m_coverageModel(coverageModel), m_biomeCount(document.settings().biomes.size()) {
    setAccessibleName(tr("Climate chart"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 110);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&coverageModel, &ClimateCoverageModel::coverageChanged, this, &ClimateChart::onCoverageChanged);
    connect(&coverageModel, &ClimateCoverageModel::hoveredClimateChanged, this,
            qOverload<>(&QWidget::update));
    connect(&document, &Document::settingsChanged, this, [this] {
        // Abort the drag on an external change. It is based on its initial settings, so continuing would
        // overwrite that change.
        if (!m_isCommitting) {
            m_dragState.reset();
        }
        update();
    });
    onCoverageChanged();
}

void ClimateChart::onCoverageChanged() {
    const ClimateHistogram* histogram = m_coverageModel.histogram();
    const bool isFirstUpdate = m_plottedHistogram == nullptr;
    if (std::exchange(m_plottedHistogram, histogram) != histogram && histogram != nullptr) {
        m_frame.axisRanges = histogram->bounds();
        if (histogram->axisCount() < climateAxisCount) {
            setAxes(1, 0);
        } else if (isFirstUpdate || !m_frame.slicePosition) {
            m_frame = findSliceWithMostZones(m_frame, *histogram, m_document.settings());
        }
        invalidateFrame();
    }
    update();
}

void ClimateChart::setAxes(size_t xAxis, size_t yAxis) {
    const size_t previousSliceAxis = m_frame.sliceAxis();
    m_frame.xAxis = xAxis;
    m_frame.yAxis = yAxis;
    if (m_coverageModel.histogram() == nullptr ||
        m_coverageModel.histogram()->axisCount() < climateAxisCount) {
        m_frame.slicePosition.reset();
    } else if (m_frame.sliceAxis() != previousSliceAxis) {
        m_frame.slicePosition = m_coverageModel.histogram()->typicalClimate()[m_frame.sliceAxis()];
    }
    invalidateFrame();
}

void ClimateChart::setSlicePosition(double slicePosition) {
    m_frame.slicePosition = slicePosition;
    invalidateFrame();
}

void ClimateChart::invalidateFrame() {
    m_densityImage = {};
    update();
    Q_EMIT frameChanged();
}

void ClimateChart::setCurrentBiome(size_t biome) {
    const Settings& settings = m_document.settings();
    // The biome list repeats this call when a different biome moves to the same index.
    const bool hasSameBiomeCount =
        std::exchange(m_biomeCount, settings.biomes.size()) == settings.biomes.size();
    if (biome >= settings.biomes.size() || (hasSameBiomeCount && biome == m_currentZoneId.biomeIndex)) {
        return;
    }
    if (hasZones() && m_frame.slicePosition) {
        setSlicePosition(findBiomeSlicePosition(biome, m_frame, *m_coverageModel.histogram(), settings));
    }
    const std::vector<Zone>& zones = settings.biomes[biome].zones;
    const auto zoneInSlice = std::ranges::find_if(
        zones, [&](const Zone& zone) { return m_frame.intersectsSlice(toClimateBox(zone)); });
    m_currentZoneId = {biome,
                       zoneInSlice == zones.end() ? 0 : static_cast<size_t>(zoneInSlice - zones.begin())};
    update();
}

const Zone* ClimateChart::currentZone() const {
    const std::vector<Biome>& biomes = m_document.settings().biomes;
    return m_currentZoneId.biomeIndex < biomes.size() &&
                   m_currentZoneId.zoneIndex < biomes[m_currentZoneId.biomeIndex].zones.size()
               ? &biomes[m_currentZoneId.biomeIndex].zones[m_currentZoneId.zoneIndex]
               : nullptr;
}

void ClimateChart::resizeEvent(QResizeEvent* /*event*/) {
    const int lineHeight = fontMetrics().height();
    m_frame.plotRect = rect().adjusted(fontMetrics().horizontalAdvance("-000 m") + 10, lineHeight / 2 + 1,
                                       -lineHeight - 4, -lineHeight - 5);
}

void ClimateChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!hasZones()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         m_coverageModel.histogram() == nullptr ? tr("Sampling the climate…")
                         : m_coverageModel.isBlocked()
                             ? tr("There is no climate to show until the terrain graph's fault is mended.")
                             : tr("Zones have no bearing on this world. In Terrain, "
                                  "wire a Climate Map to the World node."));
        return;
    }
    if (m_densityImage.size() != m_frame.plotRect.size()) {
        m_densityImage = renderDensityPlot(*m_coverageModel.histogram(), m_frame);
    }
    paintAxes(painter, m_frame, palette());

    painter.drawImage(m_frame.plotRect, m_densityImage);
    paintGaps(painter, m_frame, m_coverageModel.coverage()->gaps);
    paintZones(painter, m_frame, m_document.settings().biomes, m_currentZoneId);
    if (const std::optional<ClimatePoint>& hoveredClimate = m_coverageModel.hoveredClimate()) {
        paintClimateMarker(painter, m_frame, *hoveredClimate);
    }
}

/// The current zone is tested first, so that it can be dragged even when it is occluded.
std::optional<ClimateChart::DragHandle> ClimateChart::pickHandle(QPointF pointer) const {
    const auto pickEdges = [&](const Zone& zone) {
        return m_frame.intersectsSlice(toClimateBox(zone))
                   ? ZoneDrag::pickEdges(m_frame.toPixelRect(toClimateBox(zone)), pointer)
                   : Qt::Edges();
    };
    const Qt::Edges currentEdges = currentZone() == nullptr ? Qt::Edges() : pickEdges(*currentZone());
    if (currentEdges != Qt::Edges() && currentEdges != allEdges) {
        return DragHandle{m_currentZoneId, currentEdges};
    }
    const auto computePixelArea = [&](const Zone& zone) {
        return m_frame.toPixelRect(toClimateBox(zone)).width() *
               m_frame.toPixelRect(toClimateBox(zone)).height();
    };
    const std::vector<Biome>& biomes = m_document.settings().biomes;
    for (size_t biome = 0; biome < biomes.size(); ++biome) {
        for (size_t index = 0; index < biomes[biome].zones.size(); ++index) {
            const Zone& zone = biomes[biome].zones[index];
            if (pickEdges(zone) != Qt::Edges() && m_frame.toPixelRect(toClimateBox(zone)).contains(pointer)) {
                // Prefer the current zone, unless it is larger than the hit zone and would make that one
                // unreachable.
                const bool prefersCurrent =
                    currentEdges == allEdges && computePixelArea(*currentZone()) <= computePixelArea(zone);
                return prefersCurrent ? DragHandle{m_currentZoneId, allEdges}
                                      : DragHandle{{biome, index}, pickEdges(zone)};
            }
        }
    }
    return std::nullopt;
}

ZoneDrag ClimateChart::createZoneDrag(const ClimateBox& box, Qt::Edges edges, QPointF startPosition) const {
    const Settings& settings = m_dragState ? m_dragState->initialSettings : m_document.settings();
    ClimateBox seaLevelBox = fullClimateRange;
    seaLevelBox[0].min = settings.terrain.seaLevel;
    std::vector snapTargets{seaLevelBox};
    for (size_t biome = 0; biome < settings.biomes.size(); ++biome) {
        for (size_t zone = 0; zone < settings.biomes[biome].zones.size(); ++zone) {
            if (const ClimateBox otherBox = toClimateBox(settings.biomes[biome].zones[zone]);
                ZoneId{biome, zone} != m_currentZoneId && m_frame.intersectsSlice(otherBox)) {
                snapTargets.push_back(otherBox);
            }
        }
    }
    return {m_frame, box, edges, startPosition, std::move(snapTargets)};
}

/// Each corner is computed by dragging the edges of the full climate box to it, so that both corners snap.
ClimateBox ClimateChart::computeNewZoneBox(QPointF pointer, bool isSnapEnabled) const {
    const QRectF dragRect = QRectF(m_dragState->startPosition, pointer).normalized();
    const ClimateBox partialBox =
        createZoneDrag(fullClimateRange, Qt::LeftEdge | Qt::TopEdge, m_frame.plotRect.topLeft())
            .computeBox(dragRect.topLeft(), isSnapEnabled);
    return createZoneDrag(partialBox, Qt::RightEdge | Qt::BottomEdge, m_frame.plotRect.bottomRight())
        .computeBox(dragRect.bottomRight(), isSnapEnabled);
}

void ClimateChart::commitZone(const QString& description, Settings settings,
                              const std::optional<ClimateBox>& box, Document::UndoMergeId mergeId) {
    std::vector<Zone>& zones = settings.biomes[m_currentZoneId.biomeIndex].zones;
    zones.resize(std::max(zones.size(), m_currentZoneId.zoneIndex + 1));
    if (!box) {
        zones.erase(zones.begin() + static_cast<std::ptrdiff_t>(m_currentZoneId.zoneIndex));
    } else if (*box != toClimateBox(zones[m_currentZoneId.zoneIndex])) {
        zones[m_currentZoneId.zoneIndex] = toZone(*box);
    }
    try {
        const QScopedValueRollback commitGuard(m_isCommitting, true);
        checkZones(settings.biomes);
        m_document.changeSettings(description, std::move(settings), mergeId);
    } catch (const Error& error) {
        m_dragState.reset();
        Q_EMIT editRejected(QString::fromUtf8(error.what()));
    }
}

void ClimateChart::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !hasZones()) {
        return;
    }
    const std::optional<DragHandle> dragHandle =
        event->modifiers().testFlag(Qt::ControlModifier) ? std::nullopt : pickHandle(event->position());
    if (dragHandle) {
        m_currentZoneId = dragHandle->zone;
        Q_EMIT biomeSelected(m_currentZoneId.biomeIndex);
    }
    if (dragHandle || (m_frame.plotRect.contains(event->position()) &&
                       m_currentZoneId.biomeIndex < m_document.settings().biomes.size())) {
        m_dragState = {m_document.createUndoMergeId(), m_document.settings(), event->position(),
                       dragHandle ? std::optional(createZoneDrag(toClimateBox(*currentZone()),
                                                                 dragHandle->edges, event->position()))
                                  : std::nullopt};
    }
    m_coverageModel.setHighlightedClimates({});
    update();
}

void ClimateChart::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pointer = event->position();
    if (!m_dragState || !event->buttons().testFlag(Qt::LeftButton)) {
        m_dragState.reset();
        updateHover(pointer);
        return;
    }
    // The drag threshold ignores pointer jitter during a click.
    m_dragState->hasMoved =
        m_dragState->hasMoved ||
        (pointer - m_dragState->startPosition).manhattanLength() > (m_dragState->zoneDrag ? 3 : 10);
    const bool isSnapEnabled = !event->modifiers().testFlag(Qt::ShiftModifier);
    if (m_dragState->hasMoved && m_dragState->zoneDrag) {
        commitZone(tr("Drag Zone"), m_dragState->initialSettings,
                   m_dragState->zoneDrag->computeBox(pointer, isSnapEnabled), m_dragState->mergeId);
    } else if (m_dragState->hasMoved) {
        m_currentZoneId.zoneIndex =
            m_dragState->initialSettings.biomes[m_currentZoneId.biomeIndex].zones.size();
        commitZone(tr("Draw Zone"), m_dragState->initialSettings, computeNewZoneBox(pointer, isSnapEnabled),
                   m_dragState->mergeId);
    }
}

void ClimateChart::updateHover(QPointF pointer) {
    constexpr double probeFraction = 0.03;
    if (!hasZones()) {
        return;
    }
    const std::optional<DragHandle> dragHandle = pickHandle(pointer);
    setCursor(dragHandle ? getEdgeCursor(dragHandle->edges) : Qt::CrossCursor);
    ClimateBox probe = fullClimateRange;
    for (const size_t axis : {m_frame.xAxis, m_frame.yAxis}) {
        const double probeRadius =
            (m_frame.axisRanges[axis].max - m_frame.axisRanges[axis].min) * probeFraction;
        probe[axis] = {m_frame.toAxisValue(axis, pointer) - probeRadius,
                       m_frame.toAxisValue(axis, pointer) + probeRadius};
    }
    m_coverageModel.setHighlightedClimates(m_frame.plotRect.contains(pointer) ? std::optional(probe)
                                                                              : std::nullopt);
}

void ClimateChart::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        m_dragState.reset();
    }
}

void ClimateChart::leaveEvent(QEvent* /*event*/) {
    m_coverageModel.setHighlightedClimates({});
}

void ClimateChart::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool hasSelectedZone = !m_dragState && hasZones() && currentZone() != nullptr &&
                                 m_frame.intersectsSlice(toClimateBox(*currentZone()));
    if (key == Qt::Key_Escape && m_dragState) {
        const DragState dragState = *std::exchange(m_dragState, {});
        m_document.changeSettings({}, dragState.initialSettings, dragState.mergeId);
    } else if (key == Qt::Key_Delete && hasSelectedZone) {
        commitZone(tr("Delete Zone"), m_document.settings(), {}, 0);
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down && hasSelectedZone) {
        const size_t axis = key == Qt::Key_Left || key == Qt::Key_Right ? m_frame.xAxis : m_frame.yAxis;
        const double stepPixels =
            std::max(1 / ChartFrame::getStepsPerUnit(axis) / m_frame.getUnitsPerPixel(axis), 1.01) *
            (key <= Qt::Key_Up ? -1 : 1);
        const QPointF offset = axis == m_frame.xAxis ? QPointF(stepPixels, 0) : QPointF(0, stepPixels);
        commitZone(tr("Move Zone"), m_document.settings(),
                   createZoneDrag(toClimateBox(*currentZone()), allEdges, {}).computeBox(offset, false), 0);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace voxplan
