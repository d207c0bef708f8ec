#include "views/terrain/NodeSearch.h"

#include "views/terrain/NodeItem.h"

#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QScreen>
#include <QVBoxLayout>

namespace voxplan {

NodeSearch::NodeSearch(std::function<bool(const GraphNodeType&)> filter, QWidget* parent)
    : QFrame(parent, Qt::Popup),
      m_filter(std::move(filter)),
      m_queryEdit(new QLineEdit),
      m_matchList(new QListWidget),
      m_helpLabel(new QLabel) {
    setAttribute(Qt::WA_DeleteOnClose);
    setFrameShape(StyledPanel);
    setFixedSize(fontMetrics().horizontalAdvance('0') * 38, fontMetrics().height() * 21);
    m_queryEdit->setPlaceholderText(tr("Search for a node"));
    m_matchList->setFocusPolicy(Qt::NoFocus);
    m_helpLabel->setWordWrap(true);
    m_helpLabel->setAlignment(Qt::AlignTop);
    m_helpLabel->setFixedHeight(fontMetrics().height() * 4);
    auto* columnLayout = new QVBoxLayout(this);
    columnLayout->setContentsMargins(4, 4, 4, 4);
    for (QWidget* child : std::initializer_list<QWidget*>{m_queryEdit, m_matchList, m_helpLabel}) {
        columnLayout->addWidget(child);
    }
    connect(m_queryEdit, &QLineEdit::textChanged, this, &NodeSearch::updateMatches);
    connect(m_queryEdit, &QLineEdit::returnPressed, this, &NodeSearch::acceptCurrentItem);
    connect(m_matchList, &QListWidget::itemClicked, this, &NodeSearch::acceptCurrentItem);
    connect(m_matchList, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        m_helpLabel->setText(item == nullptr ? "" : item->toolTip());
    });
    updateMatches();
}

void NodeSearch::showAt(QPoint globalPosition) {
    const QRect screenRect = parentWidget()->screen()->availableGeometry();
    move(std::max(std::min(globalPosition.x(), screenRect.right() - width()), screenRect.left()),
         std::max(std::min(globalPosition.y(), screenRect.bottom() - height()), screenRect.top()));
    show();
    m_queryEdit->setFocus();
}

void NodeSearch::updateMatches() {
    const QString query = m_queryEdit->text().trimmed();
    std::multimap<int, const GraphNodeType*> rankedTypes;
    for (const GraphNodeType& type : getGraphNodeTypes()) {
        const QString title = translateSettingText(type.title);
        const QString searchableText =
            QStringList{title, type.kind, translateSettingText(type.group), translateSettingText(type.help)}
                .join(' ');
        if (m_filter(type) && std::ranges::all_of(query.split(' '), [&](const QString& term) {
                return searchableText.contains(term, Qt::CaseInsensitive);
            })) {
            rankedTypes.emplace(title.compare(query, Qt::CaseInsensitive) == 0 ? 0
                                : title.startsWith(query, Qt::CaseInsensitive) ? 1
                                : title.contains(query, Qt::CaseInsensitive)   ? 2
                                                                               : 3,
                                &type);
        }
    }
    m_matchList->clear();
    for (const auto& [rank, type] : rankedTypes) {
        auto* item = new QListWidgetItem(
            translateSettingText(type->title) + "   ·   " + translateSettingText(type->group), m_matchList);
        item->setData(Qt::UserRole, type->kind);
        item->setToolTip(translateSettingText(type->help));
    }
    m_matchList->setCurrentRow(0);
}

void NodeSearch::acceptCurrentItem() {
    if (const QListWidgetItem* item = m_matchList->currentItem()) {
        close();
        Q_EMIT nodeKindSelected(item->data(Qt::UserRole).toString().toStdString());
    }
}

void NodeSearch::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        m_matchList->setCurrentRow(
            std::max(std::min(m_matchList->currentRow() + (event->key() == Qt::Key_Up ? -1 : 1),
                              m_matchList->count() - 1),
                     0));
    } else {
        QFrame::keyPressEvent(event);
    }
}

} // namespace voxplan
