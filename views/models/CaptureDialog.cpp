#include "views/models/CaptureDialog.h"

#include "widgets/SpinBoxes.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace voxplan {

CaptureDialog::CaptureDialog(Document& document, const Box& initialBox, QWidget* parent)
    : QDialog(parent), m_groundCheckBox(new QCheckBox(tr("Include the ground and its plants"))) {
    setWindowTitle(tr("Capture a Model"));
    auto* form = new QFormLayout(this);
    form->addRow(new QLabel(tr("To start from a tree or a building, click it in the 3D view first.")));
    const auto addRow = [&](const QString& label, const char* id, std::array<QSpinBox*, 3>& spinBoxes,
                            Vec3i values, Interval<int> range) {
        auto* row = new QHBoxLayout;
        for (size_t axis = 0; axis < spinBoxes.size(); ++axis) {
            QSpinBox* field = spinBoxes[axis] = new IntSpinBox;
            field->setObjectName(QString(id) + "XYZ"[axis]);
            field->setPrefix(QString("XYZ"[axis]) + "  ");
            field->setAccessibleName(label + " " + "XYZ"[axis]);
            field->setRange(range.min, range.max);
            field->setValue(values[static_cast<int>(axis)]);
            connect(field, &QSpinBox::valueChanged, this, [this, &document] { document.selectBox(box()); });
            row->addWidget(field, 1);
        }
        form->addRow(label, row);
    };
    addRow(tr("Lowest corner"), "corner", m_cornerFields, initialBox.min,
           {-maxWorldCoordinate, maxWorldCoordinate});
    addRow(tr("Size"), "size", m_sizeFields, initialBox.size(), {1, maxSmallModelSideLength});
    // A selection of more than one voxel is an object that stands on the ground, so the ground is excluded by
    // default.
    m_groundCheckBox->setChecked(!document.selectionBounds() || document.selectionBounds()->volume() == 1);
    form->addRow(m_groundCheckBox);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Capture"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
    document.selectBox(box());
}

Box CaptureDialog::box() const {
    const auto readVector = [](const std::array<QSpinBox*, 3>& fields) {
        return Vec3i{fields[0]->value(), fields[1]->value(), fields[2]->value()};
    };
    return {readVector(m_cornerFields), readVector(m_cornerFields) + readVector(m_sizeFields)};
}

bool CaptureDialog::includesGround() const {
    return m_groundCheckBox->isChecked();
}

} // namespace voxplan
