#include "planner/tactic/line_panel.h"

#include "planner/tactic/edits.h"
#include "viewer/text/debrief.h"
#include "viewer/text/problems.h"

namespace acies {

LinePanel::LinePanel(Desk &desk, const Preview &preview) : m_desk(desk), m_preview(preview)
{
    withRole("card", this);
    m_troops->setObjectName("lineTroops");
    m_warnings->setObjectName("planWarnings");
    QVBoxLayout *rules = column({label(tr("RULES · the highest that applies wins"), "heading")});
    for (int i = 0; RuleCard * &card : m_cards) {
        card = new RuleCard(desk);
        card->setObjectName(QString("rule%1").arg(++i));
        rules->addWidget(card);
        connect(card, &RuleCard::orderInView, this, &LinePanel::explain);
    }
    for (QWidget *widget : std::initializer_list<QWidget *>{m_add, m_orderName, m_orderHelp})
        rules->addWidget(widget);
    m_rules->setLayout(rules);
    QVBoxLayout *sheet = column({m_title, m_troops, m_rules, nullptr, m_warnings}, 5);
    sheet->setContentsMargins(12, 12, 12, 12);
    setLayout(column({scrolling(sheet)}));

    connect(&desk, &Desk::selectionChanged, this, &LinePanel::showRules);
    connect(&preview, &Preview::deployed, this, &LinePanel::showTroops);
    connect(m_add, &QPushButton::clicked, this, [this] {
        m_desk.document().edit(tr("Add a rule"),
                               [this](Tactic &tactic) { addRule(tactic.line(*m_desk.document().selection())); });
    });
}

void LinePanel::showRules()
{
    const std::optional<LinePlace> place = m_desk.document().selection();
    m_rules->setVisible(place.has_value());
    m_title->setText(place ? lineName(m_desk.tactic(), *place) : tr("No lines yet"));
    showTroops();
    if (!place)
        return;
    const Line &line = m_desk.tactic().line(*place);
    const std::vector<int> order = rulesByPriority(line);
    for (std::size_t i = 0; i < m_cards.size(); ++i) {
        m_cards[i]->setVisible(i < order.size());
        if (i < order.size())
            m_cards[i]->showRule(order[i], i == 0, i + 1 == order.size());
    }
    m_add->setText(tr("+ Add a rule (%1 of %2)").arg(order.size()).arg(m_cards.size()));
    m_add->setEnabled(order.size() < m_cards.size());
    explain(order.empty() ? Order::Defend : line.rules[order.front()].order);
}

void LinePanel::showTroops()
{
    QStringList warnings;
    for (const Diagnostic &diagnostic : m_preview.diagnostics())
        warnings << capitalised(problemText(diagnostic)) + '.';
    m_warnings->setText(warnings.join("\n\n"));
    m_warnings->setVisible(!warnings.isEmpty());

    const Picture &picture = m_preview.picture();
    if (!m_desk.document().selection())
        m_troops->setText(tr("Add a line to the center or a flank."));
    else
        m_troops->setText(picture.stage ? troopsText(picture.stage->muster, picture.selected) : QString());
}

void LinePanel::explain(Order order)
{
    m_orderName->setText(nameOf(order).toUpper());
    m_orderHelp->setText(descriptionOf(order));
}

} // namespace acies
