#pragma once

#include "core/generator/generate/World.h"
#include "core/io/maps/Overlays.h"

#include <QImage>

namespace voxplan {

/// Renders the plan over its terrain, scaled so that all of `area` is visible.
QImage renderPlanImage(const World& world, const Rect& area, QSize imageSize, Overlay overlay,
                       Progress& progress);

enum class ThumbnailKind : uint8_t { Plan, Biomes, Oblique };
inline constexpr const char* thumbnailKindNames[] = {"plan", "biomes", "oblique"};

/// Renders a thumbnail that identifies `world`. All seeds of a document use the same framing.
QImage renderWorldThumbnail(const World& world, ThumbnailKind kind, QSize imageSize, Progress& progress);

} // namespace voxplan
