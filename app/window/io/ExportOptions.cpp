#include "app/window/io/ExportOptions.h"

#include "widgets/SpinBoxes.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QGroupBox>

namespace voxplan {

ExportOptions::ExportOptions()
    : m_form(new QFormLayout(this)), m_scaleSpinBox(new DoubleSpinBox), m_originComboBox(new QComboBox) {
    m_form->setContentsMargins({});
    m_scaleSpinBox->setObjectName("scale");
    m_scaleSpinBox->setDecimals(3);
    m_scaleSpinBox->setRange(ExportSettings::minScale, ExportSettings::maxScale);
    m_scaleSpinBox->setSuffix(tr(" units to a voxel"));
    m_originComboBox->setObjectName("origin");
    m_originComboBox->addItems({tr("The middle, keeping altitudes"), tr("The middle, at street level"),
                                tr("The box's lowest corner"), tr("The world's own")});
    m_form->addRow(tr("&Scale"), m_scaleSpinBox);
    m_form->addRow(tr("&Origin"), m_originComboBox);
    m_rows = {{m_scaleSpinBox, TransformCapability}, {m_originComboBox, TransformCapability}};
    connect(m_scaleSpinBox, &QDoubleSpinBox::valueChanged, this, &ExportOptions::changed);
    connect(m_originComboBox, &QComboBox::activated, this, &ExportOptions::changed);

    addCheckBox("hollow", tr("&Hollow out the underground"),
                tr("Keeps a crust of 4 m, and whatever was dug by hand. Caves go."), &ExportSettings::hollow,
                LayerFilterCapability);
    addCheckBox("collision", tr("Add &collision meshes"),
                tr("They are ramped over stairs, and named so that Godot makes bodies of them."),
                &ExportSettings::collision, CollisionMeshCapability);
    addCheckBox("unmerged", tr("Leave faces &unmerged"), tr("Each voxel's face is then a quad of its own."),
                &ExportSettings::unmerged, FaceMergingCapability);
    addCheckBox("halfVoxels", tr("&Double the resolution"),
                tr("Keeps half-voxels, in a file eight times as large."), &ExportSettings::halfVoxels,
                HalfVoxelsCapability);

    auto* layerGroup = new QGroupBox(tr("Layers"));
    auto* grid = new QGridLayout(layerGroup);
    for (const QString& title : {tr("Terrain"), tr("Water"), tr("Plants"), tr("Trees"), tr("Buildings"),
                                 tr("Walls"), tr("Roads"), tr("Props"), tr("Power lines"), tr("Anchors")}) {
        const auto index = static_cast<int>(m_layerCheckBoxes.size());
        QCheckBox* layerCheckBox = m_layerCheckBoxes.emplace_back(new QCheckBox(title));
        layerCheckBox->setObjectName(exportLayerNames[index]);
        grid->addWidget(layerCheckBox, index / 3, index % 3);
        connect(layerCheckBox, &QCheckBox::clicked, this, &ExportOptions::changed);
    }
    m_form->addRow(layerGroup);
    m_rows.emplace_back(layerGroup, LayerFilterCapability);
}

void ExportOptions::addCheckBox(const char* id, const QString& text, const QString& helpText,
                                bool ExportSettings::* member, ExportCapability capability) {
    auto* checkBox = new QCheckBox(text);
    checkBox->setObjectName(id);
    checkBox->setToolTip(helpText);
    m_form->addRow(checkBox);
    m_optionCheckBoxes.emplace_back(checkBox, member);
    m_rows.emplace_back(checkBox, capability);
    connect(checkBox, &QCheckBox::clicked, this, &ExportOptions::changed);
}

void ExportOptions::displaySettings(const ExportSettings& settings) {
    m_scaleSpinBox->setValue(settings.scale);
    m_originComboBox->setCurrentIndex(static_cast<int>(settings.origin));
    for (const auto& [checkBox, member] : m_optionCheckBoxes) {
        checkBox->setChecked(settings.*member);
    }
    for (size_t layerIndex = 0; layerIndex < m_layerCheckBoxes.size(); ++layerIndex) {
        m_layerCheckBoxes[layerIndex]->setChecked(
            !settings.isLayerExcluded(static_cast<ExportLayer>(layerIndex)));
    }
}

void ExportOptions::showOptionsForFormat(const ExportFormat& format) {
    for (const auto& [row, capability] : m_rows) {
        m_form->setRowVisible(row, format.hasCapability(capability));
    }
    // Only the format that supports collision meshes also supports anchors.
    m_layerCheckBoxes[static_cast<size_t>(ExportLayer::Anchors)]->setVisible(
        format.hasCapability(CollisionMeshCapability));
}

void ExportOptions::storeSettings(ExportSettings& settings) const {
    settings.scale = m_scaleSpinBox->value();
    settings.origin = static_cast<ExportOrigin>(m_originComboBox->currentIndex());
    for (const auto& [checkBox, member] : m_optionCheckBoxes) {
        settings.*member = checkBox->isChecked();
    }
    settings.excludedLayers.clear();
    for (size_t layerIndex = 0; layerIndex < m_layerCheckBoxes.size(); ++layerIndex) {
        if (!m_layerCheckBoxes[layerIndex]->isChecked()) {
            settings.excludedLayers.push_back(static_cast<ExportLayer>(layerIndex));
        }
    }
}

} // namespace voxplan
