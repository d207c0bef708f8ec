#include "views/viewport/panels/SceneBar.h"

#include "widgets/Icons.h"
#include "widgets/PlainText.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QSlider>
#include <QTime>
#include <QToolButton>

namespace voxplan {
namespace {

constexpr int sliderStepsPerHour = 4;

QSlider* createNamedSlider(const char* id, const QString& name) {
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(id);
    slider->setToolTip(name);
    slider->setAccessibleName(name);
    slider->setPageStep(4);
    return slider;
}

QWidget* createSliderRow(QWidget* titleWidget, QSlider* slider, QLabel* valueLabel) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(6, 2, 0, 2);
    layout->addWidget(titleWidget);
    layout->addWidget(slider, 1);
    layout->addWidget(valueLabel);
    return row;
}

} // namespace

SceneBar::SceneBar(Document& document, Viewport& viewport)
    : m_document(document),
      m_viewport(viewport),
      m_hourSlider(createNamedSlider("hour", tr("Time of day"))),
      m_hourLabel(new QLabel),
      m_cutAction(new QAction(loadIcon("cut"), tr("&Cut Away"), this)),
      m_cutSlider(createNamedSlider("cutHeight", tr("The highest voxels that the cut-away leaves"))),
      m_cutLabel(new QLabel) {
    auto* sunIcon = new QLabel;
    sunIcon->setPixmap(loadIcon("sun").pixmap(20));
    auto* cutButton = new QToolButton;
    cutButton->setDefaultAction(m_cutAction);
    cutButton->setAutoRaise(true);
    cutButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_cutAction->setObjectName("cutAway");
    m_cutAction->setShortcut(QKeySequence("C"));
    m_cutAction->setCheckable(true);
    m_cutAction->setIconText(getButtonCaption(*m_cutAction));
    m_hourSlider->setRange(0, 24 * sliderStepsPerHour);
    m_hourSlider->setMinimumWidth(24 * sliderStepsPerHour * 3 / 2);
    setWidgets(createSliderRow(sunIcon, m_hourSlider, m_hourLabel),
               createSliderRow(cutButton, m_cutSlider, m_cutLabel));
    for (QLabel* label : {m_hourLabel, m_cutLabel}) {
        label->setFixedWidth(fontMetrics().horizontalAdvance("-0000 m"));
    }

    connect(m_hourSlider, &QSlider::sliderPressed, this,
            [this] { m_mergeId = m_document.createUndoMergeId(); });
    connect(m_hourSlider, &QSlider::valueChanged, this, [this](int steps) {
        m_viewport.requestDraftQuality();
        m_document.setValue(tr("Change Time of Day"), JsonPointer("/view/hour"),
                            static_cast<double>(steps) / sliderStepsPerHour,
                            m_hourSlider->isSliderDown() ? m_mergeId : 0);
    });
    connect(m_cutAction, &QAction::triggered, this, [this] {
        // Places the cut just below the ceiling of a room whose floor is at the focus.
        constexpr int headroom = 2;
        const QSignalBlocker signalBlocker(m_cutSlider);
        m_cutSlider->setValue(m_cutAction->isChecked() ? floorToInt(m_viewport.rig().focus().y) + headroom
                                                       : m_cutSlider->maximum());
        applyCut();
    });
    connect(m_cutSlider, &QSlider::valueChanged, this, [this](int altitude) {
        m_cutAction->setChecked(altitude < m_cutSlider->maximum());
        applyCut();
    });
    connect(&document, &Document::replaced, this, [this] { m_cutSlider->setValue(m_cutSlider->maximum()); });
    connect(&document, &Document::settingsChanged, this, &SceneBar::syncFromDocument);
    syncFromDocument();
}

void SceneBar::syncFromDocument() {
    constexpr int marginBelowSeaLevel = 160;
    constexpr int marginAboveMaxHeight = 64;
    const Settings& settings = m_document.settings();
    const QSignalBlocker hourBlocker(m_hourSlider);
    m_hourSlider->setValue(roundToInt(settings.view.hour * sliderStepsPerHour));
    m_hourLabel->setText(QTime(0, 0).addSecs(roundToInt(settings.view.hour * 3600)).toString("HH:mm"));
    const QSignalBlocker cutBlocker(m_cutSlider);
    const int previousAltitude = m_cutSlider->value();
    m_cutSlider->setRange(settings.terrain.seaLevel - marginBelowSeaLevel,
                          settings.terrain.maxHeight + marginAboveMaxHeight);
    if (!m_cutAction->isChecked()) {
        m_cutSlider->setValue(m_cutSlider->maximum());
    } else if (m_cutSlider->value() != previousAltitude) {
        applyCut();
    }
}

void SceneBar::applyCut() {
    m_cutLabel->setText(m_cutAction->isChecked() ? tr("%1 m").arg(m_cutSlider->value()) : QString());
    m_viewport.requestDraftQuality();
    m_viewport.setCutAltitude(m_cutAction->isChecked() ? std::optional(m_cutSlider->value() + 1)
                                                       : std::nullopt);
}

} // namespace voxplan
