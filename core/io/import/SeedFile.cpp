#include "core/io/import/SeedFile.h"

#include "core/generator/base/Error.h"
#include "core/generator/base/SystemErrorText.h"

#include <QFile>
#include <QStringDecoder>

namespace voxplan {
namespace {

std::string readSeedText(const QString& path) {
    QFile file(path);
    if (!(path == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly))) {
        throw Error("{}.", translateSystemError(file.errorString().toStdString()));
    }
    const QByteArray bytes = file.read(SeedList::maxTextBytes + 1);
    SeedList::checkTextSize(static_cast<size_t>(bytes.size()));
    QStringDecoder decoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                           QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInvalidToNull);
    const QString text = decoder(bytes);
    if (const qsizetype index = text.indexOf(QChar::Null); index >= 0) {
        throw Error("line {}: this is not Unicode text. Save the file as CSV or plain text, in UTF-8.",
                    text.first(index).count('\n') + 1);
    }
    return text.toStdString();
}

} // namespace

SeedList readSeedFile(const QString& path, const std::optional<std::string>& columnName) {
    try {
        return SeedList::parse(readSeedText(path), columnName);
    } catch (const Error& error) {
        throw Error("{}: {}", path == "-" ? formatTranslated("standard input") : path.toStdString(),
                    error.what());
    }
}

} // namespace voxplan
