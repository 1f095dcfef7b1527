#include "planner/odds/live_odds.h"

#include "planner/text/advice.h"
#include "sim/study/runs.h"
#include "viewer/text/terms.h"
#include "viewer/widgets/flow_layout.h"
#include "viewer/widgets/theme.h"

namespace acies::planner {

using namespace viewer;

namespace {

/// Once the current plan has this many runs, the plan before the edit is simulated until it has as many.
/// That many give any odds to within 5 points.
constexpr int runsToCompare = 400;
constexpr int mostLiveRuns = Seeds().count;

/// Fights the runs from number `first` up to `end`, and passes them to `take` on the window's thread, a few at a time.
/// Returns the last few. Unlike a study, this can stop in mid-battle, because every edit cancels it.
std::vector<Run> fightRuns(const ScenarioPtr &scenario, int first, int end, Task::Control &control,
                           const std::function<void(const std::vector<Run> &)> &take)
{
    const auto makeWorker = [&] {
        return [&, fighter = Fighter(scenario)](std::int64_t index, const std::stop_token &) mutable {
            return fighter.fight(Seeds().first + first + index, control.stopToken());
        };
    };
    std::vector<Run> fresh;
    runInOrder(end - first, defaultJobs(), makeWorker, [&](const Run &run) {
        fresh.push_back(run);
        if (control.isDue())
            control.post([take, some = std::exchange(fresh, {})] { take(some); });
        return !control.isCancelled();
    });
    return fresh;
}

} // namespace

LiveOdds::LiveOdds(BattleDocument &document) : m_document(document)
{
    withRole("footer", this)->setObjectName("liveOdds");
    m_fighting.setObjectName("refining");
    m_figure->setObjectName("winRate");
    m_change->setObjectName("oddsChange");
    m_detail->setObjectName("oddsDetail");
    m_advice->setObjectName("advice");
    m_progress->setTextVisible(false);
    m_bar->setFixedHeight(18);
    m_watch->setToolTip(tr("Watch a typical battle"));
    QHBoxLayout *figures = row({m_figure, m_against, m_change}, 8);
    figures->setStretch(1, 1);
    QPushButton *dismiss = button("dismissChange", tr("Cancel"), "chip");
    const auto flowing = [](std::initializer_list<QWidget *> buttons) {
        auto *flow = new FlowLayout(5);
        for (QWidget *each : buttons)
            flow->addWidget(each);
        return panel("", flow, {});
    };
    m_adviceRow = panel("", column({m_advice, m_progress, flowing({m_apply, m_goOn, dismiss})}, 5), {});
    m_buttons = flowing({m_watch, m_suggest});
    QVBoxLayout *layout = column({m_bar, m_detail, m_buttons, m_adviceRow}, 4);
    layout->insertLayout(0, figures);
    layout->setContentsMargins(12, 5, 10, 8);
    setLayout(layout);
    m_adviceRow->hide();

    const auto dropAdvice = [this] {
        m_search.cancel();
        m_adviceRow->hide();
        m_buttons->show();
        Q_EMIT offered({});
    };
    document.follow(&BattleDocument::changed, this, dropAdvice);
    document.follow(&BattleDocument::changed, this, &LiveOdds::restart);
    connect(dismiss, &QPushButton::clicked, this, dropAdvice);
    connect(m_suggest, &QPushButton::clicked, this, [this] { suggestChange(false); });
    connect(m_goOn, &QPushButton::clicked, this, [this] { suggestChange(true); });
    connect(m_watch, &QPushButton::clicked, this, &LiveOdds::watchTypical);
    connect(m_apply, &QPushButton::clicked, this, [this] {
        Q_EMIT suggestionTaken(m_advice->text());
        m_document.editPlan(tr("Take the suggested plan"), [better = *m_offered](Tactic &tactic) { tactic = better; });
    });
    connect(&m_search, &Task::progressed, this,
            [this](const QString &, double share) { m_progress->setValue(static_cast<int>(100 * share)); });
    connect(&m_search, &Task::runningChanged, this, &LiveOdds::refine);
}

void LiveOdds::setWanted(bool wanted)
{
    m_wanted = wanted;
    refine();
}

void LiveOdds::offerOnly(bool odds, bool suggestions)
{
    m_detail->setVisible(odds);
    m_watch->hide();
    m_suggest->setVisible(suggestions);
    setVisible(odds || suggestions);
    if (odds != m_wanted)
        setWanted(odds);
}

void LiveOdds::watchTypical()
{
    Q_EMIT watchWanted(m_now->tally.odds.runs > 0 ? notableRuns(m_now->tally, {}, m_document.side()).typical
                                                  : Seeds().first);
}

void LiveOdds::showEvent(QShowEvent * /*event*/) { refine(); }
void LiveOdds::hideEvent(QHideEvent * /*event*/) { m_fighting.cancel(); }

void LiveOdds::restart()
{
    m_before = m_document.previous() ? m_document.knownRunsOf(*m_document.previous()) : nullptr;
    m_now = m_document.knownRunsOf(m_document.battle());
    refine();
}

void LiveOdds::refine()
{
    m_fighting.cancel();
    if (!m_now)
        return;
    present();
    if (!isVisible() || m_search.isRunning() || !(m_wanted || m_document.battle().lesson))
        return;
    const auto lacks = [](const std::shared_ptr<KnownRuns> &cached) {
        return cached && cached->tally.odds.runs < runsToCompare;
    };
    const std::shared_ptr<KnownRuns> next = !lacks(m_now) && lacks(m_before) ? m_before : m_now;
    const int runs = lacks(next) ? runsToCompare : mostLiveRuns;
    if (next->tally.odds.runs >= runs)
        return;
    const auto take = [this, next](const std::vector<Run> &some) {
        for (const Run &run : some)
            if (run.result.seed == Seeds().first + next->runs.size())
                next->add(run);
        present();
    };
    const auto work = [config = next->config, battle = next->battle, first = next->tally.odds.runs, runs,
                       take](Task::Control &control) {
        Diagnostics ignored; // The preview reports these.
        const ScenarioPtr scenario = prepareScenario(config, battle, {}, ignored);
        return scenario ? std::optional(fightRuns(scenario, first, runs, control, take)) : std::nullopt;
    };
    m_fighting.start(work, [this, next, take](const std::optional<std::vector<Run>> &last) {
        if (last)
            take(*last);
        else if (next == m_now)
            return m_detail->setText(tr("This battle cannot be fought as it stands."));
        else
            m_before = nullptr;
        refine();
    });
}

void LiveOdds::present()
{
    constexpr int fewestShown = 10;
    const Side us = m_document.side();
    const Odds &odds = m_now->tally.odds;
    const Interval interval = odds.interval(us);
    const bool compares = m_before && m_before != m_now && m_before->tally.odds.runs >= fewestShown;
    const double before = compares ? m_before->tally.odds.winRate(us) : 0;
    QString detail = tr("%1–%2, %3 battles")
                         .arg(percentText(std::floor(100 * interval.low) / 100),
                              percentText(std::min(1.0, std::ceil(100 * interval.high) / 100)), countText(odds.runs));
    if (odds.runs == 0)
        detail = m_wanted || m_document.battle().lesson ? tr("Fighting…")
                                                        : tr("Live odds are off. The View menu turns them on.");
    m_detail->setText(compares ? tr("%1; %2 before this edit").arg(detail, percentText(before)) : detail);
    m_figure->setText(odds.runs > 0 ? percentText(odds.winRate(us)) : "–");
    m_figure->setStyleSheet("color: " + theme().inks[us].name());
    m_against->setText(tr("wins against %1").arg(sideName(m_document.battle(), enemyOf(us))));

    if (compares)
        presentChange(std::lround(100 * odds.winRate(us)) - std::lround(100 * before));
    else
        m_change->hide();
    m_bar->setOdds(odds, us);
    for (QWidget *part : std::initializer_list<QWidget *>{m_figure, m_against, m_bar})
        part->setVisible(!m_detail->isHidden() && (m_wanted || m_document.battle().lesson || odds.runs > 0));
    m_watch->setEnabled(odds.runs > 0);
    Q_EMIT refined(odds);
}

void LiveOdds::presentChange(long points)
{
    const Difference difference = differenceOf(m_before->runs, m_now->runs, m_document.side());
    const bool winsDiffer = difference.isMoreThanLuck() && difference.value * static_cast<double>(points) > 0;
    const long trend = winsDiffer ? points : difference.margin ? difference.margin->trend : 0;
    const QString meaning = winsDiffer ? tr("Change since the last edit: %1 points").arg(countText(points))
        : trend > 0 ? tr("No clear change in wins, but with the same luck the battles go better than before this edit.")
                    : tr("No clear change in wins, but with the same luck the battles go worse than before this edit.");
    m_change->setText((trend > 0 ? "▲ " : "▼ ")
                      + (winsDiffer      ? countText(std::abs(points))
                             : trend > 0 ? tr("warmer")
                                         : tr("colder")));
    m_change->setAccessibleName(meaning);
    m_change->setToolTip(meaning);
    m_change->setStyleSheet("color: " + (trend > 0 ? theme().good : theme().bad).name());
    m_change->setVisible(trend != 0);
}

void LiveOdds::showAdvice(const QString &text, bool searching)
{
    m_advice->setText(text);
    m_progress->setValue(0);
    m_progress->setVisible(searching);
    m_apply->setVisible(!searching && m_offered);
    m_goOn->hide();
    m_adviceRow->show();
    m_buttons->hide();
    Q_EMIT offered(searching ? std::nullopt : m_offered);
}

void LiveOdds::suggestChange(bool resume)
{
    m_offered.reset();
    if (!resume)
        m_searched = std::make_shared<SearchCache>();
    using Found = std::pair<ScenarioPtr, std::optional<Suggestion>>;
    const auto work = [config = m_document.config(), battle = m_document.battle(), us = m_document.side(),
                       memory = m_searched](Task::Control &control) {
        constexpr int battles = 1500;
        constexpr double mostSeconds = 15;
        Diagnostics ignored;
        Found found{prepareScenario(config, battle, {}, ignored), {}};
        // A budget in battles makes the search repeatable, unless the time limit is reached first.
        const Budget budget = [&, clock = budgetOfSeconds(mostSeconds)](int fought) {
            const double spent = std::max(1.0 * fought / battles, clock(fought).value_or(1));
            if (control.isDue())
                control.report({}, spent);
            return control.isCancelled() ? std::nullopt : std::optional(spent);
        };
        if (found.first)
            found.second = suggest({found.first, us, budget, defaultJobs(), 1, SearchRequest().seed, memory});
        return found;
    };
    Q_EMIT suggestionWanted();
    showAdvice(tr("Trying changes…"), true);
    m_search.start(work, [this](const Found &found) {
        if (found.second)
            offer(found.first, *found.second);
        else
            showAdvice(tr("This battle cannot be fought as it stands."), false);
    });
}

void LiveOdds::offer(const ScenarioPtr &scenario, const Suggestion &suggestion)
{
    m_offered = suggestion.steps.empty() ? std::nullopt : std::optional(suggestion.tactic);
    showAdvice(m_offered ? adviceText(*scenario, suggestion, 0)
                   : suggestion.isFinished
                   ? tr("No single change was found that helps. “Suggest” in the Odds view tries several together.")
                   : unfinishedText(suggestion),
               false);
    m_goOn->setVisible(!suggestion.isFinished);
}

} // namespace acies::planner
