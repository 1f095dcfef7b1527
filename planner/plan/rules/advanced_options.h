// Collapsible sections with the options of the plan and of the selected line that a beginner does not need.
#pragma once

#include "planner/controls/form.h"

namespace acies::planner {

class AdvancedOptions : public QWidget {
    Q_OBJECT

public:
    explicit AdvancedOptions(BattleDocument &document);

private:
    const Line *line() const;
    void editLine(const std::function<void(Line &)> &change, const QString &gesture);
    QLayout *makeLineKeys();
    QLayout *makePlanKeys();
    void refresh();

    BattleDocument &m_document;
    QComboBox *m_which = new QComboBox;
    QComboBox *m_prefer = nullptr;
    QWidget *m_slotKeys = nullptr;
    QWidget *m_lineKeys = nullptr;
    FormOf<Tactic> m_plan;
    FormOf<Slot> m_slot;
};

} // namespace acies::planner
