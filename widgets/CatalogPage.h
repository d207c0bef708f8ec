#pragma once

#include "core/document/Document.h"

#include <QWidget>

class QHBoxLayout;
class QListWidget;
class QToolButton;
class QVBoxLayout;

namespace voxplan {

class Inspector;

/// Shows one of a document's named lists, with buttons to edit it, above the settings of the current entry.
class CatalogPage : public QWidget {
    Q_OBJECT

public:
    /// `entryNoun` names an entry in undo texts.
    CatalogPage(Document& document, const char* listKey, QString entryNoun);

    /// Returns nullopt if the list is empty.
    std::optional<size_t> currentIndex() const;
    void setCurrentIndex(size_t index);
    void showError(const QString& errorMessage);

Q_SIGNALS:
    void currentChanged();
    /// Emitted when the page is visible and its current entry may have changed.
    void refreshed();

protected:
    using SettingsEdit = std::function<Settings(const Settings&)>;

    void showEvent(QShowEvent* event) override;

    QToolButton* createAddButton(const char* id, const QString& text,
                                 const std::function<void()>& onClicked = {});
    /// Inserts `panel` between the list and the settings.
    void addPanel(QWidget* panel);
    /// In `undoText`, %1 is replaced with the entry noun.
    void applyEdit(const QString& undoText, const SettingsEdit& edit);
    Document& document() const { return m_document; }
    QListWidget& entryList() const { return *m_entryList; }

private:
    void addEntryActions();
    void moveCurrentEntry(size_t targetIndex);
    JsonPointer currentPointer() const { return m_listPointer / currentIndex().value(); }
    void refresh();
    void showCurrentEntry();

    Document& m_document;
    JsonPointer m_listPointer;
    QString m_entryNoun;
    /// The entry names at the last refresh.
    std::vector<std::string> m_names;
    QHBoxLayout* m_buttonLayout;
    QListWidget* m_entryList;
    QVBoxLayout* m_detailsLayout;
    Inspector* m_inspector;
    int m_addButtonCount = 0;
};

} // namespace voxplan
