// What games against the computer are made from, and the state of one that is under way. The player is the first side.
#pragma once

#include "sim/model/battle.h"

namespace acies {

enum class Strength : std::uint8_t { Novice, Competent, Master };
constexpr auto namesOf(Strength /*tag*/) { return names("novice", "competent", "master"); }

/// A general's habits, which a player can learn.
enum class Character : std::uint8_t { Balanced, Rash, Cautious, Horseman, Ambusher };
constexpr auto namesOf(Character /*tag*/) { return names("balanced", "rash", "cautious", "horseman", "ambusher"); }

/// One kind of troops that an army may have.
struct ListedTroops {
    std::string type;
    Experience experience = Experience::Trained;
    float leastShare = 0; ///< Of the army's points, when the computer chooses.
    float mostShare = 0.5F;
    int afterWins = 0; ///< In a campaign, the victories that unlock these troops.

    bool operator==(const ListedTroops &) const = default;
};

struct ArmyList {
    std::string name;
    std::vector<ListedTroops> troops;

    bool operator==(const ArmyList &) const = default;
};

struct PlaceNames {
    std::vector<std::string> hills;
    std::vector<std::string> woods;
    std::vector<std::string> rivers;

    bool operator==(const PlaceNames &) const = default;
};

/// The armies that might meet each other, and the names of their country.
struct Period {
    std::string name;
    PlaceNames places;
    std::vector<ArmyList> armies;

    bool operator==(const Period &) const = default;
};

enum class Country : std::uint8_t { Open, Hills, Woods, River };
constexpr auto namesOf(Country /*tag*/) { return names("open", "hills", "woods", "river"); }

/// A battle that a campaign offers.
struct FieldOffer {
    std::string name;
    std::string text;
    Country country = Country::Open;
    bool defends = false; ///< The player holds the objective.
    int enemyPoints = 0;
    int rewardPoints = 0;
    std::optional<Contingent> rewardTroops;

    bool operator==(const FieldOffer &) const = default;
};

struct CampaignStage {
    Strength strength = Strength::Competent;
    std::vector<FieldOffer> fields;

    bool operator==(const CampaignStage &) const = default;
};

struct Campaign {
    std::string name;
    std::string briefing;
    std::string general;
    Character character = Character::Balanced;
    int points = 0;
    int pay = 0; ///< The points that come after every battle, won or lost.
    float catchUp = 0; ///< The share of the player's lead in points that the enemy raises in answer.
    float easeOff = 0; ///< The share of the enemy's own lead that he leaves at home.
    int defeats = 3; ///< This many end the campaign.
    PlaceNames places;
    ArmyList ours;
    ArmyList theirs;
    std::vector<CampaignStage> stages;

    bool operator==(const Campaign &) const = default;
};

/// One battle of a game, or one attempt at a challenge.
struct Round {
    std::string name;
    Army army;
    Tactic plan;
    int wins = 0; ///< Out of the game's battles for a round, which are many only in a challenge.
    int defeats = 0;
    int lost = 0; ///< Soldiers, added up over those battles.
    int enemyLost = 0;
    bool wasHelped = false;
    bool wasDeclined = false; ///< The player marched away without fighting.
    bool wasRetreat = false; ///< The player gave up a campaign's battle in good order, which is no defeat.

    bool operator==(const Round &) const = default;
};

/// A plan that the enemy might use, and how the player's plan fared against it when the odds were last read.
struct Guess {
    Tactic tactic;
    std::optional<int> winPercent{};

    bool operator==(const Guess &) const = default;
};

struct SoloGame {
    enum class Mode : std::uint8_t { Quick, Match, Campaign, Challenge };
    enum class Phase : std::uint8_t { Choosing, Buying, Planning, Fought };

    Mode mode = Mode::Quick;
    Phase phase = Phase::Buying;
    int seed = 1;
    Strength strength = Strength::Master;
    Character character = Character::Balanced;
    bool offersHelp = true;
    std::optional<Campaign> campaign;
    int field = 0; ///< Which of the campaign stage's fields was chosen.

    std::optional<Battle> battle; ///< With the player's plan so far, and the enemy's real one.
    std::vector<Contingent> veterans; ///< The troops that a campaign's army already has.
    std::vector<Contingent> offers; ///< What may be bought, each with the most soldiers that may be.
    std::vector<int> bought; ///< Soldiers, by offer.
    int points = 0; ///< What there is to spend, before `bought`.

    int readings = 0; ///< The help that has been used in this round.
    bool wasAdvised = false;
    std::vector<Guess> guesses;
    std::optional<Guess> ownGuess;
    std::vector<Round> rounds;

    bool operator==(const SoloGame &) const = default;
};

constexpr auto namesOf(SoloGame::Mode /*tag*/) { return names("quick", "match", "campaign", "challenge"); }
constexpr auto namesOf(SoloGame::Phase /*tag*/) { return names("choosing", "buying", "planning", "fought"); }

} // namespace acies
