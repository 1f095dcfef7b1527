#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "viewer/explain/debrief.h"
#include "viewer/explain/story.h"
#include "viewer/text/problems.h"

using namespace acies;
using namespace acies::viewer;
using namespace acies::scenes;

class TestStoryAndDebrief : public QObject {
    Q_OBJECT

    static QString textOf(const FoughtBattle &fought)
    {
        QString text;
        for (const Paragraph &paragraph :
             storyOf(fought.summary, turningPointsOf(fought.summary), fought.frames.back()))
            text += plainText(paragraph) + '\n';
        return text;
    }

private Q_SLOTS:
    void everyProblemHasAMessage()
    {
        for (int code = 0; code <= static_cast<int>(Problem::DamagedRecovery); ++code)
            QVERIFY2(!problemText({Severity::Error, {}, static_cast<Problem>(code), {"a", "b", "c", "d"}}).isEmpty(),
                     qPrintable(QString::number(code)));
    }

    void theStoryNamesTheDecidingAttack()
    {
        const Text riders = wing(horse, "defend", {"when: melee_phase, order: flank_attack"});
        const FoughtBattle fought = fight(battle(
            side(troops("swordsmen", 4000) + ", " + troops("knights", 800),
                 "left: [" + riders + "], right: [" + riders + "], center: [" + line(foot, "melee_attack") + "]"),
            singleLineSide("spearmen", 4000, "defend")));
        QString text;
        Tick before = 0;
        for (const Paragraph &paragraph :
             storyOf(fought.summary, turningPointsOf(fought.summary), fought.frames.back())) {
            text += plainText(paragraph) + '\n';
            for (const Sentence &sentence : paragraph)
                QVERIFY(!sentence.moment || std::exchange(before, sentence.moment->tick) <= sentence.moment->tick);
        }
        for (const char *words :
             {"Blue's knights on both wings set off round", "Red's spearmen", "The field belonged to Blue.",
              "The day turned when", "had got at their flank and rear"})
            QVERIFY2(text.contains(words), qPrintable(text));
        QCOMPARE_LT(text.size(), 1500);
    }

    void horseThatChargesPikesIsToldSo()
    {
        const FoughtBattle fought = fight(
            battle(singleLineSide("heavy_cavalry", 600, "melee_attack"), singleLineSide("pikemen", 3000, "defend")));
        const QString cause = "hey had charged straight onto the points of Red's pikemen";
        VERIFY_CONTAINS(textOf(fought), cause);
        VERIFY_CONTAINS(outcomeText(fought.summary.orderOfBattle, debriefOf(fought.summary, fought.frames.back())[0]),
                        cause);
    }

    void theStoryQuotesJustTheEpisodesThatHappened()
    {
        Battle rout = battle(singleLineSide("knights", 800, "melee_attack"), singleLineSide("archers", 400, "defend"));
        rout.history.emplace().episodes.resize(2);
        for (const Side us : bothSides) {
            rout.history->episodes[us].text = us == 0 ? "The knights run." : "The archers run.";
            rout.history->episodes[us].happens.emplace_back().side = us;
        }
        const QString text = textOf(fight(rout));
        VERIFY_CONTAINS(text, "as it did in history: “The archers run”.");
        VERIFY_LACKS(text, "The knights run");
    }

    void aStandoffHasAStoryToo()
    {
        const FoughtBattle fought =
            fight(battle(singleLineSide("spearmen", 500, "defend"), singleLineSide("spearmen", 500, "defend")));
        VERIFY_CONTAINS(
            plainText(storyOf(fought.summary, turningPointsOf(fought.summary), fought.frames.back()).back()),
            "stalemate");
    }

    void theDebriefSaysWhyEachRuleDidOrDidNotApply()
    {
        using Outcome = RuleReport::Fate;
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
        const FoughtBattle fought = fight(planned);
        const std::vector<LineReport> lines = debriefOf(fought.summary, fought.frames.back());
        std::vector<Outcome> outcomes;
        for (const LineReport &report : lines)
            for (const RuleReport &rule : report.rules)
                outcomes.push_back(rule.fate);
        QCOMPARE_EQ(outcomes,
                    (std::vector{Outcome::LineAbsent, Outcome::Outranked, Outcome::Applied, Outcome::NeverTriggered,
                                 Outcome::LineGone, Outcome::Applied, Outcome::BattleOver}));
        VERIFY_CONTAINS(ruleOutcomeText(lines[1].rules[0], fought.result().ticks), "rule 1 outranked it");
        QCOMPARE(lines[1].rules[1].periods.at(0).second,
                 fought.events(BattleEventKind::Retreat, fought.blocks(0)).back().tick);
        QCOMPARE(lines[1].lost, fought.result().sides[0].lost);
        QCOMPARE(lines[1].lossesInflicted, fought.result().sides[1].lost);
        QCOMPARE_GT(lines[2].idle, lines[1].idle + 300);
    }

    void aLineThatWaitsBehindAnotherCountsAsBlocked()
    {
        const Text attack = line(foot, "melee_attack");
        const FoughtBattle fought =
            fight(battle(side(troops("spearmen", 4000), "center: [" + attack + ", " + attack + "]"),
                         singleLineSide("spearmen", 2000, "defend"), {}, "columns: 4, rows: 30"));
        const std::vector<LineReport> lines = debriefOf(fought.summary, fought.frames.back());
        QCOMPARE_GT(lines[1].blocked, lines[0].blocked + 120);
    }
};

ACIES_TEST(TestStoryAndDebrief)
#include "test_story_and_debrief.moc"
