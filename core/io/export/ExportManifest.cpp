#include "core/io/export/ExportManifest.h"

#include "core/io/files/OutputFile.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <xxhash.h>

namespace voxplan {
namespace {

/// Returns an empty string unless `path` is a readable regular file.
QString hashFile(const QString& path) {
    constexpr qint64 blockSize = 1 << 20;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    XXH64_hash_t hash = 0;
    for (QByteArray block; !(block = file.read(blockSize)).isEmpty();) {
        hash = XXH3_64bits_withSeed(block.constData(), static_cast<size_t>(block.size()), hash);
    }
    return QString::number(hash, 16);
}

} // namespace

ExportManifest::ExportManifest(const QFileInfo& mainFile)
    : m_mainFile(mainFile), m_path(mainFile.dir().filePath('.' + mainFile.fileName() + ".manifest")) {
    constexpr qint64 maxManifestBytes = 16 << 20;
    QFile file(m_path);
    const QJsonObject entries =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.read(maxManifestBytes) : QByteArray())
            .object();
    for (const QString& name : entries.keys()) {
        // A manifest may come from another user, so it cannot refer to files outside its directory.
        if (QDir::isRelativePath(name) && !name.split('/').contains("..")) {
            m_hashByName[name] = entries[name].toString();
        }
    }
}

QStringList ExportManifest::update(const QStringList& names) const {
    const QDir directory = m_mainFile.dir();
    QStringList removedNames;
    for (const auto& [name, hash] : m_hashByName) {
        if (const QString path = directory.filePath(name);
            !names.contains(name) && !hash.isEmpty() && hashFile(path) == hash && QFile::remove(path)) {
            removedNames << name;
        }
    }
    QJsonObject entries;
    for (const QString& name : names) {
        if (name != m_mainFile.fileName()) {
            entries[name] = hashFile(directory.filePath(name));
        }
    }
    if (entries.isEmpty()) {
        QFile::remove(m_path);
    } else {
        writeText(m_path, QJsonDocument(entries).toJson().toStdString());
    }
    return removedNames;
}

} // namespace voxplan
