#pragma once

#include "core/io/export/Export.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;

namespace voxplan {

/// Edits the export options. Only those that the selected format supports are shown.
class ExportOptions : public QWidget {
    Q_OBJECT

public:
    ExportOptions();

    void displaySettings(const ExportSettings& settings);
    void showOptionsForFormat(const ExportFormat& format);
    void storeSettings(ExportSettings& settings) const;

Q_SIGNALS:
    void changed();

private:
    void addCheckBox(const char* id, const QString& text, const QString& helpText,
                     bool ExportSettings::* member, ExportCapability capability);

    QFormLayout* m_form;
    QDoubleSpinBox* m_scaleSpinBox;
    QComboBox* m_originComboBox;
    std::vector<std::pair<QCheckBox*, bool ExportSettings::*>> m_optionCheckBoxes;
    /// In the order of ExportLayer.
    std::vector<QCheckBox*> m_layerCheckBoxes;
    std::vector<std::pair<QWidget*, ExportCapability>> m_rows;
};

} // namespace voxplan
