// A book as plain values, which can be shown as HTML or printed.
#pragma once

#include "viewer/text/words.h"

#include <QPointF>
#include <QSizeF>

#include <variant>

namespace acies {

/// 0xRRGGBB.
using Pigment = std::uint32_t;

constexpr Pigment greyOf(double lightness) { return 0x010101 * (static_cast<Pigment>(510 * lightness + 1) / 2); }

/// In points, with y downwards. It is black on white, as on paper, unless it names colours.
struct Drawing {
    struct Stroke {
        std::vector<QPointF> points;
        double width = 0.6;
        double grey = 0; ///< From 0 for black to 1.
        bool filled = false;
        std::optional<Pigment> colour = {}; ///< In place of the grey.
    };

    struct Label {
        QPointF at; ///< Level with the middle of the text.
        QString text;
        double size = 8;
        double anchor = 0.5; ///< 0 if the text starts there, and 1 if it ends there.
        bool upright = false; ///< It reads from bottom to top.
        std::optional<Pigment> colour = {};
        bool bold = false;
    };

    QSizeF size;
    QString description;
    std::vector<Stroke> strokes;
    std::vector<Label> labels;
    bool onWhite = true; ///< Otherwise what lies behind it shows through.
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
/// `figure` gives the HTML that stands for a drawing. Without it, the page holds them as SVG and has its own style.
QString htmlOf(const Book &book, const std::function<QString(const Drawing &)> &figure = {});

} // namespace acies
