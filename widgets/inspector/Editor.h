#pragma once

#include "core/document/DisplayText.h"
#include "core/document/Document.h"

#include <QCoreApplication>
#include <QWidget>

namespace voxplan {

/// Binds an editor to the value at one JSON pointer of a document.
struct Binding {
    Document* document;
    /// Runs a change, and shows the error to the user if the change is rejected.
    std::function<void(const std::function<void()>&)> tryChange;
    const ValueType* type;
    JsonPointer pointer;
    /// The name of the value in the undo text.
    QString label;
    /// The keys of a record that another widget edits.
    std::vector<std::string> omittedKeys;

    /// Set only for a value that is not stored in the document's JSON.
    std::function<const Json&()> getDetached;
    std::function<void(const Binding&, const Json&, Document::UndoMergeId)> setDetached;

    /// Optional. Returns the placeholder text for a null value at the given pointer.
    std::function<QString(const JsonPointer&)> getPlaceholder;

    Binding createChild(const ValueType& childType, const std::string& key, const QString& childLabel) const {
        return {document, tryChange,   &childType,  pointer / key, childLabel,
                {},       getDetached, setDetached, getPlaceholder};
    }

    Json value() const { return (getDetached ? getDetached() : document->json())[pointer]; }
    QString undoText() const { return QCoreApplication::translate("Inspector", "Change %1").arg(label); }

    void setValue(const Json& value, Document::UndoMergeId mergeId = 0) const {
        tryChange([&] {
            setDetached ? setDetached(*this, value, mergeId)
                        : document->setValue(undoText(), pointer, value, mergeId);
        });
    }
};

/// Displays and edits one value. Its object name is the value's JSON pointer.
class Editor : public QWidget {
public:
    /// Must not change the document.
    virtual void displayValue(const Json& value) = 0;
};

/// The style sheet for widgets that contain editors.
inline constexpr const char* inspectorStyle =
    "QPushButton[heading] { text-align: left; border: none; padding: 3px 2px; }"
    "QPushButton[heading='top'] { font-weight: bold; padding: 6px 2px; background: palette(button); }"
    "QPushButton[heading]:hover, QPushButton[heading]:focus { background: palette(midlight); }";

/// Creates the editor for `binding.type`.
Editor* createEditor(const Binding& binding);

/// Returns true if the editor for `type` fits beside its label, and false if it needs its own section.
bool isInlineEditable(const ValueType& type);

inline QString toStringOrEmpty(const Json& value) {
    return value.is_string() ? QString::fromStdString(value.get<std::string>()) : QString();
}

} // namespace voxplan
