#include "planner/plan/plan_view.h"

#include "viewer/text/terms.h"

namespace acies::planner {

using namespace viewer;

PlanView::PlanView(BattleDocument &document, ImportMenu &importMenu, const LastBattleFeedback &feedback,
                   UserSettings &userSettings)
    : m_odds(new LiveOdds(document)), m_briefing(new BriefingCard(document, userSettings)),
      m_editor(new PlanEditor(document, feedback))
{
    m_editor->map().addFloating(makeChoices(document, importMenu), Qt::AlignTop | Qt::AlignLeft);
    m_editor->addBelowRules(m_odds);
    m_editor->setRehearsing(true);
    m_briefing->setParent(&m_editor->map());
    setLayout(column({m_editor}));
    setFocusProxy(m_editor);
    connect(m_briefing, &BriefingCard::changed, this, &PlanView::placeBriefing);
    connect(m_odds, &LiveOdds::offered, &m_editor->map(), &PlanMap::showSuggestion);
    connect(m_odds, &LiveOdds::refined, m_briefing, &BriefingCard::noteOdds);
}

void PlanView::resizeEvent(QResizeEvent * /*event*/) { placeBriefing(); }

/// The briefing floats at the left of the map, and the troops are framed beside it.
void PlanView::placeBriefing()
{
    constexpr int top = 50;
    constexpr int foot = 48;
    const int wide = width() < 1100 ? 200 : 236;
    m_briefing->fitInto({10, top, wide, m_editor->map().height() - top - foot});
    m_editor->map().setFrameMargins({m_briefing->isHidden() ? 0 : wide + 10, 40, 0, 36});
}

QWidget *PlanView::makeChoices(BattleDocument &document, ImportMenu &importMenu)
{
    QPushButton *side = menuButton("side");
    QPushButton *with = menuButton("previewWith");
    QPushButton *against = menuButton("against");
    QToolButton *briefing = iconButton("showBriefing", "info", tr("Show the briefing"));
    briefing->setCheckable(true);
    briefing->setFocusPolicy(Qt::TabFocus);
    importMenu.offerIn(with->menu()->addMenu(tr("Your &army")), [&document] { return armyOf(document.side()); });
    importMenu.offerIn(with->menu()->addMenu(tr("The &enemy's army")),
                       [&document] { return armyOf(enemyOf(document.side())); });
    importMenu.offerIn(with->menu()->addMenu(tr("The &field")), [] { return Piece::Setting; });
    importMenu.offerIn(against->menu(), [&document] { return planOf(enemyOf(document.side())); });

    const auto showBriefing = [this, briefing] {
        briefing->setVisible(m_briefing->hasContent());
        m_briefing->setVisible(briefing->isChecked() && m_briefing->hasContent());
        placeBriefing();
    };
    connect(briefing, &QToolButton::toggled, this, showBriefing);
    document.follow(&BattleDocument::opened, briefing, [briefing] { briefing->setChecked(true); });
    connect(side->menu(), &QMenu::aboutToShow, this, [side, &document] {
        side->menu()->clear();
        for (const Side us : bothSides)
            side->menu()->addAction(asCaption(tr("Plan for %1").arg(sideName(document.battle(), us))), &document,
                                    [&document, us] { document.setSide(us); });
    });
    document.follow(&BattleDocument::changed, this, [=, &document] {
        const Battle &battle = document.battle();
        setCaption(side, tr("Plan for %1").arg(sideName(battle, document.side())), 150);
        setCaption(with, tr("Try with…"), 220);
        setCaption(against, tr("Against: %1").arg(nameOf(battle.sides[enemyOf(document.side())].tactic)), 250);
        showBriefing();
    });
    return panel("", row({side, with, against, briefing}, 5), {});
}

} // namespace acies::planner
