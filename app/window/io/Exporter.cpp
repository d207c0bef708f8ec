#include "app/window/io/Exporter.h"

#include "app/window/DocumentFiles.h"
#include "app/window/io/ExportDialog.h"
#include "core/generator/base/Error.h"
#include "widgets/PlainText.h"

namespace voxplan {

Exporter::Exporter(Document& document, DocumentFiles& files, QWidget& window)
    : m_document(document), m_files(files), m_window(window) {
    const auto clearLastPaths = [this] {
        m_lastAbsolutePath.clear();
        m_lastRelativePath.clear();
    };
    connect(&document, &Document::replaced, this, clearLastPaths);
    // A document saved under another name must not overwrite the original's export.
    connect(&document, &Document::pathChanged, this,
            [this, clearLastPaths, trackedPath = QString()]() mutable {
                if (const QString previousPath = std::exchange(trackedPath, m_document.path());
                    !previousPath.isEmpty() && previousPath != trackedPath) {
                    clearLastPaths();
                }
            });
    connect(
        &m_job, &Job::failed, this,
        [this](const QString& errorMessage) {
            showErrorDialog(&m_window, tr("Nothing was exported."), errorMessage);
        },
        Qt::QueuedConnection);
}

ExportSettings Exporter::getLastExportSettings() const {
    const QFileInfo basePath(m_files.getDefaultBasePath());
    ExportSettings settings =
        m_document.settings().lastExport.value_or(ExportSettings{basePath.fileName().toStdString() + ".glb"});
    settings.file =
        (settings.file == m_lastRelativePath
             ? m_lastAbsolutePath
             : QDir::cleanPath(basePath.dir().absoluteFilePath(QString::fromStdString(settings.file))))
            .toStdString();
    return settings;
}

void Exporter::showExportDialog() {
    m_files.commitPendingInput();
    if (!m_document.world()) {
        // Wait for the first plan, which is still being generated.
        connect(&m_document, &Document::worldChanged, this, &Exporter::showExportDialog,
                static_cast<Qt::ConnectionType>(Qt::SingleShotConnection | Qt::QueuedConnection));
        return;
    }
    ExportDialog dialog(m_document, getLastExportSettings(), &m_window);
    if (dialog.exec() == QDialog::Accepted) {
        startExport(dialog.settings());
    }
}

void Exporter::repeatLastExport() {
    m_files.commitPendingInput();
    // The path may come from another user's document, so it is shown for confirmation before the first write.
    const ExportSettings settings = getLastExportSettings();
    const QFileInfo fileInfo(QString::fromStdString(settings.file));
    const bool isConfirmedPath = fileInfo.filePath() == m_lastAbsolutePath;
    const bool isInDocumentDirectory =
        m_document.settings().lastExport && fileInfo.dir().exists() && !m_document.path().isEmpty() &&
        fileInfo.filePath().startsWith(QFileInfo(m_document.path()).path() + '/');
    try {
        if (!isConfirmedPath && !isInDocumentDirectory) {
            showExportDialog();
        } else if (isConfirmedPath || confirmOverwriteExport(fileInfo.filePath(), &m_window)) {
            startExport(settings);
        }
    } catch (const Error& error) {
        showErrorDialog(&m_window, tr("Nothing was exported."), QString::fromUtf8(error.what()));
    }
}

/// Stores a relative path, because the document may be shared with other machines.
void Exporter::storeLastExport(ExportSettings settings) {
    m_lastAbsolutePath = QString::fromStdString(settings.file);
    const QFileInfo referenceFile(m_document.path().isEmpty() ? m_lastAbsolutePath : m_document.path());
    m_lastRelativePath = settings.file =
        referenceFile.dir().relativeFilePath(m_lastAbsolutePath).toStdString();
    Settings updatedSettings = m_document.settings();
    updatedSettings.lastExport = std::move(settings);
    m_document.changeSettings(tr("Export Settings"), std::move(updatedSettings));
}

void Exporter::startExport(const ExportSettings& exportSettings) {
    storeLastExport(exportSettings);
    m_job.start(
        [settings = m_document.settings(), previousWorld = m_document.world(),
         exportSettings](Progress& progress) {
            return exportWorld(*World::create(settings, progress, previousWorld.get()), exportSettings,
                               progress);
        },
        [this](const Json& result) {
            const QString firstFile = QString::fromStdString(result["files"].front().get<std::string>());
            QString summary = result["files"].size() == 1
                                  ? tr("Exported %1.").arg(firstFile)
                                  : tr("Exported %1, and %2 more.")
                                        .arg(firstFile, QString::number(result["files"].size() - 1));
            for (const Json& note : result.value("notes", Json::array())) {
                summary += ' ' + QString::fromStdString(note.get<std::string>());
            }
            Q_EMIT exported(summary);
        });
}

} // namespace voxplan
