#include "core/io/import/VoxFile.h"

#include "core/generator/base/Error.h"

#include <QByteArrayList>
#include <QtEndian>
#include <zlib.h>

#include <map>
#include <set>

namespace voxplan {
namespace {

using VoxAttributes = std::map<QByteArray, QByteArray>;

class VoxCursor {
public:
    explicit VoxCursor(QByteArrayView bytes, qsizetype start = 0)
        : m_remainingBytes(bytes), m_offset(start) {}

    bool atEnd() const { return m_remainingBytes.empty(); }
    qsizetype remainingSize() const { return m_remainingBytes.size(); }

    QByteArrayView readBytes(qsizetype count) {
        if (count < 0 || count > m_remainingBytes.size()) {
            throw Error("the file is truncated or corrupt at byte {}.", m_offset);
        }
        m_offset += count;
        return std::exchange(m_remainingBytes, m_remainingBytes.sliced(count)).first(count);
    }

    VoxCursor readSection(qsizetype count) {
        const qsizetype start = m_offset;
        return VoxCursor(readBytes(count), start);
    }

    int32_t readInt32() { return qFromLittleEndian<int32_t>(readBytes(4).data()); }

    VoxAttributes readAttributes() {
        VoxAttributes result;
        for (int32_t remainingCount = readInt32(); remainingCount > 0; --remainingCount) {
            const QByteArray key = readBytes(readInt32()).toByteArray();
            result[key] = readBytes(readInt32()).toByteArray();
        }
        return result;
    }

private:
    QByteArrayView m_remainingBytes;
    qsizetype m_offset;
};

/// A rotation or reflection, followed by a translation in half voxels.
struct VoxTransform {
    std::array<Vec3i, 3> rows{Vec3i{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    Vec3i translation;

    static VoxTransform fromFrame(VoxAttributes frame) {
        constexpr int maxTranslation = 100'000;
        VoxTransform transform;
        const QByteArrayList translationParts = frame["_t"].simplified().split(' ');
        const int rotationCode = frame.contains("_r") ? frame["_r"].toInt() : 4;
        const int columns[] = {rotationCode & 3, rotationCode >> 2 & 3,
                               3 - (rotationCode & 3) - (rotationCode >> 2 & 3)};
        if (std::set(std::begin(columns), std::end(columns)) != std::set{0, 1, 2}) {
            throw Error("the scene graph has the invalid rotation code {}.", rotationCode);
        }
        for (int axis = 0; axis < 3; ++axis) {
            const int translation = translationParts.value(axis).toInt();
            if (translation < -maxTranslation || translation > maxTranslation) {
                throw Error("the scene graph has a translation of {}; the maximum magnitude is {}.",
                            translation, maxTranslation);
            }
            transform.translation[axis] = 2 * translation;
            Vec3i& row = transform.rows[static_cast<size_t>(axis)] = {};
            row[columns[axis]] = (rotationCode >> (4 + axis) & 1) != 0 ? -1 : 1;
        }
        return transform;
    }

    Vec3i operator()(Vec3i subvoxel) const {
        const auto dotWithRow = [&](Vec3i row) {
            return row.x * subvoxel.x + row.y * subvoxel.y + row.z * subvoxel.z;
        };
        return Vec3i{dotWithRow(rows[0]), dotWithRow(rows[1]), dotWithRow(rows[2])} + translation;
    }

    VoxTransform composedWith(const VoxTransform& inner) const {
        VoxTransform composed{{}, (*this)(inner.translation)};
        for (size_t row = 0; row < rows.size(); ++row) {
            composed.rows[row] =
                inner.rows[0] * rows[row].x + inner.rows[1] * rows[row].y + inner.rows[2] * rows[row].z;
        }
        return composed;
    }
};

/// Returns MagicaVoxel's default palette: a 6 × 6 × 6 color cube without black, followed by red, green,
/// blue and gray ramps.
auto createDefaultVoxColors() {
    decltype(VoxContents::colors) colors;
    size_t index = 1;
    forEach(Box{{}, {6, 6, 6}}, [&](Vec3i step) {
        colors[index++].color =
            Color::fromHex(0xffffff - 0x33 * static_cast<uint32_t>(step.x << 16 | step.y << 8 | step.z));
    });
    --index;
    for (const uint32_t channels : {0x110000U, 0x1100U, 0x11U, 0x111111U}) {
        for (uint32_t level = 14; level > 0; --level) {
            if (level % 3 != 0) {
                colors[index++].color = Color::fromHex(level * channels);
            }
        }
    }
    return colors;
}

/// `attributes` are those of a MATL chunk.
VoxPalette::SurfaceType parseSurfaceType(VoxAttributes attributes) {
    using enum VoxPalette::SurfaceType;
    const QByteArray type = attributes["_type"];
    if (type == "_blend") {
        // Older files have only `_alpha`, which means transparency too.
        const double transparency =
            attributes[attributes.contains("_trans") ? "_trans" : "_alpha"].toDouble();
        return attributes["_emit"].toDouble() > 0 ? Emit : transparency > 0 ? Glass : Diffuse;
    }
    return type == "_emit" ? Emit : type == "_glass" || type == "_media" ? Glass : Diffuse;
}

class VoxReader {
public:
    void readChunk(QByteArrayView id, VoxCursor chunk) {
        if (id == QByteArrayView("SIZE")) {
            m_size = readSize(chunk);
        } else if (id == QByteArrayView("XYZI")) {
            m_models.push_back({m_size, chunk.readBytes(qsizetype{4} * chunk.readInt32())});
        } else if (id == QByteArrayView("TDCZ")) {
            const Vec3i size = readSize(chunk);
            m_models.push_back({size, chunk.readBytes(chunk.remainingSize()), true});
        } else if (id == QByteArrayView("RGBA")) {
            // The entries that a short palette omits keep their default colours.
            for (size_t index = 1; index < m_contents.colors.size() && chunk.remainingSize() >= 4; ++index) {
                m_contents.colors[index].color =
                    Color::fromHex(qFromBigEndian<uint32_t>(chunk.readBytes(4).data()) >> 8U);
            }
        } else if (id == QByteArrayView("MATL")) {
            const int index = chunk.readInt32();
            setSurfaceType(index, parseSurfaceType(chunk.readAttributes()));
        } else if (id == QByteArrayView("MATT")) {
            using enum VoxPalette::SurfaceType;
            const int index = chunk.readInt32();
            const int type = chunk.readInt32();
            setSurfaceType(index, type == 2 ? Glass : type == 3 ? Emit : Diffuse);
        } else if (id == QByteArrayView("LAYR")) {
            if (const int layer = chunk.readInt32(); chunk.readAttributes()["_hidden"] == "1") {
                m_hiddenLayers.insert(layer);
            }
        } else if (id == QByteArrayView("nTRN") || id == QByteArrayView("nGRP") ||
                   id == QByteArrayView("nSHP")) {
            readNode(id[1], chunk);
        }
    }

    VoxContents finish() {
        // Without a scene graph, the models after the first are animation frames.
        if (!m_nodes.empty()) {
            visitNode(0, {}, 0);
        } else if (!m_models.empty()) {
            addInstance(0, {});
        }
        return std::move(m_contents);
    }

private:
    struct ModelData {
        Vec3i size;
        QByteArrayView voxels;
        /// A zlib stream of one colour index for each cell, with X fastest, instead of a list of voxels.
        bool isCompressed = false;
    };

    struct Node {
        VoxTransform transform;
        std::vector<int> children;
        std::optional<int> model;
        int layer = -1;
        bool isHidden = false;
    };

    static Vec3i readSize(VoxCursor& chunk) {
        const Vec3i size{chunk.readInt32(), chunk.readInt32(), chunk.readInt32()};
        if (std::min({size.x, size.y, size.z}) < 0 || std::max({size.x, size.y, size.z}) > 2048) {
            throw Error("a model's size is {} × {} × {}; each side must be from 0 to 2048.", size.x, size.y,
                        size.z);
        }
        return size;
    }

    void setSurfaceType(int colorIndex, VoxPalette::SurfaceType surfaceType) {
        if (colorIndex >= 0 && colorIndex < std::ssize(m_contents.colors)) {
            m_contents.colors[static_cast<size_t>(colorIndex)].surfaceType = surfaceType;
        }
    }

    std::vector<uint8_t> decompressCells(const ModelData& modelData) {
        constexpr int64_t maxCellCount = int64_t{1} << 27U;
        const int64_t cellCount = Box{{}, modelData.size}.volume();
        if ((m_decompressedCellCount += cellCount) > maxCellCount) {
            throw Error("the compressed models have at least {} cells in total; the maximum is {}.",
                        m_decompressedCellCount, maxCellCount);
        }
        std::vector<uint8_t> cells(static_cast<size_t>(cellCount));
        uLongf length = cells.size();
        if (uncompress(cells.data(), &length, reinterpret_cast<const Bytef*>(modelData.voxels.data()),
                       static_cast<uLong>(modelData.voxels.size())) != Z_OK ||
            length != cells.size()) {
            throw Error("a TDCZ chunk is not zlib data of {} × {} × {} cells.", modelData.size.x,
                        modelData.size.y, modelData.size.z);
        }
        return cells;
    }

    void readNode(char kind, VoxCursor& chunk) {
        Node& node = m_nodes[chunk.readInt32()];
        node.isHidden = chunk.readAttributes()["_hidden"] == "1";
        if (kind == 'T') {
            node.children = {chunk.readInt32()};
            chunk.readInt32();
            node.layer = chunk.readInt32();
            node.transform =
                VoxTransform::fromFrame(chunk.readInt32() > 0 ? chunk.readAttributes() : VoxAttributes());
        } else if (kind == 'G') {
            for (int remainingCount = chunk.readInt32(); remainingCount > 0; --remainingCount) {
                node.children.push_back(chunk.readInt32());
            }
        } else if (chunk.readInt32() > 0) {
            node.model = chunk.readInt32();
        }
    }

    void visitNode(int id, const VoxTransform& parentTransform, int depth) {
        constexpr int maxDepth = 256;
        constexpr int maxVisitCount = 1'000'000;
        const auto nodeEntry = m_nodes.find(id);
        if (nodeEntry == m_nodes.end()) {
            throw Error("the scene graph references node {}, which does not exist.", id);
        }
        if (depth > maxDepth || ++m_visitCount > maxVisitCount) {
            throw Error(
                "the scene graph has a cycle, or exceeds the maximum of {} levels or {} node instances.",
                maxDepth, maxVisitCount);
        }
        const Node& node = nodeEntry->second;
        if (node.isHidden || m_hiddenLayers.contains(node.layer)) {
            return;
        }
        const VoxTransform transform = parentTransform.composedWith(node.transform);
        for (const int child : node.children) {
            visitNode(child, transform, depth + 1);
        }
        if (node.model) {
            addInstance(*node.model, transform);
        }
    }

    void addInstance(int model, const VoxTransform& transform) {
        if (model < 0 || model >= std::ssize(m_models)) {
            throw Error("the scene graph references model {}, which does not exist.", model);
        }
        const ModelData& modelData = m_models[static_cast<size_t>(model)];
        const auto addVoxel = [&](Vec3i cell, uint8_t colorIndex) {
            if (m_contents.voxels.size() + m_contents.emptyIndexCount >= VoxContents::maxVoxelCount) {
                throw Error("a model can have at most {} voxels.", VoxContents::maxVoxelCount);
            }
            const Vec3i position =
                floorDiv(transform((cell - floorDiv(modelData.size, 2)) * 2 + Vec3i{1, 1, 1}), 2);
            if (colorIndex == 0) {
                ++m_contents.emptyIndexCount;
            } else {
                m_contents.voxels.emplace_back(Vec3i{position.x, position.z, -1 - position.y}, colorIndex);
            }
        };
        if (modelData.isCompressed) {
            const std::vector<uint8_t> cells = decompressCells(modelData);
            auto input = cells.begin();
            forEach(Box{{}, {modelData.size.z, modelData.size.y, modelData.size.x}}, [&](Vec3i zyx) {
                if (const uint8_t colorIndex = *input++; colorIndex != 0) {
                    addVoxel({zyx.z, zyx.y, zyx.x}, colorIndex);
                }
            });
            return;
        }
        for (qsizetype first = 0; first < modelData.voxels.size(); first += 4) {
            const auto getByte = [&](int index) {
                return static_cast<uint8_t>(modelData.voxels[first + index]);
            };
            addVoxel({getByte(0), getByte(1), getByte(2)}, getByte(3));
        }
    }

    VoxContents m_contents{{}, createDefaultVoxColors()};
    Vec3i m_size;
    std::vector<ModelData> m_models;
    std::map<int, Node> m_nodes;
    std::set<int> m_hiddenLayers;
    int m_visitCount = 0;
    int64_t m_decompressedCellCount = 0;
};

} // namespace

VoxContents parseVox(QByteArrayView bytes) {
    if (!bytes.startsWith("VOX ")) {
        throw Error("this is not a MagicaVoxel file, which begins with \"VOX \".");
    }
    VoxCursor file(bytes);
    file.readBytes(4);
    if (const int version = file.readInt32(); version != 150 && version != 200) {
        throw Error("this is version {} of the format, and only 150 and 200 can be read.", version);
    }
    file.readBytes(4);
    const int32_t contentSize = file.readInt32();
    const int32_t childrenSize = file.readInt32();
    file.readBytes(contentSize);
    VoxReader reader;
    for (VoxCursor chunks = file.readSection(childrenSize); !chunks.atEnd();) {
        const QByteArrayView id = chunks.readBytes(4);
        const int32_t chunkContentSize = chunks.readInt32();
        const int32_t chunkChildrenSize = chunks.readInt32();
        reader.readChunk(id, chunks.readSection(chunkContentSize));
        chunks.readBytes(chunkChildrenSize);
    }
    return reader.finish();
}

} // namespace voxplan
