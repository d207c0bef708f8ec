#include "views/compare/ReviewController.h"

#include "core/analysis/review/Search.h"
#include "core/generator/base/Error.h"
#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Invalidation.h"

namespace voxplan {

ReviewController::ReviewController(Document& document) : m_document(document) {
    connect(&document, &Document::worldChanged, this, &ReviewController::syncFromDocument);
    connect(&document, &Document::replaced, this, [this] { m_isNewDocument = true; });
    connect(&document, &Document::settingsChanged, this, [this] {
        if (m_isActive) {
            Q_EMIT reviewChanged();
        }
    });
}

void ReviewController::setActive(bool active) {
    m_isActive = active;
    syncFromDocument();
    if (active) {
        Q_EMIT reviewChanged();
    }
}

/// Uses the world's settings, because the document's settings may contain an invalid graph.
void ReviewController::syncFromDocument() {
    if (m_isActive && m_document.world() && !m_document.planningJob().isRunning()) {
        Settings newBaseSettings =
            withoutReviewData(withSeed(m_document.world()->settings(), Settings().seed));
        if (std::exchange(m_isNewDocument, false) || !areSettingsEqual(*m_baseSettings, newBaseSettings)) {
            m_baseSettings = std::make_shared<const Settings>(std::move(newBaseSettings));
            Q_EMIT baseSettingsChanged();
        }
    }
}

bool ReviewController::isDocumentWorld(const Candidate& candidate) const {
    return candidate.isReviewedDocumentSeed(m_document.settings().seed);
}

void ReviewController::applySeed(const std::string& seed) {
    m_document.setValue(tr("Adopt Seed"), JsonPointer("/seed"), seed);
}

void ReviewController::toggleStatus(const std::vector<std::string>& seeds, ReviewStatus status) {
    ReviewSettings updatedReview = review();
    const bool isCleared = updatedReview.toggleStatus(seeds, status) == ReviewStatus::Undecided;
    commitReview(isCleared                         ? tr("Clear Verdict")
                 : status == ReviewStatus::Starred ? tr("Star Seed")
                                                   : tr("Reject Seed"),
                 updatedReview);
}

bool ReviewController::setNote(const std::string& seed, const std::string& note,
                               Document::UndoMergeId mergeId) {
    ReviewSettings updatedReview = review();
    updatedReview.setSeedReview({seed, updatedReview.getSeedReview(seed).status, note});
    return commitReview(tr("Change Note"), updatedReview, mergeId);
}

void ReviewController::setCriteria(const std::vector<Criterion>& criteria) {
    commitReview(tr("Change Criteria"), {criteria, review().seedReviews});
}

/// Round-trips `review` through JSON, so that only values that are valid in a file are stored.
bool ReviewController::commitReview(const QString& description, const ReviewSettings& review,
                                    Document::UndoMergeId mergeId) {
    try {
        m_document.setValue(description, JsonPointer("/review"), toJson(Settings{.review = review})["review"],
                            mergeId);
        return true;
    } catch (const Error& error) {
        Q_EMIT errorOccurred(QString::fromUtf8(error.what()));
        return false;
    }
}

} // namespace voxplan
