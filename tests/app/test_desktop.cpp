#include "planner/plan/formation/slot_tile.h"
#include "planner/plan/preview.h"
#include "sim/formats/library.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "tests/support/user.h"

#include "planner/start/start_view.h"
#include "tests/support/programs.h"
#include <QMimeData>
#include <QProcess>
#include <QSplitter>

using namespace acies;
using namespace acies::viewer;
using namespace acies::planner;
using namespace acies::scenes;

namespace {

/// Calls `look` on each screen of the planner, with every collapsible section expanded.
void visitEveryScreen(User &user, const std::function<void()> &look)
{
    const auto unfoldAndLook = [&] {
        for (QAbstractButton *fold : user.window.findChildren<QAbstractButton *>())
            if (fold->isVisible() && (fold->property("role") == "fold" || fold->objectName() == "more"))
                fold->setChecked(true);
        user.wait();
        look();
    };
    unfoldAndLook();
    user.press(Qt::Key_4, Qt::ControlModifier);
    for (int tab = 0; tab < 3; ++tab) {
        user.clickTab("setupTabs", tab);
        unfoldAndLook();
    }
    user.press(Qt::Key_5, Qt::ControlModifier);
    for (const int tool : {0, 2, 3, 4}) { // Skips the heat map, which would fight thousands of battles.
        user.clickTab("tools", tool);
        look();
    }
    user.press(Qt::Key_0, Qt::ControlModifier);
    for (const int shelf : {StartView::Lessons, StartView::History}) {
        user.clickTab("shelves", shelf);
        look();
    }
    user.press(Qt::Key_1, Qt::ControlModifier);
}

} // namespace

class TestDesktop : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init()
    {
        setLanguage(Language::English);
        applyTheme(lightTheme());
    }

    void droppedFilesAreOpenedAndBecomeRecent()
    {
        const TempFolder folder;
        User user;
        QMimeData data;
        for (const char *name : {"Ours", "Theirs"})
            data.setUrls(data.urls() << QUrl::fromLocalFile(
                             toQt(folder.write(name + Text(".yaml"), Text("center: []\nname: ") + name).string())));
        QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(user.window.windowHandle(), &enter);
        QApplication::sendEvent(user.window.windowHandle(), &drop);
        user.wait();
        QCOMPARE(user.battleDocument.battle().sides[0].tactic.name, "Ours");
        QCOMPARE(user.battleDocument.battle().sides[1].tactic.name, "Theirs");
        user.walkMenu("File", {"Open recent", "Theirs.yaml"});
        QCOMPARE(user.battleDocument.tactic().name, "Theirs");
    }

    void theLayoutAndColoursAreRemembered()
    {
        const TempFolder home;
        QList<int> sizes;
        {
            User user({1440, 900}, home.path());
            user.walkMenu("View", {"Live odds"});
            user.press(Qt::Key_1, Qt::ControlModifier);
            user.wait();
            auto &splitter = user.find<QSplitter>("stripSplitter");
            const int before = splitter.sizes()[0];
            QTest::mousePress(splitter.handle(1), Qt::LeftButton, {}, {50, 3});
            QTest::mouseMove(splitter.handle(1), {50, -90});
            QTest::mouseRelease(splitter.handle(1), Qt::LeftButton, {}, {50, 3});
            sizes = splitter.sizes();
            QCOMPARE_LT(sizes[0], before - 50);
            user.walkMenu("View", {"Dark colours"});
            QVERIFY(theme().dark && user.window.close());
        }
        User again({1440, 900}, home.path());
        again.press(Qt::Key_1, Qt::ControlModifier);
        again.wait();
        QCOMPARE(again.find<QSplitter>("stripSplitter").sizes(), sizes);
        VERIFY_CONTAINS(again.text("oddsDetail"), "off");
        QCOMPARE(again.userSettings.settings().value("theme").toString(), "dark");
    }

    void unsavedWorkIsRecoveredAfterACrashAndOnlyThen()
    {
        const auto editAndWaitForTheCopy = [](User &user) {
            user.press(Qt::Key_1, Qt::ControlModifier);
            user.click("add_left");
            QTRY_VERIFY_WITH_TIMEOUT(!user.userSettings.recoveryFolder().entryList({"*.json"}).isEmpty(), 60'000);
        };
        if (childArgument()) {
            User crashingUser({1440, 900}, *childArgument());
            editAndWaitForTheCopy(crashingUser);
            std::_Exit(9);
        }
        const TempFolder home;
        Battle edited;
        {
            User user({1440, 900}, home.path());
            editAndWaitForTheCopy(user);
            edited = user.battleDocument.battle();
            QVERIFY(!User({1440, 900}, home.path()).sees("recover"));
        }
        QVERIFY(!User({1440, 900}, home.path()).sees("recover"));
        QCOMPARE(runThisTestInChild(home.path()).status, 9);

        User user({1440, 900}, home.path());
        user.click("recover");
        QCOMPARE_EQ(user.battleDocument.battle(), edited);
        VERIFY_CONTAINS(user.text("title"), "(edited)");
        QVERIFY(!user.sees("recover"));
        user.click("undoButton");
        QCOMPARE_EQ(user.battleDocument.battle(), shipped("battles/first.battle.yaml"));
    }

    void everyControlHasANameAndTheTabKeyReachesIt()
    {
        User user;
        visitEveryScreen(user, [&] {
            QSet<const QWidget *> reached;
            for (int press = 0; press < 150; ++press) {
                user.press(Qt::Key_Tab);
                reached << user.window.focusWidget();
            }
            verifyNamesIn(user.window);
            for (const QWidget *control : controlsOf(user.window))
                QVERIFY2(reached.contains(control), qPrintable(describeControl(*control)));
        });
    }

    void enterPressesTheButtonThatHasTheFocus()
    {
        User user;
        const Battle before = user.battleDocument.battle();
        user.find("add_left").setFocus();
        user.press(Qt::Key_Return);
        QCOMPARE_NE(user.battleDocument.battle(), before);
    }

    void nothingIsCutOffOnASmallDarkScreen()
    {
        applyTheme(darkTheme());
        for (const Language language : valuesOf<Language>()) {
            setLanguage(language);
            User user({1280, 720});
            auto &preview = user.find<Preview>("field");
            QTest::mouseClick(preview.viewport(), Qt::LeftButton, {},
                              preview.viewTransform()(preview.snapshot().blocks[0].position).toPoint());
            QCOMPARE_EQ(user.battleDocument.selection(), (LinePlace{Sector::Left, 0}));
            auto &tile = user.find<SlotTile>("left1/slot2");
            QTest::mouseClick(&tile, Qt::LeftButton, {}, tile.dotCenter(2).toPoint());
            QCOMPARE(user.battleDocument.tactic().line({Sector::Left, 0}).slots[1].rank, 2);
            visitEveryScreen(user, [&] {
                QCOMPARE(user.window.grab().size(), QSize(1280, 720) * user.window.devicePixelRatioF());
                for (const QWidget *widget : user.window.findChildren<QWidget *>()) {
                    if (!widget->isVisible()
                        || !(widget->inherits("QAbstractButton") || widget->inherits("QLabel")
                             || widget->inherits("QComboBox")))
                        continue;
                    const QByteArray what = (widget->objectName() + ' ' + widget->property("text").toString()).toUtf8();
                    QVERIFY2(widget->width() >= widget->minimumSizeHint().width(), what);
                    for (const QWidget *around = widget->parentWidget(); around != nullptr;
                         around = around->parentWidget())
                        QVERIFY2(widget->mapTo(around, widget->rect().topRight()).x() < around->width(), what);
                }
            });
        }
    }

    void theLanguageChangesAtOnceAndNothingIsLost()
    {
        User user;
        user.click("add_left");
        user.press(Qt::Key_F5);
        user.wait();
        const Battle before = user.battleDocument.battle();
        const QString englishStory = user.loadedReplay()->story()[0][0].text;
        const auto textsSeen = [&] {
            QSet<QString> texts;
            user.press(Qt::Key_1, Qt::ControlModifier);
            visitEveryScreen(user, [&] {
                for (const QWidget *widget : user.window.findChildren<QWidget *>())
                    texts << widget->property("text").toString() << widget->accessibleName() << widget->toolTip();
                for (const QAction *action : user.window.findChildren<QAction *>())
                    texts << action->text();
            });
            // Only phrases are certain to differ between languages, so single words are dropped.
            texts.removeIf([](const QString &text) { return !text.contains(QRegularExpression("[a-z]{2} [a-z]{2}")); });
            return texts;
        };
        const QSet<QString> english = textsSeen();
        user.walkMenu("View", {"Language", "Português"});
        VERIFY_STARTS_WITH(user.text("lineTroops"), "Flanco esquerdo, linha 2");
        QCOMPARE_NE(user.loadedReplay()->story()[0][0].text, englishStory);
        QCOMPARE_GT(english.size(), 150);
        QCOMPARE((english & textsSeen()).values().join('\n'), "");
        QCOMPARE_EQ(user.battleDocument.battle(), before);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE_EQ(user.battleDocument.battle(), shipped("battles/first.battle.yaml"));
    }
};

ACIES_TEST(TestDesktop)
#include "test_desktop.moc"
