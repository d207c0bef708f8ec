#include "views/plan/MapTiles.h"

#include "core/generator/base/Parallel.h"
#include "core/generator/generate/Differences.h"

#include <QPainter>

namespace voxplan {
namespace {

constexpr int mapTileSize = 192;
/// Number of tiles around the view that stay cached.
constexpr int tileCacheMargin = 5;
/// In pixels per meter. At or below this scale, the terrain is sampled only at its lattice points.
constexpr double draftScale = 0.45;

bool hasSameTerrain(const World& a, const World& b) {
    return &a.stampCache() == &b.stampCache();
}

const WorldPlan& getGeneratedLayout(const WorldPlan& plan) {
    return plan.basePlan ? *plan.basePlan : plan;
}

/// Appends the current and original positions of the prop edits that are in `settings` but not in
/// `otherSettings`.
void appendChangedPropBounds(const Settings& settings, const Settings& otherSettings,
                             std::vector<Box>& dirtyBoxes) {
    for (const PlanEdit& edit : settings.planEdits) {
        if (edit.kind == PlanEdit::Kind::Prop && std::ranges::count(otherSettings.planEdits, edit) == 0) {
            for (const Vec2i position : {edit.position, edit.replacedPosition.value_or(edit.position)}) {
                dirtyBoxes.push_back(
                    Box::fromCenterAndRadius(toVec3i(position + settings.getEditOrigin(edit), 0), 0));
            }
        }
    }
}

} // namespace

QRectF MapTiles::TileSet::getTileBounds(Vec2i tilePosition) const {
    return {QPointF(tilePosition.x, tilePosition.z) * (mapTileSize / scale),
            QSizeF(mapTileSize, mapTileSize) / scale};
}

void MapTiles::setWorld(std::shared_ptr<const World> world) {
    const bool isUnchanged = m_world && (hasSameTerrain(*m_world, *world) ||
                                         (!m_style.overlay && &m_world->plan() == &world->plan()));
    if (m_world && !isUnchanged && !world->supportsIncrementalUpdateFrom(*m_world)) {
        m_renderJob.cancel();
    }
    m_world = std::move(world);
    if (!isUnchanged) {
        scheduleRender();
    }
}

void MapTiles::setStyle(const MapStyle& style) {
    if (std::exchange(m_style, style) != style) {
        m_renderJob.cancel();
        scheduleRender();
    }
}

void MapTiles::setView(double scale, const QRectF& visibleRect) {
    m_scale = scale;
    m_visibleRect = visibleRect;
    scheduleRender();
}

Rect MapTiles::computeVisibleTiles() const {
    // The margin prevents gaps during a slow pan.
    constexpr int margin = 24;
    return toEnclosingColumnRect({m_visibleRect.topLeft() * m_scale, m_visibleRect.size() * m_scale})
        .expanded(margin)
        .toGridCoordinates(mapTileSize);
}

MapTiles::RenderState MapTiles::renderTiles(const RenderState& previous, RenderState requested,
                                            const Rect& visibleTileRange, Progress& progress) {
    const World& world = *requested.world;
    const bool canReuseTerrain = previous.world && !previous.isDraft &&
                                 previous.tileSet.scale == requested.tileSet.scale &&
                                 previous.style.overlay == requested.style.overlay &&
                                 world.supportsIncrementalUpdateFrom(*previous.world);
    const bool canReusePlan =
        canReuseTerrain && previous.style == requested.style &&
        &getGeneratedLayout(previous.world->plan()) == &getGeneratedLayout(world.plan());
    std::vector<Box> dirtyBoxes =
        canReuseTerrain ? computeChangedBoxes(*previous.world, world) : std::vector<Box>();
    if (canReusePlan) {
        // An anchor has a map marker but no voxels.
        appendChangedPropBounds(previous.world->settings(), world.settings(), dirtyBoxes);
        appendChangedPropBounds(world.settings(), previous.world->settings(), dirtyBoxes);
    }
    const int dirtyMargin = floorToInt(4 / requested.tileSet.scale) + planSymbolMargin;

    std::vector<std::pair<Vec2i, bool>> pendingTiles;
    forEach(visibleTileRange.expanded(tileCacheMargin), [&](Vec2i position) {
        const QRectF area = requested.tileSet.getTileBounds(position);
        const auto cachedTile = previous.tileSet.tiles.find(position);
        const auto isDirty = [&](bool isTerrainOnly) {
            // A terrain change is reported as a box that spans all altitudes.
            return std::ranges::any_of(dirtyBoxes, [&](const Box& box) {
                return (!isTerrainOnly || box.size().y > maxWorldCoordinate) &&
                       toQRectF(box.footprint().expanded(dirtyMargin)).intersects(area);
            });
        };
        const bool hasTerrainImage =
            canReuseTerrain && cachedTile != previous.tileSet.tiles.end() && !isDirty(true);
        if (hasTerrainImage && canReusePlan && !isDirty(false)) {
            requested.tileSet.tiles.insert(*cachedTile);
        } else if (visibleTileRange.contains(position)) {
            requested.tileSet.tiles[position] = hasTerrainImage ? cachedTile->second : Tile();
            pendingTiles.emplace_back(position, hasTerrainImage);
        }
    });
    parallelFor(pendingTiles.size(), progress, [&](size_t index) {
        const auto [position, hasTerrainImage] = pendingTiles[index];
        const QRectF area = requested.tileSet.getTileBounds(position);
        Tile& tile = requested.tileSet.tiles.at(position);
        if (!hasTerrainImage && requested.style.overlay) {
            tile.terrainImage =
                TerrainMapImage(world, *requested.style.overlay, toEnclosingColumnRect(area),
                                requested.isDraft ? std::min(requested.tileSet.scale / 4, draftScale)
                                                  : requested.tileSet.scale,
                                progress);
        }
        tile.image =
            QImage(mapTileSize, mapTileSize,
                   requested.style.overlay ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied);
        tile.image.fill(Qt::transparent);
        QPainter painter(&tile.image);
        painter.scale(requested.tileSet.scale, requested.tileSet.scale);
        painter.translate(-area.topLeft());
        tile.terrainImage.paint(painter);
        paintPlan(painter, world.plan(), area, requested.style);
    });
    return requested;
}

/// Does not cancel a running job, because otherwise nothing would be displayed until a drag ended.
void MapTiles::scheduleRender() {
    if (!m_world || m_visibleRect.isEmpty() || m_renderJob.isRunning()) {
        return;
    }
    bool isComplete = m_displayed.world && !m_displayed.isDraft && m_displayed.style == m_style &&
                      m_displayed.tileSet.scale == m_scale &&
                      (m_style.overlay ? hasSameTerrain(*m_displayed.world, *m_world)
                                       : &m_displayed.world->plan() == &m_world->plan());
    forEach(computeVisibleTiles(), [&](Vec2i tilePosition) {
        isComplete = isComplete && m_displayed.tileSet.tiles.contains(tilePosition);
    });
    if (!isComplete) {
        // The delay gives CPU priority to the repaint that requested the tiles and, after an edit, to voxel
        // generation.
        const bool isAfterEdit = m_displayed.world &&
                                 m_world->supportsIncrementalUpdateFrom(*m_displayed.world) &&
                                 !hasSameTerrain(*m_displayed.world, *m_world);
        const bool isDraft = m_style.overlay && m_displayed.world &&
                             &m_displayed.world->terrain() != &m_world->terrain() &&
                             !m_world->supportsIncrementalUpdateFrom(*m_displayed.world);
        m_renderJob.setDelay(std::chrono::milliseconds(isAfterEdit ? 40 : isDraft ? 0 : 1));
        m_renderJob.start(
            [previous = m_displayed, requested = RenderState{m_world, m_style, {m_scale}, isDraft},
             visibleTileRange = computeVisibleTiles()](Progress& progress) {
                return renderTiles(previous, requested, visibleTileRange, progress);
            },
            [this](const RenderState& state) { applyRenderResult(state); });
    }
}

void MapTiles::applyRenderResult(RenderState state) {
    constexpr size_t maxPreviousTileSets = 4;
    if (!m_displayed.world || state.style != m_displayed.style ||
        !hasSameTerrain(*state.world, *m_displayed.world)) {
        m_previousTileSets.clear();
    } else if (state.tileSet.scale != m_displayed.tileSet.scale) {
        m_previousTileSets.push_back(std::move(m_displayed.tileSet));
    }
    if (m_previousTileSets.size() > maxPreviousTileSets) {
        m_previousTileSets.pop_front();
    }
    m_displayed = std::move(state);
    scheduleRender();
    Q_EMIT tilesChanged();
}

void MapTiles::paint(QPainter& painter, const QRect& clipRect, QPointF origin, double zoom) const {
    // Each tile set, from newest to oldest, fills the region that is still uncovered.
    QRegion uncoveredRegion(clipRect);
    painter.save();
    for (size_t age = 0; age <= m_previousTileSets.size() && !uncoveredRegion.isEmpty(); ++age) {
        const TileSet& tileSet =
            age == 0 ? m_displayed.tileSet : m_previousTileSets[m_previousTileSets.size() - age];
        painter.setClipRegion(uncoveredRegion);
        painter.setRenderHint(QPainter::SmoothPixmapTransform, tileSet.scale != m_scale);
        for (const auto& [position, tile] : tileSet.tiles) {
            if (const QRectF area = tileSet.getTileBounds(position); area.intersects(m_visibleRect)) {
                const QRectF targetRect(origin + area.topLeft() * zoom, area.size() * zoom);
                const double pixelRatio = m_scale / zoom;
                const auto snapToPixel = [&](QPointF point) {
                    return QPointF((point * pixelRatio).toPoint()) / pixelRatio;
                };
                painter.drawImage(
                    QRectF(snapToPixel(targetRect.topLeft()), snapToPixel(targetRect.bottomRight())),
                    tile.image);
                uncoveredRegion -=
                    QRect(targetRect.topLeft().toPoint(), targetRect.bottomRight().toPoint() - QPoint(1, 1));
            }
        }
    }
    painter.restore();
}

} // namespace voxplan
