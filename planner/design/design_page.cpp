#include "planner/design/design_page.h"

#include "planner/design/history_panel.h"
#include "planner/design/matchups_panel.h"
#include "planner/design/rulebook_panel.h"
#include "planner/design/sweep_panel.h"
#include "planner/design/tables_panel.h"
#include "sim/files/mod_files.h"
#include "viewer/common/file_dialogs.h"
#include "viewer/text/design/schema.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>
#include <QStackedWidget>

namespace acies {

DesignPage::DesignPage(Workshop &workshop) : m_workshop(workshop)
{
    auto *tabs = named("tools", tr("The designer's tools"), new QTabBar);
    auto *panels = new QStackedWidget;
    auto *matchups = new MatchupsPanel(workshop);
    auto *rulebook = new RulebookPanel(workshop);
    for (const auto &[title, tool] :
         std::initializer_list<std::pair<QString, QWidget *>>{{tr("Tables"), new TablesPanel(workshop)},
                                                              {tr("Matchups"), matchups},
                                                              {tr("Sweep"), new SweepPanel(workshop)},
                                                              {tr("History"), new HistoryPanel(workshop)},
                                                              {tr("Rulebook"), rulebook}}) {
        tabs->addTab(title);
        panels->addWidget(tool);
    }
    QPushButton *start = button("startMod", tr("Start a mod…"));
    QVBoxLayout *layout = column({panels}, 8);
    layout->insertLayout(0, row({tabs, nullptr, m_mod, start}));
    setLayout(layout);
    setFocusPolicy(Qt::ClickFocus);

    m_mod->menu()->addAction(tr("&Open a mod…"), this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("A mod's folder")); !folder.isEmpty())
            openMod(folder.toStdString());
    });
    QAction *reveal = m_mod->menu()->addAction(tr("&Show its files"), this, [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(toQt(m_workshop.ownMod()->string())));
    });
    QAction *closing = m_mod->menu()->addAction(tr("&Close it"), this, [this] {
        m_workshop.setMods({m_workshop.mods().begin(), m_workshop.mods().end() - 1});
    });
    connect(m_mod->menu(), &QMenu::aboutToShow, this, [this, reveal, closing] {
        reveal->setEnabled(m_workshop.ownMod().has_value());
        closing->setEnabled(!m_workshop.mods().empty());
    });
    connect(start, &QPushButton::clicked, this, &DesignPage::startNewMod);
    connect(tabs, &QTabBar::currentChanged, panels, &QStackedWidget::setCurrentIndex);
    connect(matchups, &MatchupsPanel::watchWanted, this, &DesignPage::watchWanted);
    connect(rulebook, &RulebookPanel::troubled, this, &DesignPage::troubled);
    connect(&workshop, &Workshop::statusChanged, this, &DesignPage::showStatus);
    showStatus();
}

void DesignPage::showStatus()
{
    const std::optional<Path> mod = m_workshop.ownMod();
    setCaption(m_mod, mod ? tr("Mod: %1").arg(QDir(toQt(mod->string())).dirName()) : tr("No mod is open"), 300);
}

void DesignPage::openMod(const Path &folder)
{
    std::vector<Path> mods = m_workshop.mods();
    std::erase(mods, folder);
    mods.push_back(folder);
    m_workshop.setMods(mods);
}

bool DesignPage::startNewMod()
{
    QFileDialog dialog(this, tr("A name for the mod's new folder"), tr("my-mod"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    if (dialog.exec() != QDialog::Accepted)
        return false;
    const Path folder = dialog.selectedFiles().value(0).toStdString();
    Diagnostics diagnostics;
    const bool started = startMod(folder, schemaOf(shapeOf(FileKind::Config), *m_workshop.config()), diagnostics);
    Q_EMIT troubled(diagnostics);
    if (started)
        openMod(folder);
    return started;
}

bool DesignPage::save()
{
    if (!m_workshop.ownMod() && !startNewMod())
        return false;
    Diagnostics diagnostics;
    const bool saved = m_workshop.save(diagnostics);
    Q_EMIT troubled(diagnostics);
    return saved;
}

bool DesignPage::mayDrop()
{
    return !m_workshop.isModified()
        || askToSaveFirst(this, tr("Save the changes to the rules?"), [this] { return save(); });
}

} // namespace acies
