#include "planner/design/design_page.h"

#include "planner/window/workspace.h"
#include "sim/formats/mod_reading.h"
#include "viewer/text/terms.h"
#include "viewer/widgets/file_dialogs.h"

namespace acies::planner {

QStringList DesignPage::title() const
{
    return {workspace().config.isModified() ? tr("The config (edited)") : tr("The config")};
}

Editing DesignPage::editing() { return {&workspace().config.undoStack(), &workspace().config, tr("&Save the mod")}; }

void DesignPage::showRecovered(const Document &document)
{
    if (&document == &workspace().config)
        workspace().show(id());
}

/// A package that has been opened before is not unpacked again, since the user may have edited it.
void DesignPage::open(const FileKind & /*kind*/, const Path &path)
{
    Diagnostics diagnostics;
    const std::optional<Package> package = loadPackage(path, diagnostics);
    const Path folder =
        package ? Path(workspace().userSettings.modsFolder().path().toStdString()) / folderNameOf(*package) : Path();
    const bool isReady = package && (!isGone(folder / "mod.yaml") || unpack(*package, folder, diagnostics));
    Q_EMIT workspace().diagnosticsReported(diagnostics);
    if (!isReady || !workspace().saver.mayDrop(workspace().config))
        return;
    workspace().config.dropEdits();
    workspace().userSettings.noteUsed(path);
    if (package->kind == Package::Kind::Mod)
        workspace().config.openMods({folder});
    // The opener is still at work on the package.
    if (const std::vector<Path> battles = filesCarriedBy({folder}, battleFile); !battles.empty())
        QTimer::singleShot(0, this, [this, battle = battles.front()] { workspace().opener.openFiles({battle}); });
}

void DesignPage::exportPackage(Package::Kind kind)
{
    workspace().commitPendingEdit();
    const bool isMod = kind == Package::Kind::Mod;
    const GameConfig &config = isMod ? *workspace().config.config() : *workspace().battle.config();
    Diagnostics diagnostics;
    const std::optional<Package> package = isMod ? packageOfMods(workspace().config.allMods(), config, diagnostics)
                                                 : packageOfBattle(workspace().battle.battle(), config);
    const QString title = isMod ? viewer::toQt(config.about.name) : viewer::nameOf(workspace().battle.battle());
    const std::optional<Path> path =
        package ? viewer::askWhereToSave(&workspace().window, tr("Export as one file"), title, "acies") : std::nullopt;
    if (path && savePackage(*path, package.value(), diagnostics))
        Q_EMIT workspace().textReported(tr("Exported. A friend can drop the file on the window."));
    else
        Q_EMIT workspace().diagnosticsReported(diagnostics);
}

DesignView *DesignPage::buildView()
{
    auto *design = new DesignView(workspace().config, workspace().saver);
    connect(design, &DesignView::diagnosticsReported, &workspace(), &Workspace::diagnosticsReported);
    connect(design, &DesignView::modChosen, this, [this](const Path &mod) { workspace().opener.openFiles({mod}); });
    connect(design, &DesignView::exportWanted, this, [this] { exportPackage(Package::Kind::Mod); });
    connect(design, &DesignView::watchWanted, this, [this](const ConfigPtr &config, const Battle &battle, Seed seed) {
        workspace().replays.fight(config, battle, {}, seed);
    });
    return design;
}

} // namespace acies::planner
