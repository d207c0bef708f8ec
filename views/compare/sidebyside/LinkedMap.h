#pragma once

#include "views/plan/PlanView.h"

namespace voxplan {

/// Center and zoom that are shared by several maps.
class MapLink : public QObject {
    Q_OBJECT

public:
    struct ViewState {
        Vec2 center;
        double zoom = 1;
    };

    /// The maps fit `area` until the user pans or zooms.
    void setFitArea(const Rect& area);
    /// If `viewState` is unset, the maps zoom to the fit area again.
    void setViewState(const std::optional<ViewState>& viewState);
    ViewState computeViewState(QSize viewportSize) const;

Q_SIGNALS:
    void viewStateChanged();

private:
    Rect m_fitArea;
    std::optional<ViewState> m_viewState;
};

/// A map whose pan and zoom are synchronized through a MapLink.
class LinkedMap : public PlanView {
    Q_OBJECT

public:
    LinkedMap(const Document& document, MapLink& link);

    MapLink::ViewState viewState() const;

Q_SIGNALS:
    void viewStateChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void syncFromLink();
    void syncToLink();

    MapLink& m_link;
    bool m_isSyncSource = false;
};

} // namespace voxplan
