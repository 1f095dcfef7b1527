#include "sim/formats/play_files.h"

#include "sim/formats/keys.h"
#include "sim/formats/library.h"
#include "sim/formats/reading.h"
#include "sim/io/yaml/emit.h"

namespace acies {

namespace {

constexpr int mostGamePoints = 1'000'000'000;

Codec<ArmyList> armyListCodec()
{
    const Codec<ListedTroops> troops =
        StructCodec<ListedTroops>("Listed troops")
            .required("type", &ListedTroops::type, reference("types"), "The type of troops.")
            .optional("experience", &ListedTroops::experience, choice<Experience>(), "Their experience when bought.")
            .optional("least", &ListedTroops::leastShare, number(0, 1),
                      "The lowest share of its points that the computer spends on them.")
            .optional("most", &ListedTroops::mostShare, number(0, 1),
                      "The highest share. The shares drawn are scaled to add up to 1.")
            .optional("after_wins", &ListedTroops::afterWins, whole(0, 20),
                      "In a campaign: the victories that unlock them.")
            .inBraces()
            .codec();
    return checked(StructCodec<ArmyList>("Army list")
                       .required("name", &ArmyList::name, text(), "The name of its side.")
                       .required("troops", &ArmyList::troops, listOf(troops, 1, 24), "What it may have.")
                       .codec(),
                   [](const Node &node, const ReadContext &context, const ArmyList &list) {
                       if (std::ranges::count(list.troops, 0, &ListedTroops::afterWins) == 0)
                           context.diagnostics.error(node.placeOf("troops"), Problem::NothingUnlocked);
                   });
}

Codec<PlaceNames> placeNamesCodec()
{
    const Codec<std::vector<std::string>> some = listOf(text(), 1, 200);
    return StructCodec<PlaceNames>("Place names")
        .required("hills", &PlaceNames::hills, some, "Names for hills.")
        .required("woods", &PlaceNames::woods, some, "Names for woods.")
        .required("rivers", &PlaceNames::rivers, some, "Names for rivers.")
        .codec();
}

Codec<CampaignStage> stageCodec()
{
    const Codec<FieldOffer> field =
        StructCodec<FieldOffer>("Offered field")
            .required("name", &FieldOffer::name, text(), "The battle's name.")
            .optional("text", &FieldOffer::text, text(), "Why it matters.")
            .optional("country", &FieldOffer::country, choice<Country>(),
                      "The kind of ground, which is made afresh for each game.")
            .optional("defends", &FieldOffer::defends, flag(),
                      "The player holds the objective, and the enemy must attack.")
            .required("enemy_points", &FieldOffer::enemyPoints, whole(1, 20'000), "What the enemy's army may cost.")
            .optional("reward_points", &FieldOffer::rewardPoints, whole(0, 20'000), "Points for a victory.")
            .optional("reward_troops", &FieldOffer::rewardTroops, maybe(contingentCodec()),
                      "Troops that join after a victory.")
            .codec();
    return StructCodec<CampaignStage>("Stage")
        .optional("strength", &CampaignStage::strength, choice<Strength>(), "How well the enemy plans.")
        .required("fields", &CampaignStage::fields, listOf(field, 1, 3), "The player chooses one.")
        .codec();
}

Codec<Round> roundCodec()
{
    return StructCodec<Round>("Round")
        .optional("name", &Round::name, text(), "The battle's name.")
        .required("army", &Round::army, armyCodec(), "The player's army.")
        .required("plan", &Round::plan, tacticCodec(), "The player's plan.")
        .optional("wins", &Round::wins, whole(0, 1000),
                  "Battles won. A round has one battle, or in a challenge twenty.")
        .optional("defeats", &Round::defeats, whole(0, 1000), "Battles lost.")
        .optional("lost", &Round::lost, whole(0, mostGamePoints), "The player's losses in all of them.")
        .optional("enemy_lost", &Round::enemyLost, whole(0, mostGamePoints), "The enemy's losses in all of them.")
        .optional("helped", &Round::wasHelped, flag(), "The player read the odds or took advice.")
        .optional("declined", &Round::wasDeclined, flag(), "The player marched away without fighting.")
        .optional("retreated", &Round::wasRetreat, flag(), "The player gave up a campaign's battle in good order.")
        .codec();
}

} // namespace
Codec<Battle> wholeBattleCodec()
{
    Codec<Battle> codec = battleCodec();
    codec.read = [read = codec.read](const Node &node, const ReadContext &context, Battle &battle) {
        if (const Node *sides = node.find("sides"))
            for (const Node &side : sides->items)
                for (const char *key : {"army", "tactic"})
                    if (const Node *piece = side.find(key); piece != nullptr && !expectMap(*piece, context.under(key)))
                        return;
        read(node, context, battle);
    };
    return codec;
}

ConfigPtr configCarriedBy(const Node &root, Diagnostics &diagnostics)
{
    ConfigPtr config = loadConfig({}, diagnostics);
    if (const Node *mod = root.find("mod")) {
        std::string yaml;
        text(limits::fileBytes).read(*mod, {diagnostics, {}, "mod"}, yaml);
        const std::optional<Node> tree = parseYaml(yaml, root.place().file + " (mod)", diagnostics);
        config = tree && hasKnownFormat(*tree, diagnostics) && expectMap(*tree, {diagnostics, {}, "mod"})
            ? withMod(*config, *tree, diagnostics)
            : nullptr;
    }
    return config;
}

namespace {

void checkGame(const Node &root, const ReadContext &context, const SoloGame &game)
{
    const auto require = [&](bool holds, const char *key) {
        if (!holds)
            context.diagnostics.error(root.find(key) != nullptr ? root.placeOf(key) : root.place(), Problem::GameAtOdds,
                                      {key});
    };
    const bool isFought = game.phase == SoloGame::Phase::Fought;
    require(game.campaign.has_value() == (game.mode == SoloGame::Mode::Campaign), "campaign");
    require(game.phase == SoloGame::Phase::Choosing ? game.campaign.has_value() : game.battle.has_value(), "phase");
    require(!isFought || !game.rounds.empty(), "rounds");
    require(std::ranges::equal(game.bought, game.offers, std::less_equal(), {}, &Contingent::soldiers), "bought");
    if (!game.campaign)
        return;
    const std::vector<CampaignStage> &stages = game.campaign->stages;
    require(game.rounds.size() + (isFought ? 0 : 1) <= stages.size(), "rounds");
    if (game.rounds.size() < stages.size() && !isFought && game.phase != SoloGame::Phase::Choosing)
        require(game.field < std::ssize(stages[game.rounds.size()].fields), "field");
}

} // namespace

const Codec<Period> &periodCodec()
{
    static const Codec<Period> codec =
        StructCodec<Period>("Period")
            .readElsewhere("format", whole(1, yamlFormat).schema, formatHelp)
            .optional("name", &Period::name, text(), "The period's name.")
            .required("places", &Period::places, placeNamesCodec(), "Fields take their landmarks' names from these.")
            .required("army_lists", &Period::armies, listOf(armyListCodec(), 2, 100), "Any two of them may meet.")
            .codec();
    return codec;
}

const Codec<Campaign> &campaignCodec()
{
    static const Codec<Campaign> codec =
        StructCodec<Campaign>("Campaign")
            .readElsewhere("format", whole(1, yamlFormat).schema, formatHelp)
            .required("name", &Campaign::name, text(), "Shown in the window.")
            .optional("briefing", &Campaign::briefing, text(), "Shown before the first battle.")
            .optional("general", &Campaign::general, text(), "What the enemy's general is called.")
            .optional("character", &Campaign::character, choice<Character>(), "His habits.")
            .required("points", &Campaign::points, whole(1, 20'000), "What the player's first army may cost.")
            .optional("pay", &Campaign::pay, whole(0, 20'000),
                      "Points after every battle, whether won, lost or declined.")
            .optional("catch_up", &Campaign::catchUp, number(0, 1),
                      "If the player's army and points are worth more than a field's `enemy_points`, the enemy gains "
                      "this share of the difference.")
            .optional("ease_off", &Campaign::easeOff, number(0, 1),
                      "If the player's army and points are worth less than a field's `enemy_points`, the enemy loses "
                      "this share of the difference.")
            .optional("defeats", &Campaign::defeats, whole(1, 20), "This many defeats end the campaign.")
            .required("places", &Campaign::places, placeNamesCodec(), "Fields take their landmarks' names from these.")
            .required("ours", &Campaign::ours, armyListCodec(), "What the player may buy.")
            .required("theirs", &Campaign::theirs, armyListCodec(), "What the enemy's armies are bought from.")
            .required("stages", &Campaign::stages, listOf(stageCodec(), 1, 20),
                      "One for each battle. Winning the last wins the campaign.")
            .codec();
    return codec;
}

const Codec<SoloGame> &gameCodec()
{
    static const Codec<Guess> guess = StructCodec<Guess>("Guess")
                                          .required("plan", &Guess::tactic, tacticCodec(), "What the enemy might do.")
                                          .optional("win_percent", &Guess::winPercent, maybe(whole(0, 100)),
                                                    "The last reading of the odds against it.")
                                          .codec();
    static const Codec<std::vector<Contingent>> troops = listOf(contingentCodec(), 0, limits::contingentsPerSide);
    static const Codec<SoloGame> codec = checked(
        StructCodec<SoloGame>("Saved play")
            .readElsewhere("format", whole(1, yamlFormat).schema, formatHelp)
            .required("play", &SoloGame::mode, choice<SoloGame::Mode>(), "The kind of game.")
            .readElsewhere("mod", text().schema, "The text of a mod that turns the shipped config into the game's.")
            .optional("phase", &SoloGame::phase, choice<SoloGame::Phase>(), "What the player is to do next.")
            .optional("seed", &SoloGame::seed, whole(0, mostGamePoints),
                      "Decides the fields, the enemy's plans and the luck.")
            .optional("strength", &SoloGame::strength, choice<Strength>(), "How well the enemy plans.")
            .optional("character", &SoloGame::character, choice<Character>(), "His habits.")
            .optional("help", &SoloGame::offersHelp, flag(),
                      "Each round allows three readings of the odds and one piece of advice.")
            .optional("points", &SoloGame::points, whole(0, mostGamePoints), "What there is to spend on `offers`.")
            .optional("field", &SoloGame::field, whole(0, 2), "Which of a stage's fields was chosen, from 0.")
            .optional("readings", &SoloGame::readings, whole(0, 1000), "The readings used in this round.")
            .optional("advised", &SoloGame::wasAdvised, flag(), "This round's advice has been used.")
            .optional("rounds", &SoloGame::rounds, listOf(roundCodec(), 0, 1000),
                      "The rounds so far, or a challenge's attempts.")
            .optional("veterans", &SoloGame::veterans, troops, "The troops that a campaign's army already has.")
            .optional("offers", &SoloGame::offers, troops,
                      "What may be bought, each with the most soldiers that may be.")
            .optional("bought", &SoloGame::bought,
                      listOf(whole(0, limits::soldiersPerSide), 0, limits::contingentsPerSide),
                      "The soldiers bought of each offer.")
            .optional("guesses", &SoloGame::guesses, listOf(guess, 0, 10), "The plans that the odds are read against.")
            .optional("own_guess", &SoloGame::ownGuess, maybe(guess), "One more, which the player wrote.")
            .optional("battle", &SoloGame::battle, maybe(wholeBattleCodec()),
                      "With the enemy's real plan, and with no path to another file.")
            .optional("campaign", &SoloGame::campaign, maybe(campaignCodec()), "A copy of the campaign.")
            .codec(),
        checkGame);
    return codec;
}

std::optional<Period> loadPeriod(const Path &path, const GameConfig *config, Diagnostics &diagnostics)
{
    return loadAs(periodFile, periodCodec(), path, config, diagnostics);
}

std::optional<Campaign> loadCampaign(const Path &path, const GameConfig *config, Diagnostics &diagnostics)
{
    return loadAs(campaignFile, campaignCodec(), path, config, diagnostics);
}

std::vector<Period> loadPeriods(const std::vector<Path> &paths, const GameConfig &config, Diagnostics &diagnostics)
{
    std::vector<Period> periods;
    for (const Path &path : paths.empty() ? shippedIn("periods/", ".period.yaml") : paths) {
        const std::optional<Period> period = loadPeriod(path, &config, diagnostics);
        if (!period)
            return {};
        periods.push_back(*period);
    }
    return periods;
}

std::optional<LoadedGame> loadGame(const Path &path, Diagnostics &diagnostics)
{
    const int errors = diagnostics.errorCount();
    const std::optional<Node> root = readYaml(path, diagnostics);
    const ConfigPtr config = root ? configCarriedBy(*root, diagnostics) : nullptr;
    const std::optional<SoloGame> game = readAs(playFile, gameCodec(), root, config.get(), diagnostics, errors);
    return game && config ? std::optional(LoadedGame{*game, config}) : std::nullopt;
}

std::string gameText(const LoadedGame &loaded)
{
    Node root = withFormat(gameCodec().write(loaded.game));
    if (Diagnostics ignored; *loaded.config != *loadConfig({}, ignored))
        root.add("mod", Node::string(modText(*loaded.config)));
    return emitYaml(root);
}

} // namespace acies
