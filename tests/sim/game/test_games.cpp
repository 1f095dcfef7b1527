#include "sim/formats/file_kind.h"
#include "sim/formats/library.h"
#include "sim/game/challenge.h"
#include "sim/game/fresh_battle.h"
#include "sim/game/round_advice.h"
#include "sim/game/scouting.h"
#include "sim/model/rating.h"
#include "sim/study/coach/review.h"
#include "tests/support/scenes.h"
#include "tests/support/temp_folder.h"
#include "tests/support/test.h"

using namespace acies;
using namespace acies::scenes;

class TestGames : public QObject {
    Q_OBJECT

    static Battle fresh(Seed seed, int points = usualBattlePoints)
    {
        Diagnostics diagnostics;
        return freshBattle(*config(), loadPeriods({}, *config(), diagnostics), seed, points).battle;
    }

    static Battle skirmish()
    {
        return battle(
            side(troops("spearmen", 1000) + ", " + troops("knights", 220), "center: [" + line(foot, "defend") + "]"),
            side(troops("swordsmen", 1000) + ", " + troops("archers", 400), "center: [" + line(foot, "defend") + "]"));
    }

    static SoloGame plannedCampaign()
    {
        Diagnostics diagnostics;
        SoloGame game =
            newCampaign(loadCampaign(shippedIn("campaigns/", ".yaml").front(), config().get(), diagnostics).value(), 3);
        chooseField(game, *config(), 0);
        march(game, {config(), 2}, diagnostics);
        return game;
    }

    SoloGame reloaded(const SoloGame &game, const ConfigPtr &rules = config()) const
    {
        Diagnostics diagnostics;
        const LoadedGame loaded =
            loadGame(m_folder.write("saved.play.yaml", gameText({game, rules})), diagnostics).value();
        return *loaded.config == *rules ? loaded.game : SoloGame();
    }

    TempFolder m_folder;

private Q_SLOTS:
    void whoeverHoldsTheObjectiveWinsIfNeitherArmyBreaks()
    {
        Battle standoff = battle(singleLineSide("spearmen", 500, "defend"), singleLineSide("spearmen", 500, "defend"),
                                 {}, "gap_m: 800, landmarks: [{name: Mill, x_m: 0, y_m: 0, held_by: 1}]");
        QCOMPARE(fight(standoff).result().winner, 1);
        QCOMPARE(fight(standoff).result().reason, Ending::Objective);
        QCOMPARE(fight(withSidesSwapped(standoff)).result().winner, 0);
        standoff.sides[0].tactic.line({}).rules[0].to.emplace_back().landmark = "Mill";
        QCOMPARE(fight(standoff).result().winner, 0);
    }

    void freshBattlesDifferFitTheirPointsAndCanBeSaved()
    {
        std::set<std::vector<std::string>> maps;
        for (Seed seed = 1; seed <= 40; ++seed) {
            const Battle made = fresh(seed);
            Diagnostics diagnostics;
            QCOMPARE_EQ(readBattleText(battleText(made), *config(), diagnostics), made);
            QVERIFY(prepareScenario(config(), made, {}, diagnostics));
            QVERIFY(made.field.landmarks.front().heldBy);
            for (const General &general : made.sides)
                QVERIFY(cost(*config(), general.army) <= usualBattlePoints
                        && cost(*config(), general.army) > 0.8 * usualBattlePoints);
            maps.insert(made.field.ground);
        }
        QCOMPARE(maps.size(), 40U);
        QCOMPARE_EQ(fresh(7), fresh(7));
    }

    void everyDoctrineIsAPlanThatCanBeSavedAndFought()
    {
        Draws draws(1);
        for (Seed seed = 1; seed <= 150; ++seed) {
            Battle made = seed % 10 == 0 ? skirmish() : fresh(seed % 10);
            made.sides[1].tactic = tacticOf(randomDoctrine({}, draws), *config(), made, 1);
            Diagnostics diagnostics;
            QCOMPARE_EQ(readTacticText(tacticText(made.sides[1].tactic), *config(), diagnostics), made.sides[1].tactic);
            QVERIFY(prepareScenario(config(), made, {}, diagnostics));
        }
    }

    void aBlindGeneralReadsNeitherPlanAndKeepsHisHabits()
    {
        BlindRequest request{config(), skirmish(), 0, Strength::Master, Character::Rash, 1, 2};
        const BlindDraft draft = draftBlind(request).value();
        QCOMPARE_GT(draft.mixture.size(), 1U);
        for (const MixedPlan &plan : draft.mixture)
            QCOMPARE_LE(plan.doctrine.foot, Doctrine::Foot::LeadWithRight);
        request.jobs = 1;
        request.battle.sides[0].tactic = request.battle.sides[1].tactic =
            shipped("battles/first.battle.yaml").sides[0].tactic;
        QCOMPARE_EQ(draftBlind(request).value().plan().tactic, draft.plan().tactic);
        QVERIFY(!draftBlind(request, [](double) { return false; }));
    }

    void aGeneralDoesBetterAgainstAPlanThatHeHasMet()
    {
        std::array<int, 2> wins{};
        for (Seed seed = 1; seed <= 24; ++seed)
            for (const int remembers : {0, 1}) {
                Battle made = fresh(seed, 400);
                BlindRequest request{config(), made, 1, Strength::Competent, {}, seed, 2};
                request.met.assign(remembers, made.sides[0].tactic);
                made.sides[1].tactic = draftBlind(request).value().plan().tactic;
                wins[remembers] += oddsOf(scenarioOf(made), {1, 10}, 2).wins[1];
            }
        QCOMPARE_GT(wins[1], wins[0] + 10);
    }

    void scoutsReportNoOrdersAndMoreOfThemSeeMore()
    {
        const Text enemy = side(troops("spearmen", 2000) + ", " + troops("knights", 440),
                                "center: [" + line(foot, "melee_attack") + ", " + line(horse, "flank_attack") + "]");
        const General few = scoutedEnemy(*scenarioOf(battle(singleLineSide("spearmen", 2000, "defend"), enemy)));
        QCOMPARE(few.army.soldiers(), 2000);
        QCOMPARE_EQ(few.tactic.line({}).rules, std::vector<Rule>(1));
        QCOMPARE(scoutedEnemy(*scenarioOf(battle(singleLineSide("archers", 2000, "defend"), enemy))).army.soldiers(),
                 2400);
    }

    void theOddsAreNeverReadAgainstTheRealPlan()
    {
        SoloGame game = plannedCampaign();
        SoloGame other = game;
        other.battle->sides[1].tactic.line({}).rules.front().order = Order::Retreat;
        Diagnostics diagnostics;
        QVERIFY(readOdds(game, {config(), 2}, diagnostics) && readOdds(other, {config(), 2}, diagnostics));
        QCOMPARE_GE(game.guesses.size(), 3U);
        QVERIFY(game.guesses == other.guesses);
        QVERIFY(reloaded(game) == game);
    }

    void anArmyCarriesItsLossesAndReloadingChangesNoLuck()
    {
        SoloGame game = plannedCampaign();
        SoloGame again = reloaded(game);
        SoloGame declined = game;
        const Army before = game.battle->sides[0].army;
        Diagnostics diagnostics;
        QVERIFY(fightRound(game, {config(), 2}, diagnostics) && fightRound(again, {config(), 1}, diagnostics));
        QVERIFY(game == again);
        QCOMPARE_GT(game.rounds[0].lost, 0);
        QCOMPARE((Army{{}, game.veterans}.soldiers()), before.soldiers() - game.rounds[0].lost);
        QCOMPARE_GT(std::ranges::count(game.veterans, Experience::Veteran, &Contingent::experience), 0);

        declineBattle(declined);
        QCOMPARE_EQ(declined.veterans, before.contingents);
        QCOMPARE(defeatsOf(declined), 0);
    }

    void aRetreatInGoodOrderIsNoDefeatButARoutIs()
    {
        SoloGame routed = plannedCampaign();
        for (Contingent &troops : routed.battle->sides[0].army.contingents)
            troops.soldiers /= 3;
        SoloGame retreated = routed;
        Tactic &plan = retreated.battle->sides[0].tactic;
        for (const LinePlace place : plan.places()) {
            plan.line(place).rules.assign(1, {});
            plan.line(place).rules[0].order = Order::Retreat;
        }
        Diagnostics diagnostics;
        QVERIFY(fightRound(routed, {config(), 2}, diagnostics) && fightRound(retreated, {config(), 2}, diagnostics));
        QVERIFY(defeatsOf(routed) == 1 && !routed.rounds[0].wasRetreat);
        QVERIFY(defeatsOf(retreated) == 0 && winsOf(retreated) == 0 && reloaded(retreated).rounds[0].wasRetreat);
    }

    void aGameWithoutItsOwnKeyIsStillKnownAsOne()
    {
        Text yaml = bytesOf(ACIES_SOURCE "/tests/released/play-1.yaml");
        yaml.insert(yaml.find("play:"), "# ");
        QVERIFY(isOfKind(m_folder.write("lost.yaml", yaml), playFile));
    }

    void theEnemyAnswersAnArmyThatHasOutgrownHis()
    {
        SoloGame game = plannedCampaign();
        const auto enemyPoints = [&] { return cost(*config(), offeredBattle(*config(), game, 0).sides[1].army); };
        const double before = enemyPoints();
        game.points += 1000;
        QCOMPARE_LT(std::abs(enemyPoints() - before - 1000 * game.campaign->catchUp), 60);
    }

    void theEnemyEasesOffAgainstABeatenArmy()
    {
        SoloGame game = plannedCampaign();
        game.veterans.clear();
        game.points = stageOf(game).fields[0].enemyPoints - 300;
        const double enemy = cost(*config(), offeredBattle(*config(), game, 0).sides[1].army);
        QCOMPARE_LT(std::abs(enemy - game.points - 300 * (1 - game.campaign->easeOff)), 60);
        QCOMPARE_LT(enemy, game.points + 200);
    }

    void adviceAgainstOneGuessIsNotGivenIfItLosesMoreAgainstTheRest()
    {
        SoloGame game;
        game.battle = shipped("lessons/1-ranks/ranks.battle.yaml");
        // With his foot on a wing, the enemy's mirrored plan faces the other half of the player's line.
        General &enemy = game.battle->sides[1];
        enemy.offsetMetres = 0;
        std::swap(enemy.tactic.sectors[Sector::Left], enemy.tactic.sectors[Sector::Center]);
        enemy.tactic.line({Sector::Left, 0}).slots.resize(2);
        const GameContext context{config(), 2};
        Diagnostics diagnostics;
        const auto wins = [&](const Tactic &plan) {
            SoloGame read = game;
            read.battle->sides[0].tactic = plan;
            readOdds(read, context, diagnostics);
            return std::accumulate(read.guesses.begin(), read.guesses.end(), 0,
                                   [](int sum, const Guess &guess) { return sum + guess.winPercent.value(); });
        };
        game.guesses = {{enemy.tactic, 0}};
        const RoundAdvice alone = adviceFor(game, context, diagnostics).value();
        QVERIFY(alone.scenario);

        Guess otherWing = game.guesses[0];
        mirror(otherWing.tactic);
        game.guesses.insert(game.guesses.end(), 6, otherWing);
        const int before = wins(game.battle->sides[0].tactic);
        QCOMPARE_LT(wins(alone.suggestion.tactic), before);
        const RoundAdvice forAll = adviceFor(game, context, diagnostics).value();
        QVERIFY(!forAll.scenario || wins(forAll.suggestion.tactic) >= before);
    }

    void aChallengeCarriesItsModAndAFalseAnswerIsCaught()
    {
        auto modded = std::make_shared<GameConfig>(*config());
        modded->types.front().cost += 1;
        Battle fought = skirmish();
        fought.sides[0].tactic.line({}).rules[0].order = Order::MeleeAttack;
        SoloGame game = newChallenge(*modded, fought, 0);
        QCOMPARE_EQ(game.battle->sides[1].tactic, fought.sides[0].tactic);
        QVERIFY(reloaded(game, modded) == game);
        const std::string code = challengeCode(*modded, game);

        Diagnostics diagnostics;
        const GameContext context{modded, 2};
        QVERIFY(!buyBlock(game, *modded, 0, false) && buyBlock(game, *modded, 1, true));
        QVERIFY(march(game, context, diagnostics) && fightRound(game, context, diagnostics));
        QVERIFY(verifyAttempts(game, context, {}, diagnostics));
        QCOMPARE(challengeCode(*modded, game), code);

        const auto problemAfter = [&](const std::function<void(Round &)> &forge) {
            SoloGame forged = game;
            forge(forged.rounds[0]);
            Diagnostics found;
            verifyAttempts(forged, context, {}, found);
            const std::vector<Diagnostic> all = found.sorted();
            const auto error = std::ranges::find(all, Severity::Error, &Diagnostic::severity);
            return error == all.end() ? Problem::OfFeature : error->problem.core;
        };
        QCOMPARE(problemAfter([](Round &round) { ++round.wins; }), Problem::WrongScore);
        QCOMPARE(problemAfter([](Round &round) { ++round.army.contingents[0].soldiers; }), Problem::ForeignTroops);
        QCOMPARE(problemAfter([](Round &round) { round.army.contingents[0].experience = Experience::Elite; }),
                 Problem::ForeignTroops);
    }

    void aReleasedCampaignOpensWholeAndGoesOn()
    {
        Diagnostics diagnostics;
        const Path path = ACIES_SOURCE "/tests/released/play-1.yaml";
        LoadedGame loaded = loadGame(path, diagnostics).value();
        QCOMPARE(gameText(loaded), bytesOf(path));
        chooseField(loaded.game, *loaded.config, 1);
        QVERIFY(march(loaded.game, {loaded.config, 2}, diagnostics)
                && fightRound(loaded.game, {loaded.config, 2}, diagnostics));
        QCOMPARE(loaded.game.rounds.size(), 2U);
    }

    void aGameThatIsAtOddsWithItselfOrNamesOtherFilesIsRefused()
    {
        m_folder.write("private.army.yaml", "contingents: [{type: knights, soldiers: 1}]");
        for (const Text &yaml : {Text("play: campaign\nphase: choosing"), Text("play: quick\nphase: planning"),
                                 Text("play: quick\nbattle: {sides: [{army: private.army.yaml, tactic: {}}, {army: "
                                      "private.army.yaml, tactic: {}}]}")}) {
            Diagnostics diagnostics;
            QVERIFY2(!loadGame(m_folder.write("bad.play.yaml", yaml), diagnostics) && diagnostics.hasErrors(),
                     yaml.c_str());
        }
    }
};

ACIES_TEST(TestGames)
#include "test_games.moc"
