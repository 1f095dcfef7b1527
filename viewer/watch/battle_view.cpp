#include "viewer/watch/battle_view.h"

#include "viewer/explain/reasons.h"

namespace acies::viewer {

BattleView::BattleView(Clock &clock)
    : m_clock(clock), m_follow(iconButton("follow", "follow", tr("Follow the selected block (C)"), "quiet"))
{
    QToolButton *closer = iconButton("zoomIn", "plus", tr("Zoom in (+)"), "quiet");
    QToolButton *further = iconButton("zoomOut", "minus", tr("Zoom out (−)"), "quiet");
    QToolButton *fitting = iconButton("fit", "fit", tr("Fit the troops, or the whole field (F)"), "quiet");
    m_follow->setCheckable(true);
    m_follow->setEnabled(false);
    addFloating(panel("floating", column({closer, further, fitting, m_follow}, 2), {4, 4, 4, 4}),
                Qt::AlignTop | Qt::AlignRight);
    m_caption->setContentsMargins(10, 5, 10, 5);
    m_caption->setObjectName("caption");
    m_caption->hide();
    addFloating(panel("", row({m_caption}), {0, 0, 0, 32}), Qt::AlignBottom | Qt::AlignLeft);
    setFrameMargins({0, 56, 0, 0}); // Leaves room for the scoreboard.
    setDescriber([this](BlockId id) { return describe(id); });

    connect(closer, &QToolButton::clicked, this, [this] { zoomBy(1.5); });
    connect(further, &QToolButton::clicked, this, [this] { zoomBy(1 / 1.5); });
    connect(fitting, &QToolButton::clicked, this, &BattleView::fit);
    connect(m_follow, &QToolButton::toggled, this, &BattleView::refresh);
    connect(&clock, &Clock::moved, this, &BattleView::refresh);
    connect(this, &FieldView::picked, this, &BattleView::select);
    connect(this, &FieldView::panned, this, [this] { setFollowing(false); });
    connect(this, &FieldView::doubleClicked, this, [this](BlockId id) {
        select(id);
        setFollowing(true);
    });
}

void BattleView::setReplay(LoadedReplayPtr loadedReplay)
{
    m_loadedReplay = std::move(loadedReplay);
    m_frame.reset();
    setSnapshot({});
    select(noBlock);
    if (m_frame)
        frame(extentOfTroops(snapshot()));
}

void BattleView::showOverlays(const Overlays &overlays)
{
    setOverlays(overlays);
    refresh();
}

void BattleView::setCaption(const QString &caption) { showIfAny(m_caption, caption); }

void BattleView::setFilmCaption(const Caption &caption)
{
    if (std::exchange(m_filmCaption, caption) != caption && caption.opacity <= 0)
        refresh();
}

void BattleView::select(BlockId id)
{
    m_selected = id;
    m_follow->setEnabled(id != noBlock);
    setFollowing(isFollowing());
    refresh();
}

void BattleView::selectNext(int step)
{
    const int count = static_cast<int>(snapshot().blocks.size());
    for (int i = 1; i <= count; ++i) {
        const BlockId id = ((m_selected == noBlock && step < 0 ? 0 : m_selected) + i * step + 2 * count) % count;
        if (!snapshot().blocks[id].isVisible())
            continue;
        select(id);
        if (const Vec2 place = snapshot().blocks[id].position; !viewTransform().shows(viewTransform()(place), 0))
            setCamera({toScene(place), camera().scale});
        return;
    }
}

void BattleView::fit()
{
    if (!m_frame)
        return;
    setFollowing(false);
    Q_EMIT steered();
    const Camera before = camera();
    frame(extentOfTroops(snapshot()));
    if (camera() == before)
        frame(snapshot().visuals->landscape->bounds());
}

void BattleView::lookAt(Vec2 point)
{
    constexpr double legibleScale = 0.5;
    constexpr double marginPixels = 70;
    setFollowing(false);
    if (camera().scale < legibleScale || !viewTransform().shows(viewTransform()(point), -marginPixels))
        setCamera({toScene(point), std::max(legibleScale, camera().scale)});
}

void BattleView::refresh()
{
    if (m_loadedReplay) {
        Diagnostics diagnostics;
        std::optional<FieldSnapshot> next =
            m_loadedReplay->snapshotAt(m_clock.seconds(), overlays().trails || m_selected != noBlock, diagnostics);
        if (!next) {
            m_clock.pause();
            Q_EMIT damaged(diagnostics);
            return;
        }
        m_frame = m_loadedReplay->frameAt(m_clock.seconds(), diagnostics);
        if (m_selected != noBlock)
            next->selected = {m_selected};
        next->caption = m_filmCaption;
        setSnapshot(std::move(*next));
        if (isFollowing() && snapshot().blocks[m_selected].isVisible())
            setCamera({toScene(snapshot().blocks[m_selected].position), camera().scale});
    }
    Q_EMIT shown();
}

QString BattleView::describe(BlockId id) const
{
    const BlockFrame &block = m_frame->blocks[id];
    return tr("%1\n%2 soldiers, cohesion %3\n%4")
        .arg(blockName(m_loadedReplay->orderOfBattle(), id), countText(block.soldiers), percentText(block.cohesion),
             whyText(m_loadedReplay->summary(), *m_frame, id));
}

} // namespace acies::viewer
