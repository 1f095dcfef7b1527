#include "planner/plan_page.h"

#include "planner/rules/line_panel.h"
#include "planner/tactic/formation_board.h"
#include "viewer/text/terms.h"

#include <QSplitter>

namespace acies {

PlanPage::PlanPage(Desk &desk, Supplies &supplies, const Hindsight &hindsight, Profile &profile)
    : m_actions(new LineActions(desk, this)), m_odds(new LiveOdds(desk)), m_briefing(new BriefingCard(desk, profile))
{
    auto *preview = new Preview(desk);
    preview->addFloating(makeChoices(desk, supplies), Qt::AlignTop | Qt::AlignLeft);
    m_briefing->setFixedWidth(262);

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("planSplitter");
    splitter->setHandleWidth(10);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(panel("", row({preview, m_briefing}, 10), {}));
    splitter->addWidget(new FormationBoard(desk, *preview, hindsight, *m_actions));
    splitter->setSizes({4900, 5100});
    auto *rules = new LinePanel(desk, *preview, hindsight);
    rules->setFixedWidth(340);
    QVBoxLayout *layout = column({panel("", row({splitter, rules}, 10), {}), m_odds}, 10);
    layout->setStretch(0, 1);
    setLayout(layout);
    setFocusProxy(preview);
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
