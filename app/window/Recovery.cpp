#include "app/window/Recovery.h"

#include "app/window/DocumentFiles.h"
#include "widgets/PlainText.h"

#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace voxplan {

Recovery::Recovery(Document& document, DocumentFiles& files, QWidget& window)
    : m_files(files),
      m_window(window),
      m_autosave(document, QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                               "/voxplan/recovery") {
    connect(&m_autosave, &Autosave::failed, this, [this](const QString& errorMessage) {
        showErrorDialog(&m_window, tr("Your changes cannot be autosaved, so save them yourself."),
                        errorMessage);
    });
}

bool Recovery::offerRecovery() {
    for (const Autosave::RecoveryFile& orphan : m_autosave.findRecoveryFiles()) {
        const QString timeText = QLocale().toString(orphan.lastModified, QLocale::ShortFormat);
        QMessageBox messageBox(
            QMessageBox::Question, tr("Recover Unsaved Work"),
            orphan.originalFile.path.isEmpty()
                ? tr("Voxplan ended before an untitled world was saved. It was last changed at %1.")
                      .arg(timeText)
                : tr("Voxplan ended before %1 was saved. It was last changed at %2.")
                      .arg(orphan.originalFile.path, timeText),
            QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
        messageBox.setTextFormat(Qt::PlainText);
        messageBox.button(QMessageBox::Open)->setText(tr("&Recover"));
        messageBox.button(QMessageBox::Discard)->setText(tr("&Discard"));
        messageBox.button(QMessageBox::Cancel)->setText(tr("&Not Now"));
        messageBox.setDefaultButton(QMessageBox::Open);
        const int answer = messageBox.exec();
        if (answer == QMessageBox::Discard) {
            orphan.removeFiles();
        } else if (answer == QMessageBox::Open && recoverOrphan(orphan)) {
            return true;
        }
    }
    return false;
}

bool Recovery::recoverOrphan(const Autosave::RecoveryFile& orphan) {
    return m_files.confirmDiscard() && m_files.tryLoad([&] { return m_autosave.recover(orphan); });
}

} // namespace voxplan
