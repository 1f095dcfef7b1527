#include "planner/plan_page.h"

#include "planner/tactic/formation_board.h"
#include "planner/tactic/line_panel.h"
#include "viewer/text/terms.h"

#include <QSplitter>

namespace acies {

PlanPage::PlanPage(Desk &desk)
{
    auto *preview = new Preview(desk);
    auto *side = named("side", tr("The side to plan for"), new QComboBox);
    side->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    side->setMaximumWidth(360);
    QPushButton *briefingButton = button("showBriefing", tr("Briefing"));
    briefingButton->setCheckable(true);
    briefingButton->setChecked(true);
    QHBoxLayout *corner = row({side, briefingButton}, 6);
    preview->addFloating(panel("", corner, {}), Qt::AlignTop | Qt::AlignLeft);
    QLabel *briefing = paragraph();
    briefing->setObjectName("briefing");
    QScrollArea *briefingArea = scrolling(column({label(tr("BRIEFING"), "heading"), briefing, nullptr}));
    QFrame *briefingCard = panel("card", column({briefingArea}), {12, 4, 4, 10});
    briefingCard->setFixedWidth(250);

    auto *splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(12);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(panel("", row({preview, briefingCard}, 12), {}));
    splitter->addWidget(new FormationBoard(desk));
    splitter->setSizes({5200, 4400});
    auto *rules = new LinePanel(desk, *preview);
    rules->setFixedWidth(340);
    setLayout(row({splitter, rules}, 12));
    setFocusProxy(preview);

    const auto showBriefing = [=] {
        briefingButton->setVisible(!briefing->text().isEmpty());
        briefingCard->setVisible(briefingButton->isChecked() && !briefing->text().isEmpty());
    };
    connect(briefingButton, &QPushButton::toggled, this, showBriefing);
    connect(side, &QComboBox::activated, &desk, &Desk::setSide);
    connect(&desk, &Desk::opened, this, [=, &desk] {
        const Battle battle = desk.battle();
        side->clear();
        for (const Side us : bothSides)
            side->addItem(
                tr("Plan for %1: %2 soldiers").arg(sideName(battle, us), countText(battle.sides[us].army.soldiers())));
        side->setCurrentIndex(desk.side());
        briefing->setText(toQt(battle.briefing).trimmed());
        showBriefing();
    });
}

} // namespace acies
