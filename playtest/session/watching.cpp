// Decides who may watch each battle of a playtest, alone or on a tour, and what their replay contains.
#include "playtest/host/limits.h"
#include "playtest/session/playtest_game.h"
#include "playtest/session/temp_file.h"
#include "sim/base/limits.h"
#include "sim/io/output.h"

namespace acies::playtest {

Playhead PlaytestGame::playheadIn(const Json &request) const
{
    constexpr int fastest = 10'000;
    const auto head = fromJson<Playhead>(request);
    const auto fight = m_state.fights.find(head.fight);
    refuseUnless(fight != m_state.fights.end() && fight->second.done, Refusal::NoSuchThing, "fight");
    refuseUnless(head.seconds >= 0 && head.seconds <= limits::duration, Refusal::BadField, "time_s");
    refuseUnless(head.direction >= -1 && head.direction <= 1, Refusal::BadField, "direction");
    refuseUnless(head.speed >= 1 && head.speed <= fastest, Refusal::BadField, "speed");
    return head;
}

bool PlaytestGame::mayWatch(PersonId player, int fight) const
{
    const Tester &tester = m_state.testers.at(player);
    return tester.group && sideCommandedIn(m_state.fights.at(fight), player)
        && m_state.fights.at(fight).rules == rulesOf(tester);
}

/// Stores the player's position in a replay. The journal gets their actions, but not the progress of normal playback.
void PlaytestGame::watch(PersonId player, const Json &request)
{
    if (!request.contains("fight")) {
        m_state.testers.at(player).watching.reset();
        return saveTester(player);
    }
    const Playhead head = playheadIn(request);
    refuseUnless(mayWatch(player, head.fight), Refusal::NotYours, "fight");
    const std::optional<Playhead> before = std::exchange(m_state.testers.at(player).watching, head);
    saveTester(player);
    const bool justPlayedOn = before && head.direction != 0 && before->fight == head.fight
        && before->direction == head.direction && before->speed == head.speed
        && std::abs(head.seconds - before->seconds) <= head.speed;
    if (!justPlayedOn && before != head)
        m_context.log(player, "watch", toJson(head));
}

/// Starts, updates or ends a tour. A tour shows everyone the whole field, so a battle of a match can be shown only once
/// that match is over.
void PlaytestGame::lead(PersonId guide, const Json &request)
{
    std::optional<Tour> tour;
    if (fieldOf<std::optional<int>>(request, "fight")) {
        tour = Tour{guide, playheadIn(request)};
        if (const std::optional<int> id = m_state.fights.at(tour->playhead.fight).match) {
            const Match &match = m_state.matches.at(*id);
            refuseUnless(playtest().steps[match.step].kind == StepKind::Plan || m_state.isOver(match)
                             || match.turnState.order.empty(),
                         Refusal::StillSecret);
        }
    }
    const auto fightOf = [](const std::optional<Tour> &of) { return of ? Json(of->playhead.fight) : Json(); };
    if (fightOf(tour) != fightOf(m_state.tour))
        m_context.log(guide, "lead", {{"fight", fightOf(tour)}});
    m_context.store->put("tour", 0, m_state.tour = tour);
}

/// Ends a tour whose guide has disconnected, so that players are not left waiting and it does not restart when the
/// guide returns.
void PlaytestGame::tick()
{
    if (m_state.tour && tourUnderWay() == nullptr)
        m_context.store->put("tour", 0, m_state.tour = std::nullopt);
}

const Tour *PlaytestGame::tourUnderWay() const
{
    if (!m_state.tour || !m_state.fights.contains(m_state.tour->playhead.fight))
        return nullptr;
    const auto guide = m_context.people.find(m_state.tour->guide);
    return guide != m_context.people.end() && guide->second.present ? &*m_state.tour : nullptr;
}

Json PlaytestGame::pinOf(const Json &pin) const
{
    auto place = fromJson<NotePin>(pin, "pin");
    refuseUnless(place.fight && m_state.fights.contains(*place.fight), Refusal::NoSuchThing, "fight");
    refuseUnless(place.seconds >= 0 && place.seconds <= limits::duration, Refusal::BadField, "time_s");
    refuseUnless(place.block.value_or(0) >= 0, Refusal::BadField, "contingent");
    place.blockName = optionalTextIn(pin, "troops", limits::textLetters);
    return toJson(place);
}

Audience PlaytestGame::audienceOf(const Participant &who, int fight, bool onTour) const
{
    const bool isStaff = who.role != Role::Player;
    Audience audience;
    if (isStaff || playtest().reveals(Secret::Notes))
        for (const JournalEntry &note : m_context.store->journal("note")) {
            const auto pin = fieldOf<std::optional<NotePin>>(note.details, "pin");
            if (pin && pin->fight == fight && (isStaff || note.about == nobody || note.about == who.id)) {
                const auto tag = fieldOf<std::string>(note.details, "tag");
                audience.notes.push_back(
                    {0, static_cast<Tick>(pin->seconds / tickSeconds), pin->block.value_or(noBlock),
                     fieldOf<std::string>(note.details, "name"),
                     (tag.empty() ? tag : '[' + tag + "] ") + fieldOf<std::string>(note.details, "text")});
            }
        }
    if (isStaff)
        return audience;
    const Fight &fought = m_state.fights.at(fight);
    const std::optional<Side> side = sideCommandedIn(fought, who.id);
    // In a match, the player may face the opening battle's first side. So that side's plan is disclosed only during a
    // watch step, which is meant to show it.
    const PlaytestStep *step = m_state.stepOf(m_state.testers.at(who.id));
    const bool commands = fought.match || (step != nullptr && step->kind == StepKind::Watch);
    for (const Side us : bothSides)
        audience.knowsPlan[us] = (commands && us == side) || playtest().reveals(Secret::Plans);
    audience.knowsSeed = playtest().reveals(Secret::BattleSeed);
    if (!onTour && fought.match && m_state.settingsOf(m_state.matches.at(*fought.match)).localViews)
        audience.local = {side.value(), sectorsOf(fought.commanders[*side], who.id)};
    return audience;
}

/// The file is empty for a commander who saw nothing. The staff may ask for the file that a `person` would get.
FileMaker PlaytestGame::fetch(const Participant &who, const Json &request)
{
    const int fight = playheadIn(request).fight;
    const bool onTour = fieldOf<std::optional<bool>>(request, "tour").value_or(false);
    const auto asked = fieldOf<std::optional<PersonId>>(request, "person");
    const bool isForAnother = asked && who.role != Role::Player;
    refuseUnless(!isForAnother || m_state.testers.contains(*asked), Refusal::NoSuchThing, "person");
    const Participant &viewer = isForAnother ? m_context.people.at(*asked) : who;
    if (onTour)
        refuseUnless(tourUnderWay() != nullptr && tourUnderWay()->playhead.fight == fight, Refusal::NotNow);
    else
        refuseUnless(viewer.role != Role::Player || mayWatch(viewer.id, fight), Refusal::NotYours, "fight");
    FileMaker make = [audience = audienceOf(viewer, fight, onTour), bytes = m_context.store->file(fight),
                      folder = m_context.scratchFolder](const std::stop_token &stop) {
        Diagnostics diagnostics;
        const TempFile stored(folder);
        const TempFile redacted(folder);
        const std::shared_ptr<Replay> original =
            saveBytes(stored.path(), bytes, diagnostics) ? Replay::open(stored.path(), diagnostics) : nullptr;
        const bool written = original && redactReplay(*original, audience, redacted.path(), diagnostics, stop);
        refuseUnless(!diagnostics.hasErrors(), Refusal::Failed);
        return written ? redacted.bytes() : std::string();
    };
    m_context.log(who.id, "fetch", {{"fight", fight}});
    return make;
}

} // namespace acies::playtest
