// Shows the battle's briefing. In a lesson it also shows the current task, gives hints, and says when the lesson is
// passed. In a historical battle it states the goal, and offers the player's earlier attempts.
#pragma once

#include "planner/document/battle_document.h"
#include "planner/document/user_settings.h"
#include "sim/study/odds.h"
#include "viewer/watch/loaded_replay.h"
#include "viewer/widgets/controls.h"

namespace acies::planner {

/// Returns a title such as "Lesson 2: Events", or "Lesson: Events" for a lesson that is not shipped.
QString lessonTitle(const Lesson &lesson, const std::optional<Path> &path);

class BriefingCard : public QFrame {
    Q_OBJECT

public:
    BriefingCard(BattleDocument &document, UserSettings &userSettings);

    bool hasContent() const;
    /// Takes the width of `room`, and as much of its height as the text needs.
    void fitInto(const QRect &room);
    void noteWatched();
    /// A lesson is passed by a plan whose odds are good enough, once it has won a battle that shows the lesson's idea.
    void noteOdds(const Odds &odds);
    /// `replay` is the battle that the player has just fought from the document.
    void noteFought(const viewer::LoadedReplay &replay);

Q_SIGNALS:
    /// Emitted when its text or its buttons may have changed.
    void changed();
    void watchWanted();
    /// `lesson` is empty after the last lesson.
    void nextLessonWanted(const std::optional<acies::Path> &lesson);
    void diagnosticsReported(const acies::Diagnostics &diagnostics);

private:
    enum class LessonStep : std::uint8_t { Watch, Change, Passed };

    void refresh();
    int heightFor(int width) const;
    void showStep();
    void giveHint();
    void passIfEarned();
    void showGoal();
    void listAttempts();
    QString taskText() const;
    std::vector<Attempt> attempts() const;
    /// True if only the player's plan differs from the battle's file. In a lesson the player must be the first side.
    bool isFair() const;

    BattleDocument &m_document;
    UserSettings &m_userSettings;
    LessonStep m_step = LessonStep::Watch;
    int m_hintsGiven = 0;
    std::optional<Tactic> m_planWithGoodOdds;
    std::optional<Tactic> m_planThatWon;
    bool m_wonByTheIdea = false;
    QPushButton *m_attempts = viewer::menuButton("attempts");
    QLabel *m_heading = viewer::paragraph({}, "heading");
    QLabel *m_task = viewer::paragraph({}, "subtitle");
    QLabel *m_text = viewer::paragraph();
    QLabel *m_hint = viewer::paragraph({}, "warning");
    QPushButton *m_secondary = viewer::button("lessonLesser", {});
    QPushButton *m_main = viewer::button("lessonMain", {}, "primary");
};

} // namespace acies::planner
