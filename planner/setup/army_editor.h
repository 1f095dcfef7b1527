// Edits one side of the battle: the choice of plan, and the army as a list of contingents with their costs.
#pragma once

#include "planner/controls/form.h"
#include "planner/controls/unit_cards.h"
#include "planner/document/import_menu.h"

#include <QTreeWidget>

namespace acies::planner {

class ArmyEditor : public QWidget {
    Q_OBJECT

public:
    ArmyEditor(BattleDocument &document, Side us, ImportMenu &importMenu, BattleFile &battleFile, UnitCards &cards);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    const General &general() const { return m_document.battle().sides[m_us]; }
    void editArmy(const QString &description, const std::function<void(Army &)> &change, const QString &gesture = {});
    void editContingent(const std::function<void(Contingent &)> &change, const QString &gesture);
    QLayout *makeList();
    QWidget *makeContingentKeys();
    void refresh();
    void refreshList();

    BattleDocument &m_document;
    UnitCards &m_cards;
    Side m_us;
    int m_index = 0; ///< The index of the contingent that is being edited.
    FormOf<General> m_side;
    FormOf<Army> m_army;
    FormOf<Contingent> m_contingent;
    QPushButton *m_plan = viewer::menuButton("plan");
    QTreeWidget *m_list = new QTreeWidget;
    QLabel *m_total = viewer::paragraph({}, "strong");
    viewer::Meter *m_spent = new viewer::Meter;
    QPushButton *m_add = viewer::button("addContingent", acies::planner::ArmyEditor::tr("+ Add troops"), "add");
    QPushButton *m_remove = viewer::button("removeContingent", acies::planner::ArmyEditor::tr("Remove"));
};

} // namespace acies::planner
