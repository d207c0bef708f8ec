#include "core/io/export/blocks/SchemExport.h"

#include "core/generator/base/Error.h"
#include "core/io/export/Bytes.h"
#include "core/io/export/ExportVoxels.h"
#include "core/io/export/blocks/BlockPalette.h"
#include "core/io/export/blocks/ParallelDeflateStream.h"

#include <QString>

namespace voxplan {
namespace {

enum class NbtType : char {
    End = 0,
    Short = 2,
    Int = 3,
    ByteArray = 7,
    String = 8,
    List = 9,
    Compound = 10,
    IntArray = 11
};

/// Uses Java's modified UTF-8, which encodes each surrogate of a pair separately.
std::string encodeNbtString(const std::string& text) {
    std::string bytes;
    for (const QChar character : QString::fromStdString(text)) {
        const unsigned code = character.unicode();
        const auto encodeContinuationByte = [&](unsigned shift) {
            return static_cast<char>(0x80U | (code >> shift & 0x3fU));
        };
        bytes += character.isSurrogate() ? std::string{static_cast<char>(0xed), encodeContinuationByte(6),
                                                       encodeContinuationByte(0)}
                                         : QString(character).toStdString();
    }
    return toBigEndianBytes(static_cast<uint16_t>(bytes.size())) + bytes;
}

std::string encodeNbtTag(NbtType type, const std::string& name, const std::string& payload) {
    return static_cast<char>(type) + encodeNbtString(name) + payload;
}

std::string encodeNbtInt(const std::string& name, int32_t value) {
    return encodeNbtTag(NbtType::Int, name, toBigEndianBytes(value));
}

std::string encodeNbtCompound(const std::string& name, const std::string& tags) {
    return encodeNbtTag(NbtType::Compound, name, tags + static_cast<char>(NbtType::End));
}

/// `slabBelow` holds the voxels under `slab`, and is null at the bottom of the box.
std::string encodeLayer(const Box& layer, const Box& slab, const ExportVoxels& voxels,
                        const ExportVoxels* slabBelow, const Box& box, const BlockPalette& palette) {
    constexpr unsigned varintBase = 0x80;
    const VoxelStore::Reader reader(voxels.store());
    std::optional<VoxelStore::Reader> readerBelow;
    if (slabBelow != nullptr) {
        readerBelow.emplace(slabBelow->store());
    }
    const auto getState = [&](Vec3i cell) {
        return cell.y < box.min.y ? air : cell.y < slab.min.y ? readerBelow->at(cell) : reader.at(cell);
    };
    std::vector<StateId> row(static_cast<size_t>(layer.size().x));
    std::string bytes(3 * static_cast<size_t>(layer.volume()), 0);
    char* output = bytes.data();
    for (int y = layer.min.y; y < layer.max.y; ++y) {
        for (int z = layer.min.z; z < layer.max.z; ++z) {
            readRow(reader, {layer.min.x, y, z}, row);
            for (int x = layer.min.x; const StateId state : row) {
                unsigned blockId = palette.resolveBlock(state, {x++, y, z}, getState).id;
                for (; blockId >= varintBase; blockId /= varintBase) {
                    *output++ = static_cast<char>(blockId | varintBase);
                }
                *output++ = static_cast<char>(blockId);
            }
        }
    }
    bytes.resize(static_cast<size_t>(output - bytes.data()));
    return bytes;
}

std::string encodeSchemHeader(const ExportJob& job, const BlockPalette& palette,
                              const std::string& fingerprint) {
    constexpr int dataVersion = 2586;
    const Box& box = job.box;
    std::string paletteTags;
    for (int32_t blockId = 0; const std::string& name : palette.names()) {
        paletteTags += encodeNbtInt(name, blockId++);
    }
    const Vec3i offset = box.min - findStandingPosition(job.world, box, job.origin.column());
    const auto encodeDimension = [](const char* name, int value) {
        return encodeNbtTag(NbtType::Short, name, toBigEndianBytes(static_cast<int16_t>(value)));
    };
    return encodeNbtInt("Version", 2) + encodeNbtInt("DataVersion", dataVersion) +
           encodeDimension("Width", box.size().x) + encodeDimension("Height", box.size().y) +
           encodeDimension("Length", box.size().z) +
           encodeNbtTag(NbtType::IntArray, "Offset",
                        toBigEndianBytes(3) + toBigEndianBytes(box.min.x) + toBigEndianBytes(box.min.y) +
                            toBigEndianBytes(box.min.z)) +
           encodeNbtCompound(
               "Metadata",
               encodeNbtInt("WEOffsetX", offset.x) + encodeNbtInt("WEOffsetY", offset.y) +
                   encodeNbtInt("WEOffsetZ", offset.z) +
                   encodeNbtCompound(
                       "Voxplan",
                       encodeNbtTag(NbtType::String, "Seed", encodeNbtString(job.world.settings().seed)) +
                           encodeNbtInt("GeneratorVersion", currentGeneratorVersion) +
                           encodeNbtTag(NbtType::String, "Fingerprint", encodeNbtString(fingerprint)))) +
           encodeNbtInt("PaletteMax", static_cast<int32_t>(palette.names().size())) +
           encodeNbtCompound("Palette", paletteTags) +
           encodeNbtTag(NbtType::List, "BlockEntities",
                        static_cast<char>(NbtType::Compound) + toBigEndianBytes(0));
}

constexpr int64_t maxSchemColumnCount = int64_t{4096} * 4096;

} // namespace

void checkSchemSize(const Box& box, uint64_t byteCount) {
    if (byteCount > INT32_MAX || box.footprint().area() > maxSchemColumnCount) {
        throw BoxLimitError("the box is too large: it has {} columns and at least {} bytes of block "
                            "data; the maximum for a .schem file is {} columns and 2 GiB.",
                            box.footprint().area(), byteCount, maxSchemColumnCount);
    }
}

void writeSchem(ExportJob& job) {
    VoxelStatistics statistics(job.world.palette(), job.box);
    BlockPalette palette(job.world, getMinecraftGame(), job.settings.isLayerExcluded(ExportLayer::Water));
    std::unique_ptr<const ExportVoxels> slabBelow;
    ParallelDeflateStream blocks(ParallelDeflateStream::Wrapper::Gzip);
    // The file stores layers from the bottom up, so each slab of chunks recomputes its columns.
    const auto slabHeight =
        static_cast<int>(std::max<int64_t>(maxSchemColumnCount / 4 / job.box.footprint().area(), 1)) *
        chunkSize;
    job.forEachPart(
        splitIntoParts(job.box, {job.box.size().x, slabHeight, job.box.size().z},
                       toVec3i(job.box.min.column(), floorDiv(job.box.min.y, chunkSize) * chunkSize)),
        [&](const Box& slab) {
            auto voxels = std::make_unique<const ExportVoxels>(job.world, job.settings, slab, job.progress,
                                                               &statistics);
            palette.registerStates(voxels->countStates());
            const std::vector<Box> layers = splitIntoParts(slab, {slab.size().x, 1, slab.size().z}, slab.min);
            blocks.append(layers.size(), [&](size_t layer) {
                job.progress.throwIfCancelled();
                return encodeLayer(layers[layer], slab, *voxels, slabBelow.get(), job.box, palette);
            });
            checkSchemSize(job.box, blocks.uncompressedSize());
            slabBelow = std::move(voxels);
        });
    ParallelDeflateStream fileStream(ParallelDeflateStream::Wrapper::Gzip);
    fileStream.append(
        encodeNbtTag(NbtType::Compound, "Schematic",
                     encodeSchemHeader(job, palette, statistics.formatFingerprint()) +
                         encodeNbtTag(NbtType::ByteArray, "BlockData",
                                      toBigEndianBytes(static_cast<int32_t>(blocks.uncompressedSize())))));
    fileStream.append(blocks);
    fileStream.append(std::string{static_cast<char>(NbtType::End)});
    job.files.write(job.files.name(), [&](std::ostream& file) { fileStream.writeTo(file); });
    job.report["blocks"] = palette.names().size();
}

} // namespace voxplan
