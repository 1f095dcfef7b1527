#include "planner/play/play_page.h"

#include "planner/text/game_words.h"
#include "planner/window/workspace.h"
#include "sim/formats/library.h"
#include "sim/formats/mod_reading.h"
#include "sim/game/challenge.h"
#include "sim/study/runs.h"
#include "viewer/text/terms.h"
#include "viewer/widgets/file_dialogs.h"

#include <QRandomGenerator>

namespace acies::planner {

using namespace viewer;

PlayPage::PlayPage(Workspace &workspace)
    : PageOf(workspace, "play"), m_session(workspace.userSettings.gamesFolder(), workspace.task)
{
    workspace.undoGroup.addStack(&m_document.undoStack());
    connect(&m_session, &GameSession::advanced, this, &Page::changed);
    connect(&m_session, &GameSession::diagnosticsReported, &workspace, &Workspace::diagnosticsReported);
}

PageTraits PlayPage::traits() const
{
    return {.tab = tr("Play"), .menuItem = tr("Play a &game"), .buttons = {}, .editsPlans = true, .keys = "Ctrl+G"};
}

QStringList PlayPage::title() const
{
    return m_session.isOpen() ? QStringList{gameTitle(m_session.game())} : QStringList();
}

bool PlayPage::fight()
{
    if (m_session.isOpen() && m_session.game().phase == SoloGame::Phase::Planning)
        m_session.takeStep(tr("Fighting…"), fightRound, [this] { watchLastBattle(); });
    return true;
}

void PlayPage::watchLastBattle()
{
    workspace().replays.fight(m_session.config(), *m_session.game().battle, {}, luckOf(m_session.game()), id());
}

void PlayPage::start(SoloGame::Mode mode, std::optional<int> seed, const std::optional<Path> &source)
{
    constexpr int mostSeed = 10'000'000; // Every date is above it.
    const int chosen = seed.value_or(QRandomGenerator::global()->bounded(1, mostSeed));
    const ConfigPtr config = workspace().config.config();
    Diagnostics diagnostics;
    std::optional<SoloGame> game;
    // A mod's own campaign and army lists take the place of the shipped ones.
    const std::vector<Path> own = source
        ? std::vector{*source}
        : filesCarriedBy(workspace().config.allMods(), mode == SoloGame::Mode::Campaign ? campaignFile : periodFile);
    if (mode == SoloGame::Mode::Campaign) {
        if (const auto campaign = loadCampaign((own.empty() ? shippedIn("campaigns/", ".campaign.yaml") : own).front(),
                                               config.get(), diagnostics))
            game = newCampaign(*campaign, chosen);
    } else if (const auto periods = loadPeriods(own, *config, diagnostics); !periods.empty()) {
        game = newGame(*config, periods, mode, chosen);
    }
    Q_EMIT workspace().diagnosticsReported(diagnostics);
    if (!game)
        return;
    const GameOptions options = GameOptions::storedIn(workspace().userSettings.settings());
    game->strength = options.strength;
    game->offersHelp = options.offersHelp;
    begin({*game, config});
}

void PlayPage::begin(const LoadedGame &loaded)
{
    Diagnostics ignored;
    const Path path = m_session.pathOf(loaded);
    const std::optional<LoadedGame> old = loadGame(path, ignored);
    const bool isUnderWay = old
        ? !isOver(old->game) && (!old->game.rounds.empty() || old->game.phase == SoloGame::Phase::Planning)
        : !isGone(path);
    if (!isUnderWay
        || userAgrees(&workspace().window,
                      tr("This replaces your unfinished game, “%1”. Go on?")
                          .arg(old ? gameTitle(old->game) : toQt(path.filename().string()))))
        resume(loaded);
}

void PlayPage::resume(const LoadedGame &loaded)
{
    m_session.open(loaded);
    workspace().show(id());
}

bool PlayPage::opens(const FileKind &kind) const
{
    return &kind == &playFile || &kind == &campaignFile || &kind == &periodFile;
}

void PlayPage::open(const FileKind &kind, const Path &path)
{
    &kind == &playFile ? openGameFile(path)
                       : start(&kind == &campaignFile ? SoloGame::Mode::Campaign : SoloGame::Mode::Quick, {}, path);
}

/// A challenge that has been met before goes on from its attempts so far. An answer to one is checked, and not played.
void PlayPage::openGameFile(const Path &path)
{
    Diagnostics diagnostics;
    const std::optional<LoadedGame> loaded = loadGame(path, diagnostics);
    Q_EMIT workspace().diagnosticsReported(diagnostics);
    if (!loaded)
        return;
    if (loaded->game.mode != SoloGame::Mode::Challenge)
        return begin(*loaded);
    if (loaded->game.rounds.empty()) {
        const std::optional<LoadedGame> earlier = loadGame(m_session.pathOf(*loaded), diagnostics);
        return earlier ? resume(*earlier) : begin(*loaded);
    }
    const auto check = [answer = *loaded, path](Task::Control &control) {
        Diagnostics found;
        const auto show = [&](double share) { return control.reportAndContinue(tr("Checking the answer…"), share); };
        verifyAttempts(answer.game, {answer.config, defaultJobs(), show}, {path.string()}, found);
        return found;
    };
    workspace().task.start(check, [this, answer = *loaded](const Diagnostics &found) {
        if (found.hasErrors())
            Q_EMIT workspace().diagnosticsReported(found);
        else
            Q_EMIT workspace().textReported(tr("This answer to challenge %1 is true. %2")
                                                .arg(toQt(challengeCode(*answer.config, answer.game)),
                                                     challengeScoreText(*answer.config, answer.game)));
    });
}

void PlayPage::exportChallenge(const ConfigPtr &config, const Battle &battle, Side author)
{
    Diagnostics diagnostics;
    if (prepareScenario(config, battle, {}, diagnostics))
        exportGame({newChallenge(*config, battle, author), config}, tr("Export as a challenge"), "challenge.yaml");
    else
        Q_EMIT workspace().diagnosticsReported(diagnostics);
}

void PlayPage::exportGame(const LoadedGame &loaded, const QString &caption, const QString &extension)
{
    const std::optional<Path> path =
        askWhereToSave(&workspace().window, caption, nameOf(*loaded.game.battle), extension);
    if (Diagnostics diagnostics; path && !saveBytes(*path, gameText(loaded), diagnostics))
        Q_EMIT workspace().diagnosticsReported(diagnostics);
    else if (path)
        Q_EMIT workspace().textReported(tr("Saved, as challenge %1. Acies will not show your friend the plan, but "
                                           "anyone who reads the file can see it.")
                                            .arg(toQt(challengeCode(*loaded.config, loaded.game))));
}

PlayView *PlayPage::buildView()
{
    auto *play = new PlayView(m_session, m_document, workspace().userSettings.settings());
    connect(play, &PlayView::startChosen, this,
            [this](SoloGame::Mode mode, std::optional<int> seed) { start(mode, seed); });
    connect(play, &PlayView::fightChosen, &workspace(), &Workspace::fight);
    connect(play, &PlayView::watchChosen, this, &PlayPage::watchLastBattle);
    connect(play, &PlayView::exportChosen, this, [this] {
        if (m_session.game().mode == SoloGame::Mode::Challenge)
            exportGame(m_session.loaded(), tr("Save your answer"), "answer.yaml");
        else
            exportChallenge(m_session.config(), *m_session.game().battle, 0);
    });
    // A step works on a copy of the game, so nothing may be edited until it is back.
    connect(&workspace().task, &Task::runningChanged, play, [play](bool isRunning) {
        play->setEnabled(!isRunning);
        if (!isRunning && play->isVisible())
            play->setFocus();
    });
    return play;
}

} // namespace acies::planner
