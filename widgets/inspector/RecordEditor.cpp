#include "widgets/inspector/RecordEditor.h"

#include "core/generator/schema/SchemaValidation.h"
#include "widgets/inspector/FieldRow.h"
#include "widgets/inspector/diagrams/PlanPreview.h"

#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace voxplan {

namespace {

QLayout* createNamedValueButtons(const Binding& binding) {
    auto* rowLayout = new QHBoxLayout;
    for (const std::string& name : listNamedValues(*binding.type)) {
        auto* button = new QPushButton(translateSettingText(name));
        button->setObjectName(QString::fromStdString("use:" + name));
        QObject::connect(button, &QPushButton::clicked, button, [binding, name] { binding.setValue(name); });
        rowLayout->addWidget(button);
    }
    return rowLayout;
}

} // namespace

RecordEditor::RecordEditor(const Binding& binding) {
    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(3);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    if (binding.type->tag == "district" && binding.omittedKeys.empty()) {
        form->addRow(m_preview = new PlanPreview(*binding.document));
    }
    if (!binding.type->namedValues.empty()) {
        form->addRow(QCoreApplication::translate("Inspector", "Reset to"), createNamedValueButtons(binding));
    }
    for (const Field& field : binding.type->fields) {
        if (field.label == nullptr || std::ranges::count(binding.omittedKeys, field.key) > 0) {
            continue;
        }
        m_fieldEditors.emplace_back(field.key, addField(*form, binding, field));
    }
}

void RecordEditor::displayValue(const Json& value) {
    if (m_preview != nullptr) {
        m_preview->displayValue(value);
    }
    for (const auto& [key, editor] : m_fieldEditors) {
        editor->displayValue(value[key]);
    }
}

} // namespace voxplan
