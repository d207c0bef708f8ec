#pragma once

#include "widgets/inspector/Editor.h"

#include <QEvent>
#include <QHBoxLayout>

namespace voxplan {

/// An editor that consists of one row of controls.
class RowEditor : public Editor {
public:
    RowEditor() : m_rowLayout(new QHBoxLayout(this)) {
        m_rowLayout->setContentsMargins({});
        m_rowLayout->setSpacing(4);
    }

    template <typename Control>
    Control* addControl(Control* control, const Binding& binding, int stretch = 1) {
        control->setAccessibleName(binding.label);
        control->setFocusPolicy(Qt::StrongFocus);
        control->installEventFilter(this);
        m_rowLayout->addWidget(control, stretch);
        setFocusProxy(control);
        return control;
    }

    void setDisplayCallback(std::function<void(const Json&)> callback) {
        m_displayCallback = std::move(callback);
    }
    void displayValue(const Json& value) override { m_displayCallback(value); }

protected:
    /// Ignores wheel events on unfocused controls, so that scrolling the panel does not change their values.
    bool eventFilter(QObject* watched, QEvent* event) override {
        const bool isUnfocusedWheel =
            event->type() == QEvent::Wheel && !static_cast<QWidget*>(watched)->hasFocus();
        if (isUnfocusedWheel) {
            event->ignore();
        }
        return isUnfocusedWheel;
    }

private:
    QHBoxLayout* m_rowLayout;
    std::function<void(const Json&)> m_displayCallback;
};

} // namespace voxplan
