#include "sim/game/game_steps.h"

#include "sim/formats/game_files.h"
#include "sim/game/fresh_battle.h"
#include "sim/model/rating.h"
#include "sim/replay/capture.h"

#include <numeric>
#include <utility>

namespace acies {

namespace {

/// Each use of chance in a round has its own stream, so that none gives away another.
enum class Chance : std::uint8_t { Field, EnemyPlan, Guesses, Luck, Character };

Draws drawsFor(const SoloGame &game, Chance chance, std::size_t round, int detail = 0)
{
    return Draws(game.seed, (round + 1) * 1000 + static_cast<std::size_t>(chance) * 100 + detail);
}

/// Offers the troops that have been unlocked, and puts those of `army` in the basket.
void offerList(SoloGame &game, const ArmyList &list, const Army &army)
{
    constexpr int mostSoldiers = 100'000;
    game.offers.clear();
    game.bought.clear();
    std::vector<Contingent> given = army.contingents;
    for (const ListedTroops &listed : list.troops) {
        if (listed.afterWins > winsOf(game))
            continue;
        Contingent &offer = game.offers.emplace_back();
        offer.type = listed.type;
        offer.experience = listed.experience;
        offer.soldiers = mostSoldiers;
        game.bought.push_back(0);
        for (Contingent &troops : given)
            if (troops.type == offer.type && troops.experience == offer.experience)
                game.bought.back() += std::exchange(troops.soldiers, 0);
    }
}

std::optional<BlindDraft> draftEnemy(const SoloGame &game, const GameContext &context, Strength strength, Seed seed)
{
    BlindRequest request{context.config, *game.battle, 1, strength, game.character, seed, context.jobs};
    for (const Round &round : game.rounds)
        if (!round.wasDeclined && game.mode != SoloGame::Mode::Challenge)
            request.met.push_back(round.plan);
    std::optional<BlindDraft> draft = draftBlind(request, context.watch);
    for (std::size_t index = 0; draft && context.nameOf && index < draft->mixture.size(); ++index)
        draft->mixture[index].tactic.name = context.nameOf(draft->mixture[index].doctrine);
    return draft;
}

bool startPlanning(SoloGame &game, const GameContext &context, Diagnostics &diagnostics)
{
    game.phase = SoloGame::Phase::Planning;
    game.readings = 0;
    game.wasAdvised = false;
    game.guesses.clear();
    if (game.ownGuess)
        game.ownGuess->winPercent.reset();
    if (game.mode != SoloGame::Mode::Challenge) {
        const std::optional<BlindDraft> draft =
            draftEnemy(game, context, game.strength, drawsFor(game, Chance::EnemyPlan, game.rounds.size()).word());
        if (!draft)
            return false;
        game.battle->sides[1].tactic = draft->plan().tactic;
    }
    return prepareScenario(context.config, *game.battle, {}, diagnostics) != nullptr;
}

/// Thinks as the enemy does, but with other luck, until it has a few plans that differ in kind.
bool makeGuesses(SoloGame &game, const GameContext &context)
{
    constexpr std::size_t wanted = 4;
    std::vector<Doctrine> kinds;
    for (int tried = 0; tried < 10 && game.guesses.size() < wanted; ++tried) {
        const std::optional<BlindDraft> draft = draftEnemy(
            game, context, Strength::Competent, drawsFor(game, Chance::Guesses, game.rounds.size(), tried).word());
        if (!draft)
            return false;
        const MixedPlan &plan = draft->mixture.front();
        const Doctrine kind{.foot = plan.doctrine.foot, .horse = plan.doctrine.horse};
        if (std::ranges::count(kinds, kind) == 0 && plan.tactic.sectors != game.battle->sides[1].tactic.sectors) {
            kinds.push_back(kind);
            game.guesses.push_back({plan.tactic});
        }
    }
    return true;
}

std::vector<BlockFrame> lastBlocksOf(const ScenarioPtr &scenario, Seed seed)
{
    std::vector<BlockFrame> last;
    forEachFrame(scenario, seed, [&](const Frame &frame) {
        last = frame.blocks;
        return true;
    });
    return last;
}

/// True if more than half of the player's army came away unbroken, under an order to retreat.
bool leftInGoodOrder(const Scenario &scenario, const std::vector<BlockFrame> &last)
{
    std::int64_t orderly = 0;
    for (std::size_t id = 0; const BlockFrame &block : last)
        if (scenario.deployment.blocks[id++].side == 0 && block.order == Order::Retreat
            && block.morale != Morale::Routing)
            orderly += block.soldiers;
    return 2 * orderly > scenario.battle.sides[0].army.soldiers();
}

/// Those who fled come back. Troops that felled more than their share of the enemy gain a step of experience, and
/// become elite only in a victory.
std::vector<Contingent> survivorsOf(const ScenarioPtr &scenario, const std::vector<BlockFrame> &last, bool hasWon)
{
    std::vector<Contingent> army = scenario->battle.sides[0].army.contingents;
    std::vector<int> felled(army.size());
    for (std::size_t id = 0; const DeployedBlock &block : scenario->deployment.blocks) {
        if (block.side == 0) {
            army[block.placed.contingent].soldiers -= block.placed.soldiers - last[id].soldiers;
            felled[block.placed.contingent] += last[id].lossesInflicted;
        }
        ++id;
    }
    const double share =
        std::accumulate(felled.begin(), felled.end(), 0.0) / static_cast<double>(Army{{}, army}.soldiers() + 1);
    std::vector<Contingent> survivors;
    for (std::size_t index = 0; Contingent &troops : army) {
        const Experience highest = hasWon ? Experience::Elite : Experience::Veteran;
        if (felled[index++] > 0.99 * share * troops.soldiers && troops.experience < highest)
            troops.experience = static_cast<Experience>(static_cast<int>(troops.experience) + 1);
        addTroops(survivors, troops);
    }
    return survivors;
}

void endCampaignRound(SoloGame &game, const Round &round)
{
    const FieldOffer &offer = stageOf(game).fields[game.field];
    game.points += game.campaign->pay + (round.wins > 0 ? offer.rewardPoints : 0);
    if (round.wins > 0 && offer.rewardTroops)
        addTroops(game.veterans, *offer.rewardTroops);
}

} // namespace

void addTroops(std::vector<Contingent> &all, const Contingent &troops)
{
    const auto isAlike = [&](Contingent other) {
        other.soldiers = troops.soldiers;
        return other == troops;
    };
    if (const auto alike = std::ranges::find_if(all, isAlike); alike != all.end())
        alike->soldiers += troops.soldiers;
    else if (troops.soldiers > 0)
        all.push_back(troops);
}

std::optional<Round> scoredRound(const Battle &battle, Seeds seeds, const GameContext &context,
                                 Diagnostics &diagnostics)
{
    const ScenarioPtr scenario = prepareScenario(context.config, battle, {}, diagnostics);
    if (!scenario)
        return std::nullopt;
    Round round{battle.name, battle.sides[0].army, battle.sides[0].tactic};
    int done = 0;
    const Odds odds = fightMany(scenario, seeds, context.jobs, [&](const Result &result) {
        round.lost += result.sides[0].lost;
        round.enemyLost += result.sides[1].lost;
        return !context.watch || context.watch(1.0 * ++done / seeds.count);
    });
    round.wins = odds.wins[0];
    round.defeats = odds.wins[1];
    return odds.runs == seeds.count ? std::optional(round) : std::nullopt;
}

SoloGame newGame(const GameConfig &config, const std::vector<Period> &periods, SoloGame::Mode mode, int seed)
{
    const FreshBattle fresh = freshBattle(config, periods, seed);
    SoloGame game;
    game.mode = mode;
    game.seed = seed;
    game.character =
        static_cast<Character>(drawsFor(game, Chance::Character, 0).below(std::ssize(valuesOf<Character>())));
    game.battle = fresh.battle;
    game.points = static_cast<int>(std::ceil(cost(config, fresh.battle.sides[0].army)));
    offerList(game, fresh.list, fresh.battle.sides[0].army);
    return game;
}

SoloGame newCampaign(const Campaign &campaign, int seed)
{
    SoloGame game;
    game.mode = SoloGame::Mode::Campaign;
    game.phase = SoloGame::Phase::Choosing;
    game.seed = seed;
    game.character = campaign.character;
    game.campaign = campaign;
    game.points = campaign.points;
    return game;
}

int winsOf(const SoloGame &game)
{
    return static_cast<int>(std::ranges::count_if(game.rounds, [](const Round &round) { return round.wins > 0; }));
}

int defeatsOf(const SoloGame &game)
{
    return static_cast<int>(std::ranges::count_if(game.rounds, [](const Round &round) { return round.defeats > 0; }));
}

bool isOver(const SoloGame &game)
{
    switch (game.mode) {
    case SoloGame::Mode::Quick: return !game.rounds.empty();
    case SoloGame::Mode::Match:
        return std::max(winsOf(game), defeatsOf(game)) >= winsForAMatch || std::ssize(game.rounds) >= roundsInAMatch;
    case SoloGame::Mode::Campaign:
        return game.rounds.size() >= game.campaign->stages.size() || defeatsOf(game) >= game.campaign->defeats;
    case SoloGame::Mode::Challenge: break;
    }
    return false;
}

bool isWon(const SoloGame &game)
{
    if (game.mode == SoloGame::Mode::Campaign)
        return game.rounds.size() == game.campaign->stages.size() && game.rounds.back().wins > 0;
    return isOver(game) && winsOf(game) > defeatsOf(game);
}

const CampaignStage &stageOf(const SoloGame &game) { return game.campaign->stages.at(game.rounds.size()); }

Battle offeredBattle(const GameConfig &config, const SoloGame &game, int field)
{
    const FieldOffer &offer = stageOf(game).fields[field];
    Draws draws = drawsFor(game, Chance::Field, game.rounds.size(), field);
    Battle battle;
    battle.name = offer.name;
    battle.briefing = offer.text;
    battle.timeLimit = 2 * 3600;
    battle.field = freshField(config, offer.country, offer.defends ? 0 : 1, game.campaign->places, draws);
    const double lead = cost(config, Army{{}, game.veterans}) + game.points - offer.enemyPoints;
    const float answered = lead > 0 ? game.campaign->catchUp : game.campaign->easeOff;
    battle.sides[1].army =
        boughtArmy(config, game.campaign->theirs, offer.enemyPoints + static_cast<int>(answered * lead), draws);
    ArmyList unlocked = game.campaign->ours;
    std::erase_if(unlocked.troops, [&](const ListedTroops &listed) { return listed.afterWins > winsOf(game); });
    battle.sides[0].army = boughtArmy(config, unlocked, game.points, draws);
    return withUsualPlans(config, battle);
}

void chooseField(SoloGame &game, const GameConfig &config, int field)
{
    game.field = field;
    game.strength = stageOf(game).strength;
    game.battle = offeredBattle(config, game, field);
    const Army &suggested = game.battle->sides[0].army;
    offerList(game, game.campaign->ours,
              cost(config, suggested) <= game.points || game.veterans.empty() ? suggested : Army());
    game.points = std::max(game.points, game.points - pointsLeft(config, game)); // There is always one block.
    game.phase = SoloGame::Phase::Buying;
}

Army armyOf(const SoloGame &game)
{
    Army army{game.battle->sides[0].army.name, game.veterans};
    for (std::size_t index = 0; Contingent troops : game.offers) {
        troops.soldiers = game.bought[index++];
        addTroops(army.contingents, troops);
    }
    return army;
}

int pointsLeft(const GameConfig &config, const SoloGame &game)
{
    double spent = 0;
    for (std::size_t index = 0; Contingent troops : game.offers) {
        troops.soldiers = game.bought[index++];
        spent += troops.soldiers > 0 ? cost(config, troops) : 0;
    }
    return static_cast<int>(std::floor(game.points - spent + 1e-3));
}

bool buyBlock(SoloGame &game, const GameConfig &config, std::size_t offer, bool givesBack)
{
    const int block = entry(config.types, game.offers[offer].type).blockSize;
    const int before = game.bought[offer];
    game.bought[offer] = std::clamp(before + (givesBack ? -block : block), 0, game.offers[offer].soldiers);
    if (!givesBack && pointsLeft(config, game) < 0)
        game.bought[offer] = before;
    return game.bought[offer] != before;
}

Seed luckOf(const SoloGame &game)
{
    constexpr int mostSeed = 1'000'000;
    if (game.mode == SoloGame::Mode::Challenge)
        return challengeSeeds.first;
    return 1
        + drawsFor(game, Chance::Luck, game.rounds.size() - (game.phase == SoloGame::Phase::Fought ? 1 : 0))
              .below(mostSeed);
}

bool march(SoloGame &game, const GameContext &context, Diagnostics &diagnostics)
{
    General &player = game.battle->sides[0];
    player.army = armyOf(game);
    if (game.mode != SoloGame::Mode::Challenge || game.rounds.empty())
        player.tactic = withUsualPlans(*context.config, *game.battle).sides[0].tactic;
    if (game.mode == SoloGame::Mode::Campaign) {
        game.points = pointsLeft(*context.config, game);
        game.veterans = player.army.contingents;
        game.offers.clear();
        game.bought.clear();
        game.ownGuess.reset();
    }
    return startPlanning(game, context, diagnostics);
}

Battle guessedBattle(const SoloGame &game, const Guess &guess)
{
    Battle battle = *game.battle;
    battle.sides[1].tactic = guess.tactic;
    return battle;
}

bool readOdds(SoloGame &game, const GameContext &context, Diagnostics &diagnostics)
{
    const auto read = [&](Guess &guess) {
        const std::optional<Round> round = scoredRound(guessedBattle(game, guess), readingSeeds, context, diagnostics);
        guess.winPercent = round ? 100 * round->wins / readingSeeds.count : 0;
        return round.has_value();
    };
    ++game.readings;
    return (!game.guesses.empty() || makeGuesses(game, context)) && std::ranges::all_of(game.guesses, read)
        && (!game.ownGuess || read(*game.ownGuess));
}

bool fightRound(SoloGame &game, const GameContext &context, Diagnostics &diagnostics)
{
    const Seed luck = luckOf(game);
    std::optional<Round> round = scoredRound(
        *game.battle, game.mode == SoloGame::Mode::Challenge ? challengeSeeds : Seeds{luck, 1}, context, diagnostics);
    if (!round)
        return false;
    round->wasHelped = game.readings > 0 || game.wasAdvised;
    if (game.mode == SoloGame::Mode::Campaign) {
        const ScenarioPtr scenario = prepareScenario(context.config, *game.battle, {}, diagnostics);
        const std::vector<BlockFrame> last = lastBlocksOf(scenario, luck);
        game.veterans = survivorsOf(scenario, last, round->wins > 0);
        round->wasRetreat = round->defeats > 0 && leftInGoodOrder(*scenario, last);
        round->defeats = round->wasRetreat ? 0 : round->defeats;
        endCampaignRound(game, *round);
    }
    game.rounds.push_back(*round);
    game.phase = SoloGame::Phase::Fought;
    return true;
}

bool nextRound(SoloGame &game, const GameContext &context, Diagnostics &diagnostics)
{
    if (game.mode == SoloGame::Mode::Match)
        return startPlanning(game, context, diagnostics);
    game.phase = game.mode == SoloGame::Mode::Campaign ? SoloGame::Phase::Choosing : SoloGame::Phase::Buying;
    return true;
}

bool mayDecline(const SoloGame &game)
{
    return game.mode == SoloGame::Mode::Campaign && game.rounds.size() + 1 < game.campaign->stages.size();
}

void declineBattle(SoloGame &game)
{
    Round round{game.battle->name, game.battle->sides[0].army, game.battle->sides[0].tactic};
    round.wasDeclined = true;
    endCampaignRound(game, round);
    game.rounds.push_back(round);
    game.phase = SoloGame::Phase::Fought;
}

} // namespace acies
