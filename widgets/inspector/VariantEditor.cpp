#include "widgets/inspector/VariantEditor.h"

#include "widgets/inspector/RecordEditor.h"

#include <QVBoxLayout>

namespace voxplan {

VariantEditor::VariantEditor(Binding binding) : m_binding(std::move(binding)) {
    (new QVBoxLayout(this))->setContentsMargins({});
}

void VariantEditor::displayValue(const Json& value) {
    Binding recordBinding = m_binding;
    recordBinding.type = &m_binding.type->resolveVariant(value);
    if (std::exchange(m_currentType, recordBinding.type) != recordBinding.type) {
        delete m_currentEditor;
        m_currentEditor = new RecordEditor(recordBinding);
        layout()->addWidget(m_currentEditor);
    }
    m_currentEditor->displayValue(value);
}

} // namespace voxplan
