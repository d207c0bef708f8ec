#include "app/window/io/Importer.h"

#include "app/window/DocumentFiles.h"
#include "app/window/io/ImportDialog.h"
#include "core/generator/base/Error.h"
#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Invalidation.h"
#include "widgets/PlainText.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

namespace voxplan {

Importer::Importer(Document& document, DocumentFiles& files, QWidget& window)
    : m_document(document), m_files(files), m_window(window) {
    window.setAcceptDrops(true);
    // Filter at application level: the 3D view is a separate window, and the map and text fields would
    // consume drop events.
    QApplication::instance()->installEventFilter(this);
    connect(&m_job, &Job::failed, this, &Importer::onImportFailed, Qt::QueuedConnection);
    connect(&document, &Document::replaced, &m_job, &Job::cancel);
}

void Importer::showImportDialog() {
    QStringList patterns;
    for (const ImportFormat& format : getImportFormats()) {
        patterns << QString("*.") + format.extension;
    }
    importFiles(
        QFileDialog::getOpenFileNames(&m_window, tr("Import"), QFileInfo(m_files.getDefaultBasePath()).path(),
                                      tr("Models, heightmaps and worlds (%1)").arg(patterns.join(' '))));
}

void Importer::importFiles(const QStringList& paths) {
    m_files.commitPendingInput();
    m_pendingPaths << paths;
    importNextFile();
}

void Importer::importNextFile() {
    if (m_pendingPaths.empty() || m_job.isRunning()) {
        return;
    }
    const QString path = m_pendingPaths.takeFirst();
    try {
        ImportDialog dialog(m_document.settings(), path, &m_window);
        if (dialog.exec() == QDialog::Accepted) {
            startImportJob(path, dialog.options());
            return;
        }
        m_pendingPaths.clear();
        if (dialog.result() == ImportDialog::openInsteadResult) {
            m_files.open(path);
        }
    } catch (const Error& error) {
        onImportFailed(QString::fromUtf8(error.what()));
    }
}

void Importer::startImportJob(const QString& path, const ImportOptions& options) {
    const auto baseSettings = std::make_shared<const Settings>(m_document.settings());
    m_job.start([=](Progress& /*progress*/) { return importFile(*baseSettings, path, options); },
                [=, this](const ImportResult& result) {
                    // The document changed during the import. Import again, so that those changes are kept.
                    if (!areSettingsEqual(*baseSettings, m_document.settings())) {
                        startImportJob(path, options);
                        return;
                    }
                    m_document.changeSettings(tr("Import %1").arg(QFileInfo(path).fileName()),
                                              result.settings);
                    Q_EMIT imported(findImportFormat(path).kind, QString::fromStdString(result.summary));
                    QMetaObject::invokeMethod(this, &Importer::importNextFile, Qt::QueuedConnection);
                });
}

void Importer::onImportFailed(const QString& errorMessage) {
    showErrorDialog(&m_window, tr("The file was not imported."), errorMessage);
    importNextFile();
}

bool Importer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if ((event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
         event->type() != QEvent::Drop) ||
        QApplication::activeModalWidget() != nullptr) {
        return false;
    }
    auto* dropEvent = static_cast<QDropEvent*>(event);
    QStringList paths;
    for (const QUrl& url : dropEvent->mimeData()->urls()) {
        paths << url.toLocalFile();
    }
    paths.removeAll("");
    if (paths.empty()) {
        return false;
    }
    dropEvent->setDropAction(Qt::CopyAction);
    dropEvent->accept();
    if (event->type() == QEvent::Drop) {
        // Queued, because the drag source blocks until this handler returns.
        QMetaObject::invokeMethod(this, [this, paths] { importFiles(paths); }, Qt::QueuedConnection);
    }
    return true;
}

} // namespace voxplan
