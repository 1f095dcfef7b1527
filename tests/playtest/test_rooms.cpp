#include "playtest/ui/lobby/chat_and_notes.h"
#include "playtest/ui/lobby/participant_list.h"
#include "playtest/ui/rooms/playtest_view.h"
#include "playtest/ui/rooms/remote_replay_viewer.h"
#include "tests/playtest/playtest_users.h"
#include "tests/support/test.h"
#include "tests/support/user.h"

#include <QClipboard>
#include <QPlainTextEdit>

using namespace acies;
using namespace acies::viewer;
using namespace acies::playtest;
using namespace acies::app;
using namespace acies::scenes;

namespace {

/// This is `Organiser`'s first base class, so that the folder outlives the window that writes the record.
struct RecordFolder {
    TempFolder folder;
    Path record = folder / "first.playtest";
};

/// A user who hosts a playtest. The participant list has the host first, then one observer, then the players.
class Organiser : public RecordFolder, public PlaytestUser {
public:
    explicit Organiser(const std::optional<Text> &yaml = {})
    {
        if (yaml)
            open(folder.write("mine.playtest.yaml", *yaml));
        answerNextFileDialog(record);
        click("host");
        agree("Marshal");
    }

    void select(int row)
    {
        wait();
        clickTab("staffTabs", 0);
        auto &list = find<QTreeWidget>("guests");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.topLevelItem(row)).center());
    }

    QString invitationIn(int row)
    {
        select(row);
        click("copyInvitations");
        return QGuiApplication::clipboard()->text();
    }

    void awaitRow(int row, const QString &part)
    {
        await([&] {
            const QTreeWidgetItem *item = window.findChild<QTreeWidget *>("guests")->topLevelItem(row);
            QStringList cells;
            for (int column = 0; column < item->columnCount(); ++column)
                cells << item->text(column);
            return cells.join('|').contains(part);
        });
    }

    std::vector<JournalEntry> journal(const Text &type) const
    {
        Diagnostics diagnostics;
        return SessionStore::snapshotOf(record, diagnostics)->journal(type);
    }
};

bool isOpen(User &user, const QString &view) { return user.find<QTabBar>("views").isTabEnabled(user.tabOf(view)); }

} // namespace

class TestRooms : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHostFollowsAPlayerThroughThePapersSteps()
    {
        Organiser host;
        PlaytestUser player;
        player.write("invitation", "acies://127.0.0.1/3");
        QVERIFY(player.sees("invitationFault"));
        player.enter("invitation", host.invitationIn(2));
        player.click("join");
        player.awaitText("whatIsRecorded", "keeps your pseudonym");
        VERIFY_CONTAINS(player.text("consent"), "a test of the program");
        player.agree("<b>Heron</b>");
        QVERIFY(!isOpen(player, "odds") && isOpen(host, "odds"));
        player.press(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(player.currentView(), "playtest");

        host.awaitRow(2, "<b>Heron</b>|Player|Here|||Waiting for a group");
        host.walkMenu("assign", {"New, and briefed"});
        player.awaitText("cardText", "The dots are its rank");
        player.click("next");
        player.clock().pause();
        player.scrubTo(600);
        host.clickTab("staffTabs", 1);
        await([&] { return host.clock().seconds() == player.clock().seconds(); });
        player.checkFit();
        host.checkFit();
        host.find<BattleView>("field").select(0);
        host.write("noteWords", "Asks why");
        host.awaitIdle();
        const auto pin = fieldOf<NotePin>(host.journal("note").at(0).details, "pin");
        QCOMPARE_EQ(pin.fight, 1);
        QCOMPARE_LT(std::abs(pin.seconds - 600), 10);
        QCOMPARE_EQ(pin.block, 0);
        QCOMPARE_EQ(pin.blockName, "Blue knights");

        player.write("chatText", "Help");
        host.awaitVisible("newChat");
        QCOMPARE(host.find<QPushButton>("newChat").text(), "<b>Heron</b> says: Help");
        host.answerNextFileDialog(host.folder / "seen.replay");
        host.click("saveBattle");
        Diagnostics diagnostics;
        QVERIFY(Replay::open(host.folder / "seen.replay", diagnostics));

        player.click("next");
        player.awaitVisible("survey");
        player.click("question2/choice2");
        host.awaitText("followedText", "→ Some of it");
        player.click("next");
        player.awaitVisible("planning");
        QVERIFY(!player.sees("liveOdds") && !player.sees("library") && !player.sees("lessons"));
        player.click("add_left");
        host.awaitVisible("left2");
        player.checkFit();
        host.checkFit();
        player.wait();
        player.press(Qt::Key_Z, Qt::ControlModifier);
        await([&] { return !host.sees("left2"); });

        host.select(2);
        host.click("pausePlayers");
        player.awaitText("seatWarning", "paused");
        QVERIFY(!player.find("submit").isEnabled());
        host.click("resumePlayers");
        await([&] { return player.find("submit").isEnabled(); });
        player.click("submit");
        player.awaitText("stepName", "Watch your plan");
        host.click("advance");
        player.awaitVisible("survey");
        player.find("question3").setFocus();
        player.type("The rules");
        player.click("next");
        player.awaitText("stepName", "second battle");
        player.click("next");
        player.awaitText("cardTitle", "Thank you");
        player.click("leave");
        await([&] { return isOpen(player, "odds"); });
        QCOMPARE(player.find<QLineEdit>("invitation").text(), "");

        host.answerNextFileDialog(host.folder.path());
        host.click("writeReport");
        host.wait();
        VERIFY_CONTAINS(bytesOf(host.folder / "first-report/answers.csv"), "The rules");
        host.answerNextMessageBox(QMessageBox::Yes);
        host.walkMenu("manage", {"Delete their data…"});
        host.awaitIdle();
        VERIFY_LACKS(bytesOf(host.record), "Heron");
    }

    void aCommanderEditsOneSectorAndUsesTheAidsOfTheirGroup()
    {
        Organiser host(playtestYaml(matchStep("{teams: [{players: 2}, {}]}"),
                                    "groups: [{name: All, aids: [live_odds, library, lessons]}]"));
        PlaytestUser center;
        center.join(host.invitationIn(2), "Center");
        center.awaitText("cardTitle", "Waiting for the others");
        std::deque<Client> others;
        for (const int row : {3, 4}) {
            others.emplace_back(*Invitation::findIn(host.invitationIn(row)), true)
                .send({{"type", "join"}, {"name", std::to_string(row)}, {"consent", true}});
            await([&] { return others.back().isIdle(); });
        }
        center.awaitVisible("planning");
        QVERIFY(center.sees("winRate") && !center.sees("suggestChange") && !center.find("add_left").isEnabled());
        center.click("add_center");
        others[1].send(
            {{"type", "edit"}, {"plan", "left: [" + wing(horse, "defend") + ", " + wing(foot, "defend") + "]"}});
        center.awaitVisible("left2");
        center.click("undoEdit");
        QVERIFY(!center.sees("center3") && center.sees("left2"));
        center.click("mirrorButton");
        VERIFY_CONTAINS(center.text("message"), "belongs to someone else");
        QVERIFY(center.sees("left2"));
        center.walkMenu("library", {"Three lines"});
        center.awaitIdle();
        QVERIFY(center.sees("center3") && center.sees("left2") && !center.sees("right1"));
        center.write("chatText", "<i>Hold</i>");
        center.awaitText("said", "<i>Hold</i>");
        center.checkFit();

        const auto uses = [&](const char *aid) {
            const std::vector<JournalEntry> all = host.journal("aid");
            return std::count_if(all.begin(), all.end(),
                                 [&](const JournalEntry &use) { return use.details["aid"] == aid; });
        };
        await([&] { return uses("live_odds") > 0; });
        center.walkMenu("lessons", {"Lesson 1: Orders"});
        QCOMPARE(center.currentView(), "plan");
        center.clickView("playtest");
        center.awaitIdle();
        QVERIFY(!isOpen(center, "plan"));
        QCOMPARE_EQ(uses("lessons"), 1);
        QCOMPARE_EQ(uses("library"), 2);

        for (Client &other : others)
            other.send({{"type", "submit"}});
        center.click("submit");
        center.awaitVisible("timeline");
        center.awaitVisible("next");
    }

    void anObserverLeadsEveryoneAndAPlayerComesBackAfterARestart()
    {
        Organiser host(playtestYaml(planStep));
        PlaytestUser player;
        player.join(host.invitationIn(2), "Heron");
        player.awaitVisible("planning");
        host.wait();
        host.clickTab("staffTabs", 2);
        host.awaitVisible("timeline");
        host.click("lead");
        host.scrubTo(500);
        await([&] { return player.clock().seconds() == host.clock().seconds(); });
        player.scrubTo(100);
        await([&] { return player.clock().seconds() == host.clock().seconds(); });
        host.click("lead");
        player.awaitVisible("planning");

        host.answerNextMessageBox(QMessageBox::Yes);
        host.click("leave");
        player.awaitText("seatWarning", "connection to the host is lost");
        player.click("add_right");
        host.awaitVisible("invitation");
        host.open(host.record);
        host.awaitVisible("guests");
        host.select(2);
        host.clickTab("staffTabs", 1);
        host.awaitVisible("right2");
        QVERIFY(!player.sees("seatWarning"));
    }

    void aPlayersRoomTakesUpTheModOfTheirGroup()
    {
        const TempFolder folder;
        const Path mod = folder.write("m.yaml", "types: {swordsmen: {name: Ronin}}");
        Organiser host(playtestYaml(planStep, "groups: [{name: A}, {name: B, config: " + mod.string() + "}]"));
        PlaytestUser player;
        player.join(host.invitationIn(2), "Heron");
        host.select(2);
        host.walkMenu("assign", {"B"});
        player.awaitVisible("planning");
        player.click("center2");
        player.awaitText("lineTroops", "ronin");
    }

    void aPlaytestIsEditedInTheWindowAndKeepsItsComments()
    {
        const TempFolder folder;
        PlaytestUser designer;
        designer.open(folder.write("a.playtest.yaml", "# Mine\n" + playtestYaml(planStep)));
        designer.click("editPlaytest");
        designer.click("addStep");
        QTest::keyClicks(&designer.find("kind"), "Answer");
        designer.click("savePlaytest");
        VERIFY_CONTAINS(designer.text("playtestFault"), "'questions'");
        designer.find<QPlainTextEdit>("questions").setPlainText("Fun?\n- Yes\n- No\nWhy?");
        designer.click("savePlaytest");
        Diagnostics diagnostics;
        const Playtest saved = loadPlaytest(folder / "a.playtest.yaml", {}, diagnostics).value().playtest;
        QVERIFY((saved.steps.at(1).questions == std::vector<SurveyQuestion>{{"Fun?", {"Yes", "No"}}, {"Why?", {}}}));
        VERIFY_STARTS_WITH(bytesOf(folder / "a.playtest.yaml"), "# Mine");
    }

    void aRehearsalRunsOnOneComputerAndLeavesNoFile()
    {
        PlaytestUser host;
        QTest::mouseClick(&host.find("rehearse"), Qt::LeftButton, {}, {6, 8});
        host.click("host");
        host.awaitText("whatIsRecorded", "rehearsal");
        host.agree("Marshal");
        QVERIFY(!host.sees("writeReport") && host.userSettings.recentFiles().empty());
        host.click("openHere");
        host.awaitVisible("pseudonym");
        QCOMPARE_NE(host.find("pseudonym").window(), &host.window);
        QTest::keyClicks(&host.find("pseudonym"), "Heron");
        host.click("agree");
        host.awaitText("cardText", "will put you in a group");
    }

    void aLongChatKeepsItsLatestLinesInOrder()
    {
        PlaytestUser host;
        QTest::mouseClick(&host.find("rehearse"), Qt::LeftButton, {}, {6, 8});
        host.click("host");
        host.agree("Marshal");
        ChatPanel chat(host.client(), {});
        chat.show();
        const auto sayUpTo = [&](int first, int last) {
            for (int line = first; line <= last; ++line)
                host.client().send({{"type", "say"}, {"text", std::to_string(line)}});
            await([&] {
                const QList<QLabel *> shown = chat.findChildren<QLabel *>("said");
                return !shown.isEmpty() && shown.size() <= 200 && shown.last()->text().toInt() == last;
            });
            host.awaitIdle();
        };
        sayUpTo(1, 200);
        sayUpTo(201, 203);
        std::map<int, int> byHeight;
        for (const QLabel *said : chat.findChildren<QLabel *>("said"))
            byHeight[said->mapTo(&chat, QPoint()).y()] = said->text().toInt();
        QCOMPARE(byHeight.size(), 200U);
        for (int line = 4; const auto &row : byHeight)
            QCOMPARE(row.second, line++);
    }
};

ACIES_TEST(TestRooms)
#include "test_rooms.moc"
