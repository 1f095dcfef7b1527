#include "planner/plan/plan_page.h"

#include "planner/window/workspace.h"

namespace acies::planner {

PlanPage::PlanPage(Workspace &workspace) : PageOf(workspace, "plan")
{
    connect(&workspace.replays, &ReplayController::replayShown, this, [this] {
        if (hasWatchedLesson())
            view().briefing().noteWatched();
        if (const ReplayController &replays = this->workspace().replays;
            replays.hidesResult() && replays.origin().isEmpty())
            view().briefing().noteFought(*this->workspace().replays.file().loadedReplay());
    });
}

PageTraits PlanPage::traits() const
{
    return {.tab = tr("Plan"),
            .menuItem = tr("&Plan"),
            .buttons = {"undo", "save", "fight"},
            .editsPlans = true,
            .isPartOfLessons = true};
}

void PlanPage::showRecovered(const Document &document)
{
    if (&document == &workspace().battleFile)
        workspace().show(id());
}

bool PlanPage::hasLiveOdds() const { return workspace().userSettings.settings().value("liveOdds", true).toBool(); }

void PlanPage::setLiveOdds(bool on)
{
    workspace().userSettings.settings().setValue("liveOdds", on);
    if (isBuilt())
        view().odds().setWanted(on);
}

bool PlanPage::hasWatchedLesson() const
{
    const viewer::LoadedReplayPtr &replay = workspace().replays.file().loadedReplay();
    return replay && workspace().battle.battle().lesson
        && workspace().battle.matchesBattle(replay->orderOfBattle().battle, *replay->orderOfBattle().config);
}

PlanView *PlanPage::buildView()
{
    Workspace &shared = workspace();
    auto *plan = new PlanView(shared.battle, shared.importMenu, shared.feedback, shared.userSettings);
    plan->odds().setWanted(hasLiveOdds());
    connect(&plan->odds(), &LiveOdds::watchWanted, this, [&shared](Seed seed) {
        shared.seed = seed;
        shared.fight();
    });
    BriefingCard *briefing = &plan->briefing();
    connect(briefing, &BriefingCard::diagnosticsReported, &shared, &Workspace::diagnosticsReported);
    connect(briefing, &BriefingCard::watchWanted, &plan->odds(), &LiveOdds::watchTypical);
    connect(briefing, &BriefingCard::nextLessonWanted, this, [&shared](const std::optional<Path> &next) {
        next ? shared.opener.openFiles({*next}) : shared.show("start");
    });
    // A view that is rebuilt in another language must not send the player back to the lesson's first step. The call is
    // queued because the view is filled only after this function returns.
    if (hasWatchedLesson())
        QMetaObject::invokeMethod(briefing, &BriefingCard::noteWatched, Qt::QueuedConnection);
    return plan;
}

} // namespace acies::planner
