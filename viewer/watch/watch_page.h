// The Watch view: the field, the panels beside it and the timeline under it.
#pragma once

#include "viewer/watch/battle_view.h"
#include "viewer/watch/inspector.h"
#include "viewer/watch/overlay_bar.h"
#include "viewer/watch/transport.h"

namespace acies {

class WatchPage : public QWidget {
    Q_OBJECT

public:
    WatchPage();

    void setRecording(RecordingPtr recording);
    const RecordingPtr &recording() const { return m_view->recording(); }
    Clock &clock() { return m_clock; }
    BattleView &view() { return *m_view; }

Q_SIGNALS:
    void troubled(const acies::Diagnostics &diagnostics);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    Clock m_clock;
    BattleView *m_view = new BattleView(m_clock);
    OverlayBar *m_overlays = new OverlayBar;
    Transport *m_transport = new Transport(m_clock);
    Inspector *m_inspector = new Inspector;
};

} // namespace acies
