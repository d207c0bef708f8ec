#include "core/io/export/ExportJob.h"

#include "core/generator/base/Error.h"
#include "core/generator/generate/AreaSampling.h"

#include <QRegularExpression>

namespace voxplan {

Json ExportJob::createProvenance(const Box& part, const std::string& fingerprint) const {
    const auto toJsonArray = [](Vec3i cell) { return Json{cell.x, cell.y, cell.z}; };
    return {{"seed", world.settings().seed},    {"generatorVersion", currentGeneratorVersion},
            {"fingerprint", fingerprint},       {"min", toJsonArray(part.min)},
            {"size", toJsonArray(part.size())}, {"origin", toJsonArray(origin)}};
}

QString ExportJob::getPartFileName(const Box& part, Vec3i partSize) const {
    const auto formatPartNumber = [&](int axis) {
        return QString("-%1").arg((part.min[axis] - box.min[axis]) / partSize[axis] + 1);
    };
    return part == box ? files.name()
                       : files.getNameWithSuffix(formatPartNumber(0) + formatPartNumber(2) +
                                                 (partSize.y < box.size().y ? formatPartNumber(1) : "") +
                                                 '.' + QFileInfo(files.name()).suffix());
}

void ExportJob::forEachPart(const std::vector<Box>& parts,
                            const std::function<void(const Box&)>& visit) const {
    progress.beginPhase(parts.size());
    for (const Box& part : parts) {
        progress.throwIfCancelled();
        visit(part);
        progress.completeStep();
    }
}

Vec3i findStandingPosition(const World& world, const Box& box, Vec2i column) {
    return toVec3i(column, std::clamp(findStandingElevation(world, column), box.min.y, box.max.y));
}

std::vector<Box> splitIntoParts(const Box& box, Vec3i partSize, Vec3i gridOrigin) {
    Box grid;
    for (int axis = 0; axis < 3; ++axis) {
        grid.min[axis] = floorDiv(box.min[axis] - gridOrigin[axis], partSize[axis]);
        grid.max[axis] = ceilDiv(box.max[axis] - gridOrigin[axis], partSize[axis]);
    }
    std::vector<Box> parts;
    forEach(grid, [&](Vec3i gridCell) {
        parts.push_back(Box{{}, partSize}
                            .translated(gridOrigin + Vec3i{gridCell.x * partSize.x, gridCell.y * partSize.y,
                                                           gridCell.z * partSize.z})
                            .intersected(box));
    });
    return parts;
}

int computePartWidth(const Box& box) {
    return box.size().y <= 320 ? 512 : box.size().y <= 1280 ? 256 : 128;
}

std::string sanitizeExportName(const std::string& text) {
    static const QRegularExpression unsafeCharacters(R"([^\p{L}\p{M}\p{N}_-]+)");
    // Godot treats these name suffixes as import hints, even if digits follow.
    static const QRegularExpression godotImportHint(
        "[-_](col|colonly|convcol|convcolonly|rigid|vehicle|wheel|"
        "navmesh|occ|occonly|noimp|loop|cycle|alpha|vcol)[0-9_]*$",
        QRegularExpression::CaseInsensitiveOption);
    const QString name = QString::fromStdString(text).replace(unsafeCharacters, "-");
    return (name.contains(godotImportHint) ? name + "-x" : name).toStdString();
}

void throwEmptyExportError() {
    throw Error("there is only air in the box, so there is nothing to export.");
}

} // namespace voxplan
