#include "views/plan/ElementPage.h"

#include "core/document/DisplayText.h"
#include "core/generator/base/Error.h"
#include "core/generator/schema/SchemaValidation.h"
#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Editing.h"
#include "widgets/inspector/EditErrorLabel.h"
#include "widgets/inspector/PointerLabels.h"

#include <QLabel>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QToolBar>
#include <QVBoxLayout>

namespace voxplan {
namespace {

/// Returns the keys of the generator settings that affect elements of `kind`.
std::vector<std::string> getGeneratorKeys(PlanEdit::Kind kind) {
    switch (kind) {
    case PlanEdit::Kind::Front: return {"damage", "frontWidth", "craters", "fires"};
    case PlanEdit::Kind::Wall: return {"wall", "towerSpacing", "avenues"};
    case PlanEdit::Kind::Highway: return {"width", "maxSlope"};
    default: return {};
    }
}

/// Returns an empty pointer if `selectedElements` have no generator settings to show.
JsonPointer findGeneratorPointer(const Json& document, const std::vector<Element>& selectedElements) {
    const Json& generators = document["detailGenerators"];
    for (size_t index = 0; selectedElements.size() == 1 && index < generators.size(); ++index) {
        const PlanEdit& edit = selectedElements.front().edit;
        const bool isOwningGenerator = edit.kind == PlanEdit::Kind::Highway
                                           ? generators[index]["kind"] == "highway"
                                           : generators[index].value("id", -1) == edit.district;
        if (isOwningGenerator &&
            (edit.kind == PlanEdit::Kind::District || !getGeneratorKeys(edit.kind).empty())) {
            return JsonPointer("/detailGenerators") / index;
        }
    }
    return JsonPointer();
}

bool haveCommonProperties(const std::vector<Element>& selectedElements) {
    return !selectedElements.empty() && std::ranges::all_of(selectedElements, [&](const Element& element) {
        return element.edit.kind == selectedElements.front().edit.kind && !element.edit.isRemoved();
    });
}

ElementIds collectSortedElementIds(const std::vector<Element>& elements) {
    ElementIds ids;
    std::ranges::transform(elements, std::back_inserter(ids), &Element::id);
    std::ranges::sort(ids);
    return ids;
}

} // namespace

ElementPage::ElementPage(Document& document, const QList<QAction*>& commandActions)
    : m_document(document),
      m_titleLabel(new QLabel),
      m_errorLabel(new EditErrorLabel),
      m_scrollArea(new QScrollArea) {
    setObjectName("elementPage");
    setStyleSheet(inspectorStyle);
    m_titleLabel->setObjectName("elementTitle");
    m_titleLabel->setTextFormat(Qt::RichText);
    m_titleLabel->setWordWrap(true);
    m_titleLabel->setMargin(6);

    m_scrollArea->setFrameShape(QFrame::NoFrame);
    m_scrollArea->setWidgetResizable(true);
    m_scrollArea->setFocusPolicy(Qt::ClickFocus);
    auto* toolBar = new QToolBar;
    toolBar->setIconSize({20, 20});
    toolBar->addActions(commandActions);
    auto* boxLayout = new QVBoxLayout(this);
    boxLayout->setContentsMargins({});
    boxLayout->setSpacing(0);
    for (QWidget* childWidget :
         std::initializer_list<QWidget*>{toolBar, m_titleLabel, m_scrollArea, m_errorLabel}) {
        boxLayout->addWidget(childWidget, childWidget == m_scrollArea ? 1 : 0);
    }
    connect(&document, &Document::selectionChanged, this, &ElementPage::refresh);
}

void ElementPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

/// Ignores `change` if `ids` are no longer displayed: a removed field commits when it loses focus, after the
/// selection has changed.
void ElementPage::tryChange(const ElementIds& ids, const std::function<void()>& change) {
    try {
        if (ids == m_displayedIds && !m_isRefreshing) {
            change();
        }
    } catch (const Error& error) {
        refresh();
        m_errorLabel->showError(QString::fromUtf8(error.what()), m_document.json());
    }
}

void ElementPage::changeProperty(const Binding& binding, const Json& value, Document::UndoMergeId mergeId) {
    m_document.changePlan(
        binding.undoText(),
        [&](PlanEditTransaction& transaction) {
            for (const Element& element : m_document.selectedElements()) {
                Json properties = toJson(element.edit);
                properties[binding.pointer] = value;
                if (binding.pointer == JsonPointer("/type") && element.edit.model) {
                    properties["model"] = nullptr;
                }
                if (properties != toJson(element.edit)) {
                    transaction.updateElement(element, decodePlanEdit(properties));
                }
            }
        },
        mergeId);
}

QString ElementPage::getPlaceholder(const JsonPointer& pointer) const {
    if (m_document.selectedElements().empty() ||
        m_document.selectedElements().front().edit.kind != PlanEdit::Kind::Prop) {
        return {};
    }
    const PlanEdit& prop = m_document.selectedElements().front().edit;
    if (pointer == JsonPointer("/tag")) {
        return getPropType(prop.model ? PropKind::CustomModel : prop.prop).tag;
    }
    return pointer == JsonPointer("/type") ? tr("(model)") : QString();
}

Editor* ElementPage::createPropertyEditor() {
    Binding binding{&m_document,
                    [this, ids = m_displayedIds](const auto& change) { tryChange(ids, change); },
                    &getPlanEditType().resolveVariant(m_properties),
                    JsonPointer(),
                    {},
                    {"wings"},
                    [this]() -> const Json& { return m_properties; },
                    [this](const Binding& propertyBinding, const Json& value, Document::UndoMergeId mergeId) {
                        changeProperty(propertyBinding, value, mergeId);
                    },
                    [this](const JsonPointer& pointer) { return getPlaceholder(pointer); }};
    if (m_displayedIds.size() > 1) {
        binding.omittedKeys.emplace_back("at");
    }
    return createEditor(binding);
}

Editor* ElementPage::createSettingsEditor() {
    const ValueType& type = getTypeAtPointer(m_document.json(), m_settingsPointer)
                                .resolveVariant(m_document.json()[m_settingsPointer]);
    const std::vector<std::string> visibleKeys = getGeneratorKeys(m_displayedIds.front().kind);
    std::vector<std::string> omittedKeys = listRecordKeys(type);
    std::erase_if(omittedKeys, [&](const std::string& key) {
        // A district's center and size are edited as element properties.
        return visibleKeys.empty() ? key != "center" && key != "size"
                                   : std::ranges::count(visibleKeys, key) > 0;
    });
    return createEditor({&m_document,
                         [this, ids = m_displayedIds](const auto& change) { tryChange(ids, change); },
                         &type,
                         m_settingsPointer,
                         {},
                         omittedKeys});
}

void ElementPage::rebuildEditors() {
    if (m_scrollArea->widget() != nullptr) {
        // Deletion is deferred, because this call may come from one of the old page's controls.
        m_scrollArea->takeWidget()->deleteLater();
    }
    m_propertyEditor = m_properties.is_null() ? nullptr : createPropertyEditor();
    m_settingsEditor = m_settingsPointer.empty() ? nullptr : createSettingsEditor();
    auto* page = new QWidget;
    auto* boxLayout = new QVBoxLayout(page);
    boxLayout->setContentsMargins(6, 0, 6, 6);
    for (Editor* editor : {m_propertyEditor, m_settingsEditor}) {
        if (editor != nullptr) {
            boxLayout->addWidget(editor);
        }
    }
    boxLayout->addStretch();
    m_scrollArea->setWidget(page);
}

void ElementPage::refresh() {
    if (!isVisible()) {
        return;
    }
    const QScopedValueRollback refreshGuard(m_isRefreshing, true);
    const std::vector<Element>& selectedElements = m_document.selectedElements();
    m_errorLabel->hide();
    m_titleLabel->setText(
        selectedElements.empty() ? tr("Select something on the map or in the 3D view, or add something "
                                      "with the tools beside the map.")
        : selectedElements.size() > 1
            ? tr("<b>%1 elements</b>").arg(selectedElements.size())
            : "<b>" + formatEditTitle(selectedElements.front().edit).toHtmlEscaped() + "</b>" +
                  (selectedElements.front().isStored
                       ? "  ·  " + formatEditState(selectedElements.front().edit)
                       : ""));
    const bool hadProperties = !std::exchange(m_properties, haveCommonProperties(selectedElements)
                                                                ? toJson(selectedElements.front().edit)
                                                                : Json())
                                    .is_null();
    if (m_properties.contains("damage")) {
        m_properties["damage"] = roundToInt(selectedElements.front().edit.damage * 100) / 100.0;
    }
    if (m_properties.contains("model") && !m_properties["model"].is_null()) {
        m_properties["type"] = nullptr;
    }
    const JsonPointer previousPointer =
        std::exchange(m_settingsPointer, findGeneratorPointer(m_document.json(), selectedElements));
    if (std::exchange(m_displayedIds, collectSortedElementIds(selectedElements)) !=
            collectSortedElementIds(selectedElements) ||
        previousPointer != m_settingsPointer || hadProperties == m_properties.is_null()) {
        rebuildEditors();
    }
    if (m_propertyEditor != nullptr) {
        m_propertyEditor->displayValue(m_properties);
    }
    if (m_settingsEditor != nullptr) {
        m_settingsEditor->displayValue(m_document.json()[m_settingsPointer]);
    }
}

} // namespace voxplan
