#include "widgets/NoticeBar.h"

#include "widgets/Icons.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace voxplan {

NoticeBar::NoticeBar(const char* iconName)
    : m_icon(loadIcon(iconName)), m_iconLabel(new QLabel), m_textLabel(new QLabel) {
    m_textLabel->setTextFormat(Qt::PlainText);
    m_textLabel->setWordWrap(true);
    m_textLabel->setForegroundRole(QPalette::WindowText);
    auto* rowLayout = new QHBoxLayout(this);
    rowLayout->setContentsMargins(10, 4, 6, 4);
    rowLayout->addWidget(m_iconLabel);
    rowLayout->addWidget(m_textLabel, 1);
    setBackgroundRole(QPalette::Midlight);
    setAutoFillBackground(true);
    hide();
}

void NoticeBar::showNotice(const QString& text, const std::vector<Action>& buttonActions) {
    // Deletion is deferred, because this call may come from one of these buttons.
    for (QWidget* button : std::exchange(m_buttons, {})) {
        button->hide();
        button->setObjectName({});
        button->deleteLater();
    }
    for (const Action& action : buttonActions) {
        auto* button = new QPushButton(action.text);
        button->setObjectName(action.id);
        connect(button, &QPushButton::clicked, this, [this, callback = action.callback] {
            hide();
            callback();
        });
        layout()->addWidget(button);
        m_buttons << button;
    }
    m_iconLabel->setPixmap(m_icon.pixmap(20));
    m_textLabel->setText(text);
    show();
}

QString NoticeBar::text() const {
    return m_textLabel->text();
}

} // namespace voxplan
