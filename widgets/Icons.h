#pragma once

#include <QIcon>

namespace voxplan {

/// Returns the icon `name` from resources/icons, drawn in the theme's text color.
QIcon loadIcon(const QString& name);

/// Returns an icon that keeps its colors when it is selected in a list.
QIcon createUntintedIcon(const QPixmap& image);

QIcon createSwatchIcon(const QColor& color);

/// `color` is a text color for the dark theme. Returns it darkened if the light theme is active.
QColor adjustColorForTheme(const QColor& color);

inline constexpr const char* errorStyleSheet =
    "color: white; background: #7a2e26; padding: 6px; border-radius: 3px;";

} // namespace voxplan
