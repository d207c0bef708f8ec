#include "widgets/inspector/ListEditor.h"

#include "core/document/DisplayText.h"
#include "core/generator/schema/SchemaValidation.h"
#include "core/generator/settings/Editing.h"
#include "widgets/Icons.h"
#include "widgets/inspector/PointerLabels.h"
#include "widgets/inspector/Section.h"
#include "widgets/inspector/Swatches.h"
#include "widgets/inspector/diagrams/CurveEditor.h"
#include "widgets/inspector/diagrams/OreBar.h"
#include "widgets/inspector/diagrams/UndergroundColumn.h"

#include <QBoxLayout>
#include <QToolButton>

namespace voxplan {
namespace {

QToolButton* createListButton(const QString& action, const JsonPointer& pointer, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(action + ":" + QString::fromStdString(pointer.to_string()));
    button->setIcon(loadIcon(action));
    button->setIconSize({14, 14});
    button->setText(text);
    button->setToolTip(text);
    button->setAutoRaise(true);
    return button;
}

Editor* createListDiagram(const Binding& binding) {
    const std::string& key = binding.pointer.back();
    if (key == "strata" || key == "dirtAdditional") {
        return new UndergroundColumn(binding);
    }
    if (key == "ores") {
        return new OreBar(binding);
    }
    return key == "points" ? new CurveEditor(binding) : nullptr;
}

/// Returns the text, shown after the name, that distinguishes the entry at `index` from the others.
QString formatEntryDetail(const Json& list, size_t index) {
    const Json& entry = list[index];
    if (entry.contains("name") && entry.contains("kind")) {
        return translateSettingText(entry["kind"].get<std::string>());
    }
    if (entry.contains("in")) {
        return QString("%L1 → %L2").arg(entry["in"].get<double>()).arg(entry["out"].get<double>());
    }
    // `probability` is a relative weight only if it is not a range and the entry has no altitude.
    if (!entry.contains("probability") || entry["probability"].is_array() || entry.contains("altitude")) {
        return {};
    }
    double totalWeight = 0;
    for (const Json& otherEntry : list) {
        totalWeight += otherEntry["probability"].get<double>();
    }
    return QString("%L1%").arg(totalWeight > 0 ? entry["probability"].get<double>() / totalWeight * 100 : 0,
                               0, 'g', 3);
}

} // namespace

ListEditor::ListEditor(Binding binding)
    : m_binding(std::move(binding)),
      m_entriesLayout(new QVBoxLayout),
      m_diagram(createListDiagram(m_binding)) {
    auto* mainLayout = new QVBoxLayout(this);
    mainLayout->setContentsMargins({});
    if (m_diagram != nullptr) {
        m_diagram->setObjectName(QString::fromStdString("diagram:" + m_binding.pointer.to_string()));
        mainLayout->addWidget(m_diagram);
    }
    mainLayout->addLayout(m_entriesLayout);
    mainLayout->addStretch();
    m_entriesLayout->setSpacing(1);
    constexpr int addButtonsPerRow = 3;
    auto* addButtonLayout = new QGridLayout;
    const ValueType& itemType = m_binding.type->itemType();
    const bool isVariant = itemType.kind == ValueKind::Variant;
    for (size_t kindIndex = 0; kindIndex < (isVariant ? itemType.childTypes.size() : 1); ++kindIndex) {
        QToolButton* addButton = createListButton(
            "add", m_binding.pointer,
            isVariant ? translateSettingText(itemType.childTypes[kindIndex].tag) : tr("Add"));
        addButton->setToolTip(tr("Add to %1").arg(m_binding.label));
        addButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(addButton, &QToolButton::clicked, this, [this, kindIndex] {
            const size_t previousCount = m_entries.size();
            applyEdit(tr("Add to %1"), [&](const Settings& settings) {
                return withNewEntry(settings, m_binding.pointer, kindIndex);
            });
            if (m_entries.size() > previousCount) {
                m_entries.back().section->setExpanded(true);
            }
        });
        addButtonLayout->addWidget(addButton, static_cast<int>(kindIndex) / addButtonsPerRow,
                                   static_cast<int>(kindIndex) % addButtonsPerRow);
        m_addButtons.emplace_back(isVariant ? &itemType.childTypes[kindIndex] : &itemType, addButton);
    }
    addButtonLayout->setColumnStretch(addButtonsPerRow, 1);
    m_entriesLayout->addLayout(addButtonLayout);
}

void ListEditor::applyEdit(const QString& undoText, const std::function<Settings(const Settings&)>& edit) {
    m_binding.tryChange([&] {
        m_binding.document->changeSettings(undoText.arg(m_binding.label),
                                           edit(m_binding.document->settings()));
    });
}

Section* ListEditor::createSection(size_t index, const ValueType& type) {
    const JsonPointer pointer = m_binding.pointer / index;
    auto* section = new Section(m_binding.createChild(type, std::to_string(index), m_binding.label));
    QToolButton* upButton = createListButton("up", pointer, tr("Move up"));
    upButton->setEnabled(index > 0);
    connect(upButton, &QToolButton::clicked, this, [this, index] {
        applyEdit(tr("Reorder %1"), [&](const Settings& settings) {
            return withEntryMoved(settings, m_binding.pointer / index, index - 1);
        });
    });
    QToolButton* removeButton = createListButton("remove", pointer, tr("Remove"));
    connect(removeButton, &QToolButton::clicked, this, [this, pointer] {
        applyEdit(tr("Remove from %1"),
                  [&](const Settings& settings) { return withoutEntry(settings, pointer); });
    });
    section->addButton(upButton);
    section->addButton(removeButton);
    m_entriesLayout->insertWidget(static_cast<int>(index), section);
    return section;
}

void ListEditor::displayValue(const Json& value) {
    const auto resolveEntryType = [&](size_t index) {
        return &m_binding.type->itemType().resolveVariant(value[index]);
    };
    for (const auto& [type, addButton] : m_addButtons) {
        addButton->setEnabled(canAppendEntry(value, *type) &&
                              static_cast<double>(value.size()) < m_binding.type->maximum);
    }
    if (m_diagram != nullptr) {
        m_diagram->displayValue(value);
    }
    size_t reusedCount = 0;
    while (reusedCount < std::min(m_entries.size(), value.size()) &&
           m_entries[reusedCount].type == resolveEntryType(reusedCount)) {
        ++reusedCount;
    }
    for (; m_entries.size() > reusedCount; m_entries.pop_back()) {
        // Deletion is deferred, because this call may come from one of the section's buttons.
        m_entriesLayout->removeWidget(m_entries.back().section);
        m_entries.back().section->hide();
        m_entries.back().section->deleteLater();
    }
    for (size_t index = 0; index < value.size(); ++index) {
        if (index >= reusedCount) {
            m_entries.push_back({resolveEntryType(index), createSection(index, *resolveEntryType(index))});
        }
        const QString detail = formatEntryDetail(value, index);
        m_entries[index].section->setTitle(formatEntryTitle(value[index], index) +
                                               (detail.isEmpty() ? "" : "  ·  " + detail),
                                           createSwatch(value[index], *m_binding.document));
        m_entries[index].section->displayValue(value[index]);
    }
}

} // namespace voxplan
