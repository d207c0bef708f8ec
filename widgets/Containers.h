#pragma once

#include <QVBoxLayout>
#include <QWidget>

namespace voxplan {

/// Stacks `widgets` from top to bottom, without margins or spacing. Null entries are skipped.
inline QWidget* createVerticalContainer(const QList<QWidget*>& widgets) {
    auto* container = new QWidget;
    auto* layout = new QVBoxLayout(container);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* child : widgets) {
        if (child != nullptr) {
            layout->addWidget(child);
        }
    }
    return container;
}

} // namespace voxplan
