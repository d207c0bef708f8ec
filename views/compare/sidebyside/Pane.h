#pragma once

#include "views/compare/ReviewController.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace voxplan {

/// One world of a SideBySideView: its title, its buttons and its view.
class Pane : public QWidget {
    Q_OBJECT

public:
    Pane(ReviewController& reviewController, const Candidate& candidate);
    ~Pane() override;

    const Candidate& candidate() const { return m_candidate; }
    void setCandidate(const Candidate& candidate);
    /// The pane owns this document, which is never saved.
    Document& document() { return m_document; }
    /// May be null.
    QWidget* view() const { return m_view; }
    /// Deletes the previous view.
    void setView(QWidget* view);

Q_SIGNALS:
    void closeRequested();
    /// Emitted when the user clicks in the pane.
    void activated();

private:
    void updateHeader();

    ReviewController& m_reviewController;
    Candidate m_candidate;
    Document m_document;
    QLabel* m_titleLabel;
    QToolButton* m_starButton;
    QToolButton* m_applyButton;
    QWidget* m_view = nullptr;
};

} // namespace voxplan
