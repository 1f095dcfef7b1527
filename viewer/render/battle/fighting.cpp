#include "viewer/render/battle/battle_layers.h"
#include "viewer/render/scatter.h"
#include "viewer/widgets/icons.h"

namespace acies::viewer {

namespace {

/// Stamps a soft patch whose half-length is one unit. `squash` is its depth as a share of its length.
void stampHaze(const PaintContext &context, SpriteCache &sprites, const Sprite &sprite, double pixels, QPointF at,
               const QColor &colour)
{
    sprites.stamp(context, sprite, SpriteSize(pixels), at, [&](QPainter &painter) {
        QRadialGradient haze({0, 0}, 1);
        haze.setStops({{0, colour}, {0.45, faded(colour, colour.alphaF() * 0.55)}, {1, faded(colour, 0)}});
        painter.scale(1, sprite.bounds.bottom());
        painter.setBrush(haze);
        painter.drawEllipse(QPointF(), 1, 1);
    });
}

const BlockFrame *foeOf(const FieldSnapshot &snapshot, const BlockFrame &block)
{
    const BlockFrame *foe = block.attackTarget == noBlock ? nullptr : &snapshot.blocks[block.attackTarget];
    return foe != nullptr && foe->isVisible() ? foe : nullptr;
}

/// Shot flies too fast to be seen, so what shows is the smoke along the shooters' front.
void stampSmoke(const PaintContext &context, SpriteCache &sprites, BlockId id, QPointF pixel, QPointF direction,
                double flown)
{
    constexpr int puffs = 6;
    constexpr int levels = 4;
    const double size = context.viewTransform.blockPixels();
    for (int i = 0; i < puffs; ++i) {
        const double age = std::fmod(flown + 0.5 * scatter(id, i, 1), 1);
        const int level = levels - static_cast<int>(age * levels);
        stampHaze(
            context, sprites, {SpriteKind::Missile, level, {-1, -1, 2, 2}}, std::max(3.0, size * (0.14 + 0.2 * age)),
            pixel + direction * size * (0.55 + 0.4 * age) + normalOf(direction) * size * ((i + 0.5) / puffs - 0.5),
            faded(Qt::white, 0.9 * level / levels));
    }
}

} // namespace

void paintDust(const PaintContext &context, SpriteCache &sprites)
{
    constexpr int levels = 4;
    const double size = context.viewTransform.blockPixels();
    if (context.overlays.isCalm || size < 14)
        return;
    const QColor dust = context.colours.dark ? QColor(0x9C9070) : QColor(0xF1E4BC);
    context.forEachShown(3 * blockMetres, [&](BlockId id, const BlockFrame &block, QPointF pixel) {
        const double raised = std::min(1.0, (context.snapshot.speedOf(id) - 1.7) / 2);
        const QPointF ahead = directionOf(block.headingDegrees) * size;
        for (int i = 0; raised > 0 && context.snapshot.visuals->looks[id].mounted && i < 3; ++i) {
            const double age = std::fmod(context.snapshot.seconds / 14 + i / 3.0 + scatter(id), 1);
            const int level = static_cast<int>(std::lround(levels * raised * std::sin(age * std::numbers::pi)));
            if (level > 0)
                stampHaze(context, sprites, {SpriteKind::Dust, level, {-1, -1, 2, 2}}, size * 0.62,
                          pixel - ahead * (0.1 + 1.3 * age) + normalOf(ahead) * 0.3 * jitter(id, i),
                          faded(dust, 0.5 * level / levels));
        }
    });
}

void paintSeams(const PaintContext &context, SpriteCache &sprites)
{
    const double size = context.viewTransform.blockPixels();
    const bool isNear = nearnessOf(context.viewTransform) > 0.5;
    const auto beat = static_cast<int>(context.overlays.isCalm ? 0 : context.snapshot.seconds);
    QList<QLineF> glints;
    context.forEachShown(2 * blockMetres, [&](BlockId id, const BlockFrame &block, QPointF pixel) {
        const BlockFrame *foe = block.engaged ? foeOf(context.snapshot, block) : nullptr;
        if (foe == nullptr || gapBetween(block.position, foe->position) > blockMetres / 2
            || (foe->attackTarget == id && foe->engaged && block.attackTarget < id))
            return;
        const QPointF across = context.viewTransform(foe->position) - pixel;
        const QPointF middle = pixel + across / 2;
        const bool isShock = block.state == State::Shock;
        const double depth = isShock ? 0.55 : 0.3;
        stampHaze(context, sprites,
                  {SpriteKind::Glow,
                   (isNear ? 2 : 0) + (isShock ? 1 : 0),
                   {-1, -depth, 2, 2 * depth},
                   qRadiansToDegrees(std::atan2(across.x(), -across.y()))},
                  std::max(4.0, size * 0.75), middle, faded(0xFFEFBC, isNear ? 0.5 : 0.9));
        for (int i = 0; isNear && i < 5; ++i) {
            const QPointF at = middle + normalOf(unitOf(across)) * size * 0.45 * jitter(id, beat, i);
            const QPointF blade = directionOf(180 * scatter(id, beat, i + 5)) * size * 0.025;
            glints << QLineF(at - blade, at + blade);
        }
    });
    context.painter.setRenderHint(QPainter::Antialiasing);
    context.painter.setPen(QPen(Qt::white, 1));
    context.painter.drawLines(glints);
}

void paintMissiles(const PaintContext &context, SpriteCache &sprites)
{
    if (!context.overlays.missiles)
        return;
    const double size = context.viewTransform.blockPixels();
    const int perVolley = static_cast<int>(std::clamp(size / 4, 1.0, 26.0));
    const double length = std::clamp(size * 0.09, 4.0, 18.0);
    QList<QLineF> shafts;
    QList<QLineF> feathers;
    QList<QLineF> shadows;
    context.forEachShown(450, [&](BlockId id, const BlockFrame &block, QPointF pixel) {
        const BlockFrame *foe = block.state == State::Ranged ? foeOf(context.snapshot, block) : nullptr;
        if (foe == nullptr)
            return;
        const QPointF flight = context.viewTransform(foe->position) - pixel;
        const QPointF direction = unitOf(flight);
        // A volley lands at the end of each round, when its losses are taken.
        const double flown =
            context.overlays.isCalm ? 0.5 : context.snapshot.seconds / roundSeconds + 0.4 * scatter(id);
        const auto &missile = context.snapshot.visuals->missiles[context.snapshot.visuals->looks[id].type];
        const QString &picture = missile.second;
        if (missile.first == MissileLook::Shot && picture.isEmpty())
            return stampSmoke(context, sprites, id, pixel, direction, flown);
        for (int i = 0; i < perVolley; ++i) {
            const double share = 0.12 + 0.88 * std::fmod(flown + 0.45 * scatter(id, i, 1), 1);
            const QPointF ground = pixel + flight * share + normalOf(direction) * size * 0.45 * jitter(id, i, 2);
            const QPointF tip = ground - QPointF(0.3, 0.4) * size * share * (1 - share);
            if (!picture.isEmpty()) {
                const Sprite sprite{SpriteKind::Missile,
                                    static_cast<int>(qHash(picture) % (1 << 25)) + 16,
                                    {-1, -1, 2, 2},
                                    qRadiansToDegrees(std::atan2(direction.x(), -direction.y()))};
                sprites.stamp(context, sprite, SpriteSize(length / 2), tip, [&](QPainter &painter) {
                    IconPainter().paint(painter, picture, sprite.bounds, context.colours.mapInk);
                });
                continue;
            }
            shafts << QLineF(tip, tip - direction * (missile.first == MissileLook::Stone ? 2 : length));
            if (size > 50 && missile.first == MissileLook::Shaft) {
                feathers << QLineF(tip - direction * length * 0.75, tip - direction * length);
                shadows << QLineF(ground, ground - direction * length);
            }
        }
    });
    const auto draw = [&](const QList<QLineF> &lines, const QColor &colour) {
        context.painter.setPen(QPen(colour, size > 130 ? 1.6 : 1, Qt::SolidLine, Qt::FlatCap));
        context.painter.drawLines(lines);
    };
    context.painter.setRenderHint(QPainter::Antialiasing);
    draw(shadows, faded(Qt::black, 0.14));
    draw(shafts, faded(context.colours.mapInk, size > 50 ? 1 : 0.75));
    draw(feathers, Qt::white);
}

} // namespace acies::viewer
