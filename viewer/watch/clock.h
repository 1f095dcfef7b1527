// The playback clock, which holds the current time, speed and direction of the replay being watched.
#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <array>
#include <functional>

namespace acies::viewer {

class Clock : public QObject {
    Q_OBJECT

public:
    static constexpr std::array speeds{1, 2, 5, 10, 20, 30, 60, 120, 240, 600};

    explicit Clock(QObject *parent = nullptr);

    double seconds() const { return m_seconds; }
    double duration() const { return m_duration; }
    int speed() const { return m_speed; }
    /// Returns 1 when playing forwards, -1 when playing backwards, and 0 when paused.
    int direction() const { return m_direction; }

    void setDuration(double seconds);
    void seek(double seconds);
    /// Pauses playback and moves by `ticks`, ending on a whole tick.
    void step(int ticks);
    /// Starts playback, or pauses it if `direction` is 0. If it is already at the end, it restarts from the opposite
    /// end.
    void play(int direction);
    void pause() { play(0); }
    void setSpeed(int speed);
    /// Moves `steps` places up or down the list of `speeds`.
    void shiftSpeed(int steps);

    /// While a driver is set, playback leaves the time to it, and only tells it how many real seconds have passed.
    void setDriver(std::function<void(double)> driver) { m_driver = std::move(driver); }

Q_SIGNALS:
    void moved();
    void playbackChanged();

private:
    void advance();

    double m_seconds = 0;
    double m_duration = 0;
    int m_speed = 30;
    int m_direction = 0;
    std::function<void(double)> m_driver;
    QTimer m_timer;
    QElapsedTimer m_sinceLast;
};

} // namespace acies::viewer
