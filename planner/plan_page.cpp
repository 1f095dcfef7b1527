#include "planner/plan_page.h"

#include "viewer/text/terms.h"

#include <QSplitter>

namespace acies {

PlanPage::PlanPage(Desk &desk, Supplies &supplies, const Hindsight &hindsight, Profile &profile)
    : m_odds(new LiveOdds(desk)), m_briefing(new BriefingCard(desk, profile)),
      m_board(new PlanBoard(desk, hindsight, m_briefing))
{
    m_board->preview().addFloating(makeChoices(desk, supplies), Qt::AlignTop | Qt::AlignLeft);
    m_board->findChild<QSplitter *>()->setObjectName("planSplitter");
    m_briefing->setFixedWidth(262);
    QVBoxLayout *layout = column({m_board, m_odds}, 10);
    layout->setStretch(0, 1);
    setLayout(layout);
    setFocusProxy(m_board);
    connect(m_odds, &LiveOdds::refined, m_briefing, &BriefingCard::noteOdds);
}

QWidget *PlanPage::makeChoices(Desk &desk, Supplies &supplies)
{
    QPushButton *side = menuButton("side");
    QPushButton *with = menuButton("previewWith");
    QPushButton *against = menuButton("against");
    QToolButton *briefing = iconButton("showBriefing", "info", tr("Show the briefing"));
    briefing->setCheckable(true);
    briefing->setFocusPolicy(Qt::TabFocus);
    supplies.offerIn(with->menu()->addMenu(tr("Your &army")), [&desk] { return armyOf(desk.side()); });
    supplies.offerIn(with->menu()->addMenu(tr("The &enemy's army")), [&desk] { return armyOf(enemyOf(desk.side())); });
    supplies.offerIn(with->menu()->addMenu(tr("The &field")), [] { return Piece::Setting; });
    supplies.offerIn(against->menu(), [&desk] { return planOf(enemyOf(desk.side())); });

    const auto showBriefing = [this, briefing] {
        briefing->setVisible(m_briefing->hasAnythingToSay());
        m_briefing->setVisible(briefing->isChecked() && m_briefing->hasAnythingToSay());
    };
    connect(briefing, &QToolButton::toggled, this, showBriefing);
    connect(&desk, &Desk::opened, briefing, [briefing] { briefing->setChecked(true); });
    connect(side->menu(), &QMenu::aboutToShow, this, [side, &desk] {
        side->menu()->clear();
        for (const Side us : bothSides)
            side->menu()->addAction(asCaption(tr("Plan for %1").arg(sideName(desk.battle(), us))), &desk,
                                    [&desk, us] { desk.setSide(us); });
    });
    connect(&desk, &Desk::changed, this, [=, &desk] {
        const Battle &battle = desk.battle();
        setCaption(side, tr("Plan for %1").arg(sideName(battle, desk.side())), 150);
        setCaption(with, tr("Preview with: %1 soldiers").arg(countText(desk.army().soldiers())), 220);
        setCaption(against, tr("Against: %1").arg(nameOf(battle.sides[enemyOf(desk.side())].tactic)), 190);
        showBriefing();
    });
    return panel("", row({side, with, against, briefing}, 5), {});
}

} // namespace acies
