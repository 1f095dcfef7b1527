#include "playtest/host/game_list.h"
#include "playtest/session/findings.h"
#include "sim/formats/keys.h"
#include "sim/formats/package.h"
#include "sim/formats/play_files.h"
#include "sim/io/yaml/parse.h"
#include "sim/replay/replay.h"
#include "sim/replay/tables.h"
#include "sim/study/shards.h"
#include "tests/support/released.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "tests/support/user.h"

using namespace acies;
using namespace acies::viewer;
using namespace acies::planner;
using namespace acies::playtest;
using namespace acies::app;
using namespace acies::scenes;

class TestReleased : public QObject {
    Q_OBJECT

    /// Copies a released file to the temporary folder, because SQLite may create files beside a database that it opens.
    Path copyOf(const Text &name) const { return m_folder.write(name, bytesOf(released(name))); }

    TempFolder m_folder;
    Diagnostics m_diagnostics;

private Q_SLOTS:
    void cleanup() { QCOMPARE(messages(std::exchange(m_diagnostics, {})), ""); }

    void everyVersionOfEveryFormatHasItsFile()
    {
        std::vector<ReleasedFormat> formats{{"replay", replayFormat, ".replay"},
                                            {"record", recordFormat, ".playtest"},
                                            {"shard", shardFormat, ".json"},
                                            {"recovery", recoveryFormat, ".json"}};
        for (const FileKind *kind : yamlFileKinds())
            formats.push_back({Text(kind->id), yamlFormat, ".yaml"});
        QCOMPARE(missingFilesOf(formats), "");
    }

    void everyValueOfAYamlFileIsKept()
    {
        const GameConfig *shippedConfig = config().get();
        const auto check = [](const Text &name, const auto &codec, const auto &load) {
            QCOMPARE(lostFrom(name, codec, load(released(name))), "");
        };
        check("tactic-1.yaml", tacticCodec(),
              [&](const Path &p) { return loadTactic(p, shippedConfig, m_diagnostics).value(); });
        check("army-1.yaml", armyCodec(),
              [&](const Path &p) { return loadArmy(p, shippedConfig, m_diagnostics).value(); });
        check("battle-1.yaml", battleCodec(),
              [&](const Path &p) { return loadBattle(p, {}, m_diagnostics).value().battle; });
        check("config-1.yaml", configCodec(), [&](const Path &p) { return *loadConfig({p}, m_diagnostics); });
        check("expectations-1.yaml", expectationsCodec(),
              [&](const Path &p) { return loadExpectations(p, shippedConfig, m_diagnostics).value(); });
        check("period-1.yaml", periodCodec(),
              [&](const Path &p) { return loadPeriod(p, shippedConfig, m_diagnostics).value(); });
        check("campaign-1.yaml", campaignCodec(),
              [&](const Path &p) { return loadCampaign(p, shippedConfig, m_diagnostics).value(); });
        check("package-1.yaml", packageCodec(), [&](const Path &p) { return loadPackage(p, m_diagnostics).value(); });
        check("playtest-1.yaml", playtestCodec(),
              [&](const Path &p) { return loadPlaytest(p, {}, m_diagnostics).value().playtest; });

        Army poorer = loadArmy(released("army-1.yaml"), shippedConfig, m_diagnostics).value();
        poorer.contingents[1].stakes = false;
        QCOMPARE(lostFrom("army-1.yaml", armyCodec(), poorer), "stakes ");
    }

    void aBattleThatWasWithinItsPointsStillIs()
    {
        const auto withPoints = [&](int points) {
            const Text archers = singleLineSide("longbowmen", 1000, "defend", "stakes: true, ammunition: 9");
            return m_folder.write("priced.battle.yaml",
                                  "{format: 1, points: " + std::to_string(points) + ", sides: [" + archers + ", "
                                      + archers + "]}");
        };
        Diagnostics diagnostics;
        const std::optional<LoadedBattle> loaded = loadBattle(withPoints(98), {}, diagnostics);
        QVERIFY(loaded && loaded->battle.points > 150);
        VERIFY_CONTAINS(messages(diagnostics), "points and not 98");
        QVERIFY(!loadBattle(withPoints(50), {}, diagnostics));
    }

    void aModChangesWhatItDid()
    {
        const ConfigPtr modded = loadConfig({released("mod-1.yaml")}, m_diagnostics);
        const Node values = configCodec().write(*modded);
        QCOMPARE(values.find("weapons")->find("longbow")->find("range_m")->text, "220");
        QCOMPARE(values.find("combat")->find("luck")->find("army")->text, "0.125");
        QCOMPARE(entry(modded->types, "camels").category, "camelry");
        QVERIFY(values.find("types")->find("slingers") == nullptr);
    }

    void aReplayHasEveryTickEventAndNote()
    {
        const std::shared_ptr<Replay> replay = Replay::open(copyOf("replay-1.replay"), m_diagnostics);
        QVERIFY(replay);
        const BattleSummary &summary = replay->summary();
        QCOMPARE(lostFrom("battle-1.yaml", battleCodec(), summary.orderOfBattle.battle), "");
        QCOMPARE(lostFrom("config-1.yaml", configCodec(), *summary.orderOfBattle.config), "");
        QCOMPARE(summary.result.hash, "cb194ae7f771cae6");
        QCOMPARE(
            (std::array{summary.events.size(), summary.samples.size(), summary.fallen.size(), summary.firings.size()}),
            (std::array<std::size_t, 4>{30, 50, 16, 7}));
        QVERIFY((replay->notes() == std::vector<Note>{{1, 30, 1, "Observer", "The guard holds <b>here</b>."}}));
        int soldierTicks = 0;
        for (Tick tick = 0; tick <= replay->lastTick(); ++tick) {
            const Frame frame = replay->frame(tick, m_diagnostics).value();
            for (const BlockFrame &block : frame.blocks)
                soldierTicks += block.isVisible() ? block.soldiers : 0;
        }
        QCOMPARE(soldierTicks, 481'561);
        const BlockFrame guard = replay->frame(50, m_diagnostics).value().blocks[2];
        QCOMPARE(guard.position.x, 87.4F);
        QCOMPARE_EQ(guard.headingDegrees, 318);
        QCOMPARE_EQ(guard.order, Order::MeleeAttack);
        QCOMPARE_EQ(guard.attackTarget, 7);
    }

    void aReplayOfFormat2HasItsMoraleAndLines()
    {
        const std::shared_ptr<Replay> replay = Replay::open(copyOf("replay-2.replay"), m_diagnostics);
        QVERIFY(replay);
        const std::vector<BattleEvent> &events = replay->summary().events;
        const auto rally = std::ranges::find(events, BattleEventKind::Rally, &BattleEvent::kind);
        QVERIFY(rally != events.end());
        QCOMPARE(replay->frame(rally->tick - 1, m_diagnostics).value().blocks[rally->block].morale, Morale::Routing);
        QCOMPARE(replay->frame(rally->tick, m_diagnostics).value().blocks[rally->block].morale, Morale::Rallying);
        const BlockFrame early = replay->frame(10, m_diagnostics).value().blocks.back();
        QCOMPARE(early.manoeuvre, Manoeuvre::Marching);
        QCOMPARE_EQ(early.lineFacingDegrees, 180);
    }

    void aPlaytestsRecordCanBeReportedOnAndHostedAgain()
    {
        const Path record = copyOf("record-1.playtest");
        const PlaytestFindings found =
            analyseRecord(SessionStore::snapshotOf(record, m_diagnostics), 1, [](double) { return true; }).value();
        QCOMPARE(lostFrom("playtest-1.yaml", playtestCodec(), found.state.loaded.playtest), "");
        QCOMPARE(found.journal.size(), 35U);
        QCOMPARE(found.people.at(3).name, "Script 1");
        QCOMPARE(found.plans.at(1).line({Sector::Center, 0}).slots[0].rank, 4);
        QCOMPARE(found.state.testers.at(3).answers.at(1).text, "The horse");
        std::unique_ptr<SessionStore> store = SessionStore::open(record, m_diagnostics);
        for (const int fight : {1, 2})
            QVERIFY(Replay::open(m_folder.write("fight.replay", store->file(fight)), m_diagnostics));
        const Host host(std::move(store), makeHostedGame, m_folder.path(), 1);
        QCOMPARE(host.keyOf(3), "e72602ee19dd8aaa6011d8d8311e95df");
    }

    void aCopyOfEveryKindOfUnsavedWorkIsRecovered()
    {
        const TempFolder home;
        for (const Text name : {"recovery-2.json", "recovery-2.json.replay"})
            home.write("recovery/" + name, bytesOf(released(name)));
        User user({1440, 900}, home.path());
        user.click("recover");
        user.wait();
        QCOMPARE(user.window.message(), "");
        QCOMPARE(user.battleDocument.tactic().sectors[Sector::Left].size(), 2U);
        QCOMPARE(entry(user.battleDocument.config()->weapons, "bow").rangeMetres, 110.0F);
        QCOMPARE(user.loadedReplay()->replay().notes().at(0).text, "keep me");
    }

    void aShardCanBeMerged()
    {
        const StudyResult whole = mergeShards({released("shard-1.json")}, m_diagnostics).value();
        QCOMPARE(whole.outline.sides[1], "Red");
        QVERIFY((whole.tally.battles.at(0).odds == Odds{20, {20, 0}}));
    }

    void oldSettingsAndUnsavedWorkAreStillRead()
    {
        const TempFolder home;
        home.write("settings.ini", bytesOf(released("settings-1.ini")));
        home.write("recovery/old.json", bytesOf(released("recovery-1.json")));
        User user({1440, 900}, home.path());
        QVERIFY(user.userSettings.hasPassed(shippedPath("lessons/1-ranks/ranks.battle.yaml")));
        user.click("recover");
        QCOMPARE(user.battleDocument.tactic().sectors[Sector::Left].size(), 2U);
        user.click("undoButton");
        QCOMPARE(user.battleDocument.tactic().sectors[Sector::Left].size(), 1U);
    }
};

ACIES_TEST(TestReleased)
#include "test_released.moc"
