#include "playtest/session/playtest_file.h"

#include "playtest/host/pacing_keys.h"
#include "playtest/host/problems.h"
#include "sim/base/limits.h"
#include "sim/deploy/deployment.h"
#include "sim/formats/game_files.h"
#include "sim/formats/reading.h"
#include "sim/io/edited_text.h"
#include "sim/io/yaml/emit.h"

namespace acies::playtest {
namespace {

constexpr int maxRounds = 1000;

Codec<MatchSettings> matchCodec()
{
    const Codec<TeamSettings> team =
        StructCodec<TeamSettings>("Team")
            .optional("players", &TeamSettings::players, whole(1, countOf<Sector>),
                      "Three players command a sector each. With two, one has the center and the other both flanks.")
            .optional("group", &TeamSettings::group, text(), "Takes only the players of the group with this name.")
            .optional("period_s", &TeamSettings::periodSeconds, maybe(number(0, limits::duration)),
                      "A pacing period of the team's own, in a match that is `paced`.")
            .inBraces()
            .codec();
    const auto check = [](const Node &node, const ReadContext &context, const MatchSettings &match) {
        if (const Node *teams = node.find("teams"))
            for (const Node &each : teams->items)
                checkKeyFits(each, context, "period_s", match.pacing.scheme == PacingScheme::Paced, false,
                             "scheme: paced");
    };
    return checked(
        StructCodec<MatchSettings>("Match")
            .optional("name", &MatchSettings::name, text(), "The match's name, which is sent to its players.")
            .optional("teams", &MatchSettings::teams, listOf(team, 2, 2),
                      "The first team commands the battle's first side. If left out, each team has one player.")
            .optional(
                "rounds", &MatchSettings::rounds, whole(1, maxRounds),
                "How many battles to fight. Once both teams have submitted a plan, each submission starts a battle.")
            .optional("local_views", &MatchSettings::localViews, flag(),
                      "Commanders see only their own troops, and the enemies that are nearer to those than to any "
                      "teammate's.")
            .optional("pacing", &MatchSettings::pacing, pacingCodec(), "Limits when the teams may submit.")
            .codec(),
        check);
}

Codec<PlaytestStep> stepCodec()
{
    const Codec<SurveyQuestion> question = StructCodec<SurveyQuestion>("Question")
                                               .required("text", &SurveyQuestion::text, text(), "What is asked.")
                                               .optional("choices", &SurveyQuestion::choices, listOf(text(), 2, 20),
                                                         "If left out, the answer is in the player's own words.")
                                               .codec();
    const auto check = [](const Node &node, const ReadContext &context, const PlaytestStep &step) {
        checkKeyFits(node, context, "rounds", step.kind == StepKind::Plan, false, "do: plan");
        checkKeyFits(node, context, "pacing", step.kind == StepKind::Plan, false, "do: plan");
        checkKeyFits(node, context, "matches", step.kind == StepKind::Match, true, "do: match");
        checkKeyFits(node, context, "questions", step.kind == StepKind::Survey, true, "do: survey");
    };
    return checked(
        StructCodec<PlaytestStep>("Step")
            .required("do", &PlaytestStep::kind, choice<StepKind>(),
                      "Read the briefing; watch one's latest battle, or else the playtest's own; plan against the "
                      "battle's second side; play a match; answer a survey.")
            .required("name", &PlaytestStep::name, text(), "The step's heading.")
            .optional("text", &PlaytestStep::text, text(), "What the player is asked to do.")
            .optional("rounds", &PlaytestStep::rounds, whole(1, maxRounds), "How many plans a player may submit.")
            .optional("pacing", &PlaytestStep::pacing, pacingCodec(),
                      "Limits when a player may submit, in a `plan` step.")
            .optional("matches", &PlaytestStep::matches, listOf(matchCodec(), 1, 100),
                      "Players fill these matches in order of arrival. When all are full, further copies are opened.")
            .optional("questions", &PlaytestStep::questions, listOf(question, 1, 100),
                      "A player may leave any question unanswered.")
            .codec(),
        check);
}

void checkTeamGroups(const Node &matches, const ReadContext &context, const PlaytestStep &step,
                     const Playtest &playtest)
{
    std::vector<std::string> known;
    for (const PlaytestGroup &group : playtest.groups) {
        known.push_back(group.name);
        const auto hasRoom = [&](const MatchSettings &match) {
            return match.teams[0].accepts(group) || match.teams[1].accepts(group);
        };
        if (std::none_of(step.matches.begin(), step.matches.end(), hasRoom))
            context.diagnostics.error(matches.place(), problems::groupWithoutTeam, {group.name});
    }
    for (std::size_t i = 0; i < step.matches.size(); ++i)
        for (const Side us : bothSides)
            if (const std::string &group = step.matches[i].teams[us].group;
                !group.empty() && std::find(known.begin(), known.end(), group) == known.end())
                context.diagnostics.error(matches.items[i].find("teams")->items[us].placeOf("group"),
                                          Problem::UnknownName, {"group", group, "", joined(known)});
}

void checkGroups(const Node &root, const ReadContext &context, const Playtest &playtest)
{
    for (std::size_t i = 0; i < playtest.groups.size(); ++i)
        for (std::size_t earlier = 0; earlier < i; ++earlier)
            if (playtest.groups[earlier].name == playtest.groups[i].name)
                context.diagnostics.error(root.find("groups")->items[i].placeOf("name"), problems::sameGroupName,
                                          {playtest.groups[i].name});
    for (std::size_t i = 0; i < playtest.steps.size(); ++i)
        if (const Node *matches = root.find("steps")->items[i].find("matches"))
            checkTeamGroups(*matches, context, playtest.steps[i], playtest);
}

void checkRivals(const Node &root, const LoadedPlaytest &loaded, Diagnostics &diagnostics)
{
    const std::vector<PlaytestGroup> &groups = loaded.playtest.groups;
    const auto acceptsRules = [&](const TeamSettings &team, std::optional<int> rules) {
        for (int group = 0; group < std::ssize(groups); ++group)
            if (team.accepts(groups[group]) && loaded.rulesOf(group) == rules)
                return true;
        return false;
    };
    for (std::size_t step = 0; step < loaded.playtest.steps.size(); ++step)
        for (const MatchSettings &match : loaded.playtest.steps[step].matches)
            for (int group = 0; group < std::ssize(groups); ++group)
                for (const Side us : bothSides)
                    if (match.teams[us].accepts(groups[group])
                        && !acceptsRules(match.teams[enemyOf(us)], loaded.rulesOf(group)))
                        diagnostics.error(root.find("steps")->items[step].placeOf("matches"),
                                          problems::groupWithoutRival, {groups[group].name});
}

} // namespace

std::optional<int> LoadedPlaytest::rulesOf(std::optional<int> group) const
{
    if (!group || !groupConfigs.contains(*group))
        return std::nullopt;
    return std::ranges::find_if(groupConfigs, [&](const auto &each) { return *each.second == *configOf(group); })
        ->first;
}

const Codec<Playtest> &playtestCodec()
{
    static const Codec<PlaytestGroup> group =
        StructCodec<PlaytestGroup>("Group")
            .required("name", &PlaytestGroup::name, text(), "The group's name, which players are not shown.")
            .optional("briefing", &PlaytestGroup::briefing, text(), "What its players are told.")
            .optional("aids", &PlaytestGroup::aids, listOf(choice<Aid>(), 0, countOf<Aid>),
                      "What its players may use. Every use is recorded.")
            .optional("config", &PlaytestGroup::mods, modPathsCodec(),
                      "The path of a mod, or a list of them, that only this group plays with.")
            .codec();
    static const Codec<Playtest> codec = checked(
        StructCodec<Playtest>("Playtest")
            .readElsewhere("format", whole(1, yamlFormat).schema, formatHelp)
            .required("name", &Playtest::name, text(), "Shown to everyone who is invited.")
            .optional("description", &Playtest::description, text(), "Shown to the host when choosing a playtest.")
            .required("consent", &Playtest::consent, text(), "What people agree to before they join.")
            .required("battle", &Playtest::battle, text(),
                      "The path of a battle, relative to this file. The players start from that battle's plans.")
            .optional("seed", &Playtest::seed, whole(0, std::numeric_limits<int>::max()),
                      "The seed of every battle outside matches. Battles in matches get secret, random seeds.")
            .optional("assign", &Playtest::grouping, choice<Grouping>(),
                      "Whether players wait for the host to give them a group, or get a random one as they join.")
            .optional("reveal", &Playtest::revealed, listOf(choice<Secret>(), 0, countOf<Secret>),
                      "What players' replays may hold: the opponent's plan and reasons, the seed, observers' notes.")
            .optional("tags", &Playtest::tags, listOf(text(), 0, 50), "Offered to observers for their notes.")
            .required("groups", &Playtest::groups, listOf(group, 1, 50), "Each player is in one of these groups.")
            .required("steps", &Playtest::steps, listOf(stepCodec(), 1, 100),
                      "The steps that every player goes through, in order.")
            .codec(),
        checkGroups);
    return codec;
}

std::optional<LoadedPlaytest> loadPlaytest(const Path &path, const std::vector<Path> &mods, Diagnostics &diagnostics)
{
    const int errors = diagnostics.errorCount();
    const std::optional<Node> root = readYaml(path, diagnostics);
    const std::optional<Playtest> playtest = readAs(playtestFile, playtestCodec(), root, nullptr, diagnostics, errors);
    const Node *named = root ? root->find("battle") : nullptr;
    if (named == nullptr || !named->isScalar()
        || !readText(resolvePath(path, named->text), diagnostics, named->place()))
        return std::nullopt;
    std::vector<Path> shared = mods;
    for (const PlaytestGroup &group : playtest ? playtest->groups : std::vector<PlaytestGroup>())
        for (const std::string &own : group.mods)
            std::erase_if(shared, [&](const Path &mod) { return isSameFile(mod, resolvePath(path, own)); });
    const std::optional<LoadedBattle> battle = loadBattle(resolvePath(path, named->text), shared, diagnostics);
    if (!playtest || !battle)
        return std::nullopt;

    LoadedPlaytest loaded{*playtest, battle->battle, battle->config, battle->sidePlaces};
    for (int group = 0; group < std::ssize(playtest->groups); ++group) {
        std::vector<Path> all = shared;
        for (const std::string &own : playtest->groups[group].mods)
            all.push_back(resolvePath(path, own));
        const std::optional<LoadedBattle> modded = all == shared ? battle : loadBattle(*battle->path, all, diagnostics);
        if (modded && *modded->config != *battle->config
            && deploy(*modded->config, loaded.battle, loaded.sidePlaces, diagnostics))
            loaded.groupConfigs[group] = modded->config;
    }
    checkRivals(*root, loaded, diagnostics);
    return diagnostics.errorCount() == errors ? std::optional(loaded) : std::nullopt;
}

std::string playtestText(const Playtest &playtest) { return emitYaml(withFormat(playtestCodec().write(playtest))); }

std::string editedPlaytestText(const std::string &original, const Playtest &playtest)
{
    return editedText(playtestCodec(), original, playtest);
}

std::optional<Playtest> readPlaytestText(const std::string &text, Diagnostics &diagnostics)
{
    return readFromText(playtestFile, playtestCodec(), text, nullptr, diagnostics);
}

} // namespace acies::playtest
