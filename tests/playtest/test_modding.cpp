// A designer's whole job, through the window: make a mod, price it, hand it over, and test it on players.
#include "planner/design/matchup_map.h"
#include "tests/planner/designer.h"
#include "tests/playtest/playtest_users.h"
#include "tests/support/test.h"

using namespace acies;
using namespace acies::playtest;
using namespace acies::scenes;

class TestModding : public QObject {
    Q_OBJECT

    void makeTheMod(User &designer) const
    {
        designer.clickView("design");
        designer.enter("modName", "Guns");
        designer.enter("modAuthor", "A designer");
        designer.clickTab("tables", PicturesTable);
        designer.answerNextFileDialog(
            m_folder.write("gun.svg", "<svg viewBox='0 0 9 9'><path d='M0 9L9 0v2z'/></svg>"));
        designer.click("addEntry");
        designer.wait();

        designer.clickTab("tables", WeaponsTable);
        clickAndName(designer, "addEntry", "Matchlock");
        setCell(designer, "matchlock", "range_m", "120");
        setCell(designer, "matchlock", "lethality", "0.06");
        setCell(designer, "matchlock", "look", "sho");

        designer.clickTab("tables", TypesTable);
        clickCell(designer, "crossbowmen");
        clickAndName(designer, "duplicateEntry", "Arquebusiers");
        setCell(designer, "arquebusiers", "missile_weapon", "mat");
        setCell(designer, "arquebusiers", "icon", "gun");

        designer.clickTab("tables", TerrainTable);
        clickCell(designer, "mud");
        clickAndName(designer, "duplicateEntry", "Paddy");
        setCell(designer, "paddy", "colour", "#93b79b");
    }

    /// The players' side has the new troops, and fights in the paddies.
    static void setUpABattle(User &designer)
    {
        designer.clickView("setup");
        designer.click("brush_paddy");
        QWidget &field = designer.find("fieldEditor");
        User::drag(field, field.rect().center() - QPoint(40, 0), field.rect().center() + QPoint(40, 0));
        designer.clickTab("setupTabs", 1);
        designer.click("addContingent");
        const auto &types = designer.find<QComboBox>("type");
        designer.choose("type", types.itemText(types.findText("Arquebusiers", Qt::MatchStartsWith)));
        designer.enter("soldiers", "2000");
    }

    TempFolder m_folder;

private Q_SLOTS:
    void aModIsMadePricedHandedOverAndTestedOnTwoGroups()
    {
        float fairCost = 0;
        {
            User designer;
            makeTheMod(designer);
            designer.clickTab("tools", Matchups);
            QTest::mouseClick(&designer.find("onlyMine"), Qt::LeftButton, {}, {6, 8});
            designer.click("findFairCost");
            designer.wait();
            const BalanceTable &table = designer.find<planner::MatchupMap>("matchups").table();
            QCOMPARE(table.rows.size(), 1U);
            QCOMPARE_LT(std::abs(table.meanScore(table.rows[0]).value() - 0.5), 0.04);
            fairCost = entry(table.config->types, "arquebusiers").cost;
            QCOMPARE_NE(fairCost, entry(config()->types, "crossbowmen").cost);
            setUpABattle(designer);
            designer.answerNextFileDialog(m_folder / "guns.acies");
            designer.walkMenu("Battle", {"Export with its mod…"});
        }

        const TempFolder home;
        PlaytestUser host(home.path());
        host.open(m_folder / "guns.acies");
        await([&] { return host.currentView() == "plan"; });
        const GameConfig &received = *host.battleDocument.config();
        QCOMPARE(viewer::modCredit(received), "Guns, by A designer");
        QCOMPARE(entry(received.types, "arquebusiers").cost, fairCost);
        QCOMPARE(entry(received.weapons, "matchlock").look, MissileLook::Shot);
        QCOMPARE(entry(received.terrain, "paddy").colour, 0x93B79B);
        VERIFY_STARTS_WITH(viewer::iconOf(received, entry(received.types, "arquebusiers")), "<svg");

        host.clickView("design");
        host.answerNextFileDialog(home / "damp");
        host.click("startMod");
        host.wait();
        setCell(host, "matchlock", "lethality", "0");
        host.save();

        host.clickView("playtest");
        host.click("newPlaytest");
        host.awaitVisible("savePlaytest");
        host.answerNextFileDialog(home / "powder.playtest.yaml");
        host.click("savePlaytest");
        host.wait();
        host.answerNextFileDialog(home / "powder.playtest");
        host.click("host");
        host.agree("Marshal");
        std::deque<Client> players;
        for (const PersonId id : {3, 4, 5, 6}) {
            const auto invitation = fieldOf<Text>(host.client().part<Json>("person", id).value(), "invitation");
            Client &player = players.emplace_back(*Invitation::findIn(viewer::toQt(invitation)), true);
            player.send({{"type", "join"}, {"name", std::to_string(id)}, {"consent", true}});
            player.send({{"type", "next"}, {"step", 0}});
            player.send({{"type", "submit"}});
            await([&] { return player.part<TesterView>("player", id).value_or(TesterView()).tester.step == 2; });
        }
        host.answerNextFileDialog(home.path());
        host.click("writeReport");
        host.wait();
        const QString comparison = viewer::toQt(bytesOf(home / "powder-report/comparison.csv"));
        for (const QString measure : {"starting_win_rate", "last_win_rate"})
            VERIFY_CONTAINS(comparison, QRegularExpression("Group 2," + measure + ",.*,-0\\.[0-9]+,1\r"));
        VERIFY_CONTAINS(bytesOf(home / "powder-report/report.html"), "Clear difference");
    }
};

ACIES_TEST(TestModding)
#include "test_modding.moc"
