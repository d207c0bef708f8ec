#pragma once

#include "core/engine/visibility/CullingStatistics.h"

#include <QWidget>

#include <deque>

namespace voxplan {

/// Draws the chunk counts of recent frames as stacked bars, newest on the right, with a line for the culling
/// time.
class CullingHistory : public QWidget {
public:
    static constexpr QRgb drawnColor = 0xff5fb878;
    static constexpr QRgb occludedColor = 0xffd9503f;
    static constexpr QRgb outsideColor = 0xff55699c;

    CullingHistory();

    void addFrame(const CullingStatistics& statistics);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::deque<CullingStatistics> m_frames;
};

} // namespace voxplan
