#include "sim/battle/simulation.h"
#include "sim/formats/saving.h"
#include "sim/study/runs.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

#include <set>

using namespace acies;
using namespace acies::scenes;

namespace {

int from(int least, int most) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1)); }
bool oneIn(int cases) { return from(1, cases) == cases; }
float metres(int least, int most) { return static_cast<float>(from(least, most)); }
template <class Enum> Enum anyOf() { return static_cast<Enum>(from(0, countOf<Enum> - 1)); }
template <class Entry> std::string anyOf(const std::vector<Entry> &table)
{
    return table[from(0, static_cast<int>(table.size()) - 1)].id;
}
std::string anyName()
{
    return *rc::gen::container<std::string>(from(0, 6), rc::gen::elementOf(std::string("ab 1#:-,'\"{[&*!|>%\\")));
}

std::string anyOfTwoNames() { return oneIn(2) ? "one" : "other"; }

Place anyPlace(bool mayBeEnemy)
{
    Place place;
    const int kind = from(0, mayBeEnemy ? 5 : 4);
    place.ground = kind == 1 ? anyOf(config()->terrain) : kind == 2 ? "hill" : "";
    place.landmark = kind == 3 ? anyOfTwoNames() : "";
    place.friendName = kind == 4 ? anyOfTwoNames() : "";
    place.enemy = kind == 5 ? std::optional(anyOf<EnemyPart>()) : std::nullopt;
    place.aheadMetres = oneIn(2) ? metres(-600, 600) : 0;
    place.rightMetres = oneIn(2) ? metres(-600, 600) : 0;
    return place;
}

Condition anyCondition(Trigger when)
{
    Condition condition;
    condition.when = when;
    condition.in = oneIn(3) ? std::optional(anyOf<Scope>()) : std::nullopt;
    condition.distanceMetres = traitsOf(when).takesDistance ? std::optional(metres(0, 300)) : std::nullopt;
    condition.percent = when == Trigger::Losses ? std::optional(metres(0, 200) / 10) : std::nullopt;
    condition.of = traitsOf(when).of != Whose::Nobodys && oneIn(4) ? anyOf(config()->categories) : "";
    condition.signalName = when == Trigger::Signal ? anyOfTwoNames() : "";
    condition.at = when == Trigger::EnemyAt ? std::optional(anyPlace(false)) : std::nullopt;
    return condition;
}

Rule anyRule(int priority)
{
    Rule rule;
    static_cast<Condition &>(rule) = anyCondition(priority == 0 ? Trigger::BattleStart : anyOf<Trigger>());
    rule.priority = priority;
    rule.order = anyOf<Order>();
    rule.until = oneIn(6) ? std::optional(anyCondition(anyOf<Trigger>())) : std::nullopt;
    for (int count = oneIn(3) ? from(1, 2) : 0; count > 0; --count)
        rule.to.push_back(anyPlace(true));
    rule.face = oneIn(6) ? std::optional(anyOf<Facing>()) : std::nullopt;
    rule.formation = oneIn(4) ? anyOf<Formation>() : Formation::Line;
    rule.pursues = !oneIn(4);
    rule.signal = oneIn(4) ? anyOfTwoNames() : "";
    rule.moveMetres = traitsOf(rule.order).takesDistance ? std::optional(metres(0, 900)) : std::nullopt;
    rule.after = oneIn(3) ? from(0, 300) : 0;
    rule.lasts = oneIn(5) ? std::optional(from(1, 200)) : std::nullopt;
    rule.every = oneIn(6) ? std::optional(from(1, 400)) : std::nullopt;
    rule.target = oneIn(4) ? anyOf(config()->categories) : "";
    rule.hurry = oneIn(4);
    return rule;
}

Tactic anyTactic()
{
    Tactic tactic;
    tactic.name = anyName();
    tactic.align = anyOf<Sector>();
    for (const Sector sector : valuesOf<Sector>())
        for (int lines = from(0, 2); lines > 0; --lines) {
            Line &made = tactic.sectors[sector].emplace_back();
            for (int i = 0; i < slotsPerLine(sector); ++i)
                made.slots.push_back(oneIn(5) ? Slot::without(oneIn(2) ? Slot::Kind::Gap : Slot::Kind::Empty)
                                              : Slot{Slot::Kind::Troops, anyOf(config()->categories), from(1, 5),
                                                     metres(1, 30) / 10, anyName(), oneIn(4) ? metres(-90, 90) : 0});
            for (int priority = from(0, 4); priority >= 0; --priority)
                made.rules.push_back(anyRule(priority));
            made.name = oneIn(2) ? anyOfTwoNames() : anyName();
            made.depth = from(1, 3);
            made.spread = oneIn(4) ? 1.5F : 1;
            made.setbackMetres = oneIn(4) ? metres(-150, 150) : 0;
        }
    return tactic;
}

Battle anyBattle()
{
    Battle any;
    any.timeLimit = 3600;
    any.field.columns = from(20, 40);
    any.field.rows = from(24, 36);
    any.field.gapMetres = metres(0, 500);
    any.field.landmarks = {{"one", metres(-1200, 1200), metres(-1200, 1200)}};
    const auto salt = static_cast<std::uint64_t>(from(0, 1000));
    const auto patch = [salt](int column, int row) { return scramble(salt * 10'000 + column / 2 * 100 + row / 2); };
    if (oneIn(2))
        any.field.ground = map([&](int column, int row) { return "............wmdsr=~^"[patch(column, row) % 20]; },
                               any.field.columns, any.field.rows);
    if (oneIn(2))
        any.field.height = map([&](int column, int row) { return static_cast<char>('0' + patch(column, row) % 3); },
                               any.field.columns, any.field.rows);
    for (General &general : any.sides) {
        general.name = anyName();
        general.tactic = anyTactic();
        general.offsetMetres = metres(-300, 300);
        for (int count = from(1, 4); count > 0; --count) {
            const std::string type = anyOf(config()->types);
            general.army.contingents.push_back({type, from(1, 3 * entry(config()->types, type).blockSize),
                                                anyOf<Experience>(), anyName(), metres(0, 10) / 10,
                                                count == 1 && oneIn(2), oneIn(6) ? from(1, 600) : 0, oneIn(6),
                                                metres(0, 4) / 2, oneIn(6)});
        }
    }
    return any;
}

bool shortcutsMatter(const Battle &any, Seed seed)
{
    const ScenarioPtr scenario = scenarioOf(any);
    Simulation plain(scenario, Simulation::Reasons::Kept, Simulation::Shortcuts::None);
    const Result expected = plain.fight(seed);
    // The third battle is the first that starts from what the seeds have in common.
    Fighter quick(scenario);
    const Run first = quick.fight(seed, {});
    quick.decide(seed + 1, {});
    const Run third = quick.fight(seed, {});
    return first.result != expected || third.result != expected || third.outcome != plain.outcome()
        || third.outcome.winner != expected.winner;
}

} // namespace

class TestProperties : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void placementKeepsEverySoldierAndGivesEachBlockItsOwnPlace()
    {
        QVERIFY(rc::check([] {
            const Battle any = anyBattle();
            PerSide<std::map<int, int>> placed;
            const ScenarioPtr scenario = scenarioOf(any);
            for (const DeployedBlock &block : scenario->deployment.blocks) {
                placed[block.side][block.placed.contingent] += block.placed.soldiers;
                RC_ASSERT(block.placed.soldiers > 0);
                RC_ASSERT(scenario->deployment.terrain.contains(block.position));
                for (const DeployedBlock &other : scenario->deployment.blocks)
                    RC_ASSERT(&other == &block || distance(other.position, block.position) > 49.9F);
            }
            for (const Side us : bothSides)
                for (int index = 0; const Contingent &contingent : any.sides[us].army.contingents)
                    RC_ASSERT(placed[us][index++] == contingent.soldiers);
        }));
    }

    void filesRoundTrip()
    {
        QVERIFY(rc::check([] {
            const Battle any = anyBattle();
            Diagnostics diagnostics;
            const bool same = readBattleText(battleText(any), *config(), diagnostics) == any;
            RC_LOG() << battleText(any) << messages(diagnostics);
            RC_ASSERT(same);
        }));
    }

    void anEditedFileHoldsTheNewTacticAndItsComment()
    {
        QVERIFY(rc::check([] {
            const Tactic before = anyTactic();
            Tactic after = before;
            after.sectors[anyOf<Sector>()] = {};
            const auto sector = anyOf<Sector>();
            after.sectors[sector] = anyTactic().sectors[sector];
            const std::string text = editedTacticText("# Mine.\n" + tacticText(before), after);
            Diagnostics diagnostics;
            const bool same = readTacticText(text, *config(), diagnostics) == after;
            RC_ASSERT(same && text.starts_with("# Mine.\n"));
        }));
    }

    void shortcutsDoNotChangeABattle()
    {
        QVERIFY(rc::check([] {
            const Battle any = anyBattle();
            RC_LOG() << battleText(any);
            RC_ASSERT(!shortcutsMatter(any, from(1, 1000)));
        }));
        for (const Text name :
             {"leuctra/leuctra", "hastings/hastings", "courtrai/courtrai", "cynoscephalae/cynoscephalae"})
            QVERIFY2(!shortcutsMatter(shipped("history/" + name + ".battle.yaml"), 1), name.c_str());
    }

    void laterBattlesStartAfterTheMarchThatAllSeedsShare()
    {
        Simulation simulation(scenarioOf(hopliteBattle()));
        simulation.fight(1);
        simulation.fight(2);
        simulation.startWhereLuckBegins(3);
        const FoughtBattle whole = fight(hopliteBattle(), 3);
        QCOMPARE(simulation.world().tick * tickSeconds + tickSeconds,
                 whole.first(BattleEventKind::Shock, whole.blocks(0)));
        QCOMPARE_EQ(simulation.fight(3), whole.result());
    }

    void theIndexFindsTheNearestBlocksWhateverItsHint()
    {
        QVERIFY(rc::check([] {
            const auto anyPoint = [spread = oneIn(2) ? 4 : 900] {
                return Vec2{static_cast<float>(from(-spread, spread)), static_cast<float>(from(-spread, spread))} * 50;
            };
            const Vec2 point = anyPoint();
            NearestIndex index;
            std::vector<std::pair<float, BlockId>> expected;
            for (BlockId id = from(0, 40); id > 0; --id) {
                const NearestIndex::Entry entry{anyPoint(), id, 0, oneIn(3)};
                index.add(entry);
                if (!entry.engaged)
                    expected.emplace_back(lengthSquared(entry.position - point), id);
            }
            index.sort();
            std::ranges::sort(expected);
            expected.resize(3, {0.0F, noBlock});
            SearchHint hint{static_cast<float>(from(0, 3000)), from(0, 50)};
            const auto found =
                index.nearest<3>(point, [](const NearestIndex::Entry &entry) { return !entry.engaged; }, hint);
            for (std::size_t place = 0; place < expected.size(); ++place)
                RC_ASSERT(found[place] == expected[place].second);
        }));
    }

    void randomBattlesEndAndAddUp()
    {
        QVERIFY(rc::check([] {
            const Battle any = anyBattle();
            RC_LOG() << battleText(any);
            const FoughtBattle fought = fight(any, from(1, 1000));
            RC_ASSERT(fought.result().duration() <= any.timeLimit);
            PerSide<int> lost{};
            for (const Frame &frame : fought.frames)
                for (const Loss &loss : frame.losses)
                    lost[fought.summary.orderOfBattle.blocks[loss.victim].side] += loss.soldiers;
            for (const Side us : bothSides) {
                const SideResult &own = fought.result().sides[us];
                RC_ASSERT(own.lost + own.fled + own.standing == any.sides[us].army.soldiers());
                RC_ASSERT(own.lost == lost[us] && own.lostInRout <= own.lost);
                const Terrain terrain(*config(), any.field);
                const bool strayed = fought.ever(fought.blocks(us), [&](const BlockFrame &block) {
                    return !terrain.canStand(block.position, Mobility::Foot);
                });
                RC_ASSERT(!strayed);
            }
            RC_ASSERT(fought.closestFriends() >= 40);
        }));
    }
};

ACIES_TEST(TestProperties)
#include "test_properties.moc"
