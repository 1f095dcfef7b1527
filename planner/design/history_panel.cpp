#include "planner/design/history_panel.h"

#include "sim/formats/library.h"
#include "sim/study/runs.h"
#include "sim/study/scorecard.h"
#include "viewer/text/problems.h"
#include "viewer/text/terms.h"
#include "viewer/widgets/notices.h"

#include <QHeaderView>

namespace acies::planner {

using namespace viewer;

namespace {

/// A battle's score under the shipped config, then its score under the designer's.
using ScorePair = std::array<Score, 2>;

QString fromTo(const QString &before, const QString &after) { return before == after ? after : before + " → " + after; }

QStringList rowOf(const Battle &battle, const ScorePair &scores)
{
    const HistoricalRecord &history = *battle.history;
    const auto cell = [&](const auto &text) { return fromTo(text(scores[0]), text(scores[1])); };
    QStringList cells{nameOf(battle),
                      cell([&](const Score &each) { return percentText(each.odds.winRate(history.winner)); })};
    for (const Side us : {history.winner, enemyOf(history.winner)})
        cells << cell([&](const Score &each) {
            return percentText(each.medianLosses[us])
                + (isInRange(each.medianLosses[us], history.losses[us]) ? " ✓" : " ✗");
        });
    return cells << cell([&](const Score &each) {
               ScoreTotals marks;
               marks.add(each, history);
               return countText(marks.episodesShown) + '/' + countText(marks.episodes);
           });
}

std::optional<ScorePair> scoresUnder(const std::array<ConfigPtr, 2> &configs, const Battle &battle, Seeds seeds,
                                     Task::Control &control, Diagnostics &diagnostics)
{
    ScorePair scores;
    for (const int which : {0, 1}) {
        if (which == 1 && *configs[1] == *configs[0])
            return ScorePair{scores[0], scores[0]};
        const auto ready = fitsConfig(battle, *configs[which], {}, diagnostics)
            ? prepareReenactment(configs[which], battle, {}, {}, diagnostics)
            : std::nullopt;
        const auto found =
            ready ? score(*ready, seeds, defaultJobs(), [&] { return !control.isCancelled(); }) : std::nullopt;
        if (!found)
            return std::nullopt;
        scores[which] = *found;
    }
    return scores;
}

} // namespace

HistoryPanel::HistoryPanel(const ConfigDocument &configDocument) : m_configDocument(configDocument)
{
    QPushButton *start = button("run", tr("Run the battles"), "primary");
    named("runs", tr("Battles"), m_runs)->setRange(1, 1000);
    m_runs->setValue(20);
    m_marks->setObjectName("marks");
    named("scores", tr("The historical battles"), m_list)
        ->setHeaderLabels({tr("Battle"), tr("The real winner wins"), tr("The winner's losses"),
                           tr("The loser's losses"), tr("Episodes seen")});
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    QHBoxLayout *top = row(
        {paragraph(
             tr("Does your config still agree with history? Each battle is fought from both ends of the field. A "
                "figure "
                "that differs is shown as shipped config → your config. ✓ marks losses within the historical range."),
             "muted"),
         label(tr("Battles")), m_runs, start});
    top->setStretch(0, 1);
    QVBoxLayout *layout = column({m_list, m_marks});
    layout->insertLayout(0, top);
    setLayout(column({panel("card", layout, {14, 12, 14, 12}), new ProgressStrip(m_task)}));
    connect(start, &QPushButton::clicked, this, &HistoryPanel::run);
    connect(&configDocument, &ConfigDocument::configChanged, this, [this] {
        m_task.cancel();
        if (m_list->topLevelItemCount() > 0)
            m_marks->setText(tr("The config has changed, so these figures are out of date."));
    });
}

void HistoryPanel::run()
{
    m_list->clear();
    m_marks->clear();
    const auto work = [this, configs = std::array{m_configDocument.shipped(), m_configDocument.config()},
                       seeds = Seeds{1, m_runs->value()}](Task::Control &control) {
        std::array<ScoreTotals, 2> marks;
        const std::vector<Path> paths = historicalBattlePaths();
        for (std::size_t done = 0; done < paths.size() && !control.isCancelled(); ++done) {
            Diagnostics diagnostics;
            const Battle battle = loadBattle(paths[done], {}, diagnostics).value().battle;
            control.report(nameOf(battle), static_cast<double>(done) / static_cast<double>(paths.size()));
            const std::optional<ScorePair> scores = scoresUnder(configs, battle, seeds, control, diagnostics);
            for (int which = 0; scores && which < 2; ++which)
                marks[which].add((*scores)[which], *battle.history);
            const QStringList cells = scores
                ? rowOf(battle, *scores)
                : QStringList{nameOf(battle), diagnostics.hasErrors() ? problemText(diagnostics.sorted().front()) : ""};
            control.post([this, cells] { m_list->addTopLevelItem(new QTreeWidgetItem(cells)); });
        }
        return marks;
    };
    m_task.start(work, [this](const std::array<ScoreTotals, 2> &marks) {
        const auto both = [&](int ScoreTotals::*count) {
            return fromTo(countText(marks[0].*count), countText(marks[1].*count));
        };
        m_marks->setText(tr("Of %1 battles, the real winner wins %2, and the losses are in range in %3. Of %4 "
                            "episodes, %5 are seen.")
                             .arg(countText(marks[1].battles), both(&ScoreTotals::winners), both(&ScoreTotals::losses),
                                  countText(marks[1].episodes), both(&ScoreTotals::episodesShown)));
    });
}

} // namespace acies::planner
