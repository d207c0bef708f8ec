#include "views/viewport/panels/BrushBar.h"

#include "core/io/maps/Images.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"
#include "widgets/SpinBoxes.h"
#include "widgets/inspector/Swatches.h"

#include <QActionGroup>
#include <QColorDialog>
#include <QComboBox>
#include <QLineEdit>
#include <QToolBar>

namespace voxplan {
namespace {

constexpr QSize brushIconSize(20, 20);

} // namespace

BrushBar::BrushBar(const Document& document, Viewport& viewport)
    : m_document(document),
      m_viewport(viewport),
      m_sizeSpinBox(new IntSpinBox),
      m_materialComboBox(new QComboBox) {
    QToolBar* tools = createToolSelector();
    setWidgets(tools, createOptionsBar());
    connect(&viewport, &Viewport::brushChanged, this, &BrushBar::syncFromBrush);
    connect(&document, &Document::settingsChanged, this, &BrushBar::populateMaterials);
    connect(&document, &Document::replaced, m_toolActions.front(), &QAction::trigger);
    populateMaterials();
}

template <typename T>
void BrushBar::setBrushProperty(T Brush::* member, const T& value) {
    Brush brush = m_viewport.brush();
    brush.*member = value;
    m_viewport.setBrush(brush);
}

QToolBar* BrushBar::createToolSelector() {
    auto* toolBar = new QToolBar;
    toolBar->setIconSize(brushIconSize);
    const std::tuple<const char*, QString, QString> toolSpecs[] = {
        {"look", tr("&Look"), tr("Drag to move the camera, and click to select")},
        {"pick", tr("Pic&k"), tr("Click a voxel to place more like it")},
        {"dig", tr("&Dig"), tr("Take voxels away")},
        {"place", tr("&Place"), tr("Add voxels of the chosen material and tint")},
        {"tint", tr("&Tint"), tr("Give voxels the chosen tint")},
        {"restore", tr("Re&store"), tr("Bring back what was generated")}};
    auto* group = new QActionGroup(this);
    for (const auto& [id, text, helpText] : toolSpecs) {
        const auto tool = static_cast<Brush::Tool>(m_toolActions.size());
        QAction* action = toolBar->addAction(
            loadIcon(id), text, QKeySequence(QString::number(m_toolActions.size() + 1)), this, [this, tool] {
                setBrushProperty(&Brush::tool, tool);
                m_viewport.setFocus();
            });
        action->setObjectName(id);
        action->setToolTip(
            QString("%1 (%2)\n%3").arg(getButtonCaption(*action), action->shortcut().toString(), helpText));
        action->setCheckable(true);
        m_toolActions << group->addAction(action);
    }
    return toolBar;
}

QToolBar* BrushBar::createOptionsBar() {
    auto* toolBar = new QToolBar;
    toolBar->setIconSize(brushIconSize);
    auto* group = new QActionGroup(this);
    for (const auto& [id, text] : {std::pair("box", tr("Box brush")), {"sphere", tr("Sphere brush")}}) {
        const auto shape = static_cast<Brush::Shape>(m_shapeActions.size());
        m_shapeActions << group->addAction(toolBar->addAction(
            loadIcon(id), text, this, [this, shape] { setBrushProperty(&Brush::shape, shape); }));
        m_shapeActions.back()->setObjectName(id);
        m_shapeActions.back()->setCheckable(true);
    }
    m_sizeSpinBox->setObjectName("brushSize");
    m_sizeSpinBox->setRange(1, Brush::maxSize);
    m_sizeSpinBox->setSuffix(tr(" m"));
    m_sizeSpinBox->setToolTip(tr("Brush size"));
    m_sizeSpinBox->setAccessibleName(m_sizeSpinBox->toolTip());
    connect(m_sizeSpinBox, &QSpinBox::valueChanged, this,
            [this](int size) { setBrushProperty(&Brush::size, size); });
    connect(m_sizeSpinBox->findChild<QLineEdit*>(), &QLineEdit::returnPressed, &m_viewport,
            qOverload<>(&QWidget::setFocus));
    toolBar->addWidget(m_sizeSpinBox);

    m_materialComboBox->setObjectName("brushMaterial");
    m_materialComboBox->setToolTip(tr("The material to place"));
    m_materialComboBox->setAccessibleName(m_materialComboBox->toolTip());
    m_materialComboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_materialComboBox->setMinimumContentsLength(9);
    connect(m_materialComboBox, &QComboBox::textActivated, this, [this](const QString& name) {
        setBrushProperty(&Brush::material, name.toStdString());
        m_toolActions[static_cast<int>(Brush::Tool::Place)]->trigger();
    });
    toolBar->addWidget(m_materialComboBox);
    m_tintAction = toolBar->addAction(tr("The tint to place or paint with. White is none."), this, [this] {
        const QColor color = QColorDialog::getColor(toQRgb(m_viewport.brush().tint), this, tr("Tint"));
        if (color.isValid()) {
            setBrushProperty(&Brush::tint, Color::fromHex(color.rgb()));
        }
    });
    m_tintAction->setObjectName("brushTint");
    return toolBar;
}

void BrushBar::populateMaterials() {
    m_materialComboBox->clear();
    for (const Material& material : m_document.settings().materials) {
        m_materialComboBox->addItem(createSwatch(material), QString::fromStdString(material.name));
    }
    if (m_materialComboBox->findText(QString::fromStdString(m_viewport.brush().material)) < 0) {
        setBrushProperty(&Brush::material, m_materialComboBox->itemText(0).toStdString());
    }
    syncFromBrush();
}

void BrushBar::syncFromBrush() {
    const Brush& brush = m_viewport.brush();
    m_toolActions[static_cast<int>(brush.tool)]->setChecked(true);
    m_shapeActions[static_cast<int>(brush.shape)]->setChecked(true);
    m_sizeSpinBox->setValue(brush.size);
    m_materialComboBox->setCurrentText(QString::fromStdString(brush.material));
    m_tintAction->setIcon(createSwatchIcon(toQRgb(brush.tint)));
}

} // namespace voxplan
