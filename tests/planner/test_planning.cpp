#include "planner/plan/formation/slot_tile.h"
#include "planner/plan/rules/demo.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"
#include "tests/support/user.h"
#include "viewer/explain/debrief.h"
#include "viewer/text/terms.h"

#include <QDoubleSpinBox>
#include <QProcess>

#include "tests/support/programs.h"
#include <csignal>
#include <sys/resource.h>

using namespace acies;
using namespace acies::viewer;
using namespace acies::planner;
using namespace acies::app;
using namespace acies::scenes;

class TestPlanning : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { applyTheme(lightTheme()); }

    void aPlayerEditsThePlanFightsAndSeeksBothWays()
    {
        User user;
        user.click("right1/removeLine");
        user.click("left1");
        user.walkMenu("rule2/order", {"Flank attack"});
        user.press(Qt::Key_F5);
        user.wait();
        QCOMPARE(user.currentView(), "watch");
        const Battle edited = user.battleDocument.battle();
        QVERIFY(edited.sides[0].tactic.sectors[Sector::Right].empty());
        QCOMPARE(edited.sides[0].tactic.sectors[Sector::Left][0].rules[1].order, Order::FlankAttack);
        const FoughtBattle fought = fight(edited);
        QCOMPARE(user.loadedReplay()->summary().result.hash, fought.result().hash);

        const Clock &clock = user.watchView().clock();
        user.click("quick");
        QTRY_VERIFY(clock.seconds() > 0);
        user.press(Qt::Key_Space);
        QCOMPARE(clock.direction(), 0);
        auto &timeline = user.find<Timeline>("timeline");
        const BattleView &view = user.watchView().view();
        for (const double share : {0.9, 0.2, 0.6, 0.0}) {
            User::drag(timeline, {timeline.width() / 2, 20},
                       {static_cast<int>(timeline.chart().xOf(share * clock.duration())), 20});
            QCOMPARE_LT(std::abs(clock.seconds() / clock.duration() - share), 0.01);
            const Frame &wanted = fought.at(static_cast<Seconds>(clock.seconds()));
            for (const BlockId id : fought.blocks(0))
                QCOMPARE_LT(distance(view.shownFrame()->blocks[id].position, wanted.blocks[id].position), 0.1F);
        }
        user.click("changeThePlanButton");
        QCOMPARE(user.currentView(), "plan");
        QCOMPARE_EQ(user.battleDocument.battle(), edited);
    }

    void everyEditIsOneStepThatCanBeUndoneAndRedone()
    {
        User user;
        const BattleDocument &document = user.battleDocument;
        const auto line = [&] { return document.tactic().line({Sector::Center, 1}); };
        std::vector<Tactic> states{document.tactic()};
        const auto step = [&] { states.push_back(document.tactic()); };

        auto &tile = user.find<SlotTile>("center2/slot1");
        QTest::mouseClick(&tile, Qt::LeftButton, {}, tile.dotCenter(5).toPoint());
        QCOMPARE(line().slots[0].rank, 5);
        step();
        user.press(Qt::Key_Tab);
        user.type("1");
        QCOMPARE(line().slots[1].rank, 1);
        step();
        user.click("center2/slot3");
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Return);
        user.wait();
        QCOMPARE(line().slots[2].category, bows);
        step();
        user.click("addRule");
        QCOMPARE(line().rules.size(), 3U);
        step();
        user.walkMenu("rule3/when", {"losses mount"});
        step();
        user.walkMenu("rule3/amount", {"10%"});
        QCOMPARE(line().rules[2].percent, 10.0F);
        step();
        user.walkMenu("rule3/more", {"Let the next lower rule win over it"});
        QCOMPARE(line().rules[2].priority, 2);
        step();
        user.walkMenu("rule1/more", {"Remove this rule"});
        QCOMPARE(line().rules.size(), 2U);
        step();
        user.click("add_center");
        step();
        user.click("center2");
        user.press(Qt::Key_Delete);
        QCOMPARE(document.tactic().sectors[Sector::Center].size(), 2U);
        step();

        for (auto state = states.rbegin() + 1; state != states.rend(); ++state) {
            user.click("undoButton");
            QCOMPARE_EQ(document.tactic(), *state);
        }
        VERIFY_LACKS(user.text("title"), "edited");
        for (auto state = states.begin() + 1; state != states.end(); ++state) {
            user.press(Qt::Key_Y, Qt::ControlModifier);
            QCOMPARE_EQ(document.tactic(), *state);
        }
    }

    void thePreviewFollowsEditsAndSelectsLines()
    {
        User user;
        auto &preview = user.find<Preview>("field");
        user.window.grab();
        QTest::mouseClick(preview.viewport(), Qt::LeftButton, {},
                          preview.viewTransform()(preview.snapshot().blocks[0].position).toPoint());
        VERIFY_CONTAINS(user.text("lineTroops"), "knights");
        user.click("left1/removeLine");
        user.click("right1/removeLine");
        user.wait();
        VERIFY_CONTAINS(user.text("planWarnings"), "no slot");
        const std::vector<BlockIdentity> &blocks = preview.snapshot().visuals->orderOfBattle.blocks;
        QVERIFY(std::none_of(blocks.begin(), blocks.end(), [](const BlockIdentity &block) {
            return block.side == 0 && block.line.sector != Sector::Center;
        }));
        const Odds inReserve = oddsOf(scenarioOf(user.battleDocument.battle()), {1, 20}, 2);
        const Text lastHash = fight(user.battleDocument.battle()).result().hash;
        user.click("giveLine");
        QCOMPARE_EQ(oddsOf(scenarioOf(user.battleDocument.battle()), {1, 20}, 2), inReserve);
        QCOMPARE(fight(user.battleDocument.battle()).result().hash, lastHash);
        user.wait();
        QVERIFY(!user.sees("planWarnings"));
        VERIFY_CONTAINS(user.text("lineTroops"), "820 knights");
    }

    void aPlanIsSavedUnderANewNameAndKeepsItsCommentsAfterThat()
    {
        const TempFolder folder;
        User user;
        user.click("left1");
        user.type("5");
        user.answerNextFileDialog(folder / "mine.tactic.yaml");
        user.press(Qt::Key_S, Qt::ControlModifier);
        user.wait();
        QVERIFY(!user.battleDocument.isModified(planOf(0)));
        const Text commented = "# Mine.\n" + bytesOf(folder / "mine.tactic.yaml");
        user.open(folder.write("mine.tactic.yaml", commented));
        user.click("left1");
        user.type("4");
        user.click("saveButton");
        QCOMPARE(bytesOf(folder / "mine.tactic.yaml"), replaced(commented, "rank: 5", "rank: 4"));
    }

    void aFailedSaveKeepsTheOldBytesAndThePlanStaysModified()
    {
        // The file size limit is set in a child process, which runs this same test.
        if (!childArgument()) {
            const ProgramResult child = runThisTestInChild("limited");
            QVERIFY2(child.status == 0, qPrintable(child.out));
            return;
        }
        const TempFolder folder;
        User user;
        const Text before = tacticText(user.battleDocument.tactic());
        user.open(folder.write("mine.tactic.yaml", before));
        user.click("left1");
        user.type("5");
        const rlimit tiny{16, 16};
        QCOMPARE_NE(std::signal(SIGXFSZ, SIG_IGN), SIG_ERR);
        QCOMPARE_EQ(setrlimit(RLIMIT_FSIZE, &tiny), 0);
        user.click("saveButton");
        QTRY_VERIFY_WITH_TIMEOUT(user.sees("recoveryNotice"), 60'000);
        VERIFY_CONTAINS(user.text("message"), "mine.tactic.yaml: error: cannot write");
        QCOMPARE(bytesOf(folder / "mine.tactic.yaml"), before);
        VERIFY_CONTAINS(user.text("title"), "(edited)");
        QCOMPARE(folder.fileCount(), 1);
    }

    void theAdvancedKeysAreFoldedAwayAndCanAllBeEdited()
    {
        User user({1440, 1500});
        QVERIFY(user.sees("depth") && !user.sees("weight") && !user.sees("after_s") && !user.sees("align"));
        user.click("center2");
        for (const char *fold : {"lineKeys", "planKeys"})
            user.click(fold);
        user.choose("whichSlot", "2: Melee infantry");
        user.choose("prefer", "Pikemen");
        user.choose("align", "with the enemy's end on the right");
        user.walkMenu("rule2/in", {"for Left flank, line 1"});
        const std::vector<QStringList> additions{{"Go for", "artillery"},
                                                 {"Wait first", "1 min"},
                                                 {"Last for", "2 min"},
                                                 {"Repeat every", "3 min"},
                                                 {"At a run (more tiring)"},
                                                 {"Count only", "ranged infantry"},
                                                 {"Until", "an enemy reaches a place"},
                                                 {"First go to", "the nearest hill"},
                                                 {"Then go on to", "a friendly line", "Center, line 1"},
                                                 {"Face", "left"},
                                                 {"Form", "a wedge"},
                                                 {"Do not pursue"},
                                                 {"Give a signal", "flag"}};
        for (const QStringList &items : additions)
            user.walkMenu("rule2/more", items);
        user.walkMenu("rule2/untilAt", {"Black Wood"});
        user.walkMenu("rule2/to1", {"how far to the right", "200 m"});
        for (const auto &[path, value] : std::map<QString, QString>{{"depth", "2"},
                                                                    {"spread", "1.5"},
                                                                    {"setback_m", "-50"},
                                                                    {"weight", "2.25"},
                                                                    {"slotKeys/setback_m", "30"},
                                                                    {"name", "no"},
                                                                    {"description", "<b>x</b>"}})
            user.enter(path, value);
        user.click("center1");
        user.enter("lineName", "Bows");
        const Text text = tacticText(user.battleDocument.tactic());
        for (const char *part : {"depth: 2", "spread: 1.5", "setback_m: -50",
                                 "weight: 2.25, prefer: pikemen, setback_m: 30", "align: right"})
            QVERIFY2(has(text, part), text.c_str());
        VERIFY_CONTAINS(text,
                        "{priority: 2, when: ranged_phase, in: left, line: 1, of: ranged_infantry, after_s: 60, for_s: "
                        "120, every_s: 180, "
                        "until: {when: enemy_at, at: {landmark: Black Wood}, distance_m: 150}, to: [{ground: hill, "
                        "right_m: 200}, {friend: Bows, ahead_m: -100}], "
                        "face: left, formation: wedge, order: melee_attack, target: artillery, hurry: true, pursue: "
                        "false, signal: flag}");
        QCOMPARE(user.battleDocument.tactic().description, "<b>x</b>");
        VERIFY_STARTS_WITH(user.text("title"), "no (edited)");
        QCOMPARE(user.battleDocument.undoStack().count(), 26);
    }

    void aNumberMeansTheSameWithAPointOrACommaInEitherLanguage()
    {
        setLanguage(Language::Portuguese);
        const auto restore = qScopeGuard([] { setLanguage(Language::English); });
        User user({1440, 1500});
        const auto typeBothWays = [&] {
            user.click("center2");
            user.click("lineKeys");
            for (const auto &[typed, meant] : {std::pair("1.5", 1.5F), {"2,5", 2.5F}}) {
                user.enter("spread", typed);
                QCOMPARE(user.battleDocument.tactic().line({Sector::Center, 1}).spread, meant);
            }
            user.enter("depth", "1.5");
            QCOMPARE(user.battleDocument.tactic().line({Sector::Center, 1}).depth, 2);
        };
        typeBothWays();
        user.window.findChild<QMenu *>("languages")->actions().first()->trigger();
        user.wait();
        typeBothWays();
        QCOMPARE(user.find<QDoubleSpinBox>("spread").cleanText(), "2.5");
    }

    void undoWorksWhileABoxHasFocus()
    {
        User user({1440, 1500});
        user.click("center2");
        user.click("lineKeys");
        user.click("planKeys");
        const Tactic before = user.battleDocument.tactic();
        for (const char *box : {"depth", "name", "description"}) {
            user.enter(box, "3");
            const Tactic after = user.battleDocument.tactic();
            user.find(box).setFocus();
            user.press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY2(after != before && user.battleDocument.tactic() == before, box);
            user.press(Qt::Key_Y, Qt::ControlModifier);
            QVERIFY2(user.battleDocument.tactic() == after, box);
            user.press(Qt::Key_Z, Qt::ControlModifier);
        }
    }

    void aRuleThatCannotWorkIsWarnedOfInPlace()
    {
        User user;
        user.click("left1");
        QVERIFY(!user.sees("ruleWarning") && !user.sees("lineWarning"));
        user.walkMenu("rule2/order", {"Ranged attack"});
        VERIFY_CONTAINS(user.text("rule2/ruleWarning"), "no missiles");
        user.walkMenu("rule1/more", {"First go to", "other ground", "the nearest stakes"});
        VERIFY_CONTAINS(user.text("rule1/ruleWarning"), "lacks a place: the nearest stakes. The line will skip it");
        user.walkMenu("rule2/more", {"Let the next lower rule win over it"});
        VERIFY_CONTAINS(user.text("rule2/ruleWarning"), "rule 2 starts no later, and wins");
        VERIFY_CONTAINS(user.find("left1/lineWarning").accessibleName(), "Never applies");
    }

    void everyPartOfARuleHasAnAnimationThatShowsIt()
    {
        const auto check = [](const Topic &topic, const std::function<bool(const Rule &)> &shows) {
            const Demo demo = demoOf(topic).value();
            QCOMPARE_GT(demo.frames.size(), 20U);
            QCOMPARE_NE(demo.frames.front().blocks, demo.frames.back().blocks);
            const BlockId id = demo.picture.selected[0];
            QVERIFY(
                shows(demo.picture.visuals->orderOfBattle.ruleOf(id, demo.frames[demo.ruleStarts].blocks[id].ruleIndex)
                          .value()));
            if (const auto *formation = std::get_if<Formation>(&topic))
                QVERIFY(std::ranges::any_of(
                    demo.frames, [&](const Frame &frame) { return frame.blocks[id].formation == *formation; }));
        };
        for (const Order order : valuesOf<Order>())
            check(order, [=](const Rule &rule) { return rule.order == order; });
        for (const Trigger trigger : valuesOf<Trigger>())
            check(trigger, [=](const Rule &rule) { return rule.when == trigger; });
        for (const Formation formation : valuesOf<Formation>())
            check(formation, [=](const Rule &rule) { return rule.formation == formation; });
        for (const Clause clause : valuesOf<Clause>())
            check(clause, [=](const Rule &rule) {
                return clause
                    == (rule.until          ? Clause::Until
                            : rule.face     ? Clause::Face
                            : !rule.pursues ? Clause::NoPursuit
                                            : clauseOf(rule.to.at(0)));
            });
    }

    void pointingAtAWordOrAChoiceExplainsIt()
    {
        User user;
        user.click("left1");
        QVERIFY(!user.sees("demo"));
        user.click("rule2/order");
        user.press(Qt::Key_Down);
        QCOMPARE(user.text("topicHelp"), descriptionOf(Order::Defend));
        user.press(Qt::Key_Escape);
        QVERIFY(!user.sees("demo"));
        user.find("rule2/when").setFocus(Qt::TabFocusReason);
        QCOMPARE(user.text("topicHelp"), descriptionOf(Trigger::RangedPhase));
        const QImage first = user.find("demo").grab().toImage();
        QTRY_VERIFY_WITH_TIMEOUT(user.find("demo").grab().toImage() != first, 60'000);
    }

    void theLastBattleIsShownOnItsLinesAndRules()
    {
        User user;
        QVERIFY(!user.sees("lastBattle"));
        user.click("left1");
        user.press(Qt::Key_F5);
        user.wait();
        const LineReport left = user.loadedReplay()->debrief().front();
        user.click("changeThePlanButton");
        QCOMPARE(user.text("lineLastBattle"), briefOutcomeText(left));
        VERIFY_CONTAINS(user.text("rule2/lastBattle"), clockText(left.rules[1].periods[0].first * tickSeconds));
        user.walkMenu("rule2/order", {"Flank attack"});
        QVERIFY(user.find("rule2").findChild<QLabel *>("lastBattle")->isHidden());
        VERIFY_CONTAINS(user.text("rule1/lastBattle"), "from 0:00");
        user.walkMenu("previewWith", {"Your army", "Red host"});
        QVERIFY(!user.sees("lastBattle"));
    }

    void aBadFileIsReportedAndWhatWasOpenStays()
    {
        const TempFolder folder;
        User user;
        const Battle before = user.battleDocument.battle();
        user.open(folder.write("bad.yaml", "center: [{slots: [<b>x</b>]}]"));
        VERIFY_CONTAINS(user.text("message"), "bad.yaml:1:");
        QCOMPARE(user.find<QLabel>("message").textFormat(), Qt::PlainText);
        QCOMPARE_EQ(user.battleDocument.battle(), before);
    }

    void unsavedWorkIsAskedAbout()
    {
        User user;
        user.click("add_left");
        user.answerNextMessageBox(QMessageBox::Cancel);
        QVERIFY(!user.window.close());
        user.answerNextMessageBox(QMessageBox::Discard);
        QVERIFY(user.window.close());
    }

    void aLongFightCanBeCancelled()
    {
        const TempFolder folder;
        User user;
        user.open(folder.write("vast.yaml", battleText(broadBattle(12'000))));
        user.press(Qt::Key_F5);
        QTRY_VERIFY(user.window.findChild<ProgressStrip *>()->isVisible());
        user.click("cancel");
        QVERIFY(!user.workspace.task.isRunning() && !user.loadedReplay());
    }
};

ACIES_TEST(TestPlanning)
#include "test_planning.moc"
