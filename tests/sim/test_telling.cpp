#include "tests/support/scenes.h"
#include "viewer/text/debrief.h"
#include "viewer/text/problems.h"
#include "viewer/text/story.h"

#include <QTest>

using namespace acies;
using namespace acies::scenes;

class TestTelling : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyProblemHasItsWords()
    {
        for (int code = 0; code <= static_cast<int>(Problem::DamagedRecovery); ++code)
            QVERIFY2(!problemText({Severity::Error, {}, static_cast<Problem>(code), {"a", "b", "c", "d"}}).isEmpty(),
                     qPrintable(QString::number(code)));
    }

    void theStoryTellsTheStrokeThatDecidedIt()
    {
        const Text riders = wing(horse, "defend", {"when: melee_phase, order: flank_attack"});
        const Fought fought = fight(battle(
            side(troops("swordsmen", 4000) + ", " + troops("knights", 800),
                 "left: [" + riders + "], right: [" + riders + "], center: [" + line(foot, "melee_attack") + "]"),
            host("spearmen", 4000, "defend")));
        QString text;
        Tick before = 0;
        for (const Paragraph &paragraph : storyOf(fought.chronicle, courseOf(fought.chronicle), fought.frames.back())) {
            text += plainText(paragraph) + '\n';
            for (const Sentence &sentence : paragraph)
                QVERIFY(!sentence.moment || std::exchange(before, sentence.moment->tick) <= sentence.moment->tick);
        }
        for (const char *words : {"Blue's knights on both wings set off round", "Red's spearmen",
                                  "The field belonged to Blue.", "undo Red was being struck in flank and rear"})
            QVERIFY2(text.contains(words), qPrintable(text));
        QVERIFY(text.size() < 1500);
    }

    void aStandoffHasAStoryToo()
    {
        const Fought fought = fight(battle(host("spearmen", 500, "defend"), host("spearmen", 500, "defend")));
        QVERIFY(plainText(storyOf(fought.chronicle, courseOf(fought.chronicle), fought.frames.back()).back())
                    .contains("stalemate"));
    }

    void theDebriefSaysWhyEachRuleDidOrDidNotApply()
    {
        using Fate = RuleRecord::Fate;
        Battle planned = battle(
            side(troops("levy_spearmen", 1000),
                 "left: [" + wing(horse, "defend") + "], center: ["
                     + line(foot, "melee_attack",
                            {"when: melee_phase, order: defend", "when: ranged_phase, order: retreat",
                             "when: battle_start, after_s: 9000, order: retreat"})
                     + "]"),
            side(troops("men_at_arms", 2000),
                 "center: [" + line(foot, "defend", {"when: battle_start, after_s: 9000, order: retreat"}) + "]"));
        planned.sides[0].tactic.sectors[Sector::Center][0].rules[1].priority = 0;
        const Fought fought = fight(planned);
        const std::vector<LineRecord> lines = debriefOf(fought.chronicle, fought.frames.back());
        std::vector<Fate> fates;
        for (const LineRecord &record : lines)
            for (const RuleRecord &rule : record.rules)
                fates.push_back(rule.fate);
        QVERIFY(fates
                == (std::vector{Fate::LineAbsent, Fate::Outranked, Fate::Applied, Fate::NoEvent, Fate::LineGone,
                                Fate::Applied, Fate::BattleOver}));
        QVERIFY(fateText(lines[1].rules[0], fought.result().ticks).contains("rule 1 outranked it"));
        QCOMPARE(lines[1].rules[1].spells.at(0).second,
                 fought.events(EventKind::Retreat, fought.blocks(0)).back().tick);
        QCOMPARE(lines[1].lost, fought.result().sides[0].lost);
        QCOMPARE(lines[1].felled, fought.result().sides[1].lost);
        QVERIFY(lines[2].idle > lines[1].idle + 300);
    }

    void aLineThatWaitsBehindAnotherCountsAsBlocked()
    {
        const Text attack = line(foot, "melee_attack");
        const Fought fought = fight(battle(side(troops("spearmen", 4000), "center: [" + attack + ", " + attack + "]"),
                                           host("spearmen", 2000, "defend"), {}, "columns: 4, rows: 30"));
        const std::vector<LineRecord> lines = debriefOf(fought.chronicle, fought.frames.back());
        QVERIFY(lines[1].blocked > lines[0].blocked + 120);
    }
};

QTEST_GUILESS_MAIN(TestTelling)
#include "test_telling.moc"
