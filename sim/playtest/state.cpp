#include "sim/playtest/state.h"

namespace acies {
namespace {

bool isPosition(int position, std::size_t size) { return position >= 0 && std::cmp_less(position, size); }
bool isNoneOrIn(const std::optional<int> &id, const auto &all) { return !id || all.contains(*id); }

LoadedPlaytest loadedFrom(const Documents &documents)
{
    Diagnostics ignored;
    const ConfigPtr config = readConfigText(documents.at("config"), ignored);
    expectSound(config != nullptr);
    return {readPlaytestText(documents.at("playtest"), ignored).value(),
            readBattleText(documents.at("battle"), *config, ignored).value(),
            config,
            {}};
}

void checkTesters(const PlaytestState &state)
{
    const Playtest &playtest = state.loaded.playtest;
    for (const auto &[id, tester] : state.testers) {
        expectSound(isPosition(tester.group.value_or(0), playtest.groups.size())
                    && isPosition(tester.step, playtest.steps.size() + 1) && isNoneOrIn(tester.match, state.matches)
                    && state.fights.contains(tester.fight));
        if (tester.match) {
            const Match &match = state.matches.at(*tester.match);
            expectSound(isAmong(match.teams[sideIn(match, id)].members, id));
        }
        for (const SurveyAnswer &answer : tester.answers) {
            const SurveyQuestion &question = playtest.steps.at(answer.step).questions.at(answer.question);
            expectSound(!answer.choice || isPosition(*answer.choice, question.choices.size()));
        }
    }
}

void checkBattles(const PlaytestState &state)
{
    const std::vector<PlaytestStep> &steps = state.loaded.playtest.steps;
    for (const auto &[id, match] : state.matches) {
        const PlaytestStep &step = steps.at(match.step);
        expectSound(isPosition(match.rules, step.kind == StepKind::Plan ? 1 : step.matches.size())
                    && isNoneOrIn(match.fighting, state.fights));
        for (const MatchTeam &team : match.teams) {
            expectSound(isNoneOrIn(team.submission, state.submissions)
                        && team.members.size() + team.absent.size() <= countOf<Sector>);
            for (const PersonId member : team.members)
                expectSound(state.testers.at(member).match == id);
        }
    }
    for (const auto &[id, submission] : state.submissions)
        expectSound(isPosition(submission.step, steps.size()) && isPosition(submission.side, bothSides.size()));
    for (const auto &[id, fight] : state.fights)
        expectSound(isNoneOrIn(fight.match, state.matches) && isNoneOrIn(fight.submissions[0], state.submissions)
                    && isNoneOrIn(fight.submissions[1], state.submissions)
                    && isPosition(fight.winner.value_or(0), bothSides.size()));
}

} // namespace

const PlaytestStep *PlaytestState::stepOf(const Tester &tester) const
{
    const std::vector<PlaytestStep> &steps = loaded.playtest.steps;
    return tester.group && tester.step < std::ssize(steps) ? &steps[tester.step] : nullptr;
}

MatchRules PlaytestState::rulesOf(const Match &match) const
{
    const PlaytestStep &step = loaded.playtest.steps[match.step];
    if (step.kind == StepKind::Match)
        return step.matches[match.rules];
    return {{}, {{1, {}, {}}, {0, {}, {}}}, step.rounds, false, step.pacing};
}

MoveWindow PlaytestState::windowOf(const Match &match, Side us, Millis now) const
{
    MatchRules rules = rulesOf(match);
    if (rules.teams[us].periodSeconds)
        rules.pacing.periodSeconds = rules.teams[us].periodSeconds;
    return isOver(match) ? MoveWindow() : windowFor(rules.pacing, match.rota, us, now);
}

Documents documentsOf(const LoadedPlaytest &loaded)
{
    return {{"game", playtestGameName},
            {"playtest", playtestText(loaded.playtest)},
            {"battle", battleText(loaded.battle)},
            {"config", configText(*loaded.config)}};
}

PlaytestState readPlaytestState(const Ledger &ledger)
{
    PlaytestState state{loadedFrom(ledger.documents()), ledger.all<Tester>("tester"),
                        ledger.all<Match>("match"),     ledger.all<Submission>("submission"),
                        ledger.all<Fight>("fight"),     ledger.only<std::optional<Tour>>("tour")};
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
                     std::to_string(fault.place.line) + ':' + std::to_string(fault.place.column));
    throw Refused(Refusal::BadPlan);
}

SectorTexts sectorTexts(const Tactic &tactic)
{
    SectorTexts texts;
    for (const Sector sector : valuesOf<Sector>())
        texts[indexOf(sector)] = tacticText(onlySectors(justThe(sector), tactic));
    return texts;
}

Tactic withSectorTexts(Tactic base, const SectorTexts &texts, const GameConfig &config)
{
    for (const Sector sector : valuesOf<Sector>())
        if (const std::string &text = texts[indexOf(sector)]; !text.empty())
            base = withSectors(std::move(base), justThe(sector), planIn(text, config));
    return base;
}

} // namespace acies
