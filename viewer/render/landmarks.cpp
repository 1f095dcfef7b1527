#include "viewer/render/layers.h"
#include "viewer/text/words.h"
#include "viewer/widgets/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace acies::viewer {
namespace {

QFont landmarkFont()
{
    QFont font = displayFont(17);
    font.setItalic(true);
    return font;
}

QString landmarkCaption(const Landmark &landmark)
{
    constexpr int widestPixels = 220;
    return QFontMetrics(landmarkFont())
        .elidedText(translatedText(landmark.name).simplified(), Qt::ElideRight, widestPixels);
}

/// Rings the ground that counts, and plants its holder's mark there.
void paintObjective(const PaintContext &context, const Landmark &landmark)
{
    const Side colour =
        *landmark.heldBy == 0 ? context.snapshot.visuals->south : enemyOf(context.snapshot.visuals->south);
    const QPointF center = context.viewTransform(landmark.position());
    const double radius = objectiveMetres * context.viewTransform.scale;
    context.painter.setPen(QPen(faded(context.colours.inks[colour], 0.7), 2, Qt::DashLine));
    context.painter.setBrush(Qt::NoBrush);
    context.painter.drawEllipse(center, radius, radius);
    paintCaption(context.painter, center - QPointF(0, std::max(radius, 32.0)), Words::tr("Objective"),
                 context.colours.inks[colour], context.colours);
}

} // namespace

QRectF landmarkBox(const Landmark &landmark, const ViewTransform &viewTransform)
{
    QRectF box(0, 0, QFontMetrics(landmarkFont()).horizontalAdvance(landmarkCaption(landmark)), 18);
    box.moveCenter(viewTransform(landmark.position()) - QPointF(0, 14));
    if (const QRectF &screen = viewTransform.screen; screen.contains(viewTransform(landmark.position()))) {
        box.moveLeft(std::max(screen.left() + 4, std::min(box.left(), screen.right() - box.width() - 4)));
        if (box.top() < screen.top())
            box.translate(0, 28);
    }
    return box;
}

void paintLandmarks(const PaintContext &context)
{
    constexpr double leastScreenPixels = 340; // A name would cover too much of a thumbnail.
    if (context.viewTransform.screen.width() < leastScreenPixels)
        return;
    QPainter &painter = context.painter;
    const QColor halo = faded(context.colours.ground[GroundLook::Grass].lighter(context.colours.dark ? 70 : 128), 0.9);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Landmark &landmark : context.snapshot.visuals->orderOfBattle.battle.field.landmarks) {
        if (landmark.heldBy)
            paintObjective(context, landmark);
        QPainterPath marks;
        marks.addText(landmarkBox(landmark, context.viewTransform).bottomLeft() - QPointF(0, 4), landmarkFont(),
                      landmarkCaption(landmark));
        marks.addEllipse(context.viewTransform(landmark.position()), 2.2, 2.2);
        painter.strokePath(marks, QPen(halo, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(marks, context.colours.mapInk);
    }
}

} // namespace acies::viewer
