#pragma once

#include "views/compare/ReviewController.h"

#include <QWidget>

class QComboBox;
class QPlainTextEdit;

namespace voxplan {

/// Editor for the note of one of the selected seeds. Every keystroke is committed to the document.
class NoteEditor : public QWidget {
    Q_OBJECT

public:
    explicit NoteEditor(ReviewController& reviewController);

    void setSeeds(const QStringList& seeds);
    /// Keeps the current seed if `seed` is not in the list.
    void selectSeed(const QString& seed);

private:
    std::string seed() const;
    void loadNote();

    ReviewController& m_reviewController;
    QStringList m_seeds;
    QComboBox* m_seedComboBox;
    QPlainTextEdit* m_textEdit;
    Document::UndoMergeId m_mergeId = 0;
    bool m_isCommitting = false;
};

} // namespace voxplan
