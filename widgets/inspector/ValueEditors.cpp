#include "widgets/inspector/ValueEditors.h"

#include "core/document/DisplayText.h"
#include "core/generator/settings/Editing.h"
#include "core/generator/settings/Normalization.h"
#include "core/generator/settings/Validation.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"
#include "widgets/inspector/RowEditor.h"
#include "widgets/inspector/Swatches.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace voxplan {
namespace {

QIcon createColorSwatch(const Json& color) {
    return color.is_null() ? QIcon() : createSwatchIcon(QColor(toStringOrEmpty(color)));
}

/// Populates its items only on focus or popup, because a document has many combo boxes and many materials.
class ChoiceComboBox : public QComboBox {
public:
    explicit ChoiceComboBox(Binding binding) : m_binding(std::move(binding)) {
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMaxVisibleItems(24);
        setIconSize(QSize(1, 1) * (m_binding.type->referencedList == "models" ? 36 : 16));
        connect(this, &QComboBox::activated, this, [this] {
            m_binding.setValue(currentData().isValid() ? Json(currentData().toString().toStdString())
                                                       : Json());
        });
    }

    void showValue(const Json& value) {
        m_value = value;
        if (m_binding.getPlaceholder) {
            setPlaceholderText(m_binding.getPlaceholder(m_binding.pointer));
        }
        populateItems(hasFocus());
    }

    void showPopup() override {
        populateItems(true);
        QComboBox::showPopup();
    }

protected:
    void focusInEvent(QFocusEvent* event) override {
        if (count() <= 1) {
            populateItems(true);
        }
        QComboBox::focusInEvent(event);
    }

private:
    void populateItems(bool includeAll) {
        const ValueType& type = *m_binding.type;
        const Json& document = m_binding.document->json();
        const auto addChoice = [&](const Json& name, const Json& entry) {
            if ((includeAll || name == m_value) && (name.is_null() || findData(toStringOrEmpty(name)) < 0)) {
                addItem(createSwatch(entry, *m_binding.document),
                        name.is_null()                ? QCoreApplication::translate("Inspector", "(none)")
                        : type.referencedList.empty() ? translateSettingText(name.get<std::string>())
                                                      : toStringOrEmpty(name),
                        name.is_null() ? QVariant() : toStringOrEmpty(name));
                setCurrentIndex(name == m_value ? count() - 1 : currentIndex());
            }
        };
        clear();
        if (type.nullable) {
            addChoice(nullptr, {});
        }
        for (const std::string& choice : type.choices) {
            addChoice(choice, {});
        }
        for (const Json* list :
             {type.referencedList.empty() ? nullptr : &getListAtPath(document, type.referencedList),
              type.referencedList == "materials" ? &getStandardMaterials() : nullptr}) {
            for (size_t index = 0; list != nullptr && index < list->size(); ++index) {
                addChoice((*list)[index]["name"], (*list)[index]);
            }
        }
    }

    Binding m_binding;
    Json m_value;
};

} // namespace

Editor* createBooleanEditor(const Binding& binding) {
    auto* row = new RowEditor;
    auto* checkBox = row->addControl(new QCheckBox, binding);
    QObject::connect(checkBox, &QCheckBox::clicked, row,
                     [binding](bool isChecked) { binding.setValue(isChecked); });
    row->setDisplayCallback([checkBox](const Json& value) { checkBox->setChecked(value.get<bool>()); });
    return row;
}

Editor* createTextEditor(const Binding& binding) {
    auto* row = new RowEditor;
    auto* lineEdit = row->addControl(new QLineEdit, binding);
    QObject::connect(lineEdit, &QLineEdit::editingFinished, row, [binding, lineEdit] {
        if (lineEdit->isModified()) {
            binding.setValue(lineEdit->text().toStdString());
        }
    });
    row->setDisplayCallback([lineEdit, binding](const Json& value) {
        lineEdit->setText(toStringOrEmpty(value));
        if (binding.getPlaceholder) {
            lineEdit->setPlaceholderText(binding.getPlaceholder(binding.pointer));
        }
    });
    return row;
}

Editor* createNodeInputEditor(const Binding& binding) {
    auto* row = new RowEditor;
    auto* lineEdit = row->addControl(new QLineEdit, binding);
    lineEdit->setPlaceholderText(QCoreApplication::translate("Inspector", "(not wired)"));
    QObject::connect(lineEdit, &QLineEdit::editingFinished, row, [binding, lineEdit] {
        const std::string text = lineEdit->text().trimmed().toStdString();
        const TerrainGraph& graph = binding.document->settings().terrain;

        bool isNumber = false;
        const double number =
            withoutGroupSeparators(lineEdit->locale()).toDouble(lineEdit->text(), &isNumber);
        if (lineEdit->isModified()) {
            const JsonPointer nodePointer = binding.pointer.parent_pointer();
            const Json& document = binding.document->json();
            binding.setValue(text.empty() ? getTypeAtPointer(document, nodePointer)
                                                .resolveVariant(document[nodePointer])
                                                .findField(binding.pointer.back())
                                                ->defaultValue
                             : isNumber && graph.indexOf(text) == graph.outputNodeIndex() ? Json(number)
                                                                                          : Json(text));
        }
    });
    row->setDisplayCallback([lineEdit](const Json& value) {
        lineEdit->setText(value.is_number()
                              ? withoutGroupSeparators(lineEdit->locale())
                                    .toString(value.get<double>(), 'f', QLocale::FloatingPointShortest)
                              : toStringOrEmpty(value));
    });
    return row;
}

Editor* createColorEditor(const Binding& binding) {
    auto* row = new RowEditor;
    auto* button = row->addControl(new QPushButton, binding);
    QObject::connect(button, &QPushButton::clicked, row, [binding, button] {
        // The world updates live as the color changes. All changes merge into one undo step, which Cancel
        // reverts.
        const Json originalValue = binding.value();
        const Document::UndoMergeId mergeId = binding.document->createUndoMergeId();
        QColorDialog dialog(originalValue.is_null() ? Qt::white : QColor(toStringOrEmpty(originalValue)),
                            button);
        dialog.setWindowTitle(binding.label);
        QObject::connect(&dialog, &QColorDialog::currentColorChanged, button,
                         [&](const QColor& color) { binding.setValue(color.name().toStdString(), mergeId); });
        binding.setValue(dialog.exec() == QDialog::Accepted
                             ? Json(dialog.selectedColor().name().toStdString())
                             : originalValue,
                         mergeId);
    });
    QToolButton* clearButton =
        binding.type->nullable ? row->addControl(new QToolButton, binding, 0) : nullptr;
    if (clearButton != nullptr) {
        clearButton->setIcon(loadIcon("remove"));
        clearButton->setToolTip(QCoreApplication::translate("Inspector", "Use none"));
        QObject::connect(clearButton, &QToolButton::clicked, row, [binding] { binding.setValue(nullptr); });
    }
    row->setDisplayCallback([button, clearButton](const Json& value) {
        button->setIcon(createColorSwatch(value));
        button->setText(value.is_null() ? QCoreApplication::translate("Inspector", "(none)")
                                        : toStringOrEmpty(value));
        if (clearButton != nullptr) {
            clearButton->setEnabled(!value.is_null());
        }
    });
    return row;
}

Editor* createChoiceEditor(const Binding& binding) {
    auto* row = new RowEditor;
    auto* comboBox = row->addControl(new ChoiceComboBox(binding), binding);
    row->setDisplayCallback([comboBox](const Json& value) { comboBox->showValue(value); });
    return row;
}

} // namespace voxplan
