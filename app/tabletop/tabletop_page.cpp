#include "app/tabletop/tabletop_page.h"

#include <QTabBar>

namespace acies {

TabletopPage::TabletopPage(BoardTable &table) : m_boardGames(new BoardPanel(table))
{
    setDocumentMode(true);
    named("tabletopTabs", tr("Kinds of game"), tabBar());
    connect(this, &QTabWidget::currentChanged, this, [this] { setFocusProxy(currentWidget()); });
    addTab(m_boardGames, tr("Board games"));
}

} // namespace acies
