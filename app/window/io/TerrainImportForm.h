#pragma once

#include "core/io/import/Import.h"

#include <QWidget>

class QDoubleSpinBox;
class QFormLayout;
class QLabel;

namespace voxplan {

class HeightmapForm;

/// The options of a heightmap import: its format, its altitudes and its pixel size.
class TerrainImportForm : public QWidget {
    Q_OBJECT

public:
    /// Throws an Error if the `NAME-heights.json` beside `path` is malformed.
    TerrainImportForm(TerrainSettings terrain, const QString& path);

    /// Altitudes that the user has not changed are left unset, so that they are derived from the file.
    ImportOptions options() const;

Q_SIGNALS:
    void validityChanged(bool isValid);

private:
    QDoubleSpinBox* addLengthField(const char* objectName, const QString& label, double minimum,
                                   double maximum, std::optional<double>& option);
    void updateAltitudes();

    TerrainSettings m_terrain;
    ImportOptions m_options;
    QFormLayout* m_form;
    HeightmapForm* m_heightmapForm;
    QDoubleSpinBox* m_blackAltitudeSpinBox = nullptr;
    QDoubleSpinBox* m_whiteAltitudeSpinBox = nullptr;
    QLabel* m_resultLabel;
};

} // namespace voxplan
