#include "planner/text/balance.h"

#include "sim/io/json.h"
#include "sim/model/rating.h"
#include "viewer/text/csv.h"
#include "viewer/text/json.h"

#include <nlohmann/json.hpp>

namespace acies::planner {

using namespace viewer;

namespace {

OrderedJson valueOfMatchup(const MatchupSpec &spec, const MatchupResult &matchup)
{
    return {{"types", spec.types},
            {"ground", spec.ground},
            {"orders", {idOf(matchup.orders[0]), idOf(matchup.orders[1])}},
            {"soldiers", matchup.soldiers},
            {"runs", matchup.winners.size()},
            {"score", matchup.hasScore() ? OrderedJson(matchup.score(0)) : OrderedJson()},
            {"standoff", matchup.isStandoff()}};
}

QStringList namesOfTypes(const BalanceTable &table, const std::vector<int> &types)
{
    QStringList all;
    for (const int type : types)
        all << uncapitalised(translatedText(table.config->types[type].name));
    return all;
}

} // namespace

QString typeName(const GameConfig &config, const std::string &id)
{
    return translatedText(entry(config.types, id).name);
}

QString strengthOrderChangesText(const GameConfig &before, const GameConfig &after)
{
    constexpr std::size_t mostNamed = 4;
    QStringList parts;
    const std::vector<std::pair<std::string, std::string>> pairs = strengthOrderChanges(before, after);
    for (const auto &[risen, fallen] : std::span(pairs).first(std::min(mostNamed, pairs.size())))
        parts << Words::tr("%1 now rank above %2")
                     .arg(uncapitalised(typeName(after, risen)), uncapitalised(typeName(after, fallen)));
    if (pairs.size() > mostNamed)
        parts << Words::tr("%1 more pairs have changed places").arg(pairs.size() - mostNamed);
    return parts.isEmpty()
        ? QString()
        : Words::tr("%1. Plans will now put these troops in different slots.").arg(capitalised(listText(parts)));
}

QString matchupText(const GameConfig &config, const MatchupSpec &spec, const MatchupResult &matchup, Side us)
{
    const auto army = [&](Side side) {
        return Words::tr("%1 %2 (%3)")
            .arg(countText(matchup.soldiers[side]), uncapitalised(typeName(config, spec.types[side])),
                 uncapitalised(nameOf(matchup.orders[side])));
    };
    if (matchup.winners.empty())
        return Words::tr("%1 and %2 cannot both stand on this ground")
            .arg(typeName(config, spec.types[us]), uncapitalised(typeName(config, spec.types[enemyOf(us)])));
    if (matchup.isStandoff())
        return Words::tr("%1 and %2 are at a standoff").arg(army(us), army(enemyOf(us)));
    return Words::tr("%1 score %2 against %3").arg(army(us), percentText(matchup.score(us)), army(enemyOf(us)));
}

QString cellText(const BalanceTable &table, int type, int against)
{
    const auto [cell, us] = table.at(type, against);
    const QString text = cell.matchup ? matchupText(*table.config, cell.spec, *cell.matchup, us) : QString();
    return cell.scoreBefore
        ? Words::tr("%1; before, %2").arg(text, percentText(us == 0 ? *cell.scoreBefore : 1 - *cell.scoreBefore))
        : text;
}

QString verdictOn(const BalanceTable &table)
{
    const QStringList best = namesOfTypes(table, table.bestBuys());
    const QStringList useless = namesOfTypes(table, table.useless());
    const auto moved = std::count_if(table.cells.begin(), table.cells.end(),
                                     [](const BalanceTable::Cell &cell) { return cell.scoreBefore; });
    return QStringList{best.isEmpty() ? Words::tr("Every type loses to some other.")
                                      : Words::tr("Nothing beats %1.").arg(listText(best)),
                       useless.isEmpty() ? Words::tr("Every type beats some other.")
                                         : Words::tr("%1 beat nothing.").arg(capitalised(listText(useless))),
                       Words::tr("Matchups that moved by more than luck: %1.").arg(moved)}
        .join(' ');
}

std::vector<QStringList> balanceRows(const BalanceTable &table)
{
    const int types = static_cast<int>(table.config->types.size());
    std::vector<QStringList> rows{{"", Words::tr("Mean")}};
    for (int type = 0; type < types; ++type)
        rows.front() << QString::number(type + 1);
    for (const int type : table.rows) {
        const std::optional<double> mean = table.meanScore(type);
        rows.push_back({QString::number(type + 1) + ' ' + translatedText(table.config->types[type].name),
                        mean ? percentText(*mean) : "-"});
        for (int other = 0; other < types; ++other) {
            const std::optional<double> score = table.score(type, other);
            rows.back() << (score ? QString::number(std::lround(100 * *score))
                                    + (table.at(type, other).first.scoreBefore ? "*" : "")
                                : table.isStandoff(type, other) ? "="
                                                                : "-");
        }
    }
    return rows;
}

QString fairCostText(const GameConfig &config, const FairCost &fair)
{
    const QString name = typeName(config, fair.type);
    return fair.score ? Words::tr("%1: cost %2 → %3, scoring %4")
                            .arg(name, decimalText(fair.before), decimalText(fair.cost), percentText(*fair.score))
                      : Words::tr("%1: no matchup has a score, so the cost stays").arg(name);
}

void addScore(CsvRow &row, const MatchupResult &matchup, Side us)
{
    if (matchup.hasScore())
        row << matchup.score(us);
    else
        row << std::string();
}

std::string balanceCsv(const BalanceTable &table)
{
    std::string text = "type,against,ground,order,against_order,soldiers,against_soldiers,runs,score,moved\r\n";
    for (const BalanceTable::Cell &cell : table.cells)
        for (const Side us : bothSides)
            if (const MatchupResult matchup = cell.matchup.value_or(MatchupResult()); !matchup.winners.empty()) {
                CsvRow row;
                row << cell.spec.types[us] << cell.spec.types[enemyOf(us)] << cell.spec.ground
                    << idOf(matchup.orders[us]) << idOf(matchup.orders[enemyOf(us)]) << matchup.soldiers[us]
                    << matchup.soldiers[enemyOf(us)] << static_cast<int>(matchup.winners.size());
                addScore(row, matchup, us);
                text += (row << static_cast<int>(cell.scoreBefore.has_value())).text();
            }
    return text;
}

std::string balanceJson(const BalanceTable &table)
{
    const std::vector<ContingentType> &types = table.config->types;
    OrderedJson all{{"mean_scores", OrderedJson::object()},
                    {"best_buys", OrderedJson::array()},
                    {"useless", OrderedJson::array()},
                    {"matchups", OrderedJson::array()}};
    for (const int type : table.rows)
        all["mean_scores"][types[type].id] = orNull(table.meanScore(type));
    for (const int type : table.bestBuys())
        all["best_buys"].push_back(types[type].id);
    for (const int type : table.useless())
        all["useless"].push_back(types[type].id);
    for (const BalanceTable::Cell &cell : table.cells) {
        if (!cell.matchup)
            continue;
        all["matchups"].push_back(valueOfMatchup(cell.spec, *cell.matchup));
        all["matchups"].back()["score_before"] = cell.scoreBefore ? OrderedJson(*cell.scoreBefore) : OrderedJson();
    }
    return jsonLine(all);
}

std::string matchupJson(const MatchupSpec &spec, const MatchupResult &matchup,
                        const std::map<std::string, std::string> &more)
{
    OrderedJson value = valueOfMatchup(spec, matchup);
    for (const auto &[key, text] : more)
        value[key] = OrderedJson::parse(text);
    return jsonLine(value);
}

std::vector<QStringList> lossCalculationRows(const LossCalculation &calculation)
{
    std::vector<QStringList> rows;
    for (const auto &[name, estimate] : {std::pair(Words::tr("One volley"), calculation.volley),
                                         {Words::tr("A full charge"), calculation.charge},
                                         {Words::tr("%1 s of melee").arg(roundSeconds), calculation.melee}})
        rows.push_back({name, estimate ? decimalText(estimate->expected, 2) : "–",
                        estimate ? "± " + decimalText(estimate->deviation, 2) : ""});
    return rows;
}

std::string lossCalculationJson(const LossCalculation &calculation)
{
    const auto valueOf = [](const std::optional<LossEstimate> &estimate) {
        return estimate ? OrderedJson{{"expected", estimate->expected}, {"deviation", estimate->deviation}}
                        : OrderedJson();
    };
    return jsonLine({{"volley", valueOf(calculation.volley)},
                     {"charge", valueOf(calculation.charge)},
                     {"melee", valueOf(calculation.melee)}});
}

} // namespace acies::planner
