// The buttons beside the playback controls that start the director, skip to the result and mute the sound.
#pragma once

#include "viewer/widgets/controls.h"

namespace acies::viewer {

/// The choices about watching that are kept from one run to the next.
struct WatchPreferences {
    bool isQuick = false;
    bool isMuted = false;
    bool isCalm = false;
};

struct ShowingControls {
    Q_DECLARE_TR_FUNCTIONS(acies::ShowingControls)

public:
    ShowingControls();

    QPushButton *skip = button("skipToTheResult", tr("Result"));
    QPushButton *director = button("director", tr("Director"));
    QPushButton *quick = button("quick", tr("Quick"));
    QToolButton *mute = iconButton("mute", "sound", tr("Mute (M)"));
};

} // namespace acies::viewer
