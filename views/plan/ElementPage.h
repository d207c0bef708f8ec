#pragma once

#include "widgets/inspector/Editor.h"

class QLabel;
class QScrollArea;

namespace voxplan {

class EditErrorLabel;

/// Edits the properties of the selected plan elements, and the generator settings that affect them.
class ElementPage : public QWidget {
    Q_OBJECT

public:
    ElementPage(Document& document, const QList<QAction*>& commandActions);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void rebuildEditors();
    void tryChange(const ElementIds& ids, const std::function<void()>& change);
    QString getPlaceholder(const JsonPointer& pointer) const;
    Editor* createPropertyEditor();
    Editor* createSettingsEditor();
    void changeProperty(const Binding& binding, const Json& value, Document::UndoMergeId mergeId);

    Document& m_document;
    QLabel* m_titleLabel;
    EditErrorLabel* m_errorLabel;
    QScrollArea* m_scrollArea;
    /// The ids of the elements that the editors were created for.
    ElementIds m_displayedIds;
    JsonPointer m_settingsPointer;
    /// The properties of the first selected element.
    Json m_properties;
    Editor* m_propertyEditor = nullptr;
    Editor* m_settingsEditor = nullptr;
    bool m_isRefreshing = false;
};

} // namespace voxplan
