#include "sim/formats/file_kind.h"
#include "sim/formats/keys.h"
#include "sim/formats/library.h"
#include "sim/io/json.h"
#include "sim/io/yaml/parse.h"
#include "tests/support/army_text.h"
#include "tests/support/programs.h"
#include "tests/support/released.h"
#include "tests/support/scenes.h"
#include "tests/support/temp_folder.h"
#include "tests/support/test.h"
#include "viewer/text/words.h"
#include <set>

using namespace acies;
using namespace acies::viewer;
using namespace acies::scenes;

namespace {

/// Lists the keys of an object in alphabetical order.
Text keysOf(const Json &object)
{
    Text keys;
    for (const auto &item : object.items())
        keys += (keys.empty() ? "" : " ") + item.key();
    return keys;
}

/// Converts a YAML node to JSON, giving scalars the types that an editor's schema validator would see.
Json jsonOf(const Node &node)
{
    if (node.isScalar()) {
        const Json literal = Json::parse(node.text, nullptr, false);
        return literal.is_discarded() ? Json(node.text) : literal;
    }
    Json json = node.isMap() ? Json::object() : node.isList() ? Json::array() : Json();
    for (std::size_t i = 0; i < node.items.size(); ++i)
        (node.isMap() ? json[node.keys[i].text] : json[i]) = jsonOf(node.items[i]);
    return json;
}

} // namespace

class TestCommands : public QObject {
    Q_OBJECT

    ProgramResult run(const QString &line, const QString &program = cliPath()) const
    {
        return runProgram(program, QProcess::splitCommand(line), m_folder.path());
    }

    TempFolder m_folder;

    /// A file that a shipped mod carries needs that mod.
    static std::vector<Path> modsFor(const Path &shipped)
    {
        return shipped.parent_path().parent_path() == shippedPath("mods") ? std::vector{shipped.parent_path()}
                                                                          : std::vector<Path>();
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_folder.write("b.yaml", battleText(mirrorMatch()));
        m_folder.write("a.yaml", armyText(mirrorMatch().sides[0].army));
        m_folder.write("t.yaml", tacticText(mirrorMatch().sides[0].tactic));
        QCOMPARE(run("simulate b.yaml -o r.replay").status, 0);
    }

    void helpAndVersionAreNoErrors()
    {
        VERIFY_STARTS_WITH(run("--version").out, "Acies ");
        for (const QString command : {"check", "place", "simulate", "odds", "frames", "events", "scorecard"}) {
            VERIFY_CONTAINS(run("--help").out, command);
            QCOMPARE(run(command + " --help").status, 0);
        }
    }

    void aDesignerStartsAModChangesItAndHoldsItToExpectations()
    {
        QCOMPARE(run("new-mod mod").status, 0);
        QCOMPARE(run("changes mod").out, "This is the shipped config.\n");
        QCOMPARE(run("new-mod mod").status, 2);
        m_folder.write("mod/e.yaml", "expectations: [{winner: pikemen, loser: knights, loser_order: melee_attack}]");
        QCOMPARE(run("balance --config mod --expect mod/e.yaml").status, 0);
        m_folder.write("mod/pikes.yaml", "types: {pikemen: {cost: 90}}");
        const ProgramResult missed = run("balance --config mod --expect mod/e.yaml --json");
        QCOMPARE_EQ(missed.status, 1);
        QCOMPARE_EQ(missed.json()["met"], false);
        QCOMPARE(run("simulate b.yaml --config mod -o modded.replay").status, 0);
        QCOMPARE_EQ(run("changes modded.replay --json").json()["key"], "types.pikemen.cost");
        QCOMPARE(
            run("balance --pair pikemen knights --sweep types.pikemen.cost --from 5 --to 9 --steps 3 --runs 2 --csv")
                .out.count('\n'),
            4);
        QCOMPARE_GT(run("losses archers knights --json").json()["volley"]["expected"], 0);
    }

    void theRulebookIsAPdfWithItsChaptersLinked()
    {
        QCOMPARE(run("rulebook -o rules.pdf").status, 0);
        const QString text = run("rules.pdf -", "pdftotext").out;
        VERIFY_CONTAINS(text, "Longbowmen");
        VERIFY_CONTAINS(text, "Killed by 1,000 shots");
        VERIFY_CONTAINS(run("-dests rules.pdf", "pdfinfo").out, "\"c17\"");
    }

    void theSchemasAcceptTheShippedFilesAndRejectMistakes()
    {
        const auto isValid = [&](const std::string &kind, const std::vector<Node> &files) {
            QString instances;
            for (const Node &file : files)
                instances += " -i "
                    + toQt(m_folder.write(std::to_string(instances.size()) + ".json", jsonOf(file).dump())
                               .filename()
                               .string());
            m_folder.write("schema.json", run("schema " + toQt(kind)).out.toStdString());
            return run("schema.json" + instances, "/usr/bin/jsonschema").status == 0;
        };
        Diagnostics diagnostics;
        std::map<std::string, std::vector<Node>> validFiles;
        for (const Path &path : shippedIn("", ".yaml")) {
            const Node root = readYaml(path, diagnostics).value();
            if (modsFor(path).empty() || kindOf(root) == &configFile) // The schemas here have only the shipped ids.
                validFiles[Text(kindOf(root)->id)].push_back(root);
        }
        for (const Path &path : releasedFiles()) // Some kinds, such as saved games, have no shipped file.
            if (path.extension() == ".yaml") {
                const Node root = readYaml(path, diagnostics).value();
                validFiles.try_emplace(Text(kindOf(root)->id), 1, root);
            }
        const auto parsed = [&](const char *text) { return parseYaml(text, {}, diagnostics).value(); };
        validFiles["config"].push_back(
            parsed("types: {ogres: {based_on: warband, armour: hide, missile_weapon: ~}, slingers: {remove: true}}"));
        for (const FileKind *kind : yamlFileKinds())
            QVERIFY2(isValid(Text(kind->id), validFiles.at(Text(kind->id))), Text(kind->id).c_str());
        QVERIFY(!isValid("army", {parsed("contingents: [{type: nights, soldiers: 5}]")}));
        QVERIFY(!isValid("tactic", {parsed("left: [{slots: [gap, emty]}]")}));
        QVERIFY(!isValid("config", {parsed("weapons: {bow: {range: 5}}")}));
        QVERIFY(!isValid("config", {parsed("weapons: {bow: {range_m: -5}}")}));
    }

    void theReferencePageHasEachKindOfFileAsTheProgramDescribesIt()
    {
        const QString page = toQt(bytesOf(Path(ACIES_SOURCE) / "docs/reference.md"));
        const QStringList sections = run("reference").out.split("\n## ");
        QCOMPARE_GT(sections.size(), std::ssize(yamlFileKinds()));
        for (const QString &section : sections)
            VERIFY_CONTAINS(page, section);
    }

    void everyShippedFileLoadsWithoutMessages()
    {
        int battles = 0;
        for (const Path &path : shippedIn("", ".yaml")) {
            Diagnostics diagnostics;
            const FileKind *kind = kindOfFile(path, diagnostics);
            QVERIFY2(kind != nullptr, path.c_str());
            if (kind != &configFile) // The shipped config is always loaded, and is no mod.
                kind->check(path, modsFor(path), diagnostics);
            if (const auto loaded = kind == &battleFile ? loadBattle(path, {}, diagnostics) : std::nullopt)
                battles += deploy(*loaded->config, loaded->battle, loaded->sidePlaces, diagnostics) ? 1 : 0;
            QCOMPARE(messages(diagnostics), "");
        }
        QCOMPARE_GT(battles, 0);
    }

    void everyKindOfShippedFileCanBeChecked()
    {
        std::map<Text, QString> samples;
        for (const Json &file : run("shipped --json").jsonLines())
            if (modsFor(file["path"].get<Text>()).empty())
                samples.try_emplace(file["kind"].get<Text>(), toQt(file["path"].get<Text>()));
        VERIFY_CONTAINS(samples, "playtest");
        for (const auto &sample : samples) {
            const QString &path = sample.second;
            NOTE_ON_FAILURE(path);
            QCOMPARE(run("check " + path).out, path + ": no errors\n");
            const Path broken = Path(path.toStdString()).filename();
            m_folder.write(broken.string(), run("shipped " + path).out.toStdString() + "nonsense: 1\n");
            const ProgramResult outcome = run("check " + toQt(broken.string()));
            QCOMPARE_EQ(outcome.status, 2);
            VERIFY_STARTS_WITH(outcome.err, toQt(broken.string()) + ':');
        }
    }

    void resultsInWordsCanBeInPortuguese()
    {
        VERIFY_CONTAINS(run("simulate shipped:/battles/first.battle.yaml --language pt").out, "Vermelho");
        QCOMPARE(run("odds b.yaml --runs 3 --json --language pt").out, run("odds b.yaml --runs 3 --json").out);
    }

    void badUsageHasStatus2AndPrintsNoResult()
    {
        for (const char *line : {"",
                                 "fight",
                                 "simulate",
                                 "simulate b.yaml t.yaml",
                                 "simulate b.yaml --seed -1",
                                 "odds b.yaml --runs 0",
                                 "frames r.replay",
                                 "frames r.replay --at nan",
                                 "frames r.replay --at 1 --every 2",
                                 "frames r.replay --at 999999",
                                 "simulate missing.yaml",
                                 "place t.yaml a.yaml",
                                 "events b.yaml",
                                 "schema",
                                 "rulebook -o b.yaml",
                                 "losses archers orcs",
                                 "balance --ground lava",
                                 "balance --sweep a.b",
                                 "balance --expect a.yaml",
                                 "scorecard b.yaml"}) {
            const ProgramResult outcome = run(line);
            QVERIFY2(outcome.status == 2 && outcome.out.isEmpty() && !outcome.err.isEmpty(), line);
        }
    }

    void aResultHasItsFieldsAndTheHashOfThisProcess()
    {
        const Json result = run("simulate b.yaml --seed 010 --json").json();
        QCOMPARE(keysOf(result), "contingent_steps duration_s hash reason seed seed_text sides ticks winner");
        QCOMPARE(keysOf(result["sides"][0]), "fled lost lost_in_rout name soldiers standing");
        QCOMPARE_EQ(result["hash"], fight(mirrorMatch(), 10).result().hash);
    }

    void twoTacticsReplaceTheBattlesOwn()
    {
        m_folder.write("still.yaml", "center: []");
        QCOMPARE_EQ(run("simulate b.yaml still.yaml still.yaml --json").json()["reason"], "stalemate");
    }

    void oddsAddUpEachResult()
    {
        const std::vector<Json> each = run("odds b.yaml --runs 20 --seed 5 --each --json").jsonLines();
        QCOMPARE(each.size(), 20);
        QCOMPARE_EQ(each.back()["seed"], 24);
        const Json odds = run("odds b.yaml --runs 20 --seed 5 --json").json();
        QCOMPARE(keysOf(odds), "draws interval losses runs seeds seeds_text win_rate wins");
        QCOMPARE_EQ(odds["wins"][0],
                    std::count_if(each.begin(), each.end(), [](const Json &result) { return result["winner"] == 0; }));
    }

    void placeListsTheBlocks()
    {
        const Json blocks = run("place a.yaml t.yaml --block-size 1000 --json").json()["blocks"];
        QCOMPARE(blocks.size(), 16);
        QCOMPARE(keysOf(blocks[0]), "column line row sector slot soldiers type");
    }

    void framesAndEventsComeFromTheReplay()
    {
        const std::vector<Json> frames = run("frames r.replay --every 61 --json").jsonLines();
        QCOMPARE_EQ(frames.at(1)["time_s"], 62);
        QCOMPARE_EQ(run("frames r.replay --at 61 --json").json(), frames.at(1));
        QCOMPARE(keysOf(frames[0]["contingents"][0]),
                 "ammunition cohesion formation heading_deg id line loose morale order priority sector side soldiers "
                 "state target "
                 "tiredness type why x_m y_m");
        std::set<Text> kinds;
        for (const Json &event : run("events r.replay --json").jsonLines())
            kinds.insert(event["kind"].get<Text>());
        for (const Text kind : {"order", "shock", "retreat", "left_field"})
            VERIFY_CONTAINS(kinds, kind);
    }

    void withoutJsonTheResultsAreInWords()
    {
        VERIFY_CONTAINS(run("simulate b.yaml").out, " wins after ");
        VERIFY_CONTAINS(run("odds b.yaml --runs 5").out, "95% interval");
        VERIFY_CONTAINS(run("place a.yaml t.yaml").out, "Left flank, line 1");
        VERIFY_CONTAINS(run("frames r.replay --at 0").out, "It is holding its ground.");
        VERIFY_CONTAINS(run("events r.replay").out, "break and run.");
        VERIFY_CONTAINS(run("story r.replay").out, "The field belonged to");
        VERIFY_CONTAINS(run("debrief r.replay").out, "Rule 2: when missiles fly, melee attack. Applied from");
        VERIFY_CONTAINS(run("explain r.replay").out, " of such battles end like this one.");
        VERIFY_STARTS_WITH(run("frames r.replay --at 0 --csv").out, "time_s,id,");
    }

    void checkReportsEveryFileInOnePass()
    {
        m_folder.write("x.yaml", "contingents: [{type: archer, soldiers: 5}]");
        m_folder.write("mod/m.yaml", "weapons: {bow: {range: 5}}");
        const ProgramResult outcome = run("check x.yaml b.yaml t.yaml mod r.replay");
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.err, "x.yaml:1:22: error: ");
        VERIFY_CONTAINS(outcome.err, "mod/m.yaml:1:17: error: ");
        QCOMPARE(outcome.out, "b.yaml: no errors\nt.yaml: no errors\nr.replay: no errors\n");
    }

    void nothingIsOverwrittenAfterAMistake()
    {
        const Text before = bytesOf(m_folder / "r.replay") + bytesOf(m_folder / "t.yaml");
        QCOMPARE(run("simulate a.yaml -o r.replay").status, 2);
        QCOMPARE(run("simulate b.yaml -o t.yaml").status, 2);
        QCOMPARE(run("simulate b.yaml -o nowhere/r.replay").status, 1);
        QCOMPARE_EQ(bytesOf(m_folder / "r.replay") + bytesOf(m_folder / "t.yaml"), before);
    }

    void everyStudyPrintsWordsJsonAndCsv()
    {
        m_folder.write("run.yaml",
                       replaced(tacticText(mirrorMatch().sides[0].tactic), "order: defend", "order: retreat"));
        m_folder.write("weak/m.yaml", "weapons: {sword: {lethality: 0.01}}");
        for (const QString study : {"odds b.yaml --runs 4", "compare b.yaml --plan-b run.yaml --runs 4",
                                    "compare b.yaml --config-b weak --runs 4",
                                    "tournament --plans t.yaml run.yaml --armies a.yaml --fields b.yaml --runs 1",
                                    "suggest b.yaml --side 1 --battles 20", "draft b.yaml --strength novice"}) {
            QVERIFY2(run(study).out.contains('%'), qPrintable(study));
            QVERIFY2(run(study + " --json").json().size() > 5, qPrintable(study));
            const QStringList rows = run(study + " --csv").out.split("\r\n", Qt::SkipEmptyParts);
            QVERIFY2(rows.size() > 1 && rows.last().count(',') >= rows.first().count(','), qPrintable(study));
        }
        QCOMPARE(run("compare b.yaml").status, 2);
        QCOMPARE(run("odds b.yaml --shard 5/4").status, 2);
    }

    void suggestWritesATacticAndNothingElse()
    {
        QCOMPARE(run("suggest b.yaml t.yaml t.yaml --side 0 --seconds 0.2 -o better.tactic.yaml").status, 0);
        QCOMPARE(run("simulate b.yaml better.tactic.yaml t.yaml").status, 0);
        QCOMPARE(run("suggest b.yaml --battles 10 -o a.yaml").status, 2);
    }

    /// A marker file makes the third job get killed on its first run. Rerunning the command fights only that shard.
    void shardsUnderGnuParallelSurviveAKilledJob()
    {
        m_folder.write(
            "job.sh",
            "if [ \"$1\" = 3 ] && rm doomed; then \"$ACIES_BIN/acies-cli\" odds b.yaml --runs 900000 --shard 3/4 -o "
            "part3.json & kill -9 $!; wait $!; exit; fi\n"
            "exec \"$ACIES_BIN/acies-cli\" odds b.yaml --runs 30 --jobs 1 --shard \"$1/4\" -o \"part$1.json\"\n");
        m_folder.write("doomed", "");
        // Newer versions of GNU Parallel refuse working folders whose names have foreign letters.
        const QString jobs = "TMPDIR=. PARALLEL_HOME=. parallel --will-cite sh job.sh ::: 1 2 3 4";
        QCOMPARE(run(jobs, "env").status, 1);
        VERIFY_CONTAINS(run("merge part1.json part2.json part4.json").err, "missing: 3/4");
        std::filesystem::create_hard_link(m_folder / "part1.json", m_folder / "kept.json");
        QCOMPARE(run(jobs, "env").status, 0);
        QVERIFY(equivalent(m_folder / "part1.json", m_folder / "kept.json"));
        for (const QString format : {"", " --json", " --csv"})
            QCOMPARE(run("merge part1.json part2.json part3.json part4.json" + format).out,
                     run("odds b.yaml --runs 30" + format).out);
    }

    void aShippedFileCanBeListedAndCopied()
    {
        VERIFY_CONTAINS(run("shipped").out, "shipped:/weapons.yaml");
        QCOMPARE(run("shipped weapons.yaml").out.toStdString(), bytesOf(ACIES_SOURCE "/configs/weapons.yaml"));
    }
};

ACIES_TEST(TestCommands)
#include "test_commands.moc"
