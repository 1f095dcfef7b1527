#include "viewer/director/showing_controls.h"

#include "viewer/widgets/icons.h"

namespace acies::viewer {

ShowingControls::ShowingControls()
{
    skip->setToolTip(Words::tr("Skip to the result (R)"));
    skip->hide();
    director->setToolTip(Words::tr("Let the director set the pace and move the camera (V)"));
    quick->setToolTip(Words::tr("Show each battle in a few seconds (Q)"));
    for (QAbstractButton *each : std::initializer_list<QAbstractButton *>{director, quick, mute})
        each->setCheckable(true);
    QObject::connect(mute, &QToolButton::toggled, mute,
                     [speaker = mute](bool isMuted) { speaker->setIcon(iconNamed(isMuted ? "muted" : "sound")); });
}

} // namespace acies::viewer
