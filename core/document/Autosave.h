#pragma once

#include "core/document/Document.h"

#include <QDateTime>
#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace voxplan {

/// Writes a document's unsaved changes to an autosave file in a directory, after a short delay, until they
/// are saved or undone. The file remains after destruction unless `discardAutosave` is called, so it can be
/// recovered after a crash.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// An autosave file that no running Voxplan process owns. `lock` hides it from other processes while this
    /// object exists.
    struct RecoveryFile {
        QString autosavePath;
        StoredFile originalFile;
        QDateTime lastModified;
        std::shared_ptr<QLockFile> lock;

        void removeFiles() const;
    };

    Autosave(Document& document, QString directory);
    ~Autosave() override;

    /// Returns the recovery files, newest first.
    std::vector<RecoveryFile> findRecoveryFiles() const;
    /// Opens `recoveryFile` as unsaved changes to its original file. Returns and throws like
    /// `Document::open`.
    QString recover(const RecoveryFile& recoveryFile);

    /// Removes the autosave file. Call it when the user discards the changes.
    void discardAutosave();

Q_SIGNALS:
    /// Emitted on the first failed write, and not again until a write has succeeded.
    void failed(const QString& errorMessage);

private:
    void startWrite();
    void writeAutosave(const Settings& settings, const StoredFile& originalFile);

    Document& m_document;
    QString m_directory;
    QString m_autosavePath;
    QTimer m_delayTimer;
    /// While `m_writerPool` is active, only its thread may access `m_lock` and `m_lastWriteFailed`.
    QLockFile m_lock;
    bool m_lastWriteFailed = false;
    /// Has one thread, so that writes and removals run in order.
    QThreadPool m_writerPool;
};

} // namespace voxplan
