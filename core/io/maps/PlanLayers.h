#pragma once

#include "core/generator/base/Color.h"
#include "core/generator/plan/PlanFeatures.h"
#include "core/io/maps/Overlays.h"

#include <bitset>

namespace voxplan {

enum class PlanLayer : uint8_t {
    Edits,
    Districts,
    Front,
    Wall,
    Landmark,
    Buildings,
    Props,
    PowerLines,
    Craters,
    Streets,
    Highways,
    OldTown,
    Blocks,
    Strokes
};
inline constexpr size_t planLayerCount = static_cast<size_t>(PlanLayer::Strokes) + 1;

/// One bit for each PlanLayer.
using PlanLayers = std::bitset<planLayerCount>;

constexpr PlanLayer getPlanLayer(PlanFeature::Kind kind) {
    using enum PlanLayer;
    constexpr PlanLayer layers[] = {Blocks,  OldTown, Blocks,     Highways,   Streets,  Highways,
                                    Streets, Craters, Props,      Buildings,  Landmark, Wall,
                                    Wall,    Wall,    PowerLines, PowerLines, Front};
    return layers[static_cast<size_t>(kind)];
}

constexpr PlanLayer getPlanLayer(PlanEdit::Kind kind) {
    using enum PlanLayer;
    constexpr PlanLayer layers[] = {PowerLines, Props,    Streets,  Wall,   Wall,
                                    Buildings,  Landmark, Craters,  Front,  OldTown,
                                    Wall,       Streets,  Highways, Blocks, Districts};
    return kind > PlanEdit::Kind::District ? Strokes : layers[static_cast<size_t>(kind)];
}

struct MapStyle {
    /// If unset, the terrain is not drawn.
    std::optional<Overlay> overlay = Overlay::Relief;
    PlanLayers hiddenLayers;

    friend bool operator==(const MapStyle&, const MapStyle&) = default;

    bool isLayerVisible(PlanLayer layer) const { return !hiddenLayers[static_cast<size_t>(layer)]; }
};

} // namespace voxplan
