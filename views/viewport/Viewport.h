#pragma once

#include "core/document/Document.h"
#include "core/engine/store/Residency.h"
#include "core/engine/visibility/CullingStatistics.h"
#include "views/viewport/CameraRig.h"
#include "views/viewport/Outline.h"
#include "views/viewport/tools/Brush.h"

#include <QWidget>

namespace voxplan {

class CameraInput;
class ToolInput;
class WorldScene;

/// The 3D view of a document. Shows an error message instead if OpenGL is unavailable.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(Document& document, QWidget* parent = nullptr);
    ~Viewport() override;

    /// Null if OpenGL is unavailable.
    QWindow* sceneWindow() const { return m_window; }
    const CameraRig& rig() const { return m_rig; }
    StreamStatus streamStatus() const;
    /// Whether the frame shows the document's current world, fully loaded, from the current camera.
    bool isUpToDate() const;

    void setMode(CameraRig::Mode mode);
    int viewDistance() const { return m_viewDistance; }
    void setViewDistance(int distanceInVoxels);
    void setMemoryBudget(size_t bytes);
    void setCamera(const Camera& camera);
    /// Frames the first district, or the terrain around the origin if there is none.
    void showAll();
    void goToColumn(Vec2i column);
    /// Looks straight down at the focus, with north up.
    void showTopView();
    void showSelection();

    // The remaining methods require a non-null `sceneWindow()`.

    /// Returns the first visible voxel along `ray`.
    std::optional<RayHit> pick(const Ray& ray) const;
    const Brush& brush() const;
    void setBrush(const Brush& brush);
    /// Hides all voxels at or above `altitude`.
    void setCutAltitude(std::optional<int> altitude);
    /// Shows `temporaryDocument` instead of the primary document, and frames `framedBox`. The tools then edit
    /// `temporaryDocument`.
    void pushDocument(Document& temporaryDocument, const Box& framedBox);
    /// Restores the primary document and its saved camera.
    void popDocument();
    bool hasPushedDocument() const { return m_document != &m_primaryDocument; }
    /// While a document is pushed, sets the box that `showAll` frames and the guide lines to draw.
    void setGuides(const Box& framedBox, std::vector<Outline> guides);
    void setCullingFrozen(bool frozen);
    bool isAntialiased() const;
    void setAntialiased(bool enabled);
    /// Favors speed over quality for a short time. Call it while a drag is changing the scene.
    void requestDraftQuality();
    /// Passes the next finished frame, without outlines, to `onCaptured`.
    void captureFrame(const std::function<void(const QImage&)>& onCaptured);

Q_SIGNALS:
    void statusChanged();
    void cameraMoved();
    void brushChanged();
    void hovered(const QString& description);
    void culled(const voxplan::CullingStatistics& statistics);
    void frameRendered();
    /// New meshes are available, and the next frame will include them.
    void remeshed();
    void editRejected(const QString& reason);
    void failed(const QString& message);

private:
    void connectComponents();
    void attachDocument(Document& document);
    void onWorldChanged(InvalidationStage invalidatedStage);
    Camera computeOverviewCamera() const;
    void applyView(bool waitForWorld = false);
    void onUserCameraMove();
    /// Keeps the camera target. The document must have a world.
    void raiseCameraAboveGround();
    void updateOutlines();

    Document& m_primaryDocument;
    Document* m_document;
    /// Set while a document is pushed.
    std::optional<Box> m_framedBox;
    Camera m_savedCamera;
    bool m_savedIsAutoFraming = true;
    std::vector<Outline> m_guides;
    CameraRig m_rig;
    int m_viewDistance = StreamFocus{}.radius;
    size_t m_memoryBudget = StreamFocus{}.memoryBudget;
    std::optional<int> m_cutAltitude;
    /// Until the user moves the camera, it is reset to the overview of each new world.
    bool m_isAutoFraming = true;
    QWindow* m_window = nullptr;
    std::unique_ptr<WorldScene> m_scene;
    std::unique_ptr<CameraInput> m_cameraInput;
    std::unique_ptr<ToolInput> m_toolInput;
};

} // namespace voxplan
