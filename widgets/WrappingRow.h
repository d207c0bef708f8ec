#pragma once

#include <QWidget>

class QBoxLayout;

namespace voxplan {

/// Lays out two widgets side by side, or vertically if the width is insufficient.
class WrappingRow : public QWidget {
public:
    QSize minimumSizeHint() const override;

protected:
    void setWidgets(QWidget* first, QWidget* second);
    void resizeEvent(QResizeEvent* event) override;

private:
    QBoxLayout* m_layout = nullptr;
};

} // namespace voxplan
