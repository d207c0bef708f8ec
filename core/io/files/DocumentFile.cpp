#include "core/io/files/DocumentFile.h"

#include "core/generator/schema/JsonText.h"
#include "core/generator/settings/DocumentText.h"
#include "core/io/files/OutputFile.h"

#include <QFile>
#include <QFileInfo>

namespace voxplan {
namespace {

QString writeBackup(const QString& path, const QByteArray& bytes) {
    QString backupPath = path + ".bak";
    for (int backupNumber = 2; QFileInfo::exists(backupPath) && readDocumentBytes(backupPath) != bytes;
         ++backupNumber) {
        backupPath = path + '.' + QString::number(backupNumber) + ".bak";
    }
    writeFile(backupPath, [&](QIODevice& device) {
        static_cast<QFileDevice&>(device).setPermissions(QFile::permissions(path));
        device.write(bytes);
    });
    return backupPath;
}

} // namespace

QByteArray readDocumentBytes(const QString& path) {
    // A pipe can be read only once.
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
               ? file.read(std::min(file.size(), qint64{maxDocumentBytes}))
               : QByteArray();
}

QString writeDocumentFile(const QString& path, std::string_view text) {
    QString backupPath;
    writeFile(path, [&](QIODevice& device) {
        if (const QByteArray existingBytes = readDocumentBytes(path);
            containsJsonComments({existingBytes.begin(), existingBytes.end()})) {
            backupPath = writeBackup(path, existingBytes);
        }
        device.write(text.data(), std::ssize(text));
    });
    return backupPath;
}

} // namespace voxplan
