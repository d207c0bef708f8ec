#pragma once

#include "core/document/Autosave.h"

class QWidget;

namespace voxplan {

class DocumentFiles;

/// Autosaves the window's document, and offers to recover the unsaved documents of earlier sessions.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, DocumentFiles& files, QWidget& window);

    /// Prompts for each orphaned autosave until one is recovered. Returns whether one was recovered.
    bool offerRecovery();
    bool hasRecoverableFiles() const { return !m_autosave.findRecoveryFiles().empty(); }
    void discardAutosave() { m_autosave.discardAutosave(); }

private:
    bool recoverOrphan(const Autosave::RecoveryFile& orphan);

    DocumentFiles& m_files;
    QWidget& m_window;
    Autosave m_autosave;
};

} // namespace voxplan
