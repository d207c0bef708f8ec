#include "widgets/inspector/Editor.h"

#include "widgets/inspector/ListEditor.h"
#include "widgets/inspector/NumberEditors.h"
#include "widgets/inspector/RecordEditor.h"
#include "widgets/inspector/ValueEditors.h"
#include "widgets/inspector/VariantEditor.h"

namespace voxplan {
namespace {

Editor* createEditorForKind(const Binding& binding) {
    switch (binding.type->kind) {
    case ValueKind::Boolean: return createBooleanEditor(binding);
    case ValueKind::Integer:
    case ValueKind::Number: return createNumberEditor(binding);
    case ValueKind::Interval:
    case ValueKind::Position: return createNumberRowEditor(binding);
    case ValueKind::Text:
    case ValueKind::Seed: return createTextEditor(binding);
    case ValueKind::Color: return createColorEditor(binding);
    case ValueKind::Choice:
    case ValueKind::Reference: return createChoiceEditor(binding);
    case ValueKind::NodeInput: return createNodeInputEditor(binding);
    case ValueKind::List: return new ListEditor(binding);
    case ValueKind::Variant: return new VariantEditor(binding);
    case ValueKind::Record: break;
    }
    return new RecordEditor(binding);
}

} // namespace

Editor* createEditor(const Binding& binding) {
    Editor* editor = createEditorForKind(binding);
    editor->setObjectName(QString::fromStdString(binding.pointer.to_string()));
    return editor;
}

bool isInlineEditable(const ValueType& type) {
    return type.kind != ValueKind::Record && type.kind != ValueKind::List && type.kind != ValueKind::Variant;
}

} // namespace voxplan
