#pragma once

#include "core/document/Document.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace voxplan {

class DocumentFiles;
class NoticeBar;

/// Detects external changes to the document's file. Reloads it if the document is unmodified, and otherwise
/// prompts the user.
class DocumentWatcher : public QObject {
    Q_OBJECT

public:
    DocumentWatcher(Document& document, DocumentFiles& files, NoticeBar& noticeBar);

    /// Checks the file again, and repeats the prompt for any unresolved change.
    void resetAndCheckFile();

Q_SIGNALS:
    void reloaded(const QString& summary);

private:
    void updateWatchedPaths();
    void checkFile();
    void reloadDocument();

    Document& m_document;
    DocumentFiles& m_files;
    NoticeBar& m_noticeBar;
    QFileSystemWatcher m_watcher;
    /// Debounces changes, because many programs write a file in several steps.
    QTimer m_debounceTimer;
    /// The digest of the last file contents that were handled.
    QByteArray m_lastDigest;
    std::pair<qint64, QDateTime> m_lastFileStatus;
};

} // namespace voxplan
