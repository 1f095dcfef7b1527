// The config that a designer is working on: the shipped one, the mods as they last read without errors, and edits
// that are not yet saved. It watches the mods' files, and keeps the desk's config up to date.
#pragma once

#include "planner/desk/desk.h"
#include "sim/files/config_values.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace acies {

class Workshop : public QObject {
    Q_OBJECT

public:
    /// The desk must be open.
    Workshop(Desk &desk, std::vector<Path> mods);
    ~Workshop() override;

    /// Those that the user has opened. They lie over the battle's own.
    const std::vector<Path> &mods() const { return m_mods; }
    void setMods(std::vector<Path> mods);
    /// The topmost mod, which edits are saved to.
    std::optional<Path> ownMod() const;
    /// What is wrong with the mods' files as they stand.
    const Diagnostics &errors() const { return m_errors; }

    const ConfigPtr &config() const { return m_config; }
    const ConfigPtr &shipped() const { return m_shipped; }
    /// As it was before it last changed.
    const ConfigPtr &before() const { return m_before; }

    /// One step of the history. The value is read as a file's would be, and refused likewise.
    bool edit(const ConfigValue &typed, Diagnostics &diagnostics);
    QUndoStack &history() { return m_history; }
    bool isModified() const { return !m_edits.empty(); }
    /// There must be a mod to save to.
    bool save(Diagnostics &diagnostics);

Q_SIGNALS:
    void configChanged();
    /// The mods, their errors, or whether there are unsaved edits.
    void statusChanged();

private:
    using Edits = std::map<KeyPath, ConfigValue>;
    class Change;

    std::vector<Path> allMods() const;
    void reload(bool forDesk);
    void state(const ConfigValue &value);
    /// Null after errors, among them that the battle on the desk names something that it lacks.
    ConfigPtr configWith(std::vector<Node> layers, const Edits &edits, bool forDesk, Diagnostics &diagnostics) const;
    void adopt(const ConfigPtr &config, bool forDesk);

    Desk &m_desk;
    std::vector<Path> m_mods;
    std::vector<Node> m_layers;
    std::vector<ConfigValue> m_savedValues;
    Edits m_edits;
    ConfigPtr m_shipped;
    ConfigPtr m_config;
    ConfigPtr m_before;
    ConfigPtr m_openedWith; ///< Tells a battle that is newly opened from one that is only shown anew.
    Diagnostics m_errors;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
    QUndoStack m_history;
};

} // namespace acies
