#include "core/io/export/OutputSet.h"

#include "core/generator/base/Translation.h"
#include "core/io/export/ExportManifest.h"
#include "core/io/files/OutputFile.h"

#include <QDir>

#include <cerrno>
#include <filesystem>
#include <fstream>

namespace voxplan {

namespace {

/// Follows symbolic links, including one whose target does not exist yet.
QString resolveSymlinks(QString path) {
    constexpr int maxLinkCount = 40;
    for (int count = 0; count < maxLinkCount && QFileInfo(path).isSymLink(); ++count) {
        path = QFileInfo(path).symLinkTarget();
    }
    return path;
}

/// Like saving a document, this writes through a symbolic link and keeps the permissions of an existing file.
void moveStagedFile(const QString& stagedPath, const QString& path) {
    constexpr qint64 blockSize = 1 << 20;
    const QFileInfo target(resolveSymlinks(path));
    std::error_code error;
    if (target.exists()) {
        std::filesystem::permissions(stagedPath.toStdString(),
                                     std::filesystem::status(target.filesystemFilePath()).permissions(),
                                     error);
    }
    std::filesystem::rename(stagedPath.toStdString(), target.filesystemFilePath(), error);
    if (error == std::errc::cross_device_link) {
        writeFile(path, [&](QIODevice& device) {
            QFile stagedFile(stagedPath);
            if (!stagedFile.open(QIODevice::ReadOnly)) {
                throwWriteError(path, stagedFile.errorString());
            }
            for (QByteArray block; !(block = stagedFile.read(blockSize)).isEmpty();) {
                device.write(block);
            }
        });
    } else if (error) {
        throwWriteError(path, QString::fromStdString(error.message()));
    }
}

} // namespace

OutputSet::OutputSet(const QString& path)
    : m_mainFile(path), m_stagingDirectory(m_mainFile.dir().filePath(".voxplan-export-XXXXXX")) {
    if (!m_stagingDirectory.isValid()) {
        throwWriteError(path, m_stagingDirectory.errorString());
    }
}

QString OutputSet::getOutputPath(const QString& name) const {
    return m_mainFile.filePath().chopped(m_mainFile.fileName().size()) + name;
}

void OutputSet::writeStagedFile(const QString& stagedName, const QString& name,
                                const std::function<void(std::ostream&)>& writeContent) const {
    if (const QFileInfo existingFile(getOutputPath(name));
        existingFile.exists() && !(existingFile.isFile() && existingFile.isWritable())) {
        throwWriteError(getOutputPath(name),
                        QString::fromStdString(existingFile.isFile() ? formatTranslated("it is read-only")
                                                                     : formatTranslated("it is not a file")));
    }
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    try {
        file.open(QFileInfo(m_stagingDirectory.filePath(stagedName)).filesystemFilePath(), std::ios::binary);
        writeContent(file);
        file.close();
    } catch (const std::ios::failure&) {
        throwWriteError(getOutputPath(name), qt_error_string(errno));
    }
}

void OutputSet::write(const QString& name, const std::function<void(std::ostream&)>& writeContent) {
    m_names << name;
    writeStagedFile(QString::number(m_names.size() - 1), name, writeContent);
}

std::string OutputSet::writeTemporaryFile(const std::function<void(std::ostream&)>& writeContent) const {
    writeStagedFile("scratch", name(), writeContent);
    return m_stagingDirectory.filePath("scratch").toStdString();
}

QStringList OutputSet::commit() {
    QStringList paths;
    for (const QString& name : m_names) {
        paths << getOutputPath(name);
        if (!QDir().mkpath(QFileInfo(paths.back()).path())) {
            throwWriteError(paths.back(),
                            QString::fromStdString(formatTranslated("its directory cannot be created")));
        }
    }
    for (qsizetype index = 0; index < paths.size(); ++index) {
        moveStagedFile(m_stagingDirectory.filePath(QString::number(index)), paths[index]);
    }
    m_removedNames = ExportManifest(m_mainFile).update(m_names);
    // A box that is split into parts supersedes the single file at the output path.
    if (!m_names.contains(name()) && QFileInfo(m_mainFile.filePath()).isFile() &&
        QFile::remove(m_mainFile.filePath())) {
        m_removedNames << name();
    }
    return paths;
}

} // namespace voxplan
