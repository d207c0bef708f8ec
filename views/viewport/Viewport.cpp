#include "views/viewport/Viewport.h"

#include "core/generator/generate/AreaSampling.h"
#include "core/generator/settings/DistrictResolution.h"
#include "views/viewport/CameraInput.h"
#include "views/viewport/WorldScene.h"
#include "views/viewport/rendering/SceneWindow.h"
#include "views/viewport/tools/ToolInput.h"

#include <QLabel>
#include <QVBoxLayout>

namespace voxplan {
namespace {

CollisionType classifyCollision(Vec3i subvoxel, const Palette& palette, const VoxelStore::Reader& voxels) {
    const Vec3i cell = floorDiv(subvoxel, 2);
    const StateId state = voxels.at(cell);
    const Voxel& voxel = palette.voxel(state);
    if (state == unknownState) {
        return CollisionType::NotLoaded;
    }
    if (voxel.isAir() || palette.getMaterialKind(voxel) == MaterialKind::Plant ||
        (voxel.shape & getOctantBit(subvoxel - cell * 2)) == 0) {
        return CollisionType::Empty;
    }
    return palette.getMaterialKind(voxel) == MaterialKind::Liquid ? CollisionType::Liquid
                                                                  : CollisionType::Solid;
}

} // namespace

Viewport::Viewport(Document& document, QWidget* parent)
    : QWidget(parent), m_primaryDocument(document), m_document(&document) {
    setAccessibleName(tr("3D view"));
    setMinimumSize(240, 180);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    if (const QString openGlError = SceneWindow::checkOpenGlSupport(); !openGlError.isEmpty()) {
        auto* errorLabel = new QLabel(tr("There is no 3D view. %1\n\nThe plan, the settings and exports all "
                                         "still work, and “voxplan render” makes pictures without OpenGL.")
                                          .arg(openGlError));
        errorLabel->setAlignment(Qt::AlignCenter);
        errorLabel->setWordWrap(true);
        errorLabel->setMargin(24);
        layout->addWidget(errorLabel);
        return;
    }
    auto* window = new SceneWindow;
    m_window = window;
    QWidget* container = createWindowContainer(window, this);
    // Qt loses track of keyboard focus once an embedded window has had it, so this widget takes the focus
    // instead.
    window->setFlag(Qt::WindowDoesNotAcceptFocus);
    container->setFocusPolicy(Qt::NoFocus);
    setFocusPolicy(Qt::StrongFocus);
    layout->addWidget(container);
    m_scene = std::make_unique<WorldScene>(*window);
    m_cameraInput = std::make_unique<CameraInput>(m_rig, *window, *this);

    m_rig.setCollisionQuery([this](Vec3i subvoxel) {
        CollisionType collisionType = CollisionType::NotLoaded;
        m_scene->streamer().readVoxels([&](const Palette& palette, const VoxelStore::Reader& voxels) {
            collisionType = classifyCollision(subvoxel, palette, voxels);
        });
        return collisionType;
    });
    connectComponents();
    connect(&document, &Document::replaced, this, [this] { m_isAutoFraming = m_savedIsAutoFraming = true; });
    attachDocument(document);
}

void Viewport::connectComponents() {
    WorldScene* scene = m_scene.get();
    connect(scene, &WorldScene::statusChanged, this, &Viewport::statusChanged);
    connect(&scene->renderer(), &SceneRenderer::culled, this, &Viewport::culled);
    connect(&scene->renderer(), &SceneRenderer::frameRendered, this, &Viewport::frameRendered);
    connect(scene, &WorldScene::voxelsChanged, this, &Viewport::remeshed);
    connect(scene, &WorldScene::failed, this, &Viewport::failed);
    connect(scene, &WorldScene::voxelsChanged, m_cameraInput.get(), &CameraInput::startMovementTimer);

    connect(m_cameraInput.get(), &CameraInput::moved, this, [this] {
        m_scene->renderer().requestDraftQuality();
        m_scene->renderer().startAnimation();
        onUserCameraMove();
    });
    connect(m_cameraInput.get(), &CameraInput::doubleClicked, this, [this](const Ray& ray) {
        if (const std::optional<RayHit> hit = pick(ray)) {
            const Camera camera = m_rig.camera();
            const Vec3 hitPosition = ray.at(std::max(hit->distance, 1.0));
            setCamera(
                {camera.orthographic ? camera.position + (hitPosition - camera.target) : camera.position,
                 hitPosition, camera.orthographic});
        }
    });
}

void Viewport::attachDocument(Document& document) {
    Brush previousBrush = m_toolInput ? brush() : Brush();
    previousBrush.mirrorsX = previousBrush.mirrorsZ = false;
    m_document = &document;
    // Qt calls the most recently installed event filter first. ToolInput consumes no events.
    m_toolInput = std::make_unique<ToolInput>(document, m_scene->streamer(), m_rig, *m_window);
    m_toolInput->setBrush(previousBrush);
    connect(m_scene.get(), &WorldScene::voxelsChanged, m_toolInput.get(), &ToolInput::scheduleHoverUpdate);
    connect(m_toolInput.get(), &ToolInput::pointerMoved, &m_scene->renderer(),
            &SceneRenderer::startAnimation);
    // The biomes and coordinates of a temporary document are meaningless to the user.
    connect(m_toolInput.get(), &ToolInput::hovered, this,
            [this](const QString& description) { Q_EMIT hovered(m_framedBox ? QString() : description); });
    connect(m_toolInput.get(), &ToolInput::editRejected, this, &Viewport::editRejected);
    connect(m_toolInput.get(), &ToolInput::cursorChanged, this, &Viewport::updateOutlines);
    connect(m_toolInput.get(), &ToolInput::brushChanged, this, [this] {
        m_cameraInput->setToolActive(brush().isEditingTool());
        Q_EMIT brushChanged();
    });
    // `m_toolInput` is the context object, so these connections end when another document is attached.
    connect(&document, &Document::selectionChanged, m_toolInput.get(), [this] { updateOutlines(); });
    connect(&document, &Document::worldChanged, m_toolInput.get(),
            [this](InvalidationStage invalidatedStage) { onWorldChanged(invalidatedStage); });
    if (document.world()) {
        onWorldChanged(InvalidationStage::Terrain);
    }
}

void Viewport::pushDocument(Document& temporaryDocument, const Box& framedBox) {
    if (m_document == &m_primaryDocument) {
        m_savedCamera = m_rig.camera();
        m_savedIsAutoFraming = m_isAutoFraming;
    }
    m_framedBox = framedBox;
    m_isAutoFraming = false;
    m_rig.setMode(CameraRig::Mode::Orbit);
    m_rig.setCamera(computeOverviewCamera());
    const bool isNewDocument = m_document != &temporaryDocument;
    if (isNewDocument) {
        attachDocument(temporaryDocument);
    }
    applyView(isNewDocument);
}

void Viewport::popDocument() {
    if (m_document != &m_primaryDocument) {
        m_framedBox.reset();
        m_rig.setMode(CameraRig::Mode::Orbit);
        m_rig.setCamera(m_savedCamera);
        attachDocument(m_primaryDocument);
        m_isAutoFraming = m_savedIsAutoFraming;
        m_guides.clear();
        updateOutlines();
        applyView(true);
        Q_EMIT brushChanged();
    }
}

void Viewport::setGuides(const Box& framedBox, std::vector<Outline> guides) {
    m_framedBox = framedBox;
    m_guides = std::move(guides);
    updateOutlines();
}

Viewport::~Viewport() = default;

StreamStatus Viewport::streamStatus() const {
    return m_scene ? m_scene->status() : StreamStatus{};
}

bool Viewport::isUpToDate() const {
    return m_scene && !m_document->planningJob().isRunning() && m_scene->isUpToDate();
}

void Viewport::onWorldChanged(InvalidationStage invalidatedStage) {
    const bool isIncremental = m_scene->canUpdateIncrementally(*m_document->world());
    if (invalidatedStage == InvalidationStage::Edits ||
        (isIncremental && invalidatedStage < InvalidationStage::Edits)) {
        m_scene->renderer().requestDraftQuality();
    }
    if (m_isAutoFraming && invalidatedStage == InvalidationStage::Terrain && !isIncremental &&
        (m_framedBox || (computeOverviewCamera().target - m_rig.camera().target).length() > 1)) {
        m_rig.setCamera(computeOverviewCamera());
        applyView(true);
    }
    m_scene->setWorld(m_document->world(), invalidatedStage);
}

void Viewport::updateOutlines() {
    std::vector<Outline> outlines = m_guides;
    constexpr Color selectionColor = Color::fromHex(0x00d8ff);
    for (const Highlight& highlight : m_document->highlights()) {
        outlines.push_back(highlight.lineVertices.empty() ? Outline::fromBox(highlight.box, selectionColor)
                                                          : Outline{highlight.lineVertices, selectionColor});
    }
    if (const std::optional<Box>& selection = m_document->selectionBounds();
        selection && m_document->highlights().empty()) {
        outlines.push_back(Outline::fromBox(*selection, selectionColor));
    }
    if (const std::optional<Outline>& cursor = m_toolInput->cursor()) {
        outlines.push_back(*cursor);
    }
    m_scene->renderer().setOutlines(std::move(outlines));
}

Camera Viewport::computeOverviewCamera() const {
    if (m_framedBox) {
        const Vec3 boxCenter = Vec3::fromVec3i(m_framedBox->min + m_framedBox->max) * 0.5;
        return {boxCenter + Vec3{0.55, 0.45, 0.8} *
                                std::max(Vec3::fromVec3i(m_framedBox->size()).length() * 1.25, 16.0),
                boxCenter};
    }
    const World& world = *m_document->world();
    const auto districts = resolveDistricts(world.settings());
    const Vec2i center = getPrimaryDistrictCenter(world.settings());
    const int sideLength =
        std::min(districts.empty() ? m_viewDistance : districts.front().size, m_viewDistance * 3 / 2);
    const Vec3 target = Vec3::fromVec3i(toVec3i(center, findStandingElevation(world, center)));
    const double aspectScale = std::max(1.0, 1.3 * height() / std::max(width(), 1));
    Vec3 position = target + Vec3{0.42, 0.4, 0.84} * (sideLength * aspectScale);
    position.y = std::max<double>(position.y, findStandingElevation(world, position.floored().column()) + 40);
    return {position, target};
}

void Viewport::applyView(bool waitForWorld) {
    constexpr int temporaryViewDistance = 128;
    if (m_scene) {
        m_scene->setView(m_rig.camera(),
                         {.position = m_rig.focus(),
                          .radius = m_framedBox ? temporaryViewDistance : m_viewDistance,
                          .memoryBudget = m_memoryBudget,
                          .cutElevation = m_cutAltitude},
                         waitForWorld);
        m_toolInput->scheduleHoverUpdate();
        m_cameraInput->startMovementTimer();
        Q_EMIT cameraMoved();
    }
}

void Viewport::onUserCameraMove() {
    m_isAutoFraming = false;
    applyView();
}

void Viewport::setMode(CameraRig::Mode mode) {
    using Mode = CameraRig::Mode;
    constexpr double maxFlyStartDistance = 90;
    const Camera camera = m_rig.camera();
    const Mode previousMode = m_rig.mode();
    const Vec3 focus = m_rig.focus();
    if (mode == Mode::Fly && previousMode == Mode::Orbit && camera.distance() > maxFlyStartDistance) {
        // In Fly mode the world is loaded around the camera, so a distant camera would unload the target.
        m_rig.setCamera({camera.target - camera.forward() * maxFlyStartDistance, camera.target});
    }
    if (mode == Mode::Walk && previousMode != mode && m_document->world()) {
        // Place the character on the surface below the focus, with a horizontal view direction.
        const std::optional<RayHit> groundHit = pick({focus + Vec3{0, 1, 0}, {0, -1, 0}});
        const Vec2i column = focus.floored().column();
        const Vec3 eye = Vec3{focus.x,
                              groundHit ? focus.y + 1 - groundHit->distance
                                        : findStandingElevation(*m_document->world(), column),
                              focus.z} +
                         CharacterController().eyePosition();
        m_rig.setCamera(
            {eye, eye + findUnobstructedDirection(cross({0, 1, 0}, camera.right()), [&](Vec3 direction) {
                      const std::optional<RayHit> hit = pick({eye, direction});
                      return hit ? hit->distance : std::numeric_limits<double>::infinity();
                  })});
    }
    m_isAutoFraming = m_isAutoFraming && mode == Mode::Orbit;
    m_rig.setMode(mode);
    applyView();
}

void Viewport::setViewDistance(int distanceInVoxels) {
    m_viewDistance = distanceInVoxels;
    applyView();
}

void Viewport::setMemoryBudget(size_t bytes) {
    if (std::exchange(m_memoryBudget, bytes) != bytes) {
        applyView();
    }
}

void Viewport::setCamera(const Camera& camera) {
    m_rig.setCamera(camera);
    onUserCameraMove();
}

void Viewport::showAll() {
    if (m_document->world()) {
        m_rig.setCamera(computeOverviewCamera());
        m_isAutoFraming = true;
        applyView();
    }
}

void Viewport::goToColumn(Vec2i column) {
    if (m_document->world()) {
        m_rig.centerOn(Vec3::fromVec3i(toVec3i(column, findStandingElevation(*m_document->world(), column))));
        if (m_rig.mode() != CameraRig::Mode::Walk) {
            raiseCameraAboveGround();
        }
        onUserCameraMove();
    }
}

void Viewport::raiseCameraAboveGround() {
    // Rise over run. The horizontal view left by Walk mode would intersect the ground and buildings.
    constexpr double minSlope = 0.4;
    constexpr int minHeight = 8;
    Camera camera = m_rig.camera();
    const Vec2i column = camera.position.floored().column();
    const Vec3 offset = camera.position - camera.target;
    const World& world = *m_document->world();
    const GradedColumn gradedColumn = world.plan().grading.at(column);
    const int surfaceAltitude =
        isBuiltOn(gradedColumn.landUse) ? gradedColumn.roofElevation : findStandingElevation(world, column);
    const double minAltitude = std::max<double>(
        camera.target.y + minSlope * Vec2{offset.x, offset.z}.length(), surfaceAltitude + minHeight);
    if (camera.position.y < minAltitude && !camera.orthographic) {
        camera.position.y = minAltitude;
        m_rig.setCamera(camera);
    }
}

void Viewport::showTopView() {
    constexpr double defaultHeight = 120;
    const Vec3 focus = m_rig.focus();
    const double distance = m_rig.camera().distance();
    setCamera(
        {focus + Vec3{0, m_rig.mode() == CameraRig::Mode::Orbit ? distance : defaultHeight, 0}, focus, true});
}

void Viewport::showSelection() {
    constexpr double minDistance = 10;
    if (const std::optional<Box>& box = m_document->selectionBounds()) {
        const Vec3 boxCenter = Vec3::fromVec3i(box->min + box->max) * 0.5;
        const double aspectScale = std::max(1.0, static_cast<double>(height()) / width());
        const Camera camera = m_rig.camera();
        m_rig.setMode(CameraRig::Mode::Orbit);
        m_rig.setCamera(
            {boxCenter - camera.forward() *
                             std::max(Vec3::fromVec3i(box->size()).length() * 1.3 * aspectScale, minDistance),
             boxCenter, camera.orthographic});
        if (m_document->world()) {
            raiseCameraAboveGround();
        }
        onUserCameraMove();
    }
}

std::optional<RayHit> Viewport::pick(const Ray& ray) const {
    return m_scene->streamer().pickVoxel(ray);
}

const Brush& Viewport::brush() const {
    return m_toolInput->brush();
}

void Viewport::setBrush(const Brush& brush) {
    m_toolInput->setBrush(brush);
}

void Viewport::setCutAltitude(std::optional<int> altitude) {
    m_cutAltitude = altitude;
    applyView();
}

void Viewport::setCullingFrozen(bool frozen) {
    m_scene->renderer().setCullingFrozen(frozen);
    applyView();
}

bool Viewport::isAntialiased() const {
    return m_scene->renderer().isAntialiased();
}

void Viewport::setAntialiased(bool enabled) {
    m_scene->renderer().setAntialiased(enabled);
}

void Viewport::requestDraftQuality() {
    m_scene->renderer().requestDraftQuality();
}

void Viewport::captureFrame(const std::function<void(const QImage&)>& onCaptured) {
    m_scene->renderer().captureFrame(onCaptured);
}

} // namespace voxplan
