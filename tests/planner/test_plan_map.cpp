#include "planner/plan/formation/manned_tactic.h"
#include "planner/plan/map/rehearsal_bar.h"
#include "sim/formats/library.h"
#include "tests/support/map_user.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "viewer/text/language.h"
#include "viewer/text/rule_text.h"

#include <QToolTip>

using namespace acies;
using namespace acies::viewer;
using namespace acies::planner;
using namespace acies::scenes;

namespace {

using Part = PlanMap::Part;

Path cannae() { return shippedPath("history/cannae/cannae.battle.yaml"); }

/// Returns the men of every line, whatever its place.
std::multiset<Men> linesOf(const Army &army, const Tactic &tactic)
{
    const MannedTactic manned(*config(), army, tactic);
    std::multiset<Men> lines;
    for (const LinePlace place : tactic.places())
        lines.insert(manned.menOf(place));
    return lines;
}

} // namespace

class TestPlanMap : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(lightTheme()); }

    void whereAnArrowIsDroppedSaysWhatItOrders()
    {
        MapUser user;
        user.openFiles({firstBattlePath(), shippedPath("tactics/shield-wall.tactic.yaml")});
        user.walkMenu("center2/lineMenu", {"Move it to the right"});
        user.map.frame(user.map.snapshot().visuals->landscape->bounds());
        const Band archers = user.band("Archers");
        const Extent enemy = user.sketch().enemy;
        const Tactic before = user.tactic();
        const auto ordered = [&](Vec2 to) {
            user.drawArrow(archers, to);
            const QString text = ruleText(*config(), user.tactic().line(archers.place).rules.back());
            user.press(Qt::Key_Z, Qt::ControlModifier);
            user.wait();
            return user.tactic() == before ? text : "not one undo step";
        };
        QCOMPARE(ordered({enemy.east + 60, enemy.middle().y}), "when the battle starts, flank attack");
        QCOMPARE(ordered({enemy.west - 60, enemy.middle().y}),
                 "when the battle starts, go to the enemy's right, flank attack");
        QCOMPARE(ordered(user.band("Swordsmen", 0, 1).extent.middle()), "when the battle starts, skirmish");
        QCOMPARE(ordered({0, enemy.north + 120}), "when the battle starts, go to the enemy's rear, melee attack");
        QCOMPARE(ordered({875, 475}), "when the battle starts, go to Beacon Hill, defend");
        QCOMPARE(ordered({700, -400}), "when the battle starts, go to the nearest woods, defend");
        VERIFY_STARTS_WITH(ordered(user.band("Wall").extent.middle()),
                           "when the battle starts, keep station on Wall (");
        VERIFY_STARTS_WITH(ordered(archers.extent.middle() + Vec2{0, 220}), "when the battle starts, go to a point 2");
        QCOMPARE(ordered(archers.extent.middle() - Vec2{0, 350}), "when the line wavers, run back and re-form");
    }

    void anArrowIsDraggedAgainGainsWaypointsAndOffersTheRest()
    {
        MapUser user;
        user.map.frame(user.map.snapshot().visuals->landscape->bounds());
        const LinePlace right{Sector::Right, 0};
        const auto rule = [&] { return user.tactic().line(right).rules[1]; };
        user.dragPart({Part::ArrowHead, right, 1}, {875, 475});
        QCOMPARE(ruleText(*config(), rule()), "when missiles fly, go to Beacon Hill, defend");
        user.dragPart({Part::ArrowHead, right, 1}, {875, -475}, Qt::ShiftModifier);
        user.rightClick({Part::ArrowHead, right, 1}, {"When", "melee starts", "in the center"});
        user.rightClick({Part::ArrowHead, right, 1}, {"Give a signal", "horn"});
        QCOMPARE(
            ruleText(*config(), rule()),
            "when melee starts in the center, go to Beacon Hill, go to Black Wood, defend, give the signal “horn”");
        user.drawArrow(*user.sketch().bandAt(right), user.band("Archers", 0, 1).extent.middle());
        QCOMPARE(ruleText(*config(), user.tactic().line(right).rules.back()),
                 "when the line is in place, melee attack");
        QCOMPARE(user.battleDocument.undoStack().count(), 5);
        const Tactic before = user.tactic();
        User::drag(*user.map.viewport(), user.map.pixelOf({Part::NewArrow, right}).toPoint(), user.pixelOf({}),
                   [&] { user.press(Qt::Key_Escape); });
        QCOMPARE_EQ(user.tactic(), before);
    }

    void handlesAndKeysShapeALineAlike()
    {
        MapUser user;
        const Band swordsmen = user.band("Swordsmen");
        const auto shape = [&] { return std::pair(user.band("Swordsmen").files(), user.band("Swordsmen").rows()); };
        user.clickBand(swordsmen);
        user.dragPart({Part::Rear, swordsmen.place}, {swordsmen.extent.middle().x, swordsmen.extent.north - 100});
        const Tactic deepened = user.tactic();
        QCOMPARE_EQ(shape(), std::pair((swordsmen.files() + 1) / 2, 2));
        user.dragPart({Part::RightEnd, swordsmen.place}, {swordsmen.extent.east + 125, swordsmen.extent.north});
        QCOMPARE_LE(std::abs(shape().first - swordsmen.files() - 5), 1);
        QCOMPARE(shape().second, 1);
        user.moveBand(user.band("Swordsmen"), user.band("Swordsmen").extent.middle() - Vec2{0, 100});
        QCOMPARE(user.band("Swordsmen").extent.north, swordsmen.extent.north - 100);
        for (int step = 0; step < 3; ++step)
            user.press(Qt::Key_Z, Qt::ControlModifier);
        user.clickBand(swordsmen);
        user.press(Qt::Key_Left, Qt::AltModifier | Qt::ShiftModifier);
        QCOMPARE_EQ(user.tactic(), deepened);
    }

    void everyLineOfEveryShippedBattleKeepsItsMenWhenOneIsMovedOrSplit()
    {
        for (const Path &path : historicalBattlePaths()) {
            Diagnostics diagnostics;
            const Battle battle = loadBattle(path, {}, diagnostics).value().battle;
            for (const General &general : battle.sides)
                for (const LinePlace from : general.tactic.places()) {
                    const MannedTactic whole(*config(), general.army, general.tactic);
                    const QByteArray where = toQt(general.name + ' ' + path.filename().string()).toUtf8();
                    for (const Sector sector : valuesOf<Sector>()) {
                        if (std::ssize(whole.menOf(from)) > slotsPerLine(sector))
                            continue; // The sector has too few slots to name them all.
                        MannedTactic moved = whole;
                        moved.move(from, {sector, 0});
                        QVERIFY2(linesOf(general.army, moved.tactic()) == linesOf(general.army, general.tactic), where);
                    }
                    MannedTactic split = whole;
                    split.split(from);
                    const MannedTactic result(*config(), general.army, split.tactic());
                    for (const LinePlace place : split.tactic().places())
                        QVERIFY2(result.menOf(place) == split.menOf(place), where);
                }
        }
    }

    void namelessTroopsOfOneTypeAreToldApart()
    {
        const Battle two = battle(
            side(troops("swordsmen", 1000, "experience: raw") + ", " + troops("swordsmen", 3001, "experience: elite"),
                 "center: [" + line(foot, "defend") + "]"),
            singleLineSide("knights", 9, "defend"));
        MannedTactic manned(*config(), two.sides[0].army, two.sides[0].tactic);
        manned.insert({Sector::Left, 0}, newLine(foot, Sector::Left));
        manned.give({Sector::Left, 0}, {0});
        const MannedTactic result(*config(), two.sides[0].army, manned.tactic());
        QCOMPARE_EQ(result.menOf({Sector::Left, 0}), (Men{{0, 1000}}));
        QCOMPARE_EQ(result.menOf({Sector::Center, 0}), (Men{{1, 3001}}));
    }

    void hannibalsPlanIsDrawnFromNothingWithTheMouseAndWins()
    {
        MapUser user;
        user.openFiles({cannae()});
        user.walkMenu("Edit", {"Start from an empty plan"});
        QVERIFY(user.tactic().places().empty());
        const Extent enemy = user.sketch().enemy;
        const Vec2 left{enemy.west + 100, -325};
        const Vec2 right{enemy.east - 100, -325};
        user.dragTroops("Gauls and Iberians", {enemy.middle().x, -375});
        user.dragTroops("Hasdrubal's horse", left);
        user.dragTroops("Numidians", right);
        user.dragTroops("Africans", left - Vec2{0, 250});
        user.rightClick({Part::Band, user.band("Africans").place}, {"Split the line"});
        user.moveBand(user.band("Africans", 1), right - Vec2{0, 150});
        user.dragTroops("Javelinmen", {enemy.middle().x, -310});
        user.dragTroops("Slingers", user.band("Javelinmen").extent.middle());
        QCOMPARE(user.band("Africans", 1).place.sector, Sector::Right);
        QCOMPARE(user.band("Africans", 1).soldiers, 5000);
        QCOMPARE(user.band("Gauls and Iberians").soldiers, 22'000);

        user.drawArrow(user.band("Javelinmen +"), user.band("Velites", 0, 1).extent.middle());
        user.drawArrow(user.band("Javelinmen +"), user.band("Javelinmen +").extent.middle() - Vec2{0, 450});
        user.drawArrow(user.band("Numidians"), user.band("Allied horse", 0, 1).extent.middle());
        user.drawArrow(user.band("Hasdrubal's horse"), user.band("Roman horse", 0, 1).extent.middle());
        user.drawArrow(user.band("Hasdrubal's horse"), {enemy.middle().x, enemy.north + 100});
        const Band gauls = user.band("Gauls and Iberians");
        user.drawArrow(gauls, {gauls.extent.middle().x, gauls.extent.middle().y - 350});
        user.rightClick({Part::ArrowHead, gauls.place, 1}, {"Order", "Give ground fighting"});
        user.rightClick({Part::ArrowHead, gauls.place, 1}, {"When", "melee starts", "for Center, line 2"});
        for (const int wing : {0, 1}) {
            const Band africans = user.band("Africans", wing);
            user.drawArrow(africans, {wing == 0 ? enemy.west - 40 : enemy.east + 40, enemy.middle().y});
            user.rightClick({Part::ArrowHead, africans.place, 0}, {"When", "ground is lost", "for Center, line 2"});
            user.rightClick({Part::ArrowHead, africans.place, 0}, {"How far", "150 m"});
        }
        QCOMPARE_LE(user.gestures, 25);
        QCOMPARE(user.battleDocument.undoStack().count(), user.gestures + 1);
        QCOMPARE_GT(winRate(user.battleDocument.battle(), 20), 0.6);
    }

    void romesStackedLinesAreSpreadOutAndKeepTheirMen()
    {
        MapUser user;
        user.openFiles({cannae()}, 1);
        const Army army = user.battleDocument.army();
        const std::multiset<Men> before = linesOf(army, user.tactic());
        const double winsBefore = 1 - winRate(user.battleDocument.battle(), 20);
        const Band hastati = user.band("Hastati");
        user.moveBand(user.band("Triarii"), {hastati.extent.east + 150, hastati.extent.middle().y - 100});
        QCOMPARE(user.band("Triarii").place.sector, Sector::Right);
        QCOMPARE(user.band("Triarii").soldiers, 11'000);
        QCOMPARE(user.band("Hastati").extent.north, hastati.extent.north);
        user.moveBand(user.band("Principes"), {hastati.extent.west - 200, hastati.extent.middle().y - 100});
        QCOMPARE(user.band("Principes").place.sector, Sector::Left);
        QVERIFY(linesOf(army, user.tactic()) == before);
        QCOMPARE_GT(1 - winRate(user.battleDocument.battle(), 20), winsBefore + 0.25);
    }

    void theRehearsalShowsWhereARealBattlePutsEveryone()
    {
        MapUser user;
        const FoughtBattle fought = fight(user.battleDocument.battle());
        QVERIFY(!user.map.ghosts().visuals);
        user.find<QSlider>("rehearsalTime").setFocus();
        user.press(Qt::Key_PageUp);
        user.press(Qt::Key_PageUp);
        for (const BlockId id : fought.blocks(0))
            QCOMPARE_LT(distance(user.map.ghosts().blocks[id].position, fought.at(600).blocks[id].position), 0.1F);
        user.clickBand(user.band("Swordsmen"));
        VERIFY_CONTAINS(user.text("rule2/forecast"), "10 of 10 rehearsals");
    }

    void aUnitCardSaysWhatTroopsBeatUnderTheConfig()
    {
        MapUser user;
        const QPoint pixel = user.pixelOf(user.band("Archers", 0, 1).extent.middle());
        QHelpEvent pointing(QEvent::ToolTip, pixel, user.map.viewport()->mapToGlobal(pixel));
        QApplication::sendEvent(user.map.viewport(), &pointing);
        user.wait();
        const QString card = QToolTip::text();
        VERIFY_CONTAINS(card, "shoot from afar");
        VERIFY_CONTAINS(
            card, metresText(entry(config()->weapons, entry(config()->types, "archers").missileWeapon).rangeMetres));
        VERIFY_CONTAINS(card.section("Lose to", 1), "knights");
        VERIFY_LACKS(card.section("Lose to", 0, 0), "knights");
        QToolTip::hideText();
    }

    void theCoachsChangeIsAGhostUntilItIsTaken()
    {
        MapUser user;
        const Tactic before = user.tactic();
        user.click("suggestChange");
        user.wait();
        const FieldSnapshot ghost = user.map.suggestion();
        QVERIFY(!ghost.arrows.empty() || std::ranges::any_of(ghost.blocks, &BlockFrame::isVisible));
        QCOMPARE_EQ(user.tactic(), before);
        user.click("applyChange");
        QCOMPARE_EQ(user.tactic(), ghost.visuals->orderOfBattle.battle.sides[0].tactic);
        QVERIFY(!user.map.suggestion().visuals);
    }

    void redStandsAtTheBottomAndIsRedInPlanAndWatch()
    {
        MapUser user;
        user.walkMenu("side", {"Plan for Red"});
        const auto isRedBelow = [](const FieldSnapshot &shown) {
            const BlockId lowest = static_cast<BlockId>(
                std::ranges::min_element(shown.blocks, {}, [](const BlockFrame &block) { return block.position.y; })
                - shown.blocks.begin());
            return shown.visuals->looks[lowest].colour == 1;
        };
        QVERIFY(isRedBelow(user.map.snapshot()));
        user.pressAndWait(Qt::Key_F5);
        user.watchView().clock().seek(0);
        QVERIFY(isRedBelow(user.watchView().view().snapshot()));
        QCOMPARE_EQ(user.watchView().view().snapshot().visuals->orderOfBattle.battle.field,
                    user.map.snapshot().visuals->orderOfBattle.battle.field);
    }

    void notesFromTheLastBattleDoNotSurviveAMirror()
    {
        MapUser user;
        user.openFiles({firstBattlePath(), shippedPath("tactics/hammer-and-anvil.tactic.yaml")});
        user.pressAndWait(Qt::Key_F5);
        user.click("changeThePlanButton");
        const LastBattleFeedback &feedback = user.workspace.feedback;
        QVERIFY(feedback.ofLine({Sector::Left, 1}) != nullptr);
        user.pressAndWait(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(feedback.ofLine({Sector::Left, 1}) == nullptr && feedback.ofLine({Sector::Center, 0}) != nullptr);
        user.pressAndWait(Qt::Key_Z, Qt::ControlModifier);
        user.clickBand(user.band("Left hammer"));
        user.pressAndWait(Qt::Key_Up, Qt::AltModifier);
        QCOMPARE_EQ(feedback.ofLine({Sector::Left, 0})->place, (LinePlace{Sector::Left, 1}));
    }

    void theMapHasHalfOfASmallWindowAndItsLabelsDoNotOverlap()
    {
        const auto restore = qScopeGuard([] { setLanguage(Language::English); });
        for (const Language language : valuesOf<Language>())
            for (const QSize size : {QSize(1280, 720), QSize(960, 540)}) {
                setLanguage(language);
                MapUser user(size);
                user.openFiles({cannae()});
                user.window.grab();
                QCOMPARE(user.window.size(), size);
                QCOMPARE_GE(2 * user.map.width() * user.map.height(), size.width() * size.height());
                const std::vector<MapLabel> &labels = user.map.labels();
                QCOMPARE_GE(
                    std::ranges::count_if(labels, [](const MapLabel &label) { return label.side == 0 && !label.rule; }),
                    5);
                for (const MapLabel &label : labels)
                    QCOMPARE(std::ranges::count_if(
                                 labels, [&](const MapLabel &other) { return other.box.intersects(label.box); }),
                             1);
            }
    }

    void aHundredContingentsLeaveRoomForTheRules()
    {
        const TempFolder folder;
        Battle crowded = mirrorMatch();
        for (int i = 0; i < 100; ++i)
            crowded.sides[0].army.contingents.push_back(
                {"swordsmen", 100 + i, Experience::Trained, "The company of town number " + std::to_string(i)});
        MapUser user({1280, 720});
        user.openFiles({folder.write("crowded.battle.yaml", battleText(crowded))});
        user.clickBand(*std::ranges::max_element(user.sketch().bands[0], {}, &Band::blocks));
        QCOMPARE(user.find("rule1").visibleRegion().boundingRect().size(), user.find("rule1").size());
        QCOMPARE_LT(user.find("palette").height(), 45);
    }
};

ACIES_TEST(TestPlanMap)
#include "test_plan_map.moc"
