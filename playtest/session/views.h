// The parts of the view that a playtest sends to its players and staff.
#pragma once

#include "playtest/session/state.h"

namespace acies::playtest {

struct QuestionView {
    std::string text;
    std::vector<std::string> choices;

    static void fields(auto &self, auto field)
    {
        field("text", self.text);
        field("choices", self.choices);
    }
};

struct StepView {
    StepKind kind = StepKind::Read;
    std::string name;
    std::string text;
    std::vector<QuestionView> questions;

    static void fields(auto &self, auto field)
    {
        field("do", self.kind);
        field("name", self.name);
        field("text", self.text);
        field("questions", self.questions);
    }
};

/// The part "setting". The battle has no plans, and only the staff get the groups, their configs and the tags.
struct PlaytestSetting {
    std::string config;
    std::string battle;
    std::vector<StepView> steps;
    std::vector<std::string> groups;
    std::vector<std::string> tags;
    std::vector<std::string> groupConfigs{}; ///< The text is empty for a group that uses `config`.

    static void fields(auto &self, auto field)
    {
        field("config", self.config);
        field("battle", self.battle);
        field("steps", self.steps);
        field("groups", self.groups);
        field("tags", self.tags);
        field("group_configs", self.groupConfigs);
    }
};

struct TeammateView {
    PersonId id = nobody;
    std::string name;
    bool ready = false;

    static void fields(auto &self, auto field)
    {
        field("id", self.id);
        field("name", self.name);
        field("ready", self.ready);
    }
};

/// A match as one of its players sees it.
struct MatchView {
    std::string name;
    Side side = 0;
    std::vector<TeammateView> team;
    Commanders commanders{};
    int missingPlayers = 0; ///< The number of players still needed before the match begins.
    bool localViews = false;
    SectorTexts plan; ///< Under local views, teammates' sectors are shown as in the battle's file.
    std::string enemyPlan; ///< The enemy's plan or, if that is secret, this side's starting plan as a stand-in.
    bool standIn = true;
    MoveWindow window;
    bool submitted = false; ///< The team has a plan in, and a submission is waiting for the next battle.
    bool fighting = false;
    bool failed = false;
    int fought = 0;
    int rounds = 1;
    std::optional<SectorTexts> planAsSeen; ///< For the staff, under local views: the `plan` that the player is sent.

    static void fields(auto &self, auto field)
    {
        field("name", self.name);
        field("side", self.side);
        field("team", self.team);
        field("commanders", self.commanders);
        field("awaited", self.missingPlayers);
        field("local_views", self.localViews);
        field("plan", self.plan);
        field("against", self.enemyPlan);
        field("stand_in", self.standIn);
        field("window", self.window);
        field("submitted", self.submitted);
        field("fighting", self.fighting);
        field("failed", self.failed);
        field("fought", self.fought);
        field("rounds", self.rounds);
        field("plan_as_seen", self.planAsSeen);
    }
};

/// The part "player/ID".
struct TesterView {
    Tester tester;
    std::string briefing; ///< Sent only to the player, not to the staff.
    std::vector<Aid> aids;
    std::optional<MatchView> match;
    bool mayAdvance = false;

    static void fields(auto &self, auto field)
    {
        Tester::fields(self.tester, field);
        field("briefing", self.briefing);
        field("aids", self.aids);
        field("seat", self.match);
        field("may_go_on", self.mayAdvance);
    }
};

/// The part "fight/ID", for a finished battle. A player gets it only for their latest battle, without the commanders.
struct FightView {
    PerSide<Commanders> commanders{};
    std::optional<Side> winner;

    static void fields(auto &self, auto field)
    {
        field("commanders", self.commanders);
        field("winner", self.winner);
    }
};

} // namespace acies::playtest
