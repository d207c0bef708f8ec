#include "core/io/export/mesh/GlbExport.h"

#include "core/generator/base/Error.h"
#include "core/io/export/Bytes.h"
#include "core/io/export/mesh/GlbMarkers.h"
#include "core/io/export/mesh/MeshMaterials.h"
#include "core/io/export/mesh/Scene.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <fstream>
#include <set>

namespace voxplan {
namespace {

/// One array of the glTF document, stored as text. For a large scene, a Json value would use several times
/// more memory.
class GlbArray {
public:
    size_t addText(std::string_view item) {
        m_text.append(m_size == 0 ? "" : ",").append(item);
        return m_size++;
    }
    size_t add(const Json& item) { return addText(item.dump()); }
    std::string formatMember(const char* key) const {
        return m_size == 0 ? "" : fmt::format(R"("{}":[{}],)", key, m_text);
    }

private:
    std::string m_text;
    size_t m_size = 0;
};

class GlbBuilder {
public:
    static constexpr size_t maxFileBytes = UINT32_MAX;

    /// Meshes and textures are written to `buffer` as they are added.
    GlbBuilder(const Palette& palette, std::ostream& buffer) : m_buffer(buffer), m_materials(palette) {
        // Every face is a quad, so all meshes share one index buffer.
        std::vector<uint16_t> indices;
        for (size_t quad = 0; quad < maxQuadsPerPrimitive; ++quad) {
            for (const size_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) {
                indices.push_back(static_cast<uint16_t>(4 * quad + corner));
            }
        }
        addBufferView(std::as_bytes(std::span(indices)), R"(,"target":34963)");
    }

    void addNode(const SceneNode& node) {
        const auto [entry, isNew] = m_meshIndices.try_emplace(node.mesh->name);
        if (isNew) {
            entry->second = {addMesh(*node.mesh), addCollisionMesh(*node.mesh)};
        }
        Json json{{"name", node.name},
                  {"mesh", entry->second.first},
                  {"translation", {node.position.x, node.position.y, node.position.z}}};
        if (const std::optional<size_t> collision = entry->second.second) {
            json["children"] = {m_nodes.add({{"name", node.name + "-colonly"}, {"mesh", *collision}})};
        }
        m_layers[node.layer].push_back(m_nodes.add(json));
    }

    /// Returns the glTF JSON document.
    std::string finish(const ExportJob& job, const std::string& fingerprint) {
        const GlbMarkers markers(job);
        for (const Json& anchor : markers.anchors) {
            m_layers[ExportLayer::Anchors].push_back(m_nodes.add(anchor));
        }
        std::vector<size_t> roots;
        for (const auto& [layer, children] : m_layers) {
            roots.push_back(m_nodes.add(
                {{"name", exportLayerNames[static_cast<size_t>(layer)]}, {"children", children}}));
        }
        for (const Json& viewpoint : markers.viewpoints) {
            roots.push_back(m_nodes.add(viewpoint));
        }
        roots.push_back(m_nodes.add(markers.sun));
        Json remainingMembers{
            {"asset",
             {{"version", "2.0"},
              {"generator", "Voxplan " VOXPLAN_VERSION},
              {"extras", job.createProvenance(job.box, fingerprint)}}},
            {"scene", 0},
            {"scenes", Json::array({{{"nodes", roots}}})},
            {"extensionsUsed", {"KHR_lights_punctual"}},
            {"extensions", {{"KHR_lights_punctual", {{"lights", Json::array({markers.light})}}}}},
            // NEAREST and NEAREST_MIPMAP_LINEAR: Blender and Godot blur unless both filters are nearest.
            {"samplers", Json::array({{{"magFilter", 9728}, {"minFilter", 9986}}})}};
        if (!markers.cameras.empty()) {
            remainingMembers["cameras"] = markers.cameras;
        }
        for (const MeshMaterial& material : m_materials.buildMaterials()) {
            addMaterial(material, remainingMembers);
        }
        remainingMembers["buffers"] = Json::array({{{"byteLength", m_bufferLength}}});
        return '{' + m_nodes.formatMember("nodes") + m_meshes.formatMember("meshes") +
               m_accessors.formatMember("accessors") + m_bufferViews.formatMember("bufferViews") +
               remainingMembers.dump().substr(1);
    }

    size_t bufferLength() const { return m_bufferLength; }

    static void checkFileSize(size_t byteCount) {
        if (byteCount > maxFileBytes) {
            throw BoxLimitError("the scene size is at least {} bytes; the maximum for a .glb file is 4 GiB. "
                                "Hollow it, or export a smaller box.",
                                byteCount);
        }
    }

private:
    /// Keeps the vertex indices of a primitive within 16 bits.
    static constexpr size_t maxQuadsPerPrimitive = 16383;

    size_t addBufferView(std::span<const std::byte> bytes, const char* extraJson) {
        const size_t padding = (4 - bytes.size() % 4) % 4;
        const size_t offset = std::exchange(m_bufferLength, m_bufferLength + bytes.size() + padding);
        checkFileSize(m_bufferLength);
        m_buffer.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes))
            << std::string(padding, 0);
        return m_bufferViews.addText(fmt::format(R"({{"buffer":0,"byteOffset":{},"byteLength":{}{}}})",
                                                 offset, bytes.size(), extraJson));
    }

    template <typename Floats>
    size_t addAttribute(std::span<const Floats> values, const std::string& extraJson = "") {
        return m_accessors.addText(
            fmt::format(R"({{"bufferView":{},"componentType":5126,"count":{},"type":"VEC{}"{}}})",
                        addBufferView(std::as_bytes(values), R"(,"target":34962)"), values.size(),
                        sizeof(Floats) / sizeof(float), extraJson));
    }

    /// Returns the accessor for `count` of the shared indices, from `first`.
    size_t getIndexAccessor(size_t first, size_t count) {
        const auto [entry, isNew] = m_indexAccessors.try_emplace({first, count});
        if (isNew) {
            entry->second = m_accessors.add({{"bufferView", 0},
                                             {"byteOffset", first * sizeof(uint16_t)},
                                             {"componentType", 5123},
                                             {"count", count},
                                             {"type", "SCALAR"}});
        }
        return entry->second;
    }

    /// If `forcesSplit` is true, adds at least two primitives.
    void addPrimitives(const QuadList& quadList, std::optional<size_t> material, GlbArray& primitives,
                       bool forcesSplit = false) {
        const size_t batchSize =
            std::min(maxQuadsPerPrimitive, forcesSplit ? (quadList.size() + 1) / 2 : quadList.size());
        for (size_t first = 0; first < quadList.size(); first += batchSize) {
            const size_t quadCount = std::min(batchSize, quadList.size() - first);
            const auto sliceBatch = [&](const auto& values) {
                return std::span(values).subspan(4 * first, 4 * quadCount);
            };
            std::array<double, 3> boundsMin{};
            std::array<double, 3> boundsMax{};
            for (size_t axis = 0; axis < 3; ++axis) {
                const auto [minPosition, maxPosition] = std::ranges::minmax(
                    sliceBatch(quadList.positions), {}, [&](const auto& position) { return position[axis]; });
                boundsMin[axis] = minPosition[axis];
                boundsMax[axis] = maxPosition[axis];
            }
            std::string attributes =
                fmt::format(R"("POSITION":{})",
                            addAttribute(sliceBatch(quadList.positions),
                                         fmt::format(R"(,"min":[{}],"max":[{}])", fmt::join(boundsMin, ","),
                                                     fmt::join(boundsMax, ","))));
            const auto addOptionalAttribute = [&](const char* name, const auto& values) {
                attributes +=
                    values.empty() ? "" : fmt::format(R"(,"{}":{})", name, addAttribute(sliceBatch(values)));
            };
            addOptionalAttribute("NORMAL", quadList.normals);
            addOptionalAttribute("TEXCOORD_0", quadList.textureCoordinates);
            addOptionalAttribute("COLOR_0", quadList.tints);
            const size_t indexCount = forcesSplit && quadList.size() == 1 ? 3 : 6 * quadCount;
            for (size_t firstIndex = 0; firstIndex < 6 * quadCount; firstIndex += indexCount) {
                primitives.addText(fmt::format(R"({{"attributes":{{{}}},"indices":{}{}}})", attributes,
                                               getIndexAccessor(firstIndex, indexCount),
                                               material ? fmt::format(R"(,"material":{})", *material) : ""));
            }
        }
    }

    size_t addNamedMesh(const std::string& name, const GlbArray& primitives) {
        return m_meshes.addText(
            fmt::format(R"({{{}"name":{}}})", primitives.formatMember("primitives"), Json(name).dump()));
    }

    size_t addMesh(const QuadMesh& mesh) {
        GlbArray primitives;
        bool hasTints = false;
        for (const auto& [style, quadList] : mesh.quadsByStyle) {
            // Godot 4.7 enables vertex colours on a material only from a mesh's second tinted primitive on.
            const size_t material = m_materials.registerStyle(style);
            const bool isNewlyTinted = !quadList.tints.empty() && m_tintedMaterials.insert(material).second;
            addPrimitives(quadList, material, primitives, isNewlyTinted && !hasTints);
            hasTints |= !quadList.tints.empty();
        }
        return addNamedMesh(mesh.name, primitives);
    }

    std::optional<size_t> addCollisionMesh(const QuadMesh& mesh) {
        GlbArray primitives;
        addPrimitives(mesh.collision, std::nullopt, primitives);
        return mesh.collision.size() == 0 ? std::nullopt
                                          : std::optional(addNamedMesh(mesh.name + "-collision", primitives));
    }

    void addMaterial(const MeshMaterial& material, Json& document) {
        const Json texture{{"index", document["textures"].size()}};
        document["textures"].push_back({{"sampler", 0}, {"source", texture["index"]}});
        document["images"].push_back(
            {{"name", material.name},
             {"mimeType", "image/png"},
             {"bufferView", addBufferView(std::as_bytes(std::span(material.png)), "")}});
        Json json{{"name", material.name},
                  {"alphaMode", material.hasHoles()        ? "MASK"
                                : material.isTranslucent() ? "BLEND"
                                                           : "OPAQUE"},
                  {"doubleSided", material.hasHoles() || material.isTranslucent()},
                  {"pbrMetallicRoughness",
                   {{"baseColorTexture", texture},
                    {"metallicFactor", 0},
                    {"roughnessFactor", material.isTranslucent() ? 0.1 : 0.9}}}};
        if (material.kind == MaterialKind::Emissive) {
            json.update({{"emissiveTexture", texture}, {"emissiveFactor", {1, 1, 1}}});
        }
        document["materials"].push_back(json);
    }

    std::ostream& m_buffer;
    size_t m_bufferLength = 0;
    MeshMaterials m_materials;
    GlbArray m_nodes;
    GlbArray m_meshes;
    GlbArray m_accessors;
    GlbArray m_bufferViews;
    /// The accessor for each first index and index count.
    std::map<std::pair<size_t, size_t>, size_t> m_indexAccessors;
    std::set<size_t> m_tintedMaterials;
    /// The mesh index and optional collision mesh index, by mesh name.
    std::map<std::string, std::pair<size_t, std::optional<size_t>>> m_meshIndices;
    std::map<ExportLayer, std::vector<size_t>> m_layers;
};

} // namespace

void writeGlb(ExportJob& job) {
    constexpr size_t headerSize = 28;
    std::string document;
    size_t bufferLength = 0;
    // The JSON document precedes the buffer in the file but is complete only afterward, so the buffer goes to
    // a temporary file.
    const std::string bufferPath = job.files.writeTemporaryFile([&](std::ostream& bufferFile) {
        GlbBuilder builder(job.world.palette(), bufferFile);
        const std::string fingerprint = buildScene(job, false, [&](std::span<const SceneNode> nodes) {
            for (const SceneNode& node : nodes) {
                builder.addNode(node);
            }
        });
        document = builder.finish(job, fingerprint);
        bufferLength = builder.bufferLength();
    });
    document.resize((document.size() + 3) / 4 * 4, ' ');
    GlbBuilder::checkFileSize(headerSize + document.size() + bufferLength);
    job.files.write(job.files.name(), [&](std::ostream& file) {
        const auto encodeUint32 = [](size_t value) {
            return toLittleEndianBytes(static_cast<uint32_t>(value));
        };
        file << "glTF" << encodeUint32(2) << encodeUint32(headerSize + document.size() + bufferLength)
             << encodeUint32(document.size()) << "JSON" << document << encodeUint32(bufferLength) << "BIN"
             << '\0';
        std::ifstream bufferFile(bufferPath, std::ios::binary);
        bufferFile.exceptions(std::ios::failbit | std::ios::badbit);
        std::string block(size_t{1} << 20U, 0);
        for (size_t remainingBytes = bufferLength; remainingBytes > 0; remainingBytes -= block.size()) {
            job.progress.throwIfCancelled();
            block.resize(std::min(remainingBytes, block.size()));
            bufferFile.read(block.data(), std::ssize(block));
            file << block;
        }
    });
}

} // namespace voxplan
