// The strip under the plan: its odds, which refine after each edit, and the coach's one best change.
#pragma once

#include "planner/desk/desk.h"
#include "planner/odds/charts.h"
#include "sim/study/coach/search.h"
#include "viewer/common/controls.h"
#include "viewer/common/task.h"

#include <QProgressBar>

#include <deque>

namespace acies {

class LiveOdds : public QFrame {
    Q_OBJECT

public:
    explicit LiveOdds(Desk &desk);
    /// It fights only while it is on show, and `wanted` or needed to judge a lesson.
    void setWanted(bool wanted);
    /// For a playtest: only these of its parts, and no battle to watch.
    void offerOnly(bool odds, bool suggestions);
    /// Asks for a battle with the commonest outcome so far, or for the first seed's.
    void watchTypical();

Q_SIGNALS:
    /// The odds of the desk as it stands, so far.
    void refined(const acies::Odds &odds);
    void watchWanted(acies::Seed seed);
    void suggestionWanted();
    void suggestionTaken(const QString &advice);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    /// Battles that were fought lately, so that undoing and comparing cost nothing.
    struct Known {
        Battle battle; ///< Without what cannot change its course.
        BattleTally tally;
    };

    std::shared_ptr<Known> knownOf(const Battle &battle);
    void restart();
    void refine();
    void present();
    /// With `goesOn`, it takes up the last search where that ran out of time.
    void suggestChange(bool goesOn);
    void offer(const ScenarioPtr &scenario, const Suggestion &suggestion);
    void showAdvice(const QString &text, bool searching);

    Desk &m_desk;
    bool m_wanted = true;
    std::deque<std::shared_ptr<Known>> m_known;
    std::shared_ptr<Known> m_now;
    std::shared_ptr<Known> m_before;
    std::optional<Tactic> m_offered;
    std::shared_ptr<SearchMemory> m_searched;
    QLabel *m_figure = label({}, "odds");
    QLabel *m_change = label({}, "strong");
    ElidedLabel *m_against = withRole("strong", new ElidedLabel);
    ElidedLabel *m_detail = withRole("small", new ElidedLabel);
    OutcomeBar *m_bar = new OutcomeBar({}, 0);
    QPushButton *m_watch = button("watchTypicalNow", tr("Watch a typical battle"));
    QPushButton *m_suggest = button("suggestChange", tr("Suggest a change"));
    QLabel *m_advice = paragraph({}, "strong");
    QProgressBar *m_progress = new QProgressBar;
    QPushButton *m_apply = button("applyChange", tr("Make this change"), "primary");
    QPushButton *m_goOn = button("keepLooking", tr("Keep looking"));
    QWidget *m_adviceRow = nullptr;
    Task m_fighting{this};
    Task m_search{this};
};

} // namespace acies
