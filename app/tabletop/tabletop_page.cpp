#include "app/tabletop/tabletop_page.h"

#include "app/tabletop/duel/duel_panel.h"

#include <QTabBar>

namespace acies {

TabletopPage::TabletopPage(BoardTable &table) : m_boardGames(new BoardPanel(table)), m_duels(new DuelPanel)
{
    setDocumentMode(true);
    named("tabletopTabs", tr("Kinds of game"), tabBar());
    connect(this, &QTabWidget::currentChanged, this, [this] { setFocusProxy(currentWidget()); });
    addTab(m_boardGames, tr("Board games"));
    addTab(m_duels, tr("Duels"));
    m_duels->layout()->setContentsMargins(0, 8, 0, 0);
}

void TabletopPage::open(TabletopKind kind, const Path &path)
{
    setCurrentIndex(static_cast<int>(kind));
    if (kind == TabletopKind::BoardGame)
        m_boardGames->open(path);
    else
        m_duels->open(path);
}

bool TabletopPage::mayDropDuel() { return m_duels->mayAbandon(); }

} // namespace acies
