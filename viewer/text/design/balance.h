// A designer's findings in words, CSV and JSON.
#pragma once

#include "sim/study/balance/balance.h"
#include "sim/study/balance/calculator.h"
#include "viewer/text/words.h"

namespace acies {

QString typeName(const GameConfig &config, const std::string &id);
/// "weapons.longbow.range_m: 180 → 220"
QString changeText(const ConfigChange &change);
std::string changeJson(const ConfigChange &change);
/// Empty if no types have changed places.
QString overtakingText(const GameConfig &before, const GameConfig &after);

/// "2,670 pikemen (defend) score 95% against 660 knights (melee attack)", as `us` sees it.
QString matchupText(const GameConfig &config, const Duel &duel, const Matchup &matchup, Side us);
/// The same for a cell, with what it was before if it has moved.
QString cellText(const BalanceTable &table, int type, int against);
/// Which types are best buys or useless, and how many matchups have moved.
QString verdictOn(const BalanceTable &table);
std::vector<QStringList> balanceRows(const BalanceTable &table);
std::string balanceCsv(const BalanceTable &table);
std::string balanceJson(const BalanceTable &table);
/// `more` has further fields, each a key and a JSON value.
std::string matchupJson(const Duel &duel, const Matchup &matchup, const std::map<std::string, std::string> &more);

QString nameOf(Face face);
/// A row for each kind of blow: its name, the expected losses, and their standard deviation.
std::vector<QStringList> reckoningRows(const Reckoning &reckoning);
std::string reckoningJson(const Reckoning &reckoning);

} // namespace acies
