#include "core/io/files/OutputFile.h"

#include "core/generator/base/Error.h"
#include "core/generator/base/SystemErrorText.h"

#include <QFileInfo>
#include <QImage>
#include <QImageWriter>
#include <QSaveFile>

namespace voxplan {
namespace {

/// Detects short writes on a full disk, which QSaveFile reports as successful.
class CheckedFile : public QSaveFile {
public:
    using QSaveFile::QSaveFile;

    /// Empty unless a write has failed.
    QString writeErrorMessage;

protected:
    qint64 writeData(const char* data, qint64 size) override {
        const qint64 writtenSize = QSaveFile::writeData(data, size);
        if (writtenSize != size && writeErrorMessage.isEmpty()) {
            writeErrorMessage = qt_error_string(errno);
        }
        return writtenSize;
    }
};

} // namespace

void throwWriteError(const QString& path, const QString& reason) {
    throw Error("{}: cannot be written: {}.", path.toStdString(), translateSystemError(reason.toStdString()));
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write) {
    CheckedFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        throwWriteError(path, file.errorString());
    }
    try {
        write(file);
    } catch (const Error&) {
        // An encoder reports a failed write without its cause, so `writeErrorMessage` is thrown below
        // instead.
        if (file.writeErrorMessage.isEmpty()) {
            throw;
        }
    }
    if (!file.writeErrorMessage.isEmpty()) {
        throwWriteError(path, file.writeErrorMessage);
    }
    if (!file.commit()) {
        throwWriteError(path, file.errorString());
    }
}

void writeText(const QString& path, std::string_view text) {
    writeFile(path, [&](QIODevice& device) { device.write(text.data(), std::ssize(text)); });
}

void writePng(const QString& path, const std::function<QImage()>& createImage) {
    constexpr int fastCompressionLevel = 25;
    findExtensionIndex(path, {"png"});
    writeFile(path, [&](QIODevice& device) {
        QImageWriter writer(&device, "png");
        writer.setCompression(fastCompressionLevel);
        if (!writer.write(createImage())) {
            throwWriteError(path, writer.errorString());
        }
    });
}

size_t findExtensionIndex(const QString& path, const QStringList& extensions) {
    const qsizetype index = extensions.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0) {
        throw Error("{}: the name must end in .{}", path.toStdString(),
                    extensions.join(QString::fromStdString(formatTranslated(" or ."))).toStdString());
    }
    return static_cast<size_t>(index);
}

} // namespace voxplan
