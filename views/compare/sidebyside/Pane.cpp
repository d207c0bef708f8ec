#include "views/compare/sidebyside/Pane.h"

#include "views/compare/Controls.h"

#include <QApplication>

namespace voxplan {

Pane::Pane(ReviewController& reviewController, const Candidate& candidate)
    : m_reviewController(reviewController),
      m_candidate(candidate),
      m_document(candidate.createSettings()),
      m_titleLabel(createPlainTextLabel("paneTitle")),
      m_starButton(
          createFlatButton("starPane", "star", tr("Star"), tr("Star this seed"), Qt::ToolButtonIconOnly)),
      m_applyButton(createFlatButton("adoptPane", "adopt", {}, tr("Make this the document's seed"))) {
    QToolButton* closeButton = createFlatButton("closePane", "close", tr("Remove"),
                                                tr("Take it out of the comparison"), Qt::ToolButtonIconOnly);
    m_titleLabel->setStyleSheet("font-weight: bold");
    QHBoxLayout* headerLayout =
        createRowLayout({{m_titleLabel, 1}, {m_starButton, 0}, {m_applyButton, 0}, {closeButton, 0}});
    headerLayout->setContentsMargins(8, 1, 2, 1);
    createColumnLayout(this)->addLayout(headerLayout);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    connect(m_starButton, &QToolButton::clicked, this,
            [this] { m_reviewController.toggleStatus({m_candidate.seed}, ReviewStatus::Starred); });
    connect(m_applyButton, &QToolButton::clicked, this,
            [this] { m_reviewController.applySeed(m_candidate.seed); });
    for (const QToolButton* button : {m_starButton, m_applyButton}) {
        connect(button, &QToolButton::pressed, this, &Pane::activated);
    }
    connect(qApp, &QApplication::focusChanged, m_titleLabel,
            [this](QWidget* /*before*/, QWidget* focusedWidget) {
                if (focusedWidget != nullptr && focusedWidget == m_view) {
                    Q_EMIT activated();
                }
            });
    connect(closeButton, &QToolButton::clicked, this, &Pane::closeRequested);
    connect(&reviewController, &ReviewController::reviewChanged, this, &Pane::updateHeader);
    connect(&m_document.planningJob(), &Job::failed, &reviewController, &ReviewController::errorOccurred);
    updateHeader();
}

Pane::~Pane() {
    // Delete the view first, because it references `m_document`.
    setView(nullptr);
}

void Pane::setCandidate(const Candidate& candidate) {
    if (std::exchange(m_candidate, candidate) != candidate) {
        m_document.changeSettings({}, candidate.createSettings());
        m_document.undoStack().clear();
        updateHeader();
    }
}

void Pane::setView(QWidget* view) {
    delete std::exchange(m_view, view);
    if (view != nullptr) {
        static_cast<QBoxLayout*>(layout())->addWidget(view, 1);
    }
}

void Pane::updateHeader() {
    const bool usesBaseSettings = m_candidate.documentName.empty();
    const bool isDocumentWorld = m_reviewController.isDocumentWorld(m_candidate);
    m_titleLabel->setText(usesBaseSettings ? tr("Seed %1").arg(m_candidate.title()) : m_candidate.title());
    m_starButton->setIcon(
        loadIcon(m_reviewController.review().getSeedReview(m_candidate.seed).status == ReviewStatus::Starred
                     ? "starred"
                     : "star"));
    m_applyButton->setText(isDocumentWorld ? tr("In use") : tr("Adopt"));
    m_applyButton->setEnabled(!isDocumentWorld);
    // The seed of another document would generate a different world with this document's settings.
    m_starButton->setVisible(usesBaseSettings);
    m_applyButton->setVisible(usesBaseSettings);
}

} // namespace voxplan
