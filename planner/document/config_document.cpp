#include "planner/document/config_document.h"

#include "viewer/text/words.h"

namespace acies::planner {

using namespace viewer;

namespace {

bool startsFromNothing(const Node &mod)
{
    bool value = false;
    Diagnostics ignored;
    if (const Node *stated = mod.find("from_nothing"))
        flag().read(*stated, {ignored, {}, {}}, value);
    return value;
}

} // namespace

class ConfigDocument::Change : public QUndoCommand {
public:
    Change(ConfigDocument &configDocument, const QString &title, const Node &before, const Node &after)
        : QUndoCommand(title), m_configDocument(configDocument), m_forward(editsBetween(before, after)),
          m_back(editsBetween(after, before))
    {
    }

    void undo() override { m_configDocument.applyStep(m_back); }
    void redo() override { m_configDocument.applyStep(m_forward); }

private:
    ConfigDocument &m_configDocument;
    std::vector<KeyEdit> m_forward;
    std::vector<KeyEdit> m_back;
};

ConfigDocument::ConfigDocument(BattleDocument &battleDocument, std::vector<Path> mods)
    : m_battleDocument(battleDocument), m_mods(std::move(mods))
{
    // The connection is queued because reloading may change the BattleDocument while it is still emitting `opened`.
    const auto follow = [this] {
        if (std::exchange(m_openedWith, m_battleDocument.loaded().config) != m_battleDocument.loaded().config)
            reload(!m_edits.empty());
    };
    connect(&battleDocument, &BattleDocument::opened, this, follow, Qt::QueuedConnection);
    Diagnostics ignored;
    m_shipped = m_saved = m_config = m_before = loadConfig({}, ignored);
    m_savedValues = valuesIn(*m_shipped);
    m_openedWith = battleDocument.loaded().config;
    reload(true);
}

// The undo stack emits signals as it is destroyed, when their receivers may be partly destroyed too.
ConfigDocument::~ConfigDocument() { m_undoStack.disconnect(); }

std::vector<Path> ConfigDocument::allMods() const
{
    std::vector<Path> all = m_battleDocument.filed().links.mods;
    all.insert(all.end(), m_mods.begin(), m_mods.end());
    return withoutRepeats(all);
}

std::optional<Path> ConfigDocument::path() const
{
    const std::vector<Path> all = allMods();
    return all.empty() || isShipped(all.back()) ? std::nullopt : std::optional(all.back());
}

void ConfigDocument::openMods(const std::vector<Path> &mods)
{
    if (mods.empty())
        return;
    m_mods.insert(m_mods.end(), mods.begin(), mods.end());
    m_mods = withoutRepeats(m_mods);
    reload(true);
}

void ConfigDocument::dropEdits()
{
    m_edits.clear();
    m_undoStack.clear();
}

void ConfigDocument::closeLastMod()
{
    m_mods.pop_back();
    dropEdits();
    reload(true);
}

/// Reads the mods again. Without `applyToBattle`, a battle with a different config keeps it, so a battle from a replay
/// keeps its own config until the designer changes something.
void ConfigDocument::reload(bool applyToBattle)
{
    Diagnostics ignored;
    m_watched = allMods();
    for (const Path &mod : allMods()) {
        const FolderListing listing = listFolder(mod, ignored);
        for (const std::vector<Path> *paths : {&listing.folders, &listing.yamlFiles, &listing.svgFiles})
            m_watched.insert(m_watched.end(), paths->begin(), paths->end());
    }
    m_seen = currentVersions();

    m_errors = m_battleErrors = {};
    std::vector<Node> layers = readMods(allMods(), m_errors);
    if (const ConfigPtr saved = configOf(layers, m_errors); !m_errors.hasErrors()) {
        std::vector<ConfigValue> values = valuesIn(*saved);
        // An edit goes with its entry, if the files no longer have that.
        std::erase_if(m_edits, [&](const Edit &edit) {
            return valueAt(m_savedValues, edit.change.path) != nullptr && valueAt(values, edit.change.path) == nullptr;
        });
        const std::vector<Node> edited = editedLayers(layers);
        if (const ConfigPtr config = m_edits.empty() ? saved : configOf(edited, m_errors)) {
            m_layers = std::move(layers);
            m_layerMods = allMods();
            m_saved = saved;
            m_savedValues = std::move(values);
            m_warnings = m_errors;
            keepEdits(edited.back(), *config);
            adopt(config, applyToBattle);
        }
    }
    Q_EMIT changed();
}

std::vector<Node> ConfigDocument::editedLayers(std::vector<Node> layers) const
{
    if (!path() || layers.empty())
        layers.push_back(Node::ofKind(Node::Kind::Map));
    for (const Edit &edit : m_edits)
        applyEdit(layers.back(), edit.change);
    return layers;
}

bool ConfigDocument::isFromNothing() const { return startsFromNothing(editedLayers(m_layers).back()); }

void ConfigDocument::keepEdits(const Node &edited, const GameConfig &config)
{
    std::vector<Edit> edits;
    if (config != *m_saved || startsFromNothing(edited) != startsFromNothing(savedLayer()))
        for (const KeyEdit &change : editsBetween(savedLayer(), edited)) {
            const auto earlier =
                std::ranges::find(m_edits, change.path, [](const Edit &edit) { return edit.change.path; });
            const ConfigValue *saved = valueAt(m_savedValues, change.path);
            edits.push_back({change,
                             earlier != m_edits.end() ? earlier->replaced
                                 : saved != nullptr   ? saved->text
                                                      : ""});
        }
    m_edits = std::move(edits);
}

void ConfigDocument::adopt(const ConfigPtr &config, bool applyToBattle)
{
    learnTranslations(*config);
    const bool isNew = *config != *m_config;
    if (isNew)
        m_before = std::exchange(m_config, config);
    m_battleErrors = {};
    if (applyToBattle ? m_battleDocument.canUseConfig(*m_config, m_battleErrors)
                      : *m_battleDocument.config() == *m_config)
        m_battleDocument.setConfig(m_config);
    if (isNew)
        Q_EMIT configChanged();
}

bool ConfigDocument::edit(const QString &title, const std::function<bool(EntryEditor &)> &change,
                          Diagnostics &diagnostics)
{
    std::vector<Node> layers = editedLayers(m_layers);
    const Node before = layers.back();
    Diagnostics ignored;
    const ConfigPtr earlier = configOf({layers.begin(), layers.end() - 1}, ignored);
    EntryEditor editor(layers.back(), earlier ? *earlier : *m_shipped, *m_config);
    const ConfigPtr config = change(editor) ? configOf(layers, diagnostics) : nullptr;
    if (config && config->types.empty())
        diagnostics.error({}, Problem::NoTroops);
    if (!config || config->types.empty())
        return false;
    // The mod gets each value as the config writer formats it, and not as it was typed.
    const std::vector<ConfigValue> values = valuesIn(*config);
    for (const KeyEdit &typed : editsBetween(before, layers.back()))
        if (const ConfigValue *value = valueAt(values, typed.path); value != nullptr && typed.text)
            applyEdit(layers.back(), {typed.path, value->text});
    if (*config != *m_config || startsFromNothing(before) != startsFromNothing(layers.back()))
        m_undoStack.push(new Change(*this, title, before, layers.back()));
    return true;
}

bool ConfigDocument::setValue(const KeyPath &path, const std::string &text, Diagnostics &diagnostics)
{
    const auto change = [&](EntryEditor &editor) {
        editor.setValue(path, text);
        return true;
    };
    return edit(tr("Change %1").arg(toQt(dotted(path))), change, diagnostics);
}

/// Does nothing if the files have changed so that the step is no longer valid.
void ConfigDocument::applyStep(const std::vector<KeyEdit> &step)
{
    std::vector<Node> layers = editedLayers(m_layers);
    for (const KeyEdit &change : step)
        applyEdit(layers.back(), change);
    Diagnostics found;
    if (const ConfigPtr config = configOf(layers, found)) {
        m_warnings = found;
        keepEdits(layers.back(), *config);
        adopt(config, true);
        Q_EMIT changed();
    }
}

} // namespace acies::planner
