#include "views/plan/PlanCommands.h"

#include "core/generator/base/Error.h"
#include "core/generator/schema/JsonText.h"
#include "core/generator/settings/DocumentSchema.h"
#include "widgets/Icons.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>

namespace voxplan {
namespace {

PlanEdits readClipboardEdits() {
    constexpr qsizetype maxTextLength = qsizetype{8} << 20U;
    const QString text = QApplication::clipboard()->text();
    const Json clipboardJson = text.size() < maxTextLength && text.contains("\"planEdits\"")
                                   ? parseJson(text.toStdString())
                                   : Json();
    if (!clipboardJson.is_object() || !clipboardJson.value("planEdits", Json()).is_array()) {
        throw Error("the clipboard holds nothing from a plan.");
    }
    PlanEdits edits;
    std::ranges::transform(clipboardJson["planEdits"], std::back_inserter(edits), decodePlanEdit);
    return edits;
}

bool needsTerrainShaping(const Settings& settings, const Element& element) {
    const PlanEdit& edit = element.edit;
    const DistrictSettings* district = settings.findDistrict(edit.district);
    return edit.kind == PlanEdit::Kind::District && !edit.isRemoved() && district != nullptr &&
           (district->site == Site::Unmodified || district->center != edit.position ||
            district->size != edit.districtSize);
}

} // namespace

PlanCommands::PlanCommands(PlanEditor& editor)
    : QObject(&editor), m_editor(editor), m_document(editor.document()) {
    for (const std::vector<Command>& commandGroup : {createElementCommands(), createClipboardCommands()}) {
        for (const Command& command : commandGroup) {
            addCommand(command);
        }
        editor.view().addAction(QString())->setSeparator(true);
    }
    editor.view().installEventFilter(this);
    connect(&editor, &PlanEditor::contextMenuRequested, this, &PlanCommands::showContextMenu);
}

void PlanCommands::addCommand(const Command& command) {
    QAction* action =
        m_editor.view().addAction(command.text, command.shortcut, this, [this, execute = command.execute] {
            // Moving the focus first commits any pending text input for an element.
            m_editor.view().setFocus();
            m_editor.tryEdit(execute);
        });
    action->setObjectName(QString(command.id) + "Elements");
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setToolTip(
        command.shortcut.isEmpty()
            ? command.text
            : QString("%1 (%2)").arg(command.text, command.shortcut.toString(QKeySequence::NativeText)));
    const auto updateEnabled = [this, action, isApplicable = command.isApplicable] {
        action->setEnabled(
            m_editor.isActive() &&
            (!isApplicable || std::ranges::any_of(m_document.selectedElements(), isApplicable)));
    };
    connect(&m_document, &Document::selectionChanged, action, updateEnabled);
    connect(&m_editor, &PlanEditor::activeChanged, action, updateEnabled);
    updateEnabled();
}

QList<QAction*> PlanCommands::getButtonActions() const {
    QList<QAction*> actions;
    for (const auto& [id, icon] : {std::pair("turn", "redo"),
                                   {"reroll", "dice"},
                                   {"shapeLand", "plan-raise"},
                                   {"lock", "locked"},
                                   {"unlock", "unlocked"},
                                   {"revert", "restore"},
                                   {"delete", "remove"}}) {
        actions << m_editor.view().findChild<QAction*>(QString(id) + "Elements");
        actions.back()->setIcon(loadIcon(icon));
    }
    return actions;
}

void PlanCommands::editSelection(
    const QString& description, const std::function<void(PlanEditTransaction&, const ElementIds&)>& applyEdit,
    Document::UndoMergeId mergeId) {
    m_document.changePlan(
        description,
        [&](PlanEditTransaction& transaction) { applyEdit(transaction, m_document.selectedElementIds()); },
        mergeId);
}

std::vector<PlanCommands::Command> PlanCommands::createElementCommands() {
    const auto makeRotateHandler = [this](int quarterTurns) {
        return [this, quarterTurns] {
            editSelection(tr("Turn"), [&](PlanEditTransaction& transaction, const ElementIds& ids) {
                transaction.rotateElements(ids, quarterTurns);
            });
        };
    };
    const auto makeLockHandler = [this](bool shouldLock) {
        return [this, shouldLock] {
            editSelection(shouldLock ? tr("Lock") : tr("Unlock"),
                          [&](PlanEditTransaction& transaction, const ElementIds& ids) {
                              transaction.setLocked(ids, shouldLock);
                          });
        };
    };
    const auto isGroup = [](const Element& element) {
        return element.edit.kind == PlanEdit::Kind::Block || element.edit.kind == PlanEdit::Kind::Gate ||
               element.edit.kind == PlanEdit::Kind::Corner;
    };
    const auto removeAnnexes = [this] {
        editSelection(tr("Remove Wings"), [](PlanEditTransaction& transaction, const ElementIds& ids) {
            for (const Element& element : transaction.createQuery().findByIds(ids)) {
                PlanEdit updatedEdit = element.edit;
                if (!std::exchange(updatedEdit.annexes, {}).empty()) {
                    transaction.updateElement(element, updatedEdit);
                }
            }
        });
    };
    return {
        {"turn", tr("Turn Clockwise"), QKeySequence("R"), &Element::canRotate, makeRotateHandler(1)},
        {"turnBack", tr("Turn Anticlockwise"), QKeySequence("Shift+R"), &Element::canRotate,
         makeRotateHandler(-1)},
        {"reroll", tr("Re-roll"), QKeySequence("N"), &Element::canReroll,
         [this] { editSelection(tr("Re-roll"), &PlanEditTransaction::rerollElements); }},
        {"removeWings",
         tr("Remove Wings"),
         {},
         [](const Element& element) { return !element.edit.annexes.empty() && !element.edit.isRemoved(); },
         removeAnnexes},
        {"shapeLand",
         tr("Shape the Land for It"),
         {},
         [this](const Element& element) { return needsTerrainShaping(m_document.settings(), element); },
         [this] { editSelection(tr("Shape the Land"), &PlanEditTransaction::applyDistrictSites); }},
        {"lock", tr("Lock"), QKeySequence("L"),
         [](const Element& element) { return element.canLock() && !element.edit.isLocked(); },
         makeLockHandler(true)},
        {"unlock", tr("Unlock"), QKeySequence("Shift+L"),
         [=](const Element& element) { return element.edit.isLocked() || isGroup(element); },
         makeLockHandler(false)},
        {"revert", tr("Revert"), Qt::Key_Backspace, &Element::isStored,
         [this] {
             m_document.changeSettings(
                 tr("Revert"), withEditsReverted(m_document.settings(), m_document.selectedElementIds()));
         }},
        {"delete", tr("Delete"), QKeySequence::Delete,
         [](const Element& element) { return !element.edit.isRemoved(); },
         [this] {
             editSelection(tr("Delete"), &PlanEditTransaction::removeElements);
             m_document.selectElements({});
         }}};
}

PlanEdits PlanCommands::getCopyableEdits() const {
    PlanEdits edits;
    for (const Element& element : m_document.selectedElements()) {
        if (element.canCopy()) {
            edits.push_back(element.edit);
        }
    }
    return edits;
}

void PlanCommands::pasteEdits(const PlanEdits& edits, Vec2i center) {
    ElementIds addedIds;
    m_document.changePlan(tr("Paste"), [&](PlanEditTransaction& transaction) {
        addedIds = transaction.pasteElements(edits, center);
    });
    m_document.selectElements(addedIds);
}

std::vector<PlanCommands::Command> PlanCommands::createClipboardCommands() {
    const auto copySelection = [this] {
        Json entries = Json::array();
        for (const PlanEdit& edit : getCopyableEdits()) {
            entries.push_back(toJson(edit));
        }
        QApplication::clipboard()->setText(QString::fromStdString(formatJson({{"planEdits", entries}})));
    };
    const auto cutSelection = [this, copySelection] {
        copySelection();
        ElementIds ids;
        std::ranges::transform(getCopyableEdits(), std::back_inserter(ids), &PlanEdit::id);
        m_document.changePlan(tr("Cut"),
                              [&](PlanEditTransaction& transaction) { transaction.removeElements(ids); });
        m_document.selectElements({});
    };
    const auto pasteAtPointer = [this] {
        const Vec2 center = m_editor.view().toWorldPosition(m_editor.view().viewport()->rect().center());
        pasteEdits(
            readClipboardEdits(),
            m_menuPosition.value_or(m_editor.pointer() ? m_editor.pointer()->column() : center.rounded()));
    };
    const auto duplicateSelection = [this] {
        Rect bounds;
        for (const PlanEdit& edit : getCopyableEdits()) {
            bounds = bounds.united(Element::fromEdit(edit).boundingRect());
        }
        pasteEdits(getCopyableEdits(), bounds.center() + Vec2i{bounds.width(), 0});
    };
    return {{"cut", tr("Cut"), QKeySequence::Cut, &Element::canCopy, cutSelection},
            {"copy", tr("Copy"), QKeySequence::Copy, &Element::canCopy, copySelection},
            {"paste", tr("Paste"), QKeySequence::Paste, nullptr, pasteAtPointer},
            {"duplicate", tr("Duplicate"), QKeySequence("Ctrl+D"), &Element::canCopy, duplicateSelection}};
}

void PlanCommands::showContextMenu(const PointerState& pointer, QPoint globalPosition) {
    auto* menu = new QMenu(&m_editor.view());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setObjectName("planMenu");
    if (const std::vector<Element>& selectedElements = m_document.selectedElements();
        selectedElements.size() == 1 && selectedElements.front().canAddPoints()) {
        const std::optional<size_t> handleIndex = m_editor.selectTool().pickHandle(pointer);
        const QString text = handleIndex ? tr("Remove This Point") : tr("Add a Point Here");
        menu->addAction(text, this,
                        [this, text, handleIndex, id = selectedElements.front().id(),
                         position = pointer.nearestCorner()] {
                            m_editor.tryEdit([&] {
                                m_document.changePlan(text, [&](PlanEditTransaction& transaction) {
                                    handleIndex ? transaction.removePoint(id, *handleIndex)
                                                : static_cast<void>(transaction.addPoint(id, position));
                                });
                            });
                        });
        menu->addSeparator();
    }
    for (QAction* action : m_editor.view().actions()) {
        if (action->isSeparator() || (action->isEnabled() && action->objectName().endsWith("Elements"))) {
            menu->addAction(action);
        }
    }
    menu->addAction(tr("Go There in 3D"), this,
                    [this, column = pointer.column()] { Q_EMIT m_editor.view().columnActivated(column); });
    m_menuPosition = pointer.column();
    connect(menu, &QObject::destroyed, this, [this] { m_menuPosition.reset(); });
    menu->popup(globalPosition);
}

bool PlanCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    constexpr int largeStep = 8;
    constexpr Qt::Key arrowKeys[] = {Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Up};
    const auto* keyEvent = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
    const auto* arrowKey =
        keyEvent == nullptr ? std::end(arrowKeys) : std::ranges::find(arrowKeys, keyEvent->key());
    if (arrowKey == std::end(arrowKeys) || !m_editor.isActive() || m_document.selectedElements().empty()) {
        return false;
    }
    if (m_nudgeMergeState.first != m_document.selectedElementIds()) {
        m_nudgeMergeState = {m_document.selectedElementIds(), m_document.createUndoMergeId()};
    }
    const Vec2i offset = compassDirections[arrowKey - arrowKeys] *
                         (keyEvent->modifiers().testFlag(Qt::ShiftModifier) ? largeStep : 1);
    m_editor.view().disableAutoFit();
    m_editor.tryEdit([&] {
        editSelection(
            tr("Nudge"),
            [&](PlanEditTransaction& transaction, const ElementIds& ids) {
                transaction.moveElements(ids, offset);
            },
            m_nudgeMergeState.second);
    });
    return true;
}

} // namespace voxplan
