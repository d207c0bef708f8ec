#pragma once

#include "core/document/Document.h"

#include <QWidget>

#include <array>

class QComboBox;
class QSpinBox;

namespace voxplan {

class AreaPicker;
class PlanView;

/// Edits a box, which is drawn on a map, typed, or copied from a district or the selection.
class ExportBoxEditor : public QWidget {
    Q_OBJECT

public:
    /// `document` must have a world.
    ExportBoxEditor(const Document& document, const std::optional<Box>& box);

    /// Returns `std::nullopt` if the default box is selected.
    std::optional<Box> box() const;
    /// Returns the box in the spin boxes.
    Box enteredBox() const;

Q_SIGNALS:
    void changed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fitMapToBox();
    void addPreset(const QString& title, const Box& box);
    Box computeSurfaceBox(const Rect& area) const;
    void displayBox(const Box& box);
    void setCustomBox(const Box& box);

    std::shared_ptr<const World> m_world;
    PlanView* m_map;
    AreaPicker* m_picker;
    QComboBox* m_sourceComboBox;
    /// One box per entry of `m_sourceComboBox` except the last, which is the custom box.
    std::vector<Box> m_presetBoxes;
    /// The minimum corner (X, Y, Z), followed by the size.
    std::array<QSpinBox*, 6> m_spinBoxes{};
};

} // namespace voxplan
