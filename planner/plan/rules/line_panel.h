// Shows the selected line: its name, troops and shape, and its rules in the order in which they will apply.
#pragma once

#include "planner/controls/form.h"
#include "planner/document/last_battle_feedback.h"
#include "planner/plan/map/rehearsal_bar.h"
#include "planner/plan/rules/rule_card.h"
#include "sim/base/limits.h"

namespace acies::planner {

class LinePanel : public QWidget {
    Q_OBJECT

public:
    LinePanel(BattleDocument &document, const PlanMap &map, const RehearsalBar &rehearsals,
              const LastBattleFeedback &feedback, const RuleMenus::Explain &explain);

    /// Marks a rule of the selected line, and scrolls to it.
    void light(int rule);
    /// Gives the keyboard to the first rule, or to the button that adds one.
    void focusRules();

private:
    QLayout *makeShape();
    void addRuleToLine();
    void showName(const QString &name);
    void showRules();
    void showRemarks();
    QString forecastOf(LinePlace place, int rule) const;
    void showWarnings();

    BattleDocument &m_document;
    const PlanMap &m_map;
    const RehearsalBar &m_rehearsals;
    const LastBattleFeedback &m_feedback;
    FormOf<Line> m_form;
    std::optional<LinePlace> m_shown;
    QLineEdit *m_name = viewer::withRole("title", new QLineEdit);
    QLabel *m_troops = viewer::paragraph({}, "small");
    QLabel *m_lastBattle = viewer::paragraph({}, "accent");
    QVBoxLayout *m_warnings = viewer::column({}, 5);
    QWidget *m_body = new QWidget;
    QScrollArea *m_area = nullptr;
    std::array<RuleCard *, limits::rulesPerLine> m_cards{};
    QLabel *m_otherwise = viewer::paragraph({}, "small");
    QPushButton *m_add = viewer::button("addRule", {}, "add");
};

} // namespace acies::planner
