#include "views/world/BasicSettingsPanel.h"

#include "core/document/DisplayText.h"
#include "core/generator/schema/SchemaValidation.h"
#include "core/generator/settings/Editing.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"
#include "widgets/inspector/FieldRow.h"
#include "widgets/inspector/Inspector.h"
#include "widgets/inspector/PointerLabels.h"
#include "widgets/inspector/RowEditor.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QScopedValueRollback>

namespace voxplan {

BasicSettingsPanel::BasicSettingsPanel(Document& document, Inspector& inspector)
    : m_document(document),
      m_inspector(inspector),
      m_districtComboBox(new QComboBox),
      m_exportButton(new QPushButton(loadIcon("export"), tr("Export…"))) {
    m_districtComboBox->setObjectName("essentialDistrict");
    m_districtComboBox->setAccessibleName(tr("District"));

    m_exportButton->setObjectName("essentialExport");
    m_exportButton->setToolTip(tr("Write the world for Blender, Godot, MagicaVoxel, Minecraft or Luanti"));
    auto* mainLayout = new QVBoxLayout(this);
    mainLayout->setContentsMargins(8, 8, 6, 4);
    mainLayout->addWidget(m_districtComboBox);
    mainLayout->addWidget(m_exportButton);
    connect(m_exportButton, &QPushButton::clicked, this, &BasicSettingsPanel::exportRequested);
    connect(m_districtComboBox, &QComboBox::activated, this, &BasicSettingsPanel::refresh);
    connect(&document, &Document::settingsChanged, this, &BasicSettingsPanel::refresh);
    refresh();
}

void BasicSettingsPanel::setExporting(bool isExporting) {
    m_exportButton->setDisabled(isExporting);
}

JsonPointer BasicSettingsPanel::selectTarget() {
    const int previousIndex = m_districtComboBox->currentIndex();
    const Json& generators = m_document.json()["detailGenerators"];
    m_districtComboBox->clear();
    for (size_t index = 0; index < generators.size(); ++index) {
        if (generators[index]["kind"] == "district") {
            m_districtComboBox->addItem(formatEntryTitle(generators[index], index),
                                        QVariant::fromValue(index));
        }
    }
    m_districtComboBox->setCurrentIndex(
        std::min(std::max(previousIndex, 0), m_districtComboBox->count() - 1));
    m_districtComboBox->setVisible(m_districtComboBox->count() > 1);
    return m_districtComboBox->count() == 0
               ? JsonPointer("/terrain")
               : JsonPointer("/detailGenerators") / m_districtComboBox->currentData().value<size_t>();
}

void BasicSettingsPanel::refresh() {
    const QScopedValueRollback refreshGuard(m_isRefreshing, true);
    const JsonPointer pointer = selectTarget();
    const Json& value = m_document.json()[pointer];
    const ValueType* type = &getTypeAtPointer(m_document.json(), pointer).resolveVariant(value);
    if (pointer != m_targetPointer || type != m_targetType) {
        m_targetPointer = pointer;
        m_targetType = type;
        // A removed field commits when it loses focus, so changes during a refresh are ignored.
        const auto tryChange = [this](const std::function<void()>& change) {
            if (!m_isRefreshing) {
                m_inspector.tryChange(change);
                refresh();
            }
        };
        rebuildForm({&m_document, tryChange, type, pointer});
    }
    for (const auto& displayCallback : m_displayCallbacks) {
        displayCallback(value);
    }
}

void BasicSettingsPanel::rebuildForm(const Binding& target) {
    if (m_formWidget != nullptr) {
        m_formWidget->hide();
        m_formWidget->deleteLater();
    }
    m_displayCallbacks.clear();
    m_formWidget = new QWidget;
    auto* form = new QFormLayout(m_formWidget);
    form->setContentsMargins({});
    form->setVerticalSpacing(5);
    for (const char* key :
         {"site", "size", "style", "damage", "sea", "mountains", "moisture", "temperature", "seaLevel"}) {
        const Field* field = target.type->findField(key);
        if (field != nullptr && field->key == "style") {
            addStyleRow(*form, target);
        } else if (field != nullptr) {
            m_displayCallbacks.emplace_back([editor = addField(*form, target, *field),
                                             key](const Json& value) { editor->displayValue(value[key]); });
        }
    }
    static_cast<QVBoxLayout*>(layout())->insertWidget(1, m_formWidget);
}

void BasicSettingsPanel::addStyleRow(QFormLayout& form, const Binding& target) {
    const Field& field = *target.type->findField("style");
    const Binding binding = target.createChild(field.type, field.key, translateSettingText(field.label));
    auto* row = new RowEditor;
    auto* styleComboBox = row->addControl(new QComboBox, binding);
    row->setContentsMargins(0, 0, resetButtonSize + 1, 0);
    styleComboBox->setObjectName("essentialStyle");
    styleComboBox->setToolTip(toRichText(translateSettingText(field.help)));
    styleComboBox->setPlaceholderText(tr("Your own"));
    const std::vector<std::string> names = listNamedValues(field.type);
    std::vector<Json> values;
    for (const std::string& name : names) {
        styleComboBox->addItem(translateSettingText(name));
        values.push_back(validateAndApplyDefaults(field.type, name));
    }
    connect(styleComboBox, &QComboBox::activated, this,
            [=](int index) { binding.setValue(names[static_cast<size_t>(index)]); });
    m_displayCallbacks.emplace_back([=](const Json& district) {
        const auto matchingValue = std::ranges::find(values, district["style"]);
        styleComboBox->setCurrentIndex(
            matchingValue == values.end() ? -1 : static_cast<int>(matchingValue - values.begin()));
    });
    form.addRow(binding.label, row);
}

} // namespace voxplan
