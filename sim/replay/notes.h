// Observers' notes in a replay file. They are the only part of it that ever changes.
#pragma once

#include "sim/files/database.h"
#include "sim/replay/chronicle.h"

namespace acies {

/// Notes count as the same if all but their ids are, so changes can be carried from one copy of a replay to another.
struct NoteChanges {
    std::vector<Note> added;
    std::vector<Note> removed;

    bool isEmpty() const { return added.empty() && removed.empty(); }
};

NoteChanges changesBetween(std::vector<Note> before, std::vector<Note> after);

/// In time order. A note that does not fit the battle is left out, with a warning about `path`.
std::vector<Note> readNotes(const SQLite::Database &database, const Chronicle &chronicle, const Path &path,
                            Diagnostics &diagnostics);
/// Throws SQLite::Exception.
void writeNotes(SQLite::Database &database, const NoteChanges &changes);

/// Makes the changes in one transaction, and gives the notes that the file then has. Nothing after errors, such as that
/// the file holds another battle than the chronicle's. With no changes it only reads.
std::optional<std::vector<Note>> changeNotes(const Path &path, const Chronicle &chronicle, const NoteChanges &changes,
                                             Diagnostics &diagnostics);

/// The number of notes that replacing a replay would discard. 0 if it is too damaged to tell.
int countNotes(const Path &path, Diagnostics &diagnostics);

} // namespace acies
