#include "views/plan/tools/DrawingTools.h"

#include "core/document/DisplayText.h"
#include "core/generator/generate/AreaSampling.h"
#include "core/generator/plan/edits/EditConversion.h"
#include "views/plan/tools/Snapping.h"

namespace voxplan {
namespace {

class DrawingTool : public PlanTool {
    Q_DECLARE_TR_FUNCTIONS(DrawingTool)

public:
    DrawingTool(Document& document, const PlanEdit& prototype)
        : m_document(document), m_prototype(prototype) {}

    bool cancel() override { return !std::exchange(m_points, {}).empty(); }

protected:
    const Document& document() const { return m_document; }
    const PlanEdit& prototype() const { return m_prototype; }
    /// The points of the shape that is being drawn.
    Polyline& points() { return m_points; }

    /// Calls `createElement` in a transaction, and selects the new element.
    void addElement(const std::function<PlanEdit::Id(PlanEditTransaction&)>& createElement) {
        ElementIds addedIds;
        m_document.changePlan(
            tr("Add %1").arg(formatEditTitle(m_prototype.kind)),
            [&](PlanEditTransaction& transaction) { addedIds = {createElement(transaction)}; });
        m_document.selectElements(addedIds);
    }

    void addElement(const PlanEdit& edit) {
        addElement([&](PlanEditTransaction& transaction) { return transaction.addElement(edit); });
    }

private:
    Document& m_document;
    const PlanEdit& m_prototype;
    Polyline m_points;
};

class PointTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    void onPress(const PointerState& pointer) override { points() = {pointer.column()}; }

    void onRelease(const PointerState& pointer, bool wasDragged) override {
        const PlanEdit edit = createEdit(pointer, wasDragged);
        if (cancel()) {
            addElement(edit);
        }
    }

    void paint(MapPen& pen, const std::optional<PointerState>& pointer) override {
        if (pointer) {
            pen.drawOutline(Element::fromEdit(createEdit(
                                *pointer, !points().empty() && distance(points().front(), pointer->column()) >
                                                                   4 * pointer->metersPerPixel)),
                            MapPen::editColor, 0.3);
        }
    }

private:
    /// A drag sets the radius of a crater, and the facing of any other element.
    PlanEdit createEdit(const PointerState& pointer, bool isDragged) {
        PlanEdit edit = prototype();
        edit.position = points().empty() ? pointer.column() : points().front();
        if (isDragged) {
            edit.facing =
                toHeading(snapToCompassDirection(Vec2::fromVec2i(pointer.column() - edit.position)));
            edit.radius = edit.kind == PlanEdit::Kind::Crater
                              ? std::clamp(roundToInt(distance(edit.position, pointer.column())),
                                           PlanEdit::craterRadiusRange.min, PlanEdit::craterRadiusRange.max)
                              : edit.radius;
        }
        return edit;
    }
};

/// Draws a building from corner to corner, or a district outward from its center.
class AreaTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    void onPress(const PointerState& pointer) override { points() = {snapPosition(pointer)}; }
    void onDrag(const PointerState& pointer) override {
        if (!points().empty()) {
            points() = {points().front(), snapPosition(pointer)};
        }
    }

    void onRelease(const PointerState& pointer, bool /*wasDragged*/) override {
        const Rect area = computeArea(pointer);
        if (cancel()) {
            addElement([&](PlanEditTransaction& transaction) {
                return isBuilding() ? transaction.addBuilding(area)
                                    : transaction.addElement({.kind = PlanEdit::Kind::District,
                                                              .position = area.center(),
                                                              .districtSize = area.width()});
            });
        }
    }

    void paint(MapPen& pen, const std::optional<PointerState>& pointer) override {
        if (pointer) {
            const Rect area = computeArea(*pointer);
            pen.drawOutline({.shape = Element::Shape::Area, .outline = getRectCorners(area)},
                            MapPen::editColor, 0.2);
            pen.drawLabel(pen.toPixel(Vec2::fromVec2i(area.min)) - QPointF(0, 4),
                          DrawingTool::tr("%1 × %2 m").arg(area.width()).arg(area.depth()));
        }
    }

private:
    bool isBuilding() const { return prototype().kind == PlanEdit::Kind::Building; }

    Vec2i snapPosition(const PointerState& pointer) const {
        const Vec2i position = pointer.nearestCorner();
        return isBuilding() ? position + computeAlignmentOffset(document().createElementQuery(), pointer,
                                                                {position, position}, {})
                            : position;
    }

    Rect computeArea(const PointerState& pointer) {
        if (points().size() < 2) {
            return Rect::fromCenterAndSize(pointer.nearestCorner(), prototype().size);
        }
        const Vec2i diagonal = points().back() - points().front();
        if (!isBuilding()) {
            return Rect::fromCenterAndSize(
                points().front(),
                Vec2i{1, 1} * std::clamp(2 * std::max(std::abs(diagonal.x), std::abs(diagonal.z)),
                                         DistrictSettings::minSize, DistrictSettings::maxSize));
        }
        const auto clampSideLength = [](int length) {
            return (length < 0 ? -1 : 1) * std::clamp(std::abs(length),
                                                      getMinBuildingSideLength(BuildingType::House),
                                                      PlanEdit::maxBuildingSize);
        };
        return computePointBounds({points().front(), points().front() + Vec2i{clampSideLength(diagonal.x),
                                                                              clampSideLength(diagonal.z)}});
    }
};

/// A drag draws one street. Successive clicks draw a chain of streets.
class StreetTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    void onPress(const PointerState& pointer) override {
        if (points().empty()) {
            points() = {snapEndpoint(pointer)};
        }
    }

    void onRelease(const PointerState& pointer, bool wasDragged) override {
        constexpr double minStreetLength = 3;
        if (points().empty()) {
            return;
        }
        PlanEdit street = createStreet(pointer);
        if (distance(street.points.front(), street.points.back()) >= minStreetLength) {
            points() = wasDragged ? Polyline() : Polyline{street.points.back()};
            addElement(street);
        }
    }

    void paint(MapPen& pen, const std::optional<PointerState>& pointer) override {
        if (pointer && !points().empty()) {
            pen.drawOutline(Element::fromEdit(createStreet(*pointer)), MapPen::editColor, 0.45);
        }
        if (pointer) {
            pen.drawCircle(Vec2::fromVec2i(snapEndpoint(*pointer)), 4, MapPen::editColor);
        }
    }

private:
    Vec2i snapEndpoint(const PointerState& pointer) {
        return snapStreetEndpoint(document().createElementQuery(), pointer,
                                  points().empty() ? std::nullopt : std::optional(points().front()));
    }

    PlanEdit createStreet(const PointerState& pointer) {
        PlanEdit street = prototype();
        street.width = getDefaultStreetWidth(street.street);
        street.points = {points().front(), snapEndpoint(pointer)};
        return street;
    }
};

/// Draws a freehand stroke, with points spaced widely enough to be dragged individually.
class StrokeTool : public DrawingTool {
public:
    using DrawingTool::DrawingTool;

    void onPress(const PointerState& pointer) override { points() = {pointer.column()}; }

    void onDrag(const PointerState& pointer) override {
        if (!points().empty() && points().size() + 1 < PlanEdit::maxPointCount &&
            distance(points().back(), pointer.column()) >= pointSpacingPixels * pointer.metersPerPixel) {
            points().push_back(pointer.column());
        }
    }

    void onRelease(const PointerState& pointer, bool wasDragged) override {
        PlanEdit stroke = createStroke(pointer);
        if (cancel()) {
            stroke.points.resize(wasDragged ? stroke.points.size() : 1);
            stroke.height = stroke.kind == PlanEdit::Kind::Flatten
                                ? findStandingElevation(*document().world(), stroke.points.front()) - 1
                                : stroke.height;
            addElement(stroke);
        }
    }

    void paint(MapPen& pen, const std::optional<PointerState>& pointer) override {
        if (pointer && !points().empty()) {
            pen.drawOutline(Element::fromEdit(createStroke(*pointer)), MapPen::editColor, 0.3);
        }
        if (pointer) {
            pen.drawCircle(pointer->position, prototype().radius * pen.zoom(), MapPen::editColor);
        }
    }

private:
    static constexpr double pointSpacingPixels = 44;

    PlanEdit createStroke(const PointerState& pointer) {
        PlanEdit stroke = prototype();
        stroke.points = points();
        // Drop the last point if it is close to the endpoint, because the spline would bend sharply there.
        if (stroke.points.size() > 1 && distance(stroke.points.back(), pointer.column()) <
                                            pointSpacingPixels / 2 * pointer.metersPerPixel) {
            stroke.points.pop_back();
        }
        stroke.points.push_back(pointer.column());
        return stroke;
    }
};

} // namespace

std::unique_ptr<PlanTool> createDrawingTool(Document& document, const PlanEdit& prototype) {
    if (prototype.isStroke()) {
        return std::make_unique<StrokeTool>(document, prototype);
    }
    switch (prototype.kind) {
    case PlanEdit::Kind::Street: return std::make_unique<StreetTool>(document, prototype);
    case PlanEdit::Kind::Building:
    case PlanEdit::Kind::District: return std::make_unique<AreaTool>(document, prototype);
    default: return std::make_unique<PointTool>(document, prototype);
    }
}

} // namespace voxplan
