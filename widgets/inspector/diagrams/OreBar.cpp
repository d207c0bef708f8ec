#include "widgets/inspector/diagrams/OreBar.h"

#include "widgets/inspector/diagrams/Bands.h"

#include <QMouseEvent>

namespace voxplan {

OreBar::OreBar(Binding binding) : m_binding(std::move(binding)) {
    setFixedHeight(fontMetrics().height() + 32);
    setMouseTracking(true);
    setAccessibleName(tr("The share of chunks that get each ore"));
}

void OreBar::displayValue(const Json& value) {
    m_ores = value;
    update();
}

std::set<double> OreBar::collectEdges() const {
    std::set<double> edgeSet;
    for (const Json& ore : m_ores) {
        edgeSet.insert({ore["probability"][0].get<double>(), ore["probability"][1].get<double>()});
    }
    return edgeSet;
}

std::optional<double> OreBar::findEdgeNear(double x) const {
    const std::set<double> edgeSet = collectEdges();
    const auto nearestEdge =
        std::ranges::min_element(edgeSet, {}, [&](double edge) { return std::abs(toPixelX(edge) - x); });
    return nearestEdge != edgeSet.end() && std::abs(toPixelX(*nearestEdge) - x) < 6
               ? std::optional(*nearestEdge)
               : std::nullopt;
}

void OreBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const double bottom = height() - fontMetrics().height() - 2;
    painter.fillRect(QRectF(0, 0, width(), bottom), palette().base());
    const std::vector<Material>& materials = m_binding.document->settings().materials;
    // Where ranges overlap, the first takes precedence, so each interval between two edges is resolved
    // separately.
    double intervalStart = 0;
    double totalProbability = 0;
    for (const double intervalEnd : collectEdges()) {
        const auto ore = std::find_if(m_ores.begin(), m_ores.end(), [&](const Json& candidate) {
            return candidate["probability"][0] <= intervalStart && candidate["probability"][1] >= intervalEnd;
        });
        if (ore != m_ores.end() && intervalEnd > intervalStart) {
            paintBand(painter, {QPointF(toPixelX(intervalStart), 0), QPointF(toPixelX(intervalEnd), bottom)},
                      *std::ranges::find(materials, (*ore)["material"].get<std::string>(), &Material::name),
                      intervalEnd - intervalStart);
            totalProbability += intervalEnd - intervalStart;
        }
        intervalStart = intervalEnd;
    }
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, "0");
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight, "1");
    painter.drawText(rect(), Qt::AlignBottom | Qt::AlignHCenter,
                     tr("%L1% of chunks get an ore").arg(totalProbability * 100, 0, 'g', 3));
}

void OreBar::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<double> edge = findEdgeNear(event->position().x())) {
        m_drag = {m_binding.document->createUndoMergeId(), *edge, m_ores};
    }
}

void OreBar::mouseMoveEvent(QMouseEvent* event) {
    setCursor(m_drag || findEdgeNear(event->position().x()) ? Qt::SplitHCursor : Qt::ArrowCursor);
    if (!m_drag || !event->buttons().testFlag(Qt::LeftButton)) {
        m_drag.reset();
        return;
    }
    // Each range stays at least one step wide, because coincident edges could not be dragged apart.
    constexpr double stepCount = 200;
    double step = std::clamp(std::round(event->position().x() / toPixelX(1) * stepCount), 0.0, stepCount);
    Json ores = m_drag->ores;
    for (const Json& ore : ores) {
        const auto range = ore["probability"].get<std::array<double, 2>>();
        step = range[1] == m_drag->edge   ? std::max(step, std::floor(range[0] * stepCount + 1.01))
               : range[0] == m_drag->edge ? std::min(step, std::ceil(range[1] * stepCount - 1.01))
                                          : step;
    }
    for (Json& ore : ores) {
        Json& range = ore["probability"];
        if (range[0] == m_drag->edge || range[1] == m_drag->edge) {
            range[range[1] == m_drag->edge ? 1U : 0U] = std::clamp(step / stepCount, 0.0, 1.0);
        }
    }
    m_binding.setValue(ores, m_drag->mergeId);
}

void OreBar::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_drag.reset();
}

} // namespace voxplan
