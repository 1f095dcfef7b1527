// The pages of a PDF, with text, drawings and links. Cairo and Pango set them, so it needs no display.
#pragma once

#include "viewer/text/rulebook/book.h"

#include <QRectF>

#include <memory>

namespace acies {

/// Text that has been laid out. It lasts as long as its canvas.
struct PdfText {
    int id = 0;
    QSizeF size;
};

/// In points, with y downwards.
class PdfCanvas {
public:
    static constexpr Pigment ink = 0x1A1F26;

    PdfCanvas(QSizeF sheet, const QString &title);
    ~PdfCanvas();

    /// With no width, it does not wrap. With a height too, it ends in an ellipsis if it does not fit; 0 is one line.
    PdfText textOf(const QString &words, double size, double width = -1, bool bold = false, double height = -1);
    void show(const PdfText &text, QPointF at, Pigment colour = ink);
    void fill(const QRectF &area, Pigment colour, double cornerRadius = 0);
    void draw(const Drawing &drawing, QPointF origin);
    /// Leaves out whatever reaches beyond the drawing's size.
    void drawCropped(const Drawing &drawing, QPointF origin, double cornerRadius);

    /// Links go by name, since Cairo's links to the numbers of later pages are dead. A name is letters and digits.
    void mark(const QString &name, double y = 0);
    void link(const QRectF &area, const QString &name);
    /// Lists a mark beside the pages, in a reader.
    void bookmark(const QString &title, const QString &name);

    void turnPage();
    /// The file's bytes. Throws std::runtime_error if Cairo fails.
    std::string finish();

private:
    struct Press;
    std::unique_ptr<Press> m_press;
};

} // namespace acies
