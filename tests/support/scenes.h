// Small battles for tests and benchmarks, written as YAML and read by the program's own reader.
#pragma once

#include "sim/files/game_files.h"
#include "sim/replay/capture.h"
#include "sim/study/odds.h"

namespace acies::scenes {

using Text = std::string;

inline const Text foot = "melee_infantry";
inline const Text bows = "ranged_infantry";
inline const Text horse = "melee_cavalry";

const ConfigPtr &config();
/// Every diagnostic, a line each.
Text messages(const Diagnostics &diagnostics);

Text troops(const Text &type, int soldiers, const Text &more = {});
/// A line of the center or of a flank. Each of `later` is a rule without its priority, which rises down the list.
Text line(const Text &category, const Text &order, const std::vector<Text> &later = {}, const Text &more = {});
Text wing(const Text &category, const Text &order, const std::vector<Text> &later = {}, const Text &more = {});
Text side(const Text &contingents, const Text &tactic);
/// One contingent in one line.
Text host(const Text &type, int soldiers, const Text &order, const Text &more = {});

/// On a field of 60 by 40 unless `field` says otherwise. Throws if it cannot be read.
Battle battle(const Text &south, const Text &north, std::optional<int> blockSize = {},
              const Text &field = "columns: 60, rows: 40");
/// `letterAt` gets a column from the west and a row from the north.
std::vector<Text> map(const std::function<char(int, int)> &letterAt, int columns = 60, int rows = 40);

/// The army and tactic of the paper's Figure 5, on both sides: 32 blocks.
Battle mirrorMatch();
/// Swordsmen three deep with archers behind, in about so many blocks in all.
Battle broadBattle(int blocks);
/// With hills, woods, and a river with fords between the armies.
Battle onHardGround(Battle battle);

/// Throws if it cannot be deployed.
ScenarioPtr ready(const Battle &battle, const ConfigPtr &rules = config());
Battle shipped(const Text &name);
double winRate(const Battle &battle, int runs = 100);

/// A battle fought and kept whole.
struct Fought {
    Chronicle chronicle;
    std::vector<Frame> frames; ///< By tick.

    const Result &result() const { return chronicle.result; }
    const Frame &at(Seconds time) const { return frames.at(time / tickSeconds); }
    std::vector<BlockId> blocks(Side us, std::optional<Sector> sector = {}, std::optional<int> lineIndex = {}) const;
    std::vector<BattleEvent> events(EventKind kind, const std::vector<BlockId> &of) const;
    /// When the first such event happened.
    std::optional<Seconds> first(EventKind kind, const std::vector<BlockId> &of) const;
    /// When the rule of this priority first came into force.
    std::optional<Seconds> firstRule(int priority, const std::vector<BlockId> &of) const;
    bool ever(const std::vector<BlockId> &of, const std::function<bool(const BlockFrame &)> &holds) const;
    /// The least distance there ever was between two formed friends.
    float closestFriends() const;
};

Fought fight(const Battle &battle, Seed seed = 1, const ConfigPtr &rules = config());

} // namespace acies::scenes
