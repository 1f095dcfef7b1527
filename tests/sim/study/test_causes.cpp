#include "sim/study/causes/explanation.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace acies;
using namespace acies::scenes;

namespace {

/// The larger army wins only because of its second rule. Its third rule is never triggered.
BattleSummary wonByARule()
{
    const Text tactic = "center: ["
        + line(foot, "defend",
               {"when: battle_start, after_s: 30, order: melee_attack", "when: ranged_phase, order: defend"})
        + "]";
    return fight(battle(side(troops("hoplites", 2000, "experience: veteran"), tactic),
                        singleLineSide("hoplites", 600, "defend")))
        .summary;
}

Explanation wholeExplanation(const BattleSummary &summary, int jobs = 2)
{
    return explain(summary, jobs, [](const Explanation &) { return true; });
}

} // namespace

class TestCauses : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRuleThatWonIsTheFirstCauseWithAnyNumberOfThreads()
    {
        const BattleSummary summary = wonByARule();
        const Explanation found = wholeExplanation(summary);
        QVERIFY(found.status == Explanation::Status::Finished);
        const Cause &greatest = found.causes.at(0);
        QVERIFY((greatest.variations == std::vector<Variation>{{Variation::Kind::WithoutRule, 0, LinePlace(), 1}}));
        QCOMPARE_GT(found.asFought.winRate(0), 0.9);
        QCOMPARE(greatest.otherwise.wins[0], 0);
        QVERIFY(found == wholeExplanation(summary, 1));
    }

    void theChangeThatALessonTeachesIsFoundAsACause()
    {
        using enum Variation::Kind;
        for (const auto &[lesson, kind] : {std::pair("1-ranks/ranks", Mirrored),
                                           {"2-events/events", AwaitMelee},
                                           {"4-skirmishing/skirmishing", Skirmish},
                                           {"6-ground/ground", Advance}}) {
            const Explanation found =
                wholeExplanation(fight(shipped(Text("lessons/") + lesson + ".battle.yaml")).summary);
            const auto own = std::ranges::find(found.causes, 0, &Cause::side);
            QVERIFY2(own != found.causes.end() && own->variations.front().kind == kind && own->wouldHelp(), lesson);
            QCOMPARE_GT(own->otherwise.winRate(0), found.asFought.winRate(0) + 0.4);
        }
    }

    void aFrontalAttackIsAlsoTriedAsAFlankAttack()
    {
        const BattleSummary summary = wonByARule();
        const Variation round{Variation::Kind::GoRound, 0, LinePlace(), 1};
        QCOMPARE(std::ranges::count(variationsOf(summary), round), 1);
        const Battle changed = varied(summary.orderOfBattle.battle, {round});
        QCOMPARE(changed.sides[0].tactic.line({}).rules[1].order, Order::FlankAttack);
    }

    void aMirroredPlanKeepsTheChangeToItsLine()
    {
        using enum Variation::Kind;
        const Battle fought = shipped("lessons/1-ranks/ranks.battle.yaml");
        const Tactic changed = varied(fought, {{Mirrored, 0}, {Deeper, 0, LinePlace{Sector::Left, 0}}}).sides[0].tactic;
        QCOMPARE(changed.line({Sector::Right, 0}).depth, 2);
        QCOMPARE(changed.line({Sector::Left, 0}).depth, 1);
    }

    void aRuleThatWasNeverTriggeredIsNotTried()
    {
        const std::vector<Variation> all = variationsOf(wonByARule());
        QVERIFY(std::ranges::any_of(all, [](const Variation &one) { return one.rule == 1; }));
        QVERIFY(std::ranges::none_of(all, [](const Variation &one) { return one.rule == 2; }));
    }

    void aChangeThatOnlyReshufflesLuckIsNoCause()
    {
        const Text tactic = "center: [" + line(foot, "melee_attack", {"when: melee_phase, order: melee_attack"}) + "]";
        const Text army = side(troops("hoplites", 1000), tactic);
        const Explanation found = wholeExplanation(fight(battle(army, army)).summary);
        QVERIFY(found.status == Explanation::Status::Finished);
        for (const Cause &cause : found.causes)
            QVERIFY(cause.variations.size() > 1 || cause.variations[0].rule != 1);
    }

    void secretsAreNotUsed()
    {
        BattleSummary summary = wonByARule();
        summary.knowsPlan[1] = false;
        const Explanation secret{Explanation::Status::Secret, {}, {}, 0};
        QVERIFY(wholeExplanation(summary) == secret);
        summary.knowsPlan[1] = true;
        summary.knowsSeed = false;
        QVERIFY(wholeExplanation(summary) == secret);
    }

    void aBattleThatGoesDifferentlyTodayGetsNoCauses()
    {
        BattleSummary summary = wonByARule();
        summary.result.hash = fight(hopliteBattle()).result().hash;
        QVERIFY((wholeExplanation(summary) == Explanation{Explanation::Status::NotReproduced, {}, {}, 0}));
    }

    void aStoppedSearchIsUnfinished()
    {
        const Explanation found = explain(wonByARule(), 2, [](const Explanation &soFar) { return soFar.battles < 5; });
        QVERIFY((found == Explanation{Explanation::Status::Unfinished, {}, {}, 5}));
    }
};

ACIES_TEST(TestCauses)
#include "test_causes.moc"
