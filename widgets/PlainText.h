#pragma once

// Qt interprets markup in labels, tool tips and menus, so user-supplied text must be escaped.

#include <QAction>
#include <QLocale>
#include <QRegularExpression>
#include <QString>

class QWidget;

namespace voxplan {

/// Escapes `&`, which marks a mnemonic in buttons and menus.
inline QString escapeMnemonics(QString text) {
    return text.replace('&', "&&");
}

/// Returns the text of `action` without a trailing mnemonic. Chinese appends it in parentheses, which on a
/// button looks like a shortcut.
inline QString getButtonCaption(const QAction& action) {
    return action.iconText().remove(QRegularExpression(R"(\(\w\)$)"));
}

/// Returns `locale` set to omit and reject thousands separators, which are ambiguous.
inline QLocale withoutGroupSeparators(QLocale locale) {
    locale.setNumberOptions(QLocale::OmitGroupSeparator | QLocale::RejectGroupSeparator);
    return locale;
}

/// Escapes `text` for a tool tip. Rich text also enables word wrap.
inline QString toRichText(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

/// Shows a modal message box.
void showErrorDialog(QWidget* parent, const QString& headline, const QString& errorMessage);

} // namespace voxplan
