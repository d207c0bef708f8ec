#include "widgets/inspector/Inspector.h"

#include "core/generator/base/Error.h"
#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Editing.h"
#include "widgets/inspector/EditErrorLabel.h"
#include "widgets/inspector/Editor.h"
#include "widgets/inspector/PointerLabels.h"

#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QVBoxLayout>

namespace voxplan {

Inspector::Inspector(Document& document, std::vector<std::string> omittedKeys, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_omittedKeys(std::move(omittedKeys)),
      m_errorLabel(new EditErrorLabel),
      m_scrollArea(new QScrollArea) {
    setStyleSheet(inspectorStyle);

    m_scrollArea->setFrameShape(QFrame::NoFrame);
    m_scrollArea->setWidgetResizable(true);
    m_scrollArea->setFocusPolicy(Qt::ClickFocus);
    auto* mainLayout = new QVBoxLayout(this);
    mainLayout->setContentsMargins({});
    mainLayout->addWidget(m_scrollArea);
    mainLayout->addWidget(m_errorLabel);
    connect(&document, &Document::settingsChanged, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
    setRootPointer(JsonPointer(), {});
}

void Inspector::setRootPointer(const JsonPointer& pointer, const QString& label) {
    if (m_rootEditor != nullptr && pointer == m_rootPointer) {
        return;
    }
    const QStringList expandedPointers = m_rootEditor == nullptr ? QStringList() : expandedSections();
    m_rootPointer = pointer;
    if (m_rootEditor != nullptr) {
        // Deletion is deferred, because this call may come from one of the old editor's controls.
        m_scrollArea->takeWidget()->deleteLater();
    }
    // A removed field commits when it loses focus, and by then its pointer may refer to another entry.
    const auto tryChangeIfCurrent = [this, pointer](const std::function<void()>& change) {
        if (pointer == m_rootPointer && !m_isRefreshing) {
            tryChange(change);
        }
    };
    m_rootEditor =
        createEditor({&m_document, tryChangeIfCurrent, &getTypeAtPointer(m_document.json(), pointer), pointer,
                      label, m_omittedKeys});
    m_rootEditor->setContentsMargins(6, 6, 6, 6);
    m_scrollArea->setWidget(m_rootEditor);
    refresh();
    expandSections(expandedPointers);
}

QStringList Inspector::expandedSections() const {
    QStringList expandedPointers;
    const QString prefix = QString::fromStdString("open:" + m_rootPointer.to_string());
    for (const QPushButton* heading : m_rootEditor->findChildren<QPushButton*>()) {
        if (heading->isChecked() && heading->isVisibleTo(m_rootEditor) &&
            heading->objectName().startsWith(prefix)) {
            expandedPointers << heading->objectName().mid(prefix.size());
        }
    }
    return expandedPointers;
}

void Inspector::expandSections(const QStringList& sections) {
    for (const QString& section : sections.filter(QRegularExpression(R"(^(/\w+)+$)"))) {
        expandTo(m_rootPointer / JsonPointer(section.toStdString()));
    }
}

void Inspector::showEvent(QShowEvent* /*event*/) {
    refresh();
}

QSize Inspector::sizeHint() const {
    return {fontMetrics().horizontalAdvance('0') * 46, 600};
}

void Inspector::expandTo(const JsonPointer& pointer) {
    if (pointer.empty()) {
        return;
    }
    expandTo(pointer.parent_pointer());
    auto* heading =
        m_rootEditor->findChild<QPushButton*>(QString::fromStdString("open:" + pointer.to_string()));
    if (heading != nullptr && !heading->isChecked() && m_document.json().contains(pointer)) {
        heading->click();
    }
}

void Inspector::tryChange(const std::function<void()>& change) {
    try {
        change();
    } catch (const Error& error) {
        showError(QString::fromUtf8(error.what()));
    }
}

void Inspector::showError(const QString& errorMessage) {
    refresh();
    m_errorLabel->showError(errorMessage, m_document.json());
}

void Inspector::refresh() {
    const QScopedValueRollback refreshGuard(m_isRefreshing, true);
    m_errorLabel->hide();
    if (m_document.json().contains(m_rootPointer)) {
        m_rootEditor->displayValue(m_document.json()[m_rootPointer]);
    }
}

} // namespace voxplan
