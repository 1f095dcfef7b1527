#include "viewer/print/pdf.h"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include <numbers>
#include <numeric>

namespace acies {
namespace {

// In points.
constexpr QSizeF paper(595, 842);
constexpr double margin = 42;
constexpr double textWidth = 511;
constexpr double lowest = 842 - margin - 8;

template <class T, auto Free> using Owned = std::unique_ptr<T, decltype([](T *held) { Free(held); })>;
using Text = Owned<PangoLayout, g_object_unref>;

QSizeF sizeOf(const Text &text)
{
    int width = 0;
    int height = 0;
    pango_layout_get_size(text.get(), &width, &height);
    return QSizeF(width, height) / PANGO_SCALE;
}

class Typesetter {
public:
    explicit Typesetter(std::string &bytes)
        : m_surface(cairo_pdf_surface_create_for_stream(append, &bytes, paper.width(), paper.height())),
          m_cairo(cairo_create(m_surface.get()))
    {
    }

    void set(const Book &book)
    {
        cairo_pdf_surface_set_metadata(m_surface.get(), CAIRO_PDF_METADATA_TITLE, qUtf8Printable(book.title));
        write(textOf(book.title, 26, textWidth, true), 4);
        write(textOf(book.subtitle, 9.5, textWidth), 18);
        for (int index = 0; const Chapter &chapter : book.chapters) {
            cairo_tag_begin(cairo(), CAIRO_TAG_LINK, qPrintable(QString("dest='c%1'").arg(++index)));
            write(textOf(QString::number(index) + ".  " + chapter.title, 11, textWidth), 6);
            cairo_tag_end(cairo(), CAIRO_TAG_LINK);
        }
        for (int index = 0; const Chapter &chapter : book.chapters) {
            constexpr double roomForAStart = 130;
            makeRoom(chapter.ownPage || index == 0 ? paper.height() : roomForAStart);
            m_y += m_y > margin ? 12 : 0;
            const QString title = QString::number(++index) + ". " + chapter.title;
            cairo_tag_begin(cairo(), CAIRO_TAG_DEST, qPrintable(QString("name='c%1'").arg(index)));
            write(textOf(title, 14, textWidth, true), 6);
            cairo_tag_end(cairo(), CAIRO_TAG_DEST);
            for (const auto &part : chapter.parts)
                std::visit([this](const auto &each) { set(each); }, part);
        }
        turnPage();
        cairo_surface_finish(m_surface.get());
        for (const cairo_status_t status : {cairo_status(cairo()), cairo_surface_status(m_surface.get())})
            if (status != CAIRO_STATUS_SUCCESS)
                throw std::runtime_error(cairo_status_to_string(status));
    }

private:
    static cairo_status_t append(void *bytes, const unsigned char *data, unsigned length)
    {
        static_cast<std::string *>(bytes)->append(data, data + length);
        return CAIRO_STATUS_SUCCESS;
    }

    cairo_t *cairo() const { return m_cairo.get(); }

    /// With no width, it does not wrap.
    Text textOf(const QString &words, double size, double width = -1, bool bold = false) const
    {
        Text text(pango_cairo_create_layout(cairo()));
        pango_context_set_round_glyph_positions(pango_layout_get_context(text.get()), FALSE);
        const Owned<PangoFontDescription, pango_font_description_free> font(
            pango_font_description_from_string(bold ? "Inter, sans-serif Bold" : "Inter, sans-serif"));
        pango_font_description_set_absolute_size(font.get(), size * PANGO_SCALE);
        pango_layout_set_font_description(text.get(), font.get());
        pango_layout_set_width(text.get(), width < 0 ? -1 : static_cast<int>(width * PANGO_SCALE));
        pango_layout_set_wrap(text.get(), PANGO_WRAP_WORD_CHAR);
        pango_layout_set_text(text.get(), qUtf8Printable(words), -1);
        return text;
    }

    void show(const Text &text, QPointF at) const
    {
        cairo_set_source_rgb(cairo(), 0.1, 0.12, 0.15);
        cairo_move_to(cairo(), at.x(), at.y());
        pango_cairo_show_layout(cairo(), text.get());
    }

    void shade(double height, double grey) const
    {
        cairo_set_source_rgb(cairo(), grey, grey, grey - 0.02);
        cairo_rectangle(cairo(), margin, m_y, textWidth, height);
        cairo_fill(cairo());
    }

    void turnPage()
    {
        const Text number = textOf(QString::number(++m_pages), 8);
        show(number, {(paper.width() - sizeOf(number).width()) / 2, paper.height() - 32});
        cairo_show_page(cairo());
        m_y = margin;
    }

    /// True if that took a new page.
    bool makeRoom(double height)
    {
        const bool turns = m_y + height > lowest && m_y > margin;
        if (turns)
            turnPage();
        return turns;
    }

    void write(const Text &text, double spaceAfter)
    {
        makeRoom(sizeOf(text).height());
        show(text, {margin, m_y});
        m_y += sizeOf(text).height() + spaceAfter;
    }

    void set(const Prose &prose) { write(textOf(prose.text, 9.5, textWidth), 6); }

    void set(const Formula &formula)
    {
        const Text text = textOf(formula.text, 9, textWidth - 16);
        const double height = sizeOf(text).height() + 8;
        makeRoom(height);
        shade(height, 0.95);
        show(text, {margin + 8, m_y + 4});
        m_y += height + 4;
    }

    /// Narrow columns get what they need, and the wide ones share the rest.
    std::vector<double> widthsOf(const BookTable &table, double size, double padding) const
    {
        std::vector<double> widths(table.front().size());
        for (const QStringList &row : table)
            for (std::size_t column = 0; column < widths.size(); ++column)
                widths[column] =
                    std::max(widths[column],
                             sizeOf(textOf(row[column], size, -1, &row == &table.front())).width() + 2 * padding + 1);
        std::vector<double> sorted = widths;
        std::sort(sorted.begin(), sorted.end());
        double left = textWidth;
        double most = 0;
        for (std::size_t done = 0; done < sorted.size(); ++done)
            left -= most = std::min(sorted[done], left / static_cast<double>(sorted.size() - done));
        for (double &width : widths)
            width = std::min(width, most) * textWidth / (textWidth - left);
        return widths;
    }

    void set(const BookTable &table)
    {
        constexpr double size = 8;
        constexpr double padding = 3;
        const std::vector<double> widths = widthsOf(table, size, padding);
        const std::function<void(const QStringList &)> setRow = [&](const QStringList &row) {
            const bool isHeading = &row == &table.front();
            std::vector<Text> cells;
            double height = 0;
            for (std::size_t column = 0; column < widths.size(); ++column)
                height = std::max(
                    height,
                    sizeOf(cells.emplace_back(textOf(row[column], size, widths[column] - 2 * padding, isHeading)))
                            .height()
                        + 4);
            if (makeRoom(isHeading ? 4 * height : height) && !isHeading)
                setRow(table.front());
            shade(isHeading ? height : 0.4, isHeading ? 0.93 : 0.85);
            for (std::size_t column = 0; column < widths.size(); ++column)
                show(cells[column],
                     {std::accumulate(widths.begin(), widths.begin() + column, margin + padding), m_y + 2});
            m_y += height;
        };
        std::for_each(table.begin(), table.end(), setRow);
        m_y += 10;
    }

    void set(const Drawing &drawing)
    {
        makeRoom(drawing.size.height());
        const QPointF origin(margin, m_y);
        for (const Drawing::Stroke &stroke : drawing.strokes) {
            cairo_new_path(cairo());
            for (const QPointF point : stroke.points)
                cairo_line_to(cairo(), origin.x() + point.x(), origin.y() + point.y());
            cairo_set_source_rgb(cairo(), stroke.grey, stroke.grey, stroke.grey);
            cairo_set_line_width(cairo(), stroke.width);
            stroke.filled ? cairo_fill(cairo()) : cairo_stroke(cairo());
        }
        for (const Drawing::Label &label : drawing.labels) {
            const Text text = textOf(label.text, label.size);
            cairo_save(cairo());
            cairo_translate(cairo(), origin.x() + label.at.x(), origin.y() + label.at.y());
            cairo_rotate(cairo(), label.upright ? -std::numbers::pi / 2 : 0);
            show(text, {-label.anchor * sizeOf(text).width(), -sizeOf(text).height() / 2});
            cairo_restore(cairo());
        }
        m_y += drawing.size.height() + 8;
    }

    Owned<cairo_surface_t, cairo_surface_destroy> m_surface;
    Owned<cairo_t, cairo_destroy> m_cairo;
    double m_y = margin;
    int m_pages = 0;
};

} // namespace

std::string pdfOf(const Book &book)
{
    std::string bytes;
    Typesetter(bytes).set(book);
    return bytes;
}

} // namespace acies
