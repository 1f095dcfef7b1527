// The game against the computer that is being played. Every change is written to the user's folder at once.
#pragma once

#include "sim/game/game_steps.h"
#include "viewer/widgets/task.h"

#include <QDir>

namespace acies::planner {

class GameSession : public QObject {
    Q_OBJECT

public:
    using Step = std::function<bool(SoloGame &, const GameContext &, Diagnostics &)>;

    /// Long steps run in `task`.
    GameSession(const QDir &folder, viewer::Task &task) : m_folder(folder), m_task(task) {}

    bool isOpen() const { return m_loaded.config != nullptr; }
    const SoloGame &game() const { return m_loaded.game; }
    const ConfigPtr &config() const { return m_loaded.config; }
    const LoadedGame &loaded() const { return m_loaded; }

    /// A quick battle, a match and a campaign each have one file, and every challenge has its own.
    Path pathOf(const LoadedGame &loaded) const;
    /// Returns the saved games that are not over, the latest first. Those that cannot be read are reported.
    std::vector<LoadedGame> unfinishedGames(Diagnostics &diagnostics) const;

    /// Makes a game the open one, and saves it over any other of its kind.
    void open(const LoadedGame &loaded);
    void close();

    /// A change that leaves the round and its phase as they are emits `edited`, and any other emits `advanced`.
    void change(const std::function<void(SoloGame &)> &edit);
    /// Takes a step in the background. If it fails or is cancelled, the game stays as it was and `done` is not called.
    void takeStep(const QString &progressText, const Step &step, const std::function<void()> &done = {});

Q_SIGNALS:
    void advanced();
    void edited();
    void diagnosticsReported(const acies::Diagnostics &diagnostics);

private:
    void save();

    QDir m_folder;
    viewer::Task &m_task;
    LoadedGame m_loaded;
};

} // namespace acies::planner
