#include "tabletop/board/ui/board_canvas.h"
#include "tabletop/board/ui/graph_panel.h"
#include "tabletop/board/ui/move_slider.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "tests/support/user.h"
#include "tests/tabletop/board_games.h"

#include "sim/io/json.h"
#include "tabletop/ui/tabletop_page.h"
#include "tests/support/programs.h"
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QTextBlock>
#include <QTreeWidget>

using namespace acies;
using namespace acies::viewer;
using namespace acies::tabletop;
using namespace acies::app;
using namespace acies::scenes;

namespace {

class TabletopUser : public User {
public:
    explicit TabletopUser(const char *game = nullptr) : User({1280, 720})
    {
        clickView("tabletop");
        if (game != nullptr)
            walkMenu("newGame", {game});
    }

    QPoint pixelOf(const QString &cell)
    {
        return find<BoardCanvas>("board").pixelOf(gameDocument.rules().valueNamed(board::cellSort, cell.toStdString()));
    }

    void clickCells(const QString &cells)
    {
        for (const QString &cell : cells.split(' '))
            QTest::mouseClick(&find("board"), Qt::LeftButton, {}, pixelOf(cell));
    }

    BoardGameDocument &gameDocument = workspace.page<TabletopPage>().boardGame();
};

ProgramResult runTabletop(const QString &line, const TempFolder &folder) { return runCli(folder, "tabletop " + line); }

} // namespace

class TestBoardPanel : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(lightTheme()); }

    void aTurnOfAWargameIsPlayedByMouse()
    {
        TabletopUser player;
        QCOMPARE(player.text("status"), "Soviet to play");
        player.clickCells("0403");
        QCOMPARE(player.text("refusal"), "That unit is the enemy's.");
        player.clickCells("0801 0602 0603");
        QCOMPARE(player.text("refusal"), "No unit can enter woods.");
        player.clickCells("0402 0902 0503");
        User::drag(player.find("board"), player.pixelOf("0806"), player.pixelOf("0504"));
        QCOMPARE(player.text("moveCount"), "12 / 12");
        player.click("finish");

        player.clickCells("0403");
        QCOMPARE(player.find<QPushButton>("choice0").text(), "Attack X (B, C, D)");
        QCOMPARE(player.text("chance1"), "2/3 · 67%");
        player.clickCells("0503");
        QCOMPARE(player.find<QPushButton>("choice0").text(), "Attack X (B, D)");
        QCOMPARE(player.text("chance1"), "1/2 · 50%");
        player.click("choice0");
        VERIFY_STARTS_WITH(player.text("moveSummary"), "Attack X (B, D), rolls ");
    }

    void doneAsksBeforeGivingUpAPhaseThatBeganByItselfAndARetreatMarksItsUnit()
    {
        const TempFolder folder;
        std::string rules = replaced(shippedRules("strike_force_one"), "u.moves := 4", "u.moves := 0");
        rules = replaced(replaced(rules, "ready(p);", "ready(p); A.moves := 1;"), "A <-> 0901", "A <-> 0602");
        TabletopUser player;
        player.open(folder.write("short.rules", replaced(rules, "random(1, 6)", "1")));
        player.clickCells("0602 0503");
        player.answerNextMessageBox(QMessageBox::Cancel);
        player.click("finish");
        player.wait();
        player.clickCells("0403");
        player.click("choice0");
        QCOMPARE(player.text("prompt") + ' ' + player.text("hint"),
                 "Choose a hex to retreat to. Click a gold cell for X, which has a gold rim.");
    }

    void aSeriesCountsTheWinsOfEachPlayer()
    {
        const TempFolder folder;
        folder.write("coin.rules",
                     "type player = A | B; begin sop begin if random(1, 4) = 1 then winner := A; else winner := B; end "
                     "if end sop");
        const nlohmann::json tally = runTabletop("series coin.rules --games 400 --json", folder).json();
        QCOMPARE(tally["wins"]["A"].get<int>() + tally["wins"]["B"].get<int>(), 400);
        QCOMPARE_LT(std::abs(tally["wins"]["A"].get<int>() - 100), 30);
        TabletopUser player;
        player.open(folder / "coin.rules");
        player.clickTab("stageTabs", 3);
        player.enter("games", "400");
        player.click("playSeries");
        player.wait();
        VERIFY_STARTS_WITH(player.text("seriesResult"), QString("A wins %1 of 400").arg(tally["wins"]["A"].get<int>()));
    }

    void earlierPositionsAreShownAndMovesAreUndone()
    {
        TabletopUser player("Pente");
        player.clickCells("K10 L10 A1 M10 N10");
        QCOMPARE(cellsWith(player.gameDocument.game(), "Black"), "");
        auto &slider = player.find<MoveSlider>("moves");
        QTest::mouseClick(&slider, Qt::LeftButton, {}, {static_cast<int>(slider.xOf(2)), 10});
        QCOMPARE(player.text("moveCount"), "2 / 5");
        QCOMPARE(player.text("moveSummary"), "Black on L10");
        player.clickCells("B2");
        QCOMPARE(player.text("moveCount"), "3 / 3");
        player.click("undoButton");
        QCOMPARE(player.text("moveCount"), "5 / 5");
        player.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(cellsWith(player.gameDocument.game(), "White"), "B2 K10");

        auto &events = player.find<QTreeWidget>("events");
        QCOMPARE(events.topLevelItemCount(), 4);
        QTest::mouseClick(events.viewport(), Qt::LeftButton, {},
                          events.visualItemRect(events.topLevelItem(1)).center());
        QCOMPARE(player.text("moveSummary"), "White on K10");
    }

    void theComputerAnswersAndCanBeStopped()
    {
        TabletopUser player("Pente");
        player.choose("effort", "Quickly");
        player.choose("seat1", "Computer");
        player.clickCells("K10");
        player.wait();
        QCOMPARE(player.text("moveCount") + player.text("status"), "2 / 2White to play");
        player.click("undoButton");
        QCOMPARE(player.text("moveCount"), "0 / 0");

        player.clickCells("K10");
        QTest::mouseClick(player.window.findChild<QPushButton *>("stopComputer"), Qt::LeftButton);
        player.wait();
        player.clickCells("A1");
        QCOMPARE(player.text("moveCount"), "1 / 1");
        player.click("resumeComputer");
        player.wait();
        QCOMPARE(player.text("moveCount"), "2 / 2");
    }

    void lifeIsPlayedByButtonsAndKeys()
    {
        TabletopUser player("Conway's Life");
        for (int i = 0; i < 4; ++i)
            player.click("choice0");
        QCOMPARE(cellsWith(player.gameDocument.game(), "true"), "0305 0403 0405 0504 0505");
        player.find("board").setFocus();
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Space})
            player.press(key);
        QCOMPARE(player.text("value0") + ' ' + player.text("value1"), "4 6");
    }

    void aGameIsSavedAndOpenedAndClosingAsksToSaveIt()
    {
        const TempFolder folder;
        {
            TabletopUser player("Pente");
            player.clickCells("K10 K11");
            player.answerNextMessageBox(QMessageBox::Cancel);
            QVERIFY(!player.window.close());
            player.wait();
            player.answerNextFileDialog(folder / "ours.game");
            player.click("saveButton");
            QCOMPARE(player.text("title"), "Pente");
            QVERIFY(player.window.close());
        }
        User user;
        user.open(folder / "ours.game");
        QCOMPARE(user.currentView(), "tabletop");
        QCOMPARE(user.text("moveSummary"), "Black on K11");
        user.open(folder.write("bad.rules", "type player = P;\nbegin sop x := 1; end sop"));
        VERIFY_CONTAINS(user.window.message(), "bad.rules:2:11: error: nothing is called “x”");
        user.walkMenu("View", {"Language", "English"});
        QCOMPARE(user.text("moveSummary"), "Black on K11");
    }

    void aGameWithNoMapIsPlayedByButtonsUntilAnEndlessLoopEndsIt()
    {
        const TempFolder folder;
        TabletopUser player;
        player.open(folder.write("bids.rules",
                                 "game \"<b>Bids</b> %1\"; type player = P; variable n : int; show n;\n"
                                 "begin action bid(player p, int[1-20] amount) n := amount; end action\n"
                                 "begin sop must {bid(P)}; begin while true : end while end sop"));
        player.choose("choices", "Bid 3");
        player.click("takeChoice");
        QCOMPARE(player.text("value0"), "3");
        QCOMPARE(player.text("title"), "<b>Bids</b> %1 (not saved)");
        VERIFY_STARTS_WITH(player.text("refusal"), "Line 3: the rules ran for");
    }

    void theGraphAndTheRulesShowTheActiveNode()
    {
        TabletopUser player;
        auto &graph = *player.window.findChild<GraphPanel *>();
        {
            const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
            const TempFolder empty;
            qputenv("PATH", empty.path().string().c_str());
            player.clickTab("stageTabs", 1);
            QTRY_VERIFY_WITH_TIMEOUT(player.sees("graphTrouble"), 60'000);
            VERIFY_CONTAINS(player.text("graphTrouble"), "Install Graphviz");
        }
        player.clickTab("stageTabs", 2);
        VERIFY_CONTAINS(player.find<QPlainTextEdit>("rulesText").textCursor().block().text(), "many {move(p)}");
        player.clickTab("stageTabs", 1);
        QTRY_VERIFY_WITH_TIMEOUT(graph.svg().contains("#f0c04c"), 60'000);
        QVERIFY(!player.sees("graphTrouble"));
        player.choose("routine", "attack");
        QTRY_VERIFY_WITH_TIMEOUT(graph.svg().contains("random(1, 6)"), 60'000);
    }

    void theViewFitsASmallScreen()
    {
        TabletopUser player;
        player.clickCells("0801 0402");
        player.click("finish");
        player.clickCells("0403");
        player.wait();
        QCOMPARE(player.window.size(), QSize(1280, 720));
        for (const char *name : {"choice0", "finish", "chance2", "moves", "newGame"})
            QCOMPARE(player.find(name).visibleRegion().boundingRect().size(), player.find(name).size());
    }

    void theCommandLinePlaysSavesAndAnswersQuestions()
    {
        const TempFolder folder;
        const QString rules = "shipped:/tabletop/strike_force_one.rules";
        QCOMPARE(runTabletop("list", folder).out.count(".rules"), 3);
        QCOMPARE(runTabletop(
                     "play " + rules
                         + R"( -m "move B 0702" -m "move B 0602" -m "move B 0502" -m "move B 0402" -m done -o a.game)",
                     folder)
                     .status,
                 0);
        QCOMPARE_EQ(runTabletop("actions a.game --json", folder).json(1)["move"], "attack X {B}");
        QCOMPARE_EQ(runTabletop("odds a.game \"attack X {B}\" --json", folder).json(1)["denominator"], 2);
        QCOMPARE_EQ(runTabletop("history a.game --undo 2 --json", folder).json(-1)["to"], "0502");
        VERIFY_STARTS_WITH(runTabletop("graph a.game --routine sop", folder).out, "digraph");
        const QString selfPlay =
            "play shipped:/tabletop/pente.rules --computer all --effort quick --most-moves 3 --json";
        QCOMPARE_EQ(runTabletop(selfPlay, folder).json(-1)["moves"], 3);
        QCOMPARE(runTabletop(selfPlay, folder).out, runTabletop(selfPlay, folder).out);

        folder.write("bad.rules", "type player = P;\nbegin sop\nwinner := 1; x; end sop");
        const ProgramResult checked = runTabletop("check a.game bad.rules", folder);
        QCOMPARE_EQ(checked.status, 2);
        QCOMPARE_EQ(checked.out, "a.game: no errors\n");
        QCOMPARE_EQ(checked.err.count("bad.rules:3:"), 2);
        folder.write("own.rules", shippedRules("pente"));
        for (const char *wrong :
             {"play a.game -m \"move A 0801\"", "play a.game --computer Prussia", "history a.game --undo 9",
              "graph a.game --routine x", "actions gone.game", "play own.rules -o own.rules"}) {
            const ProgramResult refused = runTabletop(wrong, folder);
            QVERIFY2(refused.status == 2 && refused.out.isEmpty() && refused.err.contains("error: "), wrong);
        }
        QCOMPARE(runTabletop("play a.game -o no/such/folder.game", folder).status, 1);
    }
};

ACIES_TEST(TestBoardPanel)
#include "test_board_panel.moc"
