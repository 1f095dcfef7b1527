// Menus that import a plan, an army or a field into the open battle, from a shipped file, a file of the user's or the
// computer general.
#pragma once

#include "planner/saving/battle_file.h"
#include "sim/study/coach/search.h"
#include "viewer/widgets/task.h"

#include <QMenu>

namespace acies::planner {

using FileChosen = std::function<void(const Path &)>;
/// Adds an item that asks for a YAML file.
void addFileChoice(QMenu &menu, const FileChosen &chosen);
/// Adds an item for each shipped file, under the name that the file gives.
void addShippedChoices(QMenu &menu, const std::vector<Path> &paths, const FileChosen &chosen);

class ImportMenu : public QObject {
    Q_OBJECT

public:
    /// Files are read, and plans are drafted, in the background on `task`.
    ImportMenu(BattleDocument &document, BattleFile &battleFile, viewer::Task &task, UserSettings &userSettings)
        : m_document(document), m_battleFile(battleFile), m_task(task), m_userSettings(userSettings)
    {
    }

    /// Refills `menu` each time that it opens, with the choices for the piece that `piece` then returns. For
    /// `Piece::Setting`, only the field is imported.
    void offerIn(QMenu *menu, const std::function<Piece()> &piece);
    /// Replaces a piece with that of `from`. Returns false if the user chooses to keep the unsaved piece instead.
    bool take(Piece piece, const Battle &from, const std::optional<Path> &path);

Q_SIGNALS:
    void diagnosticsReported(const acies::Diagnostics &diagnostics);

private:
    void fill(QMenu &menu, Piece piece);
    void fetch(Piece piece, const Path &path);
    void draftFor(Side us, Strength strength);

    BattleDocument &m_document;
    BattleFile &m_battleFile;
    viewer::Task &m_task;
    UserSettings &m_userSettings;
    Seed m_drafts = 0; ///< Each draft has another seed, so the same battle does not bring the same plan.
};

} // namespace acies::planner
