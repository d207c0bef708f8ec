#include "widgets/CatalogPage.h"

#include "core/generator/settings/Editing.h"
#include "core/generator/settings/Validation.h"
#include "widgets/Icons.h"
#include "widgets/inspector/Inspector.h"
#include "widgets/inspector/Swatches.h"

#include <QAction>
#include <QBoxLayout>
#include <QListWidget>
#include <QSplitter>
#include <QToolButton>

namespace voxplan {

CatalogPage::CatalogPage(Document& document, const char* listKey, QString entryNoun)
    : m_document(document),
      m_listPointer(JsonPointer() / listKey),
      m_entryNoun(std::move(entryNoun)),
      m_buttonLayout(new QHBoxLayout),
      m_entryList(new QListWidget),
      m_detailsLayout(new QVBoxLayout),
      m_inspector(new Inspector(document)) {
    setObjectName(listKey);
    m_entryList->setAccessibleName(m_entryNoun);
    m_entryList->setDragDropMode(QAbstractItemView::InternalMove);
    m_entryList->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_entryList->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    m_buttonLayout->setSpacing(1);
    m_buttonLayout->addStretch();
    addEntryActions();

    auto* detailsWidget = new QWidget;
    detailsWidget->setLayout(m_detailsLayout);
    m_detailsLayout->setContentsMargins({});
    m_detailsLayout->addWidget(m_inspector, 1);
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_entryList);
    splitter->addWidget(detailsWidget);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({2600, 7400});
    auto* mainLayout = new QVBoxLayout(this);
    mainLayout->setContentsMargins(0, 4, 0, 0);
    mainLayout->setSpacing(2);
    mainLayout->addLayout(m_buttonLayout);
    mainLayout->addWidget(splitter, 1);

    connect(&document, &Document::settingsChanged, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
    connect(m_entryList, &QListWidget::currentRowChanged, this, [this] {
        showCurrentEntry();
        Q_EMIT currentChanged();
    });
    connect(m_entryList, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const JsonPointer namePointer = m_listPointer / static_cast<size_t>(m_entryList->row(item)) / "name";
        applyEdit(tr("Rename %1"), [&](const Settings& settings) {
            return withValue(settings, namePointer, item->text().toStdString());
        });
    });
    // Queued, because the list widget has already moved the item and must finish the drop first.
    connect(
        m_entryList->model(), &QAbstractItemModel::rowsMoved, this,
        [this](const QModelIndex&, int sourceRow, int, const QModelIndex&, int destinationRow) {
            setCurrentIndex(static_cast<size_t>(sourceRow));
            moveCurrentEntry(
                static_cast<size_t>(destinationRow > sourceRow ? destinationRow - 1 : destinationRow));
        },
        Qt::QueuedConnection);
}

void CatalogPage::addEntryActions() {
    const std::tuple<const char*, QString, QKeySequence, std::function<void()>> actionSpecs[] = {
        {"duplicate", tr("Duplicate"), QKeySequence("Ctrl+D"),
         [this] {
             applyEdit(tr("Duplicate %1"),
                       [&](const Settings& settings) { return withEntryCopied(settings, currentPointer()); });
         }},
        {"up", tr("Move Up"), QKeySequence("Ctrl+Up"), [this] { moveCurrentEntry(*currentIndex() - 1); }},
        {"down", tr("Move Down"), QKeySequence("Ctrl+Down"),
         [this] { moveCurrentEntry(*currentIndex() + 1); }},
        {"remove", tr("Delete"), QKeySequence::Delete, [this] {
             applyEdit(tr("Delete %1"),
                       [&](const Settings& settings) { return withoutEntry(settings, currentPointer()); });
         }}};
    for (const auto& [id, text, shortcut, handler] : actionSpecs) {
        QAction* action = m_entryList->addAction(loadIcon(id), text, shortcut, this, handler);
        action->setShortcutContext(Qt::WidgetShortcut);
        action->setObjectName(QString(id) + "Entry");
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setObjectName(id);
        button->setAutoRaise(true);
        button->setFocusPolicy(Qt::StrongFocus);
        m_buttonLayout->addWidget(button);
    }
    m_entryList->addAction(tr("Rename"), this, [this] { m_entryList->editItem(m_entryList->currentItem()); });
}

QToolButton* CatalogPage::createAddButton(const char* id, const QString& text,
                                          const std::function<void()>& onClicked) {
    auto* button = new QToolButton;
    button->setObjectName(id);
    button->setText(text);
    button->setIcon(loadIcon("add"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    // Taking focus commits any pending text edit before the list changes.
    button->setFocusPolicy(Qt::StrongFocus);
    if (onClicked) {
        connect(button, &QToolButton::clicked, this, onClicked);
    }
    m_buttonLayout->insertWidget(m_addButtonCount++, button);
    return button;
}

void CatalogPage::addPanel(QWidget* panel) {
    m_detailsLayout->insertWidget(m_detailsLayout->count() - 1, panel);
}

std::optional<size_t> CatalogPage::currentIndex() const {
    const auto row = static_cast<size_t>(m_entryList->currentRow());
    return row < m_document.json()[m_listPointer].size() ? std::optional(row) : std::nullopt;
}

void CatalogPage::setCurrentIndex(size_t index) {
    m_entryList->setCurrentRow(static_cast<int>(index));
}

void CatalogPage::showError(const QString& errorMessage) {
    m_inspector->showError(errorMessage);
}

void CatalogPage::moveCurrentEntry(size_t targetIndex) {
    applyEdit(tr("Move %1"), [&](const Settings& settings) {
        return withEntryMoved(settings, currentPointer(), targetIndex);
    });
}

void CatalogPage::applyEdit(const QString& undoText, const SettingsEdit& edit) {
    m_inspector->tryChange(
        [&] { m_document.changeSettings(undoText.arg(m_entryNoun), edit(m_document.settings())); });
    refresh();
}

void CatalogPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void CatalogPage::refresh() {
    const Json& entriesJson = m_document.json()[m_listPointer];
    const std::vector<std::string> previousNames = std::exchange(m_names, listEntryNames(entriesJson));
    const int previousRow = m_entryList->currentRow();
    // Selects a newly added entry if there is one, and otherwise the entry with the previously current name.
    auto nameToSelect = m_names.end();
    if (m_names.size() == previousNames.size() + 1) {
        nameToSelect = std::ranges::mismatch(m_names, previousNames).in1;
    } else if (previousRow >= 0) {
        nameToSelect = std::ranges::find(m_names, previousNames[static_cast<size_t>(previousRow)]);
    }
    QSignalBlocker signalBlocker(m_entryList);
    while (m_entryList->count() > std::ssize(m_names)) {
        delete m_entryList->item(m_entryList->count() - 1);
    }
    for (size_t index = 0; index < m_names.size(); ++index) {
        const auto row = static_cast<int>(index);
        if (row == m_entryList->count()) {
            m_entryList->addItem("");
            m_entryList->item(row)->setFlags(m_entryList->item(row)->flags() | Qt::ItemIsEditable);
        }
        m_entryList->item(row)->setText(QString::fromStdString(m_names[index]));
        m_entryList->item(row)->setIcon(createSwatch(entriesJson[index], m_document));
    }
    m_entryList->setCurrentRow(nameToSelect != m_names.end()
                                   ? static_cast<int>(nameToSelect - m_names.begin())
                                   : std::min(std::max(previousRow, 0), m_entryList->count() - 1));
    signalBlocker.unblock();
    showCurrentEntry();
    if (m_entryList->currentRow() != previousRow ||
        (previousRow >= 0 && m_names.size() != previousNames.size())) {
        Q_EMIT currentChanged();
    }
}

void CatalogPage::showCurrentEntry() {
    const int row = m_entryList->currentRow();
    for (QAction* action : m_entryList->actions()) {
        action->setEnabled(row >= (action->objectName() == "upEntry" ? 1 : 0) &&
                           (action->objectName() != "downEntry" || row + 1 < m_entryList->count()));
    }
    m_inspector->setRootPointer(row >= 0 ? currentPointer() : m_listPointer, m_entryNoun);
    Q_EMIT refreshed();
}

} // namespace voxplan
