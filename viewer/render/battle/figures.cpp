#include "viewer/render/battle/battle_layers.h"
#include "viewer/render/battle/figure_art.h"
#include "viewer/render/scatter.h"

namespace acies::viewer {

namespace {

struct FigurePlace {
    QPointF pixel;
    double degrees;
    Pose pose;
    int coat;
};

void stampFigure(const PaintContext &context, SpriteCache &sprites, const BlockLook &look, SpriteSize size,
                 const FigurePlace &place)
{
    const Kit &kit = context.snapshot.visuals->kits[look.type];
    const int coat = look.mounted ? place.coat : 0;
    const int variant = ((kit.variant * horseCoats + coat) * 4 + static_cast<int>(place.pose)) * 2 + look.colour;
    sprites.stamp(context, {SpriteKind::Figure, variant, boundsOf(kit, place.pose), place.degrees}, size, place.pixel,
                  [&](QPainter &painter) {
                      paintFigure(
                          painter,
                          {kit, place.pose, coat, context.colours.sides[look.colour].lighter(108), look.colour == 1});
                  });
}

struct Ranks {
    int files;
    int ranks;
    double rankMetres;
    double disorderMetres;
    double size = 1;
};

Ranks ranksOf(const BlockLook &look, Mount mount)
{
    switch (mount) {
    case Mount::None: return look.isLightFoot() ? Ranks{9, 5, 7.5, 1.5} : Ranks{12, 8, 4.5, 0.5};
    case Mount::Horse:
    case Mount::BardedHorse: return {9, 4, 10, look.isShooter ? 2 : 0.7, 1.1};
    case Mount::Chariot: return {4, 2, 22, 1, 1.15};
    case Mount::Elephant:
    case Mount::Engine: break;
    }
    return {3, 2, 20, 1.5, 1.4};
}

/// Losses take away the rear ranks first, and the ranks grow ragged as cohesion falls.
void paintBlockOfFigures(const PaintContext &context, SpriteCache &sprites, BlockId id, QPointF center)
{
    const FieldSnapshot &snapshot = context.snapshot;
    const BlockFrame &block = snapshot.blocks[id];
    const BlockLook &look = snapshot.visuals->looks[id];
    const Ranks ranks = ranksOf(look, snapshot.visuals->kits[look.type].mount);
    const SpriteSize size(context.viewTransform.scale * ranks.size);
    const bool flees = block.state == State::Retreat;
    const double scattered = snapshot.scatterOf(id);
    const int figures =
        std::min(block.soldiers,
                 static_cast<int>(std::ceil((flees ? 0.7 : 1) * ranks.files * ranks.ranks * block.soldiers
                                            / std::max(look.blockSize, look.fullStrength))));
    const double shaken = std::clamp(1.2 - 1.6 * block.cohesion, 0.0, 1.0);
    const double disorder = ranks.disorderMetres + 1.8 * shaken + (block.loose ? 0.8 : 0) + 30 * scattered;
    const QPointF ahead = directionOf(block.headingDegrees) * context.viewTransform.scale;
    const double seconds = context.overlays.isCalm ? 0 : snapshot.seconds;
    const bool isMoving = snapshot.speedOf(id) > 0.2;
    const double front = ranks.rankMetres < 8 ? 21 : 23 - ranks.rankMetres * 0.6;
    const double nearness = nearnessOf(context.viewTransform);
    // The rear is drawn first, so that its spears pass under the ranks in front.
    for (int i = figures - 1; i >= 0; --i) {
        if (nearness < 1 && scatter(id, i, 5) >= nearness) // Figures appear one by one, which is cheaper than fading.
            continue;
        const int rank = i / ranks.files;
        const bool fights = (block.engaged && rank < 2) || block.state == State::Ranged;
        const double beat = std::fmod(seconds * (fights ? 0.35 : 0.5) + scatter(id, i), 1);
        const double sway = fights || isMoving ? std::abs(2 * beat - 1) * (fights ? 1.1 : 0.5) : 0;
        const double across =
            ((i % ranks.files + 0.5) / ranks.files - 0.5) * (blockMetres - 2) + jitter(id, i, 1) * disorder;
        const double along = front - rank * ranks.rankMetres + jitter(id, i, 2) * disorder + sway;
        const QPointF pixel = center + normalOf(ahead) * across + ahead * along;
        if (!context.viewTransform.shows(pixel, 12 * context.viewTransform.scale))
            continue;
        const bool strikes = (fights || (look.mounted && isMoving)) && std::abs(beat - 0.5) > 0.25;
        stampFigure(context, sprites, look, size,
                    {pixel, block.headingDegrees + jitter(id, i, 3) * (4 + 18 * shaken + 14 * scattered),
                     flees         ? Pose::Fleeing
                         : strikes ? Pose::Striking
                                   : Pose::Standing,
                     static_cast<int>(scatter(id, i, 4) * (horseCoats - 0.6))});
    }
}

void paintBanners(const PaintContext &context, SpriteCache &sprites)
{
    constexpr int blocksPerBanner = 5;
    const BattleVisuals &visuals = *context.snapshot.visuals;
    const SpriteSize size(std::min(context.viewTransform.scale * 1.15, 4.5));
    context.forEachShown(blockMetres, [&](BlockId id, const BlockFrame &block, QPointF pixel) {
        const BlockLook &look = visuals.looks[id];
        const std::vector<BlockId> &line = visuals.groups.of(id).blocks;
        const bool bearsOne = (id - line[line.size() / 2]) % blocksPerBanner == 0 && !look.isLightFoot();
        if (block.state == State::Retreat || !(bearsOne || look.commander))
            return;
        const int flutter =
            context.overlays.isCalm ? 1 : std::abs((static_cast<int>(context.snapshot.seconds) + id) % 4 - 2);
        sprites.stamp(
            context, {SpriteKind::Banner, (flutter * 2 + (look.commander ? 1 : 0)) * 2 + look.colour, bannerBounds},
            size, pixel, [&](QPainter &painter) {
                paintBanner(painter, context.colours.sides[look.colour], look.colour == 1, look.commander, flutter);
            });
    });
}

} // namespace

void paintFigures(const PaintContext &context, SpriteCache &sprites)
{
    context.forEachShown(1.6 * blockMetres, [&](BlockId id, const BlockFrame &block, QPointF pixel) {
        context.painter.setOpacity(block.hidden ? 0.6 : 1);
        paintBlockOfFigures(context, sprites, id, pixel);
    });
    context.painter.setOpacity(nearnessOf(context.viewTransform));
    paintBanners(context, sprites);
}

void paintFallen(const PaintContext &context, SpriteCache &sprites)
{
    const ViewTransform &view = context.viewTransform;
    const BattleVisuals &visuals = *context.snapshot.visuals;
    const bool asFigures = nearnessOf(view) > 0.5;
    const SpriteSize size(view.scale);
    const double dot = view.scale > 0.45 ? 2 : 1;
    PerSide<QColor> inks;
    for (const Side colour : bothSides)
        inks[colour] =
            faded(mixed(context.colours.inks[colour], context.colours.dark ? Qt::gray : Qt::black, 0.35), 0.45);
    context.painter.setRenderHint(QPainter::Antialiasing, false);
    for (int index = 0; const CasualtyMark &casualty : visuals.casualties) {
        if (casualty.tick * tickSeconds > context.snapshot.seconds)
            break;
        const QPointF pixel = view(casualty.position);
        const BlockLook &look = visuals.looks[casualty.block];
        ++index;
        if (!view.shows(pixel, 4 * view.scale))
            continue;
        if (asFigures)
            stampFigure(context, sprites, look, size,
                        {pixel, 30 * std::floor(12 * scatter(index)), Pose::Fallen, index % 3});
        else
            context.painter.fillRect(QRectF(pixel, QSizeF(dot, dot)), inks[look.colour]);
    }
}

} // namespace acies::viewer
