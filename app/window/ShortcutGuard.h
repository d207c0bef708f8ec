#pragma once

#include <QObject>

namespace voxplan {

/// Corrects shortcut routing. A text field intercepts Undo and Redo even when it is unmodified; those go to
/// the document instead. An item view does not intercept letters, although it uses them for keyboard search;
/// those are withheld from the camera shortcuts.
class ShortcutGuard : public QObject {
protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace voxplan
