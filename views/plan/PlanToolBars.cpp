#include "views/plan/PlanToolBars.h"

#include "core/generator/settings/DocumentSchema.h"
#include "widgets/Icons.h"
#include "widgets/SpinBoxes.h"

#include <QActionGroup>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace voxplan {
namespace {

QIcon loadToolIcon(const char* id) {
    return loadIcon(QString("plan-") + id);
}

void setToolBarWidgetVisible(QToolBar& toolBar, const QWidget* widget, bool isVisible) {
    for (QAction* action : toolBar.actions()) {
        action->setVisible(toolBar.widgetForAction(action) == widget ? isVisible : action->isVisible());
    }
}

} // namespace

PlanToolBars::PlanToolBars(PlanEditor& editor)
    : m_editor(editor),
      m_toolBar(new QToolBar),
      m_optionsBar(new QToolBar),
      m_toolGroup(new QActionGroup(this)),
      m_variantComboBox(new QComboBox),
      m_hintLabel(new QLabel) {
    m_toolBar->setOrientation(Qt::Vertical);
    m_toolBar->setIconSize({22, 22});
    m_optionsBar->setIconSize({20, 20});
    auto* gridLayout = new QGridLayout(this);
    gridLayout->setContentsMargins({});
    gridLayout->setSpacing(0);
    gridLayout->addWidget(m_optionsBar, 0, 0, 1, 2);
    gridLayout->addWidget(m_toolBar, 1, 0);
    gridLayout->addWidget(&editor.view(), 1, 1);
    auto* editButton = new QPushButton(loadToolIcon("building"), tr("Edit the Plan"), &editor.view());
    editButton->setObjectName("editPlan");
    editButton->move(8, 8);
    connect(editButton, &QPushButton::clicked, this, &PlanToolBars::editingRequested);
    addOptions();
    addTools();

    const auto setBarsVisible = [this, editButton](bool isActive) {
        m_toolBar->setVisible(isActive);
        m_optionsBar->setVisible(isActive);
        m_toolGroup->setEnabled(isActive);
        editButton->setVisible(!isActive);
    };
    connect(&editor, &PlanEditor::activeChanged, this, setBarsVisible);
    connect(&editor, &PlanEditor::toolResetRequested, this, [this] {
        m_toolGroup->actions().front()->setChecked(true);
        m_editor.activateSelectTool();
    });
    connect(&editor.document(), &Document::settingsChanged, this, &PlanToolBars::populateVariants);
    m_toolGroup->actions().front()->setChecked(true);
    setBarsVisible(false);
}

QAction* PlanToolBars::addTool(const char* id, const QString& title, const QKeySequence& shortcut,
                               const QString& hint, const std::optional<PlanEdit>& prototype) {
    QAction* action = m_toolGroup->addAction(m_toolBar->addAction(loadToolIcon(id), title));
    action->setObjectName(QString(id) + "Tool");
    action->setCheckable(true);
    action->setShortcut(shortcut);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setToolTip(title + (shortcut.isEmpty() ? "" : " (" + shortcut.toString() + ")") + "\n" + hint);
    m_editor.view().addAction(action);
    connect(action, &QAction::toggled, this,
            [this, hint,
             toolPrototype = prototype ? &m_prototypes.emplace_back(*prototype) : nullptr](bool isChecked) {
                if (isChecked) {
                    m_prototype = toolPrototype;
                    m_hintLabel->setText(hint);
                    m_hintLabel->setToolTip(hint);
                    updateOptions();
                }
            });
    connect(action, &QAction::triggered, this, [this] {
        m_prototype != nullptr ? m_editor.activateDrawingTool(*m_prototype) : m_editor.activateSelectTool();
        m_editor.view().setFocus();
    });
    return action;
}

void PlanToolBars::addTools() {
    using Kind = PlanEdit::Kind;
    addTool("select", tr("Select"), QKeySequence("V"),
            tr("Click to select, and drag to move. Right-drag pans."), std::nullopt);
    connect(addTool("measure", tr("Measure"), QKeySequence("M"), tr("Drag from one place to another."),
                    std::nullopt),
            &QAction::triggered, &m_editor, &PlanEditor::activateMeasureTool);
    m_toolBar->addSeparator();
    addTool("district", tr("District"), QKeySequence("D"), tr("Click, or drag out from its middle."),
            PlanEdit{.kind = Kind::District, .size = {256, 256}});
    addTool("street", tr("Street"), QKeySequence("S"), tr("Drag, or click from bend to bend. Esc ends it."),
            PlanEdit{.kind = Kind::Street});
    addTool("building", tr("Building"), QKeySequence("B"), tr("Click, or drag from corner to corner."),
            PlanEdit{.kind = Kind::Building, .size = {10, 10}});
    addTool("landmark", tr("Landmark"), {}, tr("Click to put the district's landmark there."),
            PlanEdit{.kind = Kind::Landmark, .radius = 9});
    addTool("prop", tr("Prop"), QKeySequence("P"), tr("Click, or drag the way that it faces."),
            PlanEdit{.kind = Kind::Prop, .prop = PropKind::Car});
    addTool("pole", tr("Pole"), {}, tr("Click. It is wired to the poles near it."),
            PlanEdit{.kind = Kind::Pole});
    addTool("crater", tr("Crater"), {}, tr("Click, or drag out from its middle."),
            PlanEdit{.kind = Kind::Crater, .radius = 4});
    m_toolBar->addSeparator();
    const QString brushHint = tr("Click, or draw a line.");
    addTool("river", tr("River"), {}, tr("Draw its course. It flows to its lower end."),
            PlanEdit{.kind = Kind::River, .radius = 7, .height = 3});
    addTool("ridge", tr("Ridge"), {}, tr("Draw along its crest."),
            PlanEdit{.kind = Kind::Ridge, .radius = 64, .height = 48});
    addTool("raise", tr("Raise"), {}, brushHint, PlanEdit{.kind = Kind::Raise, .radius = 48, .height = 12});
    addTool("lower", tr("Lower"), {}, brushHint, PlanEdit{.kind = Kind::Lower, .radius = 48, .height = 10});
    addTool("flatten", tr("Flatten"), {}, tr("It takes the altitude of where you begin."),
            PlanEdit{.kind = Kind::Flatten, .radius = 24});
    addTool("paint", tr("Paint Biome"), {}, brushHint, PlanEdit{.kind = Kind::Paint, .radius = 40});
}

QSpinBox* PlanToolBars::addSpinBox(const char* id, const QString& prefix, int PlanEdit::* member) {
    auto* spinBox = new IntSpinBox;
    spinBox->setObjectName(id);
    spinBox->setPrefix(prefix + ' ');
    spinBox->setAccessibleName(prefix);
    spinBox->setSuffix(tr(" m"));
    connect(spinBox, &QSpinBox::valueChanged, this,
            [this, member](int value) { m_prototype->*member = value; });
    m_optionsBar->addWidget(spinBox);
    return spinBox;
}

void PlanToolBars::addOptions() {
    auto* overlayComboBox = new QComboBox;
    overlayComboBox->setObjectName("overlay");
    overlayComboBox->setAccessibleName(tr("Overlay"));
    overlayComboBox->setToolTip(tr("What the land is coloured by"));
    overlayComboBox->addItems({tr("Relief"), tr("Biome"), tr("Height"), tr("Slope"), tr("Moisture"),
                               tr("Temperature"), tr("Damage")});
    connect(overlayComboBox, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_editor.view().setMapStyle({static_cast<Overlay>(index), m_editor.view().mapStyle().hiddenLayers});
    });
    m_optionsBar->addWidget(overlayComboBox);
    QAction* snapAction = m_optionsBar->addAction(loadToolIcon("snap"), tr("Snap"));
    snapAction->setObjectName("snapping");
    snapAction->setToolTip(tr("Snap to streets and to other buildings. Shift stops it during a drag."));
    snapAction->setCheckable(true);
    snapAction->setChecked(true);
    connect(snapAction, &QAction::toggled, &m_editor, &PlanEditor::setSnapping);
    m_optionsBar->addSeparator();
    m_variantComboBox->setObjectName("toolChoice");
    m_variantComboBox->setAccessibleName(tr("What to add"));
    m_variantComboBox->setMaxVisibleItems(24);
    m_variantComboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_variantComboBox->setMinimumContentsLength(12);
    connect(m_variantComboBox, &QComboBox::activated, this, &PlanToolBars::applyVariant);
    m_optionsBar->addWidget(m_variantComboBox);
    m_radiusSpinBox = addSpinBox("toolRadius", tr("Radius"), &PlanEdit::radius);
    m_heightSpinBox = addSpinBox("toolHeight", tr("Height"), &PlanEdit::height);
    m_hintLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hintLabel->setIndent(8);
    m_hintLabel->setEnabled(false);
    auto* hintContainer = new QWidget;
    hintContainer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    (new QHBoxLayout(hintContainer))->addWidget(m_hintLabel);
    hintContainer->layout()->setContentsMargins({});
    m_optionsBar->addWidget(hintContainer);
}

void PlanToolBars::updateOptions() {
    // The schema defines the numeric fields of a stroke and their ranges.
    const bool isStroke = m_prototype != nullptr && m_prototype->isStroke();
    const ValueType emptyType;
    const ValueType& type = isStroke ? getPlanEditType().resolveVariant(toJson(*m_prototype)) : emptyType;
    const Field* depthField = type.findField("depth");
    m_heightSpinBox->setPrefix((depthField != nullptr ? tr("Depth") : tr("Height")) + ' ');
    for (const auto& [spinBox, field, member] :
         {std::tuple(m_radiusSpinBox, type.findField("radius"), &PlanEdit::radius),
          {m_heightSpinBox, depthField != nullptr ? depthField : type.findField("height"),
           &PlanEdit::height}}) {
        setToolBarWidgetVisible(*m_optionsBar, spinBox, field != nullptr);
        if (const QSignalBlocker signalBlocker(spinBox); field != nullptr) {
            spinBox->setRange(roundToInt(field->type.minimum), roundToInt(field->type.maximum));
            spinBox->setValue(m_prototype->*member);
        }
    }
    populateVariants();
}

/// If the selected model or biome no longer exists, the first entry is selected.
void PlanToolBars::populateVariants() {
    using Kind = PlanEdit::Kind;
    const Settings& settings = m_editor.document().settings();
    const Kind kind = m_prototype != nullptr ? m_prototype->kind : Kind::Pole;
    m_variantSetters.clear();
    m_variantComboBox->clear();
    const auto addVariant = [&](const std::string& name, const std::function<void(PlanEdit&)>& setter) {
        PlanEdit candidate = *m_prototype;
        setter(candidate);
        m_variantSetters.push_back(setter);
        m_variantComboBox->addItem(QString::fromStdString(name));
        m_variantComboBox->setCurrentIndex(candidate == *m_prototype ? m_variantComboBox->count() - 1
                                                                     : m_variantComboBox->currentIndex());
    };
    for (size_t index = 0; kind == Kind::Street && index < std::size(streetKindNames); ++index) {
        addVariant(translateText(streetKindNames[index]),
                   [index](PlanEdit& edit) { edit.street = static_cast<StreetKind>(index); });
    }
    for (size_t index = 0; kind == Kind::Landmark && index < std::size(landmarkKindNames); ++index) {
        addVariant(translateText(landmarkKindNames[index]),
                   [index](PlanEdit& edit) { edit.landmark = static_cast<LandmarkKind>(index); });
    }
    for (size_t index = 0; kind == Kind::Prop && index < static_cast<size_t>(PropKind::CustomModel);
         ++index) {
        addVariant(translateText(getPropTypes()[index].name), [index](PlanEdit& edit) {
            edit.prop = static_cast<PropKind>(index);
            edit.model.reset();
        });
    }
    for (size_t index = 0; kind == Kind::Prop && index < settings.models.size(); ++index) {
        const std::string& name = getModelName(settings.models[index]);
        addVariant(tr("Model: %1").arg(QString::fromStdString(name)).toStdString(),
                   [name](PlanEdit& edit) { edit.model = name; });
    }
    for (size_t index = 0; kind == Kind::Paint && index < settings.biomes.size(); ++index) {
        addVariant(settings.biomes[index].name,
                   [name = settings.biomes[index].name](PlanEdit& edit) { edit.biome = name; });
    }
    setToolBarWidgetVisible(*m_optionsBar, m_variantComboBox, !m_variantSetters.empty());
    applyVariant();
}

void PlanToolBars::applyVariant() {
    if (!m_variantSetters.empty()) {
        m_variantSetters[static_cast<size_t>(m_variantComboBox->currentIndex())](*m_prototype);
    }
}

} // namespace voxplan
