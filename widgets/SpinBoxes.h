#pragma once

#include <QDoubleSpinBox>
#include <QKeyEvent>
#include <QSpinBox>

#include <algorithm>
#include <cmath>
#include <optional>

namespace voxplan {

/// A spin box that accepts any typed number and clamps it when editing ends. Qt's own drops the keystrokes
/// that leave the range, so that 40 becomes 4. Enter commits the value, and does not trigger a dialog's
/// default button.
template <typename Base>
class ClampingSpinBox : public Base {
public:
    QValidator::State validate(QString& text, int& position) const override {
        const QValidator::State state = Base::validate(text, position);
        const bool isPartialNumber = parseNumber(stripAffixes(text) + '0').has_value();
        return state == QValidator::Invalid && isPartialNumber ? QValidator::Intermediate : state;
    }

    void fixup(QString& text) const override {
        using Value = decltype(this->value());
        if (const std::optional<double> number = parseNumber(text)) {
            const double clamped = std::clamp<double>(*number, this->minimum(), this->maximum());
            text = this->prefix() + this->textFromValue(static_cast<Value>(roundToPrecision(clamped))) +
                   this->suffix();
        }
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        Base::keyPressEvent(event);
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            event->accept();
        }
    }

private:
    QString stripAffixes(QString text) const {
        text.remove(0, text.startsWith(this->prefix()) ? this->prefix().size() : 0);
        text.chop(text.endsWith(this->suffix()) ? this->suffix().size() : 0);
        return text.trimmed();
    }

    std::optional<double> parseNumber(const QString& text) const {
        bool isNumber = false;
        const double number = this->locale().toDouble(stripAffixes(text), &isNumber);
        return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
    }

    double roundToPrecision(double number) const {
        if constexpr (std::derived_from<Base, QDoubleSpinBox>) {
            return QString::number(number, 'f', this->decimals()).toDouble();
        } else {
            return std::round(number);
        }
    }
};

using IntSpinBox = ClampingSpinBox<QSpinBox>;
using DoubleSpinBox = ClampingSpinBox<QDoubleSpinBox>;

} // namespace voxplan
