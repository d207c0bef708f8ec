#include "widgets/HeightmapForm.h"

#include "core/io/import/HeightmapFile.h"
#include "widgets/Icons.h"
#include "widgets/SpinBoxes.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace voxplan {
namespace {

constexpr int heightmapPreviewSize = 256;

/// Brightness is the height, normalized to the file's sample range, with hill shading from the northwest.
QImage drawPreview(const HeightSamples& samples) {
    const QSize size =
        QSize(samples.size.x, samples.size.z)
            .boundedTo(QSize(samples.size.x, samples.size.z)
                           .scaled(heightmapPreviewSize, heightmapPreviewSize, Qt::KeepAspectRatio)
                           .expandedTo({1, 1}));
    const auto getHeight = [&](int x, int y) {
        const auto column = static_cast<size_t>(std::max(x, 0) * samples.size.x / size.width());
        const auto row = static_cast<size_t>(std::max(y, 0) * samples.size.z / size.height());
        return static_cast<double>(samples.values[row * static_cast<size_t>(samples.size.x) + column] -
                                   samples.valueRange.min) /
               std::max(samples.valueRange.max - samples.valueRange.min, 1);
    };
    QImage image(size, QImage::Format_Grayscale8);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const double slope =
                (getHeight(x, y) - getHeight(x - 1, y - 1)) * std::max(size.width(), size.height());
            const double brightness = 0.25 + 0.55 * getHeight(x, y) + 0.25 * slope / (4 + std::abs(slope));
            image.scanLine(y)[x] = static_cast<uchar>(255 * std::clamp(brightness, 0.0, 1.0));
        }
    }
    return image.scaled(heightmapPreviewSize, heightmapPreviewSize, Qt::KeepAspectRatio,
                        Qt::SmoothTransformation);
}

} // namespace

HeightmapForm::HeightmapForm(QString path, const HeightmapOptions& options)
    : m_path(std::move(path)),
      m_options(options),
      m_form(new QFormLayout(this)),
      m_previewLabel(new QLabel),
      m_statusLabel(new QLabel) {
    m_form->setContentsMargins({});
    m_previewLabel->setObjectName("heightmapPreview");
    m_previewLabel->setAccessibleName(tr("Preview"));
    m_previewLabel->setAlignment(Qt::AlignCenter);
    m_previewLabel->setFixedHeight(heightmapPreviewSize);
    m_previewLabel->setTextFormat(Qt::PlainText);
    m_previewLabel->setWordWrap(true);
    m_statusLabel->setObjectName("heightmapStatus");
    m_statusLabel->setTextFormat(Qt::PlainText);
    m_statusLabel->setWordWrap(true);
    m_statusLabel->setAlignment(Qt::AlignTop | Qt::AlignHCenter);
    m_statusLabel->setFixedHeight(2 * fontMetrics().lineSpacing());
    m_form->addRow(m_previewLabel);
    m_form->addRow(m_statusLabel);
    if (isRawHeightmapPath(m_path)) {
        addWidthField();
        addComboBox("byteOrder", tr("Byte &order"), {tr("Little-endian"), tr("Big-endian")},
                    m_options.byteOrder);
        addComboBox("signed", tr("&Samples"), {tr("Unsigned"), tr("Signed")}, m_options.isSigned);
    } else {
        addComboBox("encoding", tr("&Encoding"),
                    {tr("Grey"), tr("Alpha channel"), "Terrain-RGB", "Terrarium"}, m_options.encoding);
    }
    connect(&m_decodeJob, &Job::failed, this,
            [this](const QString& error) { showResult(nullptr, {}, QString(error).remove(m_path + ": ")); });
    startDecoding();
}

template <typename Value>
void HeightmapForm::addComboBox(const char* objectName, const QString& label, const QStringList& names,
                                std::optional<Value>& option) {
    auto* comboBox = new QComboBox;
    comboBox->setObjectName(objectName);
    comboBox->addItem(tr("Detect"));
    comboBox->addItems(names);
    comboBox->setCurrentIndex(option ? static_cast<int>(*option) + 1 : 0);
    m_form->addRow(label, comboBox);
    connect(comboBox, &QComboBox::currentIndexChanged, this, [this, &option](int index) {
        option = index == 0 ? std::nullopt : std::optional(static_cast<Value>(index - 1));
        startDecoding();
    });
}

void HeightmapForm::addWidthField() {
    auto* spinBox = new IntSpinBox;
    spinBox->setObjectName("width");
    spinBox->setRange(0, Heightmap::maxSideLength);
    spinBox->setSpecialValueText(tr("Square"));
    spinBox->setValue(m_options.width.value_or(0));
    m_form->addRow(tr("Wi&dth in pixels"), spinBox);
    connect(spinBox, &QSpinBox::valueChanged, this, [this](int width) {
        m_options.width = width == 0 ? std::nullopt : std::optional(width);
        startDecoding();
    });
}

void HeightmapForm::startDecoding() {
    showResult(nullptr, {}, {});
    m_decodeJob.start(
        [path = m_path, options = m_options](Progress& /*progress*/) {
            auto samples = std::make_shared<const HeightSamples>(decodeHeightmapFile(path, options));
            return std::pair(samples, drawPreview(*samples));
        },
        [this](const auto& result) { showResult(result.first, result.second, {}); });
}

void HeightmapForm::showResult(std::shared_ptr<const HeightSamples> samples, const QImage& preview,
                               const QString& error) {
    m_samples = std::move(samples);
    m_hasError = !error.isEmpty();
    // The error replaces the preview, so that the dialog keeps its size.
    m_previewLabel->setStyleSheet(m_hasError ? errorStyleSheet : "");
    if (m_samples) {
        m_previewLabel->setPixmap(QPixmap::fromImage(preview));
    } else {
        m_previewLabel->setText(m_hasError ? tr("Cannot import: %1").arg(error) : tr("Reading…"));
    }
    m_statusLabel->setText(m_samples ? tr("%1 × %2 pixels.").arg(m_samples->size.x).arg(m_samples->size.z) +
                                           QString::fromStdString(m_samples->detectionNote)
                                     : QString());
    Q_EMIT samplesChanged();
}

std::optional<HeightmapOptions> promptHeightmapOptions(const QString& path, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(HeightmapForm::tr("Heightmap Format"));
    dialog.setMinimumWidth(420);
    auto* form = new HeightmapForm(path, {});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(form);
    layout->addWidget(buttons);
    QObject::connect(form, &HeightmapForm::samplesChanged, buttons,
                     [=] { buttons->button(QDialogButtonBox::Ok)->setEnabled(!form->hasError()); });
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted ? std::optional(form->options()) : std::nullopt;
}

} // namespace voxplan
