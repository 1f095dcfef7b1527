#include "planner/design/config_table.h"
#include "planner/design/matchup_map.h"
#include "planner/design/sweep_panel.h"
#include "planner/text/balance.h"
#include "tests/planner/designer.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "viewer/text/language.h"

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace acies;
using namespace acies::viewer;
using namespace acies::planner;
using namespace acies::app;
using namespace acies::scenes;

namespace {

float longbowRange(const User &user) { return entry(user.battleDocument.config()->weapons, "longbow").rangeMetres; }

/// Returns the example mod from the design guide. Most other troop types are removed, to keep the heat map small.
Text firePots()
{
    Text text = "damage_types:\n  fire: {name: Fire, fear: 3}\n"
                "weapons:\n  fire_pot: {name: Fire pot, damage_type: fire, lethality: 0.02, range_m: 130, "
                "shots_per_minute: 1, ammunition: 4}\n"
                "types:\n  naphtha_throwers: {based_on: slingers, name: Naphtha throwers, missile_weapon: fire_pot, "
                "cost: 12}\n";
    for (const ContingentType &type : config()->types)
        if (type.id != "swordsmen" && type.id != "archers" && type.id != "knights")
            text += "  " + type.id + ": {remove: true}\n";
    return text;
}

} // namespace

class TestDesigning : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(lightTheme()); }

    void newTroopsInYamlAloneReachThePlannerABattleTheHeatMapAndTheRulebook()
    {
        const TempFolder folder;
        User user;
        user.open(folder.write("mod.yaml", firePots()));
        user.press(Qt::Key_4, Qt::ControlModifier);
        user.clickTab("setupTabs", 1);
        user.click("addContingent");
        user.choose("type", "Naphtha throwers (12 points a hundred)");
        user.press(Qt::Key_1, Qt::ControlModifier);
        user.click("center1");
        user.wait();
        VERIFY_CONTAINS(user.text("lineTroops"), "naphtha throwers");

        user.press(Qt::Key_F5);
        user.wait();
        const BattleSummary &fought = user.loadedReplay()->summary();
        QVERIFY(std::any_of(fought.events.begin(), fought.events.end(), [&](const BattleEvent &event) {
            return event.kind == BattleEventKind::FirstVolley
                && fought.orderOfBattle.typeOf(event.block).missileWeapon == "fire_pot";
        }));
        user.type("r3");
        VERIFY_CONTAINS(user.text("ruleChanges"), "damage_types.fire: added");

        user.press(Qt::Key_5, Qt::ControlModifier);
        user.clickTab("tools", Rulebook);
        const QString book = user.find<QTextBrowser>("rulebook").toPlainText();
        VERIFY_CONTAINS(book, "Naphtha throwers");
        VERIFY_CONTAINS(book, "Fire pot");
        VERIFY_CONTAINS(book, "resists.fire");
        user.choose("attacker", "Naphtha throwers");
        QCOMPARE_GT(user.text("expected1").toDouble(), 1);
        user.enter("range", "140");
        QCOMPARE(user.text("expected1"), "–");

        user.clickTab("tools", Matchups);
        auto &map = user.find<MatchupMap>("matchups");
        QTest::mouseClick(&map, Qt::LeftButton, {}, map.boxOf(3, 0).center().toPoint());
        user.wait();
        QCOMPARE(user.currentView(), "watch");
        VERIFY_STARTS_WITH(user.text("title"), "Swordsmen against naphtha throwers");
        const MatchupResult &matchup = *map.table().at(3, 0).first.matchup;
        QCOMPARE(user.loadedReplay()->summary().result.winner, matchup.winners[matchup.typical - 1]);
    }

    void aSavedModIsReloadedAndErrorsKeepTheLastValidConfig()
    {
        const TempFolder folder;
        User user;
        user.open(folder.write("m.yaml", "weapons:\n  longbow: {range_m: 200}\n"));
        folder.write("m.yaml", "weapons:\n  longbow: {range_m: 210}\n");
        QTRY_COMPARE_WITH_TIMEOUT(longbowRange(user), 210.0F, 60'000);
        folder.write("m.yaml",
                     "weapons:\n  longbow: {rnge_m: 9}\n  bow: {range_m: far}\n  sling: {lethality: .nan}\n"
                     "  pilum: {ammunition: -2}\n  Longbow: {}\n");
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("modErrors"), 60'000);
        for (const char *part :
             {"m.yaml:2:", "did you mean 'range_m'", "m.yaml:3:", "m.yaml:4:", "m.yaml:5:", "m.yaml:6:", "on line 2"})
            QVERIFY2(user.window.message().contains(part), qPrintable(user.window.message()));
        QCOMPARE(longbowRange(user), 210.0F);

        user.wait();
        QTest::mouseClick(user.find<QTreeWidget>("modErrors").viewport(), Qt::LeftButton, {}, {12, 9});
        auto &source = user.find<QPlainTextEdit>("source");
        QCOMPARE(source.textCursor().blockNumber(), 1);
        source.selectAll();
        QTest::keyClicks(&source, "weapons: {longbow: {range_m: 220}}");
        user.click("saveSource");
        QTRY_COMPARE_WITH_TIMEOUT(longbowRange(user), 220.0F, 60'000);
        QVERIFY(!user.sees("modErrors"));

        folder.write("m.yaml", "types: {knights: {remove: true}}");
        QTRY_VERIFY_WITH_TIMEOUT(user.window.message().contains("cannot be 'knights'"), 60'000);
        QCOMPARE(longbowRange(user), 220.0F);
    }

    void tablesAreSortedAndEditedWithUndoAndWarnOfANewRanking()
    {
        User user;
        user.press(Qt::Key_5, Qt::ControlModifier);
        auto &view = user.find<QTableView>("configTable");
        const int column = cellOf(view, "bow", "range_m").column();
        for (int click = 0; click < 2; ++click)
            QTest::mouseClick(view.horizontalHeader()->viewport(), Qt::LeftButton, {},
                              {view.columnViewportPosition(column) + 20, 10});
        QCOMPARE(view.model()->headerData(0, Qt::Vertical).toString(), "ballista");
        setCell(user, "longbow", "range_m", "200,5");
        QCOMPARE(longbowRange(user), 200.5F);
        VERIFY_CONTAINS(user.text("changes"), "180 → 200.5");
        QVERIFY(!user.sees("tableWarning"));
        setCell(user, "longbow", "range_m", "9999");
        VERIFY_CONTAINS(user.text("tableWarning"), "must be from 0 to 2000");
        setCell(user, "sling", "lethality", "0.5");
        VERIFY_CONTAINS(user.text("tableWarning"), "lingers now rank above longbowmen");
        user.clickTab("tables", 3);
        QCOMPARE_GT(cellOf(view, "slingers", "Strength").data().toDouble(),
                    cellOf(view, "longbowmen", "Strength").data().toDouble());
        user.click("undoButton");
        user.click("undoButton");
        QCOMPARE_EQ(*user.battleDocument.config(), *config());
        VERIFY_LACKS(user.text("title"), "edited");
    }

    void savingStartsAModAndAfterThatKeepsItsComments()
    {
        const TempFolder folder;
        User user;
        user.press(Qt::Key_5, Qt::ControlModifier);
        setCell(user, "longbow", "range_m", "200");
        user.answerNextMessageBox(QMessageBox::Cancel);
        QVERIFY(!user.window.close());
        user.wait();
        user.answerNextFileDialog(folder / "mine");
        user.click("saveButton");
        user.wait();
        const Text saved = bytesOf(folder / "mine/mod.yaml");
        QVERIFY2(saved.ends_with("format: 1\nweapons:\n  longbow:\n    range_m: 200\n"), saved.c_str());

        const Text commented = replaced(saved, "range_m: 200", "range_m: 205 # Yew.");
        folder.write("mine/mod.yaml", commented);
        QTRY_COMPARE_WITH_TIMEOUT(longbowRange(user), 205.0F, 60'000);
        startTyping(user, "longbow", "range_m", "190");
        user.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(bytesOf(folder / "mine/mod.yaml"), replaced(commented, "205", "190"));
        QVERIFY(user.window.close());
    }

    void everyEntryCanBeDuplicatedRenamedAndRemovedWithUndoAcrossASave()
    {
        const TempFolder folder;
        User user;
        const Text original = "# Mine\n" + firePots();
        user.open(folder.write("mod.yaml", original));
        const GameConfig start = *user.configDocument.config();
        const auto now = [&] { return *user.configDocument.config(); };
        for (const auto &[table, id] : {std::pair(WeaponsTable, "fire_pot"),
                                        {DamageTable, "cut"},
                                        {ArmourTable, "light"},
                                        {TypesTable, "naphtha_throwers"},
                                        {CategoriesTable, "artillery"},
                                        {TerrainTable, "grass"}}) {
            user.clickTab("tables", table);
            clickCell(user, id);
            clickAndName(user, "duplicateEntry", "Copy");
            clickCell(user, id);
            clickAndName(user, "renameEntry", "New name");
            clickCell(user, "copy");
            user.click("removeEntry");
        }
        QCOMPARE(user.configDocument.undoStack().count(), 18);
        QCOMPARE(entry(now().types, "new_name").missileWeapon, "new_name");
        QCOMPARE(entry(now().types, "new_name").icon, "slingers");
        QCOMPARE(entry(now().armour, "new_name").resists.at("new_name"), 0.2F);
        QCOMPARE(now().combat.openGround, "new_name");
        user.save();
        Diagnostics diagnostics;
        QCOMPARE(changesBetween(*loadConfig({folder / "mod.yaml"}, diagnostics), now()).size(), 0U);
        VERIFY_STARTS_WITH(bytesOf(folder / "mod.yaml"), "# Mine");

        user.clickTab("tables", WeaponsTable);
        clickCell(user, "new_name");
        user.click("removeEntry");
        VERIFY_CONTAINS(user.text("tableWarning"), "missile_weapon");
        clickAndName(user, "addEntry", "Sword");
        VERIFY_CONTAINS(user.text("tableWarning"), "'sword' already");
        for (int step = 0; step < 18; ++step)
            user.click("undoButton");
        QCOMPARE(changesBetween(start, now()).size(), 0U);
    }

    void theExampleOpensWithItsBattleItsArmyListsAndItsTranslations()
    {
        User user;
        user.clickView("design");
        user.walkMenu("mod", {"Open the example"});
        QCOMPARE(user.battleDocument.battle().name, "Across the paddies");
        QCOMPARE(user.window.message(), "");
        user.clickView("start");
        user.click("quickBattle");
        user.wait();
        QVERIFY(user.sees("arquebusiers"));
        setLanguage(Language::Portuguese);
        const QString translated = translatedText("Paddy field");
        setLanguage(Language::English);
        QCOMPARE(translated, "Arrozal");
    }

    void anUnsavedModFromNothingGetsABattleOfItsOwnTroops()
    {
        User user;
        user.clickView("design");
        user.clickTab("tables", TypesTable);
        clickAndName(user, "addEntry", "Ronin");
        QTest::mouseClick(&user.find("fromNothing"), Qt::LeftButton, {}, {6, 8});
        QCOMPARE(user.configDocument.config()->types.size(), 1U);
        user.pressAndWait(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(user.battleDocument.battle().sides[0].army.contingents.at(0).type, "ronin");
        QVERIFY(user.configDocument.isModified());
    }

    void aSweepPlotsAMeanScoreOrTheOpenBattlesOdds()
    {
        const TempFolder folder;
        User user;
        user.open(folder.write("mod.yaml", firePots()));
        user.clickTab("tools", Sweeping);
        user.choose("type", "Knights");
        for (const auto &[plotted, key] : {std::pair("The type's mean score", "types.knights.cost"),
                                           {"The odds in the open battle", "types.knights.skill"}}) {
            user.choose("plotted", plotted);
            user.choose("key", key);
            user.click("run");
            user.wait();
            const std::vector<SweepChart::Point> &points = user.find<SweepChart>("sweepChart").points();
            QCOMPARE(points.size(), 11U);
            QCOMPARE_NE(points.front().score, points.back().score);
        }
    }

    void anEditMarksWhatMovedAndAValueCanBeSwept()
    {
        const TempFolder folder;
        User user;
        user.open(folder.write("mod.yaml", firePots()));
        setCell(user, "bow", "lethality", "0.3");
        user.clickTab("tools", Matchups);
        VERIFY_STARTS_WITH(user.text("verdict"), "Nothing beats archers.");
        VERIFY_CONTAINS(user.text("moved"), "Archers against knights: ");
        user.clickTab("tools", Sweeping);
        user.choose("type", "Archers");
        user.choose("key", "weapons.bow.lethality");
        user.enter("from", "0.001");
        user.enter("to", "0.2");
        user.click("run");
        user.wait();
        const std::vector<SweepChart::Point> &points = user.find<SweepChart>("sweepChart").points();
        QCOMPARE_EQ(points.size(), 11U);
        QCOMPARE_LT(points.front().score, 0.2);
        QCOMPARE_GT(points.back().score, 0.8);
    }

    void theHistoryTabShowsWhichBattlesAnEditChanges()
    {
        User user;
        user.press(Qt::Key_5, Qt::ControlModifier);
        setCell(user, "longbow", "lethality", "0");
        user.clickTab("tools", Scorecard);
        user.enter("runs", "1");
        user.click("run");
        user.wait();
        const auto &scores = user.find<QTreeWidget>("scores");
        QCOMPARE(scores.topLevelItemCount(), 20);
        const auto hasMovedAt = [&](const char *place) {
            const QTreeWidgetItem *item = scores.findItems(place, Qt::MatchContains).first();
            return (item->text(1) + item->text(2) + item->text(3)).contains("→");
        };
        QVERIFY(hasMovedAt("Agincourt") && !hasMovedAt("Cannae"));
    }
};

ACIES_TEST(TestDesigning)
#include "test_designing.moc"
