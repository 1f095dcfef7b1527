#include "viewer/render/ground/landscape.h"
#include "viewer/render/scatter.h"
#include "viewer/widgets/icons.h"

#include <QPainter>

namespace acies::viewer {
namespace {

/// Draws the trees, reeds and other details of one cell, centred on the origin.
struct CellPainter {
    QPainter &painter;
    const Theme &colours;
    GroundLook look;
    QColor ground;
    int column;
    int row;

    double chance(int which) const { return scatter(column, row, which); }
    /// Returns a scattered position within one quarter of the cell, so that four marks stay apart.
    QPointF spot(int quarter) const
    {
        return QPointF(quarter % 2 == 0 ? -12.5 : 12.5, quarter < 2 ? -12.5 : 12.5)
            + QPointF(jitter(column, row, 10 + quarter), jitter(column, row, 20 + quarter)) * 8;
    }
    QColor ink(double strength) const { return mixed(ground, colours.mapInk, strength); }
    void stroke(const QColor &colour, double metres) const
    {
        painter.setPen(QPen(colour, metres, Qt::SolidLine, Qt::RoundCap));
    }

    void trees() const
    {
        painter.setPen(Qt::NoPen);
        for (int i = 0; i < 4; ++i) {
            if (chance(30 + i) < 0.15)
                continue;
            const double radius = 8 + 6 * chance(i);
            const QColor crown = mixed(ground, colours.foliage, 0.6 + 0.4 * chance(40 + i));
            painter.setBrush(faded(Qt::black, 0.2));
            painter.drawEllipse(spot(i) + QPointF(3, 3.5), radius, radius);
            // A crown is a ring of small boughs round a larger one, each lit from the north-west.
            for (int bough = 0; bough <= 5; ++bough) {
                const double angle = 1.257 * bough + 6 * chance(50 + i);
                const double size = radius * (bough < 5 ? 0.5 : 0.62);
                const QPointF at =
                    spot(i) + QPointF(std::sin(angle), std::cos(angle)) * radius * (bough < 5 ? 0.52 : 0.08);
                QRadialGradient lit(at - QPointF(size, size) * 0.35, size * 1.4);
                lit.setStops({{0, crown.lighter(132)}, {1, crown.darker(128)}});
                painter.setBrush(lit);
                painter.drawEllipse(at, size, size);
            }
        }
    }

    void reeds() const
    {
        stroke(ink(0.22), 1.1);
        const int tuft = static_cast<int>(chance(0) * 4);
        const QPointF at = spot(tuft);
        if (chance(1) < 0.6)
            for (const QPointF tip : {QPointF(-3.5, -5), QPointF(0, -7), QPointF(3.5, -5)})
                painter.drawLine(at + QPointF(tip.x() / 3, 0), at + tip);
        const QPointF puddle = spot(3 - tuft);
        stroke(faded(colours.ground[GroundLook::Water].darker(110), 0.55), 1.8);
        painter.drawLine(puddle - QPointF(7, 0), puddle + QPointF(5, 0));
        painter.drawLine(puddle + QPointF(-2, 4), puddle + QPointF(7, 4));
    }

    void stones() const
    {
        painter.setPen(Qt::NoPen);
        for (int i = 0; i < 4; ++i) {
            painter.setBrush(chance(30 + i) < 0.5 ? ink(0.2)
                                                  : mixed(colours.ground[GroundLook::Woods], colours.mapInk, 0.12));
            painter.drawEllipse(spot(i), 1.5 + 2.5 * chance(i), 1.3 + 1.8 * chance(i));
        }
    }

    void stakes() const
    {
        stroke(mixed(ink(0.6), colours.timber, 0.5), 1.5);
        for (int i = 0; i < 8; ++i) {
            const QPointF at((i % 4 - 1.5) * 12.5 + (i < 4 ? -3 : 3), (i < 4 ? -11 : 11) + 3 * chance(i));
            painter.drawLine(at + QPointF(-3, -4), at + QPointF(3, 4));
            painter.drawLine(at + QPointF(-3, 4), at + QPointF(3, -4));
        }
    }

    void ripples() const
    {
        if (chance(0) > (look == GroundLook::Shallows ? 0.8 : 0.22))
            return;
        stroke(faded(Qt::white, colours.dark ? 0.14 : 0.4), 1.2);
        const QPointF at = spot(static_cast<int>(chance(1) * 4)) * 0.4;
        painter.drawLine(at - QPointF(6, 0), at + QPointF(4, 0));
        painter.drawLine(at + QPointF(-1, 4), at + QPointF(7, 4));
    }

    void peak() const
    {
        const QPointF foot = QPointF(jitter(column, row, 1) * 10, 14 + jitter(column, row, 2) * 8);
        const double size = 19 + 12 * chance(3);
        const QPointF top = foot + QPointF(jitter(column, row, 4) * 4, -1.15 * size);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ground.lighter(116));
        painter.drawPolygon(QPolygonF({foot - QPointF(size, 0), top, foot + QPointF(size, 0), foot + QPointF(3, 4)}));
        painter.setBrush(ground.darker(122));
        painter.drawPolygon(QPolygonF({foot + QPointF(3, 4), top, foot + QPointF(size, 0)}));
    }

    /// Draws a parapet on each side of a road cell that borders water.
    void parapets(const Landscape &landscape) const
    {
        stroke(ink(0.5), 2.5);
        for (const QPoint side : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            if (const GroundLook next = landscape.groundAt(column + side.x(), row + side.y()).look;
                next == GroundLook::Water || next == GroundLook::Shallows)
                painter.drawLine(side * 24 - side.transposed() * 25, side * 24 + side.transposed() * 25);
    }
};

} // namespace

void paintGroundMarks(QPainter &painter, const Landscape &landscape, const QRectF &part, double scale,
                      const Theme &colours)
{
    constexpr double fewestPixelsPerCell = 5;
    if (scale * blockMetres < fewestPixelsPerCell)
        return;
    const QPointF corner = landscape.bounds().topLeft();
    const QRect cells = QRectF((part.topLeft() - corner) / blockMetres, part.size() / blockMetres)
                            .toAlignedRect()
                            .adjusted(-1, -1, 1, 1);
    const QTransform scene = painter.transform();
    IconPainter pictures;
    for (int row = cells.top(); row <= cells.bottom(); ++row)
        for (int column = cells.left(); column <= cells.right(); ++column) {
            const GroundKind &kind = landscape.groundAt(column, row);
            const CellPainter marks{painter, colours, kind.look, colours.ofGround(kind), column, row};
            const QString &picture = landscape.pictureAt(column, row);
            if (marks.look == GroundLook::Grass && picture.isEmpty())
                continue;
            const QPointF center = corner + QPointF(column + 0.5, row + 0.5) * blockMetres;
            painter.setTransform(QTransform::fromTranslate(center.x(), center.y()) * scene);
            if (!picture.isEmpty()) {
                pictures.paint(painter, picture,
                               QRectF(-0.5 * blockMetres, -0.5 * blockMetres, blockMetres, blockMetres),
                               marks.ink(0.3));
                continue;
            }
            switch (marks.look) {
            case GroundLook::Grass: break;
            case GroundLook::Woods: marks.trees(); break;
            case GroundLook::Marsh: marks.reeds(); break;
            case GroundLook::Rough: marks.stones(); break;
            case GroundLook::Stakes: marks.stakes(); break;
            case GroundLook::Shallows:
            case GroundLook::Water: marks.ripples(); break;
            case GroundLook::Road: marks.parapets(landscape); break;
            case GroundLook::Rock: marks.peak(); break;
            }
        }
}

} // namespace acies::viewer
