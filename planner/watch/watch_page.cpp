#include "planner/watch/watch_page.h"

#include "planner/window/workspace.h"
#include "viewer/explain/outcomes.h"
#include "viewer/text/terms.h"

namespace acies::planner {

using namespace viewer;

WatchPage::WatchPage(Workspace &workspace) : PageOf(workspace, "watch")
{
    connect(&workspace.replays, &ReplayController::viewNeeded, this, [this] { widget(); });
    connect(&workspace.replays, &ReplayController::replayShown, this, [this, &workspace] { workspace.show(id()); });
}

PageTraits WatchPage::traits() const
{
    return {.tab = tr("Watch"),
            .menuItem = tr("&Watch"),
            .buttons = {"compare", "export", "changeThePlan"},
            .isPartOfLessons = true};
}

bool WatchPage::isAvailable() const { return workspace().replays.file().loadedReplay() != nullptr; }

QStringList WatchPage::title() const
{
    const BattleSummary &summary = workspace().replays.file().loadedReplay()->summary();
    return {translatedText(summary.orderOfBattle.battle.name),
            workspace().replays.hidesResult() ? QString() : verdictText(summary.orderOfBattle.battle, summary.result)};
}

QString WatchPage::guidance() const
{
    const BattleSummary &summary = workspace().replays.file().loadedReplay()->summary();
    if (!summary.orderOfBattle.battle.lesson || workspace().replays.hidesResult() || summary.result.winner == 0)
        return {};
    return tr("The Why panel shows what would have changed the result. Then press “Change the plan”.");
}

void WatchPage::changeThePlan()
{
    if (const QString &origin = workspace().replays.origin(); !origin.isEmpty())
        return workspace().show(origin);
    openPlanOf(view().debrief().side());
}

void WatchPage::applyChange(const std::vector<Variation> &variations)
{
    const Side us = view().loadedReplay()->nearSide();
    const Tactic changed = varied(view().loadedReplay()->orderOfBattle().battle, variations).sides[us].tactic;
    if (openPlanOf(us))
        workspace().battle.edit(tr("Make the change from a replay"),
                                [&](Battle &battle) { battle.sides[us].tactic = changed; });
}

/// A replay holds its whole battle, so the planner needs none of the files that it was made from.
bool WatchPage::openPlanOf(Side us)
{
    const BattleSummary &summary = view().loadedReplay()->summary();
    const Battle &fought = summary.orderOfBattle.battle;
    if (workspace().battle.matchesBattle(fought, *summary.orderOfBattle.config)) {
        // The enemy's plan from the replay is detached from its file, so that saving cannot overwrite a newer version.
        const QString step = tr("Take the plan from a replay");
        if (const Piece theirs = planOf(enemyOf(us));
            onlyThe(theirs, fought) != onlyThe(theirs, workspace().battle.battle()))
            workspace().battle.importPieces(step, fought, {{theirs, std::nullopt}});
        workspace().battle.edit(step, [&](Battle &battle) { battle.sides[us].tactic = fought.sides[us].tactic; });
        workspace().battle.setSide(us);
    } else if (workspace().battleFile.prepareToOpen({})) {
        const SourceLocation location{
            workspace().replays.file().path().value_or(nameOf(fought).toStdString()).string()};
        workspace().battle.open({fought, summary.orderOfBattle.config, {location, location}, {}, {}}, us);
    } else {
        return false;
    }
    workspace().seed = summary.knowsSeed ? summary.result.seed : 1;
    workspace().show("plan");
    return true;
}

WatchView *WatchPage::buildView()
{
    auto *watch = new WatchView;
    BattleDocument &battle = workspace().battle;
    battle.follow(&BattleDocument::opened, watch, [watch, &battle] { watch->setSide(battle.side()); });
    connect(watch, &WatchView::diagnosticsReported, &workspace(), &Workspace::diagnosticsReported);
    QSettings &settings = workspace().userSettings.settings();
    watch->setPreferences({settings.value("watch/quick").toBool(), settings.value("watch/muted").toBool(),
                           settings.value("watch/calm").toBool()});
    connect(watch, &WatchView::preferencesChanged, this, [watch, &settings] {
        settings.setValue("watch/quick", watch->preferences().isQuick);
        settings.setValue("watch/muted", watch->preferences().isMuted);
        settings.setValue("watch/calm", watch->preferences().isCalm);
    });
    const auto showWayBack = [this, watch] {
        watch->endCard().setChangeText(workspace().replays.wayBackText().remove('&'));
    };
    connect(&workspace().replays, &ReplayController::replayShown, watch, showWayBack);
    connect(watch, &WatchView::hidesResultChanged, this, showWayBack);
    connect(watch, &WatchView::hidesResultChanged, this, &Page::changed);
    connect(watch, &WatchView::changeThePlanChosen, this, &WatchPage::changeThePlan);
    watch->offerChanges();
    connect(&watch->why(), &WhyPanel::changeChosen, this, &WatchPage::applyChange);
    workspace().replays.showIn(*watch);
    return watch;
}

} // namespace acies::planner
