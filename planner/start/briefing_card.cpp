#include "planner/start/briefing_card.h"

#include "sim/formats/library.h"
#include "sim/game/skills.h"
#include "viewer/text/terms.h"

#include <QMenu>

namespace acies::planner {

using namespace viewer;

QString lessonTitle(const Lesson &lesson, const std::optional<Path> &path)
{
    const std::vector<Path> shipped = lessonPaths();
    const auto found = std::find(shipped.begin(), shipped.end(), path);
    return found == shipped.end()
        ? Words::tr("Lesson: %1").arg(translatedText(lesson.idea))
        : Words::tr("Lesson %1: %2").arg(countText(found - shipped.begin() + 1), translatedText(lesson.idea));
}

BriefingCard::BriefingCard(BattleDocument &document, UserSettings &userSettings)
    : m_document(document), m_userSettings(userSettings)
{
    withRole("card", this);
    m_task->setObjectName("lessonTask");
    m_text->setObjectName("briefing");
    m_hint->setObjectName("hint");
    QVBoxLayout *layout = column(
        {scrollAreaOf(column({m_heading, m_task, m_hint, m_text, nullptr}, 5)), m_attempts, m_secondary, m_main}, 5);
    connect(m_attempts->menu(), &QMenu::aboutToShow, this, &BriefingCard::listAttempts);
    layout->setContentsMargins(12, 2, 10, 10);
    setLayout(layout);

    document.follow(&BattleDocument::opened, this, [this] {
        m_step = LessonStep::Watch;
        m_hintsGiven = 0;
        m_planWithGoodOdds.reset();
        m_planThatWon.reset();
    });
    document.follow(&BattleDocument::changed, this, [this] {
        // A player who edits the plan straight away skips the step of watching it lose.
        if (m_step == LessonStep::Watch && m_document.previous())
            m_step = LessonStep::Change;
        refresh();
    });
    connect(m_secondary, &QPushButton::clicked, this, &BriefingCard::giveHint);
    connect(m_main, &QPushButton::clicked, this, [this] {
        if (m_step == LessonStep::Passed)
            Q_EMIT nextLessonWanted(m_userSettings.nextLesson(m_document.loaded().path));
        else
            Q_EMIT watchWanted();
    });
}

bool BriefingCard::hasContent() const { return m_document.battle().lesson || !m_document.battle().briefing.empty(); }

bool BriefingCard::isFair() const
{
    return (m_document.side() == 0 || !m_document.battle().lesson)
        && *m_document.config() == *m_document.loaded().config
        && withPiece(m_document.battle(), planOf(m_document.side()), m_document.loaded().battle)
        == m_document.loaded().battle;
}

void BriefingCard::noteWatched()
{
    m_step = std::max(m_step, LessonStep::Change);
    refresh();
}

void BriefingCard::noteOdds(const Odds &odds)
{
    constexpr int fewestRuns = 200;
    const std::optional<Lesson> &lesson = m_document.battle().lesson;
    if (!lesson || m_step == LessonStep::Passed || odds.runs < fewestRuns || !isFair())
        return;
    const std::optional<Tactic> good =
        100 * odds.wins[0] >= lesson->passPercent * odds.runs ? std::optional(m_document.tactic()) : std::nullopt;
    if (std::exchange(m_planWithGoodOdds, good) != good)
        passIfEarned();
}

void BriefingCard::noteFought(const LoadedReplay &replay)
{
    const Battle &fought = replay.orderOfBattle().battle;
    const Result &result = replay.summary().result;
    const Side us = m_document.side();
    if (!isFair() || !m_document.matchesBattle(fought, *replay.orderOfBattle().config))
        return;
    if (const std::optional<Path> &path = m_document.loaded().path; fought.history && path)
        m_userSettings.noteAttempt(
            *path, us, {result.winner == us, result.sides[us].lostShare(), tacticText(m_document.tactic())});
    if (fought.lesson && result.winner == 0) {
        m_planThatWon = m_document.tactic();
        m_wonByTheIdea = !fought.lesson->uses
            || showsSkill(*fought.lesson->uses, m_document.loaded().battle.sides[0].tactic, m_document.tactic(),
                          replay.debrief());
    }
    passIfEarned();
}

std::vector<Attempt> BriefingCard::attempts() const
{
    const std::optional<Path> &path = m_document.loaded().path;
    return path && m_document.battle().history ? m_userSettings.attemptsAt(*path, m_document.side())
                                               : std::vector<Attempt>();
}

void BriefingCard::listAttempts()
{
    const std::vector<Attempt> all = attempts();
    const auto best =
        std::ranges::min_element(all, {}, [](const Attempt &one) { return std::pair(!one.isWon, one.lostShare); });
    m_attempts->menu()->clear();
    for (auto attempt = all.begin(); attempt != all.end(); ++attempt) {
        const QString text = (attempt->isWon ? tr("%1: won, losing %2") : tr("%1: not won, losing %2"))
                                 .arg(countText(attempt - all.begin() + 1), percentText(attempt->lostShare));
        m_attempts->menu()->addAction(
            attempt == best ? tr("%1 ★ best").arg(text) : text, this, [this, plan = attempt->planText] {
                Diagnostics diagnostics;
                if (const std::optional<Tactic> tactic = readTacticText(plan, *m_document.config(), diagnostics))
                    m_document.editPlan(tr("Take an earlier plan"), [&](Tactic &own) { own = *tactic; });
                Q_EMIT diagnosticsReported(diagnostics);
            });
    }
}

void BriefingCard::showGoal()
{
    const std::optional<HistoricalRecord> &history = m_document.battle().history;
    const std::size_t tried = attempts().size();
    m_attempts->setVisible(tried > 0);
    m_attempts->setText(tr("Your attempts (%1)").arg(tried));
    if (!history)
        return;
    const Side us = m_document.side();
    const QStringList difficulties{tr("Easy."), tr("A fair fight."), tr("Hard.")};
    const QString goal = history->winner == us
        ? tr("Goal: win, and lose less than %1 of the army.").arg(percentText(history->losses[us].most))
        : tr("Goal: win the battle that %1 lost.").arg(withArticle(sideName(m_document.battle(), us)));
    showIfAny(m_task,
              history->difficulties.empty() ? goal
                                            : goal + ' ' + difficulties[static_cast<int>(history->difficulties[us])]);
}

QString BriefingCard::taskText() const
{
    const Lesson &lesson = *m_document.battle().lesson;
    if (!isFair())
        return tr("To pass, change only your own plan. Undo the rest.");
    if (m_planThatWon == m_document.tactic() && !m_wonByTheIdea)
        return tr("That won, but not by this lesson's idea: %1.").arg(uncapitalised(translatedText(lesson.idea)));
    if (m_planWithGoodOdds == m_document.tactic())
        return tr("The odds are good. Now fight, and win.");
    return tr("Change the plan until it wins %1 of its battles.").arg(percentText(lesson.passPercent / 100.0));
}

void BriefingCard::passIfEarned()
{
    if (!m_planThatWon || !m_wonByTheIdea || m_planWithGoodOdds != m_planThatWon)
        return refresh();
    m_step = LessonStep::Passed;
    if (const std::optional<Path> &path = m_document.loaded().path)
        m_userSettings.notePassed(*path);
    refresh();
}

/// Shows the next hint. After the last hint, loads the lesson's solution.
void BriefingCard::giveHint()
{
    const Lesson lesson = *m_document.battle().lesson;
    if (m_hintsGiven < std::ssize(lesson.hints)) {
        ++m_hintsGiven;
        return refresh();
    }
    Diagnostics diagnostics;
    const std::optional<Tactic> solution =
        loadTactic(resolvePath(m_document.loaded().path.value_or(Path()), lesson.solution), m_document.config().get(),
                   diagnostics);
    Q_EMIT diagnosticsReported(diagnostics);
    if (solution)
        m_document.edit(tr("Take the solution"), [&](Battle &battle) { battle.sides[0].tactic = *solution; });
}

void BriefingCard::fitInto(const QRect &room)
{
    const int height = heightFor(room.width());
    // A scroll bar narrows the text, which then needs the bar. So it is allowed only if the text cannot fit.
    findChild<QScrollArea *>()->setVerticalScrollBarPolicy(height > room.height() ? Qt::ScrollBarAsNeeded
                                                                                  : Qt::ScrollBarAlwaysOff);
    setGeometry({room.topLeft(), QSize(room.width(), std::min(height, room.height()))});
}

int BriefingCard::heightFor(int width) const
{
    const QMargins margins = layout()->contentsMargins();
    int height = margins.top() + margins.bottom() + 4;
    for (const QWidget *part :
         std::initializer_list<QWidget *>{m_heading, m_task, m_hint, m_text, m_attempts, m_secondary, m_main})
        if (!part->isHidden()) {
            part->ensurePolished();
            height += 5
                + (part->hasHeightForWidth() ? part->heightForWidth(width - margins.left() - margins.right() - 2)
                                             : part->sizeHint().height());
        }
    return height;
}

void BriefingCard::refresh()
{
    showStep();
    Q_EMIT changed();
}

void BriefingCard::showStep()
{
    const std::optional<Lesson> &lesson = m_document.battle().lesson;
    m_heading->setText((lesson ? lessonTitle(*lesson, m_document.loaded().path) : tr("Briefing")).toUpper());
    m_text->setText(
        translatedText(lesson && m_step == LessonStep::Passed ? lesson->moral : m_document.battle().briefing)
            .trimmed());
    m_task->setVisible(lesson.has_value());
    m_main->setVisible(lesson && (m_step != LessonStep::Change || m_planWithGoodOdds == m_document.tactic()));
    m_hint->setVisible(lesson && m_step == LessonStep::Change && m_hintsGiven > 0);
    const bool hasHints = lesson && m_hintsGiven < std::ssize(lesson->hints);
    m_secondary->setVisible(lesson && m_step == LessonStep::Change && (hasHints || !lesson->solution.empty()));
    showGoal();
    if (!lesson)
        return;
    if (m_hintsGiven > 0)
        m_hint->setText(translatedText(lesson->hints[m_hintsGiven - 1]).trimmed());
    switch (m_step) {
    case LessonStep::Watch:
        m_task->setText(tr("First, see this plan lose."));
        m_main->setText(tr("Watch the defeat"));
        break;
    case LessonStep::Change:
        m_task->setText(taskText());
        m_main->setText(tr("Fight"));
        m_secondary->setText(!hasHints               ? tr("Show a solution")
                                 : m_hintsGiven == 0 ? tr("Give me a hint")
                                                     : tr("Another hint"));
        break;
    case LessonStep::Passed:
        m_task->setText(tr("✓ Passed!"));
        m_main->setText(m_userSettings.nextLesson(m_document.loaded().path) ? tr("Next lesson")
                                                                            : tr("Back to the start"));
        break;
    }
}

} // namespace acies::planner
