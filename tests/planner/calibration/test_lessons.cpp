// Tests that each lesson can be lost and won under the shipped config.
#include "planner/plan/formation/slot_tile.h"
#include "planner/start/file_card.h"
#include "sim/formats/library.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace acies;
using namespace acies::scenes;

class TestLessons : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachLessonStartsWithAPlanThatLosesAndHasOneThatWins()
    {
        QCOMPARE_GE(lessonPaths().size(), 6U);
        for (const Path &path : lessonPaths()) {
            Diagnostics diagnostics;
            Battle lesson = loadBattle(path, {}, diagnostics).value().battle;
            QVERIFY2(oddsOf(scenarioOf(lesson), {1, 100}, 2).winRate(1) > 0.8, path.c_str());
            lesson.sides[0].tactic =
                loadTactic(resolvePath(path, lesson.lesson->solution), config().get(), diagnostics).value();
            QVERIFY2(100 * winRate(lesson) > lesson.lesson->passPercent + 15, path.c_str());
        }
    }

    void skirmishingAndReservesAreNotPassedByAFlankAttack()
    {
        for (const char *name : {"4-skirmishing/skirmishing", "5-reserves/reserves"}) {
            const Battle lesson = shipped("lessons/" + Text(name) + ".battle.yaml");
            const std::size_t lines = lesson.sides[0].tactic.sectors[Sector::Center].size();
            for (unsigned chosen = 1; chosen < 1U << lines; ++chosen) {
                Battle flanking = lesson;
                for (std::size_t i = 0; i < lines; ++i)
                    if ((chosen >> i & 1U) != 0)
                        flanking.sides[0].tactic.sectors[Sector::Center][i].rules[0].order = Order::FlankAttack;
                QVERIFY2(100 * winRate(flanking) < lesson.lesson->passPercent - 5, name);
            }
        }
    }
};

ACIES_TEST(TestLessons)
#include "test_lessons.moc"
