// Small battles for tests and benchmarks, written as YAML and read by the program's own reader.
#pragma once

#include "sim/formats/game_files.h"
#include "sim/replay/capture.h"
#include "sim/study/odds.h"

namespace acies::scenes {

using Text = std::string;

inline const Text foot = "melee_infantry";
inline const Text bows = "ranged_infantry";
inline const Text horse = "melee_cavalry";

const ConfigPtr &config();
/// Returns all the diagnostics as text, one per line.
Text messages(const Diagnostics &diagnostics);

Text troops(const Text &type, int soldiers, const Text &more = {});
/// `line` returns the YAML of a center line, and `wing` that of a flank line. Each entry of `later` is a rule without a
/// priority. The entries get rising priorities.
Text line(const Text &category, const Text &order, const std::vector<Text> &later = {}, const Text &more = {});
Text wing(const Text &category, const Text &order, const std::vector<Text> &later = {}, const Text &more = {});
Text side(const Text &contingents, const Text &tactic);
/// Returns the YAML of a side that has one contingent in one center line.
Text singleLineSide(const Text &type, int soldiers, const Text &order, const Text &more = {});

/// Reads a battle on a field of 60 by 40 cells, unless `field` says otherwise. Throws if the YAML is invalid.
Battle battle(const Text &south, const Text &north, std::optional<int> blockSize = {},
              const Text &field = "columns: 60, rows: 40");
/// Builds a ground or height map. `letterAt` gets a column counted from the west and a row counted from the north.
std::vector<Text> map(const std::function<char(int, int)> &letterAt, int columns = 60, int rows = 40);

/// The army and tactic of the paper's Figure 5, on both sides: 32 blocks.
Battle mirrorMatch();
/// Two equal lines of hoplites attack each other, so either side may win.
Battle hopliteBattle();
/// Both sides have swordsmen three deep with archers behind, about `blocks` blocks in total.
Battle broadBattle(int blocks);
/// Adds hills, woods, and a river with fords between the armies.
Battle onHardGround(Battle battle);
/// Puts the armies at the two ends of a square field. Every sixth row between them is water, but for a gap at one end.
Battle onWindingGround(Battle battle, int cells);

/// Throws if the battle cannot be deployed.
ScenarioPtr scenarioOf(const Battle &battle, const ConfigPtr &gameConfig = config());
Battle shipped(const Text &name);
double winRate(const Battle &battle, int runs = 100);

/// A finished battle with all its frames in memory.
struct FoughtBattle {
    BattleSummary summary;
    std::vector<Frame> frames; ///< By tick.

    const Result &result() const { return summary.result; }
    const Frame &at(Seconds time) const { return frames.at(time / tickSeconds); }
    std::vector<BlockId> blocks(Side us, std::optional<Sector> sector = {}, std::optional<int> lineIndex = {}) const;
    std::vector<BattleEvent> events(BattleEventKind kind, const std::vector<BlockId> &of) const;
    /// Returns when the first event of this kind happened to any of the blocks.
    std::optional<Seconds> first(BattleEventKind kind, const std::vector<BlockId> &of) const;
    /// Returns when the rule of this priority first came into force for any of the blocks.
    std::optional<Seconds> firstRule(int priority, const std::vector<BlockId> &of) const;
    bool ever(const std::vector<BlockId> &of, const std::function<bool(const BlockFrame &)> &holds) const;
    /// Returns the smallest distance between two formed friends in any frame.
    float closestFriends() const;
};

FoughtBattle fight(const Battle &battle, Seed seed = 1, const ConfigPtr &gameConfig = config());

} // namespace acies::scenes
