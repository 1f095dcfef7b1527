#include "viewer/watch/timeline.h"

#include "viewer/text/terms.h"
#include "viewer/widgets/controls.h"

#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace acies::viewer {

Timeline::Timeline(Clock &clock) : m_clock(clock)
{
    named("timeline", tr("Timeline"), this);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setMinimumHeight(92);
    connect(&clock, &Clock::moved, this, qOverload<>(&QWidget::update));
}

void Timeline::setContents(LoadedReplayPtr loadedReplay, LoadedReplayPtr other, std::vector<TimelineMark> marks)
{
    m_loadedReplay = std::move(loadedReplay);
    m_other = std::move(other);
    m_marks = std::move(marks);
    m_phases = phasesOf(m_loadedReplay->summary(), m_loadedReplay->turningPoints());
    m_chart = {};
    update();
}

void Timeline::setKnownUntil(double seconds)
{
    const double before = std::exchange(m_knownUntil, seconds);
    if (std::floor(chart().xOf(before)) != std::floor(chart().xOf(seconds))) {
        m_chart = {};
        update();
    }
}

void Timeline::jump(int direction)
{
    // During forward playback, jumping back skips a mark that was only just passed; otherwise it would keep landing
    // there.
    const double now = m_clock.seconds() - (direction < 0 && m_clock.direction() > 0 ? 0.7 * m_clock.speed() : 0);
    double goal = direction > 0 ? m_clock.duration() : 0;
    for (const TimelineMark &mark : m_marks)
        if ((mark.time - now) * direction > 0 && (goal - mark.time) * direction > 0)
            goal = mark.time;
    m_clock.seek(goal);
}

const TimelineMark *Timeline::markAt(QPointF pixel) const
{
    const TimelineMark *nearest = nullptr;
    double least = 7;
    for (const TimelineMark &mark : m_marks)
        if (const double away = std::abs(chart().xOf(mark.time) - pixel.x());
            away < least && mark.time <= m_knownUntil && pixel.y() > chart().plot().bottom() - 8) {
            nearest = &mark;
            least = away;
        }
    return nearest;
}

bool Timeline::event(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::StyleChange)
        m_chart = {};
    if (event->type() != QEvent::ToolTip || !m_loadedReplay)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const TimelineMark *mark = markAt(help->pos());
    const double seconds = mark != nullptr ? mark->time : chart().secondsAt(help->x());
    QString text =
        clockText(static_cast<Seconds>(seconds)) + (mark != nullptr ? "  " + mark->text.left(200) : QString());
    for (Side us = 0; us < 2 && seconds <= m_knownUntil; ++us) {
        const ArmySample &standing = m_loadedReplay->sampleAt(seconds).sides[us];
        text += '\n'
            + tr("%1: %2 fighting, cohesion %3")
                  .arg(sideName(m_loadedReplay->orderOfBattle().battle, us), countText(standing.fighting),
                       percentText(standing.cohesion));
    }
    QToolTip::showText(help->globalPos(), asToolTip(text), this, QRect(help->pos() - QPoint(2, 8), QSize(4, 16)));
    return true;
}

void Timeline::paintEvent(QPaintEvent * /*event*/)
{
    if (!m_loadedReplay)
        return;
    if (m_chart.isNull() || m_chart.devicePixelRatio() != devicePixelRatioF()) {
        m_chart = QPixmap(size() * devicePixelRatioF());
        m_chart.setDevicePixelRatio(devicePixelRatioF());
        m_chart.fill(theme().card);
        QPainter painter(&m_chart);
        chart().paint(painter, *m_loadedReplay, m_other ? &m_other->summary() : nullptr, m_marks, theme());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_chart);
    chart().paintPhases(painter, m_phases, m_clock.seconds(), theme());
    painter.setRenderHint(QPainter::Antialiasing);
    const double x = chart().xOf(m_clock.seconds());
    painter.setPen(Qt::NoPen);
    painter.setBrush(hasFocus() ? theme().accent : theme().text);
    painter.drawRect(QRectF(x - 1, chart().plot().top(), 2, chart().plot().height()));
    painter.drawEllipse(QPointF(x, chart().plot().top()), 5, 5);
}

void Timeline::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_directionBeforeDrag = m_clock.direction();
    m_clock.pause();
    const TimelineMark *mark = markAt(event->position());
    m_clock.seek(mark != nullptr ? mark->time : chart().secondsAt(event->position().x()));
}

void Timeline::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        m_clock.seek(chart().secondsAt(event->position().x()));
}

void Timeline::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    const int direction = std::exchange(m_directionBeforeDrag, 0);
    if (direction != 0 && m_clock.seconds() != (direction > 0 ? m_clock.duration() : 0))
        m_clock.play(direction);
}

void Timeline::wheelEvent(QWheelEvent *event)
{
    m_clock.seek(m_clock.seconds() - event->angleDelta().y() / 120.0 * roundSeconds);
}

} // namespace acies::viewer
