#include "playtest/text/group_report.h"
#include "playtest/text/playtest_sheets.h"
#include "sim/study/estimates.h"
#include "viewer/explain/config_changes.h"

namespace acies::playtest {

using namespace viewer;

namespace {

/// One thing that is measured, with a sample for each cohort. A player adds at most one value to a sample.
struct ComparedMeasure {
    enum class Kind : std::uint8_t { Share, MeanWinRate, MeanShare, MeanSeconds };

    std::string id;
    QString about;
    QString words;
    Kind kind = Kind::Share;
    std::vector<std::vector<double>> samples{};

    Estimate estimateOf(std::size_t cohort) const
    {
        const std::vector<double> &sample = samples[cohort];
        if (kind == Kind::Share)
            return shareEstimate(static_cast<int>(std::ranges::count(sample, 1.0)), static_cast<int>(sample.size()));
        // All plans are scored on the same seeds, so more players do not average that luck away.
        const double seedsDoubt = wilsonInterval(scoringSeeds.count / 2, scoringSeeds.count).high - 0.5;
        Estimate mean = meanEstimate(sample, kind == Kind::MeanWinRate ? seedsDoubt : 0);
        if (mean.interval)
            mean.interval = {std::max(0.0, mean.interval->low),
                             kind == Kind::MeanSeconds ? mean.interval->high : std::min(1.0, mean.interval->high)};
        return mean;
    }

    QString textOf(double value) const
    {
        return kind != Kind::MeanSeconds ? percentText(value)
                                         : (value < 0 ? "-" : "") + durationCell(std::abs(value)).words;
    }

    QString textOf(const Estimate &estimate) const
    {
        if (estimate.count == 0)
            return "–";
        return estimate.interval
            ? Words::tr("%1 (%2 to %3)")
                  .arg(textOf(estimate.value), textOf(estimate.interval->low), textOf(estimate.interval->high))
            : textOf(estimate.value);
    }
};

class MeasureList {
public:
    explicit MeasureList(const std::vector<Cohort> &cohorts) : m_cohorts(cohorts.size())
    {
        for (m_cohort = 0; m_cohort < m_cohorts; ++m_cohort) {
            const auto [first, firstGroup] = cohorts[m_cohort].groups.front();
            const Odds &start = first->startingScores.at(first->state.loaded.rulesOf(firstGroup));
            for (int run = 0; run < start.runs; ++run)
                add({"starting_win_rate", {}, Words::tr("The starting plan wins")}, run < start.wins[0] ? 1 : 0);
            for (const auto &[findings, group] : cohorts[m_cohort].groups)
                for (const auto &[id, player] : findings->players)
                    if (findings->state.testers.at(id).group == group)
                        addPlayer(*findings, id, player);
        }
    }

    const std::vector<ComparedMeasure> &all() const { return m_measures; }

private:
    using enum ComparedMeasure::Kind;

    void add(ComparedMeasure measure, double value)
    {
        const auto [known, isNew] = m_indices.try_emplace({measure.id, measure.about}, m_measures.size());
        if (isNew)
            m_measures.emplace_back(std::move(measure)).samples.resize(m_cohorts);
        m_measures[known->second].samples[m_cohort].push_back(value);
    }

    void addPlayer(const PlaytestFindings &findings, PersonId id, const PlayerFindings &player)
    {
        if (!player.submissions.empty()) {
            const int last = player.submissions.back();
            add({"last_win_rate", {}, Words::tr("A player's last plan wins"), MeanWinRate},
                findings.scores.at(last).winRate(findings.state.submissions.at(last).side));
            add({"improved", {}, Words::tr("Improved the plan")}, player.inAnyStep(&StepFindings::improved) ? 1 : 0);
        }
        const Tester &tester = findings.state.testers.at(id);
        if (const Fight &fight = findings.state.fights.at(tester.fight); fight.match && fight.done) {
            const Result &result = findings.results.at(tester.fight);
            add({"won", {}, Words::tr("Won their last battle")}, player.won ? 1 : 0);
            add({"lost_share", {}, Words::tr("Losses in their last battle"), MeanShare},
                result.sides[sideCommandedIn(fight, id).value()].lostShare());
            add({"length_s", {}, Words::tr("Length of their last battle"), MeanSeconds}, result.duration());
        }
        for (const auto &[step, time] : player.times)
            add({"step_s", stepName(findings, step), Words::tr("Time for “%1”").arg(stepName(findings, step)),
                 MeanSeconds},
                time.seconds - time.secondsAway);
        for (const SurveyAnswer &answer : tester.answers) {
            const SurveyQuestion &question =
                findings.state.loaded.playtest.steps[answer.step].questions[answer.question];
            for (int choice = 0; choice < std::ssize(question.choices); ++choice) {
                const QString words = translatedText(question.text) + ' ' + translatedText(question.choices[choice]);
                add({"answer", stepName(findings, answer.step) + ": " + words, words}, answer.choice == choice ? 1 : 0);
            }
        }
    }

    std::size_t m_cohorts;
    std::size_t m_cohort = 0;
    std::vector<ComparedMeasure> m_measures;
    std::map<std::pair<std::string, QString>, std::size_t> m_indices;
};

/// Each cohort has a dot for its figure, on a bar for its interval.
Drawing chartOf(const ComparedMeasure &measure, const std::vector<Cohort> &cohorts)
{
    constexpr double left = 150;
    constexpr double width = 330;
    constexpr double rowHeight = 18;
    constexpr RgbColour blue = 0x2D69B0;
    double most = measure.kind == ComparedMeasure::Kind::MeanSeconds ? 4 : 1;
    for (std::size_t cohort = 0; cohort < cohorts.size(); ++cohort)
        for (const Estimate estimate = measure.estimateOf(cohort);
             most < (estimate.interval ? estimate.interval->high : estimate.value);)
            most = most == 32 ? 60 : 2 * most;
    const double bottom = 20 + rowHeight * static_cast<double>(cohorts.size());
    Drawing chart{{left + width + 24, bottom + 16},
                  measure.words,
                  {},
                  {{{0, 8}, measure.words.left(95), 10, 0, false, {}, true}}};
    for (int quarter = 0; quarter <= 4; ++quarter) {
        const double x = left + width * quarter / 4;
        chart.strokes.push_back({{{x, 20}, {x, bottom}}, 0.5, 0.82});
        chart.labels.push_back({{x, bottom + 8}, measure.textOf(most * quarter / 4), 8, 0.5, false, greyOf(0.4)});
    }
    for (std::size_t cohort = 0; cohort < cohorts.size(); ++cohort) {
        const Estimate estimate = measure.estimateOf(cohort);
        const double y = 20 + rowHeight * (static_cast<double>(cohort) + 0.5);
        const auto at = [&](double value, double across = 0, double down = 0) {
            return QPointF(left + width * value / most + across, y + down);
        };
        chart.labels.push_back({{left - 10, y}, cohorts[cohort].name.left(30), 9, 1});
        if (estimate.interval)
            chart.strokes.push_back({{at(estimate.interval->low), at(estimate.interval->high)}, 5, 0, false, 0xB9CFE8});
        if (const double value = estimate.value; estimate.count > 0)
            chart.strokes.push_back(
                {{at(value, -4), at(value, 0, 4), at(value, 4), at(value, 0, -4)}, 0.5, 0, true, blue});
    }
    return chart;
}

BookTable modsTable(const std::vector<Cohort> &cohorts)
{
    constexpr qsizetype mostListed = 8;
    const auto configOf = [](const Cohort &cohort) {
        return cohort.groups.front().first->state.loaded.configOf(cohort.groups.front().second);
    };
    BookTable table{{Words::tr("Group"), Words::tr("Mod"), Words::tr("Compared with %1").arg(cohorts.front().name)}};
    for (const Cohort &cohort : cohorts) {
        QStringList changes;
        for (const ConfigChange &change : changesBetween(*configOf(cohorts.front()), *configOf(cohort)))
            changes << changeText(change);
        table.push_back({cohort.name, modCredit(*configOf(cohort)),
                         changes.mid(0, mostListed).join("; ") + (changes.size() > mostListed ? "; …" : "")});
    }
    return table;
}

void addEstimate(std::vector<SheetCell> &row, const Estimate &estimate)
{
    const auto cell = [](bool isKnown, double value) { return isKnown ? LabelledValue{{}, value} : LabelledValue(); };
    const Interval interval = estimate.interval.value_or(Interval());
    row.insert(row.end(),
               {cell(estimate.count > 0, estimate.value), cell(estimate.interval.has_value(), interval.low),
                cell(estimate.interval.has_value(), interval.high)});
}

} // namespace

GroupTables groupComparison(const std::vector<Cohort> &cohorts)
{
    GroupTables tables{{Words::tr("How the groups compare"), {}}, {}};
    for (const char *column : {"group", "measure", "about", "count", "value", "low", "high", "difference",
                               "difference_low", "difference_high", "differs"})
        tables.sheet.columns.emplace_back(column, QString());
    BookTable figures{{""}};
    for (const Cohort &cohort : cohorts)
        figures.front() << cohort.name;
    BookTable differences{
        {Words::tr("Clear difference"), Words::tr("Group"), Words::tr("Compared with %1").arg(cohorts.front().name)}};
    std::vector<Drawing> charts;
    const MeasureList measures(cohorts);
    for (const ComparedMeasure &measure : measures.all()) {
        figures.push_back({measure.words});
        bool differs = false;
        for (std::size_t index = 0; index < cohorts.size(); ++index) {
            const Estimate estimate = measure.estimateOf(index);
            const Estimate difference = index > 0 ? differenceBetween(measure.estimateOf(0), estimate) : Estimate();
            figures.back() << measure.textOf(estimate);
            auto &row = tables.sheet.rows.emplace_back(
                std::vector<SheetCell>{cohorts[index].name, toQt(measure.id), measure.about, estimate.count});
            addEstimate(row, estimate);
            addEstimate(row, difference);
            row.emplace_back(difference.excludesZero());
            if (difference.excludesZero())
                differences.push_back({measure.words, cohorts[index].name,
                                       (difference.value > 0 ? "+" : "") + measure.textOf(difference)});
            differs = differs || difference.excludesZero();
        }
        if (measure.id != "answer" || differs)
            charts.push_back(chartOf(measure, cohorts));
    }
    auto &parts = tables.chapter.parts;
    if (differences.size() > 1)
        parts.emplace_back(differences);
    else if (cohorts.size() > 1)
        parts.emplace_back(Prose{Words::tr("No group differs clearly from the first.")});
    parts.emplace_back(Prose{Words::tr(
        "Brackets and bars are 95% intervals. A difference is clear if its interval leaves out zero; among many "
        "measures, "
        "one in twenty will do so by chance. Each player counts once, and times leave out lost connections.")});
    parts.insert(parts.end(), {figures, modsTable(cohorts)});
    parts.insert(parts.end(), charts.begin(), charts.end());
    return tables;
}

} // namespace acies::playtest
