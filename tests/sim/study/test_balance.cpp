#include "planner/text/balance.h"
#include "sim/formats/mod_files.h"
#include "sim/model/rating.h"
#include "tests/support/scenes.h"
#include "tests/support/temp_folder.h"
#include "tests/support/test.h"
#include "viewer/explain/config_changes.h"

#include <set>

using namespace acies;
using namespace acies::planner;
using namespace acies::scenes;

namespace {

KeyEdit configValue(const char *key, const Text &text) { return {keyPathOf(key), text}; }

std::vector<MatchupCache::Request> requestsOf(const Sweep &sweep, const MatchupSpec &spec)
{
    std::vector<MatchupCache::Request> requests;
    requests.reserve(sweep.configs.size());
    for (const ConfigPtr &each : sweep.configs)
        requests.push_back({each, spec});
    return requests;
}

bool saveValues(const Path &mod, const std::vector<KeyEdit> &values, Diagnostics &diagnostics)
{
    FileBatch batch;
    return writeValues(mod, values, batch, diagnostics) && batch.commit(diagnostics);
}

ConfigPtr with(const GameConfig &gameConfig, const char *key, const Text &text)
{
    Diagnostics diagnostics;
    Node mod;
    applyEdit(mod, configValue(key, text));
    return withMod(gameConfig, mod, diagnostics);
}

ConfigPtr fourTypes()
{
    GameConfig few = *config();
    std::erase_if(few.types, [](const ContingentType &type) {
        return type.id != "pikemen" && type.id != "longbowmen" && type.id != "knights" && type.id != "ballistae";
    });
    return std::make_shared<const GameConfig>(few);
}

} // namespace

class TestBalance : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMatchupIsAtEqualCostAndHasTheSameWinnersAsFullBattles()
    {
        const MatchupSpec spec{{"swordsmen", "archers"}, "grass", {}};
        const MatchupResult matchup = fightMatchup(relevantConfig(*config(), spec), spec, {1, 30});
        std::vector<std::optional<Side>> winners;
        std::set<std::int64_t> sizes;
        for (Seed seed = 1; seed <= 30; ++seed) {
            const Battle whole = battleOf(*config(), spec, matchup.orders, seed);
            QCOMPARE_LT(std::abs(cost(*config(), whole.sides[0].army) - cost(*config(), whole.sides[1].army)), 0.1);
            sizes.insert(whole.sides[0].army.soldiers());
            fightMany(scenarioOf(whole), {seed, 1}, 1, [&](const Result &result) {
                winners.push_back(result.winner);
                return true;
            });
        }
        QCOMPARE(sizes.size(), 4U);
        QCOMPARE_EQ(winners, matchup.winners);
        QCOMPARE_GT(matchup.score(0), 0);
        QCOMPARE_LT(matchup.score(0), 1);
    }

    void twoSidesThatStandAreAtAStandoffAndHaveNoScore()
    {
        const MatchupSpec spec{{"swordsmen", "spearmen"}, "grass", {Order::Defend, Order::Defend}};
        const MatchupResult matchup = fightMatchup(*config(), spec, {1, 4});
        VERIFY_ENDS_WITH(matchupText(*config(), spec, matchup, 0), "are at a standoff");
        VERIFY_CONTAINS(matchupJson(spec, matchup, {}), R"("score":null,"standoff":true)");
    }

    void aDearerTwinScoresNoBetter()
    {
        const MatchupSpec spec{{"warband", "swordsmen"}, "grass", {}};
        Diagnostics diagnostics;
        const Sweep sweep = sweepOf(*config(), keyPathOf("types.warband.cost"), 6, 14, 5, diagnostics).value();
        const std::vector<MatchupResult> matchups = MatchupCache({1, 40}, 2).fight(requestsOf(sweep, spec)).value();
        QVERIFY(
            std::ranges::is_sorted(matchups, std::greater(), [](const MatchupResult &each) { return each.score(0); }));
        QCOMPARE_GT(matchups.front().score(0), matchups.back().score(0) + 0.5);
    }

    void theBestOrderDoesBetterThanAFrontalAttack()
    {
        const auto scoreUnder = [](std::optional<Order> order) {
            return fightMatchup(*config(), {{"horse_archers", "pikemen"}, "grass", {order, Order::MeleeAttack}},
                                {1, 20})
                .score(0);
        };
        QCOMPARE_GT(scoreUnder({}), scoreUnder(Order::MeleeAttack));
    }

    void anEditRefightsAndMarksOnlyItsOwnMatchups()
    {
        MatchupCache cache({1, 30}, 2);
        const ConfigPtr before = fourTypes();
        QVERIFY(balanceOf(cache, {before, nullptr, "grass"}));
        QCOMPARE(cache.matchupsFought(), 6);
        const BalanceTable table =
            balanceOf(cache, {with(*before, "weapons.longbow.lethality", "0.2"), before, "grass"}).value();
        QCOMPARE(cache.matchupsFought(), 9);
        QVERIFY(table.at(1, 2).first.scoreBefore);
        QCOMPARE_GT(table.score(1, 2), 0.9);
        for (const BalanceTable::Cell &cell : table.cells)
            QVERIFY(!cell.scoreBefore || cell.spec.types[0] == "longbowmen" || cell.spec.types[1] == "longbowmen");
        QCOMPARE(table.bestBuys(), std::vector{1});
        VERIFY_STARTS_WITH(verdictOn(table), "Nothing beats longbowmen.");

        const BalanceTable nudged =
            balanceOf(cache, {with(*before, "weapons.longbow.lethality", "0.01101"), before, "grass"}).value();
        VERIFY_ENDS_WITH(verdictOn(nudged), "luck: 0.");
    }

    void troopsThatCannotStandOnTheGroundHaveNoScore()
    {
        MatchupCache cache({1, 4}, 2);
        const BalanceTable table = balanceOf(cache, {fourTypes(), nullptr, "woods"}).value();
        QVERIFY(table.score(0, 2) && !table.score(0, 3) && !table.isStandoff(0, 3));
        VERIFY_CONTAINS(cellText(table, 3, 0), "cannot both stand");
        QVERIFY(table.meanScore(0) && !table.meanScore(3));
    }

    void changedTypesAreFoughtFirstOrAlone()
    {
        MatchupCache cache({1, 4}, 2);
        const ConfigPtr after = with(*fourTypes(), "weapons.longbow.lethality", "0.02");
        QCOMPARE(changedTypes(*fourTypes(), *after), std::vector{1});
        const BalanceTable mine = balanceOf(cache, {after, nullptr, "grass", std::vector{1}}).value();
        QCOMPARE(cache.matchupsFought(), 3);
        QVERIFY(mine.meanScore(1) && !mine.meanScore(0));
        balanceOf(cache, {after, fourTypes(), "grass"}, {}, [](const BalanceTable &table, double) {
            QVERIFY(!table.at(0, 2).first.matchup || table.at(1, 3).first.matchup);
        });
    }

    void aTwinsFairCostIsThatOfItsOriginal()
    {
        GameConfig twins = *config();
        twins.types.assign(2, entry(config()->types, "swordsmen"));
        twins.types[1].id = "twin";
        twins.types[1].cost *= 5;
        MatchupCache cache({1, 100}, 2);
        const FairCost fair = fairCosts(cache, twins, {1}, "grass").value().front();
        QCOMPARE_LT(std::abs(fair.cost / twins.types[0].cost - 1), 0.1);
        QVERIFY(!fairCosts(cache, twins, {1}, "grass", [](double) { return false; }));
    }

    void aSweepVariesOneValue()
    {
        Diagnostics diagnostics;
        const MatchupSpec spec{{"knights", "swordsmen"}, "grass", {}};
        const Sweep sweep = sweepOf(*config(), keyPathOf("types.knights.cost"), 10, 70, 3, diagnostics).value();
        QCOMPARE(sweep.values, (std::vector<Text>{"10", "40", "70"}));
        const std::vector<MatchupResult> matchups = MatchupCache({1, 20}, 2).fight(requestsOf(sweep, spec)).value();
        QCOMPARE_GT(matchups.front().score(0), 0.9);
        QCOMPARE_LT(matchups.back().score(0), 0.3);
        QVERIFY(!sweepOf(*config(), keyPathOf("weapons.pike.guard"), 0, 2, 3, diagnostics));
        VERIFY_CONTAINS(messages(diagnostics), "must be from 0 to 0.95");
    }

    void savingChangesOnlyTheValuesEdited()
    {
        const TempFolder folder;
        const Text weapons = "# Bows.\nweapons:\n  Longbow: {range_m: 0200, name: 'Yew, 2'}   # Far.\n  sling:\n    # "
                             "Stones.\n    lethality: 0,006\n";
        const Text types = "types:\r\n  knights: {cost: 30} # Dear.\r\n";
        folder.write("w.yaml", weapons);
        folder.write("t.yaml", types);
        folder.write("a.army.yaml", "contingents: [{type: knights, soldiers: 5}]");
        Diagnostics diagnostics;
        const ConfigPtr before = loadConfig({folder.path()}, diagnostics);
        QVERIFY(saveValues(folder.path(),
                           {configValue("weapons.longbow.range_m", "210"), configValue("weapons.sling.range_m", "99"),
                            configValue("types.knights.skill", "2")},
                           diagnostics));
        QCOMPARE(bytesOf(folder / "w.yaml"), replaced(weapons, "0200", "210") + "    range_m: 99\n");
        QCOMPARE(bytesOf(folder / "t.yaml"), replaced(types, "30}", "30, skill: 2}"));

        QVERIFY(saveValues(folder.path(),
                           {configValue("terrain.woods.foot.speed", "0.1"), configValue("terrain.woods.letter", "#")},
                           diagnostics));
        QStringList changes;
        for (const ConfigChange &change : changesBetween(*before, *loadConfig({folder.path()}, diagnostics)))
            changes << viewer::changeText(change);
        QCOMPARE(changes.filter("terrain"),
                 (QStringList{"terrain.woods.letter: w → #", "terrain.woods.foot.speed: 0.55 → 0.1"}));
        QCOMPARE(changes.size(), 5);
    }

    void editingAnAnchoredValueLeavesItsAliasesUnchanged()
    {
        const TempFolder folder;
        const Path file = folder.write("m.yaml", "weapons:\n  bow: &far {range_m: 300} # Both.\n  sling: *far\n");
        Diagnostics diagnostics;
        QVERIFY(saveValues(file, {configValue("weapons.bow.range_m", "100")}, diagnostics));
        const ConfigPtr after = loadConfig({file}, diagnostics);
        QCOMPARE(entry(after->weapons, "bow").rangeMetres, 100.0F);
        QCOMPARE(entry(after->weapons, "sling").rangeMetres, 300.0F);
        VERIFY_CONTAINS(bytesOf(file), "# Both.");
    }
};

ACIES_TEST(TestBalance)
#include "test_balance.moc"
