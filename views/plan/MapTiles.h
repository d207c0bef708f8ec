#pragma once

#include "core/document/Job.h"
#include "core/io/maps/PlanDrawing.h"

#include <QObject>

#include <deque>
#include <map>

namespace voxplan {

/// Cache of square map tiles, rendered off the GUI thread at the exact view scale, so that a repaint only
/// copies pixels. Tiles of previous scales are the fallback until the new ones are ready.
class MapTiles : public QObject {
    Q_OBJECT

public:
    /// If `world` supports an incremental update from the previous world, only the changed tiles are rendered
    /// again.
    void setWorld(std::shared_ptr<const World> world);
    void setStyle(const MapStyle& style);
    const MapStyle& style() const { return m_style; }
    /// `scale` is in device pixels per meter.
    void setView(double scale, const QRectF& visibleRect);

    /// `painter` must have the identity transform. `origin` is the world origin in painter coordinates, and
    /// `zoom` is in painter units per meter.
    void paint(QPainter& painter, const QRect& clipRect, QPointF origin, double zoom) const;
    /// Returns true if the displayed plan is current. The terrain may still be at draft resolution.
    bool isPlanUpToDate() const {
        return m_displayed.world != nullptr && &m_displayed.world->plan() == &m_world->plan();
    }
    bool isUpToDate() const { return m_displayed.world != nullptr && !m_renderJob.isRunning(); }

Q_SIGNALS:
    void tilesChanged();

private:
    struct Tile {
        TerrainMapImage terrainImage;
        QImage image;
    };

    /// All tiles of one scale.
    struct TileSet {
        double scale = 1;
        std::map<Vec2i, Tile> tiles;

        QRectF getTileBounds(Vec2i tilePosition) const;
    };

    /// Input and output of a render job.
    struct RenderState {
        std::shared_ptr<const World> world;

        MapStyle style;
        TileSet tileSet;
        /// True if the terrain is rendered at low resolution, which is much faster.
        bool isDraft = false;
    };

    static RenderState renderTiles(const RenderState& previous, RenderState requested,
                                   const Rect& visibleTileRange, Progress& progress);
    Rect computeVisibleTiles() const;
    void scheduleRender();
    void applyRenderResult(RenderState state);

    std::shared_ptr<const World> m_world;
    MapStyle m_style;
    double m_scale = 1;
    QRectF m_visibleRect;
    RenderState m_displayed;
    /// Ordered from oldest to newest.
    std::deque<TileSet> m_previousTileSets;
    Job m_renderJob;
};

} // namespace voxplan
