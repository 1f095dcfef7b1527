#include "planner/design/matchups_panel.h"

#include "planner/controls/form.h"
#include "planner/text/balance.h"
#include "sim/study/runs.h"
#include "viewer/widgets/notices.h"

namespace acies::planner {

using namespace viewer;

MatchupsPanel::MatchupsPanel(const ConfigDocument &configDocument)
    : m_configDocument(configDocument),
      m_cache(std::make_shared<MatchupCache>(Seeds{1, usualMatchupRuns}, defaultJobs())),
      m_ground(entryBox("ground", tr("Ground"), configDocument, &GameConfig::terrain,
                        configDocument.config()->combat.openGround))
{
    named("since", tr("Mark changes"), m_since)->addItems({tr("by the last edit"), tr("from the shipped config")});
    m_since->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_verdict->setObjectName("verdict");
    m_moved->setObjectName("moved");
    auto *pointed = withRole("strong", new ElidedLabel);
    pointed->setObjectName("pointed");
    pointed->setText(tr("Point at a cell to read it, and click it to watch."));
    QVBoxLayout *side = column(
        {paragraph(
             tr("Each cell is the row's score against the column, in %: at equal cost, each under its best order, over "
                "%1 battles. A draw counts as half.")
                 .arg(usualMatchupRuns),
             "muted"),
         m_verdict, scrollAreaOf(column({m_moved, nullptr}))});
    side->insertLayout(0, captioned({m_ground, m_since}));
    QFrame *right = panel("card", side, {12, 12, 12, 8});
    right->setFixedWidth(310);
    QVBoxLayout *left = column(
        {panel("card", column({scrollAreaOf(column({m_map})), pointed}, 4), {8, 8, 8, 6}), new ProgressStrip(m_task)});
    left->setStretch(0, 1);
    setLayout(row({panel("", left, {}), right}, 10));

    connect(&configDocument, &ConfigDocument::configChanged, this, &MatchupsPanel::refresh);
    for (const QComboBox *box : {m_ground, m_since})
        connect(box, &QComboBox::activated, this, &MatchupsPanel::refresh);
    connect(m_map, &MatchupMap::chosen, this, &MatchupsPanel::watch);
    connect(m_map, &MatchupMap::pointedAt, this,
            [this, pointed](int type, int against) { pointed->setText(cellText(m_map->table(), type, against)); });
}

void MatchupsPanel::showEvent(QShowEvent * /*event*/) { refresh(); }
void MatchupsPanel::hideEvent(QHideEvent * /*event*/) { m_task.cancel(); }

void MatchupsPanel::refresh()
{
    if (!isVisible())
        return;
    m_verdict->clear();
    m_moved->clear();
    const auto work = [this, arena = m_cache, config = m_configDocument.config(), ground = idIn(m_ground),
                       before = m_since->currentIndex() == 0 ? m_configDocument.before()
                                                             : m_configDocument.shipped()](Task::Control &control) {
        return balanceOf(*arena, config, before, ground, control.stopToken(),
                         [&](const BalanceTable &table, double share) {
                             if (control.isDue()) {
                                 control.report(tr("Fighting… %1").arg(percentText(share)), share);
                                 control.post([this, table] { m_map->setTable(table); });
                             }
                         });
    };
    m_task.start(work, [this](const std::optional<BalanceTable> &table) { present(table.value()); });
}

/// Lists each changed matchup from the point of view of the side that gained, with the largest gain first.
void MatchupsPanel::present(const BalanceTable &table)
{
    std::multimap<double, QString> moves;
    for (const BalanceTable::Cell &cell : table.cells) {
        if (!cell.scoreBefore)
            continue;
        const double gain = cell.matchup->score(0) - *cell.scoreBefore;
        const Side us = gain > 0 ? 0 : 1;
        const double now = cell.matchup->score(us);
        moves.emplace(-std::abs(gain),
                      tr("%1 against %2: %3 to %4")
                          .arg(typeName(*table.config, cell.spec.types[us]),
                               uncapitalised(typeName(*table.config, cell.spec.types[enemyOf(us)])),
                               percentText(std::max(0.0, now - std::abs(gain))), percentText(now)));
    }
    QStringList lines;
    for (const auto &move : moves)
        lines << move.second;
    m_moved->setText(lines.join('\n'));
    m_verdict->setText(verdictOn(table));
    m_map->setTable(table);
}

void MatchupsPanel::watch(int type, int against)
{
    const ConfigPtr &config = m_map->table().config;
    const BalanceTable::Cell &cell = m_map->table().at(type, against).first;
    Battle battle = battleOf(*config, cell.spec, cell.matchup->orders, cell.matchup->typical);
    battle.name = tr("%1 against %2")
                      .arg(typeName(*config, cell.spec.types[0]), uncapitalised(typeName(*config, cell.spec.types[1])))
                      .toStdString();
    Q_EMIT watchWanted(config, battle, cell.matchup->typical);
}

} // namespace acies::planner
