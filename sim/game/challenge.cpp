#include "sim/game/challenge.h"

#include "sim/formats/game_files.h"
#include "sim/game/fresh_battle.h"
#include "sim/model/rating.h"

namespace acies {

SoloGame newChallenge(const GameConfig &config, Battle battle, Side author)
{
    battle.history.reset();
    battle.lesson.reset();
    battle.points.reset();
    battle.briefing.clear();
    SoloGame game;
    game.mode = SoloGame::Mode::Challenge;
    game.offersHelp = false;
    game.battle = author == 1 ? battle : withSidesSwapped(battle);
    game.battle->sides[0].tactic = withUsualPlans(config, *game.battle).sides[0].tactic;
    for (const Contingent &troops : game.battle->sides[0].army.contingents)
        addTroops(game.offers, troops);
    for (const Contingent &offer : game.offers)
        game.bought.push_back(offer.soldiers);
    game.points = static_cast<int>(std::ceil(cost(config, armyOf(game))));
    return game;
}

std::size_t bestAttemptOf(const GameConfig &config, const SoloGame &game)
{
    const auto rank = [&](const Round &round) {
        return std::tuple(-round.wins, std::llround(cost(config, round.army)), round.lost);
    };
    return static_cast<std::size_t>(std::ranges::min_element(game.rounds, {}, rank) - game.rounds.begin());
}

bool verifyAttempts(const SoloGame &game, const GameContext &context, const SourceLocation &file,
                    Diagnostics &diagnostics)
{
    for (int number = 0; const Round &claimed : game.rounds) {
        const std::string attempt = std::to_string(++number);
        std::vector<Contingent> left = game.offers;
        for (Contingent troops : claimed.army.contingents) {
            troops.soldiers = -troops.soldiers;
            const std::int64_t before = Army{{}, left}.soldiers();
            addTroops(left, troops);
            if (Army{{}, left}.soldiers() == before
                || std::ranges::any_of(left, [](const Contingent &rest) { return rest.soldiers < 0; })) {
                diagnostics.error(file, Problem::ForeignTroops, {attempt});
                return false;
            }
        }
        Battle battle = *game.battle;
        battle.sides[0].army = claimed.army;
        battle.sides[0].tactic = claimed.plan;
        const std::optional<Round> real = scoredRound(battle, challengeSeeds, context, diagnostics);
        if (real && (real->wins != claimed.wins || real->lost != claimed.lost))
            diagnostics.error(file, Problem::WrongScore,
                              {attempt, std::to_string(claimed.wins), std::to_string(claimed.lost),
                               std::to_string(real->wins), std::to_string(real->lost)});
        if (!real || diagnostics.hasErrors())
            return false;
    }
    return true;
}

std::string challengeCode(const GameConfig &config, const SoloGame &game)
{
    Battle asked = *game.battle;
    asked.sides[0].army.contingents = game.offers;
    asked.sides[0].tactic = {};
    Hash hash;
    for (const char letter : battleText(asked) + fingerprint(config))
        hash.add(static_cast<unsigned char>(letter));
    return hash.text();
}

} // namespace acies
