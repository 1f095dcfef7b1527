// ConfigDocument's file handling: saving edits into a mod, reloading changed mods, and recovery after a crash.
#include "planner/document/config_document.h"
#include "planner/saving/stored_paths.h"
#include "planner/text/schema.h"
#include "sim/formats/keys.h"
#include "sim/formats/mod_files.h"
#include "sim/formats/mod_layers.h"
#include "viewer/text/words.h"

#include <QFileDialog>
#include <nlohmann/json.hpp>

namespace acies::planner {

using namespace viewer;

std::optional<Path> ConfigDocument::askForPath(QWidget &window)
{
    QFileDialog dialog(&window, tr("A name for the mod's new folder"), tr("my-mod"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    Path folder = dialog.selectedFiles().value(0).toStdString();
    Diagnostics diagnostics;
    const bool started = startMod(folder, jsonSchemaOf(configCodec().schema, *m_config), diagnostics);
    Q_EMIT diagnosticsReported(diagnostics);
    if (!started)
        return std::nullopt;
    if (!isModDeleted()) // A deleted mod stays in use until its copy has been written.
        openMods({folder});
    return folder;
}

bool ConfigDocument::write(const SaveTargets &targets, FileBatch &batch, Diagnostics &diagnostics)
{
    if (isModDeleted()) {
        const std::vector<Node> layers = editedLayers(m_layers);
        return writeWholeMod(targets.at(this), mergedTree(layers[layers.size() - 2], layers.back()), batch,
                             diagnostics);
    }
    std::vector<KeyEdit> changes;
    std::ranges::transform(m_edits, std::back_inserter(changes), &Edit::change);
    return writeValues(targets.at(this), changes, batch, diagnostics);
}

void ConfigDocument::noteSaved(const SaveTargets &targets)
{
    if (isModDeleted()) {
        const Path lost = *path();
        FiledBattle &filed = m_battleDocument.filed();
        filed.namesDeletedMod = filed.namesDeletedMod || std::ranges::count(filed.links.mods, lost) > 0;
        for (std::vector<Path> *mods : {&m_mods, &filed.links.mods})
            std::ranges::replace(*mods, lost, targets.at(this));
        m_battleDocument.noteFilesChanged();
    }
    reload(controlsBattleConfig());
}

ConfigDocument::Versions ConfigDocument::currentVersions() const
{
    Versions versions;
    Diagnostics ignored;
    for (const Path &mod : allMods()) {
        const FolderListing listing = listFolder(mod, ignored);
        for (const std::vector<Path> &paths : {{mod}, listing.folders, listing.yamlFiles, listing.svgFiles})
            for (const Path &each : paths)
                versions[each] = FileVersion::of(each);
    }
    return versions;
}

void ConfigDocument::syncWithFile(Diagnostics & /*diagnostics*/)
{
    Diagnostics ignored;
    if (currentVersions() != m_seen
        || (m_battleErrors.hasErrors() && m_battleDocument.canUseConfig(*m_config, ignored)))
        reload(controlsBattleConfig());
}

bool ConfigDocument::isInConflict(const Edit &edit) const
{
    const ConfigValue *saved = valueAt(m_savedValues, edit.change.path);
    return saved != nullptr && saved->text != edit.replaced;
}

bool ConfigDocument::hasConflict() const
{
    return isModDeleted() || std::ranges::any_of(m_edits, [this](const Edit &edit) { return isInConflict(edit); });
}

void ConfigDocument::revert(Diagnostics & /*diagnostics*/)
{
    std::erase_if(m_edits, [this](const Edit &edit) { return isInConflict(edit); });
    reload(controlsBattleConfig());
}

Json ConfigDocument::unsavedWork(const Path & /*attachment*/, Diagnostics & /*diagnostics*/)
{
    Json edits = Json::array();
    for (const Edit &edit : m_edits)
        edits.push_back({{"keys", edit.change.path},
                         {"value", edit.change.text ? Json(*edit.change.text) : Json()},
                         {"replaced", edit.replaced}});
    return edits.empty() ? Json() : Json{{"mods", storedPaths(allMods())}, {"edits", edits}};
}

bool ConfigDocument::recover(const Json &work, const Path & /*attachment*/)
{
    openMods(pathsIn(work.value("mods", Json::object())));
    for (const Json &edit : work.at("edits"))
        if (const auto keys = edit.at("keys").get<KeyPath>(); !keys.empty())
            m_edits.push_back(
                {{keys, edit.at("value").is_null() ? std::nullopt : std::optional<std::string>(edit.at("value"))},
                 edit.value("replaced", "")});
    Diagnostics ignored;
    const bool isWhole = configOf(editedLayers(m_layers), ignored) != nullptr;
    if (!isWhole) // The mod has changed since. What still has a place in it is kept.
        std::erase_if(m_edits,
                      [this](const Edit &edit) { return valueAt(m_savedValues, edit.change.path) == nullptr; });
    reload(true);
    return isWhole;
}

} // namespace acies::planner
