#pragma once

#include "core/generator/base/Progress.h"
#include "core/generator/generate/World.h"
#include "core/generator/schema/ValueType.h"
#include "core/io/export/OutputSet.h"

namespace voxplan {

/// The inputs and outputs of a format's writer.
struct ExportJob {
    const World& world;
    const ExportSettings& settings;
    Box box;
    /// The voxel corner, in world coordinates, that becomes (0, 0, 0) in the file.
    Vec3i origin;
    OutputSet& files;
    Progress& progress;
    /// Results for the user, by key. A writer may add keys, and append to the `notes` array.
    Json report = Json::object();

    /// Returns the provenance metadata for a file that contains `part`.
    Json createProvenance(const Box& part, const std::string& fingerprint) const;

    /// Returns the file name for `part`, one cell of a grid of `partSize` that starts at `box.min`. Parts are
    /// numbered from the west, from the north, and from the bottom.
    QString getPartFileName(const Box& part, Vec3i partSize) const;

    /// Calls `visit` for each of `parts` in order, and advances `progress` by one step per part.
    void forEachPart(const std::vector<Box>& parts, const std::function<void(const Box&)>& visit) const;
};

/// Returns the voxel corner at standing height in `column`, clamped to the Y range of `box`.
Vec3i findStandingPosition(const World& world, const Box& box, Vec2i column);

/// Splits `box` along a grid of `partSize` that has a vertex at `gridOrigin`. The parts are in `forEach`
/// order.
std::vector<Box> splitIntoParts(const Box& box, Vec3i partSize, Vec3i gridOrigin = {});

/// Returns a width, a multiple of the chunk size, at which a part with the height of `box` fits in memory.
int computePartWidth(const Box& box);

/// Converts user-supplied `text` to a safe file, node or material name.
std::string sanitizeExportName(const std::string& text);

[[noreturn]] void throwEmptyExportError();

} // namespace voxplan
