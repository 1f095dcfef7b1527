#include "planner/design/design_view.h"

#include "planner/design/history_panel.h"
#include "planner/design/matchups_panel.h"
#include "planner/design/rulebook_panel.h"
#include "planner/design/sweep_panel.h"
#include "planner/design/tables_panel.h"

#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>
#include <QStackedWidget>

namespace acies::planner {

using namespace viewer;

DesignView::DesignView(ConfigDocument &configDocument, DocumentSaver &saver) : m_configDocument(configDocument)
{
    auto *tabs = named("tools", tr("The designer's tools"), new QTabBar);
    auto *panels = new QStackedWidget;
    auto *matchups = new MatchupsPanel(configDocument);
    auto *rulebook = new RulebookPanel(configDocument);
    for (const auto &[title, tool] :
         std::initializer_list<std::pair<QString, QWidget *>>{{tr("Tables"), new TablesPanel(configDocument)},
                                                              {tr("Matchups"), matchups},
                                                              {tr("Sweep"), new SweepPanel(configDocument)},
                                                              {tr("History"), new HistoryPanel(configDocument)},
                                                              {tr("Rulebook"), rulebook}}) {
        tabs->addTab(title);
        panels->addWidget(tool);
    }
    QPushButton *start = button("startMod", tr("Start a mod…"));
    QPushButton *share = button("exportMod", tr("Export…"));
    share->setToolTip(tr("Writes the mod as one file, which a friend drops on the window"));
    connect(share, &QPushButton::clicked, this, &DesignView::exportWanted);
    QVBoxLayout *layout = column({panels}, 8);
    layout->insertLayout(0, row({tabs, nullptr, m_mod, start, share}));
    setLayout(layout);
    setFocusPolicy(Qt::ClickFocus);

    m_mod->menu()->addAction(tr("&Open a mod…"), this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("A mod's folder")); !folder.isEmpty())
            Q_EMIT modChosen(folder.toStdString());
    });
    m_mod->menu()->addAction(tr("Open the &example"), this, [this] { Q_EMIT modChosen(shippedPath("mods/sengoku")); });
    QAction *reveal = m_mod->menu()->addAction(tr("&Show its files"), this, [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(toQt(m_configDocument.path()->string())));
    });
    QAction *closing = m_mod->menu()->addAction(tr("&Close it"), this, [this, &saver] {
        if (saver.mayDrop(m_configDocument))
            m_configDocument.closeLastMod();
    });
    connect(m_mod->menu(), &QMenu::aboutToShow, this, [this, reveal, closing] {
        reveal->setEnabled(m_configDocument.path().has_value());
        closing->setEnabled(!m_configDocument.mods().empty());
    });
    connect(start, &QPushButton::clicked, this, [this] { m_configDocument.askForPath(*this); });
    connect(tabs, &QTabBar::currentChanged, panels, &QStackedWidget::setCurrentIndex);
    connect(matchups, &MatchupsPanel::watchWanted, this, &DesignView::watchWanted);
    connect(rulebook, &RulebookPanel::diagnosticsReported, this, &DesignView::diagnosticsReported);
    connect(&configDocument, &ConfigDocument::changed, this, &DesignView::showStatus);
    showStatus();
}

void DesignView::showStatus()
{
    const std::vector<Path> mods = m_configDocument.allMods();
    const std::optional<Path> mod = mods.empty() ? std::nullopt : std::optional(mods.back());
    setCaption(m_mod, mod ? tr("Mod: %1").arg(QDir(toQt(mod->string())).dirName()) : tr("No mod is open"), 300);
}

} // namespace acies::planner
