#include "playtest/ui/rooms/follow_panel.h"

#include "playtest/ui/lobby/client_session.h"

namespace acies::playtest {

using namespace viewer;

namespace {

QString answersText(const StepView &step, const Tester &tester)
{
    QStringList parts;
    for (int index = 0; const QuestionView &question : step.questions) {
        QString given = "…";
        for (const SurveyAnswer &answer : tester.answers)
            if (answer.step == tester.step && answer.question == index)
                given = answer.choice >= 0 && *answer.choice < std::ssize(question.choices)
                    ? translatedText(question.choices[*answer.choice])
                    : toQt(answer.text);
        parts << translatedText(question.text) + "\n→ " + given;
        ++index;
    }
    return parts.join("\n\n");
}

bool isWatching(const StepView &step, const TesterView &view)
{
    return view.tester.watching && (step.kind == StepKind::Watch || view.match);
}

} // namespace

QString activityText(const PlaytestSetup &setup, const TesterView &view)
{
    const StepView *step = setup.stepOf(view.tester);
    if (step == nullptr)
        return view.tester.group ? QString() : FollowPanel::tr("Waiting for a group");
    if (isWatching(*step, view))
        return (view.tester.watching->direction == 0 ? FollowPanel::tr("Battle %1, paused at %2")
                                                     : FollowPanel::tr("Battle %1, playing at %2"))
            .arg(countText(view.tester.watching->fight),
                 clockText(
                     static_cast<Seconds>(std::clamp<double>(view.tester.watching->seconds, 0, limits::duration))));
    if (const std::optional<MatchView> &match = view.match) {
        const QString doing = match->missingPlayers > 0 ? FollowPanel::tr("Waiting for players")
            : match->submitted || match->fighting       ? FollowPanel::tr("Has submitted")
                                                        : FollowPanel::tr("Planning");
        return step->kind == StepKind::Match
            ? FollowPanel::tr("%1 in match %2").arg(doing, countText(view.tester.match.value_or(0)))
            : doing;
    }
    const auto answered = std::count_if(view.tester.answers.begin(), view.tester.answers.end(),
                                        [&](const SurveyAnswer &answer) { return answer.step == view.tester.step; });
    if (step->kind == StepKind::Survey)
        return FollowPanel::tr("Answered %1 of %2").arg(answered).arg(step->questions.size());
    return step->kind == StepKind::Read ? FollowPanel::tr("Reading") : QString();
}

FollowPanel::FollowPanel(Client &client, const PlaytestSetup &setup)
    : m_client(client), m_setup(setup), m_matchMirror(setup),
      m_editor(new planner::PlanEditor(m_matchMirror.document(), m_matchMirror.feedback())),
      m_replayViewer(new RemoteReplayViewer(client))
{
    setObjectName("following");
    m_text->setObjectName("followedText");
    addWidget(centredCard(column({m_title, m_text}, 12)));
    addWidget(m_editor);
    addWidget(m_replayViewer);
    connect(&client, &Client::changed, this, [this](const QStringList &keys) {
        if (keys.contains(QString("player/%1").arg(m_player)))
            refresh();
    });
}

/// The editor refers to the document, so it is destroyed first.
FollowPanel::~FollowPanel() { delete m_editor; }

void FollowPanel::follow(PersonId player, bool asTheySee)
{
    m_asTheySee = asTheySee;
    m_replayViewer->seeAs(asTheySee ? player : nobody);
    m_player = player;
    refresh();
}

void FollowPanel::showCard(const QString &title, const QString &text)
{
    m_title->setText(title);
    m_text->setText(text);
    setCurrentIndex(0);
}

/// Shows the player's plan, and selects the first changed line so that its rules are in view.
bool FollowPanel::showPlan(const TesterView &view)
{
    planner::BattleDocument &document = m_matchMirror.document();
    const Tactic before = document.tactic();
    MatchView shown = view.match.value();
    shown.plan = m_asTheySee ? shown.planAsSeen.value_or(shown.plan) : shown.plan;
    if (!m_matchMirror.mirror(view.tester, shown, nobody, false))
        return false;
    for (const Sector sector : valuesOf<Sector>())
        for (LinePlace place{sector, 0}; document.tactic().has(place); ++place.index)
            if (!before.has(place) || before.line(place) != document.tactic().line(place)) {
                document.select(place);
                return true;
            }
    return true;
}

void FollowPanel::refresh()
{
    if (!isVisible())
        return;
    const std::optional<TesterView> view = m_client.part<TesterView>("player", m_player);
    const StepView *step = view ? m_setup.stepOf(view->tester) : nullptr;
    const bool watches = step != nullptr && isWatching(*step, *view);
    if (watches)
        setCurrentWidget(m_replayViewer);
    m_replayViewer->follow(watches ? view->tester.watching : std::nullopt);
    if (watches)
        return;
    if (!view)
        showCard(tr("Nobody is being followed"), tr("Choose a player above, to see what they see as they work."));
    else if (step == nullptr)
        showCard(view->tester.group ? tr("Finished") : tr("Waiting for a group"), {});
    else if (view->match && showPlan(*view))
        setCurrentWidget(m_editor);
    else
        showCard(translatedText(step->name),
                 step->kind == StepKind::Survey ? answersText(*step, view->tester) : translatedText(step->text));
}

} // namespace acies::playtest
