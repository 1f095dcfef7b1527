// The odds under the rules. It estimates the odds again after each edit, and offers the coach's single best change.
#pragma once

#include "planner/document/battle_document.h"
#include "sim/study/coach/search.h"
#include "viewer/widgets/charts.h"
#include "viewer/widgets/controls.h"
#include "viewer/widgets/task.h"

#include <QProgressBar>

namespace acies::planner {

class LiveOdds : public QFrame {
    Q_OBJECT

public:
    explicit LiveOdds(BattleDocument &document);
    /// Battles are simulated only while the strip is visible, and only if `wanted` is true or a lesson needs the odds.
    void setWanted(bool wanted);
    /// For playtests: shows only the chosen parts of the strip, and hides the button that watches a battle.
    void offerOnly(bool odds, bool suggestions);
    /// Asks to watch a battle with the most common outcome so far, or the first seed if none has been simulated yet.
    void watchTypical();

Q_SIGNALS:
    /// Emitted with the odds so far for the document's current state.
    void refined(const acies::Odds &odds);
    void watchWanted(acies::Seed seed);
    /// Emitted with the plan that the coach offers, and with nullopt when the offer is withdrawn.
    void offered(const std::optional<acies::Tactic> &tactic);
    void suggestionWanted();
    void suggestionTaken(const QString &advice);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void restart();
    void refine();
    void present();
    /// `points` is the change in the figure that is shown.
    void presentChange(long points);
    /// If `resume` is true, continues the last search from where it ran out of time.
    void suggestChange(bool resume);
    void offer(const ScenarioPtr &scenario, const Suggestion &suggestion);
    void showAdvice(const QString &text, bool searching);

    BattleDocument &m_document;
    bool m_wanted = true;
    std::shared_ptr<KnownRuns> m_now;
    std::shared_ptr<KnownRuns> m_before;
    std::optional<Tactic> m_offered;
    std::shared_ptr<SearchCache> m_searched;
    QLabel *m_figure = viewer::label({}, "odds");
    QLabel *m_change = viewer::label({}, "strong");
    QLabel *m_against = viewer::paragraph({}, "strong");
    QLabel *m_detail = viewer::paragraph({}, "small");
    viewer::OutcomeBar *m_bar = new viewer::OutcomeBar({}, 0);
    QPushButton *m_watch = viewer::button("watchTypicalNow", acies::planner::LiveOdds::tr("Watch a battle"), "chip");
    QPushButton *m_suggest = viewer::button("suggestChange", acies::planner::LiveOdds::tr("Suggest a change"), "chip");
    QLabel *m_advice = viewer::paragraph({}, "strong");
    QProgressBar *m_progress = new QProgressBar;
    QPushButton *m_apply = viewer::button("applyChange", acies::planner::LiveOdds::tr("Make this change"), "primary");
    QPushButton *m_goOn = viewer::button("keepLooking", acies::planner::LiveOdds::tr("Keep looking"), "chip");
    QWidget *m_buttons = nullptr;
    QWidget *m_adviceRow = nullptr;
    viewer::Task m_fighting{this};
    viewer::Task m_search{this};
};

} // namespace acies::planner
