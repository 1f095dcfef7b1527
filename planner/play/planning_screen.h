// The screen on which the player plans against an enemy whose plan is hidden. The map's document never holds that
// plan: it shows the scouts' report, or one of the guesses.
#pragma once

#include "planner/plan/plan_editor.h"
#include "planner/play/game_session.h"

namespace acies::planner {

class PlanningScreen : public QWidget {
    Q_OBJECT

public:
    PlanningScreen(GameSession &session, BattleDocument &document);

    /// Shows the session's round, from the scouts' report.
    void startRound();

Q_SIGNALS:
    void fightChosen();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *makeFooter();
    QWidget *makeMapButtons();
    /// Puts a guess on the map, or the scouts' report if there is none. With `side` 1, the player edits the guess.
    void showEnemy(const std::optional<Guess> &guess, Side side = 0);
    void keepEdit();
    void toggleGuessing();
    void askAdvice();
    void refresh();
    void showGuesses();
    void placeBriefing();

    GameSession &m_session;
    BattleDocument &m_document;
    LastBattleFeedback m_feedback{m_document};
    PlanEditor *m_editor = new PlanEditor(m_document, m_feedback);
    std::optional<Tactic> m_planThatWasRead;
    std::optional<int> m_figureBefore; ///< The mean of the reading before the last, in per cent.
    QLabel *m_briefing = viewer::paragraph({}, "card");
    QLabel *m_figure = viewer::label({}, "odds");
    QLabel *m_remark = viewer::paragraph({}, "small");
    QLabel *m_advice = viewer::paragraph({}, "accent");
    QVBoxLayout *m_guesses = viewer::column({}, 0);
    QPushButton *m_scouts = viewer::button("showScouts", {});
    QPushButton *m_read = viewer::button("readOdds", {}, "chip");
    QPushButton *m_advise = viewer::button("askAdvice", {}, "chip");
    QPushButton *m_guess = viewer::button("ownGuess", {}, "chip");
    QPushButton *m_decline = viewer::button("decline", {});
    QPushButton *m_fight = viewer::button("commit", {}, "primary");
};

} // namespace acies::planner
