#include "sim/replay/recorder.h"
#include "tests/support/hosted.h"
#include "tests/support/playtests.h"
#include "viewer/reports/playtest_report.h"

#include <QTest>

using namespace acies;
using namespace acies::scenes;

namespace {

class Session : public Hosted {
public:
    explicit Session(const Text &steps, const Text &more = "groups: [{name: All}]")
        : Hosted(playtestOf(Folder().write("a.yaml", playtestYaml(steps, more))),
                 [](Hall &hall) { return std::make_unique<PlaytestGame>(hall); })
    {
    }

    Text edit(Guest &guest, const Text &plan) { return ask(guest, {{"type", "edit"}, {"plan", plan}}); }
    Text submit(Guest &guest) { return ask(guest, {{"type", "submit"}}); }
    Text order(const char *type, const Guest &whom) { return ask(boss(), {{"type", type}, {"person", whom.id}}); }

    /// Null if the host gives none.
    std::shared_ptr<Replay> fetch(Guest &guest, int fight, bool onTour = false)
    {
        Diagnostics diagnostics;
        if (ask(guest, {{"type", "fetch"}, {"fight", fight}, {"tour", onTour}}) != "file")
            return nullptr;
        return Replay::open(folder.write(std::to_string(++m_files) + ".replay", *guest.file), diagnostics);
    }

    /// Three a side. Each gives their sector a mark: 7001 to 7003 and 8001 to 8003, from the left.
    std::array<std::array<Guest *, 3>, 2> seatTeams()
    {
        std::array<std::array<Guest *, 3>, 2> teams{};
        for (const int sector : {1, 0, 2})
            for (const Side us : bothSides)
                teams[us][sector] = &admit("Player " + std::to_string(us) + std::to_string(sector));
        for (const Side us : bothSides)
            for (const Sector sector : valuesOf<Sector>())
                edit(*teams[us][indexOf(sector)], markedSector(sector, 7001 + 1000 * us + static_cast<int>(sector)));
        return teams;
    }

private:
    int m_files = 0;
};

TesterView viewOf(const Guest &guest) { return guest.part<TesterView>("player", guest.id); }
SeatView seatOf(const Guest &guest) { return viewOf(guest).seat.value(); }
bool holdsMark(const Text &text, int mark) { return has(text, "after_s: " + std::to_string(mark)); }

Text faultsOf(const Text &yaml)
{
    const Folder folder;
    Diagnostics diagnostics;
    loadPlaytest(folder.write("a.yaml", yaml), {}, diagnostics);
    return messages(diagnostics);
}

const Text threeASide = "teams: [{players: 3}, {players: 3}]";

} // namespace

class TestPlaytest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePapersPlaytestHasThreeGroupsNoAidsAndStartsWithADefeat()
    {
        Diagnostics diagnostics;
        const LoadedPlaytest paper =
            loadPlaytest(shippedPath("playtests/paper.playtest.yaml"), {}, diagnostics).value();
        QCOMPARE(paper.playtest.groups.size(), 3U);
        for (const PlaytestGroup &group : paper.playtest.groups)
            QVERIFY(group.aids.empty());
        QCOMPARE(fight(paper.battle, paper.playtest.seed).result().winner, 1);
        QVERIFY(readPlaytestText(playtestText(paper.playtest), diagnostics) == paper.playtest);
    }

    void faultsInAPlaytestAreNamed()
    {
        const std::vector<std::pair<Text, Text>> cases{
            {playtestYaml("{do: survey, name: A}"), "needs the key 'questions'"},
            {playtestYaml("{do: read, name: A, rounds: 2}"), "'rounds' goes only with"},
            {playtestYaml(matchStep("{pacing: {scheme: paced}}")), "needs the key 'period_s'"},
            {playtestYaml(matchStep("{teams: [{period_s: 3}, {}]}")), "'period_s' goes only"},
            {playtestYaml(matchStep("{teams: [{group: Al}, {}]}")), "cannot be 'Al'"},
            {playtestYaml(matchStep("{teams: [{group: A}, {group: A}]}"), "groups: [{name: A}, {name: B}]"),
             "takes the group 'B'"},
            {playtestYaml(planStep, "groups: [{name: A}, {name: A}]"), "4:28: error: two groups"},
            {playtestYaml("{do: survey, name: A, questions: [{text: Why?}]}"), "question mark needs quotes"},
            {replaced(playtestYaml(planStep), "shipped:/battles/", ""), "a.yaml:3:9: error: cannot read"}};
        for (const auto &[yaml, fault] : cases)
            QVERIFY2(has(faultsOf(yaml), fault), faultsOf(yaml).c_str());
    }

    void nothingIsShownOrRecordedBeforeConsent()
    {
        Session session(planStep);
        Guest &guest = session.invite(Role::Player);
        QVERIFY(guest.answer["consent"] == "You agree.");
        QCOMPARE(session.submit(guest), "not_joined");
        QCOMPARE(session.ask(guest, {{"type", "join"}, {"name", "Ash"}, {"consent", false}}), "bad_field");
        QCOMPARE(session.ask(guest, {{"type", "join"}, {"name", "Host"}, {"consent", true}}), "name_taken");
        QCOMPARE(session.ask(guest, {{"type", "join"}, {"name", Text(41, 'x')}, {"consent", true}}), "bad_field");
        QVERIFY(guest.parts.empty());
        Diagnostics diagnostics;
        for (const JournalEntry &entry : Ledger::open(session.record, diagnostics)->journal())
            QVERIFY(entry.who != guest.id);
    }

    void groupsAreGivenByHandOrLevelledByLot()
    {
        Session session(planStep, "groups: [{name: A, briefing: Psst, aids: [library]}, {name: B}, {name: C}]");
        std::vector<Guest *> players;
        for (const char *name : {"a", "b", "c", "d", "e", "f"})
            players.push_back(&session.admit(name));
        QCOMPARE(session.submit(*players[0]), "not_now");
        QCOMPARE(session.ask(session.boss(), {{"type", "assign"}, {"person", players[0]->id}, {"group", 0}}), "done");
        QCOMPARE(session.ask(session.boss(), {{"type", "assign"}}), "done");
        std::array<int, 3> sizes{};
        for (Guest *player : players) {
            const int group = viewOf(*player).tester.group.value();
            ++sizes.at(group);
            QCOMPARE(has(player->heard, "Psst"), group == 0);
            QCOMPARE(session.ask(*player, {{"type", "aid"}, {"aid", "library"}}), group == 0 ? "done" : "not_allowed");
        }
        QCOMPARE(sizes, (std::array{2, 2, 2}));
        QCOMPARE(viewOf(*players[0]).tester.group, 0);
    }

    void theHostPausesAndAdvancesAnyone()
    {
        Session session(planStep + ", {do: read, name: End}");
        Guest &ash = session.admit("Ash");
        Guest &birch = session.admit("Birch");
        QCOMPARE(session.ask(ash, {{"type", "next"}, {"step", 0}}), "not_now");
        session.ask(session.boss(), {{"type", "pause"}, {"person", ash.id}, {"paused", true}});
        QCOMPARE(session.edit(ash, markedPlan(1)), "paused");
        QCOMPARE(session.edit(birch, markedPlan(1)), "done");
        session.ask(session.boss(), {{"type", "pause"}, {"paused", false}});
        QCOMPARE(session.edit(ash, markedPlan(1)), "done");
        session.order("advance", ash);
        QCOMPARE(viewOf(ash).tester.step, 1);
        QCOMPARE(viewOf(birch).tester.step, 0);
    }

    void eachRoleKeepsToItsOwnRequests()
    {
        Session session(planStep);
        Guest &player = session.admit("Ash");
        Guest &observer = session.admit("Owl", Role::Observer);
        for (const char *type : {"invite", "revoke", "renew", "erase", "pause", "assign", "advance", "begin"})
            for (Guest *guest : {&player, &observer})
                QCOMPARE(session.ask(*guest, {{"type", type}, {"person", player.id}}), "not_allowed");
        for (const char *type : {"note", "remove_note", "lead"})
            QCOMPARE(session.ask(player, {{"type", type}, {"text", "x"}}), "not_allowed");
        QCOMPARE(session.edit(observer, markedPlan(1)), "not_allowed");
        for (const Guest *guest : {&player, &observer})
            QVERIFY(!has(guest->heard, session.host().keyOf(1)) && !has(guest->heard, session.host().keyOf(player.id)));
    }

    void anInvitationCanBeRevokedAndReplaced()
    {
        Session session(planStep);
        Guest &ash = session.admit("Ash");
        const Text key = session.host().keyOf(ash.id);
        session.order("revoke", ash);
        QVERIFY(ash.hungUp);
        QVERIFY(session.connect(ash.id).answer["reason"] == "revoked");
        session.order("renew", ash);
        QVERIFY(session.connect(ash.id, key).answer["reason"] == "bad_key");
        QVERIFY(session.connect(ash.id).answer["type"] == "welcome");
        QCOMPARE(session.submit(ash), "done");
        QVERIFY(session.connect(99, "").answer["reason"] == "bad_key");
    }

    void aRevokedPlayerComesBackToTheirMatchAndDraft()
    {
        Session session(matchStep("{pacing: {scheme: turn_based}}"));
        Guest &ash = session.admit("Ash");
        Guest &birch = session.admit("Birch");
        session.edit(ash, markedPlan(7001));
        session.order("revoke", ash);
        session.restart();
        session.order("renew", ash);
        session.connect(ash.id);
        QCOMPARE(viewOf(ash).tester.match, viewOf(birch).tester.match);
        QVERIFY(holdsMark(seatOf(ash).plan[0], 7001));
        QCOMPARE(session.submit(birch), "done");
        QCOMPARE(session.submit(ash), "done");
        QCOMPARE(seatOf(birch).fought, 1);
    }

    void aPlanCannotBeBlownUpByAliases()
    {
        Session session(planStep);
        Guest &ash = session.admit("Ash");
        const Text first = "left: [&l {slots: [&s {category: melee_cavalry, prefer: " + Text(20'000, 'x') + "}, *s]}";
        QCOMPARE(session.edit(ash, "left: [{slots: [&s {category: melee_cavalry}, *s]}]"), "done");
        QCOMPARE(session.edit(ash, first + ", *l, *l, *l]"), "bad_plan");
    }

    void aPlayerWhoIsMovedOnKeepsTheirBattleAndLastWords()
    {
        Session session(planStep + ", {do: survey, name: S, questions: [{text: Why}]}");
        Guest &ash = session.admit("Ash");
        session.edit(ash, winningPlan());
        session.doesChores = false;
        session.submit(ash);
        session.order("advance", ash);
        session.doesChores = true;
        session.order("advance", ash);
        QVERIFY(viewOf(ash).tester.fight == 2 && viewOf(ash).tester.won);
        QCOMPARE(session.ask(ash, {{"type", "answer"}, {"step", 1}, {"question", 0}, {"text", "Late"}}), "done");
    }

    void theOpeningBattleTellsItsPlanOnlyInAStepThatShowsIt()
    {
        Session session("{do: watch, name: Look}, " + matchStep("{}"));
        Guest &ash = session.admit("Ash");
        QVERIFY(session.fetch(ash, openingFight)->chronicle().knowsPlan == (PerSide<bool>{true, false}));
        session.order("advance", ash);
        QVERIFY(session.fetch(ash, openingFight)->chronicle().knowsPlan == (PerSide<bool>{false, false}));
    }

    void aPlanHistoryStartsEachStepFromWhatWasSubmitted()
    {
        Session session(planStep + ", " + planStep);
        Guest &ash = session.admit("Ash");
        for (int step = 0; step < 2; ++step) {
            session.edit(ash, markedPlan(7200));
            session.order("advance", ash);
        }
        Diagnostics diagnostics;
        writePlaytestReport(
            session.record, session.folder / "out", 2, [](double) { return true; }, diagnostics);
        QCOMPARE(
            QString::fromStdString(bytesOf(session.folder / "out/actions.csv")).count(",edit,\"Left flank, line 1"), 2);
    }

    void erasingTakesASectorOutOfTheTeammatesSubmission()
    {
        Session session(matchStep('{' + threeASide + '}'));
        const auto teams = session.seatTeams();
        session.order("revoke", *teams[0][0]);
        for (const int sector : {1, 2})
            session.submit(*teams[0][sector]);
        session.order("erase", *teams[0][0]);
        QVERIFY(!holdsMark(bytesOf(session.record), 7001) && holdsMark(bytesOf(session.record), 7002));
    }

    void aRequestSentAgainAfterARestartIsDoneOnce()
    {
        Session session("{do: read, name: A}");
        Guest &ash = session.admit("Ash");
        const Json line{{"type", "say"}, {"text", "Once"}, {"id", 1000}};
        session.ask(ash, line);
        session.restart();
        QCOMPARE(session.ask(ash, line), "done");
        QCOMPARE(std::count_if(ash.parts.begin(), ash.parts.end(),
                               [](const auto &part) { return part.first.starts_with("talk/"); }),
                 1);
    }

    void aBattleThatWasCutShortIsFoughtAfterARestart()
    {
        Session session(planStep);
        Guest &ash = session.admit("Ash");
        session.edit(ash, winningPlan());
        session.doesChores = false;
        session.submit(ash);
        QVERIFY(seatOf(ash).fighting);
        QCOMPARE(session.submit(ash), "busy");
        session.doesChores = true;
        session.restart();
        QCOMPARE(ash.part<FightView>("fight", 2).winner, 0);
    }

    void aReaderWhoIsBehindGetsOnlyTheLatest()
    {
        Session session(planStep);
        Guest &ash = session.admit("Ash");
        Guest &owl = session.admit("Owl", Role::Observer);
        owl.behind = true;
        session.edit(ash, markedPlan(7001));
        session.edit(ash, markedPlan(7002));
        QVERIFY(holdsMark(session.boss().heard, 7001));
        owl.behind = false;
        session.wait(1);
        QVERIFY(!holdsMark(owl.heard, 7001) && holdsMark(owl.heard, 7002));
    }

    void aPlayersReplayLacksTheOpponentsPlanTheSeedAndTheNotes()
    {
        Session session(matchStep("{}"));
        Guest &ash = session.admit("Ash");
        Guest &birch = session.admit("Birch");
        Guest &other = session.admit("Cedar");
        Guest &owl = session.admit("Owl", Role::Observer);
        session.edit(ash, markedPlan(7001));
        session.edit(birch, markedPlan(8001));
        session.submit(birch);
        QVERIFY(!holdsMark(seatOf(ash).against, 8001));
        session.submit(ash);
        session.ask(
            owl,
            {{"type", "note"}, {"text", "Hesitates"}, {"person", ash.id}, {"pin", {{"fight", 2}, {"time_s", 60}}}});

        const std::shared_ptr<Replay> whole = session.fetch(owl, 2);
        QVERIFY(holdsMark(*owl.file, 8001) && has(*owl.file, "Hesitates"));
        const Text seed = std::to_string(whole->chronicle().result.seed);
        const std::shared_ptr<Replay> own = session.fetch(ash, 2);
        const Text received = ash.heard + *ash.file;
        QVERIFY(holdsMark(*ash.file, 7001));
        QVERIFY(!holdsMark(received, 8001) && !has(received, "Hesitates") && !has(received, seed));
        QVERIFY(!has(received, whole->chronicle().result.hash) && !has(received, "Hammer and anvil"));
        for (const BattleEvent &event : own->chronicle().events)
            QVERIFY(event.side == 0 || event.kind != EventKind::Order);
        Diagnostics diagnostics;
        for (Tick tick = 0; tick <= own->lastTick(); tick += 7) {
            const Frame told = own->frame(tick, diagnostics).value();
            const Frame truth = whole->frame(tick, diagnostics).value();
            for (std::size_t id = 0; id < told.blocks.size(); ++id) {
                const BlockFrame &block = told.blocks[id];
                QVERIFY(block.position == truth.blocks[id].position);
                if (own->muster().blocks[id].side == 0)
                    QVERIFY(block == truth.blocks[id]);
                else
                    QVERIFY(block.rule < 0 && block.order == Order::Defend && block.target.id == noBlock
                            && block.activity == Activity::Holding);
            }
        }
        QVERIFY(!session.fetch(other, 2));
        QVERIFY(other.answer["reason"] == "not_yours");
    }

    void aPlaytestCanRevealThem()
    {
        Session session(matchStep("{}"), "groups: [{name: All}]\nreveal: [plans, seed, notes]");
        Guest &ash = session.admit("Ash");
        Guest &birch = session.admit("Birch");
        session.edit(birch, markedPlan(8001));
        session.submit(birch);
        QVERIFY(!holdsMark(ash.heard, 8001));
        session.submit(ash);
        for (const Guest *about : {&ash, &birch})
            session.ask(
                session.boss(),
                {{"type", "note"}, {"text", "Hm"}, {"tag", "stuck"}, {"person", about->id}, {"pin", {{"fight", 2}}}});
        const std::shared_ptr<Replay> replay = session.fetch(ash, 2);
        QVERIFY(holdsMark(*ash.file, 8001) && replay->chronicle().knowsSeed);
        QCOMPARE(replay->notes().size(), 1U);
        QCOMPARE(replay->notes()[0].text, "[stuck] Hm");
        QCOMPARE(fight(replay->muster().battle, replay->chronicle().result.seed).result().hash,
                 replay->chronicle().result.hash);
    }

    void teammatesCommandASectorEachAndChatAmongThemselves()
    {
        Session session(matchStep('{' + threeASide + '}'));
        const auto teams = session.seatTeams();
        Guest &left = *teams[0][0];
        QCOMPARE(session.edit(left, markedSector(Sector::Left, 1) + markedSector(Sector::Right, 1)), "not_yours");
        QCOMPARE(session.edit(left, "align: left"), "not_yours");
        QCOMPARE(session.edit(left, "left: [{slots: [{category: dragons}]}]"), "bad_plan");
        for (const int mark : {7001, 7002, 7003})
            QVERIFY(holdsMark(seatOf(left).plan.at(mark - 7001), mark));
        session.ask(left, {{"type", "say"}, {"text", "Hold them"}});
        QVERIFY(has(teams[0][2]->heard, "Hold them") && has(session.boss().heard, "Hold them"));
        QVERIFY(!has(teams[1][0]->heard, "Hold them"));

        session.submit(left);
        session.submit(*teams[0][1]);
        session.edit(left, markedSector(Sector::Left, 7004));
        session.submit(*teams[0][2]);
        QVERIFY(!seatOf(left).submitted);
        session.submit(left);
        QVERIFY(seatOf(left).submitted);

        session.order("revoke", *teams[1][0]);
        QCOMPARE(session.edit(*teams[1][2], markedSector(Sector::Left, 8004)), "done");
    }

    void aLocalViewHoldsOwnTroopsAndTheEnemiesNearestToThem()
    {
        Session session(matchStep("{local_views: true, rounds: 2, " + threeASide + '}'));
        const auto teams = session.seatTeams();
        for (const auto &team : teams)
            for (Guest *member : team)
                session.submit(*member);
        const std::shared_ptr<Replay> whole = session.fetch(session.boss(), 2);
        const std::vector<BlockIdentity> &all = whole->muster().blocks;
        Diagnostics diagnostics;
        for (const Sector sector : valuesOf<Sector>()) {
            Guest &commander = *teams[0][indexOf(sector)];
            const std::shared_ptr<Replay> local = session.fetch(commander, 2);
            for (const int mark : {7001, 7002, 7003, 8001, 8002, 8003})
                QCOMPARE(holdsMark(commander.heard + *commander.file, mark), mark == 7001 + static_cast<int>(sector));
            for (const BlockIdentity &block : local->muster().blocks)
                QVERIFY(block.side == 1 || block.line.sector == sector);
            for (Tick tick = 0; tick <= whole->lastTick(); tick += 11) {
                const Frame truth = whole->frame(tick, diagnostics).value();
                const auto nearest = [&](Vec2 enemy, bool ownOnly) {
                    double least = 1e18;
                    for (std::size_t id = 0; id < all.size(); ++id)
                        if (all[id].side == 0 && truth.blocks[id].isVisible()
                            && (!ownOnly || all[id].line.sector == sector))
                            least = std::min(least,
                                             std::pow(1.0 * truth.blocks[id].position.x - enemy.x, 2)
                                                 + std::pow(1.0 * truth.blocks[id].position.y - enemy.y, 2));
                    return least;
                };
                std::vector<Vec2> due;
                for (std::size_t id = 0; id < all.size(); ++id)
                    if (const Vec2 place = truth.blocks[id].position; truth.blocks[id].isVisible()
                        && (all[id].side == 0
                                ? all[id].line.sector == sector
                                : nearest(place, true) < 1e18 && nearest(place, true) == nearest(place, false)))
                        due.push_back(place);
                std::vector<Vec2> told;
                const Frame frame = local->frame(tick, diagnostics).value();
                for (const BlockFrame &block : frame.blocks) {
                    QVERIFY(!block.unseen || (block.position == Vec2() && block.soldiers == 0));
                    if (block.isVisible())
                        told.push_back(block.position);
                }
                QVERIFY(told == due);
            }
        }
        QCOMPARE(session.ask(session.boss(), {{"type", "lead"}, {"fight", 2}}), "still_secret");
    }

    void matchesRunSideBySideEachWithItsOwnPacing()
    {
        Session session(matchStep("{rounds: 9, pacing: {scheme: turn_based}}, "
                                  "{rounds: 9, pacing: {scheme: paced, period_s: 60}, teams: [{period_s: 10}, {}]}, "
                                  "{rounds: 9, pacing: {scheme: forced_delay, wait_s: 20, move_s: 30}}"));
        std::vector<Guest *> players;
        for (const char *name : {"a", "b", "c", "d", "e", "f"})
            players.push_back(&session.admit(name));
        const auto opener = [&](int first) { return seatOf(*players[first]).window.open ? first : first + 1; };
        const int turns = opener(0);
        QCOMPARE(session.submit(*players[turns ^ 1]), "not_your_turn");
        QCOMPARE(session.submit(*players[turns]), "done");
        QCOMPARE(session.submit(*players[turns]), "not_your_turn");
        QCOMPARE(session.submit(*players[turns ^ 1]), "done");
        QCOMPARE(seatOf(*players[0]).fought, 1);

        const int delayed = opener(4);
        for (const int player : {2, 3, delayed})
            QCOMPARE(session.submit(*players[player]), "done");
        session.wait(10'000);
        session.restart();
        QCOMPARE(session.submit(*players[2]), "done");
        QCOMPARE(session.submit(*players[3]), "not_yet");
        QCOMPARE(seatOf(*players[3]).fought, 2);
        QCOMPARE(session.submit(*players[delayed ^ 1]), "not_yet");
        session.wait(40'000);
        QCOMPARE(session.submit(*players[delayed ^ 1]), "not_your_turn");
        QCOMPARE(session.submit(*players[delayed]), "done");
    }

    void aMatchThatDoesNotFillCanBeBegun()
    {
        Session session(matchStep("{}") + ", {do: watch, name: Look}");
        Guest &ash = session.admit("Ash");
        QCOMPARE(seatOf(ash).awaited, 1);
        QCOMPARE(session.submit(ash), "not_now");
        session.order("begin", ash);
        session.submit(ash);
        QCOMPARE(viewOf(ash).tester.step, 1);
        QCOMPARE(viewOf(ash).tester.fight, 2);
    }

    void anObserverLeadsEveryoneWithoutGivingAPlanAway()
    {
        Session session(planStep);
        Guest &ash = session.admit("Ash");
        Guest &birch = session.admit("Birch");
        Guest &owl = session.admit("Owl", Role::Observer);
        session.edit(ash, markedPlan(7001));
        session.submit(ash);
        QVERIFY(!session.fetch(birch, 2, true));
        session.ask(owl, {{"type", "lead"}, {"fight", 2}, {"time_s", 300}});
        QCOMPARE(fromJson<Tour>(birch.parts.at("tour")).playhead.seconds, 300.0);
        QVERIFY(session.fetch(birch, 2, true) && !holdsMark(*birch.file, 7001));
        session.host().drop(owl.link);
        session.wait(1);
        QVERIFY(!birch.parts.contains("tour"));
        session.connect(owl.id);
        QVERIFY(!birch.parts.contains("tour"));
    }

    void erasingLeavesNothingOfAParticipantInTheFile()
    {
        Session session(matchStep("{rounds: 2}") + ", {do: survey, name: S, questions: [{text: Why}]}");
        Guest &ash = session.admit("Quercus");
        Guest &birch = session.admit("Birch");
        session.edit(ash, markedPlan(7001));
        session.edit(birch, markedPlan(8001));
        session.submit(ash);
        session.submit(birch);
        session.ask(ash, {{"type", "say"}, {"text", "My words"}});
        session.ask(session.boss(), {{"type", "note"}, {"text", "Of them"}, {"person", ash.id}});
        session.order("advance", ash);
        session.ask(ash, {{"type", "answer"}, {"step", 1}, {"question", 0}, {"text", "My answer"}});
        const std::vector<Text> traces{"Quercus", "after_s: 7001", "My words",
                                       "Of them", "My answer",     session.host().keyOf(ash.id)};
        for (const Text &trace : traces)
            QVERIFY2(has(bytesOf(session.record), trace), trace.c_str());

        QCOMPARE(session.order("erase", ash), "done");
        for (const Text &trace : traces)
            QVERIFY2(!has(bytesOf(session.record), trace) && !has(Json(session.boss().parts).dump(), trace),
                     trace.c_str());
        session.restart();
        QVERIFY(holdsMark(seatOf(birch).plan[0], 8001));
        QCOMPARE(session.submit(birch), "done");
        QCOMPARE(seatOf(birch).fought, 2);
    }

    void aDamagedOrFutureRecordIsRefused()
    {
        Session session(planStep);
        session.admit("Ash");
        const Text bytes = bytesOf(session.record);
        const auto faultOf = [&](const Text &copy) {
            Diagnostics diagnostics;
            writePlaytestReport(
                session.folder.write("b.playtest", copy), session.folder / "out", 1, [](double) { return true; },
                diagnostics);
            return messages(diagnostics);
        };
        QVERIFY(has(faultOf("picture"), "not the record"));
        QVERIFY(has(faultOf(bytes.substr(0, bytes.size() / 2)), "damaged"));
        QVERIFY(has(faultOf(replaced(bytes, R"("group":0)", R"("group":7)"))
                        + faultOf(replaced(bytes, R"("rules":0)", R"("rules":7)")),
                    "damaged"));
        QVERIFY(has(faultOf(Text(bytes).replace(63, 1, "\x09")), "format 9, and this Acies reads up to format 1"));
        QVERIFY(!std::filesystem::exists(session.folder / "out"));
    }
};

QTEST_GUILESS_MAIN(TestPlaytest)
#include "test_playtest.moc"
