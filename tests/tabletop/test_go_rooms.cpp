// Tests the windows of Go*Team: a game on one computer over the loopback interface, and the set-up dialog.
#include "tabletop/go/core/setup_file.h"
#include "tabletop/go/ui/go_board_widget.h"
#include "tabletop/go/ui/go_team_panel.h"
#include "tabletop/go/ui/setup_dialog.h"
#include "tests/support/await.h"
#include "tests/support/temp_folder.h"
#include "tests/support/test.h"
#include "viewer/text/words.h"

#include "tests/support/dialogs.h"
#include <QApplication>
#include <QFileDialog>
#include <QTreeWidget>

using namespace acies;
using namespace acies::viewer;
using namespace acies::planner;
using namespace acies::playtest;
using namespace acies::tabletop;
using namespace acies::scenes;

namespace {

/// Waits until a widget with this name is visible in the same window as `parent`, and returns it.
template <class Widget = QWidget> Widget &findVisible(QWidget &parent, const QString &name)
{
    Widget *found = nullptr;
    await(
        [&] {
            for (Widget *each : parent.findChildren<Widget *>(name))
                if (each->isVisible() && each->window() == parent.window())
                    found = each;
            return found != nullptr;
        },
        name);
    return *found;
}

void click(QWidget &parent, const QString &name)
{
    QWidget &widget = findVisible(parent, name);
    await([&] { return widget.isEnabled(); }, name);
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {10, widget.height() / 2});
}

void enter(QWidget &parent, const QString &name, const QString &words)
{
    QWidget &box = findVisible(parent, name);
    QTest::keyClick(&box, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&box, words);
}

void join(QWidget &window, const QString &name)
{
    enter(window, "pseudonym", name);
    click(window, "agree");
    findVisible(window, "goban");
}

void clickPoint(QWidget &window, GoPoint point, Qt::MouseButton button = Qt::LeftButton)
{
    auto &goban = findVisible<GoBoardWidget>(window, "goban");
    QTest::mouseClick(&goban, button, {}, goban.pixelOf(point).toPoint());
}

struct GoFixture {
    GoFixture()
    {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        page.resize(1250, 580);
        page.show();
    }

    QWidget &addPlayer(const QString &name)
    {
        click(page, "openHere");
        QWidget &window = *page.findChildren<ClientSession *>().back();
        join(window, name);
        await([&] { return !findVisible<QTreeWidget>(page, "guests").findItems(name, Qt::MatchExactly).isEmpty(); },
              name);
        return window;
    }

    TempFolder folder;
    UserSettings settings{toQt(folder.path().string())};
    GoTeamPanel page{settings};
};

} // namespace

class TestGoRooms : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void threePeoplePlayAGameOnOneComputer()
    {
        GoFixture fixture;
        GoTeamPanel &host = fixture.page;
        host.open(fixture.folder.write("a.go.yaml",
                                       "name: <b>Test\nteams: [{name: <i>Black}, {name: White, players: 1}]\n"
                                       "boards: [{size: 9}]\n"));
        QCOMPARE(findVisible<QSpinBox>(host, "players").value(), 3);
        click(host, "rehearse");
        click(host, "host");
        join(host, "Host");
        QVERIFY(!findVisible(host, "goStart").isEnabled());
        QWidget &ann = fixture.addPlayer("Ann");
        QWidget &bo = fixture.addPlayer("Bo");
        QWidget &cy = fixture.addPlayer("Cy");
        QCOMPARE(findVisible<QLabel>(cy, "goTeam").text(), "<i>Black");
        click(host, "goStart");

        auto &hostsBoard = findVisible<GoBoardWidget>(host, "goban");
        const GoBoardSnapshot &whole = hostsBoard.snapshot();
        const auto play = [&](QWidget &window, GoPoint point) {
            const int before = whole.latest;
            await([&] { return findVisible<GoBoardWidget>(window, "goban").snapshot().mover != 0; }, "a turn");
            clickPoint(window, point);
            await([&] { return whole.latest > before; }, "a stone");
        };
        play(bo, {1, 1});
        play(ann, {2, 1});
        play(cy, {8, 8});
        play(ann, {1, 2});
        play(bo, {9, 9});
        QCOMPARE(whole.stones.size(), 4U);
        auto &playersBoard = findVisible<GoBoardWidget>(cy, "goban");
        const GoBoardSnapshot &local = playersBoard.snapshot();
        await([&] { return local.stones == std::vector<GoStone>{{{8, 8}, 1}, {{9, 9}, 2}}; }, "a local view");
        QCOMPARE(local.fresh, (std::vector<GoPoint>{{9, 9}}));

        clickPoint(cy, {2, 1});
        QCOMPARE(findVisible<QLabel>(cy, "goFault").text(), "Board 1: there is a stone at 2,1 already.");
        clickPoint(cy, {2, 1}, Qt::RightButton);
        QCOMPARE(local.marks.at({2, 1}), 1);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Space})
            QTest::keyClick(&findVisible(cy, "goban"), key);
        await([&] { return whole.latest == 6; }, "a stone by the keys");

        auto &guests = findVisible<QTreeWidget>(host, "guests");
        QTest::mouseClick(guests.viewport(), Qt::LeftButton, {},
                          guests.visualItemRect(guests.findItems("Ann", Qt::MatchExactly).at(0)).center());
        QCOMPARE(whole.faint.size(), 3U);
        QTest::keyClick(&findVisible(host, "goPrisoners"), Qt::Key_Down);
        await([&] { return findVisible<QLabel>(bo, "goRules").text().contains("shared"); }, "the new rule");

        play(cy, {5, 5});
        click(ann, "goPass");
        click(bo, "goPass");
        await([&] { return findVisible<QLabel>(bo, "goStatus").text() == "<i>Black wins. Best player: Cy."; },
              "the result");
        for (const QLabel *each : ann.findChildren<QLabel *>())
            QVERIFY2(each->textFormat() == Qt::PlainText, qPrintable(each->text()));
        QCOMPARE_LE(host.minimumSizeHint().width(), 1250);
        QCOMPARE_LE(host.minimumSizeHint().height(), 580);
    }

    void theDialogSetsUpSavesAndOpensAGame()
    {
        GoFixture fixture;
        const Path path = fixture.folder / "mine.go.yaml";
        QString complaint;
        onNext<GoSetupDialog>(fixture.page, [&](GoSetupDialog &dialog) {
            enter(dialog, "goName", "Mine");
            enter(dialog, "goMinutes", "45");
            click(dialog, "goAddTeam");
            enter(findVisible(dialog, "goTeam3"), "goStones", "77");
            click(dialog, "goAddBoard");
            enter(dialog, "goSize", "13");
            QTest::keyClick(&findVisible(dialog, "goScheme"), Qt::Key_End);
            enter(dialog, "goWait", "8");
            click(dialog, "goKo");
            QTest::keyClick(&findVisible(dialog, "goPart1"), Qt::Key_Down);
            click(dialog, "goUse");
            complaint = dialog.findChild<MessageStrip *>()->text();
            QTest::keyClick(&findVisible(dialog, "goPart3"), Qt::Key_Down);
            answerNextFileDialog(dialog, path);
            click(dialog, "goSave");
            click(dialog, "goRemoveBoard");
            click(findVisible(dialog, "goTeam1"), "goRemoveTeam");
            answerNextFileDialog(dialog, path);
            click(dialog, "goOpen");
            click(dialog, "goUse");
        });
        click(fixture.page, "goSetUp");
        QCOMPARE(complaint, "On board 2, Black is in an alliance with nobody.");
        Diagnostics diagnostics;
        const GoSetup saved = loadGoSetup(path, diagnostics).value();
        QCOMPARE(saved.team(3), (GoTeamSetup{"Blue", 2, 77, {}}));
        QCOMPARE(saved.board(2),
                 (GoBoardSetup{13, {}, {{"Black", "Blue"}}, {PacingScheme::ForcedDelay, {}, 8.0F, {}}, true, false}));
        QCOMPARE(findVisible<QComboBox>(fixture.page, "goSetups").currentText(), "Mine");
        VERIFY_STARTS_WITH(findVisible<QLabel>(fixture.page, "goDescription").text(),
                           "Teams: 3 · Players: 6 · Boards: 2 · Clock: 45:00");
    }
};

ACIES_TEST(TestGoRooms)
#include "test_go_rooms.moc"
