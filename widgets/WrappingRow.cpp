#include "widgets/WrappingRow.h"

#include <QBoxLayout>

namespace voxplan {

void WrappingRow::setWidgets(QWidget* first, QWidget* second) {
    m_layout = new QBoxLayout(QBoxLayout::LeftToRight, this);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    for (QWidget* widget : {first, second}) {
        // Without a minimum height, a toolbar would be compressed while the row changes between its two
        // heights.
        widget->setMinimumHeight(widget->sizeHint().height());
    }
    m_layout->addWidget(first);
    m_layout->addWidget(second, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize WrappingRow::minimumSizeHint() const {
    return {std::max(m_layout->itemAt(0)->sizeHint().width(), m_layout->itemAt(1)->sizeHint().width()),
            m_layout->sizeHint().height()};
}

void WrappingRow::resizeEvent(QResizeEvent* /*event*/) {
    const bool fitsHorizontally =
        width() >= m_layout->itemAt(0)->sizeHint().width() + m_layout->itemAt(1)->sizeHint().width();
    if (const auto direction = fitsHorizontally ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom;
        direction != m_layout->direction()) {
        m_layout->setDirection(direction);
        // Queued, because the parent is in its own layout pass and would miss the new height.
        QMetaObject::invokeMethod(this, &QWidget::updateGeometry, Qt::QueuedConnection);
    }
}

} // namespace voxplan
