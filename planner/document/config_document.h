// The config that a designer edits. It combines the shipped config, the mods as last read without errors, and the
// unsaved edits. It reloads the mods when their files change, and keeps the BattleDocument's config up to date.
#pragma once

#include "planner/document/battle_document.h"
#include "planner/saving/document.h"
#include "sim/formats/mod_edits.h"

namespace acies::planner {

class ConfigDocument : public Document {
    Q_OBJECT

public:
    /// `battleDocument` must already have a battle open.
    ConfigDocument(BattleDocument &battleDocument, std::vector<Path> mods);
    ~ConfigDocument() override;

    /// The mods that the user has opened. They are applied after the battle's own mods.
    const std::vector<Path> &mods() const { return m_mods; }
    /// The battle's own mods, followed by those that the user has opened.
    std::vector<Path> allMods() const;
    /// Opens more mods, which are applied after those already open.
    void openMods(const std::vector<Path> &mods);
    /// Discards the unsaved edits and the undo stack. Call it before switching to other mods.
    void dropEdits();
    /// Closes the mod that was opened last, and discards the unsaved edits.
    void closeLastMod();
    /// The errors in the mods' files as they are now.
    const Diagnostics &errors() const { return m_errors; }
    /// Errors for the troops or ground that the open battle uses and this config lacks. While there are any, the battle
    /// keeps its previous config.
    const Diagnostics &battleErrors() const { return m_battleErrors; }

    const ConfigPtr &config() const { return m_config; }
    const ConfigPtr &shipped() const { return m_shipped; }
    /// The config before its last change.
    const ConfigPtr &before() const { return m_before; }

    const Battle &battle() const { return m_battleDocument.battle(); }
    Side side() const { return m_battleDocument.side(); }
    /// The warnings about the config as it is edited, such as a missing picture.
    const Diagnostics &warnings() const { return m_warnings; }
    bool isFromNothing() const;

    /// Changes the last mod, as one undo step. The result is checked as if it came from a file, and refused after
    /// errors.
    bool edit(const QString &title, const std::function<bool(EntryEditor &)> &change, Diagnostics &diagnostics);
    bool setValue(const KeyPath &path, const std::string &text, Diagnostics &diagnostics);
    QUndoStack &undoStack() { return m_undoStack; }

    /// Returns the last mod, which receives the edits, unless it is a shipped one.
    std::optional<Path> path() const override;
    bool isModified() const override { return !m_edits.empty() || isModDeleted(); }
    QString saveQuestion() const override { return tr("Save the changes to the config?"); }
    /// Asks for a folder, creates a new mod there and opens it.
    std::optional<Path> askForPath(QWidget &window) override;
    bool write(const SaveTargets &targets, FileBatch &batch, Diagnostics &diagnostics) override;
    void noteSaved(const SaveTargets &targets) override;

    std::vector<Path> watchedPaths() const override { return m_watched; }
    /// Reports the mods' errors through `errors()`, and not in `diagnostics`.
    void syncWithFile(Diagnostics &diagnostics) override;
    /// Edits override the files key by key, so there is a conflict only if an edited key has changed or the mod is
    /// gone.
    bool hasConflict() const override;
    void revert(Diagnostics &diagnostics) override;

    Json unsavedWork(const Path &attachment, Diagnostics &diagnostics) override;
    bool recover(const Json &work, const Path &attachment) override;

Q_SIGNALS:
    void configChanged();
    void diagnosticsReported(const acies::Diagnostics &diagnostics);

private:
    struct Edit {
        KeyEdit change;
        std::string replaced; ///< The value in the files when the key was first edited, if they had one.
    };
    using Versions = std::map<Path, FileVersion>;
    class Change;

    bool controlsBattleConfig() const { return *m_battleDocument.config() == *m_config || m_battleErrors.hasErrors(); }
    bool isInConflict(const Edit &edit) const;
    /// True if the last mod was read, and has been deleted or renamed since.
    bool isModDeleted() const { return isGone(path()) && m_layerMods == allMods(); }
    Versions currentVersions() const;
    void reload(bool applyToBattle);
    void applyStep(const std::vector<KeyEdit> &step);
    /// Returns the layers with the unsaved edits in the last, which is the one that they will be saved in.
    std::vector<Node> editedLayers(std::vector<Node> layers) const;
    Node savedLayer() const { return path() && !m_layers.empty() ? m_layers.back() : Node::ofKind(Node::Kind::Map); }
    void keepEdits(const Node &edited, const GameConfig &config);
    void adopt(const ConfigPtr &config, bool applyToBattle);

    BattleDocument &m_battleDocument;
    std::vector<Path> m_mods;
    std::vector<Node> m_layers;
    std::vector<Path> m_layerMods; ///< The mods that `m_layers` was read from.
    Versions m_seen;
    std::vector<Path> m_watched;
    std::vector<ConfigValue> m_savedValues;
    std::vector<Edit> m_edits;
    ConfigPtr m_saved; ///< The config without the edits.
    ConfigPtr m_shipped;
    ConfigPtr m_config;
    ConfigPtr m_before;
    /// The config that the battle was opened with. It distinguishes a newly opened battle from a repeated `opened`
    /// signal.
    ConfigPtr m_openedWith;
    Diagnostics m_errors;
    Diagnostics m_warnings;
    Diagnostics m_battleErrors;
    QUndoStack m_undoStack;
};

} // namespace acies::planner
