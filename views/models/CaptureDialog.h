#pragma once

#include "core/document/Document.h"

#include <QDialog>

class QCheckBox;
class QSpinBox;

namespace voxplan {

/// Prompts for the box to capture as a model. It updates the document's selection, so that the 3D view
/// outlines the box.
class CaptureDialog : public QDialog {
    Q_OBJECT

public:
    CaptureDialog(Document& document, const Box& initialBox, QWidget* parent);

    Box box() const;
    bool includesGround() const;

private:
    std::array<QSpinBox*, 3> m_cornerFields{};
    std::array<QSpinBox*, 3> m_sizeFields{};
    QCheckBox* m_groundCheckBox;
};

} // namespace voxplan
