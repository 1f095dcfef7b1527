// The battle on the desk as a document, with its plans and armies as its parts.
#pragma once

#include "planner/design/workshop.h"
#include "planner/desk/profile.h"
#include "planner/documents/piece_file.h"

#include <deque>

namespace acies {

class BattleFile : public Document {
    Q_OBJECT

public:
    BattleFile(Desk &desk, Workshop &workshop, Profile &profile, DocumentSaver &saver);

    /// Of a plan or an army.
    PieceFile &fileOf(Piece piece) { return m_pieces[indexOf(piece)]; }
    /// What Save writes in the Plan view. That is the player's plan alone, if the rest of the battle on the screen is a
    /// shipped one that can be put together again from files. Otherwise it is the whole battle.
    Document &documentOfPlan();
    /// Gives a plan or an army a new file, and writes no other.
    bool saveAs(Piece piece);
    /// These ask about unsaved work, before a plan or an army is replaced or the whole battle is. False if the user
    /// would rather go on with it.
    bool mayDrop(Piece piece);
    bool mayDropAll();
    /// Also asks about edits of the rules, if the next battle has other mods. True means that it must be opened.
    bool makeWayFor(const BattleLinks &next);

    std::optional<Path> path() const override { return m_desk.savePath(Piece::Setting); }
    /// Edits of a plan or an army that has a file of its own count as that document's.
    bool isModified() const override;
    QString saveQuestion() const override;
    std::optional<Path> askForPath(QWidget &window) override;
    bool prepareToSave(DocumentSaver &saver) override;
    std::vector<Document *> parts() override;
    bool write(const SaveTargets &targets, FileBatch &batch, Diagnostics &diagnostics) override;
    void noteSaved(const SaveTargets &targets) override;

    void followFile(Diagnostics &diagnostics) override { read(false, diagnostics); }
    bool hasConflict() const override { return path() && FileVersion::of(*path()) != m_desk.filed().source.seen; }
    void revert(Diagnostics &diagnostics) override { read(true, diagnostics); }

    // In battle_recovery.cpp.
    QJsonObject unsavedWork(const Path &attachment, Diagnostics &diagnostics) override;
    bool recover(const QJsonObject &work, const Path &attachment) override;

private:
    const PieceFile &fileOf(Piece piece) const { return m_pieces[indexOf(piece)]; }
    /// True if edits of the piece have nowhere to go but into the battle's file.
    bool goesWithBattle(Piece piece) const { return !fileOf(piece).path() && (path() || !isPlan(piece)); }
    bool differsFromFile() const;
    bool usesWorkshopRules() const { return *m_desk.config() == *m_workshop.config(); }
    std::optional<Path> linkToWrite(Piece piece, const SaveTargets &targets) const;
    std::optional<std::vector<Path>> writeMods(const Path &target, FileBatch &batch, Diagnostics &diagnostics) const;
    bool leaveModsFor(const BattleLinks &next);
    void noteContext(Piece piece, bool wasWritten);
    void read(bool dropsEdits, Diagnostics &diagnostics);

    Desk &m_desk;
    Workshop &m_workshop;
    Profile &m_profile;
    DocumentSaver &m_saver;
    std::deque<PieceFile> m_pieces;
    BattleLinks m_writtenLinks; ///< Of the save that is under way.
};

} // namespace acies
