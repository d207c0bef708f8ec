#include "widgets/NewDialog.h"

#include "core/generator/settings/Presets.h"
#include "core/io/reports/WorldThumbnails.h"
#include "widgets/Icons.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace voxplan {

namespace {

constexpr QSize thumbnailSize(240, 160);

/// Thumbnails by preset name, cached for the lifetime of the process.
std::map<QString, QImage>& getPresetThumbnailCache() {
    static std::map<QString, QImage> thumbnails;
    return thumbnails;
}

} // namespace

NewDialog::NewDialog(QWidget* parent) : QDialog(parent), m_presetList(new QListWidget) {
    setWindowTitle(tr("New World"));
    const std::tuple<const char*, QString, QString> presets[] = {
        {defaultPreset, tr("Desert city"),
         tr("A walled city on a river bank, with a front line through it.")},
        {"three-cities", tr("Three cities"), tr("Three districts, and the highways between them.")},
        {"earth", tr("Earth"), tr("Seas, forests and mountains, shaped by sliders. It has no city.")},
        {"archipelago", tr("Archipelago"), tr("Islands, made by a terrain graph.")},
        {"caverns", tr("Caverns"), tr("Overhangs and deep caves, made by a terrain graph.")}};
    QImage placeholder(thumbnailSize, QImage::Format_RGB32);
    placeholder.fill(palette().color(QPalette::Button));
    const QSize itemSize = thumbnailSize + QSize(16, fontMetrics().height() + 20);
    for (const auto& [name, title, description] : presets) {
        auto* item =
            new QListWidgetItem(createUntintedIcon(QPixmap::fromImage(placeholder)), title, m_presetList);
        item->setData(Qt::UserRole, name);
        item->setToolTip(description);
        item->setSizeHint(itemSize - QSize(8, 8));
    }
    m_presetList->setAccessibleName(tr("Preset"));
    m_presetList->setViewMode(QListView::IconMode);
    m_presetList->setMovement(QListView::Static);
    m_presetList->setResizeMode(QListView::Adjust);
    m_presetList->setIconSize(thumbnailSize);
    m_presetList->setGridSize(itemSize);
    m_presetList->setMinimumSize(3 * itemSize.width() + 32, 2 * itemSize.height() + 12);

    auto* description = new QLabel;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("&Create"));
    auto* mainLayout = new QVBoxLayout(this);
    mainLayout->addWidget(m_presetList);
    mainLayout->addWidget(description);
    mainLayout->addWidget(buttons);
    connect(m_presetList, &QListWidget::currentItemChanged, description,
            [description](const QListWidgetItem* item) {
                description->setText(item == nullptr ? QString() : item->toolTip());
            });
    connect(m_presetList, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_presetList->setCurrentRow(0);
    loadThumbnailsFrom(0);
}

std::string NewDialog::preset() const {
    return m_presetList->currentItem()->data(Qt::UserRole).toString().toStdString();
}

void NewDialog::loadThumbnailsFrom(int row) {
    for (; row < m_presetList->count(); ++row) {
        const QString name = m_presetList->item(row)->data(Qt::UserRole).toString();
        if (getPresetThumbnailCache().contains(name)) {
            m_presetList->item(row)->setIcon(
                createUntintedIcon(QPixmap::fromImage(getPresetThumbnailCache()[name])));
            continue;
        }
        m_thumbnailJob.start(
            [name, pixelSize = thumbnailSize * devicePixelRatio()](Progress& progress) {
                const auto world = World::create(loadPreset(name.toStdString()), progress);
                // An oblique render would show only the first of several districts.
                return renderWorldThumbnail(
                    *world, world->plan().districts.size() > 1 ? ThumbnailKind::Plan : ThumbnailKind::Oblique,
                    pixelSize, progress);
            },
            [this, name, row](const QImage& thumbnail) {
                getPresetThumbnailCache()[name] = thumbnail;
                loadThumbnailsFrom(row);
            });
        return;
    }
}

} // namespace voxplan
