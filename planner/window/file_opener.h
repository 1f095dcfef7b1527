// Opens files in the window, and starts a new battle.
#pragma once

#include "planner/window/opening.h"

#include <QCoreApplication>

namespace acies::planner {

class Workspace;

class FileOpener {
    Q_DECLARE_TR_FUNCTIONS(acies::planner::FileOpener)

public:
    explicit FileOpener(Workspace &workspace);

    /// Opens the files in the background, one after another. A file that cannot be read leaves the current documents
    /// open. The user commands `side` of a battle. A tactic or army that follows another of its kind goes to the enemy.
    /// A single tactic or army, opened before the user has chosen or changed a battle, also opens the battle that it
    /// was saved in.
    void openFiles(const std::vector<Path> &paths, Side side = 0);
    /// Opens one file. A plan or an army opens in the battle and on the side that it was saved in, if those are known.
    void openInSavedContext(const Path &path, Side side = 0);
    void askToOpen();
    void startNewBattle();

private:
    /// Opens the first battle that the mod carries, if it has one.
    void openBattleOfMod(const Path &mod);
    /// Opens the first path and then the rest, in turn. `remark` is shown once the first file is open.
    void openNext(std::vector<Path> paths, Side side, const FileKind *lastKind, const QString &remark = {});
    bool applyOpenedFile(const Opened &opened, Side side, bool forEnemy);

    Workspace &m_workspace;
    ConfigPtr m_startupConfig; ///< Identifies the battle that was loaded at startup.
};

} // namespace acies::planner
