// The part of the Watch view that runs a showing, and keeps the result hidden until it comes.
#include "viewer/watch/watch_view.h"

namespace acies::viewer {

void WatchView::connectShowing()
{
    const auto showDirector = [this] {
        m_controls.director->setChecked(m_director.hasCamera());
        m_playbackBar->setDirected(m_director.showing().has_value());
    };
    const auto adoptPreferences = [this, showDirector] {
        m_speaker.setMuted(preferences().isMuted);
        showDirector();
        Q_EMIT preferencesChanged();
    };
    const auto restyle = [this, adoptPreferences] {
        if (m_director.hasCamera() && m_clock.direction() > 0)
            m_director.direct(showingStyle());
        adoptPreferences();
    };
    connect(&m_director, &Director::changed, this, showDirector);
    connect(&m_director, &Director::finished, this, &WatchView::showEndCard);
    connect(m_controls.director, &QPushButton::clicked, this,
            [this](bool on) { on ? m_director.direct(showingStyle()) : m_director.stop(); });
    connect(m_controls.skip, &QPushButton::clicked, this, &WatchView::skipToTheResult);
    connect(m_controls.quick, &QPushButton::toggled, this, restyle);
    connect(m_controls.mute, &QToolButton::toggled, this, adoptPreferences);
    connect(m_overlays, &OverlayMenu::changed, this, restyle);
    connect(m_why, &WhyPanel::explained, m_endCard, &EndCard::setCauses);
    connect(m_endCard, &EndCard::changeThePlanChosen, this, &WatchView::changeThePlanChosen);
    connect(m_endCard, &EndCard::watchAgainChosen, this, [this] {
        m_clock.seek(0);
        m_director.direct(showingStyle());
    });
    connect(&m_clock, &Clock::moved, this, [this] {
        m_endCard->hide();
        m_watchedUntil = std::max(m_watchedUntil, m_clock.seconds());
        if (m_resultComesAt && m_watchedUntil >= *m_resultComesAt)
            revealResult();
        else if (m_resultComesAt)
            showWhatIsKnown();
    });
}

WatchPreferences WatchView::preferences() const
{
    return {m_controls.quick->isChecked(), m_controls.mute->isChecked(), m_overlays->overlays().isCalm};
}

void WatchView::setPreferences(const WatchPreferences &preferences)
{
    m_controls.quick->setChecked(preferences.isQuick);
    m_controls.mute->setChecked(preferences.isMuted);
    m_overlays->setCalm(preferences.isCalm);
}

void WatchView::offerChanges()
{
    m_why->offerChanges();
    m_endCard->offerChanges();
}

void WatchView::skipToTheResult()
{
    m_director.direct(showingStyle());
    m_director.seek(std::numeric_limits<double>::max());
}

void WatchView::showEndCard()
{
    revealResult();
    m_why->startSearch();
    if (m_tabs->currentIndex() == StoryTab)
        showPanel(WhyTab);
    m_endCard->show();
}

void WatchView::revealResult()
{
    if (!std::exchange(m_resultComesAt, std::nullopt))
        return;
    m_story->setStory(loadedReplay()->story());
    showWhatIsKnown();
    Q_EMIT hidesResultChanged();
}

void WatchView::showWhatIsKnown()
{
    const int tab = m_tabs->currentIndex();
    m_panels->setCurrentIndex(hidesResult() && (tab == DebriefTab || tab == WhyTab) ? m_panels->count() - 1 : tab);
    m_controls.skip->setVisible(hidesResult());
    m_playbackBar->timeline().setKnownUntil(hidesResult() ? m_watchedUntil : CurveChart().knownUntil);
    if (!hidesResult())
        return;
    if (Story soFar = storySoFar(loadedReplay()->story(), m_watchedUntil); soFar.size() != m_story->story().size())
        m_story->setStory(std::move(soFar));
}

} // namespace acies::viewer
