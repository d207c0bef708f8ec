#pragma once

#include "widgets/inspector/Editor.h"

#include <QIcon>

namespace voxplan {

Editor* createBooleanEditor(const Binding& binding);
Editor* createTextEditor(const Binding& binding);
Editor* createColorEditor(const Binding& binding);
/// Creates a combo box for an enumeration, or for a reference to one of the document's materials or models.
Editor* createChoiceEditor(const Binding& binding);

/// Creates the editor for a graph node's input, which accepts a number or the name of another node.
Editor* createNodeInputEditor(const Binding& binding);

} // namespace voxplan
