#pragma once

#include "core/document/Document.h"

namespace voxplan {

/// Implements New, Open and Save, with their prompts and error messages.
class DocumentFiles : public QObject {
    Q_OBJECT

public:
    DocumentFiles(Document& document, QWidget& window);

    void createFromPreset();
    void showOpenDialog();
    void open(const QString& path);
    /// Calls `load`, which returns an optional warning and throws an Error on failure. Shows either one to
    /// the user.
    bool tryLoad(const std::function<QString()>& load);
    bool save();
    bool saveAs();

    /// Prompts to save any unsaved changes. Returns whether the document may be discarded.
    bool confirmDiscard();

    /// Commits the value of the focused editor.
    void commitPendingInput();

    /// Most recent first.
    static QStringList recentFiles();
    /// Returns a path without an extension in the document's directory, as the default for file dialogs.
    QString getDefaultBasePath() const;

private:
    bool saveTo(const QString& path);
    void addToRecentFiles() const;

    Document& m_document;
    QWidget& m_window;
};

} // namespace voxplan
