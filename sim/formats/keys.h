// Declares the codec of each kind of YAML file that describes a battle.
#pragma once

#include "sim/formats/file_kind.h"
#include "sim/io/codec.h"
#include "sim/io/storage.h"
#include "sim/model/battle.h"
#include "sim/model/expectation.h"

namespace acies {

const Codec<Tactic> &tacticCodec();
const Codec<Army> &armyCodec();
const Codec<Battle> &battleCodec();
const Codec<GameConfig> &configCodec();
const Codec<Expectations> &expectationsCodec();
/// Returns the codec of a battle's `config` key, which is one path or a list of paths.
Codec<std::vector<std::string>> modPathsCodec();
Codec<Rule> ruleCodec();
Codec<Contingent> contingentCodec();
Codec<CombatConstants> combatCodec();
Codec<HistoricalRecord> historyCodec();

} // namespace acies
