// Formats balance tables and loss calculations as text, CSV and JSON.
#pragma once

#include "sim/study/balance/calculator.h"
#include "sim/study/balance/sweep.h"
#include "viewer/text/csv.h"
#include "viewer/text/words.h"

namespace acies::planner {

QString typeName(const GameConfig &config, const std::string &id);
/// Says which types have overtaken others in the strength ranking. Returns an empty string if none have.
QString strengthOrderChangesText(const GameConfig &before, const GameConfig &after);

/// Describes a matchup from the side `us`, such as "2,670 pikemen (defend) score 95% against 660 knights (melee
/// attack)".
QString matchupText(const GameConfig &config, const MatchupSpec &spec, const MatchupResult &matchup, Side us);
/// Describes the matchup in a table cell, with its previous score if the score has changed.
QString cellText(const BalanceTable &table, int type, int against);
/// Says which types are unbeaten, which beat nothing, and how many matchups have changed.
QString verdictOn(const BalanceTable &table);
std::vector<QStringList> balanceRows(const BalanceTable &table);
QString fairCostText(const GameConfig &config, const FairCost &fair);
/// Adds the side's score to a row, or an empty cell if there is none.
void addScore(viewer::CsvRow &row, const MatchupResult &matchup, Side us);
std::string balanceCsv(const BalanceTable &table);
std::string balanceJson(const BalanceTable &table);
/// `more` holds extra fields for the object, as pairs of a key and JSON text.
std::string matchupJson(const MatchupSpec &spec, const MatchupResult &matchup,
                        const std::map<std::string, std::string> &more);

/// Returns a row for each kind of attack: its name, the expected losses, and their standard deviation.
std::vector<QStringList> lossCalculationRows(const LossCalculation &calculation);
std::string lossCalculationJson(const LossCalculation &calculation);

} // namespace acies::planner
