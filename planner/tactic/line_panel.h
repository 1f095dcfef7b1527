// The selected line: who stands in it, and its rules with the one that wins on top.
#pragma once

#include "planner/field/preview.h"
#include "planner/tactic/rule_card.h"
#include "sim/model/limits.h"

namespace acies {

class LinePanel : public QFrame {
    Q_OBJECT

public:
    LinePanel(Desk &desk, const Preview &preview);

private:
    void showRules();
    void showTroops();
    void explain(Order order);

    Desk &m_desk;
    const Preview &m_preview;
    QLabel *m_title = paragraph({}, "title");
    QLabel *m_troops = paragraph({}, "muted");
    QWidget *m_rules = new QWidget;
    std::array<RuleCard *, limits::rulesPerLine> m_cards{};
    QPushButton *m_add = button("addRule", {}, "add");
    QLabel *m_orderName = label({}, "heading");
    QLabel *m_orderHelp = paragraph();
    QLabel *m_warnings = paragraph({}, "warning");
};

} // namespace acies
