#include "core/generator/settings/declarations/SectionCodecs.h"

namespace voxplan::declare {

Codec<ExportSettings> makeExportSettingsCodec() {
    using E = ExportSettings;
    const auto cornerCodec =
        makeVec3iCodec(makeIntegerCodec(-2 * maxWorldCoordinate, 2 * maxWorldCoordinate, "m"));
    const auto boxCodec =
        makeRecordCodec<Box>({{"min", &Box::min, cornerCodec, nullptr, "Its lowest corner."},
                              {"max", &Box::max, cornerCodec, nullptr, "Just past its highest."}});
    return makeRecordCodec<E>({
        {"file", &E::file, makeTextCodec(1, 4096), nullptr,
         "From the document's folder. Its extension names the format."},
        {"box", &E::box, makeOptionalCodec(boxCodec), nullptr,
         "With none, a box around the districts and all hand edits."},
        {"for", &E::target, makeEnumCodecFromTable<ExportTarget>(exportTargetNames), nullptr,
         "The program that opens it."},
        {"scale", &E::scale, makeNumberCodec(E::minScale, E::maxScale), nullptr,
         "The length of a voxel in the file."},
        {"origin", &E::origin, makeEnumCodecFromTable<ExportOrigin>(exportOriginNames), nullptr,
         "What lies at 0, 0, 0 in the file."},
        {"hollow", &E::hollow, makeBooleanCodec(), nullptr, "Leaves out what is deep underground."},
        {"without", &E::excludedLayers,
         makeListCodec(makeEnumCodecFromTable<ExportLayer>(exportLayerNames), 0, std::size(exportLayerNames)),
         nullptr, "The layers that are left out."},
        {"unmerged", &E::unmerged, makeBooleanCodec(), nullptr, "Gives each voxel's face a quad of its own."},
        {"collision", &E::collision, makeBooleanCodec(), nullptr, "Adds collision meshes."},
        {"halfVoxels", &E::halfVoxels, makeBooleanCodec(), nullptr,
         "Doubles the resolution, to keep half-voxels."},
    });
}

} // namespace voxplan::declare
