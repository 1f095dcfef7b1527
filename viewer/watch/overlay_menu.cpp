#include "viewer/watch/overlay_menu.h"

#include "viewer/widgets/controls.h"

#include <QMenu>

namespace acies::viewer {

OverlayMenu::OverlayMenu() : QPushButton(tr("Show"))
{
    named("show", tr("What the field shows"), this)->setFocusPolicy(Qt::TabFocus);
    setMenu(new QMenu(this));
    const auto add = [&](const QString &text, bool &flag) {
        QAction *action = menu()->addAction(text);
        action->setCheckable(true);
        action->setChecked(flag);
        connect(action, &QAction::toggled, this, [this, &flag](bool on) {
            flag = on;
            Q_EMIT changed();
        });
        return action;
    };
    add(tr("Tags"), m_overlays.tags);
    add(tr("Orders"), m_overlays.orders);
    add(tr("Missiles"), m_overlays.missiles);
    add(tr("Blocks as counters"), m_overlays.counters);
    add(tr("Trails"), m_overlays.trails);
    add(tr("Ranges"), m_overlays.ranges);
    add(tr("Losses"), m_overlays.losses);
    add(tr("Grid"), m_overlays.grid);
    add(tr("Legend"), m_overlays.legend);
    menu()->addSeparator();
    m_calm = add(tr("Less motion"), m_overlays.isCalm);
}

} // namespace acies::viewer
