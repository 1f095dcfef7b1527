// Holds the story, the debrief, the tags, the legend and the scoreboard to the same facts and names.
#include "sim/replay/recorder.h"
#include "tests/support/scenes.h"
#include "tests/support/temp_folder.h"
#include "tests/support/test.h"
#include "viewer/explain/debrief.h"
#include "viewer/explain/line_names.h"
#include "viewer/explain/line_status.h"
#include "viewer/render/battle/titles.h"
#include "viewer/render/insets.h"
#include "viewer/watch/loaded_replay.h"

using namespace acies;
using namespace acies::viewer;
using namespace acies::scenes;

class TestAgreement : public QObject {
    Q_OBJECT

    static FieldSnapshot snapshotOf(LoadedReplay &replay, Tick tick)
    {
        Diagnostics diagnostics;
        return replay.snapshotAt(tick * tickSeconds, false, diagnostics).value();
    }

    static void compareFacts(LoadedReplay &replay, const Sentence &sentence)
    {
        using Kind = TurningPoint::Kind;
        const TurningPoint &point = sentence.point;
        const FieldSnapshot then = snapshotOf(replay, point.event.tick);
        const TroopGroups &groups = then.visuals->groups;
        const TroopGroup &group = groups.all[point.group];
        const PerSide<ArmyCount> counts = armyCountsOf(then);
        PerSide<std::int64_t> onTags{};
        for (const TroopGroup &each : groups.all)
            onTags[each.side] += statusOf(each, then.blocks).soldiers;
        for (const Side us : bothSides)
            QCOMPARE(onTags[us], counts[us].steady + counts[us].wavering);

        if (point.kind == Kind::ArmyBreaks) {
            QCOMPARE_LT(onTags[group.side], onTags[enemyOf(group.side)]);
            return;
        }
        if (point.kind == Kind::CommanderLost || point.kind == Kind::FirstVolley || point.kind == Kind::MeleeStarts)
            return;
        VERIFY_CONTAINS(sentence.text.toLower(), then.visuals->groupNames[point.group].toLower());
        const bool isOut = point.kind == Kind::Breaks || point.kind == Kind::ThrownBack || point.kind == Kind::Retreats;
        QVERIFY2(statusOf(group, then.blocks).isBroken == isOut, qPrintable(sentence.text));
        if (point.kind != Kind::Breaks)
            return;
        QVERIFY(statusOf(group, snapshotOf(replay, replay.replay().lastTick()).blocks).isBroken);
        const auto report = std::ranges::find(replay.debrief(), group.blocks, &LineReport::blocks);
        QVERIFY(report->downfall);
        if (!sentence.text.contains("in their turn"))
            VERIFY_CONTAINS(sentence.text, downfallClause(replay.orderOfBattle(), groups, *report->downfall));
    }

    static void compareNames(LoadedReplay &replay)
    {
        const FieldSnapshot start = snapshotOf(replay, 0);
        QString legend;
        for (const auto &[block, text] : legendTroopsOf(start))
            legend += text.toLower() + '\n';
        for (std::size_t index = 0; const TroopGroup &group : start.visuals->groups.all)
            for (const QString &name : start.visuals->groupNames[index++].toLower().split(" and ")) {
                VERIFY_CONTAINS(legend, name);
                VERIFY_CONTAINS(troopsText(replay.orderOfBattle(), group.blocks).toLower(), name);
            }
    }

    /// Returns a sentence without its troops, which leaves its shape.
    static QString shapeOf(const LoadedReplay &replay, QString text)
    {
        const TroopGroups &groups = replay.turningPoints().groups;
        for (int index = 0; index < std::ssize(groups.all); ++index)
            text.remove(linesPhrase(replay.orderOfBattle(), groups, {index}), Qt::CaseInsensitive);
        return text.section(' ', 0, 2, QString::SectionSkipEmpty);
    }

private Q_SLOTS:
    void allAccountsAgree_data()
    {
        QTest::addColumn<QString>("file");
        for (const char *file : {"battles/first", "history/cannae/cannae", "history/agincourt/agincourt",
                                 "history/hastings/hastings", "history/marathon/marathon"})
            QTest::newRow(file) << file;
    }

    void allAccountsAgree()
    {
        QFETCH(const QString, file);
        const TempFolder folder;
        Diagnostics diagnostics;
        QVERIFY(recordBattle(scenarioOf(shipped(file.toStdString() + ".battle.yaml")), 2, folder / "a.replay",
                             diagnostics));
        const LoadedReplayPtr replay = LoadedReplay::open(folder / "a.replay", diagnostics);
        compareNames(*replay);
        QString shape;
        int moments = 0;
        for (const Paragraph &paragraph : replay->story())
            for (const Sentence &sentence : paragraph) {
                const QString before = std::exchange(shape, shapeOf(*replay, sentence.text));
                QCOMPARE_NE(shape, before);
                if (sentence.moment) {
                    compareFacts(*replay, sentence);
                    ++moments;
                }
            }
        QCOMPARE_GE(moments, 5);
    }
};

ACIES_TEST(TestAgreement)
#include "test_agreement.moc"
