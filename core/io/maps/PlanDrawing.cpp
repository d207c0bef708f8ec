#include "core/io/maps/PlanDrawing.h"

#include "core/io/maps/Images.h"

#include <QPainter>

#include <bit>
#include <ranges>

namespace voxplan {
namespace {

const QColor planOutlineColor(0x4a, 0x3b, 0x30);
const QColor planBackgroundColor(0xfb, 0xf6, 0xea);
const QColor planWallColor(0x8a, 0x68, 0x44);
const QColor planDamageColor(0x5a, 0x53, 0x50);
const QColor planAlertColor(0xa8, 0x38, 0x2e);

QColor withPlanOpacity(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(opacity));
    return color;
}

QColor blendPlanColors(const QColor& from, const QColor& to, double t) {
    return toQRgb(lerpColor(Color::fromHex(from.rgb()), Color::fromHex(to.rgb()), t));
}

QPen createPlanPen(const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine) {
    return {color, width, style, Qt::RoundCap, Qt::RoundJoin};
}

/// More floors give a darker color, and damage blends it toward `planDamageColor`.
QColor computeBuildingColor(const PlanFeature& building) {
    const QColor intactColor = blendPlanColors(QColor(0xd9, 0xab, 0x7c), QColor(0x9c, 0x55, 0x35),
                                               (building.properties["floors"].get<int>() - 1) / 4.0);
    return blendPlanColors(intactColor, planDamageColor,
                           building.properties["damage"].get<double>() * 1.3 - 0.15);
}

class PlanPainter {
public:
    PlanPainter(QPainter& painter, const MapStyle& style)
        : m_painter(painter), m_style(style), m_scale(painter.transform().m11()) {}

    void paint(std::vector<PlanFeature> features);

private:
    /// Scale thresholds, in pixels per meter.
    static constexpr double minSmallFeatureScale = 0.6;
    static constexpr double minDetailScale = 2.5;

    bool hasOverlay() const { return m_style.overlay.value_or(Overlay::Relief) != Overlay::Relief; }
    bool isFeatureVisible(const PlanFeature& feature) const;
    void drawShape(const PlanFeature& feature, const QPen& pen, const QBrush& brush, QPointF offset = {},
                   double minScale = 0);
    void drawUnderlay(const PlanFeature& feature);
    void drawFeature(const PlanFeature& feature);
    void drawBuilding(const PlanFeature& feature);
    void drawProp(PlanFeature feature);

    QPainter& m_painter;
    const MapStyle& m_style;
    double m_scale;
};

bool PlanPainter::isFeatureVisible(const PlanFeature& feature) const {
    using Kind = PlanFeature::Kind;
    const PlanLayer layer = getPlanLayer(feature.kind);
    const bool isSmall = feature.kind == Kind::Lot || feature.kind == Kind::Cable ||
                         feature.kind == Kind::Pole || (feature.kind == Kind::Prop && feature.width < 8);
    // Ground features of a district are hidden while an overlay is shown.
    return m_style.isLayerVisible(layer) && !(isSmall && m_scale < minSmallFeatureScale) &&
           !(hasOverlay() && (layer == PlanLayer::Blocks || layer == PlanLayer::OldTown));
}

void PlanPainter::paint(std::vector<PlanFeature> features) {
    std::erase_if(features, [&](const PlanFeature& feature) { return !isFeatureVisible(feature); });
    m_painter.setRenderHint(QPainter::Antialiasing);
    for (auto first = features.begin(); first != features.end();) {
        const auto last = std::find_if(first, features.end(), [&](const PlanFeature& candidate) {
            return candidate.kind != first->kind;
        });
        const PlanLayer layer = getPlanLayer(first->kind);
        m_painter.setOpacity(
            hasOverlay() && (layer == PlanLayer::Streets || layer == PlanLayer::Buildings) ? 0.45 : 1);
        std::for_each(first, last, [&](const PlanFeature& feature) { drawUnderlay(feature); });
        std::for_each(first, last, [&](const PlanFeature& feature) { drawFeature(feature); });
        first = last;
    }
}

void PlanPainter::drawShape(const PlanFeature& feature, const QPen& pen, const QBrush& brush, QPointF offset,
                            double minScale) {
    if (m_scale < minScale) {
        return;
    }
    QPolygonF points;
    for (const Vec2i point : feature.points) {
        points << QPointF(point.x, point.z) + offset;
    }
    m_painter.setPen(pen);
    m_painter.setBrush(brush);
    switch (feature.geometry) {
    case PlanFeature::Geometry::Point:
        m_painter.drawEllipse(points.front(), feature.width / 2, feature.width / 2);
        break;
    case PlanFeature::Geometry::Line: m_painter.drawPolyline(points); break;
    case PlanFeature::Geometry::Area: m_painter.drawPolygon(points); break;
    }
}

/// Draws casings and shadows below all features of the same kind, so that streets merge and no shadow covers
/// a roof.
void PlanPainter::drawUnderlay(const PlanFeature& feature) {
    switch (feature.kind) {
    case PlanFeature::Kind::Viaduct:
    case PlanFeature::Kind::Bridge:
        drawShape(feature, QPen(planOutlineColor, feature.width + 2.4, Qt::SolidLine, Qt::FlatCap),
                  Qt::NoBrush);
        break;
    case PlanFeature::Kind::Wall:
        drawShape(feature, createPlanPen(withPlanOpacity(planOutlineColor, 0.3), feature.width), Qt::NoBrush,
                  {1, 1});
        break;
    case PlanFeature::Kind::Landmark:
        drawShape(feature, Qt::NoPen, withPlanOpacity(planOutlineColor, 0.3), {2, 2});
        break;
    case PlanFeature::Kind::Highway:
    case PlanFeature::Kind::Street:
        drawShape(feature, createPlanPen(QColor(0xa8, 0x96, 0x7c), feature.width + 0.6), Qt::NoBrush);
        break;
    case PlanFeature::Kind::Building:
        drawShape(feature, Qt::NoPen, withPlanOpacity(planOutlineColor, 0.3),
                  QPointF(0.35, 0.35) * feature.properties["floors"].get<int>(), minSmallFeatureScale);
        break;
    case PlanFeature::Kind::Frontline:
        drawShape(
            feature,
            createPlanPen(withPlanOpacity(planAlertColor, 0.22 * feature.properties["damage"].get<double>()),
                          feature.width),
            Qt::NoBrush);
        break;
    default: break;
    }
}

void PlanPainter::drawFeature(const PlanFeature& feature) {
    switch (feature.kind) {
    case PlanFeature::Kind::Block:
        drawShape(feature, Qt::NoPen,
                  feature.properties["quarter"] == "market" ? planBackgroundColor : QColor(0xd5, 0xd0, 0xa4));
        break;
    case PlanFeature::Kind::OldTown:
        drawShape(feature, Qt::NoPen, withPlanOpacity(QColor(0xd9, 0x9a, 0x4a), 0.16));
        break;
    case PlanFeature::Kind::Lot:
        drawShape(feature, createPlanPen(QColor(0xc4, 0xb3, 0x94), 0.2), QColor(0xe9, 0xdb, 0xbd));
        break;
    case PlanFeature::Kind::Street:
        drawShape(feature,
                  createPlanPen(feature.properties["class"] == "avenue" ? QColor(0xff, 0xf0, 0xc4)
                                                                        : planBackgroundColor,
                                feature.width - 0.2),
                  Qt::NoBrush);
        break;
    case PlanFeature::Kind::Viaduct:
    case PlanFeature::Kind::Highway:
        drawShape(feature, createPlanPen(QColor(0x8a, 0x80, 0x73), feature.width - 0.2), Qt::NoBrush);
        break;
    case PlanFeature::Kind::Bridge:
        drawShape(feature, createPlanPen(planBackgroundColor, feature.width - 0.2), Qt::NoBrush);
        break;
    case PlanFeature::Kind::Prop: drawProp(feature); break;
    case PlanFeature::Kind::Landmark:
        drawShape(feature, createPlanPen(planOutlineColor, 0.5), QColor(0x2a, 0x9d, 0x9a));
        break;
    case PlanFeature::Kind::Wall:
        drawShape(feature,
                  createPlanPen(blendPlanColors(planWallColor, planDamageColor,
                                                feature.properties["damage"].get<double>()),
                                feature.width),
                  Qt::NoBrush);
        break;
    case PlanFeature::Kind::Gate:
        drawShape(feature, createPlanPen(planWallColor, 0.8), planBackgroundColor);
        break;
    case PlanFeature::Kind::Tower:
        drawShape(feature, createPlanPen(planOutlineColor, 0.5), planWallColor.lighter(125));
        break;
    case PlanFeature::Kind::Cable:
        drawShape(feature, createPlanPen(withPlanOpacity(planOutlineColor, 0.55), 0.25), Qt::NoBrush);
        break;
    case PlanFeature::Kind::Pole: drawShape(feature, Qt::NoPen, planOutlineColor); break;
    case PlanFeature::Kind::Crater:
        drawShape(feature, createPlanPen(withPlanOpacity(planOutlineColor, 0.7), 0.4),
                  withPlanOpacity(planOutlineColor, 0.35));
        break;
    case PlanFeature::Kind::Building: drawBuilding(feature); break;
    case PlanFeature::Kind::Frontline:
        drawShape(feature, createPlanPen(planAlertColor, 1.4, Qt::DashLine), Qt::NoBrush);
        break;
    }
}

/// At large scales, also draws the wings, the courtyard and the door.
void PlanPainter::drawBuilding(const PlanFeature& feature) {
    const Building& building = *feature.building;
    const QColor color = computeBuildingColor(feature);
    drawShape(feature, createPlanPen(planOutlineColor, 0.35), color);
    PlanFeature part{feature.kind, feature.key, PlanFeature::Geometry::Area};
    const auto drawPart = [&](const Rect& rect, const QPen& pen, const QBrush& brush, double minScale) {
        part.points = getRectCorners(rect);
        drawShape(part, pen, brush, {}, minScale);
    };
    for (const Wing& wing : building.wings | std::views::reverse) {
        drawPart(wing.rect, createPlanPen(planOutlineColor, 0.2),
                 color.lighter(100 + 7 * (building.floorCount() - wing.floorCount)), minDetailScale);
        drawPart(wing.rect.expanded(-1), createPlanPen(withPlanOpacity(planOutlineColor, 0.25), 0.1),
                 withPlanOpacity(planBackgroundColor, 0.16), 2 * minDetailScale);
    }
    if (!building.courtyard.empty()) {
        drawPart(building.courtyard, createPlanPen(planOutlineColor, 0.2), QColor(0xe9, 0xdb, 0xbd), 1);
    }
    drawPart(Rect::fromCenterAndRadius(building.door, 0), createPlanPen(planOutlineColor, 0.12),
             planBackgroundColor, minDetailScale);
}

void PlanPainter::drawProp(PlanFeature feature) {
    struct Symbol {
        std::string_view type;
        QColor color;
        /// Disc diameter. 0 selects the prop's own size.
        double diameter;
    };
    static const Symbol discs[] = {
        {"tree", {0x5c, 0x94, 0x40, 210}, 5}, {"oasis", {0x3f, 0x9d, 0x86, 220}, 0},
        {"rock", {0xb3, 0x62, 0x3c}, 0},      {"brush", {0x8f, 0x84, 0x45, 60}, 0},
        {"fire", {0xff, 0x8a, 0x1e}, 3},      {"smoke", {0x30, 0x2c, 0x2a, 90}, 9},
        {"flag", planAlertColor, 4},          {"spawn", {0x3c, 0x6c, 0x9c}, 3}};
    const bool isCustomModel = feature.properties.contains("model");
    const auto disc = std::ranges::find(discs, feature.properties["type"].get<std::string>(), &Symbol::type);
    if (disc != std::end(discs)) {
        feature.width = disc->diameter > 0 ? disc->diameter : feature.width * 0.8;
        drawShape(feature, Qt::NoPen, disc->color, {0.5, 0.5});
        return;
    }
    const Vec2i size{feature.properties["size"][0].get<int>(), feature.properties["size"][1].get<int>()};
    const Vec2i corner = feature.points.front() - floorDiv(size, 2);
    feature.geometry = PlanFeature::Geometry::Area;
    feature.points = getRectCorners({corner, corner + size});
    drawShape(feature, isCustomModel ? createPlanPen(planOutlineColor, 0.3) : Qt::NoPen,
              isCustomModel                           ? QColor(0x9a, 0x6f, 0xc4)
              : feature.properties["tag"] == "market" ? QColor(0xc9, 0x70, 0x4a)
                                                      : withPlanOpacity(planOutlineColor, 0.6));
}

} // namespace

void paintPlan(QPainter& painter, const WorldPlan& plan, const QRectF& area, const MapStyle& style) {
    PlanPainter(painter, style)
        .paint(collectFeatures(plan, toEnclosingColumnRect(area).expanded(planSymbolMargin)));
}

TerrainMapImage::TerrainMapImage(const World& world, Overlay overlay, const Rect& area, double scale,
                                 Progress& progress) {
    const auto spacing = static_cast<int>(std::bit_floor(static_cast<unsigned>(std::max(1.8 / scale, 1.0))));
    // Smooth scaling reads a border of one cell.
    const Rect grid = area.toGridCoordinates(spacing).expanded(1);
    m_image = drawOverlayMap(world, overlay, grid, spacing, progress);
    m_area = toQRectF({grid.min * spacing, grid.max * spacing});
}

void TerrainMapImage::paint(QPainter& painter) const {
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(m_area, m_image);
}

} // namespace voxplan
