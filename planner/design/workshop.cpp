#include "planner/design/workshop.h"

#include "sim/files/mod_files.h"
#include "viewer/text/words.h"

namespace acies {

class Workshop::Change : public QUndoCommand {
public:
    Change(Workshop &workshop, ConfigValue before, ConfigValue after)
        : QUndoCommand(Workshop::tr("Change %1").arg(toQt(dotted(after.path)))), m_workshop(workshop),
          m_before(std::move(before)), m_after(std::move(after))
    {
    }

    void undo() override { m_workshop.state(m_before); }
    void redo() override { m_workshop.state(m_after); }

private:
    Workshop &m_workshop;
    ConfigValue m_before;
    ConfigValue m_after;
};

Workshop::Workshop(Desk &desk, std::vector<Path> mods) : m_desk(desk), m_mods(std::move(mods))
{
    // Editors save in several steps, so the files are left to settle.
    m_settling.setSingleShot(true);
    m_settling.setInterval(200);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, [this] { reload(m_desk.config() == m_config); });
    // Queued, since it may change the desk, which is still telling others that it has opened.
    const auto follow = [this] {
        if (std::exchange(m_openedWith, m_desk.loaded().config) != m_desk.loaded().config)
            reload(isModified());
    };
    connect(&desk, &Desk::opened, this, follow, Qt::QueuedConnection);
    Diagnostics ignored;
    m_shipped = m_config = m_before = loadConfig({}, ignored);
    m_savedValues = valuesIn(*m_shipped);
    m_openedWith = desk.loaded().config;
    reload(true);
}

// The history signals as it is destroyed, when those who listen may be half gone.
Workshop::~Workshop() { m_history.disconnect(); }

std::vector<Path> Workshop::allMods() const
{
    std::vector<Path> all = m_mods;
    if (const std::optional<Path> &own = m_desk.loaded().mod)
        all.insert(all.begin(), *own);
    return all;
}

std::optional<Path> Workshop::ownMod() const
{
    const std::vector<Path> all = allMods();
    return all.empty() || isShipped(all.back()) ? std::nullopt : std::optional(all.back());
}

void Workshop::setMods(std::vector<Path> mods)
{
    m_mods = std::move(mods);
    reload(true);
}

/// A battle that came from a replay keeps its own rules until the designer does something to them.
void Workshop::reload(bool forDesk)
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    Diagnostics ignored;
    for (const Path &mod : allMods()) {
        // A file that is replaced leaves the watcher, so its folder is watched too.
        const QFileInfo info(toQt(mod.string()));
        QStringList paths{info.isDir() ? info.filePath() : info.absolutePath(), info.filePath()};
        for (const Path &file : yamlFilesIn(mod, ignored))
            paths << toQt(file.string());
        m_watcher.addPaths(paths);
    }

    m_errors = {};
    std::vector<Node> layers = readMods(allMods(), m_errors);
    if (const ConfigPtr saved = configOf(layers, m_errors); !m_errors.hasErrors()) {
        std::vector<ConfigValue> values = valuesIn(*saved);
        Edits edits = m_edits;
        std::erase_if(edits, [&](const auto &edit) {
            const ConfigValue *value = valueAt(values, edit.first);
            return value == nullptr || value->text == edit.second.text;
        });
        if (const ConfigPtr config = configWith(layers, edits, forDesk, m_errors)) {
            m_layers = std::move(layers);
            m_savedValues = std::move(values);
            m_edits = std::move(edits);
            adopt(config, forDesk);
        }
    }
    Q_EMIT statusChanged();
}

ConfigPtr Workshop::configWith(std::vector<Node> layers, const Edits &edits, bool forDesk,
                               Diagnostics &diagnostics) const
{
    // The edits go where they will be saved, since an entry there may be based on one that they change.
    if (!ownMod() || layers.empty())
        layers.push_back(Node::ofKind(Node::Kind::Map));
    for (const auto &edit : edits)
        stateIn(layers.back(), edit.second);
    const ConfigPtr config = configOf(layers, diagnostics);
    return config && (!forDesk || m_desk.canTake(*config, diagnostics)) ? config : nullptr;
}

void Workshop::adopt(const ConfigPtr &config, bool forDesk)
{
    const bool isNew = *config != *m_config;
    if (isNew)
        m_before = std::exchange(m_config, config);
    if (forDesk || *m_desk.config() == *m_config)
        m_desk.setConfig(m_config);
    if (isNew)
        Q_EMIT configChanged();
}

bool Workshop::edit(const ConfigValue &typed, Diagnostics &diagnostics)
{
    Edits edits = m_edits;
    edits[typed.path] = typed;
    const ConfigPtr config = configWith(m_layers, edits, true, diagnostics);
    // What is saved is the value as our writer spells it.
    if (config && *config != *m_config)
        m_history.push(
            new Change(*this, *valueAt(valuesIn(*m_config), typed.path), *valueAt(valuesIn(*config), typed.path)));
    return config != nullptr;
}

/// The files may have changed since the step was made. If it no longer makes sense, it does nothing.
void Workshop::state(const ConfigValue &value)
{
    const ConfigValue *saved = valueAt(m_savedValues, value.path);
    Edits edits = m_edits;
    edits[value.path] = value;
    if (saved == nullptr || saved->text == value.text)
        edits.erase(value.path);
    Diagnostics ignored;
    if (const ConfigPtr config = configWith(m_layers, edits, true, ignored)) {
        m_edits = std::move(edits);
        adopt(config, true);
        Q_EMIT statusChanged();
    }
}

bool Workshop::save(Diagnostics &diagnostics)
{
    std::vector<ConfigValue> values;
    for (const auto &edit : m_edits)
        values.push_back(edit.second);
    if (!saveValues(ownMod().value(), values, diagnostics))
        return false;
    reload(true);
    return true;
}

} // namespace acies
