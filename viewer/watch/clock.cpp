#include "viewer/watch/clock.h"

#include "sim/battle/codes.h"

namespace acies::viewer {

Clock::Clock(QObject *parent) : QObject(parent)
{
    m_timer.setInterval(16);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Clock::advance);
}

void Clock::setDuration(double seconds)
{
    m_duration = seconds;
    m_seconds = std::min(m_seconds, seconds);
    Q_EMIT moved();
}

void Clock::seek(double seconds)
{
    m_seconds = std::clamp(seconds, 0.0, m_duration);
    Q_EMIT moved();
}

void Clock::step(int ticks)
{
    pause();
    const double tick = m_seconds / tickSeconds;
    seek(((ticks > 0 ? std::floor(tick) : std::ceil(tick)) + ticks) * tickSeconds);
}

void Clock::play(int direction)
{
    m_direction = direction;
    if (direction != 0 && m_seconds == (direction > 0 ? m_duration : 0))
        seek(m_duration - m_seconds);
    m_sinceLast.start();
    m_direction == 0 ? m_timer.stop() : m_timer.start();
    Q_EMIT playbackChanged();
}

void Clock::setSpeed(int speed)
{
    m_speed = speed;
    Q_EMIT playbackChanged();
}

void Clock::shiftSpeed(int steps)
{
    const std::ptrdiff_t index = std::lower_bound(speeds.begin(), speeds.end(), m_speed) - speeds.begin();
    setSpeed(speeds[std::clamp<std::ptrdiff_t>(index + steps, 0, std::ssize(speeds) - 1)]);
}

void Clock::advance()
{
    // The step is capped so that playback does not jump after a stall, such as the computer sleeping.
    constexpr double longestStep = 0.25;
    const double elapsed = std::min(longestStep, static_cast<double>(m_sinceLast.nsecsElapsed()) / 1e9);
    m_sinceLast.start();
    if (const std::function<void(double)> driver = m_driver) // It is copied, because a driver may dismiss itself.
        return driver(elapsed);
    seek(m_seconds + elapsed * m_speed * m_direction);
    if (m_seconds == (m_direction > 0 ? m_duration : 0))
        pause();
}

} // namespace acies::viewer
