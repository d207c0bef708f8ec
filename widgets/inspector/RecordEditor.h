#pragma once

#include "widgets/inspector/Editor.h"

namespace voxplan {

/// Edits a record, with a row or a section for each user-editable field.
class RecordEditor : public Editor {
public:
    /// `binding.type` must be a record. ListEditor resolves a variant to its record type first.
    explicit RecordEditor(const Binding& binding);

    void displayValue(const Json& value) override;

private:
    Editor* m_preview = nullptr;
    std::vector<std::pair<std::string, Editor*>> m_fieldEditors;
};

} // namespace voxplan
