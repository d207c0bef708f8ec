#include "app/window/ShortcutGuard.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAction>
#include <QKeyEvent>
#include <QLineEdit>

namespace voxplan {

bool ShortcutGuard::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || !watched->isWidgetType()) {
        return false;
    }
    const auto* keyEvent = static_cast<QKeyEvent*>(event);
    const auto* lineEdit = qobject_cast<QAbstractSpinBox*>(watched) != nullptr
                               ? watched->findChild<QLineEdit*>()
                               : qobject_cast<QLineEdit*>(watched);
    if (const auto* itemView = qobject_cast<QAbstractItemView*>(watched);
        itemView != nullptr &&
        !std::ranges::contains(itemView->actions(), QKeySequence(keyEvent->keyCombination()),
                               &QAction::shortcut) &&
        keyEvent->modifiers() == Qt::NoModifier && keyEvent->key() >= Qt::Key_A &&
        keyEvent->key() <= Qt::Key_Z) {
        event->accept();
    }
    const bool isUndoOrRedo = keyEvent->modifiers().testFlag(Qt::ControlModifier) &&
                              (keyEvent->key() == Qt::Key_Z || keyEvent->key() == Qt::Key_Y);
    return isUndoOrRedo && lineEdit != nullptr && !lineEdit->isModified();
}

} // namespace voxplan
