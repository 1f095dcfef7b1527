// The time of the battle being watched, and how it runs.
#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <array>

namespace acies {

class Clock : public QObject {
    Q_OBJECT

public:
    static constexpr std::array speeds{1, 2, 5, 10, 20, 30, 60, 120, 240, 600};

    explicit Clock(QObject *parent = nullptr);

    double seconds() const { return m_seconds; }
    double duration() const { return m_duration; }
    int speed() const { return m_speed; }
    /// 1 forwards, -1 backwards, 0 paused.
    int direction() const { return m_direction; }

    void setDuration(double seconds);
    void seek(double seconds);
    /// Pauses, on a whole tick.
    void step(int ticks);
    /// From the other end, if it is at the end that it would run to.
    void play(int direction);
    void pause() { play(0); }
    void setSpeed(int speed);
    /// To the next faster or slower of `speeds`.
    void shiftSpeed(int steps);

Q_SIGNALS:
    void moved();
    void paceChanged();

private:
    void advance();

    double m_seconds = 0;
    double m_duration = 0;
    int m_speed = 30;
    int m_direction = 0;
    QTimer m_timer;
    QElapsedTimer m_sinceLast;
};

} // namespace acies
