#include "planner/start/start_page.h"

#include "planner/play/play_page.h"
#include "planner/text/game_words.h"
#include "planner/window/workspace.h"

namespace acies::planner {

StartView *StartPage::buildView()
{
    // The start screen can preview only battles and their parts.
    const auto isOfAFeature = [](const Path &path) {
        Diagnostics ignored;
        const FileKind *kind = kindOfFile(path, ignored);
        return kind != nullptr && std::ranges::count(coreFileKinds(), kind) == 0;
    };
    auto *start = new StartView(workspace().battle, workspace().userSettings, workspace().config.mods(), isOfAFeature);
    connect(start, &StartView::chosen, this,
            [this](const Path &path, Side side) { workspace().opener.openInSavedContext(path, side); });
    auto *play = &workspace().page<PlayPage>();
    const auto latestGame = [play] {
        Diagnostics ignored;
        const std::vector<LoadedGame> games = play->session().unfinishedGames(ignored);
        return games.empty() ? std::nullopt : std::optional(games.front());
    };
    connect(start, &StartView::aboutToShow, this, [start, latestGame] {
        const std::optional<LoadedGame> latest = latestGame();
        start->setUnfinishedGame(latest ? gameTitle(latest->game) : QString());
    });
    connect(start, &StartView::continueChosen, this, [play, latestGame] {
        if (const std::optional<LoadedGame> latest = latestGame())
            play->resume(*latest);
    });
    connect(start, &StartView::gameChosen, this, [play](SoloGame::Mode mode) { play->start(mode); });
    return start;
}

} // namespace acies::planner
