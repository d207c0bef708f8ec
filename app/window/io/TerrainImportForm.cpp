#include "app/window/io/TerrainImportForm.h"

#include "core/generator/base/Error.h"
#include "core/io/import/HeightmapAltitudes.h"
#include "core/io/import/TerrainImport.h"
#include "widgets/HeightmapForm.h"
#include "widgets/Icons.h"
#include "widgets/SpinBoxes.h"

#include <QFormLayout>
#include <QLabel>

namespace voxplan {

TerrainImportForm::TerrainImportForm(TerrainSettings terrain, const QString& path)
    : m_terrain(std::move(terrain)),
      m_options(applyHeightsSidecar(path, {})),
      m_form(new QFormLayout(this)),
      m_heightmapForm(new HeightmapForm(path, m_options.heightmap)),
      m_resultLabel(new QLabel) {
    m_form->setContentsMargins({});
    m_form->addRow(m_heightmapForm);
    m_blackAltitudeSpinBox =
        addLengthField("black", tr("&Black is at"), -maxEndAltitude, maxEndAltitude, m_options.blackAltitude);
    m_whiteAltitudeSpinBox =
        addLengthField("white", tr("&White is at"), -maxEndAltitude, maxEndAltitude, m_options.whiteAltitude);
    m_options.pixelSize = m_options.pixelSize.value_or(1);
    addLengthField("pixelSize", tr("A &pixel covers"), 0.01, 1000, m_options.pixelSize);
    m_resultLabel->setObjectName("altitudes");
    m_resultLabel->setTextFormat(Qt::PlainText);
    m_resultLabel->setWordWrap(true);
    m_resultLabel->setFixedHeight(4 * fontMetrics().lineSpacing());
    m_form->addRow(m_resultLabel);
    connect(m_heightmapForm, &HeightmapForm::samplesChanged, this, &TerrainImportForm::updateAltitudes);
}

QDoubleSpinBox* TerrainImportForm::addLengthField(const char* objectName, const QString& label,
                                                  double minimum, double maximum,
                                                  std::optional<double>& option) {
    auto* spinBox = new DoubleSpinBox;
    spinBox->setObjectName(objectName);
    spinBox->setRange(minimum, maximum);
    spinBox->setSuffix(tr(" m"));
    spinBox->setValue(option.value_or(0));
    m_form->addRow(label, spinBox);
    connect(spinBox, &QDoubleSpinBox::valueChanged, this, [this, &option](double value) {
        option = value;
        updateAltitudes();
    });
    return spinBox;
}

ImportOptions TerrainImportForm::options() const {
    ImportOptions options = m_options;
    options.heightmap = m_heightmapForm->options();
    return options;
}

void TerrainImportForm::updateAltitudes() {
    bool isValid = !m_heightmapForm->hasError();
    m_resultLabel->clear();
    m_resultLabel->setStyleSheet({});
    try {
        if (const HeightSamples* samples = m_heightmapForm->samples()) {
            const HeightmapAltitudes altitudes = resolveAltitudes(*samples, m_terrain, m_options);
            for (const auto& [spinBox, option, altitude] :
                 {std::tuple(m_blackAltitudeSpinBox, m_options.blackAltitude, altitudes.blackAltitude),
                  {m_whiteAltitudeSpinBox, m_options.whiteAltitude, altitudes.whiteAltitude}}) {
                if (!option) {
                    const QSignalBlocker blocker(spinBox);
                    spinBox->setValue(altitude);
                }
            }
            m_resultLabel->setText(tr("The ground will be at altitudes %1 to %2 m. The sea is at %3 m.")
                                       .arg(floorToInt(altitudes.range.min))
                                       .arg(floorToInt(altitudes.range.max))
                                       .arg(m_terrain.seaLevel));
        }
    } catch (const Error& error) {
        isValid = false;
        m_resultLabel->setStyleSheet(errorStyleSheet);
        m_resultLabel->setText(HeightmapForm::tr("Cannot import: %1").arg(QString::fromUtf8(error.what())));
    }

    Q_EMIT validityChanged(isValid);
}

} // namespace voxplan
