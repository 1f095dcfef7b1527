#include "sim/replay/chunk.h"
#include "sim/replay/recorder.h"
#include "sim/replay/replay.h"
#include "tests/support/scenes.h"
#include "tests/support/temp_folder.h"
#include "tests/support/test.h"
#include "viewer/explain/reasons.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <zstd.h>

using namespace acies;
using namespace acies::viewer;
using namespace acies::scenes;

class TestReplay : public QObject {
    Q_OBJECT

    Path altered(const char *sql) const
    {
        Path path = m_folder.write("altered.replay", bytesOf(m_whole));
        SQLite::Database(path.string(), SQLite::OPEN_READWRITE).exec(sql);
        return path;
    }

    TempFolder m_folder;
    Path m_whole = m_folder / "whole.replay";

private Q_SLOTS:
    void initTestCase()
    {
        Diagnostics diagnostics;
        QVERIFY(recordBattle(scenarioOf(mirrorMatch()), 3, m_whole, diagnostics));
    }

    void aReplayHoldsTheBattleAsItWasFought()
    {
        const FoughtBattle fought = fight(mirrorMatch(), 3);
        Diagnostics diagnostics;
        const auto replay = Replay::open(m_whole, diagnostics);
        QCOMPARE_EQ(replay->summary().result, fought.result());
        QCOMPARE_EQ(replay->orderOfBattle().battle, mirrorMatch());
        QCOMPARE_EQ(replay->orderOfBattle().blocks, fought.summary.orderOfBattle.blocks);
        QCOMPARE_EQ(replay->summary().samples, fought.summary.samples);
        QCOMPARE_EQ(replay->summary().firings, fought.summary.firings);
        QCOMPARE(replay->summary().events.size(), fought.summary.events.size());
        for (const Frame &live : fought.frames) {
            const Frame stored = replay->frame(live.tick, diagnostics).value();
            QCOMPARE_EQ(stored.losses, live.losses);
            QCOMPARE_EQ(stored.volleys, live.volleys);
            for (BlockId id = 0; id < std::ssize(live.blocks); ++id) {
                const BlockFrame &a = live.blocks[id];
                const BlockFrame &b = stored.blocks[id];
                QCOMPARE_LT(distance(a.position, b.position), 0.08F);
                QCOMPARE_LT(std::abs(a.cohesion - b.cohesion), 0.001F);
                QCOMPARE_LE(std::abs(a.runnerUp.score - b.runnerUp.score), 0.5F);
                QCOMPARE_LT(
                    std::abs(a.cohesionLost[CohesionLossCause::Melee] - b.cohesionLost[CohesionLossCause::Melee]),
                    0.001F);
                QCOMPARE_EQ(std::tie(a.soldiers, a.state, a.loose, a.ruleIndex, a.activity, a.fallback, a.subject,
                                     a.target.id, a.blocked, a.headingDegrees),
                            std::tie(b.soldiers, b.state, b.loose, b.ruleIndex, b.activity, b.fallback, b.subject,
                                     b.target.id, b.blocked, b.headingDegrees));
            }
        }
        QCOMPARE_LT(std::ssize(bytesOf(m_whole)), 12 * fought.result().blockSteps);
    }

    void openingAndSeekingEachReadOneChunk()
    {
        Diagnostics diagnostics;
        const auto replay = Replay::open(m_whole, diagnostics);
        QCOMPARE(replay->chunksRead(), 1);
        QVERIFY(replay->frame(replay->lastTick(), diagnostics));
        QCOMPARE(replay->chunksRead(), 2);
    }

    void aReplayOpensAfterItsModAndFilesAreDeleted()
    {
        Diagnostics diagnostics;
        std::optional<Result> fought;
        {
            const TempFolder folder;
            const Path mod = folder.write(
                "mod.yaml", "types: {camels: {based_on: knights, name: Camel riders}}\nweapons: {bow: {range_m: 77}}");
            const Path path =
                folder.write("b.yaml",
                             "sides: [" + side(troops("camels", 400), "center: [" + line(horse, "melee_attack") + "]")
                                 + ", " + singleLineSide("archers", 400, "defend") + "]");
            const LoadedBattle loaded = loadBattle(path, {mod}, diagnostics).value();
            fought = recordBattle(scenarioOf(loaded.battle, loaded.config), 1, m_folder / "camels.replay", diagnostics);
        }
        const auto replay = Replay::open(m_folder / "camels.replay", diagnostics);
        QCOMPARE_EQ(replay->summary().result, fought);
        QCOMPARE(blockName(replay->orderOfBattle(), 0), "Blue camel riders");
        QCOMPARE(entry(replay->orderOfBattle().config->weapons, "bow").rangeMetres, 77.0F);
    }

    void aBadReplayIsNamedAndRefused_data()
    {
        QTest::addColumn<Text>("bytes");
        QTest::addColumn<Text>("words");
        const Text whole = bytesOf(m_whole);
        QTest::newRow("empty") << Text() << Text("not an Acies replay");
        QTest::newRow("picture") << Text("\x89PNG\r\n\x1a\n") << Text("not an Acies replay");
        QTest::newRow("half") << whole.substr(0, whole.size() / 2) << Text("damaged");
        QTest::newRow("another database")
            << bytesOf(altered("PRAGMA application_id = 7")) << Text("not an Acies replay");
        QTest::newRow("future") << bytesOf(altered("PRAGMA user_version = 99"))
                                << Text("format 99, and this Acies reads up to format 2");
        for (const char *change :
             {"UPDATE events SET block = 32", "UPDATE blocks SET contingent = 3", "UPDATE result SET ticks = 1e9",
              "DELETE FROM samples", "DELETE FROM blocks WHERE id = 31",
              "UPDATE documents SET yaml = 'sides: [a.yaml]' WHERE name = 'battle'", "DROP TABLE fallen",
              "ALTER TABLE events RENAME TO e; CREATE VIEW events AS SELECT rowid, * FROM e"})
            QTest::newRow(change) << bytesOf(altered(change)) << Text("damaged");
    }

    void aBadReplayIsNamedAndRefused()
    {
        QFETCH(Text, bytes);
        QFETCH(Text, words);
        Diagnostics diagnostics;
        QVERIFY(!Replay::open(m_folder.write("bad.replay", bytes), diagnostics));
        QVERIFY2(has(messages(diagnostics), "bad.replay: error: ") && has(messages(diagnostics), words),
                 messages(diagnostics).c_str());
    }

    void aBadNoteIsSkippedAndTheOthersAreKept()
    {
        Diagnostics diagnostics;
        const std::shared_ptr<Replay> replay = Replay::open(
            altered(
                "INSERT INTO notes VALUES (1, 999999, -1, '', 'Late'), (2, 5, -1, '', 'Good'), (3, 6, 99, '', 'Who')"),
            diagnostics);
        QVERIFY2(replay, messages(diagnostics).c_str());
        QVERIFY((replay->notes() == std::vector<Note>{{2, 5, noBlock, "", "Good"}}));
        VERIFY_CONTAINS(messages(diagnostics), "warning: notes that are damaged");
    }

    void columnsThatAFileLacksHaveTheirDefaults()
    {
        // One tick of one block, with only the two columns of its position. Each byte is twice the number it stores.
        const auto unpacked = [](std::uint8_t changedColumns) {
            const Bytes plain{2, 2, 4, changedColumns, 0, 20, 40, 0, 0};
            Bytes packed(ZSTD_compressBound(plain.size()));
            packed.resize(ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), 1));
            return Chunk::unpack(packed, 0, 1, 1);
        };
        BlockFrame expected;
        expected.position = {1, 2};
        QCOMPARE_EQ(unpacked(2 * 0b011).value().frame(0).blocks, std::vector{expected});
        QVERIFY2(!unpacked(2 * 0b101), "A column that the chunk does not have cannot change");
    }

    void aDamagedChunkLosesOnlyItsOwnFrames()
    {
        Diagnostics diagnostics;
        const auto replay = Replay::open(altered("UPDATE chunks SET frames = CAST(substr(frames, 1, 200) || 'damage' "
                                                 "|| substr(frames, 207) AS BLOB) WHERE number = 1"),
                                         diagnostics);
        QVERIFY(!replay->frame(ticksPerChunk(32), diagnostics));
        VERIFY_CONTAINS(messages(diagnostics), "damaged");
        QVERIFY(replay->frame(2 * ticksPerChunk(32), diagnostics));
    }

    void aReplayCanOmitAPlanAndTheSeed()
    {
        Diagnostics diagnostics;
        const auto replay = Replay::open(
            altered("UPDATE result SET seed = NULL; UPDATE sides SET knows_plan = 0 WHERE side = 1"), diagnostics);
        QVERIFY(!replay->summary().knowsSeed);
        const Frame frame = replay->frame(10, diagnostics).value();
        VERIFY_CONTAINS(whyText(replay->summary(), frame, 31), "hides the reasons");
        VERIFY_LACKS(whyText(replay->summary(), frame, 0), "hides the reasons");
    }

    void aCancelledRecordingLeavesTheOldFile()
    {
        const TempFolder folder;
        const Path path = folder.write("old.replay", "old");
        Diagnostics diagnostics;
        QVERIFY(
            !recordBattle(scenarioOf(mirrorMatch()), 1, path, diagnostics, [](Seconds time) { return time < 600; }));
        QCOMPARE(bytesOf(path), "old");
        QCOMPARE(folder.fileCount(), 1);
    }
};

ACIES_TEST(TestReplay)
#include "test_replay.moc"
