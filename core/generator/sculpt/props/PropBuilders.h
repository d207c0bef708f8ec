#pragma once

// The functions that build each kind of prop.

#include "core/generator/sculpt/props/Props.h"
#include "core/generator/sculpt/tools/Primitives.h"

namespace voxplan {

/// Builds any kind of prop that is defined as a list of boxes.
void buildBoxProp(Sculptor& sculptor, const PropStyle& style, const Prop& prop);

void buildCrane(Sculptor& sculptor, const MaterialSet& materials, const Prop& prop);
void buildPylon(Sculptor& sculptor, const MaterialSet& materials, const Prop& prop);

void buildRock(Sculptor& sculptor, const DressingSettings& dressing, const Prop& prop);
void buildBrush(Sculptor& sculptor, const DressingSettings& dressing, const Prop& prop);
void buildRuin(Sculptor& sculptor, const PropStyle& style, const Prop& prop);
void buildOasis(Sculptor& sculptor, const PropStyle& style, const Prop& prop);

} // namespace voxplan
