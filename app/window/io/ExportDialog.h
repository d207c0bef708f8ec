#pragma once

#include "core/document/Document.h"
#include "core/io/export/Export.h"

#include <QDialog>
#include <QDir>

class QComboBox;
class QLabel;
class QLineEdit;

namespace voxplan {

class ExportBoxEditor;
class ExportOptions;

/// Prompts for the box, target program, file and options of an export. It can be accepted only with valid
/// settings.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `document` must have a world. Relative paths are resolved against the directory of `settings.file`.
    ExportDialog(const Document& document, const ExportSettings& settings, QWidget* parent = nullptr);

    /// The returned `file` is absolute, and ends with the format's extension.
    ExportSettings settings() const;

    void accept() override;

private:
    QString resolvePath() const;
    void displaySettings(const ExportSettings& settings);
    void browseForFile();
    void syncFormatFromPath();
    void syncPathFromFormat();
    void updateEstimate();
    void showError(const QString& errorMessage);

    const Document& m_document;
    QDir m_baseDirectory;
    QComboBox* m_targetComboBox;
    QComboBox* m_formatComboBox;
    QLineEdit* m_pathEdit;
    ExportBoxEditor* m_boxEditor;
    ExportOptions* m_optionsForm;
    QLabel* m_estimateLabel;
    QLabel* m_errorLabel;
    Job m_estimateJob;
};

/// Prompts if an export to `path` would overwrite files. Returns whether to proceed.
bool confirmOverwriteExport(const QString& path, QWidget* parent);

} // namespace voxplan
