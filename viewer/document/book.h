// Represents a book as plain values, which can be rendered as HTML or PDF.
#pragma once

#include "viewer/text/words.h"

#include <QPointF>
#include <QSizeF>

#include <variant>

namespace acies::viewer {

/// A colour as 0xRRGGBB.
using RgbColour = std::uint32_t;

constexpr RgbColour greyOf(double lightness) { return 0x010101 * (static_cast<RgbColour>(510 * lightness + 1) / 2); }

/// A vector drawing in points, with y growing downwards. It is black on white unless its parts specify colours.
struct Drawing {
    struct Stroke {
        std::vector<QPointF> points;
        double width = 0.6;
        double grey = 0; ///< From 0 for black to 1 for white.
        bool filled = false;
        std::optional<RgbColour> colour = {}; ///< Overrides `grey`.
    };

    struct Label {
        QPointF at; ///< The anchor point, level with the vertical middle of the text.
        QString text;
        double size = 8;
        double anchor = 0.5; ///< 0 if the text starts at `at`, 0.5 if it is centred there, and 1 if it ends there.
        bool vertical = false; ///< Rotates the text to read from bottom to top.
        std::optional<RgbColour> colour = {};
        bool bold = false;
    };

    QSizeF size;
    QString description;
    std::vector<Stroke> strokes;
    std::vector<Label> labels;
    bool onWhite = true; ///< If false, the background is transparent.
};

struct Prose {
    QString text;
};

struct Formula {
    QString text;
};

/// The first row is the heading.
using BookTable = std::vector<QStringList>;

struct Chapter {
    QString title;
    std::vector<std::variant<Prose, Formula, BookTable, Drawing>> parts;
    bool ownPage = false;
};

struct Book {
    QString title;
    QString subtitle;
    std::vector<Chapter> chapters;
};

std::string svgOf(const Drawing &drawing);
/// Renders a book as HTML. `figure` returns the HTML for each drawing. If `figure` is empty, the page embeds drawings
/// as SVG and includes its own style sheet.
QString htmlOf(const Book &book, const std::function<QString(const Drawing &)> &figure = {});
/// Renders only the parts of a chapter, without its title.
QString htmlOf(const Chapter &chapter, const std::function<QString(const Drawing &)> &figure = {});

} // namespace acies::viewer
