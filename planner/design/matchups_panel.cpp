#include "planner/design/matchups_panel.h"

#include "planner/controls/form.h"
#include "planner/text/balance.h"
#include "sim/io/yaml/numbers.h"
#include "sim/study/runs.h"
#include "viewer/widgets/notices.h"

namespace acies::planner {

using namespace viewer;

MatchupsPanel::MatchupsPanel(ConfigDocument &configDocument)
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
    named("onlyMine", tr("Only mine"), m_onlyMine)->setText(tr("Only my new and changed types"));
    side->insertLayout(0, makePricing());
    side->insertWidget(0, m_onlyMine);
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
    connect(m_onlyMine, &QCheckBox::toggled, this, &MatchupsPanel::refresh);
    connect(m_map, &MatchupMap::chosen, this,
            [this](int row, int column) { watch(m_map->typeAt(row), m_map->typeAt(column)); });
    connect(m_map, &MatchupMap::pointedAt, this, [this, pointed](int row, int column) {
        pointed->setText(cellText(m_map->table(), m_map->typeAt(row), m_map->typeAt(column)));
    });
}

QLayout *MatchupsPanel::makePricing()
{
    named("priced", tr("The types to price"), m_priced)
        ->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_priced->setMaxVisibleItems(20);
    m_costs->setObjectName("fairCosts");
    const auto fill = [this] {
        const QVariant chosen = m_priced->currentData();
        m_priced->clear();
        m_priced->addItem(tr("All of mine"), QString());
        for (const ContingentType &type : m_configDocument.config()->types)
            m_priced->addItem(translatedText(type.name), toQt(type.id));
        m_priced->setCurrentIndex(std::max(0, m_priced->findData(chosen)));
        showIfAny(m_costs, {});
    };
    fill();
    QPushButton *find = button("findFairCost", tr("Find the fair cost"));
    find->setToolTip(tr("Sets the cost at which the mean score is 50%. Undo takes it back"));
    connect(&m_configDocument, &ConfigDocument::configChanged, this, fill);
    connect(find, &QPushButton::clicked, this, &MatchupsPanel::findFairCosts);
    QHBoxLayout *controls = row({m_priced, find}, 6);
    controls->setStretch(0, 1);
    QVBoxLayout *layout = column({m_costs}, 6);
    layout->insertLayout(0, controls);
    return layout;
}

void MatchupsPanel::findFairCosts()
{
    const ConfigPtr config = m_configDocument.config();
    const std::vector<int> types = m_priced->currentIndex() > 0 ? std::vector{m_priced->currentIndex() - 1}
                                                                : changedTypes(*m_configDocument.shipped(), *config);
    if (types.empty())
        return showIfAny(m_costs, tr("No type differs from the shipped config yet."));
    const auto work = [cache = m_cache, config, types, ground = idIn(m_ground)](Task::Control &control) {
        return fairCosts(*cache, *config, types, ground,
                         [&](double share) { return control.reportAndContinue(tr("Trying costs…"), share); });
    };
    m_task.start(work, [this, config](const std::optional<std::vector<FairCost>> &costs) {
        QStringList lines;
        const auto setCosts = [&](EntryEditor &editor) {
            for (const FairCost &fair : costs.value()) {
                if (fair.cost != fair.before)
                    editor.setValue({"types", fair.type, "cost"}, numberText(fair.cost));
                lines << fairCostText(*config, fair);
            }
            return true;
        };
        Diagnostics ignored;
        m_configDocument.edit(tr("Set the fair costs"), setCosts, ignored);
        refresh();
        showIfAny(m_costs, lines.join('\n'));
    });
}

void MatchupsPanel::showEvent(QShowEvent * /*event*/) { refresh(); }
void MatchupsPanel::hideEvent(QHideEvent * /*event*/) { m_task.cancel(); }

void MatchupsPanel::refresh()
{
    if (!isVisible())
        return;
    m_verdict->clear();
    m_moved->clear();
    BalanceRequest request{m_configDocument.config(),
                           m_since->currentIndex() == 0 ? m_configDocument.before() : m_configDocument.shipped(),
                           idIn(m_ground)};
    if (m_onlyMine->isChecked())
        request.rows = changedTypes(*m_configDocument.shipped(), *request.config);
    const auto work = [this, cache = m_cache, request](Task::Control &control) {
        return balanceOf(*cache, request, control.stopToken(), [&](const BalanceTable &table, double share) {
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
    m_verdict->setText(table.rows.empty() ? tr("No type differs from the shipped config yet.") : verdictOn(table));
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
