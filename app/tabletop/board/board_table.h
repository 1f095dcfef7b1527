// The board game on the table: its moves with their undo history, who plays them, its file, and the moment on show.
#pragma once

#include "planner/documents/document.h"
#include "sim/tabletop/board/saving.h"
#include "sim/tabletop/board/search.h"
#include "viewer/common/task.h"

#include <QUndoStack>

namespace acies {

class BoardTable : public Document {
    Q_OBJECT

public:
    /// With the first wargame that comes with Acies.
    explicit BoardTable(QObject *parent);

    const board::Game &game() const { return m_game; }
    const board::Rules &rules() const { return m_game.rules(); }
    QUndoStack &history() { return m_history; }

    /// The position after this move is on show. A move made there replaces the later ones.
    int shownMove() const { return m_shownMove; }
    bool showsLatest() const { return m_shownMove == m_game.lastMove(); }
    const board::Position &position() const { return m_shown; }
    /// What the person at the window may do there: nothing on the computer's turn.
    const std::vector<board::Choice> &choices() const { return m_choices; }
    void showMove(int move);
    /// As one step to undo, with the computer's replies.
    void play(const std::vector<board::Choice> &choices);

    bool isComputer(int player) const;
    void setComputer(int player, bool computer);
    board::Effort effort() const { return m_effort; }
    void setEffort(board::Effort effort) { m_effort = effort; }
    Task &thinking() { return m_thinking; }
    /// The computer is to move, but was stopped, or the game was taken back to its turn.
    bool computerWaits() const;
    void stopComputer();
    void resumeComputer();

    /// In the background. What is open stays open if the file has faults, or if `mayDrop` then says no.
    void open(const Path &path, const std::function<bool()> &mayDrop);
    /// The same rules and players, with new dice.
    void restart();
    /// Of the rules or the saved game that was opened.
    const Path &origin() const { return m_origin; }

    // In board_file.cpp, as is `open`.
    std::optional<Path> path() const override { return m_savePath; }
    bool isModified() const override { return !m_history.isClean() || isGone(m_savePath); }
    QString saveQuestion() const override;
    std::optional<Path> askForPath(QWidget &window) override;
    bool write(const SaveTargets &targets, FileBatch &batch, Diagnostics &diagnostics) override;
    void noteSaved(const SaveTargets &targets) override;
    /// Until a game has a file of its own, it follows that of its rules.
    std::vector<Path> watchedPaths() const override { return {m_savePath.value_or(m_origin)}; }
    void followFile(Diagnostics &diagnostics) override;
    bool hasConflict() const override { return m_savePath && FileVersion::of(*m_savePath) != m_seen; }
    void revert(Diagnostics &diagnostics) override;
    QJsonObject unsavedWork(const Path &attachment, Diagnostics &diagnostics) override;
    bool recover(const QJsonObject &work, const Path &attachment) override;

Q_SIGNALS:
    /// Other rules, or a new game of the same.
    void began();
    /// Empty once all is well again.
    void troubled(const QString &text);
    void usedFile(const acies::Path &path);

private:
    class MovesCommand;

    /// A game from a file, or what is wrong with that.
    struct GameReading {
        std::optional<board::Sitting> sitting;
        FileVersion version;
        QString trouble;
    };

    static std::uint64_t freshSeed();
    static GameReading readGameFile(const Path &path, const std::stop_token &stop = {});
    void adopt(const Path &path, GameReading reading);
    void begin(board::Sitting sitting);
    void record(const std::vector<board::Choice> &choices, bool byComputer);
    void replaceMoves(int kept, const std::vector<board::Move> &moves);
    void think();

    board::Game m_game;
    board::Set m_computers;
    board::Effort m_effort = board::Effort::Normal;
    int m_shownMove = 0;
    board::Position m_shown;
    std::vector<board::Choice> m_choices;
    Path m_origin;
    std::optional<Path> m_savePath;
    FileVersion m_seen; ///< Of the file that it follows.
    FileVersion m_lastTried; ///< The latest version that it has tried to reload.
    QUndoStack m_history;
    Task m_reading{this};
    Task m_thinking{this};
};

} // namespace acies
