#include "core/io/export/blocks/MtsExport.h"

#include "core/generator/base/Error.h"
#include "core/io/export/Bytes.h"
#include "core/io/export/ExportVoxels.h"
#include "core/io/export/blocks/BlockPalette.h"
#include "core/io/export/blocks/ParallelDeflateStream.h"

#include <ostream>

namespace voxplan {
namespace {

/// Encodes one `field` of each node, from west to east and from the bottom up.
template <typename Field>
std::string encodeSlice(const Box& slice, const VoxelStore& store, const BlockPalette& palette,
                        Field BlockPalette::Entry::* field) {
    const VoxelStore::Reader reader(store);
    std::vector<StateId> row(static_cast<size_t>(slice.size().x), air);
    std::vector<StateId> rowBelow = row;
    int y = slice.min.y;
    const auto getState = [&](Vec3i cell) {
        return cell.y == y - 1        ? rowBelow[static_cast<size_t>(cell.x - slice.min.x)]
               : cell.y < slice.min.y ? air
                                      : reader.at(cell);
    };
    std::string bytes(sizeof(Field) * static_cast<size_t>(slice.volume()), 0);
    char* output = bytes.data();
    for (; y < slice.max.y; ++y) {
        row.swap(rowBelow);
        readRow(reader, {slice.min.x, y, slice.min.z}, row);
        for (int x = slice.min.x; const StateId state : row) {
            qToBigEndian(palette.resolveBlock(state, {x++, y, slice.min.z}, getState).*field,
                         std::exchange(output, output + sizeof(Field)));
        }
    }
    return bytes;
}

/// Returns the size of the equal parts that Luanti 5.11 and later can each place.
Vec3i computeMtsPartSize(const Box& box) {
    constexpr int64_t maxNodeCount = 150'000'000;
    Vec3i partCount{1, 1, 1};
    Vec3i partSize = box.size();
    while (Box{{}, partSize}.volume() > maxNodeCount) {
        const int axis = partSize.x > partSize.z ? 0 : 2;
        partSize[axis] = ceilDiv(box.size()[axis], ++partCount[axis]);
    }
    return partSize;
}

void writeMtsPart(ExportJob& job, const Box& part, const QString& name, BlockPalette& palette) {
    constexpr char maxProbability = 0x7f;
    constexpr auto maxProbabilityForcePlace = static_cast<char>(0xff);
    const Vec3i size = part.size();
    ParallelDeflateStream nodes(ParallelDeflateStream::Wrapper::Zlib);
    ParallelDeflateStream params(ParallelDeflateStream::Wrapper::Zlib);
    std::vector<Box> slabs = splitIntoParts(part, {size.x, size.y, chunkSize}, {part.min.x, part.min.y, 0});
    std::ranges::reverse(slabs);
    job.forEachPart(slabs, [&](const Box& slab) {
        const ExportVoxels voxels(job.world, job.settings, slab, job.progress);
        palette.registerStates(voxels.countStates());
        const auto appendField = [&](ParallelDeflateStream& stream, auto field) {
            stream.append(static_cast<size_t>(slab.size().z), [&](size_t index) {
                const int z = slab.max.z - 1 - static_cast<int>(index);
                return encodeSlice({{slab.min.x, slab.min.y, z}, {slab.max.x, slab.max.y, z + 1}},
                                   voxels.store(), palette, field);
            });
        };
        appendField(nodes, &BlockPalette::Entry::id);
        appendField(params, &BlockPalette::Entry::param);
    });

    ParallelDeflateStream probabilities(ParallelDeflateStream::Wrapper::Zlib);
    probabilities.append(
        std::string(static_cast<size_t>(size.x) * static_cast<size_t>(size.y), maxProbabilityForcePlace));
    for (int z = 0; z < size.z; ++z) {
        nodes.append(probabilities);
    }
    nodes.append(params);

    job.files.write(name, [&](std::ostream& file) {
        const auto encodeUint16 = [](auto value) { return toBigEndianBytes(static_cast<uint16_t>(value)); };
        file << "MTSM" << encodeUint16(4) << encodeUint16(size.x) << encodeUint16(size.y)
             << encodeUint16(size.z) << std::string(static_cast<size_t>(size.y), maxProbability)
             << encodeUint16(palette.names().size());
        for (const std::string& nodeName : palette.names()) {
            file << encodeUint16(nodeName.size()) << nodeName;
        }
        nodes.writeTo(file);
    });
}

} // namespace

void writeMts(ExportJob& job) {
    BlockPalette palette(job.world, getLuantiGame(), job.settings.isLayerExcluded(ExportLayer::Water));
    const Vec3i partSize = computeMtsPartSize(job.box);
    const std::vector<Box> parts = splitIntoParts(job.box, partSize, job.box.min);
    Json offsets = Json::object();
    for (const Box& part : parts) {
        const QString name = job.getPartFileName(part, partSize);
        writeMtsPart(job, part, name, palette);
        offsets[name.toStdString()] = {part.min.x - job.box.min.x, 0, job.box.max.z - part.max.z};
    }
    job.report["blocks"] = palette.names().size();
    if (parts.size() > 1) {
        job.report["offsets"] = offsets;
        job.report["notes"].push_back(formatTranslated(
            "Luanti places at most 150 million nodes at once, so there are {} files. Place them at these "
            "offsets: {}",
            parts.size(), offsets.dump()));
    }
}

} // namespace voxplan
