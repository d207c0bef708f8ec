#include "app/window/Theme.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>

namespace voxplan {

namespace {

/// Fusion assumes a light palette: it brightens disabled icons, and draws no visible border on an unchecked
/// check box.
class PaletteNeutralStyle : public QProxyStyle {
public:
    PaletteNeutralStyle() : QProxyStyle("Fusion") {}

    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap,
                                const QStyleOption* option) const override {
        if (mode != QIcon::Disabled) {
            return QProxyStyle::generatedIconPixmap(mode, pixmap, option);
        }
        QPixmap fadedPixmap(pixmap.size());
        fadedPixmap.setDevicePixelRatio(pixmap.devicePixelRatio());
        fadedPixmap.fill(Qt::transparent);
        QPainter painter(&fadedPixmap);
        painter.setOpacity(0.3);
        painter.drawPixmap(0, 0, pixmap);
        return fadedPixmap;
    }

    /// Disables the style's OK and Cancel icons, which do not match the application's icons.
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, data);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox) {
            painter->save();
            painter->setPen(option->palette.color(QPalette::PlaceholderText));
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }
};

struct ThemeColors {
    QRgb text;
    QRgb muted;
    QRgb button;
    QRgb window;
    QRgb base;
    QRgb hovered;
    QRgb accent;
    QRgb link;
};

constexpr ThemeColors themeColorTable[] = {
    {0xe4e1da, 0x858380, 0x3a3b40, 0x2b2c30, 0x1f2023, 0x484a50, 0x2a9d9a, 0x5fd0cc},
    {0x26272b, 0x7d7b77, 0xe0dfdb, 0xefeeea, 0xffffff, 0xd0cfca, 0x1d8582, 0x12706d}};

} // namespace

void applyTheme(Theme theme) {
    const ThemeColors& colors = themeColorTable[std::to_underlying(theme)];
    QPalette palette(QColor(colors.button), QColor(colors.window));
    for (const auto& [role, color] : {std::pair(QPalette::Base, colors.base),
                                      {QPalette::AlternateBase, colors.window},
                                      {QPalette::Midlight, colors.hovered},
                                      {QPalette::Highlight, colors.accent},
                                      {QPalette::Link, colors.link},
                                      {QPalette::PlaceholderText, colors.muted}}) {
        palette.setColor(role, color);
    }
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role, colors.muted);
    }
    QApplication::setStyle(new PaletteNeutralStyle);
    QApplication::setPalette(palette);
}

} // namespace voxplan
