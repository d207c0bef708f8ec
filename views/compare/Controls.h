#pragma once

#include "widgets/Icons.h"
#include "widgets/PlainText.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace voxplan {

// Widget and layout factories for the pages of the Compare workspace.

inline QToolButton* createFlatButton(const char* id, const QString& iconName, const QString& text,
                                     const QString& toolTip,
                                     Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon) {
    auto* button = new QToolButton;
    button->setObjectName(id);
    button->setIcon(loadIcon(iconName));
    button->setText(text);
    button->setToolTip(toolTip);
    button->setToolButtonStyle(style);
    button->setAutoRaise(true);
    return button;
}

inline QComboBox* createComboBox(const char* id, const QString& toolTip, const QStringList& items = {}) {
    auto* comboBox = new QComboBox;
    comboBox->setObjectName(id);
    comboBox->setAccessibleName(toolTip);
    comboBox->setToolTip(toolTip);
    comboBox->addItems(items);
    if (items.isEmpty()) {
        comboBox->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        comboBox->setMinimumContentsLength(9);
    }
    return comboBox;
}

/// Creates a label that displays user input as plain text, and is clipped instead of widening the window.
inline QLabel* createPlainTextLabel(const char* id) {
    auto* label = new QLabel;
    label->setObjectName(id);
    label->setTextFormat(Qt::PlainText);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return label;
}

/// Each element of `widgets` is a widget and its stretch factor.
inline QHBoxLayout* createRowLayout(std::initializer_list<std::pair<QWidget*, int>> widgets) {
    auto* layout = new QHBoxLayout;
    layout->setContentsMargins(6, 3, 6, 3);
    layout->setSpacing(6);
    for (const auto& [widget, stretch] : widgets) {
        layout->addWidget(widget, stretch);
    }
    return layout;
}

inline QVBoxLayout* createColumnLayout(QWidget* widget) {
    auto* layout = new QVBoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

} // namespace voxplan
