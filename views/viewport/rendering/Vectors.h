#pragma once

#include "core/engine/render/Light.h"

#include <QVector3D>

namespace voxplan {

inline QVector3D toQVector3D(Vec3 vector) {
    return {static_cast<float>(vector.x), static_cast<float>(vector.y), static_cast<float>(vector.z)};
}

inline QVector3D toQVector3D(Rgb color) {
    return {color.red, color.green, color.blue};
}

} // namespace voxplan
