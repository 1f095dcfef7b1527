#include "planner/play/game_session.h"

#include "planner/text/game_words.h"
#include "sim/game/challenge.h"
#include "sim/io/output.h"
#include "sim/study/runs.h"

namespace acies::planner {

using namespace viewer;

Path GameSession::pathOf(const LoadedGame &loaded) const
{
    const std::string code =
        loaded.game.mode == SoloGame::Mode::Challenge ? '-' + challengeCode(*loaded.config, loaded.game) : "";
    return Path(m_folder.path().toStdString()) / (std::string(idOf(loaded.game.mode)) + code + ".play.yaml");
}

std::vector<LoadedGame> GameSession::unfinishedGames(Diagnostics &diagnostics) const
{
    std::vector<LoadedGame> games;
    for (const QFileInfo &file : QDir(m_folder.path()).entryInfoList({"*.play.yaml"}, QDir::Files, QDir::Time))
        if (const std::optional<LoadedGame> loaded = loadGame(file.filePath().toStdString(), diagnostics);
            loaded && !isOver(loaded->game))
            games.push_back(*loaded);
    return games;
}

void GameSession::open(const LoadedGame &loaded)
{
    m_loaded = loaded;
    save();
    Q_EMIT advanced();
}

void GameSession::close()
{
    m_loaded = {};
    Q_EMIT advanced();
}

void GameSession::save()
{
    Diagnostics diagnostics;
    m_folder.mkpath(".");
    if (!saveBytes(pathOf(m_loaded), gameText(m_loaded), diagnostics))
        Q_EMIT diagnosticsReported(diagnostics);
}

void GameSession::change(const std::function<void(SoloGame &)> &edit)
{
    const SoloGame before = game();
    edit(m_loaded.game);
    if (game() == before)
        return;
    save();
    if (game().phase == before.phase && game().rounds.size() == before.rounds.size())
        Q_EMIT edited();
    else
        Q_EMIT advanced();
}

void GameSession::takeStep(const QString &progressText, const Step &step, const std::function<void()> &done)
{
    using Stepped = std::pair<std::optional<SoloGame>, Diagnostics>;
    const auto work = [loaded = m_loaded, progressText, step](Task::Control &control) {
        const GameContext context{loaded.config, defaultJobs(),
                                  [&](double share) { return control.reportAndContinue(progressText, share); },
                                  [](const Doctrine &doctrine) { return doctrineName(doctrine).toStdString(); }};
        SoloGame next = loaded.game;
        Diagnostics diagnostics;
        const bool isDone = step(next, context, diagnostics);
        return Stepped(isDone ? std::optional(next) : std::nullopt, diagnostics);
    };
    m_task.start(work, [this, done, before = game()](const Stepped &stepped) {
        Q_EMIT diagnosticsReported(stepped.second.hasErrors() ? stepped.second : Diagnostics());
        if (!stepped.first || game() != before)
            return;
        change([&](SoloGame &own) { own = *stepped.first; });
        if (done)
            done();
    });
}

} // namespace acies::planner
