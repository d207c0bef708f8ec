#pragma once

#include "views/compare/sidebyside/LinkedMap.h"

namespace voxplan {

/// Displays one world to the left of a draggable divider, and another to its right.
class SwipeMap : public LinkedMap {
    Q_OBJECT

public:
    SwipeMap(const Document& first, const Document& second, std::array<QString, 2> names, Overlay overlay,
             MapLink& link);

    bool isUpToDate() const { return LinkedMap::isUpToDate() && m_secondTiles.isUpToDate(); }

protected:
    const World& getWorldAt(Vec2i column) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int dividerX() const { return roundToInt(m_dividerFraction * viewport()->width()); }
    bool isOnDivider(QPoint pixel) const;
    void moveDivider(double fraction);
    void paintSecondWorld(MapPen& pen) const;

    const Document& m_secondDocument;
    std::array<QString, 2> m_names;
    MapTiles m_secondTiles;
    double m_dividerFraction = 0.5;
    bool m_isDraggingDivider = false;
};

} // namespace voxplan
