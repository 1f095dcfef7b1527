// The battle that the planner edits, with its undo stack, the files that its pieces came from, the side that the player
// plans for, and the selected line.
#pragma once

#include "planner/document/known_runs.h"
#include "planner/document/piece.h"
#include "sim/formats/game_files.h"
#include "sim/model/shared_tactic.h"

#include <QUndoStack>

namespace acies::planner {

using BattlePtr = std::shared_ptr<const Battle>;

/// The state of a text file that a battle or a piece was read from.
struct SourceText {
    FileVersion seen; ///< The version that the window last read or wrote.
    /// The text as another program last wrote it. Each save applies the edits to this text again, so an entry that Undo
    /// restores gets its comments back.
    std::string original;
    /// True if the file has changed but the window kept its own version, or has returned to it by Undo.
    bool isChangeIgnored = false;
};

/// The file that a piece came from. Saving is not an undo step, so undo steps share one PieceOrigin.
struct PieceOrigin {
    std::optional<Path> path;
    Battle saved; ///< Holds the piece as it was last read, imported or saved.
    SourceText source{};
};

/// The contents of the battle's own file.
struct FiledBattle {
    std::optional<Path> path;
    Battle battle;
    BattleLinks links;
    SourceText source{};
    bool namesDeletedMod =
        false; ///< True if `links` has a new copy in place of a deleted mod that the file still names.
};

/// The signals that a widget needs in order to mirror a BattleDocument.
class BattleSignals : public QObject {
    Q_OBJECT

Q_SIGNALS:
    /// Emitted for a new battle, a change of side or a change of config. `changed` follows it.
    void opened();
    /// Emitted when the battle or the player's side changes.
    void changed();
    void selectionChanged();
};

class BattleDocument : public BattleSignals {
    Q_OBJECT

public:
    ~BattleDocument() override;

    /// Replaces the battle and clears the undo stack.
    void open(const LoadedBattle &loaded, Side side = 0);
    /// Connects a widget to one of the signals. Unlike `connect`, it lets `buildFollowers` fill the new widget.
    template <class Receiver, class Slot> void follow(void (BattleSignals::*signal)(), Receiver *receiver, Slot slot)
    {
        connect(this, signal, receiver, slot);
        connect(&m_forNewFollowers, signal, receiver, slot);
    }
    /// Calls `build`, and then sends the signals of `open` to just those widgets that began to `follow` during it.
    void buildFollowers(const std::function<void()> &build);
    /// The battle as it was opened.
    const LoadedBattle &loaded() const { return m_loaded; }
    const ConfigPtr &config() const { return m_config; }
    /// Returns false, and adds errors, if the battle names troops or ground that `config` lacks.
    bool canUseConfig(const GameConfig &config, Diagnostics &diagnostics) const;
    /// Clears the undo stack if `config` lacks an id that the old config had, because an earlier step may use that id.
    void setConfig(const ConfigPtr &config);
    const PerSide<SourceLocation> &places() const { return m_loaded.sidePlaces; }
    const Battle &battle() const { return *m_state.battle; }
    /// The battle before the last edit, undo or redo. Null if there has been none.
    const BattlePtr &previous() const { return m_previous; }
    /// True if `fought` and `config` match the open battle and its config, ignoring the tactics.
    bool matchesBattle(const Battle &fought, const GameConfig &config) const;

    /// The runs that have been fought of a battle under the current config.
    std::shared_ptr<KnownRuns> knownRunsOf(const Battle &battle) { return m_knownRuns.runsOf(m_config, battle); }

    Side side() const { return m_state.side; }
    void setSide(Side side);
    const Army &army() const { return battle().sides[side()].army; }
    const Tactic &tactic() const { return battle().sides[side()].tactic; }
    /// The selected line, which always exists in the player's tactic. Empty only if the tactic has no lines.
    std::optional<LinePlace> selection() const { return m_state.selection; }
    void select(LinePlace line);

    /// Hands sectors of the player's tactic to the other commanders named in `holders`. Those sectors then always match
    /// `theirs`, even after Undo, and an edit that would change them is refused.
    void delegateSectors(const ByEnum<Sector, QString> &holders, const Tactic &theirs);
    /// The name of the sector's commander, or an empty string if the player commands it.
    const QString &holderOf(Sector sector) const { return m_holders[sector]; }

    /// Each edit is one undo step. Consecutive edits with the same `gesture` merge into one step, until `endGesture`.
    void edit(const QString &description, const std::function<void(Battle &)> &change, const QString &gesture = {});
    void editPlan(const QString &description, const std::function<void(Tactic &)> &change, const QString &gesture = {});
    void editPlanAndSelect(const QString &description, const std::function<void(Tactic &)> &change, LinePlace line);
    void endGesture() { m_gesture.clear(); }
    /// Copies pieces from another battle as one undo step, and notes each piece's file if it has one. The pieces exist
    /// elsewhere, so they do not count as unsaved work.
    void importPieces(const QString &description, const Battle &from,
                      const std::map<Piece, std::optional<Path>> &pieces);
    QUndoStack &undoStack() { return m_undoStack; }
    /// Clears the undo stack, so that the current battle becomes the starting point.
    void clearUndoStack();

    bool isModified(Piece piece) const { return onlyThe(piece, battle()) != m_state.origins[piece]->saved; }
    /// Returns a battle made of each piece as it was last read or saved.
    Battle saved() const;
    const std::optional<Path> &pathOf(Piece piece) const
    {
        return piece == Piece::Setting ? m_filed.path : m_state.origins[piece]->path;
    }
    /// The piece's file, or nothing if it has no writable one. Shipped files are never written.
    std::optional<Path> savePath(Piece piece) const;
    /// Returns the pieces' current files, with the mods that the battle's file names.
    BattleLinks links() const;

    /// True if reloading the file now would discard the Redo step that restores the user's own version.
    bool mustNotReload(const SourceText &source) const { return source.isChangeIgnored && m_undoStack.canRedo(); }
    /// These accessors are for the code that reads and writes the files, which must then call `noteFilesChanged`.
    PieceOrigin &originOf(Piece piece) { return *m_state.origins[piece]; }
    FiledBattle &filed() { return m_filed; }
    const FiledBattle &filed() const { return m_filed; }
    void noteFilesChanged();

Q_SIGNALS:
    /// Emitted when a piece gets another file, or a file's contents change.
    void filesChanged();
    /// Emitted when an edit is refused because it would change another commander's sector.
    void editRefused();

private:
    struct State {
        BattlePtr battle = std::make_shared<const Battle>();
        Side side = 0;
        std::optional<LinePlace> selection;
        ByEnum<Piece, std::shared_ptr<PieceOrigin>> origins;
    };
    class Change;

    Sectors delegatedSectors() const;
    State stateAfter(const std::function<void(Battle &)> &change) const;
    void push(const QString &description, State after, const QString &gesture = {});
    void step(State state);
    void restore(State state, bool isNew);

    LoadedBattle m_loaded;
    FiledBattle m_filed;
    ConfigPtr m_config;
    State m_state;
    BattlePtr m_previous;
    KnownRunsCache m_knownRuns;
    ByEnum<Sector, QString> m_holders;
    Tactic m_theirs;
    QString m_gesture; ///< The gesture of the last undo step, while further edits may still merge into it.
    bool m_continuing = false;
    BattleSignals m_forNewFollowers;
    QUndoStack m_undoStack;
};

} // namespace acies::planner
