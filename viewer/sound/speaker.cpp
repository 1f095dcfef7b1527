#include "viewer/sound/speaker.h"

#include <QAudioSink>
#include <QGuiApplication>
#include <QMediaDevices>

namespace acies::viewer {

Speaker::Speaker(Clock &clock, BattleView &view) : m_clock(clock), m_view(view)
{
    m_timer.setInterval(30);
    connect(&m_timer, &QTimer::timeout, this, &Speaker::feed);
    connect(&clock, &Clock::playbackChanged, this, &Speaker::startOrStop);
}

Speaker::~Speaker() = default;

void Speaker::setMuted(bool isMuted)
{
    m_isMuted = isMuted;
    startOrStop();
}

void Speaker::startOrStop()
{
    // A window that nobody can see, as for a screenshot, makes no sound either.
    if (m_isMuted || m_clock.direction() <= 0 || !m_view.loadedReplay()
        || QGuiApplication::platformName() == "offscreen") {
        m_timer.stop();
        m_sink.reset();
        return;
    }
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (m_sink || device.isNull())
        return;
    QAudioFormat format;
    format.setSampleRate(samplesPerSecond);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    m_sink = std::make_unique<QAudioSink>(device, format);
    m_sink->setBufferSize(format.bytesForDuration(250'000));
    m_stream = m_sink->start();
    m_soundtrack.emplace(m_view.loadedReplay()->story());
    m_timer.start();
}

void Speaker::feed()
{
    if (m_stream && m_soundtrack && m_view.snapshot().visuals)
        m_stream->write(m_soundtrack->next(m_view.snapshot(), m_view.viewTransform().scene(),
                                           static_cast<int>(m_sink->bytesFree() / 2)));
}

} // namespace acies::viewer
