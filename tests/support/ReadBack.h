#pragma once

#include "core/io/export/Export.h"
#include "core/io/import/VoxFile.h"
#include "support/Test.h"
#include "support/Worlds.h"

#include <QTemporaryDir>
#include <QtEndian>
#include <tiny_gltf.h>
#include <zlib.h>

namespace voxplan::test {

/// A volume and its first moment. A mesh has the expected values only if it is closed, faces outward, and is
/// neither mirrored nor scaled.
struct MassProperties {
    double volume = 0;
    Vec3 moment;

    void addVoxel(Vec3i cell, double fraction = 1) {
        volume += fraction;
        moment = moment + (Vec3::fromVec3i(cell) + Vec3{0.5, 0.5, 0.5}) * fraction;
    }

    void addTriangle(Vec3 a, Vec3 b, Vec3 c) {
        const double signedVolume = dot(a, cross(b, c)) / 6;
        volume += signedVolume;
        moment = moment + (a + b + c) * (signedVolume / 4);
    }

    Vec3 centroid() const { return moment * (1 / volume); }
};

/// Exports worlds into a temporary directory.
class ExportFixture {
public:
    Json writeExport(const World& world, const QString& name, ExportSettings settings) const {
        Progress progress;
        settings.file = getFilePath(name).toStdString();
        return exportWorld(world, settings, progress);
    }

    QString getFilePath(const QString& name) const { return m_directory.filePath(name); }
    QByteArray readFile(const QString& name) const { return readFileBytes(getFilePath(name)); }

private:
    QTemporaryDir m_directory;
};

struct GltfFile : tinygltf::Model {
    explicit GltfFile(const QString& path) {
        std::string error;
        if (!tinygltf::TinyGLTF().LoadBinaryFromFile(this, &error, &error, path.toStdString())) {
            throw std::runtime_error(error);
        }
    }

    template <typename T>
    std::span<const T> readAccessor(int index) const {
        const tinygltf::Accessor& accessor = accessors[static_cast<size_t>(index)];
        return {reinterpret_cast<const T*>(
                    &buffers[0].data[bufferViews[static_cast<size_t>(accessor.bufferView)].byteOffset +
                                     accessor.byteOffset]),
                accessor.count};
    }

    static Vec3 getTranslation(const tinygltf::Node& node) {
        return node.translation.empty() ? Vec3{}
                                        : Vec3{node.translation[0], node.translation[1], node.translation[2]};
    }

    /// Returns the triangles of the visible meshes, or of the collision meshes if `useCollisionMeshes` is
    /// true.
    std::vector<std::array<Vec3, 3>> collectTriangles(bool useCollisionMeshes = false) const {
        std::vector<std::array<Vec3, 3>> result;
        for (const tinygltf::Node& node : nodes) {
            if (node.mesh < 0 || node.name.ends_with("-colonly") ||
                (useCollisionMeshes && node.children.empty())) {
                continue;
            }
            const int mesh =
                useCollisionMeshes ? nodes[static_cast<size_t>(node.children[0])].mesh : node.mesh;
            for (const tinygltf::Primitive& primitive : meshes[static_cast<size_t>(mesh)].primitives) {
                const auto positions =
                    readAccessor<std::array<float, 3>>(primitive.attributes.at("POSITION"));
                const auto indices = readAccessor<uint16_t>(primitive.indices);
                const auto getVertex = [&](size_t index) {
                    const auto [x, y, z] = positions[indices[index]];
                    return Vec3{x, y, z} + getTranslation(node);
                };
                for (size_t firstIndex = 0; firstIndex < indices.size(); firstIndex += 3) {
                    result.push_back(
                        {getVertex(firstIndex), getVertex(firstIndex + 1), getVertex(firstIndex + 2)});
                }
            }
        }
        return result;
    }

    MassProperties computeMass() const {
        MassProperties totalMass;
        for (const auto& [a, b, c] : collectTriangles()) {
            totalMass.addTriangle(a, b, c);
        }
        return totalMass;
    }

    std::map<std::string, const tinygltf::Node*> indexNodesByName() const {
        std::map<std::string, const tinygltf::Node*> nodesByName;
        for (const tinygltf::Node& node : nodes) {
            nodesByName[node.name] = &node;
        }
        return nodesByName;
    }
};

inline MassProperties computeObjMass(const QByteArray& text) {
    MassProperties mass;
    std::vector<Vec3> vertices;
    for (const QByteArray& line : text.split('\n')) {
        const QByteArrayList tokens = line.split(' ');
        const auto getVertex = [&](int tokenIndex) {
            return vertices.at(tokens[tokenIndex].split('/')[0].toULong() - 1);
        };
        if (tokens[0] == "v") {
            vertices.push_back({tokens[1].toDouble(), tokens[2].toDouble(), tokens[3].toDouble()});
        } else if (tokens[0] == "f") {
            mass.addTriangle(getVertex(1), getVertex(2), getVertex(3));
            mass.addTriangle(getVertex(1), getVertex(3), getVertex(4));
        }
    }
    return mass;
}

/// Decompresses a gzip or zlib stream and verifies its checksum.
inline QByteArray inflateBytes(QByteArray bytes) {
    QByteArray output(16 << 20, 0);
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size()),
                    .next_out = reinterpret_cast<Bytef*>(output.data()),
                    .avail_out = static_cast<uInt>(output.size())};
    constexpr int autoDetectWindowBits = MAX_WBITS + 32;
    const bool isComplete =
        inflateInit2(&stream, autoDetectWindowBits) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return isComplete ? output.first(static_cast<qsizetype>(stream.total_out))
                      : throw std::runtime_error("damaged stream");
}

/// Block names by position relative to the box's minimum corner. Air is omitted.
using BlockNameMap = std::map<Vec3i, QByteArray>;

struct SchemFile {
    explicit SchemFile(const QByteArray& file) : nbt(inflateBytes(file)) {
        std::map<int, QByteArray> palette;
        for (const char* cursor = findTagPayload("\x07Palette"); *cursor != 0;) {
            const QByteArray name(cursor + 3, qFromBigEndian<uint16_t>(cursor + 1));
            palette[qFromBigEndian<int32_t>(cursor + 3 + name.size())] = name;
            cursor += 7 + name.size();
        }
        paletteSize = static_cast<int>(palette.size());
        const int width = qFromBigEndian<int16_t>(findTagPayload("Width"));
        const int length = qFromBigEndian<int16_t>(findTagPayload("Length"));
        int index = 0;
        int paletteIndex = 0;
        int shift = 0;
        for (const char byte : QByteArrayView(findTagPayload("BlockData") + 4, readIntTag("BlockData"))) {
            paletteIndex |= (byte & 0x7f) << std::exchange(shift, (byte & 0x80) != 0 ? shift + 7 : 0);
            if (shift == 0) {
                if (const QByteArray& name = palette.at(std::exchange(paletteIndex, 0));
                    name != "minecraft:air") {
                    blocks[{index % width, index / width / length, index / width % length}] = name;
                }
                ++index;
            }
        }
    }

    const char* findTagPayload(const QByteArray& tag) const {
        return nbt.data() + nbt.indexOf(tag) + tag.size();
    }
    int readIntTag(const QByteArray& tag) const { return qFromBigEndian<int32_t>(findTagPayload(tag)); }

    QByteArray nbt;
    int paletteSize = 0;
    BlockNameMap blocks;
};

/// Each value is the node's name, a space, and its second parameter byte.
inline BlockNameMap parseMtsBlocks(const QByteArray& file) {
    const auto readUint16 = [](const QByteArray& bytes, qsizetype offset) {
        return int{qFromBigEndian<uint16_t>(bytes.data() + offset)};
    };
    const Vec3i size{readUint16(file, 6), readUint16(file, 8), readUint16(file, 10)};
    QByteArrayList names;
    qsizetype readOffset = 14 + size.y;
    while (names.size() < readUint16(file, 12 + size.y)) {
        names << file.sliced(readOffset + 2, readUint16(file, readOffset));
        readOffset += 2 + names.back().size();
    }
    const QByteArray nodeData = inflateBytes(file.sliced(readOffset));
    BlockNameMap blocks;
    forEach(Box{{}, size}, [&](Vec3i cell) {
        const qsizetype index = (qsizetype{size.z - 1 - cell.z} * size.y + cell.y) * size.x + cell.x;
        if (const QByteArray& name = names.at(readUint16(nodeData, 2 * index)); name != "air") {
            blocks[cell] = name + ' ' + QByteArray::number(nodeData.at(3 * Box{{}, size}.volume() + index));
        }
    });
    return blocks;
}

} // namespace voxplan::test
