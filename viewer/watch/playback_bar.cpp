#include "viewer/watch/playback_bar.h"

#include "viewer/text/terms.h"

#include <QKeyEvent>

namespace acies::viewer {

PlaybackBar::PlaybackBar(Clock &clock, QLayout *more)
    : m_clock(clock), m_timeline(new Timeline(clock)), m_play(button("play", {}, "primary")),
      m_backwards(iconButton("playBackwards", "play_back", tr("Play backwards (J)")))
{
    withRole("card", this);
    QToolButton *previous = iconButton("previousMoment", "previous", tr("Previous key moment (Page Up)"));
    QToolButton *next = iconButton("nextMoment", "next", tr("Next key moment (Page Down)"));
    QToolButton *stepBack = iconButton("stepBack", "step_back", tr("Step back (Left)"));
    QToolButton *step = iconButton("step", "step", tr("Step forward (Right)"));
    m_backwards->setCheckable(true);
    m_play->setMinimumWidth(84);
    m_play->setToolTip(tr("Play or pause (Space)"));
    named("speed", tr("Speed"), m_speed)->setFocusPolicy(Qt::TabFocus);
    m_speed->setToolTip(tr("Speed (Up and Down)"));
    m_speed->setMinimumHeight(31);
    for (const int speed : Clock::speeds)
        m_speed->addItem(tr("%1×").arg(speed), speed);
    m_time->setObjectName("time");
    m_time->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_speed->setPlaceholderText(tr("Auto"));

    QHBoxLayout *controls =
        row({previous, stepBack, m_backwards, m_play, step, next, m_speed, m_time, m_length, nullptr}, 6);
    controls->addLayout(more);
    QVBoxLayout *layout = column({m_timeline}, 6);
    layout->insertLayout(0, controls);
    layout->setStretch(1, 1);
    layout->setContentsMargins(12, 10, 12, 4);
    setLayout(layout);

    connect(previous, &QToolButton::clicked, this, [this] { m_timeline->jump(-1); });
    connect(next, &QToolButton::clicked, this, [this] { m_timeline->jump(1); });
    connect(stepBack, &QToolButton::clicked, this, [this] { m_clock.step(-1); });
    connect(step, &QToolButton::clicked, this, [this] { m_clock.step(1); });
    connect(m_backwards, &QToolButton::clicked, this, [this](bool on) { m_clock.play(on ? -1 : 0); });
    connect(m_play, &QPushButton::clicked, this, [this] { m_clock.play(m_clock.direction() == 0 ? 1 : 0); });
    connect(m_speed, &QComboBox::activated, this, [this] { m_clock.setSpeed(m_speed->currentData().toInt()); });
    connect(&clock, &Clock::moved, this, &PlaybackBar::showTime);
    connect(&clock, &Clock::playbackChanged, this, &PlaybackBar::showPlaybackState);
    showPlaybackState();
}

void PlaybackBar::setContents(LoadedReplayPtr loadedReplay, LoadedReplayPtr other, std::vector<TimelineMark> marks)
{
    m_timeline->setContents(std::move(loadedReplay), std::move(other), std::move(marks));
    const QString length = clockText(static_cast<Seconds>(m_clock.duration()));
    m_length->setText("/ " + length);
    m_time->ensurePolished();
    m_time->setFixedWidth(m_time->fontMetrics().horizontalAdvance(QString(length.size(), '4')) + 6);
    showTime();
}

void PlaybackBar::showTime() { m_time->setText(clockText(static_cast<Seconds>(m_clock.seconds()))); }

void PlaybackBar::setDirected(bool isDirected)
{
    m_isDirected = isDirected;
    showPlaybackState();
}

void PlaybackBar::showPlaybackState()
{
    m_play->setText(m_clock.direction() == 0 ? tr("Play") : tr("Pause"));
    m_backwards->setChecked(m_clock.direction() < 0);
    m_speed->setCurrentIndex(m_isDirected ? -1 : m_speed->findData(m_clock.speed()));
}

bool PlaybackBar::handleKey(const QKeyEvent &event)
{
    const int ticks = event.modifiers().testFlag(Qt::ShiftModifier) ? ticksIn(60) : 1;
    // As in video editors, J and L raise the speed if playback is already going in their direction.
    const auto shuttle = [this](int direction) {
        m_clock.direction() == direction ? m_clock.shiftSpeed(1) : m_clock.play(direction);
    };
    switch (event.key()) {
    case Qt::Key_Space: m_play->click(); break;
    case Qt::Key_J: shuttle(-1); break;
    case Qt::Key_K: m_clock.pause(); break;
    case Qt::Key_L: shuttle(1); break;
    case Qt::Key_Left: m_clock.step(-ticks); break;
    case Qt::Key_Right: m_clock.step(ticks); break;
    case Qt::Key_Up: m_clock.shiftSpeed(1); break;
    case Qt::Key_Down: m_clock.shiftSpeed(-1); break;
    case Qt::Key_PageUp: m_timeline->jump(-1); break;
    case Qt::Key_PageDown: m_timeline->jump(1); break;
    case Qt::Key_Home: m_clock.seek(0); break;
    case Qt::Key_End: m_clock.seek(m_clock.duration()); break;
    default: return false;
    }
    return true;
}

} // namespace acies::viewer
