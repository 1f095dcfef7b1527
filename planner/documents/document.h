// Work that the user can save: a plan, an army, a battle, a mod, a replay's notes or a game. `DocumentSaver` saves
// every kind in the same way, and `Recovery` keeps every kind through a crash.
#pragma once

#include "sim/files/output.h"

#include <QJsonObject>
#include <QObject>

namespace acies {

class Document;
class DocumentSaver;

/// The documents of one save, each with the file that it goes to.
using SaveTargets = std::map<const Document *, Path>;

class Document : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Where Save writes without asking for a name.
    virtual std::optional<Path> path() const = 0;
    /// True if closing the window now would lose something.
    virtual bool isModified() const = 0;
    /// Asks whether to save it, before it is dropped.
    virtual QString saveQuestion() const = 0;
    /// Nothing if the user cancels.
    virtual std::optional<Path> askForPath(QWidget &window) = 0;

    /// Called first in every save. False calls the save off.
    virtual bool prepareToSave(DocumentSaver & /*saver*/) { return true; }
    /// Other documents, each with a file of its own, that Save writes along with this one. Save As does not.
    virtual std::vector<Document *> parts() { return {}; }
    /// Adds its files to the batch, and changes nothing else. False after errors.
    virtual bool write(const SaveTargets &targets, FileBatch &batch, Diagnostics &diagnostics) = 0;
    /// The batch is on the disk.
    virtual void noteSaved(const SaveTargets &targets) = 0;

    /// A change to any of these files or folders leads to `followFile`.
    virtual std::vector<Path> watchedPaths() const { return path() ? std::vector{*path()} : std::vector<Path>(); }
    /// Takes in what other programs have done to its file, as far as that costs no unsaved work.
    virtual void followFile(Diagnostics &diagnostics) = 0;
    /// True if saving to `path` would undo a change that `followFile` could not take in.
    virtual bool hasConflict() const = 0;
    /// Gives up the unsaved work that is in conflict, for what the file holds.
    virtual void revert(Diagnostics &diagnostics) = 0;

    /// What to keep in case of a crash; empty for nothing. What is too large for JSON goes into the file `attachment`.
    virtual QJsonObject unsavedWork(const Path & /*attachment*/, Diagnostics & /*diagnostics*/) { return {}; }
    /// Takes that up again, as unsaved work. False if it makes no sense.
    virtual bool recover(const QJsonObject & /*work*/, const Path & /*attachment*/) { return false; }

Q_SIGNALS:
    /// Its content, its file, or whether it is saved.
    void changed();
};

/// True once a file that the user has worked on is deleted or renamed, so that the window holds the only copy.
inline bool isGone(const std::optional<Path> &path)
{
    std::error_code ignored;
    return path && !std::filesystem::exists(*path, ignored);
}

} // namespace acies
