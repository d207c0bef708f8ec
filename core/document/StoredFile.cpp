#include "core/document/StoredFile.h"

#include "core/io/files/DocumentFile.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>

namespace voxplan {

StoredFile StoredFile::fromDisk(const QString& path) {
    const QByteArray bytes = readDocumentBytes(path);
    return bytes.isEmpty() ? StoredFile{QFileInfo(path).absoluteFilePath()} : fromBytes(path, bytes);
}

StoredFile StoredFile::fromBytes(const QString& path, QByteArrayView bytes) {
    return {QFileInfo(path).absoluteFilePath(),
            QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160)};
}

} // namespace voxplan
