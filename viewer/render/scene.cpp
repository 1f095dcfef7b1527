#include "viewer/render/scene.h"

#include "viewer/render/bands.h"
#include "viewer/render/battle/battle_layers.h"
#include "viewer/render/battle/titles.h"
#include "viewer/render/insets.h"

namespace acies::viewer {

namespace {

/// Draws the layers from the bottom up. Each starts with the painter as it was given.
void paintLayers(const PaintContext &context, std::initializer_list<std::function<void(const PaintContext &)>> layers)
{
    for (const auto &layer : layers) {
        context.painter.save();
        layer(context);
        context.painter.restore();
    }
}

void paintSweeps(const PaintContext &context)
{
    context.painter.setOpacity(1 - nearnessOf(context.viewTransform));
    for (const Arrow &arrow : context.snapshot.manoeuvres)
        if (context.overlays.orders)
            paintSweepingArrow(context.painter, context.viewTransform, arrow, context.colours);
}

} // namespace

void ScenePainter::paintField(const PaintContext &context)
{
    m_sprites.beginFrame(context);
    const auto withSprites = [this](auto layer) {
        return [this, layer](const PaintContext &each) { layer(each, m_sprites); };
    };
    paintLayers(context,
                {withSprites(paintFallen), paintUnderBlocks, paintSweeps, withSprites(paintDust),
                 [this](const PaintContext &each) { paintTroops(each); }, withSprites(paintSeams),
                 withSprites(paintMissiles), paintAnnotations});
}

void ScenePainter::paintTroops(const PaintContext &context)
{
    if (context.overlays.counters)
        return m_counters.paint(context.painter, context.viewTransform, context.snapshot, context.colours);
    const double nearness = nearnessOf(context.viewTransform);
    context.painter.setOpacity(1 - nearness);
    if (nearness < 1)
        context.snapshot.underWay ? paintLivingBands(context, m_sprites) : paintBands(context, 1 - nearness);
    if (nearness > 0)
        paintFigures(context, m_sprites);
}

void ScenePainter::paintLabels(const PaintContext &context, const QList<QRectF> &covered)
{
    paintScaleBar(context.painter, context.viewTransform, context.colours);
    if (!context.snapshot.underWay)
        return;
    const auto paintTags = [&](const PaintContext &each) {
        if (each.overlays.tags)
            paintLineTags(each, covered + QList{scoreboardBox(each.viewTransform.screen), captionBox(each)});
    };
    paintLayers(context, {paintTags, paintScoreboard, paintFilmCaption, [this](const PaintContext &each) {
                              if (each.overlays.legend)
                                  paintLegend(each, m_counters);
                          }});
}

} // namespace acies::viewer
