// Experiments that a wargamer would try on the shipped config: what should win, and what must not.
#include "sim/model/rating.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace acies;
using namespace acies::scenes;

namespace {

Text inLine(const Text &type, int soldiers, const Text &order, const std::vector<Text> &later = {},
            const Text &more = {})
{
    return side(troops(type, soldiers),
                "center: [" + line(entry(config()->types, type).category, order, later, more) + "]");
}

Text attacking(const Text &type, int soldiers, const Text &more = {})
{
    return singleLineSide(type, soldiers, "melee_attack", more);
}

/// Returns the share of battles that `ours` wins, from both ends on the same seeds, with a draw as half.
double scoreOf(const Text &ours, const Text &theirs, int passCells = 0)
{
    constexpr int runs = 40;
    double points = 0;
    for (const Side us : bothSides) {
        Battle fought =
            battle(us == 0 ? ours : theirs, us == 0 ? theirs : ours, {}, "columns: 60, rows: 40, gap_m: 400");
        if (passCells > 0)
            fought.field.ground =
                map([&](int column, int /*row*/) { return std::abs(2 * column - 59) < passCells ? '.' : '^'; });
        fightMany(scenarioOf(fought), {1, runs}, 2, [&](const Result &result) {
            points += !result.winner ? 0.5 : result.winner == us ? 1 : 0;
            return true;
        });
    }
    return points / (2 * runs);
}

} // namespace

class TestExperiments : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theScoreIsWhatAWargamerExpects_data()
    {
        QTest::addColumn<Text>("ours");
        QTest::addColumn<Text>("theirs");
        QTest::addColumn<int>("passCells");
        QTest::addColumn<double>("least");
        QTest::addColumn<double>("most");
        const auto row = [](const char *name, const Text &ours, const Text &theirs, double least, double most,
                            int passCells = 0) { QTest::newRow(name) << ours << theirs << passCells << least << most; };
        row("a handful more", attacking("hoplites", 3006), attacking("hoplites", 3000), 0.4, 0.6);
        row("a handful more than a block's worth", attacking("warband", 3080), attacking("warband", 3070), 0.35, 0.7);
        row("fewer men spread thin", inLine("spearmen", 2250, "melee_attack", {}, "spread: 2"),
            attacking("spearmen", 3000), 0, 0.4);
        row("a third more in depth", inLine("hoplites", 12'000, "melee_attack", {}, "depth: 2"),
            attacking("hoplites", 9000), 0.4, 0.95);
        row("depth in a pass", inLine("warband", 6000, "melee_attack", {}, "depth: 2"), attacking("warband", 3000),
            0.75, 1, 6);
        row("a quarter round the end of a standing line",
            side(troops("warband", 2000), "align: right, right: [" + wing(foot, "flank_attack", {}, "depth: 2") + "]"),
            inLine("spearmen", 8000, "defend"), 0, 0.25);
        row("horse that charges steady foot again and again",
            inLine("cataphracts", 1320, "melee_attack",
                   {"when: melee_phase, order: withdraw, after_s: 8, for_s: 50, every_s: 100, move_m: 150"}),
            inLine("legionaries", 2640, "defend"), 0, 0.65, 6);
        row("slow foot after horse archers", attacking("men_at_arms", 2000), inLine("horse_archers", 1200, "skirmish"),
            0, 0.55);
    }

    void theScoreIsWhatAWargamerExpects()
    {
        QFETCH(Text, ours);
        QFETCH(Text, theirs);
        QFETCH(int, passCells);
        QFETCH(double, least);
        QFETCH(double, most);
        const double score = scoreOf(ours, theirs, passCells);
        QCOMPARE_GE(score, least);
        QCOMPARE_LE(score, most);
    }

    void noExperienceIsABestBuy()
    {
        for (const Experience experience : {Experience::Raw, Experience::Veteran, Experience::Elite}) {
            double sum = 0;
            for (const auto &[type, trained] :
                 {std::pair("swordsmen", 3300), {"hoplites", 5200}, {"heavy_cavalry", 1500}}) {
                const auto soldiers =
                    static_cast<int>(static_cast<float>(trained) / config()->combat.experience[experience].cost);
                sum += scoreOf(attacking(type, soldiers, "experience: " + Text(idOf(experience))),
                               attacking(type, trained));
            }
            QCOMPARE_GT(sum / 3, 0.25);
            QCOMPARE_LT(sum / 3, 0.75);
        }
    }

    void horseRoundAPinnedLinePaysForItself()
    {
        const auto hammer = [](const std::vector<Text> &later) {
            const Text wings = "[" + wing(horse, "defend", later) + "]";
            return side(troops("spearmen", 3000) + ", " + troops("knights", 660),
                        "left: " + wings + ", right: " + wings + ", center: [" + line(foot, "melee_attack") + "]");
        };
        const Text enemy = attacking("spearmen", 3000, "experience: veteran");
        QCOMPARE_GT(scoreOf(hammer({"when: melee_phase, order: flank_attack"}), enemy),
                    scoreOf(hammer({}), enemy) + 0.25);
    }
};

ACIES_TEST(TestExperiments)
#include "test_experiments.moc"
