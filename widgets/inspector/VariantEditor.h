#pragma once

#include "widgets/inspector/Editor.h"

namespace voxplan {

/// Shows the editor for the record type that the variant value currently has.
class VariantEditor : public Editor {
public:
    explicit VariantEditor(Binding binding);

    void displayValue(const Json& value) override;

private:
    Binding m_binding;
    const ValueType* m_currentType = nullptr;
    Editor* m_currentEditor = nullptr;
};

} // namespace voxplan
