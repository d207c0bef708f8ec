#include "widgets/inspector/PointerLabels.h"

#include "core/generator/settings/DocumentSchema.h"
#include "widgets/inspector/Editor.h"

#include <QRegularExpression>

namespace voxplan {

QString formatEntryTitle(const Json& entry, size_t index) {
    for (const char* key : {"name", "material", "model"}) {
        if (entry.contains(key)) {
            return toStringOrEmpty(entry[key]);
        }
    }
    if (entry.contains("kind")) {
        const QString kind = translateSettingText(entry["kind"].get<std::string>());
        return kind.left(1).toUpper() + kind.mid(1) +
               (entry.contains("id") ? " " + QString::number(entry["id"].get<int>()) : "");
    }
    return QString::number(index + 1);
}

QString replacePointersWithLabels(const QString& message, const Json& document) {
    std::map<std::string, QString> labelsByPointer{{"", ""}};
    traverseJsonValue(getDocumentType(), document, JsonPointer(),
                      [&](const ValueType& type, const Json& value, const JsonPointer& valuePointer) {
                          const QString prefix =
                              valuePointer.empty() ? "" : labelsByPointer[valuePointer.to_string()] + " ▸ ";
                          for (const Field& field : type.fields) {
                              labelsByPointer[(valuePointer / field.key).to_string()] =
                                  prefix + (field.label != nullptr ? translateSettingText(field.label)
                                                                   : QString::fromStdString(field.key));
                          }
                          for (size_t index = 0; type.kind == ValueKind::List && index < value.size();
                               ++index) {
                              labelsByPointer[(valuePointer / index).to_string()] =
                                  prefix + formatEntryTitle(value[index], index);
                          }
                      });
    labelsByPointer["/voxelEdits"] = QCoreApplication::translate("Inspector", "voxels placed by hand");
    QString result;
    qsizetype consumedLength = 0;
    for (const QRegularExpressionMatch& pointerMatch :
         QRegularExpression("(?<![\\w\"./])(/\\w+)+").globalMatch(message)) {
        if (const auto labelEntry = labelsByPointer.find(pointerMatch.captured().toStdString());
            labelEntry != labelsByPointer.end()) {
            result += message.mid(consumedLength, pointerMatch.capturedStart() - consumedLength) +
                      labelEntry->second;
            consumedLength = pointerMatch.capturedEnd();
        }
    }
    return result + message.mid(consumedLength);
}

} // namespace voxplan
