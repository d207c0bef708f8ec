#include "app/window/io/ImportDialog.h"

#include "app/window/io/TerrainImportForm.h"
#include "core/generator/settings/DocumentText.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace voxplan {

ImportDialog::ImportDialog(const Settings& targetSettings, const QString& path, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout(this)) {
    setWindowTitle(tr("Import %1").arg(QFileInfo(path).fileName()));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Import"));
    switch (findImportFormat(path).kind) {
    case ImportFormat::Kind::Voxels: addModelOptions(targetSettings); break;
    case ImportFormat::Kind::Heightmap:
        addHeightmapOptions(targetSettings, path, *buttons->button(QDialogButtonBox::Ok));
        break;
    case ImportFormat::Kind::Biomes:
        addBiomeOptions(path, *buttons->button(QDialogButtonBox::Ok));
        connect(buttons->addButton(tr("&Open It Instead"), QDialogButtonBox::ActionRole),
                &QPushButton::clicked, this, [this] { done(openInsteadResult); });
        break;
    }
    m_form->addRow(buttons);
    setMinimumWidth(420);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void ImportDialog::addModelOptions(const Settings& targetSettings) {
    auto* usageComboBox = new QComboBox;
    usageComboBox->setObjectName("use");
    usageComboBox->addItem(tr("A prop, to place on the plan"));
    for (const Biome& biome : targetSettings.biomes) {
        usageComboBox->addItem(tr("A tree of %1").arg(QString::fromStdString(biome.name)),
                               QString::fromStdString(biome.name));
    }
    auto* colorModeComboBox = new QComboBox;
    colorModeComboBox->setObjectName("colors");
    colorModeComboBox->addItems(
        {tr("Exact, with new materials where needed"), tr("The nearest of this world's materials")});
    m_form->addRow(tr("&Use it as"), usageComboBox);
    m_form->addRow(tr("&Colours"), colorModeComboBox);
    m_optionReaders.emplace_back([=](ImportOptions& options) {
        options.useNearestMaterials = colorModeComboBox->currentIndex() == 1;
        if (usageComboBox->currentIndex() > 0) {
            options.biomes = {usageComboBox->currentData().toString().toStdString()};
        }
    });
}

void ImportDialog::addHeightmapOptions(const Settings& targetSettings, const QString& path,
                                       QPushButton& importButton) {
    auto* form = new TerrainImportForm(targetSettings.terrain, path);
    m_form->addRow(form);
    connect(form, &TerrainImportForm::validityChanged, &importButton, &QPushButton::setEnabled);
    m_optionReaders.emplace_back([form](ImportOptions& options) { options = form->options(); });
}

void ImportDialog::addBiomeOptions(const QString& path, QPushButton& importButton) {
    auto* biomeList = new QListWidget(this);
    biomeList->setAccessibleName(tr("Biomes"));
    const Settings sourceSettings = readDocument(QFileInfo(path).filesystemFilePath()).settings;
    for (const Biome& biome : sourceSettings.biomes) {
        auto* item = new QListWidgetItem(QString::fromStdString(biome.name), biomeList);
        item->setData(Qt::DecorationRole, QColor(biome.mapColor.hex()));
        item->setCheckState(Qt::Checked);
    }
    m_form->addRow(new QLabel(tr("The biomes to take, with their materials and models:")));
    m_form->addRow(biomeList);
    connect(biomeList, &QListWidget::itemChanged, &importButton,
            [this, &importButton] { importButton.setEnabled(!options().biomes.empty()); });
    m_optionReaders.emplace_back([=](ImportOptions& options) {
        for (int row = 0; row < biomeList->count(); ++row) {
            if (biomeList->item(row)->checkState() == Qt::Checked) {
                options.biomes.push_back(biomeList->item(row)->text().toStdString());
            }
        }
    });
}

ImportOptions ImportDialog::options() const {
    ImportOptions options;
    for (const auto& readOption : m_optionReaders) {
        readOption(options);
    }
    return options;
}

} // namespace voxplan
