#include "core/io/export/mesh/GlbMarkers.h"

#include "core/engine/render/Light.h"
#include "core/engine/visibility/Camera.h"
#include "core/io/export/mesh/Scene.h"

#include <QQuaternion>
#include <QtMath>

#include <numbers>

namespace voxplan {
namespace {

/// Returns the quaternion that rotates +Z to `zAxis` and keeps +Y as close to `up` as possible.
Json computeGlbRotation(Vec3 zAxis, Vec3 up = {0, 1, 0}) {
    const auto toQVector = [](Vec3 vector) {
        return QVector3D(static_cast<float>(vector.x), static_cast<float>(vector.y),
                         static_cast<float>(vector.z));
    };
    const QQuaternion rotation = QQuaternion::fromDirection(toQVector(zAxis), toQVector(up)).normalized();
    return {rotation.x(), rotation.y(), rotation.z(), rotation.scalar()};
}

Json toGlbCamera(const Camera& camera, double scale) {
    constexpr double aspect = 16.0 / 9;
    const double farPlane = (camera.distance() + 20'000) * scale;
    const double halfHeight = camera.computeHalfHeight(camera.distance()) * scale;
    return camera.orthographic ? Json{{"type", "orthographic"},
                                      {"orthographic",
                                       {{"xmag", halfHeight * aspect},
                                        {"ymag", halfHeight},
                                        {"znear", 0.1 * scale},
                                        {"zfar", farPlane}}}}
                               : Json{{"type", "perspective"},
                                      {"perspective",
                                       {{"yfov", qDegreesToRadians(Camera::fieldOfViewDegrees)},
                                        {"znear", 0.1 * scale},
                                        {"zfar", farPlane}}}};
}

} // namespace

GlbMarkers::GlbMarkers(const ExportJob& job) {
    const auto toTranslation = [&](Vec3 position) {
        const Vec3 translation = (position - Vec3::fromVec3i(job.origin)) * job.settings.scale;
        return Json{translation.x, translation.y, translation.z};
    };
    for (const Prop* prop : job.world.plan().listProps()) {
        if (job.box.contains(prop->anchor()) && !job.settings.isLayerExcluded(ExportLayer::Anchors)) {
            anchors.push_back(
                {{"name", formatSceneNodeName(std::string("anchor_") + prop->tag(), prop->id)},
                 {"translation",
                  toTranslation(Vec3::fromVec3i(
                                    toVec3i(prop->footprint.min + prop->footprint.max, 2 * prop->elevation)) *
                                0.5)},
                 {"rotation", computeGlbRotation(Vec3::fromVec3i(toVec3i(prop->facing, 0)))},
                 {"extras", {{"tag", prop->tag()}, {"type", prop->name()}, {"wrecked", prop->isWrecked}}}});
        }
    }
    for (const Viewpoint& viewpoint : job.world.settings().view.viewpoints) {
        const Camera camera{viewpoint.position, viewpoint.target, viewpoint.orthographic};
        viewpoints.push_back({{"name", sanitizeExportName(viewpoint.name)},
                              {"camera", cameras.size()},
                              {"translation", toTranslation(camera.position)},
                              {"rotation", computeGlbRotation(camera.forward() * -1, camera.up())}});
        cameras.push_back(toGlbCamera(camera, job.settings.scale));
        cameras.back()["name"] = viewpoints.back()["name"];
    }
    // Blender reads the intensity as lux. Godot, like most engines, reads it as a unitless factor.
    constexpr double luxPerUnitIntensity = 683 * std::numbers::pi;
    const Daylight daylight = Daylight::fromHour(job.world.settings().view.hour);
    const float intensity =
        std::max({daylight.sunColor.red, daylight.sunColor.green, daylight.sunColor.blue, 1e-4F});
    light = {
        {"name", "sun"},
        {"type", "directional"},
        {"color",
         {daylight.sunColor.red / intensity, daylight.sunColor.green / intensity,
          daylight.sunColor.blue / intensity}},
        {"intensity", intensity * (job.settings.target == ExportTarget::Godot ? 1 : luxPerUnitIntensity)}};
    sun = {{"name", "sun"},
           {"rotation", computeGlbRotation(daylight.sunDirection)},
           {"extensions", {{"KHR_lights_punctual", {{"light", 0}}}}}};
}

} // namespace voxplan
