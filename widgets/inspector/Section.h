#pragma once

#include "widgets/inspector/Editor.h"

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace voxplan {

/// A collapsible section whose editor is created on first expansion. The heading's object name is `open:`
/// followed by the value's JSON pointer.
class Section : public Editor {
public:
    explicit Section(Binding binding);

    void setTitle(const QString& title, const QIcon& swatch = {});
    void addButton(QWidget* button);
    void setExpanded(bool isExpanded);
    void displayValue(const Json& value) override;

private:
    Binding m_binding;
    QPushButton* m_headingButton;
    QLabel* m_swatchLabel;
    QHBoxLayout* m_headingLayout;
    Editor* m_bodyEditor = nullptr;
};

} // namespace voxplan
