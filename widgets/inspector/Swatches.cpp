#include "widgets/inspector/Swatches.h"

#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Validation.h"
#include "core/io/maps/Thumbnails.h"
#include "widgets/Icons.h"
#include "widgets/inspector/Editor.h"

#include <QPixmapCache>

namespace voxplan {
namespace {

template <typename ImageRenderer>
QPixmap getOrRenderPixmap(const QString& key, ImageRenderer&& renderImage) {
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap::fromImage(renderImage());
        QPixmapCache::insert(key, pixmap);
    }
    return pixmap;
}

size_t findEntryIndexByName(const Json& list, const Json& name) {
    return static_cast<size_t>(
        std::find_if(list.begin(), list.end(), [&](const Json& entry) { return entry["name"] == name; }) -
        list.begin());
}

QIcon createModelThumbnailIcon(const Json& name, const Document& document) {
    const Json& models = document.json()["models"];
    const Settings& settings = document.settings();
    const size_t index = findEntryIndexByName(models, name);
    size_t materialsHash = 0;
    for (const Material& material : settings.materials) {
        materialsHash =
            qHashMulti(materialsHash, material.color.hex(), std::hash<std::string>()(material.name));
    }
    const QPixmap pixmap = getOrRenderPixmap(
        QString("model %1 %2").arg(std::hash<Json>()(models[index])).arg(materialsHash),
        [&] { return renderModelThumbnail(settings.models[index], settings.materials, {72, 72}); });
    return createUntintedIcon(pixmap);
}

} // namespace

QPixmap createSwatch(const Material& material) {
    const QString key = QString("material %1 %2 %3 ")
                            .arg(material.color.hex())
                            .arg(material.accent ? qint64{material.accent->hex()} : -1)
                            .arg(static_cast<int>(material.texture));
    return getOrRenderPixmap(key + QString::fromStdString(material.name),
                             [&] { return renderMaterialSwatch(material); });
}

QIcon createSwatch(const Json& entry, const Document& document) {
    if (entry.is_string()) {
        return QColor::isValidColorName(toStringOrEmpty(entry))
                   ? createSwatchIcon(QColor(toStringOrEmpty(entry)))
                   : QIcon();
    }
    if (entry.contains("texture")) {
        return createSwatch(decodeMaterial(entry));
    }
    if (entry.contains("mapColor")) {
        return createSwatch(entry["mapColor"], document);
    }
    if (entry.contains("model") || entry.contains("leaves") || entry.contains("layers")) {
        return createModelThumbnailIcon(entry[entry.contains("model") ? "model" : "name"], document);
    }
    if (entry.contains("material")) {
        return createSwatch(document.settings().materials[findEntryIndexByName(document.json()["materials"],
                                                                               entry["material"])]);
    }
    return {};
}

} // namespace voxplan
