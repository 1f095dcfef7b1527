#include "viewer/watch/watch_view.h"

#include "viewer/explain/debrief.h"
#include "viewer/explain/outcomes.h"

#include <QKeyEvent>

namespace acies::viewer {

WatchView::WatchView()
{
    m_view->addFloating(m_endCard, Qt::AlignBottom | Qt::AlignLeft);
    named("otherField", tr("The field of the other battle"), m_otherView)->hide();
    m_divergenceStrip = makeDivergenceStrip();
    QVBoxLayout *fields = column({m_divergenceStrip}, 8);
    QHBoxLayout *pair = row({m_view, m_otherView}, 8);
    pair->setStretch(0, 1);
    pair->setStretch(1, 1);
    fields->addLayout(pair, 1);
    QHBoxLayout *top = row({makePanels()}, 12);
    top->insertLayout(0, fields, 1);
    m_playbackBar->setMaximumHeight(164);
    QVBoxLayout *layout = column({m_playbackBar}, 12);
    layout->insertLayout(0, top, 7);
    layout->setStretch(1, 2);
    setLayout(layout);
    setFocusProxy(m_view);

    connectShowing();
    connectView(*m_view, *m_otherView);
    connectView(*m_otherView, *m_view);
    connect(&m_clock, &Clock::moved, this, [this] { m_story->showTime(m_clock.seconds()); });
    connect(m_story, &StoryPanel::momentChosen, this,
            [this](const BattleEvent &moment) { goTo(moment.tick, moment.block); });
    connect(m_debrief, &DebriefPanel::momentChosen, this, &WatchView::goTo);
    connect(m_why, &WhyPanel::momentChosen, this, &WatchView::goTo);
    connect(m_why, &WhyPanel::foughtOtherwise, this, &WatchView::compareWith);
    connect(m_why, &WhyPanel::diagnosticsReported, this, &WatchView::diagnosticsReported);
    connect(m_notes, &NotesPanel::momentChosen, this, &WatchView::goTo);
    connect(m_notes, &NotesPanel::writing, &m_clock, &Clock::pause);
    connect(m_notes, &NotesPanel::notesChanged, this, &WatchView::refreshTimeline);
    connect(m_notes, &NotesPanel::diagnosticsReported, this, &WatchView::diagnosticsReported);
}

QWidget *WatchView::makePanels()
{
    named("panels", tr("Panels"), m_tabs)->setUsesScrollButtons(false);
    for (const auto &[name, widget] : std::initializer_list<std::pair<QString, QWidget *>>{{tr("Block"), m_inspector},
                                                                                           {tr("Story"), m_story},
                                                                                           {tr("Debrief"), m_debrief},
                                                                                           {tr("Notes"), m_notes},
                                                                                           {tr("Why"), m_why}}) {
        m_tabs->addTab(name);
        m_panels->addWidget(widget);
    }
    QLabel *notYet = paragraph(tr("This would give away the result. Watch on, or press R to skip to it."), "muted");
    m_panels->addWidget(panel("", column({named("notYet", {}, notYet), nullptr}), {14, 14, 14, 14}));
    connect(m_tabs, &QTabBar::currentChanged, this, &WatchView::showWhatIsKnown);
    connect(m_tabs, &QTabBar::currentChanged, this, &WatchView::inspect);
    QFrame *card = panel("card", column({panel("tabs", row({m_tabs}), {6, 0, 6, 1}), m_panels}, 0), {1, 1, 1, 6});
    card->setFixedWidth(340);
    return card;
}

QWidget *WatchView::makeDivergenceStrip()
{
    m_divergenceText->setObjectName("parting");
    QPushButton *go = button("goToParting", tr("Go there"));
    QToolButton *stop = iconButton("stopComparing", "close", tr("Stop comparing"), "quiet");
    QHBoxLayout *layout = row({m_divergenceText, go, stop});
    layout->setStretch(0, 1);
    QFrame *strip = panel("card", layout, {12, 5, 8, 5});
    strip->hide();
    connect(stop, &QToolButton::clicked, this, [this] { compareWith(nullptr); });
    connect(go, &QPushButton::clicked, this, [this] {
        if (m_divergence) {
            m_otherView->select(m_divergence->block);
            goTo(m_divergence->tick, m_divergence->block);
        }
    });
    return strip;
}

void WatchView::connectView(BattleView &view, BattleView &twin)
{
    connect(m_overlays, &OverlayMenu::changed, &view, [this, &view] { view.showOverlays(m_overlays->overlays()); });
    connect(&view, &BattleView::damaged, this, &WatchView::diagnosticsReported);
    connect(&view, &BattleView::shown, this, [this, &view] {
        if (m_inspected == &view)
            inspect();
    });
    connect(&view, &FieldView::picked, this, [this, &view](BlockId id) {
        m_inspected = &view;
        if (id != noBlock && m_tabs->currentIndex() != NotesTab)
            showPanel(BlockTab);
        inspect();
    });
    // Keeps the two views on the same part of the field, as far as their bounds allow.
    connect(&view, &FieldView::cameraMoved, this, [this, &view, &twin] {
        const QSignalBlocker quiet(twin);
        if (isComparing() && (&view == m_view || !view.isFraming()))
            twin.setCamera(view.camera());
    });
    connect(&view, &FieldView::panned, &twin, [&twin] { twin.setFollowing(false); });
}

void WatchView::inspect()
{
    if (m_inspected->shownFrame() && m_tabs->currentIndex() == BlockTab)
        m_inspector->inspect(*m_inspected->loadedReplay(), *m_inspected->shownFrame(), m_inspected->selected());
}

void WatchView::setReplay(LoadedReplayPtr loadedReplay, bool isFirstViewing)
{
    m_director.stop();
    m_endCard->hide();
    m_resultComesAt.reset();
    m_clock.pause();
    m_view->setReplay(nullptr);
    m_clock.seek(0);
    // Whoever may see only one plan is the player of that side.
    const PerSide<bool> &knowsPlan = loadedReplay->summary().knowsPlan;
    loadedReplay->setNearSide(knowsPlan[0] == knowsPlan[1] ? m_side : knowsPlan[0] ? 0 : 1);
    m_view->setReplay(std::move(loadedReplay));
    compareWith(nullptr);
    m_endCard->setResult(this->loadedReplay()->summary());
    m_debrief->setReplay(this->loadedReplay());
    m_notes->fill();
    m_why->setReplay(this->loadedReplay());
    m_story->setStory(isFirstViewing ? Story() : this->loadedReplay()->story());
    m_watchedUntil = 0;
    if (isFirstViewing) {
        m_resultComesAt = Showing(*this->loadedReplay(), {}).lastBattleSeconds();
        showPanel(StoryTab);
        m_why->startSearch();
        m_director.direct(showingStyle());
    }
    showWhatIsKnown();
    Q_EMIT hidesResultChanged();
}

void WatchView::setSide(Side us)
{
    m_debrief->setSide(us);
    if (std::exchange(m_side, us) != us && loadedReplay())
        setReplay(LoadedReplayPtr(loadedReplay()));
}

void WatchView::compareWith(LoadedReplayPtr other)
{
    if (other) {
        other->setNearSide(loadedReplay()->nearSide());
        m_director.stop();
        m_endCard->hide();
        revealResult();
    }
    m_task.cancel();
    m_divergence.reset();
    m_inspected = m_view;
    m_otherView->setReplay(std::move(other));
    m_otherView->setVisible(isComparing());
    m_divergenceStrip->setVisible(isComparing());
    for (BattleView *view : {m_view, m_otherView})
        view->setCaption(isComparing() ? summaryText(view->loadedReplay()->summary()) : QString());
    m_clock.setDuration(
        std::max(loadedReplay()->duration(), isComparing() ? m_otherView->loadedReplay()->duration() : 0));
    refreshTimeline();
    if (isComparing()) {
        m_otherView->setCamera(m_view->camera());
        startDivergenceSearch();
    }
}

void WatchView::startDivergenceSearch()
{
    m_divergenceText->setText(tr("Looking for where the battles diverge…"));
    const auto work = [one = loadedReplay()->replay().path(),
                       other = m_otherView->loadedReplay()->replay().path()](Task::Control &control) {
        Diagnostics diagnostics;
        const std::shared_ptr<Replay> a = Replay::open(one, diagnostics);
        const std::shared_ptr<Replay> b = Replay::open(other, diagnostics);
        const std::optional<Divergence> divergence =
            a && b ? findDivergence(*a, *b, diagnostics, [&](Tick) { return !control.isCancelled(); }) : std::nullopt;
        return std::pair(divergence, diagnostics);
    };
    m_task.start(work, [this](const std::pair<std::optional<Divergence>, Diagnostics> &outcome) {
        m_divergence = outcome.first;
        m_divergenceText->setText(m_divergence ? divergenceText(loadedReplay()->orderOfBattle(), *m_divergence)
                                               : tr("The battles cannot be compared."));
        Q_EMIT diagnosticsReported(outcome.second);
        refreshTimeline();
    });
}

void WatchView::refreshTimeline()
{
    std::vector<TimelineMark> marks = marksOf(*loadedReplay());
    if (m_divergence && m_divergence->kind != Divergence::Kind::Never)
        marks.push_back({m_divergence->tick * tickSeconds, tr("The battles diverge"), TimelineMark::Kind::Note, 0, 4});
    m_playbackBar->setContents(loadedReplay(), m_otherView->loadedReplay(), std::move(marks));
}

void WatchView::goTo(Tick tick, BlockId block)
{
    m_director.stop();
    m_endCard->hide();
    m_clock.pause();
    m_clock.seek(tick * tickSeconds);
    m_inspected = m_view;
    m_view->select(block);
    if (block != noBlock && m_view->shownFrame())
        m_view->lookAt(m_view->snapshot().blocks[block].position);
}

void WatchView::keyPressEvent(QKeyEvent *event)
{
    if (m_playbackBar->handleKey(*event))
        return;
    switch (event->key()) {
    case Qt::Key_R: return skipToTheResult();
    case Qt::Key_V: return m_controls.director->click();
    case Qt::Key_Q: return m_controls.quick->click();
    case Qt::Key_M: return m_controls.mute->click();
    case Qt::Key_F: return m_view->fit();
    case Qt::Key_C: return m_inspected->setFollowing(!m_inspected->isFollowing());
    case Qt::Key_Period: return m_inspected->selectNext(1);
    case Qt::Key_Comma: return m_inspected->selectNext(-1);
    case Qt::Key_Escape:
        m_endCard->hide();
        m_inspected->setFocus();
        return m_inspected->select(noBlock);
    case Qt::Key_N:
        m_clock.pause();
        showPanel(NotesTab);
        return m_notes->startWriting();
    default: break;
    }
    if (const int panel = event->key() - Qt::Key_1; panel >= BlockTab && panel <= WhyTab)
        return showPanel(static_cast<Panel>(panel));
    QWidget::keyPressEvent(event);
}

void WatchView::showEvent(QShowEvent * /*event*/)
{
    if (hidesResult() || !m_endCard->isHidden())
        m_why->startSearch();
}

void WatchView::hideEvent(QHideEvent * /*event*/)
{
    m_clock.pause();
    m_why->suspendSearch();
}

} // namespace acies::viewer
