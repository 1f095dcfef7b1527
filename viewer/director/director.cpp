#include "viewer/director/director.h"

namespace acies::viewer {

Director::Director(Clock &clock, BattleView &view) : m_clock(clock), m_view(view)
{
    connect(&view, &FieldView::steered, this, &Director::yieldCamera);
    connect(&view, &FieldView::picked, this, &Director::yieldCamera);
    // Whoever sets the time or the speed has taken over the showing.
    connect(&clock, &Clock::moved, this, [this] {
        if (m_clock.seconds() != m_battleSeconds)
            stop();
    });
    connect(&clock, &Clock::playbackChanged, this, [this] {
        if (m_clock.direction() < 0 || m_clock.speed() != m_speed)
            stop();
    });
}

Director::~Director() { m_clock.setDriver({}); }

void Director::direct(ShowingStyle style)
{
    const Showing &showing = m_showing.emplace(*m_view.loadedReplay(), style);
    m_hasCamera = true;
    m_speed = m_clock.speed();
    m_view.setFollowing(false);
    m_clock.setDriver([this](double elapsed) { seek(m_time + elapsed); });
    seek(m_clock.seconds() < showing.lastBattleSeconds() ? showing.timeOf(m_clock.seconds()) : 0);
    m_clock.play(1);
    Q_EMIT changed();
}

void Director::seek(double time)
{
    if (!m_showing)
        return;
    m_time = time;
    const Shot shot = m_showing->at(time);
    const bool isOver = time >= m_showing->length();
    if (m_hasCamera) {
        const ViewTransform framing = framingOf(shot, m_view.viewport()->rect());
        m_view.setCamera({framing.scene().center(), framing.scale});
    }
    m_view.setFilmCaption(shot.caption);
    m_battleSeconds = shot.battleSeconds;
    m_clock.seek(shot.battleSeconds);
    if (isOver) {
        m_clock.pause();
        stop();
        Q_EMIT finished();
    }
}

void Director::stop()
{
    if (!m_showing)
        return;
    m_showing.reset();
    m_clock.setDriver({});
    m_view.setFilmCaption({});
    Q_EMIT changed();
}

void Director::yieldCamera()
{
    if (std::exchange(m_hasCamera, false))
        Q_EMIT changed();
}

} // namespace acies::viewer
