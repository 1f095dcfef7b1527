// A playtest as its file states it: the battle, the groups, and the steps that every player goes through.
#pragma once

#include "playtest/host/pacing.h"

#include <vector>

namespace acies::playtest {

enum class Aid : std::uint8_t { LiveOdds, Suggestions, Library, Lessons };
constexpr auto namesOf(Aid /*tag*/) { return names("live_odds", "suggestions", "library", "lessons"); }

/// Information that is left out of a player's replay unless the playtest reveals it.
enum class Secret : std::uint8_t { Plans, BattleSeed, Notes };
constexpr auto namesOf(Secret /*tag*/) { return names("plans", "seed", "notes"); }

enum class StepKind : std::uint8_t { Read, Watch, Plan, Match, Survey };
constexpr auto namesOf(StepKind /*tag*/) { return names("read", "watch", "plan", "match", "survey"); }

enum class Grouping : std::uint8_t { ByHand, AtRandom };
constexpr auto namesOf(Grouping /*tag*/) { return names("by_hand", "at_random"); }

struct PlaytestGroup {
    std::string name;
    std::string briefing;
    std::vector<Aid> aids;
    std::vector<std::string> mods{}; ///< Their paths, as written in the playtest file.

    bool operator==(const PlaytestGroup &) const = default;
};

struct SurveyQuestion {
    std::string text;
    std::vector<std::string> choices; ///< Empty for a free-text question.

    bool operator==(const SurveyQuestion &) const = default;
};

struct TeamSettings {
    int players = 1;
    std::string group; ///< The only group that may join this team; empty if any group may.
    std::optional<float> periodSeconds;

    bool operator==(const TeamSettings &) const = default;
    bool accepts(const PlaytestGroup &other) const { return players > 0 && (group.empty() || group == other.name); }
};

struct MatchSettings {
    std::string name;
    std::vector<TeamSettings> teams{2};
    int rounds = 1;
    bool localViews = false;
    Pacing pacing;

    bool operator==(const MatchSettings &) const = default;
};

struct PlaytestStep {
    StepKind kind = StepKind::Read;
    std::string name;
    std::string text;
    int rounds = 1; ///< `rounds` and `pacing` apply only to a plan step.
    Pacing pacing;
    std::vector<MatchSettings> matches;
    std::vector<SurveyQuestion> questions;

    bool operator==(const PlaytestStep &) const = default;
};

struct Playtest {
    std::string name;
    std::string description;
    std::string consent;
    std::string battle; ///< The battle's path, as written in the playtest file.
    int seed = 1;
    Grouping grouping = Grouping::ByHand;
    std::vector<Secret> revealed;
    std::vector<std::string> tags;
    std::vector<PlaytestGroup> groups;
    std::vector<PlaytestStep> steps;

    bool operator==(const Playtest &) const = default;
    bool reveals(Secret secret) const { return std::find(revealed.begin(), revealed.end(), secret) != revealed.end(); }
};

} // namespace acies::playtest
