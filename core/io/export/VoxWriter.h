#pragma once

#include "core/generator/base/Geometry.h"
#include "core/generator/schema/ValueType.h"
#include "core/io/export/VoxPalette.h"

#include <iosfwd>
#include <string_view>

namespace voxplan {

/// Writes a MagicaVoxel file one model at a time, in the file's axes: X east, Y north and Z up.
class VoxWriter {
public:
    static constexpr int maxModelSide = 256;

    explicit VoxWriter(std::ostream& file);

    /// `bounds` is in scene coordinates. Each voxel in `voxels` is four bytes: X, Y and Z relative to the
    /// model's corner, and the color index.
    void addModel(const Box& bounds, const std::vector<std::string>& voxels);
    /// `attributes` are stored on the root node of the scene.
    void finish(const VoxPalette& palette, const Json& attributes);

private:
    void addChunk(std::string_view id, std::string_view content);

    std::ostream& m_file;
    std::vector<Box> m_models;
};

} // namespace voxplan
