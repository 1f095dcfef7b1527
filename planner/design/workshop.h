// The config that a designer is working on: the shipped one, the mods as they last read without errors, and edits
// that are not yet saved. It follows the mods' files, and keeps the desk's config up to date.
#pragma once

#include "planner/desk/desk.h"
#include "planner/documents/document.h"
#include "sim/files/config_values.h"

namespace acies {

class Workshop : public Document {
    Q_OBJECT

public:
    /// The desk must be open.
    Workshop(Desk &desk, std::vector<Path> mods);
    ~Workshop() override;

    /// Those that the user has opened. They lie over the battle's own.
    const std::vector<Path> &mods() const { return m_mods; }
    /// The battle's own, and then those.
    std::vector<Path> allMods() const;
    /// On top of those that are open.
    void openMods(const std::vector<Path> &mods);
    /// For when other mods are about to be read.
    void dropEdits();
    /// Drops the unsaved edits too.
    void closeLastMod();
    /// What is wrong with the mods' files as they stand.
    const Diagnostics &errors() const { return m_errors; }
    /// What the battle on the desk names that the config lacks. While there is any, that battle keeps its last rules.
    const Diagnostics &misfits() const { return m_misfits; }

    const ConfigPtr &config() const { return m_config; }
    const ConfigPtr &shipped() const { return m_shipped; }
    /// As it was before it last changed.
    const ConfigPtr &before() const { return m_before; }

    /// One step of the history. The value is read as a file's would be, and refused likewise.
    bool edit(const ConfigValue &typed, Diagnostics &diagnostics);
    QUndoStack &history() { return m_history; }

    /// The topmost mod.
    std::optional<Path> path() const override;
    bool isModified() const override { return !m_edits.empty() || isLost(); }
    QString saveQuestion() const override { return tr("Save the changes to the rules?"); }
    /// Starts a new mod, and opens it.
    std::optional<Path> askForPath(QWidget &window) override;
    bool write(const SaveTargets &targets, FileBatch &batch, Diagnostics &diagnostics) override;
    void noteSaved(const SaveTargets &targets) override;

    std::vector<Path> watchedPaths() const override { return m_watched; }
    /// The mods' errors go to `errors`, and not to `diagnostics`.
    void followFile(Diagnostics &diagnostics) override;
    /// Edits lie over the files key by key, so only a change of an edited key is a conflict.
    bool hasConflict() const override;
    void revert(Diagnostics &diagnostics) override;

    QJsonObject unsavedWork(const Path &attachment, Diagnostics &diagnostics) override;
    bool recover(const QJsonObject &work, const Path &attachment) override;

Q_SIGNALS:
    void configChanged();
    void troubled(const acies::Diagnostics &diagnostics);

private:
    struct Edit {
        ConfigValue value;
        std::string replaced; ///< What the files gave when the key was first edited.
    };
    using Edits = std::map<KeyPath, Edit>;
    using Versions = std::map<Path, FileVersion>;
    class Change;

    bool leadsDesk() const { return *m_desk.config() == *m_config || m_misfits.hasErrors(); }
    bool isInConflict(const Edit &edit) const;
    /// True if the topmost mod was read, and has been deleted or renamed since.
    bool isLost() const { return isGone(path()) && m_layerMods == allMods(); }
    Versions currentVersions() const;
    void reload(bool forDesk);
    void state(const ConfigValue &value);
    /// Null after errors.
    ConfigPtr configWith(std::vector<Node> layers, const Edits &edits, Diagnostics &diagnostics) const;
    void adopt(const ConfigPtr &config, bool forDesk);

    Desk &m_desk;
    std::vector<Path> m_mods;
    std::vector<Node> m_layers;
    std::vector<Path> m_layerMods; ///< That the layers were read from.
    Versions m_seen;
    std::vector<Path> m_watched;
    std::vector<ConfigValue> m_savedValues;
    Edits m_edits;
    ConfigPtr m_shipped;
    ConfigPtr m_config;
    ConfigPtr m_before;
    ConfigPtr m_openedWith; ///< Tells a battle that is newly opened from one that is only shown anew.
    Diagnostics m_errors;
    Diagnostics m_misfits;
    QUndoStack m_history;
};

} // namespace acies
