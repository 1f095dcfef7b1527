// Shows how an edit changed the balance: a heat map that follows the config, and a list of the matchups that changed.
#pragma once

#include "planner/design/entry_box.h"
#include "planner/design/matchup_map.h"
#include "viewer/widgets/task.h"

#include <QCheckBox>

namespace acies::planner {

class MatchupsPanel : public QWidget {
    Q_OBJECT

public:
    explicit MatchupsPanel(ConfigDocument &configDocument);

Q_SIGNALS:
    void watchWanted(const acies::ConfigPtr &config, const acies::Battle &battle, acies::Seed seed);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void refresh();
    void present(const BalanceTable &table);
    void watch(int type, int against);
    QLayout *makePricing();
    void findFairCosts();

    ConfigDocument &m_configDocument;
    std::shared_ptr<MatchupCache> m_cache;
    QComboBox *m_ground;
    QComboBox *m_since = new QComboBox;
    QCheckBox *m_onlyMine = new QCheckBox;
    QComboBox *m_priced = new QComboBox;
    QLabel *m_costs = viewer::paragraph({}, "small");
    MatchupMap *m_map = new MatchupMap;
    QLabel *m_verdict = viewer::paragraph({}, "strong");
    QLabel *m_moved = viewer::paragraph({}, "small");
    viewer::Task m_task{this};
};

} // namespace acies::planner
