#include "core/generator/sculpt/buildings/BuildingContext.h"

namespace voxplan {
namespace {

constexpr int stairLength = storeyHeight + 2;
constexpr int doorHeight = 3;
constexpr int minRoomWidth = 3;

class InteriorBuilder {
public:
    explicit InteriorBuilder(BuildingContext& context)
        : m_context(context),
          m_sculptor(context.sculptor),
          m_building(context.building),
          m_columnUses(context.building.boundingRect().expanded(1)) {}

    void build() {
        m_context.stairFrame = findStairFrame();
        if (m_context.stairFrame) {
            buildStairs(*m_context.stairFrame);
        }
        reserveColumn(m_building.door - m_building.facing);
        for (const Wing& wing : std::span(m_building.wings).subspan(1)) {
            connectWing(wing);
        }
        if (m_context.hasType(BuildingType::Warehouse)) {
            addWarehouseCrates();
        } else if (!m_context.hasType(BuildingType::Frame) && !m_context.hasType(BuildingType::CivicHall)) {
            for (const Wing& wing :
                 std::span(m_building.wings).subspan(m_building.courtyard.empty() ? 0 : 1)) {
                subdivideRoom(wing.rect.expanded(-1), wing.floorCount);
            }
        }
    }

private:
    enum class ColumnUse : uint8_t { Free, Reserved, Stairs };

    struct Doorway {
        Vec2i column;
        /// Points from the main wing into the other wing.
        Vec2i direction;
    };

    static Rect computeFlightFootprint(const LocalFrame& stairFrame) {
        return stairFrame.toWorldBox({1, 0, 0}, {stairLength - 1, 1, 1}).footprint();
    }

    void reserveColumn(Vec2i column) {
        m_columnUses[column] = std::max(m_columnUses[column], ColumnUse::Reserved);
    }

    /// Returns the doorway nearest the center of the wall shared with `wing` that does not open onto
    /// `flight`.
    std::optional<Doorway> findDoorway(const Wing& wing, const Rect& flight) const {
        const Rect sharedWall = wing.rect.intersected(m_building.mainRect());
        std::optional<Doorway> bestDoorway;
        for (const Vec2i direction : compassDirections) {
            forEach(sharedWall, [&](Vec2i column) {
                const bool connectsWings = m_building.mainRect().expanded(-1).contains(column - direction) &&
                                           wing.rect.expanded(-1).contains(column + direction);
                if (connectsWings && !flight.contains(column - direction) &&
                    (!bestDoorway || distance(column, sharedWall.center()) <
                                         distance(bestDoorway->column, sharedWall.center()))) {
                    bestDoorway = Doorway{column, direction};
                }
            });
        }
        return bestDoorway;
    }

    bool canPlaceStairs(const LocalFrame& stairFrame) const {
        const Rect flight = computeFlightFootprint(stairFrame);
        return !flight.contains(m_building.door - m_building.facing) &&
               std::ranges::all_of(std::span(m_building.wings).subspan(1),
                                   [&](const Wing& wing) { return findDoorway(wing, flight).has_value(); });
    }

    /// Places the stairs against a wall if possible, and otherwise in mid-room, where they block no doorway.
    std::optional<LocalFrame> findStairFrame() const {
        const Rect interior = m_building.mainRect().expanded(-1);
        if (interior.longSide() < stairLength || (m_building.floorCount() == 1 && !m_context.hasFlatRoof())) {
            return std::nullopt;
        }
        const int firstSideIndex = m_building.key("stairs").uniformInt(0, 3);
        for (int rotation = 0; rotation < 4; ++rotation) {
            const LocalFrame wallFrame = LocalFrame::fromRect(
                interior, compassDirections[(firstSideIndex + rotation) % 4], m_building.floorElevation);
            for (int offset = 0;
                 offset + stairLength <= LocalFrame::getExtentAlong(interior, wallFrame.xAxis); ++offset) {
                if (canPlaceStairs(wallFrame.translatedX(offset))) {
                    return wallFrame.translatedX(offset);
                }
            }
        }
        const LocalFrame wallFrame = LocalFrame::fromRect(
            interior, interior.width() >= interior.depth() ? compassDirections[0] : compassDirections[1],
            m_building.floorElevation);
        return LocalFrame{wallFrame.origin + wallFrame.zAxis * 2, wallFrame.xAxis, wallFrame.zAxis,
                          wallFrame.elevation};
    }

    void buildStairs(const LocalFrame& stairFrame) {
        const Voxel stepVoxel =
            m_context.hasType(BuildingType::Frame) ? m_context.wall : m_context.district.materials.stone;
        const Shape stepShape = lowerSlab | computeHalfShape(toVec3i(stairFrame.xAxis, 0));
        const int flightCount = m_building.floorCount() - (m_context.hasFlatRoof() ? 0 : 1);
        forEach(stairFrame.toWorldBox({0, 0, 0}, {stairLength, 1, 2}).footprint(),
                [&](Vec2i column) { reserveColumn(column); });
        forEach(computeFlightFootprint(stairFrame),
                [&](Vec2i column) { m_columnUses[column] = ColumnUse::Stairs; });
        for (int floorIndex = 0; floorIndex < flightCount; ++floorIndex) {
            const LocalFrame flight = stairFrame.translatedY(floorIndex * storeyHeight);
            m_sculptor.carve(flight.toWorldBox({1, storeyHeight - 1, 0}, {stairLength - 2, storeyHeight, 1}));
            for (int stepIndex = 0; stepIndex < storeyHeight; ++stepIndex) {
                m_sculptor.put(flight.toWorldCell({1 + stepIndex, stepIndex, 0}),
                               stepVoxel.withShape(stepShape));
                // Fills the wall that supports the steps.
                m_sculptor.fillSubvoxels(
                    toSubvoxels(flight.toWorldBox({1 + stepIndex, 0, -1}, {2 + stepIndex, storeyHeight, 0})),
                    m_context.wall);
            }
        }
    }

    /// Carves a doorway to `wing` on each floor. On the floor above a lower wing, it leads onto that wing's
    /// roof.
    void connectWing(const Wing& wing) {
        const std::optional<Doorway> doorway =
            findDoorway(wing, m_context.stairFrame ? computeFlightFootprint(*m_context.stairFrame) : Rect{});
        if (!doorway) {
            return;
        }
        reserveColumn(doorway->column - doorway->direction);
        reserveColumn(doorway->column + doorway->direction);
        for (int floorIndex = 0; floorIndex < std::min(wing.floorCount + (m_context.hasFlatRoof() ? 1 : 0),
                                                       m_building.floorCount());
             ++floorIndex) {
            m_sculptor.carve(Box::fromFootprint(Rect::fromCenterAndRadius(doorway->column, 0),
                                                m_context.getFloorElevation(floorIndex),
                                                m_context.getFloorElevation(floorIndex) + doorHeight));
        }
    }

    /// Splits `area` recursively. Each partition has a doorway that no later partition may block, so the
    /// rooms stay connected.
    void subdivideRoom(const Rect& area, int floorCount) {
        constexpr Color wallColors[] = {Color::fromHex(0xbfe0d6), Color::fromHex(0xf2c4b8),
                                        Color::fromHex(0xf5e3a3), Color::fromHex(0xbcd0ea),
                                        Color::fromHex(0xd3e3b4)};
        const RandomKey key = m_building.key("rooms")(area.min - m_building.door)(area.max - area.min);
        const Vec2i axis = area.width() >= area.depth() ? compassDirections[0] : compassDirections[1];
        const LocalFrame frame = LocalFrame::fromRect(area, axis, m_building.floorElevation);
        const int roomWidth = area.shortSide();
        const int splitOffset = area.longSide() > 2 * minRoomWidth + 1
                                    ? key("cut").uniformInt(minRoomWidth, area.longSide() - minRoomWidth - 1)
                                    : 0;
        const int doorwayOffset = key("gap").uniformInt(0, roomWidth - 1);
        const Rect passage =
            frame.toWorldBox({splitOffset - 1, 0, doorwayOffset}, {splitOffset + 2, 1, doorwayOffset + 1})
                .footprint();
        bool isPassable = splitOffset > 0 && roomWidth >= minRoomWidth;
        forEach(isPassable ? passage : Rect{}, [&](Vec2i column) {
            isPassable = isPassable && m_columnUses[column] != ColumnUse::Stairs &&
                         !m_sculptor.isFilled(toVec3i(column, m_building.floorElevation));
        });
        if (!isPassable) {
            addFurniture(area, floorCount, key);
            return;
        }
        forEach(passage, [&](Vec2i column) { reserveColumn(column); });
        for (int floorIndex = 0; floorIndex < floorCount; ++floorIndex) {
            const Voxel plaster = m_context.district.materials.paint.withTint(
                key("colour")(floorIndex).pickElement(wallColors));
            forEach(frame.toWorldBox({splitOffset, 0, 0}, {splitOffset + 1, 1, roomWidth}).footprint(),
                    [&](Vec2i column) {
                        if (m_columnUses[column] == ColumnUse::Free) {
                            m_sculptor.fill(
                                Box::fromFootprint(Rect::fromCenterAndRadius(column, 0),
                                                   m_context.getFloorElevation(floorIndex),
                                                   m_context.getFloorElevation(floorIndex + 1) - 1),
                                plaster);
                        }
                    });
        }
        subdivideRoom(frame.toWorldBox({0, 0, 0}, {splitOffset, 1, roomWidth}).footprint(), floorCount);
        subdivideRoom(frame.toWorldBox({splitOffset + 1, 0, 0}, {area.longSide(), 1, roomWidth}).footprint(),
                      floorCount);
    }

    bool isFree(const Rect& area) const {
        bool areAllFree = true;
        forEach(area,
                [&](Vec2i column) { areAllFree = areAllFree && m_columnUses[column] == ColumnUse::Free; });
        return areAllFree;
    }

    /// Adds a rug, and a table or a chest in one corner.
    void addFurniture(const Rect& area, int floorCount, RandomKey roomKey) {
        for (int floorIndex = 0; floorIndex < floorCount && area.shortSide() >= minRoomWidth; ++floorIndex) {
            const RandomKey key = roomKey(floorIndex);
            const LocalFrame cornerFrame = LocalFrame::fromRect(
                area, key("corner").pickElement(compassDirections), m_context.getFloorElevation(floorIndex));
            const Rect rugArea = area.expanded(-1).intersected(Rect::fromCenterAndRadius(area.center(), 1));
            // Ground floor only: on an upper floor, the rug would be visible in the ceiling below.
            if (floorIndex == 0 && key("rug").bernoulli(0.6) && isFree(rugArea)) {
                m_sculptor.fill(Box::fromFootprint(rugArea, cornerFrame.elevation - 1, cornerFrame.elevation),
                                m_context.district.materials.cloth.withTint(
                                    key("colour").pickElement(m_context.district.style.accentColors)));
            }
            if (isFree(cornerFrame.toWorldBox({-1, 0, -1}, {3, 1, 2}).footprint())) {
                m_sculptor.fillSubvoxels(
                    cornerFrame.toWorldSubvoxels(
                        {0, 0, 0}, {key("long").uniformInt(2, 4), key("tall").uniformInt(1, 4), 2}),
                    m_context.district.materials.timber);
            }
        }
    }

    void addWarehouseCrates() {
        constexpr int crateSpacing = 4;
        const Rect storageArea = m_building.mainRect().expanded(-3);
        forEach(storageArea, [&](Vec2i column) {
            const RandomKey key = m_building.key("goods")(column - storageArea.min);
            if ((column.x - storageArea.min.x) % crateSpacing == 0 &&
                (column.z - storageArea.min.z) % crateSpacing == 0 && key.bernoulli(0.7)) {
                m_sculptor.fill(
                    Box::fromFootprint(Rect{column, column + Vec2i{2, 2}}.intersected(storageArea),
                                       m_building.floorElevation,
                                       m_building.floorElevation + key("tall").uniformInt(1, 2)),
                    m_context.district.materials.timber);
            }
        });
    }

    BuildingContext& m_context;
    Sculptor& m_sculptor;
    const Building& m_building;
    Raster<ColumnUse> m_columnUses;
};

} // namespace

void buildInterior(BuildingContext& context) {
    InteriorBuilder(context).build();
}

} // namespace voxplan
