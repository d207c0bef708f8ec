#include "app/window/io/ExportBoxEditor.h"

#include "core/generator/generate/AreaSampling.h"
#include "core/io/export/DefaultBox.h"
#include "views/plan/AreaPicker.h"
#include "views/plan/PlanView.h"
#include "widgets/SpinBoxes.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace voxplan {

ExportBoxEditor::ExportBoxEditor(const Document& document, const std::optional<Box>& box)
    : m_world(document.world()),
      m_map(new PlanView(document)),
      m_picker(new AreaPicker(*m_map)),
      m_sourceComboBox(new QComboBox) {
    m_map->setObjectName("exportMap");
    m_map->setMinimumSize(360, 240);
    m_sourceComboBox->setObjectName("boxSource");
    m_sourceComboBox->setAccessibleName(tr("Box"));
    addPreset(m_world->plan().districts.empty() ? tr("The land around the origin") : tr("The whole plan"),
              computeDefaultBox(*m_world));
    for (const DistrictPlan& district : m_world->plan().districts) {
        addPreset(tr("District %1").arg(district.id), computeSurfaceBox(district.bounds));
    }
    if (const std::optional<Box>& selection = document.selectionBounds()) {
        addPreset(tr("The selection"), *selection);
    }
    m_sourceComboBox->addItem(tr("Drawn or typed"));

    auto* hintLabel = new QLabel(tr("Drag to draw the box, or with Shift to move it. Right-drag pans."));
    hintLabel->setEnabled(false);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_map, 0, 0, 1, 4);
    grid->addWidget(hintLabel, 1, 0, 1, 4);
    grid->addWidget(m_sourceComboBox, 2, 1, 1, 3);
    for (int row = 2; const QString& label : {tr("Box"), tr("Lowest corner"), tr("Size")}) {
        grid->addWidget(new QLabel(label), row++, 0);
    }
    for (size_t index = 0; index < m_spinBoxes.size(); ++index) {
        const bool isSizeField = index >= 3;
        const QChar axis = QLatin1Char("XYZ"[index % 3]);
        QSpinBox* spinBox = m_spinBoxes[index] = new IntSpinBox;
        spinBox->setObjectName(QString(isSizeField ? "size" : "min") + axis);
        spinBox->setAccessibleName((isSizeField ? tr("Size along %1") : tr("Lowest %1")).arg(axis));
        spinBox->setPrefix(QString(axis) + "  ");
        spinBox->setRange(isSizeField ? 1 : -2 * maxWorldCoordinate, 2 * maxWorldCoordinate);
        grid->addWidget(spinBox, isSizeField ? 4 : 3, 1 + static_cast<int>(index % 3));
        grid->setColumnStretch(1 + static_cast<int>(index % 3), 1);
        connect(spinBox, &QSpinBox::valueChanged, this, [this] { setCustomBox(enteredBox()); });
    }
    connect(m_picker, &AreaPicker::areaPicked, this,
            [this](const Rect& area) { setCustomBox(computeSurfaceBox(area)); });
    connect(m_sourceComboBox, &QComboBox::activated, this, [this](int index) {
        if (index < std::ssize(m_presetBoxes)) {
            displayBox(m_presetBoxes[static_cast<size_t>(index)]);
            fitMapToBox();
        }
        Q_EMIT changed();
    });
    m_sourceComboBox->setCurrentIndex(
        box ? static_cast<int>(std::find(m_presetBoxes.begin() + 1, m_presetBoxes.end(), *box) -
                               m_presetBoxes.begin())
            : 0);
    displayBox(box.value_or(m_presetBoxes.front()));
}

void ExportBoxEditor::showEvent(QShowEvent* /*event*/) {
    fitMapToBox();
}

void ExportBoxEditor::fitMapToBox() {
    constexpr double fillFraction = 0.8;
    constexpr int minSideLength = 64;
    const Rect area = enteredBox().footprint();
    m_map->lookAt(Vec2::fromVec2i(area.center()),
                  fillFraction * std::min(1.0 * m_map->width() / std::max(area.width(), minSideLength),
                                          1.0 * m_map->height() / std::max(area.depth(), minSideLength)));
}

void ExportBoxEditor::addPreset(const QString& title, const Box& box) {
    m_sourceComboBox->addItem(title);
    m_presetBoxes.push_back(box);
}

Box ExportBoxEditor::computeSurfaceBox(const Rect& area) const {
    const HeightRange heights = computeSurfaceRange(*m_world, area);
    return Box::fromFootprint(area, heights.min, heights.max)
        .united(computeEditedBounds(*m_world, area)
                    .intersected(Box::fromFootprint(area, -maxWorldCoordinate, maxWorldCoordinate)));
}

void ExportBoxEditor::displayBox(const Box& box) {
    for (size_t index = 0; index < m_spinBoxes.size(); ++index) {
        const QSignalBlocker signalBlocker(m_spinBoxes[index]);
        // Skip unchanged values: setting the field that is being edited would move the text cursor.
        if (const int value = (index < 3 ? box.min : box.size())[static_cast<int>(index % 3)];
            value != m_spinBoxes[index]->value()) {
            m_spinBoxes[index]->setValue(value);
        }
    }
    m_picker->setArea(box.footprint());
}

void ExportBoxEditor::setCustomBox(const Box& box) {
    m_sourceComboBox->setCurrentIndex(m_sourceComboBox->count() - 1);
    displayBox(box);
    Q_EMIT changed();
}

Box ExportBoxEditor::enteredBox() const {
    const auto readVector = [&](size_t firstIndex) {
        return Vec3i{m_spinBoxes[firstIndex]->value(), m_spinBoxes[firstIndex + 1]->value(),
                     m_spinBoxes[firstIndex + 2]->value()};
    };
    return {readVector(0), readVector(0) + readVector(3)};
}

std::optional<Box> ExportBoxEditor::box() const {
    return m_sourceComboBox->currentIndex() == 0 ? std::nullopt : std::optional(enteredBox());
}

} // namespace voxplan
