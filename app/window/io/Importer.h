#pragma once

#include "core/document/Document.h"
#include "core/io/import/Import.h"

class QWidget;

namespace voxplan {

class DocumentFiles;

/// Implements File ▸ Import and file drops on the window. Files are read in the background.
class Importer : public QObject {
    Q_OBJECT

public:
    Importer(Document& document, DocumentFiles& files, QWidget& window);

    void showImportDialog();
    /// Imports `paths` sequentially.
    void importFiles(const QStringList& paths);
    const Job& job() const { return m_job; }

Q_SIGNALS:
    void imported(voxplan::ImportFormat::Kind kind, const QString& summary);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void importNextFile();
    void startImportJob(const QString& path, const ImportOptions& options);
    void onImportFailed(const QString& errorMessage);

    Document& m_document;
    DocumentFiles& m_files;
    QWidget& m_window;
    QStringList m_pendingPaths;
    Job m_job;
};

} // namespace voxplan
