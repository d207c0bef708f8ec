#pragma once

#include <QFrame>
#include <QIcon>

#include <functional>
#include <vector>

class QLabel;

namespace voxplan {

/// A non-modal notification bar with action buttons. It is hidden until `showNotice` is called.
class NoticeBar : public QFrame {
public:
    struct Action {
        /// The object name of the action's button.
        const char* id;
        QString text;
        /// Called after the bar is hidden.
        std::function<void()> callback;
    };

    explicit NoticeBar(const char* iconName);

    void showNotice(const QString& text, const std::vector<Action>& buttonActions);
    QString text() const;

private:
    QIcon m_icon;
    QLabel* m_iconLabel;
    QLabel* m_textLabel;
    QList<QWidget*> m_buttons;
};

} // namespace voxplan
