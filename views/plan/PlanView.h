#pragma once

#include "core/document/Document.h"
#include "core/engine/visibility/Camera.h"
#include "views/plan/MapPen.h"
#include "views/plan/MapTiles.h"

#include <QGraphicsView>

namespace voxplan {

class BiomeBackground;
class ClimateCoverageModel;

/// Displays the plan over shaded terrain, with north up. Scene coordinates are world X and Z.
class PlanView : public QGraphicsView {
    Q_OBJECT

public:
    explicit PlanView(const Document& document, QWidget* parent = nullptr);
    ~PlanView() override;

    /// Zooms to the bounds of the districts or, if there are none, to the terrain around the origin.
    void zoomToFit();
    void lookAt(Vec2 position, double zoom);
    /// Centers the view on `area`, at a zoom that is suitable for editing.
    void zoomToArea(const Rect& area);
    /// Disables the automatic zoom to fit on a world change.
    void disableAutoFit() {
        m_isAutoFitEnabled = false;
        m_highlightedColumn.reset();
    }
    /// Draws a circle around `column` until the next click.
    void highlightColumn(Vec2i column);

    const MapStyle& mapStyle() const { return m_style; }
    void setMapStyle(const MapStyle& style);
    /// If `coverageModel` is not null, the terrain is drawn in biome colors and the hovered column is
    /// reported to the model.
    void setCoverageModel(ClimateCoverageModel* coverageModel);
    void setCameraMarker(const Camera& camera, double aspectRatio);
    bool isPlanUpToDate() const { return m_tiles.isPlanUpToDate(); }
    /// Returns true if the document's world is fully rendered at the current position and zoom.
    bool isUpToDate() const;

    Vec2 toWorldPosition(QPointF pixel) const;

Q_SIGNALS:
    void columnActivated(voxplan::Vec2i column);
    /// Emitted for a left or right click without a drag.
    void clicked(QPointF pixel, Qt::MouseButton button);
    /// Emitted during painting, so that slots can draw over the plan and the selection.
    void overlayPaintRequested(voxplan::MapPen& pen);

protected:
    /// Returns the world that supplies the ground elevation of the hovered column.
    virtual const World& getWorldAt(Vec2i /*column*/) const { return *m_world; }
    void wheelEvent(QWheelEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void updateVisibleArea();
    void onWorldChanged(InvalidationStage invalidatedStage);

    const Document& m_document;
    MapStyle m_style;
    MapTiles m_tiles;
    QGraphicsPixmapItem* m_biomeItem;
    ClimateCoverageModel* m_coverageModel = nullptr;
    std::unique_ptr<BiomeBackground> m_biomeBackground;
    std::shared_ptr<const World> m_world;
    std::optional<std::pair<Camera, double>> m_camera;
    std::optional<Vec2i> m_hoveredColumn;
    std::optional<Vec2i> m_highlightedColumn;
    QPoint m_pressPosition;
    std::optional<QPoint> m_lastPanPosition;
    /// True until the user pans or zooms. While it is set, the view fits the entire plan.
    bool m_isAutoFitEnabled = true;
    /// True while the zoom and the position change together. Tile updates are deferred until both are set.
    bool m_isUpdatingTransform = false;
};

} // namespace voxplan
