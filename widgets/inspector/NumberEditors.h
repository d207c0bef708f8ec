#pragma once

#include "widgets/inspector/Editor.h"

namespace voxplan {

/// Creates a spin box, with a slider if the range of `binding.type` is small enough.
Editor* createNumberEditor(const Binding& binding);

/// Creates one spin box per component of an interval or a position.
Editor* createNumberRowEditor(const Binding& binding);

} // namespace voxplan
