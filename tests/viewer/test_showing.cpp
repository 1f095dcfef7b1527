#include "sim/replay/recorder.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "tests/support/user.h"

using namespace acies;
using namespace acies::viewer;
using namespace acies::scenes;

class TestShowing : public QObject {
    Q_OBJECT

    static void fightAndPause(User &user)
    {
        user.pressAndWait(Qt::Key_F5);
        user.type("k");
    }

    /// Returns all of the text that is on the screen, other than what is painted.
    static QString textOnScreen(const User &user)
    {
        QString text = user.window.windowTitle();
        for (const QLabel *label : user.window.findChildren<QLabel *>())
            text += label->isVisible() ? label->text() + '\n' : QString();
        return text + user.window.findChild<StoryPanel *>()->toPlainText();
    }

    static double loudnessOf(const QByteArray &sound)
    {
        double sum = 0;
        for (const std::int16_t sample :
             std::span(reinterpret_cast<const std::int16_t *>(sound.data()), sound.size() / 2))
            sum += 1.0 * sample * sample;
        return std::sqrt(sum * 2 / static_cast<double>(sound.size())) / 32768;
    }

    TempFolder m_folder;
    LoadedReplayPtr m_first;

private Q_SLOTS:
    void initTestCase()
    {
        applyTheme(lightTheme());
        Diagnostics diagnostics;
        QVERIFY(
            recordBattle(scenarioOf(shipped("battles/first.battle.yaml")), 1, m_folder / "first.replay", diagnostics));
        m_first = LoadedReplay::open(m_folder / "first.replay", diagnostics);
    }

    void theCameraIsAtEachCrisisBeforeItAndSlowsForIt()
    {
        const Showing showing(*m_first, {});
        QVERIFY(showing.length() >= 120 && showing.length() <= 180);
        QCOMPARE_LT(showing.lastBattleSeconds(), 0.9 * m_first->duration());
        QCOMPARE(showing.at(12).battleSeconds, 0.0);
        double fastest = 0;
        for (int tenth = 0; tenth < 10 * showing.length(); ++tenth) {
            const double pace =
                10 * (showing.at((tenth + 1) / 10.0).battleSeconds - showing.at(tenth / 10.0).battleSeconds);
            QCOMPARE_GE(pace, 0);
            fastest = std::max(fastest, pace);
        }
        QCOMPARE_GT(fastest, 25);
        for (const Paragraph &paragraph : storySoFar(m_first->story(), m_first->duration()))
            if (const std::optional<BattleEvent> &moment = paragraph.front().moment) {
                const auto caption = std::ranges::find_if(showing.captions(), [&](const Showing::TimedCaption &one) {
                    return one.text.contains(paragraph.front().text);
                });
                QVERIFY(caption != showing.captions().end());
                if (!caption->text.startsWith(paragraph.front().text)) // It shares the shot of the crisis just before.
                    continue;
                QCOMPARE_LT(std::abs(showing.at(caption->start).battleSeconds - moment->tick * tickSeconds), 0.01);
                QVERIFY(showing.at(caption->start - 1).scene.contains(toScene(moment->position)));
                QCOMPARE_LT(showing.at(caption->start + 5).battleSeconds - moment->tick * tickSeconds, 30);
            }
        for (std::size_t i = 1; i < showing.captions().size(); ++i)
            QCOMPARE_GE(showing.captions()[i].start, showing.captions()[i - 1].end);
    }

    void withLessMotionTheCameraHoldsStill()
    {
        const Showing calm(*m_first, {.isCalm = true});
        for (int time = 1; time < calm.length(); ++time)
            QCOMPARE(calm.at(time).scene, calm.at(0).scene);
    }

    void nothingGivesAwayTheResultBeforeItComes()
    {
        User user;
        fightAndPause(user);
        user.watchView().director().seek(70);
        const QRegularExpression spoiler("wins|won|belonged|day turned|full flight|had broken");
        for (const char *tab : {"1", "2", "3", "5"}) {
            user.type(tab);
            QVERIFY2(!textOnScreen(user).contains(spoiler), qPrintable(textOnScreen(user)));
        }
        VERIFY_CONTAINS(textOnScreen(user), "first blows");
        auto &timeline = user.find<Timeline>("timeline");
        const QRect future(QPoint(static_cast<int>(timeline.chart().xOf(user.watchView().clock().seconds())) + 120, 25),
                           timeline.rect().bottomRight() - QPoint(10, 0));
        const QImage hidden = timeline.grab(future).toImage();
        QCOMPARE(hidden, hidden.mirrored(true, false));

        user.type("r");
        VERIFY_CONTAINS(user.text("winner"), "Red wins");
        VERIFY_CONTAINS(user.text("endLosses"), "Blue lost");
        VERIFY_CONTAINS(textOnScreen(user), "belonged to Red");
        QCOMPARE_NE(timeline.grab(future).toImage(), hidden);
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("endCauses"), 120'000);
        user.click("endChangeThePlan");
        QCOMPARE(user.currentView(), "plan");
    }

    void aTouchTakesTheCameraAndTheButtonGivesItBack()
    {
        User user;
        fightAndPause(user);
        WatchView &watch = user.watchView();
        watch.director().seek(30);
        User::drag(*watch.view().viewport(), {300, 200}, {400, 250});
        const Camera own = watch.view().camera();
        watch.director().seek(watch.director().showing()->captions()[6].start + 1);
        QCOMPARE_EQ(watch.view().camera(), own);
        QVERIFY(!watch.view().snapshot().caption.text.isEmpty());
        user.click("director");
        QCOMPARE_NE(watch.view().camera(), own);

        user.scrubTo(100);
        QVERIFY(!watch.director().showing());
        QVERIFY(watch.hidesResult());
        user.press(Qt::Key_End);
        QVERIFY(!watch.hidesResult());
    }

    void theShowingPlaysByItselfToItsCard()
    {
        User user;
        user.pressAndWait(Qt::Key_F5);
        Director &director = user.watchView().director();
        director.seek(director.showing()->length() - 0.2);
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("endCard"), 60'000);
        user.click("watchAgain");
        QVERIFY(!user.sees("endCard"));
        QCOMPARE(user.watchView().clock().seconds(), 0.0);
        QCOMPARE(user.watchView().clock().direction(), 1);
    }

    void quickAndMuteAreRemembered()
    {
        const TempFolder home;
        {
            User user({1440, 900}, home.path());
            fightAndPause(user);
            user.type("qm");
        }
        User user({1440, 900}, home.path());
        fightAndPause(user);
        QCOMPARE_LT(user.watchView().director().showing()->length(), 25);
        QVERIFY(user.find<QToolButton>("mute").isChecked());
    }

    void theSoundFollowsWhatTheTroopsDo()
    {
        const auto dinAt = [&](TurningPoint::Kind kind, double later) {
            Diagnostics diagnostics;
            const auto point = std::ranges::find(m_first->turningPoints().points, kind, &TurningPoint::kind);
            const FieldSnapshot snapshot =
                m_first->snapshotAt(point->event.tick * tickSeconds + later, false, diagnostics).value();
            return dinOf(snapshot, extentOfTroops(snapshot));
        };
        const Din shooting = dinAt(TurningPoint::Kind::FirstVolley, 14);
        QVERIFY(shooting.volleys > 0.1 && shooting.march > 0.1 && shooting.clash == 0 && shooting.rout == 0);
        QCOMPARE_GT(dinAt(TurningPoint::Kind::MeleeStarts, 200).clash, 0.5);
        QCOMPARE_GT(dinAt(TurningPoint::Kind::ArmyBreaks, 20).rout, 0.5);

        QCOMPARE(loudnessOf(Synthesiser().render({}, samplesPerSecond)), 0.0);
        for (const Din &din :
             {Din{1}, Din{0, 1}, Din{0, 0, 1}, Din{0, 0, 0, 1}, Din{0, 0, 0, 0, 1}, Din{1, 1, 1, 1, 1}}) {
            const double loudness = loudnessOf(Synthesiser().render(din, 3 * samplesPerSecond));
            QVERIFY2(loudness > 0.02 && loudness < 0.25, qPrintable(QString::number(loudness)));
        }
        Synthesiser horn;
        horn.blowHorn(0);
        QCOMPARE_GT(loudnessOf(horn.render({}, samplesPerSecond)), 0.05);
    }
};

ACIES_TEST(TestShowing)
#include "test_showing.moc"
