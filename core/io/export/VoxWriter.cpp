#include "core/io/export/VoxWriter.h"

#include "core/io/export/Bytes.h"

#include <fmt/format.h>

#include <ostream>

namespace voxplan {
namespace {

template <typename... Numbers>
std::string encodeVoxInts(Numbers... numbers) {
    return (toLittleEndianBytes(static_cast<int32_t>(numbers)) + ...);
}

std::string encodeVoxDictionary(const Json& entries = Json::object()) {
    std::string bytes = encodeVoxInts(entries.size());
    for (const auto& entry : entries.items()) {
        for (const std::string& text :
             {entry.key(),
              entry.value().is_string() ? entry.value().get<std::string>() : entry.value().dump()}) {
            bytes += encodeVoxInts(text.size()) + text;
        }
    }
    return bytes;
}

} // namespace

VoxWriter::VoxWriter(std::ostream& file) : m_file(file) {
    m_file << "VOX " << encodeVoxInts(150);
    addChunk("MAIN", "");
}

void VoxWriter::addChunk(std::string_view id, std::string_view content) {
    m_file << id << encodeVoxInts(content.size(), 0) << content;
}

void VoxWriter::addModel(const Box& bounds, const std::vector<std::string>& voxels) {
    size_t byteCount = 0;
    for (const std::string& slice : voxels) {
        byteCount += slice.size();
    }
    if (byteCount == 0) {
        return;
    }
    m_models.push_back(bounds);
    addChunk("SIZE", encodeVoxInts(bounds.size().x, bounds.size().y, bounds.size().z));
    m_file << "XYZI" << encodeVoxInts(byteCount + 4, 0, byteCount / 4);
    for (const std::string& slice : voxels) {
        m_file << slice;
    }
}

void VoxWriter::finish(const VoxPalette& palette, const Json& attributes) {
    constexpr int noId = -1;
    addChunk("nTRN", encodeVoxInts(0) + encodeVoxDictionary(attributes) + encodeVoxInts(1, noId, noId, 1) +
                         encodeVoxDictionary());
    std::string group = encodeVoxInts(1) + encodeVoxDictionary() + encodeVoxInts(m_models.size());
    for (size_t model = 0; model < m_models.size(); ++model) {
        group += encodeVoxInts(2 + 2 * model);
    }
    addChunk("nGRP", group);
    for (size_t model = 0; model < m_models.size(); ++model) {
        const Vec3i center = m_models[model].min + floorDiv(m_models[model].size(), 2);
        addChunk("nTRN",
                 encodeVoxInts(2 + 2 * model) + encodeVoxDictionary() +
                     encodeVoxInts(3 + 2 * model, noId, 0, 1) +
                     encodeVoxDictionary({{"_t", fmt::format("{} {} {}", center.x, center.y, center.z)}}));
        addChunk("nSHP", encodeVoxInts(3 + 2 * model) + encodeVoxDictionary() + encodeVoxInts(1, model) +
                             encodeVoxDictionary());
    }
    addChunk("LAYR", encodeVoxInts(0) + encodeVoxDictionary() + encodeVoxInts(noId));
    std::string colors;
    for (const auto& [color, surfaceType] : palette.entries()) {
        colors += toBigEndianBytes(color.hex() << 8U | 0xffU);
    }
    colors.resize(4 * (VoxPalette::maxColorCount + 1));
    addChunk("RGBA", colors);
    for (size_t index = 0; index < palette.entries().size(); ++index) {
        if (const VoxPalette::SurfaceType surfaceType = palette.entries()[index].surfaceType;
            surfaceType != VoxPalette::SurfaceType::Diffuse) {
            addChunk("MATL",
                     encodeVoxInts(index + 1) +
                         encodeVoxDictionary(surfaceType == VoxPalette::SurfaceType::Glass
                                                 ? Json{{"_type", "_glass"},
                                                        {"_alpha", 0.5},
                                                        {"_trans", 0.5},
                                                        {"_rough", 0.1},
                                                        {"_ior", 0.3}}
                                                 : Json{{"_type", "_emit"}, {"_emit", 0.6}, {"_flux", 1}}));
        }
    }
    constexpr std::streamoff headerSize = 20;
    const std::streamoff fileSize = m_file.tellp();
    m_file.seekp(headerSize - 4) << encodeVoxInts(fileSize - headerSize);
}

} // namespace voxplan
