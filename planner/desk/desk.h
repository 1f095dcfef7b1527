// What the planner has before it: a battle with its history of edits, the files that its pieces came from, the side
// that the player plans for, and the line that is selected.
#pragma once

#include "planner/desk/piece.h"
#include "sim/files/game_files.h"
#include "sim/model/command.h"

#include <QUndoStack>

namespace acies {

using BattlePtr = std::shared_ptr<const Battle>;

/// A text file that something was read from.
struct SourceText {
    FileVersion seen; ///< As the window last read or wrote it.
    /// As somebody else last wrote it. Each save edits this text afresh, so what Undo brings back has its comments.
    std::string original;
    /// The file has changed, and the window kept a version of its own, or has gone back to one by Undo.
    bool isPassedOver = false;
};

/// Where a piece came from. Saving is no step of the history, so the steps share these.
struct PieceOrigin {
    std::optional<Path> path;
    Battle saved; ///< Holds the piece as it was last read, brought or saved.
    SourceText source{};
};

/// What the battle's own file states.
struct FiledBattle {
    std::optional<Path> path;
    Battle battle;
    BattleLinks links;
    SourceText source{};
    bool namesLostMod = false; ///< `links` has a new copy in the place of a mod that the file names.
};

class Desk : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~Desk() override;

    /// Starts afresh, with no history.
    void open(const LoadedBattle &loaded, Side side = 0);
    /// Sends the signals of `open` again, for views that are new.
    void announce() { restore(m_state, true); }
    /// As it was opened.
    const LoadedBattle &loaded() const { return m_loaded; }
    const ConfigPtr &config() const { return m_config; }
    /// False, after saying why, if the battle names troops or ground that the config lacks.
    bool canTake(const GameConfig &config, Diagnostics &diagnostics) const;
    /// If it lacks anything that the last one had, the history goes, since an earlier step may name that.
    void setConfig(const ConfigPtr &config);
    const PerSide<Place> &places() const { return m_loaded.sidePlaces; }
    const Battle &battle() const { return *m_state.battle; }
    /// As it was before the last step, done or undone. Null if there has been none.
    const BattlePtr &previous() const { return m_previous; }
    /// True if this is the battle on the desk, whatever its tactics.
    bool holds(const Battle &fought, const GameConfig &config) const;

    Side side() const { return m_state.side; }
    void setSide(Side side);
    const Army &army() const { return battle().sides[side()].army; }
    const Tactic &tactic() const { return battle().sides[side()].tactic; }
    /// A line of the player's that exists, unless the tactic has none.
    std::optional<LinePlace> selection() const { return m_state.selection; }
    void select(LinePlace line);

    /// Gives sectors of the player's tactic to others, who are named. Those then follow `theirs` whatever is undone,
    /// and an edit that would change them is refused.
    void lend(const ByEnum<Sector, QString> &holders, const Tactic &theirs);
    /// Empty for a sector that is the player's own.
    const QString &holderOf(Sector sector) const { return m_holders[sector]; }

    /// Each edit is one step of the history. Those in a row with one `gesture` are one step, until `endGesture`.
    void edit(const QString &description, const std::function<void(Battle &)> &change, const QString &gesture = {});
    void editPlan(const QString &description, const std::function<void(Tactic &)> &change, const QString &gesture = {});
    void editPlanAndSelect(const QString &description, const std::function<void(Tactic &)> &change, LinePlace line);
    void endGesture() { m_gesture.clear(); }
    /// A step that takes pieces from another battle, each with its own file if it has one. They are kept elsewhere, so
    /// they do not count as unsaved work.
    void bring(const QString &description, const Battle &from, const std::map<Piece, std::optional<Path>> &pieces);
    QUndoStack &history() { return m_history; }
    /// Makes the battle as it stands the one that there is no going back from.
    void forgetHistory();

    bool isModified(Piece piece) const { return onlyThe(piece, battle()) != m_state.origins[piece]->saved; }
    /// Each piece as it was last read or saved.
    Battle saved() const;
    const std::optional<Path> &pathOf(Piece piece) const
    {
        return piece == Piece::Setting ? m_filed.path : m_state.origins[piece]->path;
    }
    /// Nothing if the piece has no file that may be written: shipped files never are.
    std::optional<Path> savePath(Piece piece) const;
    /// The pieces' files as they are now, with the mods that the battle's file names.
    BattleLinks links() const;

    /// True if reloading the text now would take away the Redo that leads back to the user's own version.
    bool mustNotReload(const SourceText &source) const { return source.isPassedOver && m_history.canRedo(); }
    /// For those who read and write the files, and then call `noteFilesChanged`.
    PieceOrigin &originOf(Piece piece) { return *m_state.origins[piece]; }
    FiledBattle &filed() { return m_filed; }
    const FiledBattle &filed() const { return m_filed; }
    void noteFilesChanged();

Q_SIGNALS:
    /// The battle or the side.
    void changed();
    void selectionChanged();
    /// Another battle, or the same from the other side or under other rules. `changed` follows.
    void opened();
    /// Which files the pieces have, or what those hold.
    void filesChanged();
    /// An edit was refused, since it would have changed a sector that is lent.
    void trespassed();

private:
    struct State {
        BattlePtr battle = std::make_shared<const Battle>();
        Side side = 0;
        std::optional<LinePlace> selection;
        ByEnum<Piece, std::shared_ptr<PieceOrigin>> origins;
    };
    class Change;

    Sectors lent() const;
    State stateAfter(const std::function<void(Battle &)> &change) const;
    void push(const QString &description, State after, const QString &gesture = {});
    void step(State state);
    void restore(State state, bool isNew);

    LoadedBattle m_loaded;
    FiledBattle m_filed;
    ConfigPtr m_config;
    State m_state;
    BattlePtr m_previous;
    ByEnum<Sector, QString> m_holders;
    Tactic m_theirs;
    QString m_gesture; ///< That the last step belongs to, while it may go on.
    bool m_continuing = false;
    QUndoStack m_history;
};

} // namespace acies
