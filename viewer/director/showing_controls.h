// The buttons beside the playback controls that start the director, skip to the result and mute the sound.
#pragma once

#include "viewer/text/words.h"
#include "viewer/widgets/controls.h"

namespace acies::viewer {

/// The choices about watching that are kept from one run to the next.
struct WatchPreferences {
    bool isQuick = false;
    bool isMuted = false;
    bool isCalm = false;
};

struct ShowingControls {
    ShowingControls();

    QPushButton *skip = button("skipToTheResult", Words::tr("Result"));
    QPushButton *director = button("director", Words::tr("Director"));
    QPushButton *quick = button("quick", Words::tr("Quick"));
    QToolButton *mute = iconButton("mute", "sound", Words::tr("Mute (M)"));
};

} // namespace acies::viewer
