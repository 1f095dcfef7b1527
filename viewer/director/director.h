// Plays a showing in a view: it paces the clock, moves the camera and puts up the captions, until the user takes over.
#pragma once

#include "viewer/director/showing.h"
#include "viewer/watch/battle_view.h"

namespace acies::viewer {

class Director : public QObject {
    Q_OBJECT

public:
    Director(Clock &clock, BattleView &view);
    ~Director() override;

    /// Plays the showing from the battle's present time, and takes the camera.
    void direct(ShowingStyle style);
    /// Goes to a time of the showing.
    void seek(double time);
    void stop();

    /// Returns the showing that is being played or is paused, if any.
    const std::optional<Showing> &showing() const { return m_showing; }
    bool hasCamera() const { return m_showing && m_hasCamera; }

Q_SIGNALS:
    void changed();
    void finished();

private:
    void yieldCamera();

    Clock &m_clock;
    BattleView &m_view;
    std::optional<Showing> m_showing;
    double m_time = 0;
    double m_battleSeconds = 0; ///< Where the director last put the clock.
    int m_speed = 0; ///< The clock's speed when the showing began.
    bool m_hasCamera = false;
};

} // namespace acies::viewer
