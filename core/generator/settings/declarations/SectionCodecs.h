#pragma once

#include "core/generator/schema/Codec.h"
#include "core/generator/settings/Settings.h"

namespace voxplan::declare {

inline constexpr const char* shapeHelp =
    "Which of its eight corners are filled: bit 4x + 2y + z, each of those being 0 or 1.";

Codec<TerrainSettings> makeTerrainCodec();
Codec<GraphNode> makeOutputNodeCodec();
Codec<GraphNode> makeGraphNodeCodec();
Codec<VoxelEdits> makeVoxelEditsCodec();
Codec<PlanEdit> makePlanEditCodec();
Codec<PlanEdit> makeStrokeCodec();
Codec<Heightmaps> makeHeightmapsCodec();
Codec<ViewSettings> makeViewSettingsCodec();
Codec<ExportSettings> makeExportSettingsCodec();
Codec<ReviewSettings> makeReviewSettingsCodec();

Codec<Material> makeMaterialCodec();
Codec<TreeModel> makeTreeModelCodec();
Codec<Model> makeModelCodec();
Codec<DetailMaterials> makeDetailMaterialsCodec();
Codec<DistrictStyle> makeDistrictStyleCodec();
Codec<Biome> makeBiomeCodec();
Codec<Stratum> makeStratumCodec(const char* probabilityHelp);
Codec<DetailGenerator> makeDetailGeneratorCodec();

} // namespace voxplan::declare
