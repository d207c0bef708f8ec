#pragma once

#include <QString>

namespace voxplan {

/// Path and content digest of a document's file when it was last read or written.
struct StoredFile {
    /// Reads the file at `path` and computes its digest.
    static StoredFile fromDisk(const QString& path);
    static StoredFile fromBytes(const QString& path, QByteArrayView bytes);

    bool hasChanged() const { return !path.isEmpty() && fromDisk(path).digest != digest; }

    /// Absolute path, or empty if the document has no file.
    QString path;
    /// Empty if the file cannot be read.
    QByteArray digest;
};

} // namespace voxplan
