#pragma once

#include "core/document/Document.h"

#include <QWidget>

class QScrollArea;

namespace voxplan {

class EditErrorLabel;

class Editor;

/// Edits the settings of a document, or one subtree of them, in a form generated from the schema.
class Inspector : public QWidget {
    Q_OBJECT

public:
    /// `omittedKeys` are keys of the displayed record that another widget edits.
    explicit Inspector(Document& document, std::vector<std::string> omittedKeys = {},
                       QWidget* parent = nullptr);

    /// Displays the value at `pointer`; the default is the whole document. Expanded sections stay expanded.
    void setRootPointer(const JsonPointer& pointer, const QString& label);
    /// Expands the section at `pointer` and its ancestors. Does nothing if `pointer` does not exist.
    void expandTo(const JsonPointer& pointer);
    /// Returns JSON pointers relative to the root pointer.
    QStringList expandedSections() const;
    void expandSections(const QStringList& sections);
    /// Runs `change`, and shows the error message if it throws an Error.
    void tryChange(const std::function<void()>& change);

    void showError(const QString& errorMessage);

    QSize sizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& m_document;
    std::vector<std::string> m_omittedKeys;
    EditErrorLabel* m_errorLabel;
    QScrollArea* m_scrollArea;
    JsonPointer m_rootPointer;
    bool m_isRefreshing = false;
    Editor* m_rootEditor = nullptr;
};

} // namespace voxplan
