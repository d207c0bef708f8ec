#include "views/compare/sidebar/NoteEditor.h"

#include "views/compare/Controls.h"

#include <QPlainTextEdit>
#include <QScopedValueRollback>

namespace voxplan {

NoteEditor::NoteEditor(ReviewController& reviewController)
    : m_reviewController(reviewController),
      m_seedComboBox(createComboBox("notedSeed", tr("The seed that the note is on"))),
      m_textEdit(new QPlainTextEdit) {
    m_textEdit->setObjectName("note");
    m_textEdit->setAccessibleName(tr("Note"));
    m_textEdit->setPlaceholderText(tr("Notes are saved in the document, and go into reports."));
    m_textEdit->setTabChangesFocus(true);
    m_textEdit->setFixedHeight(fontMetrics().lineSpacing() * 3 + 12);
    QVBoxLayout* columnLayout = createColumnLayout(this);
    columnLayout->addLayout(createRowLayout({{new QLabel(tr("Note on seed")), 0}, {m_seedComboBox, 1}}));
    columnLayout->addLayout(createRowLayout({{m_textEdit, 1}}));

    connect(m_seedComboBox, &QComboBox::activated, this, &NoteEditor::loadNote);
    connect(&reviewController, &ReviewController::reviewChanged, this, &NoteEditor::loadNote);
    connect(m_textEdit, &QPlainTextEdit::textChanged, this, [this] {
        const QScopedValueRollback commitGuard(m_isCommitting, true);
        m_mergeId = m_mergeId == 0 ? m_reviewController.createUndoMergeId() : m_mergeId;
        if (!m_reviewController.setNote(seed(), m_textEdit->toPlainText().toStdString(), m_mergeId)) {
            QMetaObject::invokeMethod(m_textEdit, &QPlainTextEdit::undo, Qt::QueuedConnection);
        }
    });
    setEnabled(false);
}

std::string NoteEditor::seed() const {
    return m_seedComboBox->currentText().toStdString();
}

void NoteEditor::setSeeds(const QStringList& seeds) {
    if (std::exchange(m_seeds, seeds) != seeds) {
        const QString previousSeed = m_seedComboBox->currentText();
        m_seedComboBox->clear();
        m_seedComboBox->addItems(seeds);
        m_seedComboBox->setCurrentText(previousSeed);
        setEnabled(!seeds.isEmpty());
        loadNote();
    }
}

void NoteEditor::selectSeed(const QString& seed) {
    m_seedComboBox->setCurrentText(seed);
    loadNote();
}

void NoteEditor::loadNote() {
    if (!m_isCommitting) {
        const QSignalBlocker signalBlocker(m_textEdit);
        m_textEdit->setPlainText(
            m_seeds.isEmpty()
                ? QString()
                : QString::fromStdString(m_reviewController.review().getSeedReview(seed()).note));
        m_textEdit->moveCursor(QTextCursor::End);
        m_mergeId = 0;
    }
}

} // namespace voxplan
