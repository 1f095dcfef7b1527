#include "planner/plan/plan_editor.h"

#include "planner/plan/rules/explainer.h"

#include <QSplitter>

namespace acies::planner {

using namespace viewer;

PlanEditor::PlanEditor(BattleDocument &document, const LastBattleFeedback &feedback)
    : m_actions(new LineActions(document, this)), m_map(new PlanMap(document)),
      m_rehearsals(new RehearsalBar(document, *m_map)), m_board(new FormationBoard(document, *m_map, *m_actions, *this))
{
    auto *explainer = new Explainer;
    const RuleMenus::Explain explain = [shown = QPointer(explainer), &document](const std::optional<Topic> &topic) {
        if (shown) {
            shown->explain(topic, document.side());
            shown->raise();
        }
    };
    m_map->addFloating(m_rehearsals, Qt::AlignBottom | Qt::AlignHCenter);
    m_map->addFloating(explainer, Qt::AlignTop | Qt::AlignLeft);
    m_rehearsals->hide();
    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setObjectName("stripSplitter");
    splitter->setHandleWidth(5);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_map);
    splitter->addWidget(m_board);
    splitter->setStretchFactor(0, 1);
    auto *rules = new LinePanel(document, *m_map, *m_rehearsals, feedback, explain);
    QVBoxLayout *side = column({rules}, 0);
    side->setStretch(0, 1);
    m_side = panel("card", side, {1, 1, 1, 1});
    setLayout(row({splitter, m_side}, 8));
    setFocusProxy(m_map);
    addActions(m_actions->all());

    connect(m_board, &FormationBoard::slotsToggled, splitter, [this, splitter] {
        const int strip = m_board->sizeHint().height();
        splitter->setSizes({splitter->height() - splitter->handleWidth() - strip, strip});
    });
    connect(m_actions, &LineActions::rulesWanted, rules, &LinePanel::focusRules);
    connect(m_map, &PlanMap::ruleChosen, rules, &LinePanel::light);
    connect(m_map, &PlanMap::lineMenuWanted, this, [this](QPoint screen) { m_actions->popUpMenu(this, screen); });
    connect(m_map, &PlanMap::ruleMenuWanted, this, [=, this, &document](int rule, QPoint screen) {
        rules->light(rule);
        const RuleMenus menus(document, document.selection().value(), rule, explain);
        QMenu *menu = menus.newMenu(this);
        menus.addAll(*menu);
        menu->popup(screen);
    });
}

/// In a small window the panel is narrower and the slots are folded away, so that the map keeps half of the window.
void PlanEditor::resizeEvent(QResizeEvent * /*event*/)
{
    m_side->setFixedWidth(width() < 1100 ? 290 : width() < 1350 ? 310 : 350);
    m_board->setRoomy(height() >= 560);
}

} // namespace acies::planner
