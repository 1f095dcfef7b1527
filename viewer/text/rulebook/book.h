// A book as plain values, which can be shown as HTML or printed.
#pragma once

#include "viewer/text/words.h"

#include <QPointF>
#include <QSizeF>

#include <variant>

namespace acies {

/// In points, with y downwards. It is black on white, as on paper.
struct Drawing {
    struct Stroke {
        std::vector<QPointF> points;
        double width = 0.6;
        double grey = 0; ///< From 0 for black to 1.
        bool filled = false;
    };

    struct Label {
        QPointF at; ///< Level with the middle of the text.
        QString text;
        double size = 8;
        double anchor = 0.5; ///< 0 if the text starts there, and 1 if it ends there.
        bool upright = false; ///< It reads from bottom to top.
    };

    QSizeF size;
    QString description;
    std::vector<Stroke> strokes;
    std::vector<Label> labels;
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
