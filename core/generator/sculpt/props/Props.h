#pragma once

#include "core/generator/plan/Props.h"
#include "core/generator/sculpt/Sculptor.h"
#include "core/generator/sculpt/tools/MaterialSet.h"
#include "core/generator/settings/DetailGenerators.h"

namespace voxplan {

/// The materials and models for the props of one generator.
struct PropStyle {
    MaterialSet materials;
    const TreeModel& tree;
    std::span<const Color> accentColors;
    /// Null for a district, which has no rural props.
    const DressingSettings* dressing = nullptr;
};

/// Returns an empty box for a prop that is only an anchor.
Box computeBounds(const Prop& prop, const PropStyle& style);
void sculpt(Sculptor& sculptor, const PropStyle& style, const Prop& prop);

/// The model is oriented so that its east side points along `prop.facing`.
Box computePlacedModelBounds(const Model& model, const Prop& prop);
void placeModel(Sculptor& sculptor, const Model& model, const Prop& prop);

Box computeBounds(const Pole& pole);
void sculpt(Sculptor& sculptor, const MaterialSet& materials, const Pole& pole);

Box computeBounds(const Cable& cable);
void sculpt(Sculptor& sculptor, const MaterialSet& materials, const Cable& cable);

} // namespace voxplan
