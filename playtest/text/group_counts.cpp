#include "playtest/text/group_report.h"
#include "playtest/text/plan_words.h"
#include "playtest/text/playtest_sheets.h"

#include <numeric>
#include <set>

namespace acies::playtest {

using namespace viewer;

namespace {

/// Counts, for each group, the players who meet one measure or gave one answer.
struct GroupTally {
    std::string measure;
    QString question; ///< A survey's question, or the step and side that a measure is about.
    QString answer;
    QString words;
    std::vector<int> counts;
};

std::vector<GroupTally> groupTallies(const PlaytestFindings &findings)
{
    const Playtest &playtest = findings.state.loaded.playtest;
    std::vector<GroupTally> tallies;
    const auto tally = [&](const std::string &measure, const QString &words, const auto &holds) -> GroupTally & {
        GroupTally &row =
            tallies.emplace_back(GroupTally{measure, {}, {}, words, std::vector<int>(playtest.groups.size())});
        for (const auto &[id, player] : findings.players)
            if (const std::optional<int> group = findings.state.testers.at(id).group; group && holds(id, player))
                ++row.counts[*group];
        return row;
    };
    using Of = const PlayerFindings &;
    tally("players", Words::tr("Players"), [](PersonId, Of) { return true; });
    if (std::any_of(findings.people.begin(), findings.people.end(),
                    [](const auto &each) { return each.second.scripted; }))
        tally("scripted", Words::tr("Scripts among them"), [&](PersonId id, Of) { return isScripted(findings, id); });
    tally("finished", Words::tr("Finished"),
          [&](PersonId id, Of) { return findings.state.stepOf(findings.state.testers.at(id)) == nullptr; });
    tally("submitted", Words::tr("Submitted a plan"), [](PersonId, Of player) { return !player.submissions.empty(); });
    const std::array measures{std::tuple("used_ranks", Words::tr("Used ranks"), &StepFindings::usedRanks),
                              std::tuple("used_events", Words::tr("Used events"), &StepFindings::usedTriggers),
                              std::tuple("improved", Words::tr("Improved the plan"), &StepFindings::improved)};
    for (const auto &[id, words, measure] : measures)
        tally(id, words, [flag = measure](PersonId, Of player) { return player.inAnyStep(flag); });
    tally("won", Words::tr("Won their last battle"), [](PersonId, Of player) { return player.won; });
    for (const Aid aid : valuesOf<Aid>())
        tally("used_" + std::string(idOf(aid)), Words::tr("Used an aid: %1").arg(nameOf(aid)),
              [aid](PersonId, Of player) { return player.aidsUsed[aid] > 0; });
    std::set<std::pair<int, Side>> stepsAndSides;
    for (const auto &[id, submission] : findings.state.submissions)
        stepsAndSides.emplace(submission.step, submission.side);
    for (const std::pair<int, Side> &part : stepsAndSides) {
        const QString heading = stepName(findings, part.first) + ": " + sideCell(findings, part.second).words;
        tally("step_submitted", Words::tr("Submitted a plan"), [&](PersonId, Of player) {
            return player.steps.contains(part);
        }).question = heading;
        for (const auto &[id, words, measure] : measures)
            tally(std::string("step_") + id, words, [&, flag = measure](PersonId, Of player) {
                return player.steps.contains(part) && player.steps.at(part).*flag;
            }).question = heading;
    }
    for (int step = 0; step < std::ssize(playtest.steps); ++step)
        for (int index = 0; index < std::ssize(playtest.steps[step].questions); ++index) {
            const SurveyQuestion &question = playtest.steps[step].questions[index];
            for (int choice = 0; choice < std::ssize(question.choices); ++choice) {
                GroupTally &row = tally("answer", {}, [&](PersonId id, Of) {
                    const std::vector<SurveyAnswer> &answers = findings.state.testers.at(id).answers;
                    return std::any_of(answers.begin(), answers.end(), [&](const SurveyAnswer &given) {
                        return given.step == step && given.question == index && given.choice == choice;
                    });
                });
                row.question = stepName(findings, step) + ": " + translatedText(question.text);
                row.words = row.answer = translatedText(question.choices[choice]);
            }
        }
    return tallies;
}

/// Adds up the tallies that the records have in common. Those about one question stay together.
std::vector<GroupTally> cohortTallies(const std::vector<Cohort> &cohorts)
{
    std::vector<GroupTally> all;
    for (std::size_t index = 0; index < cohorts.size(); ++index)
        for (const auto &[findings, group] : cohorts[index].groups)
            for (const GroupTally &tally : groupTallies(*findings)) {
                auto same = std::ranges::find_if(all, [&](const GroupTally &other) {
                    return other.measure == tally.measure && other.question == tally.question
                        && other.answer == tally.answer;
                });
                if (same == all.end()) {
                    const auto kin = std::ranges::find(all.rbegin(), all.rend(), tally.question, &GroupTally::question);
                    same = all.insert(kin == all.rend() ? all.end() : kin.base(), tally);
                    same->counts.assign(cohorts.size(), 0);
                }
                same->counts[index] += tally.counts[group];
            }
    return all;
}

Chapter byGroup(const std::vector<Cohort> &cohorts, const std::vector<GroupTally> &tallies)
{
    Chapter chapter{Words::tr("By group"), {}};
    const bool hasTotals = cohorts.size() > 1;
    QString question;
    BookTable *table = nullptr;
    for (const GroupTally &tally : tallies) {
        if (table == nullptr || std::exchange(question, tally.question) != tally.question) {
            if (table != nullptr && chapter.parts.size() == 1)
                chapter.parts.emplace_back(Prose{Words::tr(
                    "Used ranks: gave a slot a rank of its own. Used events: wrote or changed a rule that waits for an "
                    "event. Improved: the 95% interval of the win rate of their last plan in a step lies wholly above "
                    "that of the battle's own plan for their side. The first table counts a player who did so in any "
                    "step.")});
            QStringList heading{tally.question};
            for (const Cohort &cohort : cohorts)
                heading << cohort.name;
            if (hasTotals)
                heading << Words::tr("All");
            table = &std::get<BookTable>(chapter.parts.emplace_back(BookTable{heading}));
        }
        QStringList row{tally.words};
        for (const int count : tally.counts)
            row << countText(count);
        if (hasTotals)
            row << countText(std::accumulate(tally.counts.begin(), tally.counts.end(), 0));
        table->push_back(row);
    }
    return chapter;
}

} // namespace

std::vector<Cohort> cohortsOf(const std::vector<std::pair<QString, PlaytestFindings>> &records)
{
    std::vector<Cohort> cohorts;
    for (const auto &[record, findings] : records)
        for (int group = 0; group < std::ssize(findings.state.loaded.playtest.groups); ++group) {
            const LoadedPlaytest &loaded = findings.state.loaded;
            const QString name = groupName(findings, group);
            auto same = std::ranges::find_if(cohorts, [&](const Cohort &cohort) {
                const auto [other, its] = cohort.groups.front();
                return groupName(*other, its) == name && other->state.loaded.battle == loaded.battle
                    && *other->state.loaded.configOf(its) == *loaded.configOf(group);
            });
            if (same == cohorts.end())
                same = cohorts.insert(
                    same,
                    {std::ranges::count(cohorts, name, &Cohort::name) > 0 ? name + " (" + record + ')' : name, {}});
            same->groups.emplace_back(&findings, group);
        }
    return cohorts;
}

GroupTables groupCounts(const std::vector<Cohort> &cohorts)
{
    const std::vector<GroupTally> tallies = cohortTallies(cohorts);
    Sheet sheet{{{"group", {}}, {"measure", {}}, {"question", {}}, {"answer", {}}, {"players", {}}}, {}};
    for (const GroupTally &tally : tallies)
        for (std::size_t index = 0; index < cohorts.size(); ++index)
            sheet.rows.push_back({cohorts[index].name, toQt(tally.measure), tally.question, answerCell(tally.answer),
                                  tally.counts[index]});
    return {byGroup(cohorts, tallies), sheet};
}

} // namespace acies::playtest
