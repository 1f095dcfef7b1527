// The Watch view, which shows the field (or two side by side), with panels beside it and the timeline under it.
#pragma once

#include "sim/replay/divergence.h"
#include "viewer/director/director.h"
#include "viewer/director/end_card.h"
#include "viewer/director/showing_controls.h"
#include "viewer/sound/speaker.h"
#include "viewer/watch/debrief_panel.h"
#include "viewer/watch/inspector.h"
#include "viewer/watch/notes_panel.h"
#include "viewer/watch/overlay_menu.h"
#include "viewer/watch/playback_bar.h"
#include "viewer/watch/story_panel.h"
#include "viewer/watch/why_panel.h"
#include "viewer/widgets/task.h"

#include <QStackedWidget>
#include <QTabBar>

namespace acies::viewer {

class WatchView : public QWidget {
    Q_OBJECT

public:
    enum Panel : int { BlockTab, StoryTab, DebriefTab, NotesTab, WhyTab };

    WatchView();

    /// Shows a replay, and ends any comparison. A first viewing is directed, and hides the result until it comes.
    void setReplay(LoadedReplayPtr loadedReplay, bool isFirstViewing = false);
    bool hidesResult() const { return m_resultComesAt.has_value(); }
    void revealResult();

    WatchPreferences preferences() const;
    void setPreferences(const WatchPreferences &preferences);
    ShowingStyle showingStyle() const { return {preferences().isQuick, preferences().isCalm}; }
    const LoadedReplayPtr &loadedReplay() const { return m_view->loadedReplay(); }
    /// Shows the battle from this side's end of the field, and its debrief first.
    void setSide(Side us);
    /// Shows a second battle beside the first; null ends the comparison.
    void compareWith(LoadedReplayPtr other);
    bool isComparing() const { return m_otherView->loadedReplay() != nullptr; }

    EndCard &endCard() { return *m_endCard; }
    Director &director() { return m_director; }
    Clock &clock() { return m_clock; }
    BattleView &view() { return *m_view; }
    DebriefPanel &debrief() { return *m_debrief; }
    NotesPanel &notes() { return *m_notes; }
    WhyPanel &why() { return *m_why; }
    void showPanel(Panel panel) { m_tabs->setCurrentIndex(panel); }

    /// Gives the end card and the cards of causes their buttons that lead to the plan.
    void offerChanges();

Q_SIGNALS:
    void hidesResultChanged();
    void preferencesChanged();
    void changeThePlanChosen();
    /// Reports problems. If `diagnostics` has no errors, any earlier problem is over.
    void diagnosticsReported(const acies::Diagnostics &diagnostics);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makePanels();
    QWidget *makeDivergenceStrip();
    void connectView(BattleView &view, BattleView &twin);
    void connectShowing();
    void skipToTheResult();
    void showEndCard();
    void showWhatIsKnown();
    void startDivergenceSearch();
    void refreshTimeline();
    void goTo(Tick tick, BlockId block);
    void inspect();

    Clock m_clock;
    BattleView *m_view = new BattleView(m_clock);
    BattleView *m_otherView = new BattleView(m_clock);
    Side m_side = 0;
    BattleView *m_inspected = m_view;
    Director m_director{m_clock, *m_view};
    Speaker m_speaker{m_clock, *m_view};
    std::optional<double> m_resultComesAt; ///< While the result is hidden, the time in the battle that reveals it.
    double m_watchedUntil = 0;
    EndCard *m_endCard = new EndCard;
    ShowingControls m_controls;
    OverlayMenu *m_overlays = new OverlayMenu;
    PlaybackBar *m_playbackBar = new PlaybackBar(
        m_clock, row({m_controls.skip, m_controls.director, m_controls.quick, m_overlays, m_controls.mute}, 6));
    QStackedWidget *m_panels = new QStackedWidget;
    QTabBar *m_tabs = new QTabBar;
    Inspector *m_inspector = new Inspector;
    StoryPanel *m_story = new StoryPanel;
    DebriefPanel *m_debrief = new DebriefPanel;
    NotesPanel *m_notes = new NotesPanel(*m_view);
    WhyPanel *m_why = new WhyPanel;
    QLabel *m_divergenceText = paragraph();
    QWidget *m_divergenceStrip = nullptr;
    std::optional<Divergence> m_divergence;
    Task m_task{this};
};

} // namespace acies::viewer
