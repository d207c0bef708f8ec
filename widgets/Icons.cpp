#include "widgets/Icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace voxplan {

namespace {

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name); }

    void paint(QPainter* painter, const QRect& targetRect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(targetRect,
                            pixmap(targetRect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QSize actualSize(const QSize& size, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        return QSize(1, 1).scaled(size, Qt::KeepAspectRatio);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QByteArray textColorName =
            QGuiApplication::palette().color(QPalette::Active, QPalette::Text).name().toLatin1();
        const QSize squareSize = actualSize(size, mode, state);
        const QString cacheKey =
            QString("icon %1 %2 %3 %4").arg(m_name, textColorName).arg(squareSize.width()).arg(mode);
        QPixmap renderedPixmap;
        if (QFile file(":/icons/" + m_name + ".svg"); !squareSize.isEmpty() &&
                                                      !QPixmapCache::find(cacheKey, &renderedPixmap) &&
                                                      file.open(QIODevice::ReadOnly)) {
            renderedPixmap = QPixmap(squareSize);
            renderedPixmap.fill(Qt::transparent);
            QPainter painter(&renderedPixmap);
            painter.setOpacity(mode == QIcon::Disabled ? 0.3 : 1);
            QSvgRenderer(file.readAll().replace("currentColor", textColorName)).render(&painter);
            painter.end();
            QPixmapCache::insert(cacheKey, renderedPixmap);
        }
        return renderedPixmap;
    }

private:
    QString m_name;
};

} // namespace

QIcon loadIcon(const QString& name) {
    return QIcon(new ThemedIconEngine(name));
}

QIcon createSwatchIcon(const QColor& color) {
    QPixmap pixmap(14, 14);
    pixmap.fill(color);
    // Draw a border, or white would be invisible on the light theme and black on the dark theme.
    QPainter painter(&pixmap);
    painter.setPen(QColor(128, 128, 128, 110));
    painter.drawRect(pixmap.rect().adjusted(0, 0, -1, -1));
    painter.end();
    return pixmap;
}

QColor adjustColorForTheme(const QColor& color) {
    const bool isLightTheme = QGuiApplication::palette().color(QPalette::Window).lightness() > 127;
    return isLightTheme ? QColor::fromHslF(color.hslHueF(), color.hslSaturationF(), 0.3F) : color;
}

QIcon createUntintedIcon(const QPixmap& image) {
    QIcon icon(image);
    icon.addPixmap(image, QIcon::Selected);
    return icon;
}

} // namespace voxplan
