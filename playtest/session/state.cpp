#include "playtest/session/state.h"

namespace acies::playtest {
namespace {

bool isIndex(int position, std::size_t size) { return position >= 0 && std::cmp_less(position, size); }
bool isNoneOrIn(const std::optional<int> &id, const auto &all) { return !id || all.contains(*id); }

LoadedPlaytest loadedFrom(const Documents &documents)
{
    Diagnostics ignored;
    const ConfigPtr config = readConfigText(documents.at("config"), ignored);
    expectValid(config != nullptr);
    LoadedPlaytest loaded{readPlaytestText(documents.at("playtest"), ignored).value(),
                          readBattleText(documents.at("battle"), *config, ignored).value(),
                          config,
                          {}};
    for (int group = 0; group < std::ssize(loaded.playtest.groups); ++group)
        if (const auto own = documents.find(partName("config", group)); own != documents.end()) {
            const ConfigPtr &modded = loaded.groupConfigs[group] = readConfigText(own->second, ignored);
            expectValid(modded && fitsConfig(loaded.battle, *modded, {}, ignored));
        }
    return loaded;
}

void checkTesters(const PlaytestState &state)
{
    const Playtest &playtest = state.loaded.playtest;
    for (const auto &[id, tester] : state.testers) {
        expectValid(isIndex(tester.group.value_or(0), playtest.groups.size())
                    && isIndex(tester.step, playtest.steps.size() + 1) && isNoneOrIn(tester.match, state.matches)
                    && state.fights.contains(tester.fight));
        if (tester.match) {
            const Match &match = state.matches.at(*tester.match);
            expectValid(isAmong(match.teams[sideIn(match, id)].members, id));
        }
        for (const SurveyAnswer &answer : tester.answers) {
            const SurveyQuestion &question = playtest.steps.at(answer.step).questions.at(answer.question);
            expectValid(!answer.choice || isIndex(*answer.choice, question.choices.size()));
        }
    }
}

void checkBattles(const PlaytestState &state)
{
    const std::vector<PlaytestStep> &steps = state.loaded.playtest.steps;
    for (const auto &[id, match] : state.matches) {
        const PlaytestStep &step = steps.at(match.step);
        expectValid(isIndex(match.settingsIndex, step.kind == StepKind::Plan ? 1 : step.matches.size())
                    && isNoneOrIn(match.fighting, state.fights));
        for (const MatchTeam &team : match.teams) {
            expectValid(isNoneOrIn(team.submission, state.submissions)
                        && team.members.size() + team.absent.size() <= countOf<Sector>);
            for (const PersonId member : team.members)
                expectValid(state.testers.at(member).match == id);
        }
    }
    for (const auto &[id, submission] : state.submissions)
        expectValid(isIndex(submission.step, steps.size()) && isIndex(submission.side, bothSides.size()));
    for (const auto &[id, fight] : state.fights)
        expectValid(isNoneOrIn(fight.match, state.matches) && isNoneOrIn(fight.submissions[0], state.submissions)
                    && isNoneOrIn(fight.submissions[1], state.submissions)
                    && isIndex(fight.winner.value_or(0), bothSides.size()));
}

} // namespace

const PlaytestStep *PlaytestState::stepOf(const Tester &tester) const
{
    const std::vector<PlaytestStep> &steps = loaded.playtest.steps;
    return tester.group && tester.step < std::ssize(steps) ? &steps[tester.step] : nullptr;
}

int PlaytestState::openingFightOf(std::optional<int> group) const
{
    const std::optional<int> rules = loaded.rulesOf(group);
    const auto found = std::ranges::find_if(
        fights, [&](const auto &each) { return !each.second.match && each.second.rules == rules; });
    return found != fights.end() ? found->first : openingFight;
}

MatchSettings PlaytestState::settingsOf(const Match &match) const
{
    const PlaytestStep &step = loaded.playtest.steps[match.step];
    if (step.kind == StepKind::Match)
        return step.matches[match.settingsIndex];
    return {{}, {{1, {}, {}}, {0, {}, {}}}, step.rounds, false, step.pacing};
}

MoveWindow PlaytestState::windowOf(const Match &match, Side us, Millis now) const
{
    MatchSettings settings = settingsOf(match);
    if (settings.teams[us].periodSeconds)
        settings.pacing.periodSeconds = settings.teams[us].periodSeconds;
    return isOver(match) ? MoveWindow() : windowFor(settings.pacing, match.turnState, us, now);
}

Documents documentsOf(const LoadedPlaytest &loaded)
{
    Documents documents{{"game", playtestGameName},
                        {"playtest", playtestText(loaded.playtest)},
                        {"battle", battleText(loaded.battle)},
                        {"config", configText(*loaded.config)}};
    for (const auto &[group, config] : loaded.groupConfigs)
        documents[partName("config", group)] = configText(*config);
    return documents;
}

PlaytestState readPlaytestState(const SessionStore &store)
{
    PlaytestState state{loadedFrom(store.documents()), store.all<Tester>("tester"),
                        store.all<Match>("match"),     store.all<Submission>("submission"),
                        store.all<Fight>("fight"),     store.single<std::optional<Tour>>("tour")};
    checkTesters(state);
    checkBattles(state);
    return state;
}

Commanders commandersOf(const MatchTeam &team)
{
    const std::vector<PersonId> &members = team.members;
    if (members.empty())
        return {};
    return {members[std::min<std::size_t>(1, members.size() - 1)], members.front(), members.back()};
}

Sectors sectorsOf(const Commanders &commanders, PersonId person)
{
    Sectors sectors;
    for (const Sector sector : valuesOf<Sector>())
        sectors[sector] = commanders[indexOf(sector)] == person;
    return sectors;
}

std::optional<Side> sideCommandedIn(const Fight &fight, PersonId person)
{
    for (const Side us : bothSides)
        if (isAmong(fight.commanders[us], person))
            return us;
    return fight.match ? std::nullopt : std::optional<Side>(0);
}

Tactic planIn(const std::string &text, const GameConfig &config)
{
    Diagnostics diagnostics;
    if (std::optional<Tactic> tactic = readTacticText(text, config, diagnostics))
        return std::move(*tactic);
    for (const Diagnostic &fault : diagnostics.sorted())
        refuseUnless(fault.severity != Severity::Error, Refusal::BadPlan,
                     std::to_string(fault.location.line) + ':' + std::to_string(fault.location.column));
    throw Refused(Refusal::BadPlan);
}

SectorTexts sectorTexts(const Tactic &tactic)
{
    SectorTexts texts;
    for (const Sector sector : valuesOf<Sector>())
        texts[indexOf(sector)] = tacticText(onlySectors(singleSector(sector), tactic));
    return texts;
}

Tactic withSectorTexts(Tactic base, const SectorTexts &texts, const GameConfig &config)
{
    for (const Sector sector : valuesOf<Sector>())
        if (const std::string &text = texts[indexOf(sector)]; !text.empty())
            base = withSectors(std::move(base), singleSector(sector), planIn(text, config));
    return base;
}

} // namespace acies::playtest
