#include "views/plan/EditList.h"

#include "core/document/DisplayText.h"
#include "views/plan/EditMarkers.h"
#include "widgets/Icons.h"

#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace voxplan {

EditList::EditList(PlanEditor& editor)
    : m_editor(editor),
      m_document(editor.document()),
      m_list(new QListWidget),
      m_revertButton(new QPushButton(tr("Revert"))) {
    m_list->setObjectName("edits");
    m_list->setAccessibleName(tr("Edits"));
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_revertButton->setObjectName("revertEdits");
    m_revertButton->setToolTip(tr("Make what is selected here as it was generated"));
    auto* columnLayout = new QVBoxLayout(this);
    columnLayout->setContentsMargins({});
    columnLayout->setSpacing(2);
    columnLayout->addWidget(m_list);
    columnLayout->addWidget(m_revertButton);
    m_list->addAction(tr("Revert"), QKeySequence::Delete, m_revertButton, &QPushButton::click)
        ->setShortcutContext(Qt::WidgetShortcut);
    // Debounced, because a drag changes the document faster than the list can be read.
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(120);
    connect(&m_debounceTimer, &QTimer::timeout, this, &EditList::updateRows);
    connect(&m_document, &Document::worldChanged, &m_debounceTimer, qOverload<>(&QTimer::start));
    connect(&m_document, &Document::selectionChanged, this, &EditList::syncSelectionFromDocument);
    connect(m_list, &QListWidget::itemSelectionChanged, this, &EditList::syncSelectionToDocument);
    connect(m_revertButton, &QPushButton::clicked, this, [this] {
        m_document.changeSettings(tr("Revert"), withEditsReverted(m_document.settings(), selectedIds()));
        updateRows();
    });
}

void EditList::showEvent(QShowEvent* /*event*/) {
    updateRows();
}

void EditList::updateRows() {
    if (!isVisible() || !m_document.world()) {
        return;
    }
    m_elements = m_document.createElementQuery().listStored();
    std::ranges::stable_sort(m_elements, {}, [](const Element& element) {
        return element.edit.isStroke()
                   ? std::tuple(QString(), Vec2i())
                   : std::tuple(formatEditTitle(element.edit.kind), element.outline.front());
    });
    std::map<PlanEdit::Id, QString> conflictMessages;
    for (const EditConflict& conflict : m_document.world()->plan().editConflicts) {
        conflictMessages[conflict.edit.id()] = QString::fromStdString(conflict.reason);
    }
    const QSignalBlocker signalBlocker(m_list);
    while (m_list->count() > std::ssize(m_elements)) {
        delete m_list->item(m_list->count() - 1);
    }
    for (int row = 0; row < std::ssize(m_elements); ++row) {
        const Element& element = m_elements[static_cast<size_t>(row)];
        const PlanEdit& edit = element.edit;
        const Vec2i position = edit.kind == PlanEdit::Kind::Highway
                                   ? element.outline[element.outline.size() / 2]
                                   : edit.markerPosition();
        const bool hasConflict = conflictMessages.contains(element.id());
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(QString("%1  ·  %2  ·  %3, %4")
                          .arg(formatEditTitle(edit), formatEditState(edit), QString::number(position.x),
                               QString::number(position.z)));
        item->setIcon(getEditMarkerIcon(edit, hasConflict));
        item->setToolTip(hasConflict ? tr("It %1.").arg(conflictMessages[element.id()]) : QString());
    }
    syncSelectionFromDocument();
}

void EditList::syncSelectionFromDocument() {
    if (!isVisible()) {
        return;
    }
    const std::set selectedIdSet(m_document.selectedElementIds().begin(),
                                 m_document.selectedElementIds().end());
    const QSignalBlocker signalBlocker(m_list);
    QItemSelection selectedRows;
    for (int row = 0; row < m_list->count(); ++row) {
        if (const QModelIndex index = m_list->model()->index(row, 0);
            selectedIdSet.contains(m_elements[static_cast<size_t>(row)].id())) {
            selectedRows.select(index, index);
        }
    }
    m_list->selectionModel()->select(selectedRows, QItemSelectionModel::ClearAndSelect);
    if (selectedRows.size() == 1) {
        m_list->scrollTo(selectedRows.front().topLeft());
    }
    m_revertButton->setEnabled(!selectedRows.empty());
}

ElementIds EditList::selectedIds() const {
    ElementIds ids;
    for (const QModelIndex& index : m_list->selectionModel()->selectedRows()) {
        ids.push_back(m_elements[static_cast<size_t>(index.row())].id());
    }
    return ids;
}

void EditList::syncSelectionToDocument() {
    m_document.selectElements(selectedIds());
    if (m_document.selectedElements().size() == 1) {
        m_editor.view().zoomToArea(m_document.selectedElements().front().boundingRect());
    }
}

} // namespace voxplan
