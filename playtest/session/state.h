// The state of a playtest, as stored in its record.
#pragma once

#include "playtest/host/scheduler.h"
#include "playtest/host/session_store.h"
#include "playtest/session/playtest_file.h"
#include "sim/formats/game_files.h"
#include "sim/model/shared_tactic.h"

namespace acies::playtest {

inline constexpr const char *playtestGameName = "playtest";
/// The id of the battle with the plans from the battle's file, which is fought before anyone plans. Groups with mods of
/// their own have other such battles.
inline constexpr int openingFight = 1;

/// A position in a replay, with the direction and speed of playback.
struct Playhead {
    int fight = 0;
    double seconds = 0;
    int direction = 0;
    int speed = 1;

    bool operator==(const Playhead &) const = default;
    static void fields(auto &self, auto field)
    {
        field("fight", self.fight);
        field("time_s", self.seconds);
        field("direction", self.direction);
        field("speed", self.speed);
    }
};

struct SurveyAnswer {
    int step = 0;
    int question = 0;
    std::optional<int> choice;
    std::string text;

    static void fields(auto &self, auto field)
    {
        field("step", self.step);
        field("question", self.question);
        field("choice", self.choice);
        field("text", self.text);
    }
};

/// One player's progress through the steps.
struct Tester {
    std::optional<int> group;
    int step = 0; ///< One past the last when they have finished.
    std::optional<int> match;
    int fight = openingFight; ///< The id of the player's latest battle.
    bool won = false; ///< The player won their latest battle, even if erasing an opponent has since deleted it.
    std::optional<Playhead> watching;
    std::vector<SurveyAnswer> answers;

    static void fields(auto &self, auto field)
    {
        field("group", self.group);
        field("step", self.step);
        field("match", self.match);
        field("fight", self.fight);
        field("won", self.won);
        field("watching", self.watching);
        field("answers", self.answers);
    }
};

/// One person for each sector.
using Commanders = std::array<PersonId, countOf<Sector>>;
/// The YAML of a tactic for each sector, holding that sector alone.
using SectorTexts = std::array<std::string, countOf<Sector>>;

struct MatchTeam {
    std::vector<PersonId> members;
    std::vector<PersonId> ready;
    std::vector<PersonId> absent; ///< Members whose invitations were revoked. They rejoin this team if renewed.
    SectorTexts draft; ///< The text is empty for a sector that is unchanged from the battle's file.
    Commanders authors{}; ///< The person who last changed each sector.
    std::optional<int> submission;

    static void fields(auto &self, auto field)
    {
        field("members", self.members);
        field("ready", self.ready);
        field("absent", self.absent);
        field("draft", self.draft);
        field("authors", self.authors);
        field("submission", self.submission);
    }
};

/// The state of one match. A plan step is also run as a match, whose second team has no players.
struct Match {
    int step = 0;
    int settingsIndex = 0; ///< The index into the step's `matches`.
    PerSide<MatchTeam> teams;
    bool begun = false;
    bool hasNewPlan = false; ///< A plan has been submitted since the last battle started.
    std::optional<int> fighting;
    int fought = 0;
    bool failed = false; ///< The last two plans could not be deployed together.
    TurnState turnState;
    std::optional<int> rules; ///< Here and below, as `LoadedPlaytest::rulesOf` gives them.

    static void fields(auto &self, auto field)
    {
        field("step", self.step);
        field("rules", self.settingsIndex);
        field("teams", self.teams);
        field("begun", self.begun);
        field("fresh", self.hasNewPlan);
        field("fighting", self.fighting);
        field("fought", self.fought);
        field("failed", self.failed);
        field("rota", self.turnState);
        field("config_of", self.rules);
    }
};

struct Submission {
    Millis time = 0; ///< Since the start of 1970.
    int step = 0;
    Side side = 0;
    Commanders commanders{};
    Commanders authors{};
    std::string plan;
    std::optional<int> rules;

    static void fields(auto &self, auto field)
    {
        field("time", self.time);
        field("step", self.step);
        field("side", self.side);
        field("commanders", self.commanders);
        field("authors", self.authors);
        field("plan", self.plan);
        field("config_of", self.rules);
    }
};

/// A battle that the host has fought, or is fighting. Its unredacted replay is the store's file with the same id.
struct Fight {
    std::optional<int> match;
    PerSide<std::optional<int>> submissions; ///< Unset for a side that uses the plan from the battle's file.
    PerSide<Commanders> commanders{};
    Seed seed = 0;
    bool done = false;
    std::optional<Side> winner;
    std::optional<int> rules;

    static void fields(auto &self, auto field)
    {
        field("match", self.match);
        field("submissions", self.submissions);
        field("commanders", self.commanders);
        field("seed", self.seed);
        field("done", self.done);
        field("winner", self.winner);
        field("config_of", self.rules);
    }
};

/// A guided replay: an observer or host controls the playback on everyone's screen.
struct Tour {
    PersonId guide = nobody;
    Playhead playhead;

    static void fields(auto &self, auto field)
    {
        field("guide", self.guide);
        field("playhead", self.playhead);
    }
};

struct NotePin {
    std::optional<int> fight;
    double seconds = 0;
    std::optional<int> block;
    std::string blockName; ///< The block's name, as the observer saw it.

    static void fields(auto &self, auto field)
    {
        field("fight", self.fight);
        field("time_s", self.seconds);
        field("contingent", self.block);
        field("troops", self.blockName);
    }
};

struct PlaytestState {
    LoadedPlaytest loaded;
    std::map<PersonId, Tester> testers;
    std::map<int, Match> matches;
    std::map<int, Submission> submissions;
    std::map<int, Fight> fights;
    std::optional<Tour> tour;

    /// Returns null once the player has finished, or while they wait for a group.
    const PlaytestStep *stepOf(const Tester &tester) const;
    MatchSettings settingsOf(const Match &match) const;
    bool isOver(const Match &match) const { return match.fought >= settingsOf(match).rounds; }
    /// Says when the team may submit, using the team's own pacing period if it has one.
    MoveWindow windowOf(const Match &match, Side us, Millis now) const;
    /// Returns the id of the opening battle under a group's rules.
    int openingFightOf(std::optional<int> group) const;
    const Tactic &startingPlan(Side us) const { return loaded.battle.sides[us].tactic; }
};

Documents documentsOf(const LoadedPlaytest &loaded);
/// Throws if any id or index in the stored state is invalid.
PlaytestState readPlaytestState(const SessionStore &store);

/// Shares the sectors among the current members. A lone member has all three; of two, the second has both flanks.
Commanders commandersOf(const MatchTeam &team);
Sectors sectorsOf(const Commanders &commanders, PersonId person);
inline bool isAmong(const auto &people, PersonId person)
{
    return std::find(people.begin(), people.end(), person) != people.end();
}
/// `person` must be a member of the match.
inline Side sideIn(const Match &match, PersonId person) { return isAmong(match.teams[1].members, person) ? 1 : 0; }

/// Returns the side on which the person commanded, if any. In the opening battle, everyone counts as the first side.
std::optional<Side> sideCommandedIn(const Fight &fight, PersonId person);

/// Parses a plan's YAML. Throws `Refused`, with the line and column of the first error.
Tactic planIn(const std::string &text, const GameConfig &config);
SectorTexts sectorTexts(const Tactic &tactic);
/// Returns `base` with each sector replaced whose text is not empty. Throws `Refused` if a text is not a valid plan.
Tactic withSectorTexts(Tactic base, const SectorTexts &texts, const GameConfig &config);

} // namespace acies::playtest
