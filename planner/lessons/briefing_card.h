// What the player should know of the battle. In a lesson it also leads the way, gives hints, and says when it is
// passed.
#pragma once

#include "planner/desk/desk.h"
#include "planner/desk/profile.h"
#include "sim/study/odds.h"
#include "viewer/common/controls.h"

namespace acies {

/// "Lesson 2: Events", or "Lesson: Events" for one that is not shipped.
QString lessonTitle(const Lesson &lesson, const std::optional<Path> &path);

class BriefingCard : public QFrame {
    Q_OBJECT

public:
    BriefingCard(Desk &desk, Profile &profile);

    bool hasAnythingToSay() const;
    void noteWatched();
    /// Of the desk as it stands.
    void noteOdds(const Odds &odds);

Q_SIGNALS:
    void watchWanted();
    /// Nothing after the last.
    void nextLessonWanted(const std::optional<acies::Path> &lesson);
    void troubled(const acies::Diagnostics &diagnostics);

private:
    enum class Stage : std::uint8_t { Watch, Change, Passed };

    void refresh();
    void giveHint();
    /// True if only the first side's plan differs from the lesson's file, and the player commands that side.
    bool isFair() const;

    Desk &m_desk;
    Profile &m_profile;
    Stage m_stage = Stage::Watch;
    int m_hintsGiven = 0;
    QLabel *m_heading = paragraph({}, "heading");
    QLabel *m_task = paragraph({}, "subtitle");
    QLabel *m_text = paragraph();
    QLabel *m_hint = paragraph({}, "warning");
    QPushButton *m_lesser = button("lessonLesser", {});
    QPushButton *m_main = button("lessonMain", {}, "primary");
};

} // namespace acies
