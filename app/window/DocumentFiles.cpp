#include "app/window/DocumentFiles.h"

#include "core/generator/base/Error.h"
#include "core/generator/settings/DocumentText.h"
#include "core/generator/settings/Presets.h"
#include "widgets/NewDialog.h"
#include "widgets/PlainText.h"
#include "widgets/RecentList.h"

#include <QAbstractButton>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>

namespace voxplan {
namespace {

constexpr const char* recentFilesKey = "recentFiles";

} // namespace

DocumentFiles::DocumentFiles(Document& document, QWidget& window) : m_document(document), m_window(window) {}

void DocumentFiles::commitPendingInput() {
    if (QWidget* focusedWidget = m_window.focusWidget()) {
        focusedWidget->clearFocus();
        focusedWidget->setFocus();
    }
}

void DocumentFiles::createFromPreset() {
    NewDialog dialog(&m_window);
    if (dialog.exec() == QDialog::Accepted && confirmDiscard()) {
        m_document.reset(loadPreset(dialog.preset()));
    }
}

void DocumentFiles::showOpenDialog() {
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Open"), QFileInfo(getDefaultBasePath()).path(),
                                     tr("Voxplan worlds (*.voxplan);;All files (*)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void DocumentFiles::open(const QString& path) {
    tryLoad([&] {
        // Validate the file before prompting about unsaved changes. The user may then save over this file, so
        // it is read again afterward.
        if (m_document.isModified()) {
            readDocument(QFileInfo(path).filesystemFilePath());
        }
        if (!confirmDiscard()) {
            return QString();
        }
        const QString warning = m_document.open(path);
        addToRecentFiles();
        return warning;
    });
}

bool DocumentFiles::tryLoad(const std::function<QString()>& load) {
    try {
        if (const QString warning = load(); !warning.isEmpty()) {
            showErrorDialog(&m_window, tr("The world is open, but may not look as it did."), warning);
        }
        return true;
    } catch (const Error& error) {
        showErrorDialog(&m_window, tr("The file cannot be opened."), QString::fromUtf8(error.what()));
        return false;
    }
}

bool DocumentFiles::save() {
    const QString path = m_document.path();
    if (!QFileInfo::exists(path) || !m_document.file().hasChanged()) {
        return path.isEmpty() ? saveAs() : saveTo(path);
    }
    QMessageBox messageBox(
        QMessageBox::Warning, "Voxplan",
        tr("Another program has changed %1. Saving over it would lose those changes.").arg(path),
        QMessageBox::Save | QMessageBox::Yes | QMessageBox::Cancel, &m_window);
    messageBox.setTextFormat(Qt::PlainText);
    messageBox.button(QMessageBox::Save)->setText(tr("Save &As…"));
    messageBox.button(QMessageBox::Yes)->setText(tr("Save &Over It"));
    messageBox.setDefaultButton(QMessageBox::Save);
    const int answer = messageBox.exec();
    return answer == QMessageBox::Save ? saveAs() : answer == QMessageBox::Yes && saveTo(path);
}

bool DocumentFiles::saveAs() {
    QFileDialog dialog(&m_window, tr("Save As"), getDefaultBasePath() + ".voxplan",
                       tr("Voxplan worlds (*.voxplan)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("voxplan");
    return dialog.exec() == QDialog::Accepted && saveTo(dialog.selectedFiles().front());
}

bool DocumentFiles::saveTo(const QString& path) {
    commitPendingInput();
    try {
        if (const QString backupPath = m_document.save(path); !backupPath.isEmpty()) {
            showErrorDialog(&m_window,
                            tr("The world was saved, but comments in the file are not written back."),
                            tr("The original is kept as %1.").arg(backupPath));
        }
    } catch (const Error& error) {
        showErrorDialog(
            &m_window,
            tr("The world was not saved. Your work is still here, and Save As can put it somewhere else."),
            QString::fromUtf8(error.what()));
        return false;
    }
    addToRecentFiles();
    return true;
}

bool DocumentFiles::confirmDiscard() {
    commitPendingInput();
    if (!m_document.isModified()) {
        return true;
    }
    const auto answer = QMessageBox::warning(
        &m_window, "Voxplan", tr("This world has changes that are not saved. Save them first?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QStringList DocumentFiles::recentFiles() {
    return QSettings().value(recentFilesKey).toStringList();
}

void DocumentFiles::addToRecentFiles() const {
    constexpr qsizetype maxRecentFiles = 10;
    addRecentEntry(recentFilesKey, m_document.path(), maxRecentFiles);
}

QString DocumentFiles::getDefaultBasePath() const {
    if (m_document.path().isEmpty()) {
        const QStringList recentPaths = recentFiles();
        return (recentPaths.isEmpty() ? QDir::current() : QFileInfo(recentPaths.front()).dir())
            .filePath(tr("world"));
    }
    const QFileInfo fileInfo(m_document.path());
    return fileInfo.dir().filePath(fileInfo.completeBaseName());
}

} // namespace voxplan
