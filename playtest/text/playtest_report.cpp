#include "playtest/text/playtest_report.h"

#include "playtest/host/game_list.h"
#include "playtest/host/problems.h"
#include "playtest/text/group_report.h"
#include "playtest/text/plan_words.h"
#include "playtest/text/playtest_sheets.h"
#include "sim/io/output.h"
#include "sim/replay/replay.h"

#include <QRegularExpression>

namespace acies::playtest {

using namespace viewer;

namespace {

void addPlanChanges(Chapter &chapter, const PlaytestFindings &findings, const BookTable &actions)
{
    for (const auto &[id, player] : findings.players) {
        BookTable table{{Words::tr("Time"), participantName(findings.people, id)}};
        for (std::size_t i = 0; i < findings.journal.size(); ++i) {
            const JournalEntry &entry = findings.journal[i];
            const QStringList &row = actions[i + 1];
            const int submission = entry.type == "submit" ? fieldOf<int>(entry.details, "submission") : 0;
            if (isAmong(player.submissions, submission))
                table.push_back(
                    {row.front(),
                     Words::tr("Submitted plan %1, which wins %2. %3")
                         .arg(countText(submission),
                              scoreCell(findings.scores.at(submission), findings.state.submissions.at(submission).side)
                                  .words,
                              planLines(*findings.state.loaded.configOf(findings.state.testers.at(id).group),
                                        findings.plans.at(submission))
                                  .join(' '))});
            else if (entry.who == id && (entry.type == "edit" || entry.type == "bring" || entry.type == "aid"))
                table.push_back({row.front(), row.back()});
        }
        if (table.size() > 1)
            chapter.parts.emplace_back(table);
    }
}

class ReportBuilder {
public:
    explicit ReportBuilder(bool hasSeveralRecords) : m_hasSeveralRecords(hasSeveralRecords) {}

    /// Returns false if it is cancelled. Throws if the record is damaged.
    bool add(const QString &name, std::unique_ptr<SessionStore> store, int jobs,
             const std::function<bool(double)> &keepGoing)
    {
        const std::map<int, Participant> people = store->all<Participant>("person");
        m_scripts += std::ranges::count_if(people, [](const auto &each) { return each.second.scripted; });
        if (const auto sheetsOf = gameOf(store->documents()).sheetsOf) {
            for (GameSheet &part : sheetsOf(std::move(store))) {
                addRowsFrom(m_sheets[part.file], std::move(part.sheet), name, m_hasSeveralRecords);
                if (std::ranges::count(m_gameChapters, std::pair(part.title, part.file)) == 0)
                    m_gameChapters.emplace_back(part.title, part.file);
            }
            return true;
        }
        std::optional<PlaytestFindings> found = analyseRecord(std::move(store), jobs, keepGoing);
        if (!found)
            return false;
        const PlaytestFindings &findings = m_playtests.emplace_back(name, std::move(*found)).second;
        const Sheet actions = actionsSheet(findings);
        addPlanChanges(m_planChanges, findings, tableOf(actions));
        const auto replayOf = [&](int fight) { return replayName(m_playtests.size(), fight); };
        for (const auto &[file, sheet] : {std::pair("players", playersSheet(findings)),
                                          {"plans", plansSheet(findings)},
                                          {"answers", answersSheet(findings)},
                                          {"notes", notesSheet(findings)},
                                          {"actions", actions},
                                          {"steps", stepsSheet(findings)},
                                          {"times", timesSheet(findings)},
                                          {"battles", battlesSheet(findings, replayOf)}})
            addRowsFrom(m_sheets[file], sheet, name, m_hasSeveralRecords);
        return true;
    }

    std::map<std::string, std::string> textFiles()
    {
        Book book{Words::tr("Games of Go*Team"), subtitle(), {}};
        if (!m_playtests.empty()) {
            QStringList titles;
            for (const auto &[name, findings] : m_playtests)
                titles << translatedText(findings.state.loaded.playtest.name);
            titles.removeDuplicates();
            book.title = listText(titles);
            book.chapters = playtestChapters();
        }
        for (const auto &[title, file] : m_gameChapters)
            book.chapters.push_back({title, {tableOf(m_sheets.at(file))}});
        std::map<std::string, std::string> files{{"report.html", htmlOf(book).toStdString()}};
        for (const auto &[name, sheet] : m_sheets)
            files[name + ".csv"] = csvOf(sheet);
        return files;
    }

    /// The replays of an earlier report go, since a participant may have been deleted. One with notes is left alone.
    bool saveReplays(const Path &folder, std::vector<Path> &paths, Diagnostics &diagnostics) const
    {
        static const QRegularExpression ownName(R"(\A\d+-\d+\.replay\z)");
        std::error_code ignored;
        Diagnostics kept;
        for (const auto &old : std::filesystem::directory_iterator(folder / "replays", ignored))
            if (ownName.match(toQt(old.path().filename().string())).hasMatch()
                && mayReplaceWithReplay(old.path(), kept))
                std::filesystem::remove(old.path(), ignored);
        for (std::size_t number = 1; number <= m_playtests.size(); ++number) {
            const PlaytestFindings &findings = m_playtests[number - 1].second;
            std::filesystem::create_directories(folder / "replays", ignored);
            for (const auto &[fight, result] : findings.results)
                if (const Path path = folder / replayName(number, fight); mayReplaceWithReplay(path, kept)
                    && !saveBytes(paths.emplace_back(path), findings.store->file(fight), diagnostics))
                    return false;
        }
        return true;
    }

private:
    static std::string replayName(std::size_t playtest, int fight)
    {
        return "replays/" + std::to_string(playtest) + '-' + std::to_string(fight) + ".replay";
    }

    QString subtitle() const
    {
        QStringList battles;
        for (const auto &[name, findings] : m_playtests)
            battles << viewer::nameOf(findings.state.loaded.battle);
        battles.removeDuplicates();
        QStringList sentences{
            battles.isEmpty()
                ? Words::tr("Times are in UTC.")
                : Words::tr("The report of a playtest of “%1”. Times are in UTC.").arg(battles.join(", "))};
        if (m_scripts > 0)
            sentences << Words::tr("Participants that were scripts: %1. What they did and answered is test data, and "
                                   "comes from no person.")
                             .arg(countText(m_scripts));
        return sentences.join(' ');
    }

    std::vector<Chapter> playtestChapters()
    {
        const std::vector<Cohort> cohorts = cohortsOf(m_playtests);
        const GroupTables comparison = groupComparison(cohorts);
        const GroupTables counts = groupCounts(cohorts);
        m_sheets["comparison"] = comparison.sheet;
        m_sheets["groups"] = counts.sheet;
        Sheet written = m_sheets.at("answers");
        const auto inOwnWords =
            std::ranges::find(written.columns, "in_own_words", [](const auto &column) { return column.first; })
            - written.columns.begin();
        std::erase_if(written.rows,
                      [&](const std::vector<SheetCell> &row) { return !std::get<bool>(row[inOwnWords]); });
        const auto table = [this](const char *name) { return tableOf(m_sheets.at(name)); };
        const QString scoring =
            Words::tr("Each plan fought seeds 1 to %1 against the plan that the battle's file gives the other side. In "
                      "brackets is the 95% interval.")
                .arg(countText(scoringSeeds.count));
        return {comparison.chapter,
                counts.chapter,
                {Words::tr("Battles"), {table("battles")}},
                {Words::tr("Players"), {table("players")}},
                {Words::tr("Each player in each step"), {table("steps"), table("times")}},
                {Words::tr("Submitted plans"), {Prose{scoring}, table("plans")}},
                {Words::tr("Each player's plans"), m_planChanges.parts},
                {Words::tr("In their own words"), {tableOf(written)}},
                {Words::tr("Observers' notes"), {table("notes")}},
                {Words::tr("Everything that happened"), {table("actions")}}};
    }

    bool m_hasSeveralRecords;
    std::int64_t m_scripts = 0;
    std::vector<std::pair<QString, PlaytestFindings>> m_playtests;
    std::map<std::string, Sheet> m_sheets;
    std::vector<std::pair<QString, std::string>> m_gameChapters; ///< Each title, with the name of its sheet.
    Chapter m_planChanges;
};

} // namespace

std::vector<Path> writePlaytestReport(const std::vector<Path> &records, const Path &folder, int jobs,
                                      const std::function<bool(double)> &keepGoing, Diagnostics &diagnostics)
{
    const std::vector<Path> once = withoutRepeats(records);
    ReportBuilder builder(once.size() > 1);
    std::map<std::string, std::string> files;
    for (std::size_t done = 0; const Path &record : once) {
        const auto keepGoingHere = [&](double share) {
            return keepGoing((static_cast<double>(done) + share) / static_cast<double>(once.size()));
        };
        const bool isNamedAlike = std::ranges::count(once, record.stem(), &Path::stem) > 1;
        std::unique_ptr<SessionStore> store = SessionStore::snapshotOf(record, diagnostics);
        try {
            if (!store
                || !builder.add(toQt((isNamedAlike ? record : record.stem()).string()), std::move(store), jobs,
                                keepGoingHere))
                return {};
            if (++done == once.size())
                files = builder.textFiles();
        } catch (const std::exception &fault) { // Journal entries are validated only as they are read.
            reportReadError(record, fault, problems::damagedRecord, diagnostics);
            return {};
        }
    }

    std::error_code ignored; // Saving the files reports any failure.
    std::filesystem::create_directories(folder, ignored);
    std::vector<Path> paths;
    FileBatch batch;
    for (const auto &[name, text] : files)
        if (!batch.add(paths.emplace_back(folder / name)).write(text, diagnostics))
            return {};
    return builder.saveReplays(folder, paths, diagnostics) && batch.commit(diagnostics) ? paths : std::vector<Path>();
}

} // namespace acies::playtest
