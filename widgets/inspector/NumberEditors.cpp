#include "widgets/inspector/NumberEditors.h"

#include "core/generator/schema/FieldFormatting.h"
#include "widgets/PlainText.h"
#include "widgets/SpinBoxes.h"
#include "widgets/inspector/RowEditor.h"

#include <QLineEdit>
#include <QSlider>

namespace voxplan {
namespace {

/// Integers step by 1. Other numbers step by a power of ten, at most 1, that gives at least 50 steps.
double computeStepSize(const ValueType& type) {
    return type.kind == ValueKind::Integer
               ? 1
               : std::min(std::pow(10, std::floor(std::log10((type.maximum - type.minimum) / 50))), 1.0);
}

/// A spin box that shows no trailing zeros.
class NumberSpinBox : public DoubleSpinBox {
public:
    explicit NumberSpinBox(const ValueType& type) {
        setDecimals(type.kind == ValueKind::Integer ? 0 : 6);
        setRange(type.minimum, type.maximum);
        setSingleStep(computeStepSize(type));
        setStepType(type.isSkewedToMinimum ||
                            (type.kind == ValueKind::Number && type.maximum - type.minimum > 1e4)
                        ? AdaptiveDecimalStepType
                        : DefaultStepType);
        setSuffix(QString::fromStdString(formatUnitSuffix(type)));
        setKeyboardTracking(false);
        setCorrectionMode(CorrectToNearestValue);
        setButtonSymbols(NoButtons);
        setAlignment(Qt::AlignRight);
        setMinimumWidth(fontMetrics().horizontalAdvance('0') * 8);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    QString textFromValue(double value) const override {
        return withoutGroupSeparators(locale()).toString(value, 'f', QLocale::FloatingPointShortest);
    }

    void showValue(double value) {
        const QSignalBlocker signalBlocker(this);
        setValue(value);
        lineEdit()->setModified(false);
    }
};

double fromSliderPosition(int sliderPosition, const ValueType& type) {
    const double linearValue =
        std::clamp(sliderPosition / std::round(1 / computeStepSize(type)), type.minimum, type.maximum);
    return type.isSkewedToMinimum
               ? QString::number(linearValue * linearValue * linearValue, 'g', 2).toDouble()
               : linearValue;
}

int toSliderPosition(double value, const ValueType& type) {
    return roundToInt((type.isSkewedToMinimum ? std::cbrt(value) : value) / computeStepSize(type));
}

QSlider* addSlider(RowEditor& row, const Binding& binding) {
    const ValueType& type = *binding.type;

    auto* slider = row.addControl(new QSlider(Qt::Horizontal), binding, 3);
    slider->setRange(toSliderPosition(type.minimum, type), toSliderPosition(type.maximum, type));
    auto dragMergeId = std::make_shared<Document::UndoMergeId>();
    QObject::connect(slider, &QSlider::sliderPressed, slider,
                     [=] { *dragMergeId = binding.document->createUndoMergeId(); });
    QObject::connect(slider, &QSlider::valueChanged, slider, [=](int sliderPosition) {
        binding.setValue(fromSliderPosition(sliderPosition, *binding.type),
                         slider->isSliderDown() ? *dragMergeId : 0);
    });
    return slider;
}

} // namespace

Editor* createNumberEditor(const Binding& binding) {
    constexpr double maxSliderRange = 2000;
    const ValueType& type = *binding.type;
    const bool hasSlider =
        type.maximum - type.minimum <= (type.kind == ValueKind::Integer ? maxSliderRange : 10);
    auto* row = new RowEditor;
    QSlider* slider = hasSlider ? addSlider(*row, binding) : nullptr;
    auto* spinBox = row->addControl(new NumberSpinBox(type), binding, 2);
    QObject::connect(spinBox, &NumberSpinBox::valueChanged, spinBox,
                     [binding](double value) { binding.setValue(value); });
    row->setDisplayCallback([spinBox, slider, &type](const Json& value) {
        spinBox->showValue(value.get<double>());
        if (slider != nullptr) {
            const QSignalBlocker signalBlocker(slider);
            slider->setValue(toSliderPosition(value.get<double>(), type));
        }
    });
    return row;
}

Editor* createNumberRowEditor(const Binding& binding) {
    auto* row = new RowEditor;
    std::vector<NumberSpinBox*> spinBoxes;
    for (size_t index = 0; index < static_cast<size_t>(binding.type->maximum); ++index) {
        spinBoxes.push_back(row->addControl(new NumberSpinBox(binding.type->itemType()), binding));
        QObject::connect(spinBoxes.back(), &NumberSpinBox::valueChanged, row,
                         [binding, index](double number) {
                             Json value = binding.value();
                             value[index] = number;
                             // If one bound of an interval crosses the other, both are set to `number`.
                             if (binding.type->kind == ValueKind::Interval && value[0] > value[1]) {
                                 value[1 - index] = number;
                             }
                             binding.setValue(value);
                         });
    }
    row->setDisplayCallback([spinBoxes](const Json& value) {
        for (size_t index = 0; index < spinBoxes.size(); ++index) {
            spinBoxes[index]->showValue(value[index].get<double>());
        }
    });
    return row;
}

} // namespace voxplan
