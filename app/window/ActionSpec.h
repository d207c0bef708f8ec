#pragma once

#include "widgets/Icons.h"

#include <QMenu>

#include <functional>

namespace voxplan {

struct ActionSpec {
    /// The object name of the action.
    const char* id;
    QString text;
    QKeySequence shortcut;
    std::function<void()> onTriggered;
    const char* iconName = nullptr;
};

/// Adds a separator to `menu`, followed by one action for each entry of `specs`.
inline void addActionSection(QMenu* menu, const std::vector<ActionSpec>& specs) {
    menu->addSeparator();
    for (const ActionSpec& spec : specs) {
        QAction* action = menu->addAction(spec.text, spec.shortcut, menu, spec.onTriggered);
        action->setObjectName(spec.id);
        action->setIcon(spec.iconName == nullptr ? QIcon() : loadIcon(spec.iconName));
    }
}

} // namespace voxplan
