// The playback bar under the field, with the play, step and speed controls, the time, and the timeline.
#pragma once

#include "viewer/watch/timeline.h"
#include "viewer/widgets/controls.h"

#include <QComboBox>

namespace acies::viewer {

class PlaybackBar : public QFrame {
    Q_OBJECT

public:
    /// The widgets in `more` go at the end of the row of controls.
    PlaybackBar(Clock &clock, QLayout *more);

    Timeline &timeline() { return *m_timeline; }
    /// While a director sets the pace, the speed box shows no figure.
    void setDirected(bool isDirected);

    void setContents(LoadedReplayPtr loadedReplay, LoadedReplayPtr other, std::vector<TimelineMark> marks);
    /// Handles a playback key. Returns false for any other key.
    bool handleKey(const QKeyEvent &event);

private:
    void showTime();
    void showPlaybackState();

    Clock &m_clock;
    bool m_isDirected = false;
    Timeline *m_timeline;
    QPushButton *m_play;
    QToolButton *m_backwards;
    QComboBox *m_speed = new QComboBox;
    QLabel *m_time = label({}, "clock");
    QLabel *m_length = label({}, "muted");
};

} // namespace acies::viewer
