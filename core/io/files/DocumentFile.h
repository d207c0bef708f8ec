#pragma once

#include <QString>

#include <string_view>

namespace voxplan {

/// Returns the bytes of the regular file at `path`, up to the document size limit. Returns an empty array if
/// the file cannot be read.
QByteArray readDocumentBytes(const QString& path);

/// Writes `text` atomically. Comments are not part of the settings, so if the existing file has any, it is
/// first copied to `PATH.bak`, or `PATH.2.bak` and so on. Returns the path of that backup, or an empty
/// string.
QString writeDocumentFile(const QString& path, std::string_view text);

} // namespace voxplan
