#include "core/document/Autosave.h"

#include "core/generator/settings/DocumentText.h"
#include "core/io/files/OutputFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace voxplan {

namespace {

QString getOriginFilePath(const QString& autosavePath) {
    return autosavePath + ".origin";
}

QString getLockFilePath(const QString& autosavePath) {
    return autosavePath + ".lock";
}

StoredFile readOriginFile(const QString& autosavePath) {
    QFile file(getOriginFilePath(autosavePath));
    const QJsonDocument origin =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    return {origin["path"].toString(), QByteArray::fromHex(origin["digest"].toString().toLatin1())};
}

void removeAutosaveFiles(const QString& autosavePath) {
    QFile::remove(autosavePath);
    QFile::remove(getOriginFilePath(autosavePath));
}

} // namespace

void Autosave::RecoveryFile::removeFiles() const {
    removeAutosaveFiles(autosavePath);
}

Autosave::Autosave(Document& document, QString directory)
    : m_document(document),
      m_directory(std::move(directory)),
      m_autosavePath(m_directory + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".voxplan"),
      m_lock(getLockFilePath(m_autosavePath)) {
    m_writerPool.setMaxThreadCount(1);
    m_delayTimer.setSingleShot(true);
    m_delayTimer.setInterval(std::chrono::seconds(2));
    connect(&m_delayTimer, &QTimer::timeout, this, &Autosave::startWrite);
    const auto onUndoStackChanged = [this] {
        if (!m_document.isModified()) {
            discardAutosave();
        } else if (!m_delayTimer.isActive()) {
            m_delayTimer.start();
        }
    };
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, onUndoStackChanged);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, onUndoStackChanged);
}

Autosave::~Autosave() {
    if (m_delayTimer.isActive()) {
        startWrite();
    }
    m_writerPool.waitForDone();
}

void Autosave::startWrite() {
    m_delayTimer.stop();
    m_writerPool.clear();
    m_writerPool.start([this, settings = m_document.settings(), originalFile = m_document.file()] {
        writeAutosave(settings, originalFile);
    });
}

void Autosave::writeAutosave(const Settings& settings, const StoredFile& originalFile) {
    try {
        QDir().mkpath(m_directory);
        QFile::setPermissions(m_directory, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        if (!m_lock.isLocked()) {
            m_lock.tryLock();
        }
        // Remove the origin file first and write it last, so that the old autosave is never associated with a
        // different document.
        const StoredFile previousOrigin = readOriginFile(m_autosavePath);
        if (previousOrigin.path != originalFile.path || previousOrigin.digest != originalFile.digest) {
            QFile::remove(getOriginFilePath(m_autosavePath));
        }
        writeText(m_autosavePath, formatDocument(settings));
        const QJsonObject origin{{"path", originalFile.path},
                                 {"digest", QString(originalFile.digest.toHex())}};
        writeText(getOriginFilePath(m_autosavePath), QJsonDocument(origin).toJson().toStdString());
        m_lastWriteFailed = false;
    } catch (const std::exception& error) {
        if (!std::exchange(m_lastWriteFailed, true)) {
            Q_EMIT failed(QString::fromUtf8(error.what()));
        }
    }
}

void Autosave::discardAutosave() {
    m_delayTimer.stop();
    m_writerPool.clear();
    m_writerPool.start([autosavePath = m_autosavePath] { removeAutosaveFiles(autosavePath); });
}

std::vector<Autosave::RecoveryFile> Autosave::findRecoveryFiles() const {
    std::vector<RecoveryFile> recoveryFiles;
    for (const QFileInfo& fileInfo :
         QDir(m_directory).entryInfoList({"*.voxplan"}, QDir::Files, QDir::Time)) {
        const auto lock = std::make_shared<QLockFile>(getLockFilePath(fileInfo.filePath()));
        // A lock becomes stale only when its process has exited, never by age.
        lock->setStaleLockTime(0);
        if (lock->tryLock()) {
            recoveryFiles.push_back(
                {fileInfo.filePath(), readOriginFile(fileInfo.filePath()), fileInfo.lastModified(), lock});
        }
    }
    return recoveryFiles;
}

QString Autosave::recover(const RecoveryFile& recoveryFile) {
    LoadedSettings loaded = readDocument(QFileInfo(recoveryFile.autosavePath).filesystemFilePath());
    m_document.reset(std::move(loaded.settings), recoveryFile.originalFile);
    m_document.undoStack().resetClean();
    startWrite();
    m_writerPool.waitForDone();
    if (!m_lastWriteFailed) {
        recoveryFile.removeFiles();
    }
    return QString::fromStdString(loaded.warning);
}

} // namespace voxplan
