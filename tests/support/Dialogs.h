#pragma once

#include "support/Test.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QPointer>
#include <QTimer>

namespace voxplan::test {

/// Runs `action` and passes each modal dialog that opens to the next entry of `handlers`. Returns whether
/// exactly `handlers.size()` dialogs appeared.
inline bool runWithDialogHandlers(const std::function<void()>& action,
                                  const std::vector<std::function<void(QDialog&)>>& handlers) {
    size_t handledCount = 0;
    QPointer<QDialog> lastDialog;
    QTimer pollTimer;
    QObject::connect(&pollTimer, &QTimer::timeout, [&] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (dialog != nullptr && dialog != lastDialog) {
            lastDialog = dialog;
            QTimer::singleShot(0, dialog, [&, dialog, index = handledCount++] {
                index < handlers.size() ? handlers[index](*dialog) : dialog->reject();
            });
        }
    });
    pollTimer.start(20);
    action();
    return waitUntil([&] { return handledCount >= handlers.size(); }) && handledCount == handlers.size();
}

inline void acceptDialog(QDialog& dialog) {
    dialog.accept();
}

inline void rejectDialog(QDialog& dialog) {
    dialog.reject();
}

inline auto makeButtonHandler(QMessageBox::StandardButton button, QString* text = nullptr) {
    return [=](QDialog& dialog) {
        auto& messageBox = dynamic_cast<QMessageBox&>(dialog);
        if (text != nullptr) {
            *text = messageBox.text();
        }
        QTest::mouseClick(messageBox.button(button), Qt::LeftButton);
    };
}

inline auto makeFileDialogHandler(const QString& path) {
    return [=](QDialog& dialog) {
        auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
        field->setText(path);
        QTest::keyClick(field, Qt::Key_Return);
    };
}

} // namespace voxplan::test
