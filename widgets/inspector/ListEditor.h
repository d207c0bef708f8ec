#pragma once

#include "widgets/inspector/Editor.h"

class QVBoxLayout;

namespace voxplan {

class Section;

/// Edits a list, with a section for each entry and buttons to add, move and remove entries.
class ListEditor : public Editor {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    explicit ListEditor(Binding binding);

    void displayValue(const Json& value) override;

private:
    struct Entry {
        const ValueType* type;
        Section* section;
    };

    Section* createSection(size_t index, const ValueType& type);
    void applyEdit(const QString& undoText, const std::function<Settings(const Settings&)>& edit);

    Binding m_binding;
    QVBoxLayout* m_entriesLayout;
    /// Null if the list has no diagram.
    Editor* m_diagram;
    std::vector<Entry> m_entries;
    std::vector<std::pair<const ValueType*, QWidget*>> m_addButtons;
};

} // namespace voxplan
