#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QTest>
#include <QWheelEvent>
#include <QWindow>

namespace voxplan::test {

inline void dragMouseBy(QWindow* window, Qt::MouseButton button, QPoint offset, QPoint start = {200, 200}) {
    QTest::mousePress(window, button, {}, start);
    QTest::mouseMove(window, start + offset);
    QTest::mouseRelease(window, button, {}, start + offset);
}

/// Drags from `from` to `to` in three move events, and calls `beforeRelease` before releasing the button.
inline void dragMouseBetween(QWidget* widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {},
                             const std::function<void()>& beforeRelease = {}) {
    QWindow* window = widget->window()->windowHandle();
    const auto mapToWindow = [&](QPoint position) { return widget->mapTo(widget->window(), position); };
    QTest::mousePress(window, Qt::LeftButton, modifiers, mapToWindow(from));
    for (int step = 1; step <= 3; ++step) {
        QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, modifiers,
                          mapToWindow(from + (to - from) * step / 3));
    }
    if (beforeRelease) {
        beforeRelease();
    }
    QTest::mouseRelease(window, Qt::LeftButton, modifiers, mapToWindow(to));
}

inline void clickNamedButton(QWidget& parent, const char* buttonName) {
    QApplication::processEvents();
    QTest::mouseClick(parent.findChild<QAbstractButton*>(buttonName), Qt::LeftButton);
}

inline void typeIntoField(QWidget* field, const QString& text) {
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

/// Selects the item `text` with the arrow keys.
inline void selectComboBoxItem(QWidget& parent, const char* comboBoxName, const QString& text) {
    auto* comboBox = parent.findChild<QComboBox*>(comboBoxName);
    const int targetIndex = comboBox->findText(text);
    QVERIFY2(targetIndex >= 0, qPrintable(text));
    QVERIFY2(comboBox->isEnabled(), qPrintable(text));
    comboBox->setFocus();
    while (comboBox->currentIndex() != targetIndex) {
        QTest::keyClick(comboBox, comboBox->currentIndex() < targetIndex ? Qt::Key_Down : Qt::Key_Up);
    }
}

/// A positive `stepCount` rotates the wheel away from the user.
inline void sendWheelEvent(QWidget* widget, QPointF position, int stepCount) {
    QWheelEvent wheelEvent(position, widget->mapToGlobal(position), {}, {0, 120 * stepCount}, {}, {},
                           Qt::NoScrollPhase, false);
    QApplication::sendEvent(widget, &wheelEvent);
}

} // namespace voxplan::test
