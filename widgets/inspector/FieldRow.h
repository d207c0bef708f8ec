#pragma once

#include "widgets/inspector/Editor.h"

class QFormLayout;

namespace voxplan {

/// The width that a row reserves for its reset button, in pixels.
inline constexpr int resetButtonSize = 18;

/// Adds `field` of `record` to `form`, with a label, an editor, a tooltip and a reset button. The button's
/// object name is `reset:` followed by the field's JSON pointer.
Editor* addField(QFormLayout& form, const Binding& record, const Field& field);

} // namespace voxplan
