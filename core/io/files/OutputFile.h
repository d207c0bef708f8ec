#pragma once

#include <QString>
#include <QStringList>

#include <functional>
#include <ostream>
#include <span>

class QImage;
class QIODevice;

namespace voxplan {

/// Writes `path` atomically: on any failure or exception, the existing file is unchanged. A failure throws an
/// Error that names the file and the cause.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);

void writeText(const QString& path, std::string_view text);

/// Calls `createImage` only after `path` has been opened for writing.
void writePng(const QString& path, const std::function<QImage()>& createImage);

[[noreturn]] void throwWriteError(const QString& path, const QString& reason);

/// Returns the index of the extension of `path` in `extensions`, ignoring case. Throws an Error that lists
/// `extensions` if none matches.
size_t findExtensionIndex(const QString& path, const QStringList& extensions);

/// Returns the entry of `formats` whose extension matches `path`.
template <typename Format>
const Format& findFormatByExtension(const QString& path, std::span<const Format> formats) {
    QStringList extensions;
    for (const Format& format : formats) {
        extensions << format.extension;
    }
    return formats[findExtensionIndex(path, extensions)];
}

} // namespace voxplan
