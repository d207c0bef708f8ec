#pragma once

#include "core/generator/settings/ReviewSettings.h"

#include <QFontMetrics>
#include <QImage>

class QPainter;

namespace voxplan {

/// The card of one seed in a contact sheet, on screen or in a file.
struct SeedCard {
    /// A null image is drawn as an empty rectangle.
    QImage thumbnail;
    QString title;
    /// One line under the title.
    QString detail;
    ReviewStatus status = ReviewStatus::Undecided;
    bool hasNote = false;
    bool isCurrentSeed = false;

    /// Returns the height in pixels of the text below the thumbnail.
    static int computeCaptionHeight(const QFontMetrics& fontMetrics);
    /// Paints the card in `bounds`, with the current font of `painter`.
    void paint(QPainter& painter, const QRect& bounds) const;
};

} // namespace voxplan
