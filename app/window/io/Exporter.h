#pragma once

#include "app/window/DocumentFiles.h"

namespace voxplan {

/// Implements File ▸ Export: prompts for the settings, and exports in the background.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Document& document, DocumentFiles& files, QWidget& window);

    void showExportDialog();
    /// Repeats the last export stored in the document. Shows the export dialog if there is none.
    void repeatLastExport();
    Job& job() { return m_job; }

Q_SIGNALS:
    void exported(const QString& summary);

private:
    /// The returned `file` is absolute.
    ExportSettings getLastExportSettings() const;
    void startExport(const ExportSettings& exportSettings);
    void storeLastExport(ExportSettings settings);

    Document& m_document;
    DocumentFiles& m_files;
    QWidget& m_window;
    /// The absolute path of this document's last export, and the relative path that the document stores for
    /// it.
    QString m_lastAbsolutePath;
    std::string m_lastRelativePath;
    Job m_job{Job::Priority::Background};
};

} // namespace voxplan
