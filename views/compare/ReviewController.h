#pragma once

#include "core/document/Document.h"
#include "core/io/reports/Comparison.h"

namespace voxplan {

/// Gives the Compare workspace access to a document: the base settings that seeds are applied to, and the
/// seed reviews.
class ReviewController : public QObject {
    Q_OBJECT

public:
    explicit ReviewController(Document& document);

    const Document& document() const { return m_document; }
    const ReviewSettings& review() const { return m_document.settings().review; }
    /// Null until the document has a world. The pointer is unchanged by edits of the seed or the review.
    const std::shared_ptr<const Settings>& baseSettings() const { return m_baseSettings; }
    Candidate createCandidate(const std::string& seed) const { return {m_baseSettings, seed}; }
    /// Returns true if `candidate` is the document's current world.
    bool isDocumentWorld(const Candidate& candidate) const;
    /// While inactive, the base settings are not synchronized with the document.
    void setActive(bool active);
    bool isActive() const { return m_isActive; }

    // Each of the following methods is one undo step.

    void applySeed(const std::string& seed);
    /// Sets `status` on `seeds`, or clears it if all of them already have it.
    void toggleStatus(const std::vector<std::string>& seeds, ReviewStatus status);
    /// Returns false if the note was rejected.
    bool setNote(const std::string& seed, const std::string& note, Document::UndoMergeId mergeId);
    void setCriteria(const std::vector<Criterion>& criteria);
    Document::UndoMergeId createUndoMergeId() { return m_document.createUndoMergeId(); }

Q_SIGNALS:
    void baseSettingsChanged();
    /// Emitted when the review or the seed may have changed.
    void reviewChanged();
    void errorOccurred(const QString& errorMessage);

private:
    void syncFromDocument();
    bool commitReview(const QString& description, const ReviewSettings& review,
                      Document::UndoMergeId mergeId = 0);

    Document& m_document;
    std::shared_ptr<const Settings> m_baseSettings;
    bool m_isActive = false;
    /// A new document always resets the base settings, even if they are equal.
    bool m_isNewDocument = true;
};

} // namespace voxplan
