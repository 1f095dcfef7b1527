// The `balance` command fights types of troops against each other at equal cost.
#include "planner/text/balance.h"
#include "app/cli/config_ids.h"
#include "sim/formats/config_files.h"
#include "sim/formats/game_files.h"
#include "sim/io/yaml/numbers.h"
#include "viewer/console/command_line.h"
#include "viewer/text/csv.h"
#include "viewer/text/json.h"
#include "viewer/text/problems.h"
#include "viewer/text/words.h"

#include <nlohmann/json.hpp>

#include <stop_token>

namespace acies::app {

using namespace viewer;

namespace {

struct BalanceOptions : SharedOptions {
    std::vector<std::string> types; ///< Two types of troops as the user typed them, or none.
    std::optional<std::string> mean;
    std::optional<Path> battle;
    std::optional<std::string> fairCost;
    bool onlyMine = false;
    std::optional<std::string> sweep;
    double from = 0;
    double to = 0;
    int steps = 9;
    bool csv = false;
    std::optional<Path> expectations;
    Seeds seeds{.count = usualMatchupRuns};
    int jobs = 1;
    std::optional<std::string> ground;
};

class BalanceRun {
public:
    BalanceRun(const BalanceOptions &options, ConfigPtr config, std::string ground)
        : m_options(options), m_config(std::move(config)), m_ground(std::move(ground)),
          m_matchupCache(options.seeds, options.jobs)
    {
    }

    ExitStatus printWholeTable()
    {
        Diagnostics ignored;
        const std::optional<BalanceTable> table = tableAgainst(loadConfig({}, ignored));
        if (!table && m_tableSoFar) {
            if (m_options.json || m_options.csv)
                redirectResultsToStderr();
            printTable(planner::balanceRows(*m_tableSoFar));
        }
        if (!table)
            return reportCancelled();
        if (m_options.json) {
            printRaw(planner::balanceJson(*table));
        } else if (m_options.csv) {
            printBytes(planner::balanceCsv(*table));
        } else {
            printTable(planner::balanceRows(*table));
            print(planner::verdictOn(*table));
        }
        return Done;
    }

    ExitStatus printFairCosts(const std::vector<int> &types)
    {
        const auto costs = fairCosts(m_matchupCache, *m_config, types, m_ground, [this](double share) {
            showProgress(share);
            return !m_stop.stop_requested();
        });
        m_progress.clear();
        if (!costs)
            return reportCancelled();
        for (const FairCost &fair : *costs)
            if (m_options.json)
                printRaw(jsonLine({{"type", fair.type},
                                   {"cost", OrderedJson::parse(numberText(fair.cost))},
                                   {"score", orNull(fair.score)}}));
            else
                print(planner::fairCostText(*m_config, fair));
        return Done;
    }

    ExitStatus printMeasure(const Measure &measure, const Sweep &sweep)
    {
        if (m_options.csv)
            printBytes("value,runs,score\r\n");
        for (std::size_t step = 0; const std::string &value : sweep.values) {
            showProgress(static_cast<double>(step) / static_cast<double>(sweep.values.size()));
            const Measured found = measured(m_matchupCache, sweep.configs[step++], measure, m_stop.get_token());
            m_progress.clear();
            if (m_stop.stop_requested())
                return reportCancelled();
            CsvRow row;
            found.score ? row << found.runs << *found.score : row << found.runs << std::string();
            if (m_options.json)
                printRaw(jsonLine({{"value", OrderedJson::parse(value.empty() ? "null" : value)},
                                   {"runs", found.runs},
                                   {"score", orNull(found.score)}}));
            else if (m_options.csv)
                printBytes(value + ',' + row.text());
            else
                print((m_options.sweep ? toQt(value) + ": " : "") + (found.score ? percentText(*found.score) : "-"));
        }
        return Done;
    }

    ExitStatus printPair(const MatchupSpec &spec, const Sweep &sweep)
    {
        std::vector<MatchupCache::Request> requests;
        requests.reserve(sweep.configs.size());
        for (const ConfigPtr &config : sweep.configs)
            requests.push_back({config, spec});
        const std::vector<MatchupResult> matchups = fight(requests);
        if (m_options.csv)
            printBytes("value,runs,score\r\n");
        for (std::size_t step = 0; const MatchupResult &matchup : matchups) {
            const std::string &value = sweep.values[step++];
            CsvRow row;
            planner::addScore(row << static_cast<int>(matchup.winners.size()), matchup, 0);
            if (m_options.json)
                printRaw(planner::matchupJson(spec, matchup, {{"value", m_options.sweep ? value : "null"}}));
            else if (m_options.csv)
                printBytes(value + ',' + row.text());
            else
                print((m_options.sweep ? toQt(value) + ": " : "") + planner::matchupText(*m_config, spec, matchup, 0));
        }
        return matchups.size() < requests.size() ? reportCancelled() : Done;
    }

    ExitStatus check(const Expectations &expectations)
    {
        std::vector<MatchupCache::Request> requests;
        for (Expectation expectation : expectations.all) {
            expectation.ground = expectation.ground.empty() ? m_ground : expectation.ground;
            requests.push_back({m_config, matchupSpecOf(expectation)});
        }
        const std::vector<MatchupResult> matchups = fight(requests);
        const bool needsTable = expectations.noBestBuy || expectations.noneUseless;
        const std::optional<BalanceTable> table = needsTable ? tableAgainst(nullptr) : std::nullopt;
        bool allMet = true;
        const auto printVerdict = [&](bool met, const QString &text, const std::string &json) {
            allMet = allMet && met;
            m_options.json ? printRaw(json)
                           : print((met ? Words::tr("ok") : Words::tr("miss")).leftJustified(6) + text);
        };
        for (std::size_t i = 0; i < matchups.size(); ++i) {
            const Expectation &wanted = expectations.all[i];
            const bool met = isMet(wanted, matchups[i]);
            const QString found = Words::tr("%1; at least %2 expected")
                                      .arg(planner::matchupText(*m_config, requests[i].spec, matchups[i], 0),
                                           percentText(wanted.atLeast));
            printVerdict(met, wanted.text.empty() ? found : translatedText(wanted.text) + ": " + found,
                         planner::matchupJson(requests[i].spec, matchups[i], {{"met", met ? "true" : "false"}}));
        }
        if (matchups.size() < requests.size() || (needsTable && !table))
            return reportCancelled();
        if (table)
            printVerdict((!expectations.noBestBuy || table->bestBuys().empty())
                             && (!expectations.noneUseless || table->useless().empty()),
                         planner::verdictOn(*table), planner::balanceJson(*table));
        return allMet ? Done : Failed;
    }

private:
    void showProgress(double share)
    {
        if (!m_progress.update([share] { return Words::tr("Fighting… %1").arg(percentText(share)); }))
            m_stop.request_stop();
    }

    /// Returns one result for each request. If the user interrupts, it returns only the results finished so far.
    std::vector<MatchupResult> fight(const std::vector<MatchupCache::Request> &requests)
    {
        std::vector<MatchupResult> matchups;
        m_matchupCache.fight(requests, m_stop.get_token(), [&](std::size_t done, const MatchupResult &matchup) {
            matchups.push_back(matchup);
            showProgress(static_cast<double>(done + 1) / static_cast<double>(requests.size()));
        });
        m_progress.clear();
        return matchups;
    }

    std::optional<BalanceTable> tableAgainst(const ConfigPtr &before)
    {
        const auto rows = m_options.onlyMine && before ? std::optional(changedTypes(*before, *m_config)) : std::nullopt;
        auto table = balanceOf(m_matchupCache, {m_config, before, m_ground, rows}, m_stop.get_token(),
                               [this](const BalanceTable &soFar, double share) {
                                   showProgress(share);
                                   if (m_stop.stop_requested())
                                       m_tableSoFar = soFar;
                               });
        m_progress.clear();
        return table;
    }

    const BalanceOptions &m_options;
    ConfigPtr m_config;
    std::string m_ground;
    MatchupCache m_matchupCache;
    Progress m_progress;
    std::stop_source m_stop;
    std::optional<BalanceTable> m_tableSoFar; ///< The partial table at the moment when the user interrupted.
};

ExitStatus runBalance(const BalanceOptions &options)
{
    Diagnostics diagnostics;
    const std::optional<LoadedBattle> loaded =
        options.battle ? loadBattle(*options.battle, options.mods, diagnostics) : std::nullopt;
    const ConfigPtr config = loaded ? loaded->config : loadConfig(options.mods, diagnostics);
    const std::optional<Expectations> expectations =
        options.expectations ? loadExpectations(*options.expectations, config.get(), diagnostics) : std::nullopt;
    if (const ExitStatus status = report(diagnostics); status != Done)
        return status;
    const auto ground = lookUpGround(*config, options.ground);
    if (!ground)
        return BadInput;
    BalanceRun run(options, config, *ground);
    if (options.fairCost == "mine")
        return run.printFairCosts(changedTypes(*loadConfig({}, diagnostics), *config));
    if (options.fairCost) {
        const auto type = lookUpId(*config, "types", *options.fairCost, "--fair-cost");
        return type ? run.printFairCosts({entryIndex(config->types, *type)}) : BadInput;
    }

    const std::optional<Sweep> sweep = options.sweep
        ? sweepOf(*config, keyPathOf(*options.sweep), options.from, options.to, options.steps, diagnostics)
        : Sweep{{""}, {config}};
    if (!sweep)
        return reportUsageError(problemText(diagnostics.sorted().back()));
    if (loaded)
        return run.printMeasure(OddsOfBattle{loaded->battle}, *sweep);
    if (options.mean) {
        const auto type = lookUpId(*config, "types", *options.mean, "--mean");
        return type ? run.printMeasure(MeanOfType{*type, *ground}, *sweep) : BadInput;
    }
    if (options.types.empty() && options.sweep)
        return reportUsageError(Words::tr("--sweep requires --pair, --mean or --battle"));
    if (options.types.empty())
        return expectations ? run.check(*expectations) : run.printWholeTable();
    const auto first = lookUpId(*config, "types", options.types[0], "--pair");
    const auto second = lookUpId(*config, "types", options.types[1], "--pair");
    return first && second ? run.printPair({{*first, *second}, *ground, {}}, *sweep) : BadInput;
}

} // namespace

void addBalanceCommand(CommandLine &line)
{
    const auto [command, options] =
        line.add("balance", "Fight every type against every other at equal cost", runBalance);
    command.addTexts("--pair", options.types, "Only these two types").exactly(2).valueName("TYPE");
    command.addText("--mean", options.mean, "Only this type's mean score").valueName("TYPE").excludes("--pair");
    command.addFile("--battle", options.battle, "Only the first side's chance in this battle")
        .excludes("--pair")
        .excludes("--mean");
    command.addFlag("--only-mine", options.onlyMine, "Only the rows of types that differ from the shipped ones");
    const CliOption sweep =
        command.addText("--sweep", options.sweep, "Vary this number, as in weapons.longbow.range_m");
    command.addNumber("--from", options.from, 0.0, 1e9, "The sweep's first value").valueName("X").needs("--sweep");
    command.addNumber("--to", options.to, 0.0, 1e9, "The sweep's last value").valueName("X").needs("--sweep");
    sweep.valueName("KEY").needs("--from").needs("--to");
    command.addNumber("--steps", options.steps, 2, 1000, "How many values (9)").needs("--sweep");
    command.addCsv(options.csv);
    command
        .addFile("--expect", options.expectations,
                 "Check the expectations in this file; the exit status is 1 if any is missed")
        .excludes("--pair")
        .excludes("--mean")
        .excludes("--battle")
        .excludes("--csv");
    command
        .addText("--fair-cost", options.fairCost,
                 "Find the cost at which this type breaks even; 'mine' is every changed type")
        .valueName("TYPE")
        .excludes("--pair")
        .excludes("--mean")
        .excludes("--battle")
        .excludes("--sweep")
        .excludes("--expect")
        .excludes("--csv");
    command.addNumber("--runs", options.seeds.count, 1, 100'000, "How many seeds for each matchup (40)");
    command.addSeed(options.seeds.first);
    command.addJobs(options.jobs);
    addGroundOption(command, options.ground);
}

} // namespace acies::app
