#pragma once

#include "core/document/Job.h"

#include <QMessageBox>

namespace voxplan {

/// Asks `question` if `job` is running, and returns whether the caller may cancel it. The dialog closes when
/// `job` ends.
inline bool confirmCancelJob(const Job& job, const QString& question, QWidget& window) {
    if (!job.isRunning()) {
        return true;
    }
    QMessageBox messageBox(QMessageBox::Question, "Voxplan", question, QMessageBox::Yes | QMessageBox::No,
                           &window);
    messageBox.setDefaultButton(QMessageBox::No);
    // `failed` is emitted before `runningChanged`. Answer No, so that the window stays open to show the
    // error.
    QObject::connect(&job, &Job::failed, &messageBox, [&] {
        job.disconnect(&messageBox);
        messageBox.done(QMessageBox::No);
    });
    QObject::connect(&job, &Job::runningChanged, &messageBox, [&] { messageBox.done(QMessageBox::Yes); });
    return messageBox.exec() == QMessageBox::Yes;
}

} // namespace voxplan
