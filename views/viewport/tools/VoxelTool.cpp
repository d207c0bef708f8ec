#include "views/viewport/tools/VoxelTool.h"

#include "core/generator/base/Error.h"

namespace voxplan {
namespace {

using Tool = Brush::Tool;

bool isPlantAt(Vec3i cell, const Palette& palette, const VoxelStore::Reader& voxels) {
    return palette.getMaterialKind(voxels.at(cell)) == MaterialKind::Plant;
}

std::optional<VoxelEdit> makeBrushEdit(const Brush& brush) {
    switch (brush.tool) {
    case Tool::Dig: return VoxelEdit{};
    case Tool::Place: return VoxelEdit{VoxelEdit::Kind::Place, brush.material, brush.tint};
    case Tool::Tint: return VoxelEdit{.kind = VoxelEdit::Kind::Tint, .tint = brush.tint};
    default: return std::nullopt;
    }
}

} // namespace

Vec3i VoxelTool::computeCenterForHit(const Brush& brush, const RayHit& hit) const {
    bool isPlant = false;
    m_streamer.readVoxels([&](const Palette& palette, const VoxelStore::Reader& voxels) {
        isPlant = isPlantAt(hit.cell, palette, voxels);
    });
    const Vec3i adjacentCell = hit.cell + faceNormals[hit.face];
    return brush.tool == Tool::Place && !isPlant && !m_streamer.focus().isCutAway(adjacentCell) ? adjacentCell
                                                                                                : hit.cell;
}

std::optional<Vec3i> VoxelTool::findBrushCenter(const Brush& brush, const Ray& ray) const {
    // Near the horizon, the intersection with the plane is arbitrarily distant.
    constexpr double maxDragDistance = 160;
    if (!m_stroke || (brush.tool != Tool::Dig && brush.tool != Tool::Place)) {
        const std::optional<RayHit> hit = m_streamer.pickVoxel(ray);
        return hit ? std::optional(computeCenterForHit(brush, *hit)) : std::nullopt;
    }
    const double distance =
        (m_stroke->planeCoordinate - ray.origin[m_stroke->axis]) / ray.direction[m_stroke->axis];
    if (!(distance > 0 &&
          (ray.at(distance) - Vec3::fromVec3i(m_stroke->lastCenter)).length() < maxDragDistance)) {
        return std::nullopt;
    }
    Vec3i center = ray.at(distance).floored();
    center[m_stroke->axis] = m_stroke->lastCenter[m_stroke->axis];
    return center;
}

void VoxelTool::beginStroke(const Brush& brush, const Ray& ray) {
    m_stroke.reset();
    if (const std::optional<RayHit> hit = m_streamer.pickVoxel(ray)) {
        const int axis = hit->face / 2;
        std::vector centers{computeCenterForHit(brush, *hit)};
        m_stroke = {m_document.createUndoMergeId(), centers.front(), axis, ray.at(hit->distance)[axis]};
        // An empty cell cannot be picked, so also restore the cell in front of the face hit.
        if (brush.tool == Tool::Restore) {
            centers.push_back(hit->cell + faceNormals[hit->face]);
        }
        applyBrush(brush, centers);
    }
}

void VoxelTool::continueStroke(const Brush& brush, const Ray& ray) {
    // A longer step means that a surface-following stroke has crossed an edge.
    constexpr double maxInterpolationDistance = 24;
    const std::optional<Vec3i> center = m_stroke ? findBrushCenter(brush, ray) : std::nullopt;
    if (!center || *center == m_stroke->lastCenter) {
        return;
    }
    const Vec3i previousCenter = std::exchange(m_stroke->lastCenter, *center);
    const Vec3 displacement = Vec3::fromVec3i(*center - previousCenter);
    const bool isDiscontinuous = brush.tool >= Tool::Tint && displacement.length() > maxInterpolationDistance;
    const int sampleCount =
        isDiscontinuous
            ? 1
            : static_cast<int>(std::ceil(displacement.length() / std::max(brush.size / 4.0, 0.5)));
    std::vector<Vec3i> centers;
    for (int sampleIndex = 1; sampleIndex <= sampleCount; ++sampleIndex) {
        centers.push_back((Vec3::fromVec3i(previousCenter) + Vec3{0.5, 0.5, 0.5} +
                           displacement * (static_cast<double>(sampleIndex) / sampleCount))
                              .floored());
    }
    applyBrush(brush, centers);
}

void VoxelTool::applyBrush(const Brush& brush, std::span<const Vec3i> centers) {
    constexpr Vec3i up{0, 1, 0};
    const Settings& settings = m_document.settings();
    if (brush.tool == Tool::Place &&
        std::ranges::count(settings.materials, brush.material, &Material::name) == 0) {
        throw Error("choose one of the document's materials to place.");
    }
    const StreamFocus focus = m_streamer.focus();
    std::vector<Vec3i> cells;
    m_streamer.readVoxels([&](const Palette& palette, const VoxelStore::Reader& voxels) {
        for (size_t sampleIndex = 0; sampleIndex < centers.size(); ++sampleIndex) {
            forEach(brush.computeBoundsAt(centers[sampleIndex]), [&](Vec3i cell) {
                if (focus.isCutAway(cell) || !brush.containsCell(centers[sampleIndex], cell) ||
                    (sampleIndex > 0 && brush.containsCell(centers[sampleIndex - 1], cell)) ||
                    (brush.tool == Tool::Tint && palette.voxel(voxels.at(cell)).isAir())) {
                    return;
                }
                cells.push_back(cell);
                if (brush.tool == Tool::Dig && isPlantAt(cell + up, palette, voxels)) {
                    cells.push_back(cell + up);
                }
            });
        }
    });
    for (const int axis : {0, 2}) {
        for (size_t index = 0, count = cells.size();
             index < count && (axis == 0 ? brush.mirrorsX : brush.mirrorsZ); ++index) {
            cells.push_back(cells[index]);
            cells.back()[axis] *= -1;
        }
    }
    const QString description = brush.tool == Tool::Dig     ? tr("Dig")
                                : brush.tool == Tool::Place ? tr("Place Voxels")
                                : brush.tool == Tool::Tint  ? tr("Tint Voxels")
                                                            : tr("Restore Voxels");
    m_document.editVoxels(description, withEdit(settings.voxelEdits, cells, makeBrushEdit(brush)),
                          m_stroke->mergeId);
}

} // namespace voxplan
