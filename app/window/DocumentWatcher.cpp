#include "app/window/DocumentWatcher.h"

#include "app/window/DocumentFiles.h"
#include "core/generator/base/Error.h"
#include "widgets/NoticeBar.h"

#include <QApplication>
#include <QFileInfo>

namespace voxplan {

DocumentWatcher::DocumentWatcher(Document& document, DocumentFiles& files, NoticeBar& noticeBar)
    : m_document(document), m_files(files), m_noticeBar(noticeBar) {
    m_debounceTimer.setSingleShot(true);
    m_debounceTimer.setInterval(300);
    connect(&m_debounceTimer, &QTimer::timeout, this, &DocumentWatcher::checkFile);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_debounceTimer, qOverload<>(&QTimer::start));
    // Do not restart the timer: frequent changes to other files in the directory would postpone the check
    // indefinitely.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_debounceTimer.isActive()) {
            m_debounceTimer.start();
        }
    });
    connect(&document, &Document::pathChanged, this, [this] {
        m_noticeBar.hide();
        resetAndCheckFile();
    });
}

void DocumentWatcher::resetAndCheckFile() {
    m_lastDigest = m_document.file().digest;
    m_lastFileStatus = {-1, {}};
    m_debounceTimer.start();
}

/// QFileSystemWatcher stops watching a file that is replaced, so its directory is watched too.
void DocumentWatcher::updateWatchedPaths() {
    if (const QStringList watchedPaths = m_watcher.files() + m_watcher.directories();
        !watchedPaths.isEmpty()) {
        m_watcher.removePaths(watchedPaths);
    }
    if (!m_document.path().isEmpty()) {
        m_watcher.addPaths({m_document.path(), QFileInfo(m_document.path()).path()});
    }
}

void DocumentWatcher::checkFile() {
    // Defer the check while a dialog, menu or drag depends on the current document.
    if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr ||
        QApplication::mouseButtons() != Qt::NoButton) {
        m_debounceTimer.start();
        return;
    }
    updateWatchedPaths();
    // Compare the size and change time first: the directory may change often, and the file may be large.
    const QFileInfo fileInfo(m_document.path());
    if (const std::pair fileStatus(fileInfo.size(), fileInfo.metadataChangeTime());
        std::exchange(m_lastFileStatus, fileStatus) == fileStatus) {
        return;
    }
    const QByteArray digest = StoredFile::fromDisk(m_document.path()).digest;
    if (m_document.path().isEmpty() || std::exchange(m_lastDigest, digest) == digest) {
        return;
    }
    m_noticeBar.hide();
    if (digest == m_document.file().digest) {
        return;
    }
    const QString name = fileInfo.fileName();
    m_files.commitPendingInput();
    if (!m_document.isModified() || digest.isEmpty()) {
        reloadDocument();
        return;
    }
    m_noticeBar.showNotice(tr("Another program has changed %1, and you have unsaved changes.").arg(name),
                           {{"reload", tr("Reload"), [this] { reloadDocument(); }},
                            {"keepMine", tr("Keep Mine"), [this] { m_document.ignoreExternalChange(); }}});
}

void DocumentWatcher::reloadDocument() {
    try {
        const int previousUndoIndex = m_document.undoStack().index();
        const QString notice = m_document.reload();
        if (m_document.undoStack().index() != previousUndoIndex) {
            Q_EMIT reloaded(tr("Reloaded %1, which changed on the disk. Undo takes that back.")
                                .arg(QFileInfo(m_document.path()).fileName()) +
                            ' ' + notice);
        }
    } catch (const Error& error) {
        // The open document may now be the only valid copy, so mark it as modified.
        m_document.undoStack().resetClean();
        m_noticeBar.showNotice(
            tr("The file has changed, and cannot be reloaded. %1").arg(QString::fromUtf8(error.what())),
            {{"keepMine", tr("Keep Mine"), [this] { m_document.ignoreExternalChange(); }}});
    }
}

} // namespace voxplan
