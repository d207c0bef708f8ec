#include "views/materials/MaterialPage.h"

#include "core/generator/settings/DocumentSchema.h"
#include "core/generator/settings/Editing.h"
#include "core/generator/settings/Normalization.h"
#include "core/io/maps/Thumbnails.h"
#include "widgets/inspector/Swatches.h"

#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace voxplan {

MaterialPage::MaterialPage(Document& document) : CatalogPage(document, "materials", tr("Material")) {
    static constexpr QSize previewSize(280, 170);
    createAddButton("addMaterial", tr("Material"), [this] {
        applyEdit(tr("Add %1"),
                  [](const Settings& settings) { return withNewEntry(settings, JsonPointer("/materials")); });
    });
    auto* standardMenu = new QMenu(this);
    standardMenu->setStyleSheet("menu-scrollable: 1;");
    QToolButton* standardButton = createAddButton("addStandard", tr("Standard"));
    standardButton->setToolTip(tr("Add one of the materials that come with Voxplan"));
    standardButton->setMenu(standardMenu);
    standardButton->setPopupMode(QToolButton::InstantPopup);
    connect(standardMenu, &QMenu::aboutToShow, this, [this, standardMenu, &document] {
        standardMenu->clear();
        for (const Json& entry : getStandardMaterials()) {
            const Material material = decodeMaterial(entry);
            if (std::ranges::count(document.settings().materials, material.name, &Material::name) == 0) {
                standardMenu->addAction(
                    createSwatch(material), QString::fromStdString(material.name), this, [this, &entry] {
                        applyEdit(tr("Add %1"), [&](const Settings& settings) {
                            return withValue(settings, JsonPointer("/materials/-"), entry);
                        });
                    });
            }
        }
    });
    auto* previewLabel = new QLabel;
    previewLabel->setObjectName("materialPreview");
    previewLabel->setAlignment(Qt::AlignCenter);
    previewLabel->setFixedHeight(previewSize.height() + 8);
    previewLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addPanel(previewLabel);
    connect(this, &CatalogPage::refreshed, previewLabel, [this, previewLabel, &document] {
        QImage image = renderMaterialPreview(document.settings().materials[currentIndex().value()],
                                             previewSize * devicePixelRatio());
        image.setDevicePixelRatio(devicePixelRatio());
        previewLabel->setPixmap(QPixmap::fromImage(image));
    });
}

} // namespace voxplan
