#include "app/cli/DocumentOutput.h"

#include "core/generator/base/Error.h"
#include "core/generator/settings/DocumentText.h"
#include "core/generator/settings/Presets.h"
#include "core/io/files/DocumentFile.h"

#include <QFileInfo>

#include <iostream>

namespace voxplan {
namespace {

bool containsDifferentDocument(const QString& path, const std::string& text) {
    if (!QFileInfo(path).isFile() || QFileInfo(path).size() == 0) {
        return false;
    }
    try {
        return formatDocument(readDocument(path.toStdString()).settings) != text;
    } catch (const Error&) {
        return true;
    }
}

} // namespace

Json writeOutputDocument(const Arguments& arguments, const std::string& path, const Settings& settings) {
    const QString outputPath = QString::fromStdString(path);
    const std::string text = formatDocument(settings);
    const bool isInPlace = !isPresetName(arguments.world) &&
                           QFileInfo(QString::fromStdString(arguments.world)) == QFileInfo(outputPath);
    if (!arguments.force && !isInPlace && containsDifferentDocument(outputPath, text)) {
        throw Error("{}: the file exists and holds a different document. Add --force to replace it.", path);
    }
    Json result{{"file", path}};
    if (const std::string backupPath = writeDocumentFile(outputPath, text).toStdString();
        !backupPath.empty()) {
        std::cerr << "voxplan: "
                  << formatTranslated(
                         "{} had comments, which are not written back. The original is kept as {}.", path,
                         backupPath)
                  << '\n';
        result["backup"] = backupPath;
    }
    return result;
}

} // namespace voxplan
