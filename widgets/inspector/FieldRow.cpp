#include "widgets/inspector/FieldRow.h"

#include "core/document/DisplayText.h"
#include "core/generator/schema/FieldFormatting.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"
#include "widgets/inspector/Section.h"

#include <QFormLayout>
#include <QLabel>
#include <QToolButton>

namespace voxplan {

namespace {

class FieldRow : public Editor {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    FieldRow(const Binding& binding, const Field& field, bool isResettable)
        : m_editor(createEditor(binding)), m_defaultValue(field.defaultValue) {
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->setSpacing(1);
        row->addWidget(m_editor, 1);
        setFocusProxy(m_editor);
        if (!isResettable) {
            row->addSpacing(resetButtonSize + row->spacing());
            return;
        }
        m_resetButton = new QToolButton;
        m_resetButton->setObjectName("reset:" + m_editor->objectName());
        m_resetButton->setIcon(loadIcon("reset"));
        m_resetButton->setText(tr("Reset %1").arg(binding.label));
        m_resetButton->setToolTip(
            toRichText(tr("Reset to %1").arg(QString::fromStdString(formatDefaultValue(field)))));
        m_resetButton->setAutoRaise(true);
        m_resetButton->setFixedSize(resetButtonSize, resetButtonSize);
        m_resetButton->setIconSize({13, 13});
        QSizePolicy retainedSizePolicy = m_resetButton->sizePolicy();
        retainedSizePolicy.setRetainSizeWhenHidden(true);
        m_resetButton->setSizePolicy(retainedSizePolicy);
        row->addWidget(m_resetButton);
        connect(m_resetButton, &QToolButton::clicked, this, [this, binding] {
            m_editor->setFocus();
            binding.setValue(m_defaultValue);
        });
    }

    void displayValue(const Json& value) override {
        m_editor->displayValue(value);
        if (m_resetButton != nullptr) {
            m_resetButton->setVisible(value != m_defaultValue);
        }
    }

    static QString formatHelp(const Field& field, bool includeDefault) {
        QStringList lines{translateSettingText(field.help)};
        if (const std::string limits = formatValueRange(field.type); !limits.empty()) {
            lines << tr("Range: %1").arg(QString::fromStdString(limits));
        }
        if (includeDefault) {
            lines << tr("Default: %1").arg(QString::fromStdString(formatDefaultValue(field)));
        }
        return toRichText(lines.join('\n'));
    }

private:
    Editor* m_editor;
    Json m_defaultValue;
    QToolButton* m_resetButton = nullptr;
};

} // namespace

Editor* addField(QFormLayout& form, const Binding& record, const Field& field) {
    const Binding binding = record.createChild(field.type, field.key, translateSettingText(field.label));
    if (!isInlineEditable(field.type)) {
        auto* section = new Section(binding);
        section->setToolTip(FieldRow::formatHelp(field, false));
        form.addRow(section);
        return section;
    }
    // Names and the detached fields of a plan element have no default value.
    const bool hasDefault = field.key != "name" && !binding.getDetached && !formatDefaultValue(field).empty();
    auto* row = new FieldRow(binding, field, hasDefault);
    auto* label = new QLabel(binding.label);
    row->setToolTip(FieldRow::formatHelp(field, hasDefault));
    label->setToolTip(row->toolTip());
    form.addRow(label, row);
    return row;
}

} // namespace voxplan
