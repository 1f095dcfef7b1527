#include "playtest/text/playtest_sheets.h"

#include "playtest/text/hosted_words.h"
#include "playtest/text/plan_words.h"

#include <QRegularExpression>

#include <set>

namespace acies::playtest {

using namespace viewer;

namespace {

const Playtest &playtestOf(const PlaytestFindings &findings) { return findings.state.loaded.playtest; }

const SurveyQuestion &questionOf(const PlaytestFindings &findings, const SurveyAnswer &answer)
{
    return playtestOf(findings).steps.at(answer.step).questions.at(answer.question);
}

QString answerText(const PlaytestFindings &findings, const SurveyAnswer &answer)
{
    return answer.choice ? translatedText(questionOf(findings, answer).choices.at(*answer.choice)) : toQt(answer.text);
}

QString playheadText(const Playhead &head)
{
    const QString fight = countText(head.fight);
    const QString time = clockText(static_cast<Seconds>(head.seconds));
    if (head.direction == 0)
        return Words::tr("Looked at battle %1 at %2").arg(fight, time);
    return Words::tr("Played battle %1 from %2 at %3×").arg(fight, time, countText(head.direction * head.speed));
}

QString gameEntryText(const PlaytestFindings &findings, const JournalEntry &entry)
{
    const Json &details = entry.details;
    const QString match = detailText(details, "match");
    const QString fight = detailText(details, "fight");
    if (entry.type == "assign")
        return Words::tr("Put in the group “%1”").arg(groupName(findings, fieldOf<int>(details, "group")));
    if (entry.type == "step")
        return Words::tr("Went on to “%1”").arg(stepName(findings, fieldOf<int>(details, "step")));
    if (entry.type == "watch")
        return playheadText(fromJson<Playhead>(details));
    if (entry.type == "answer") {
        const auto answer = fromJson<SurveyAnswer>(details);
        return Words::tr("Answered “%1”: %2")
            .arg(translatedText(questionOf(findings, answer).text), answerText(findings, answer));
    }
    if (entry.type == "aid")
        return Words::tr("Used an aid: %1. %2").arg(nameOf(fieldOf<Aid>(details, "aid")), detailText(details, "what"));
    if (entry.type == "fight") {
        const auto winner = fieldOf<std::optional<Side>>(details, "winner");
        return winner ? Words::tr("Battle %1 was won by %2")
                            .arg(fight, sideName(findings.state.loaded.battle, *winner == 0 ? 0 : 1))
                      : Words::tr("Battle %1 was a draw").arg(fight);
    }
    const std::map<std::string, QString> texts{
        {"seat", Words::tr("Seated in match %1").arg(match)},
        {"begin", Words::tr("Began match %1 before it was full").arg(match)},
        {"bring", Words::tr("Brought their own plan into match %1").arg(match)},
        {"ready", Words::tr("Was ready to submit")},
        {"submit", Words::tr("Submitted plan %1").arg(detailText(details, "submission"))},
        {"fetch", Words::tr("Received battle %1").arg(fight)},
        {"lead",
         fight.isEmpty() ? Words::tr("Stopped leading") : Words::tr("Led everyone through battle %1").arg(fight)}};
    return texts.contains(entry.type) ? texts.at(entry.type) : toQt(entry.type);
}

} // namespace

QString groupName(const PlaytestFindings &findings, std::optional<int> group)
{
    return group ? translatedText(playtestOf(findings).groups.at(*group).name) : QString();
}

QString stepName(const PlaytestFindings &findings, std::optional<int> step)
{
    if (!step)
        return {};
    const std::vector<PlaytestStep> &steps = playtestOf(findings).steps;
    return step == std::ssize(steps) ? Words::tr("Finished") : translatedText(steps.at(*step).name);
}

SheetCell answerCell(const QString &answer)
{
    static const QRegularExpression plainNumber(R"(\A(0|-?[1-9]\d{0,10})(\.\d{0,3}[1-9])?\z)");
    return plainNumber.match(answer).hasMatch() ? SheetCell(LabelledValue{answer, answer.toStdString()})
                                                : SheetCell(answer);
}

LabelledValue sideCell(const PlaytestFindings &findings, Side us)
{
    return {sideName(findings.state.loaded.battle, us), 1.0 * us};
}

bool isScripted(const PlaytestFindings &findings, PersonId person)
{
    return findings.people.contains(person) && findings.people.at(person).scripted;
}

LabelledValue scoreCell(const Odds &odds, Side us)
{
    if (odds.runs == 0)
        return {};
    return {Words::tr("%1 (%2 to %3)")
                .arg(percentText(odds.winRate(us)), percentText(odds.interval(us).low),
                     percentText(odds.interval(us).high)),
            odds.winRate(us)};
}

Sheet battlesSheet(const PlaytestFindings &findings, const std::function<std::string(int)> &replayName)
{
    Sheet sheet{{{"battle", Words::tr("Battle")},
                 {"person", {}},
                 {"name", Words::tr("Who")},
                 {"scripted", {}},
                 {"group", Words::tr("Group")},
                 {"step", Words::tr("Step")},
                 {"side", Words::tr("Side")},
                 {"winner", Words::tr("Winner")},
                 {"lost", Words::tr("Own losses")},
                 {"enemy_lost", Words::tr("Enemy losses")},
                 {"length_s", Words::tr("Length")},
                 {"replay", Words::tr("Replay")}},
                {}};
    for (const auto &[id, result] : findings.results) {
        const Fight &fight = findings.state.fights.at(id);
        const std::optional<int> step =
            fight.match ? std::optional(findings.state.matches.at(*fight.match).step) : std::nullopt;
        for (const Side us : bothSides)
            for (const PersonId person : std::set(fight.commanders[us].begin(), fight.commanders[us].end()))
                if (const bool isPlayer = findings.players.contains(person); isPlayer || (!fight.match && us == 0))
                    sheet.rows.push_back(
                        {id, person, participantName(findings.people, person), isScripted(findings, person),
                         groupName(findings, isPlayer ? findings.state.testers.at(person).group : fight.rules),
                         stepName(findings, step), sideCell(findings, us),
                         result.winner ? sideCell(findings, *result.winner) : LabelledValue{Words::tr("A draw"), ""},
                         result.sides[us].lost, result.sides[enemyOf(us)].lost, durationCell(result.duration()),
                         toQt(replayName(id))});
    }
    return sheet;
}

Sheet timesSheet(const PlaytestFindings &findings)
{
    Sheet sheet{{{"person", {}},
                 {"name", Words::tr("Name")},
                 {"scripted", {}},
                 {"group", Words::tr("Group")},
                 {"step", Words::tr("Step")},
                 {"time_s", Words::tr("Time taken")},
                 {"away_s", Words::tr("Not connected")}},
                {}};
    for (const auto &[id, player] : findings.players)
        for (const auto &[step, time] : player.times)
            sheet.rows.push_back({id, participantName(findings.people, id), isScripted(findings, id),
                                  groupName(findings, findings.state.testers.at(id).group), stepName(findings, step),
                                  durationCell(time.seconds), durationCell(time.secondsAway)});
    return sheet;
}

Sheet playersSheet(const PlaytestFindings &findings)
{
    Sheet sheet{{{"person", {}},
                 {"name", Words::tr("Name")},
                 {"scripted", {}},
                 {"group", Words::tr("Group")},
                 {"step", Words::tr("Step")},
                 {"plans", Words::tr("Plans")},
                 {"last_win_rate", Words::tr("Last plan's win rate")},
                 {"used_ranks", Words::tr("Used ranks")},
                 {"used_events", Words::tr("Used events")},
                 {"improved", Words::tr("Improved")},
                 {"won", Words::tr("Won")}},
                {}};
    for (const Aid aid : valuesOf<Aid>())
        sheet.columns.emplace_back(idOf(aid), QString());
    for (const auto &[id, player] : findings.players) {
        const Tester &tester = findings.state.testers.at(id);
        const int last = player.submissions.empty() ? 0 : player.submissions.back();
        sheet.rows.push_back(
            {id, participantName(findings.people, id), isScripted(findings, id), groupName(findings, tester.group),
             stepName(findings, tester.step), static_cast<int>(player.submissions.size()),
             player.submissions.empty() ? LabelledValue()
                                        : scoreCell(findings.scores.at(last), findings.state.submissions.at(last).side),
             player.inAnyStep(&StepFindings::usedRanks), player.inAnyStep(&StepFindings::usedTriggers),
             player.inAnyStep(&StepFindings::improved), player.won});
        for (const Aid aid : valuesOf<Aid>())
            sheet.rows.back().emplace_back(player.aidsUsed[aid]);
    }
    return sheet;
}

Sheet stepsSheet(const PlaytestFindings &findings)
{
    Sheet sheet{{{"person", {}},
                 {"name", Words::tr("Name")},
                 {"scripted", {}},
                 {"group", Words::tr("Group")},
                 {"step", Words::tr("Step")},
                 {"side", Words::tr("Side")},
                 {"plans", Words::tr("Plans")},
                 {"last_win_rate", Words::tr("Last plan's win rate")},
                 {"used_ranks", Words::tr("Used ranks")},
                 {"used_events", Words::tr("Used events")},
                 {"improved", Words::tr("Improved")}},
                {}};
    for (const auto &[id, player] : findings.players)
        for (const auto &[part, step] : player.steps)
            sheet.rows.push_back({id, participantName(findings.people, id), isScripted(findings, id),
                                  groupName(findings, findings.state.testers.at(id).group),
                                  stepName(findings, part.first), sideCell(findings, part.second),
                                  static_cast<int>(step.submissions.size()),
                                  scoreCell(findings.scores.at(step.submissions.back()), part.second), step.usedRanks,
                                  step.usedTriggers, step.improved});
    return sheet;
}

Sheet plansSheet(const PlaytestFindings &findings)
{
    Sheet sheet{{{"plan", Words::tr("Plan")},
                 {"time", Words::tr("Time")},
                 {"commanders", Words::tr("Commanders")},
                 {"side", Words::tr("Side")},
                 {"win_rate", Words::tr("Wins")},
                 {"runs", {}},
                 {"low", {}},
                 {"high", {}},
                 {"yaml", {}},
                 {"step", Words::tr("Step")},
                 {"person", {}},
                 {"group", Words::tr("Group")}},
                {}};
    for (const auto &[id, submission] : findings.state.submissions) {
        QStringList names;
        for (const PersonId commander : submission.commanders)
            names << participantName(findings.people, commander);
        names.removeDuplicates();
        const Odds &odds = findings.scores.at(id);
        const Side us = submission.side;
        const PersonId center = submission.commanders[indexOf(Sector::Center)];
        sheet.rows.push_back({id, timeCell(submission.time), listText(names), sideCell(findings, us),
                              scoreCell(odds, us), odds.runs, LabelledValue{{}, odds.interval(us).low},
                              LabelledValue{{}, odds.interval(us).high}, toQt(submission.plan),
                              stepName(findings, submission.step), center,
                              groupName(findings, findings.state.testers.at(center).group)});
    }
    return sheet;
}

Sheet answersSheet(const PlaytestFindings &findings)
{
    Sheet sheet{{{"person", {}},
                 {"name", Words::tr("Name")},
                 {"scripted", {}},
                 {"group", Words::tr("Group")},
                 {"step", {}},
                 {"question", Words::tr("Question")},
                 {"in_own_words", {}},
                 {"answer", Words::tr("Answer")}},
                {}};
    for (const auto &[id, tester] : findings.state.testers)
        for (const SurveyAnswer &answer : tester.answers)
            sheet.rows.push_back({id, participantName(findings.people, id), isScripted(findings, id),
                                  groupName(findings, tester.group), stepName(findings, answer.step),
                                  translatedText(questionOf(findings, answer).text), !answer.choice,
                                  answerCell(answerText(findings, answer))});
    return sheet;
}

Sheet notesSheet(const PlaytestFindings &findings)
{
    Sheet sheet{{{"time", Words::tr("Time")},
                 {"observer", Words::tr("Observer")},
                 {"about", Words::tr("About")},
                 {"battle", Words::tr("Battle")},
                 {"time_s", Words::tr("Moment")},
                 {"contingent", {}},
                 {"troops", Words::tr("Block")},
                 {"tag", Words::tr("Tag")},
                 {"text", Words::tr("Note")},
                 {"person", {}},
                 {"group", {}},
                 {"step", Words::tr("Step")}},
                {}};
    const auto cellOf = [](std::optional<int> number) { return number ? SheetCell(*number) : SheetCell(); };
    for (std::size_t index = 0; const JournalEntry &entry : findings.journal)
        if (const Whereabouts &where = findings.whereabouts[index++]; entry.type == "note") {
            const auto pin = fieldOf<std::optional<NotePin>>(entry.details, "pin").value_or(NotePin());
            sheet.rows.push_back(
                {timeCell(entry.time), participantName(findings.people, entry.who),
                 participantName(findings.people, entry.about), cellOf(pin.fight),
                 pin.fight ? LabelledValue{clockText(static_cast<Seconds>(pin.seconds)), pin.seconds} : LabelledValue(),
                 cellOf(pin.block), toQt(pin.blockName), detailText(entry.details, "tag"),
                 detailText(entry.details, "text"), entry.about, groupName(findings, where.group),
                 stepName(findings, where.step)});
        }
    return sheet;
}

Sheet actionsSheet(const PlaytestFindings &findings)
{
    Sheet sheet{{{"time", Words::tr("Time")},
                 {"person", {}},
                 {"name", Words::tr("Who")},
                 {"scripted", {}},
                 {"about", Words::tr("About")},
                 {"type", {}},
                 {"text", Words::tr("What")},
                 {"details", {}},
                 {"group", {}},
                 {"step", {}}},
                {}};
    std::map<std::pair<int, Side>, Tactic> drafts;
    std::map<PersonId, Tactic> submittedAlone;
    const auto isAlone = [&](const JournalEntry &entry) {
        const Match &match = findings.state.matches.at(fieldOf<int>(entry.details, "match"));
        return playtestOf(findings).steps[match.step].kind == StepKind::Plan;
    };
    const auto editText = [&](const JournalEntry &edit) {
        const GameConfig &config =
            *findings.state.loaded.configOf(findings.state.matches.at(fieldOf<int>(edit.details, "match")).rules);
        const Side us = fieldOf<Side>(edit.details, "side") == 0 ? 0 : 1;
        const Tactic &start = isAlone(edit) && submittedAlone.contains(edit.who) ? submittedAlone[edit.who]
                                                                                 : findings.state.startingPlan(us);
        Tactic &draft = drafts.try_emplace({fieldOf<int>(edit.details, "match"), us}, start).first->second;
        const Tactic before =
            std::exchange(draft, withSectorTexts(draft, fieldOf<SectorTexts>(edit.details, "sectors"), config));
        return planChangeText(config, before, draft);
    };
    for (const JournalEntry &entry : findings.journal) {
        if (entry.type == "submit" && isAlone(entry))
            submittedAlone[entry.who] = findings.plans.at(fieldOf<int>(entry.details, "submission"));
        // Updates the draft, so that later edits are described relative to the plan brought in.
        if (entry.type == "bring")
            editText(entry);
        const Whereabouts &where = findings.whereabouts[sheet.rows.size()];
        const std::optional<QString> known = entry.type == "edit" ? editText(entry) : hostEntryText(entry);
        sheet.rows.push_back({timeCell(entry.time), entry.who, participantName(findings.people, entry.who),
                              isScripted(findings, entry.who),
                              entry.about == entry.who ? QString() : participantName(findings.people, entry.about),
                              toQt(entry.type), known ? *known : gameEntryText(findings, entry),
                              toQt(messageText(entry.details)), groupName(findings, where.group),
                              stepName(findings, where.step)});
    }
    return sheet;
}

} // namespace acies::playtest
