#pragma once

#include "core/engine/render/Textures.h"
#include "core/io/export/mesh/QuadMesh.h"

#include <QByteArray>

namespace voxplan {

struct MeshMaterial {
    /// Unique within an export.
    std::string name;
    MaterialKind kind = MaterialKind::Solid;
    QByteArray png;

    bool hasHoles() const { return voxplan::isAlphaTested(kind); }
    bool isTranslucent() const { return voxplan::isTranslucent(kind); }
};

/// The materials of a mesh export, indexed in order of first use.
class MeshMaterials {
public:
    explicit MeshMaterials(const Palette& palette) : m_palette(palette) {}

    size_t registerStyle(FaceStyle style);
    const std::string& getMaterialName(FaceStyle style) const { return m_names[m_indexByStyle.at(style)]; }

    /// Returns the materials with their encoded textures, in index order.
    std::vector<MeshMaterial> buildMaterials() const;

private:
    const Palette& m_palette;
    std::map<FaceStyle, size_t> m_indexByStyle;
    std::vector<std::string> m_names;
};

} // namespace voxplan
