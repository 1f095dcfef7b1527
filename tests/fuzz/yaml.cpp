// Fuzzes the YAML parser, and the reader of each kind of YAML file.
#include "sim/battle/simulation.h"
#include "sim/formats/keys.h"
#include "sim/formats/package.h"
#include "sim/formats/reading.h"
#include "sim/formats/saving.h"
#include "sim/game/fresh_battle.h"
#include "sim/game/game_steps.h"
#include "sim/io/yaml/encoding.h"
#include "sim/io/yaml/parse.h"
#include "sim/io/yaml/tidy.h"
#include "tests/fuzz/yaml_reader.h"
#include "tests/support/army_text.h"

namespace acies::fuzz {
namespace {

/// Simulates the first ticks of a battle. A large battle is not simulated, as it would take as long as a thousand
/// inputs.
void fightAWhile(const ConfigPtr &config, const Battle &battle, Diagnostics &diagnostics)
{
    constexpr int mostCells = 40'000;
    constexpr std::size_t mostBlocks = 100;
    constexpr int ticks = 300;
    if (battle.field.columns * battle.field.rows > mostCells)
        return;
    const ScenarioPtr scenario = prepareScenario(config, battle, {}, diagnostics);
    if (!scenario || scenario->blocks.size() > mostBlocks)
        return;
    Simulation simulation(scenario);
    simulation.start(1);
    for (int tick = 0; tick < ticks && !simulation.isOver(); ++tick)
        simulation.step();
}

const Battle &smallBattle()
{
    static const Battle battle = scenes::battle(scenes::singleLineSide("longbowmen", 900, "skirmish"),
                                                scenes::singleLineSide("knights", 400, "melee_attack"));
    return battle;
}

void useTactic(const std::string &text, const Node & /*root*/, Diagnostics &diagnostics)
{
    const GameConfig &config = *scenes::config();
    std::optional<Tactic> tactic = readTacticText(text, config, diagnostics);
    if (!tactic)
        return;
    require(readTacticText(tacticText(*tactic), config, diagnostics) == tactic, "a tactic is written as it was read");
    Battle battle = smallBattle();
    battle.sides[0].tactic = *tactic;
    fightAWhile(scenes::config(), battle, diagnostics);
    tactic->name += " #2";
    std::swap(tactic->sectors[Sector::Left], tactic->sectors[Sector::Right]);
    if (readTacticText(tacticText(*tactic), config, diagnostics))
        require(readTacticText(editedTacticText(text, *tactic), config, diagnostics) == tactic, "an edit is saved");
}

void useArmy(const std::string &text, const Node & /*root*/, Diagnostics &diagnostics)
{
    const GameConfig &config = *scenes::config();
    std::optional<Army> army = scenes::readArmyText(text, config, diagnostics);
    if (!army)
        return;
    std::reverse(army->contingents.begin(), army->contingents.end());
    require(scenes::readArmyText(editedArmyText(text, *army), config, diagnostics) == army, "an edit is saved");
    Battle battle = smallBattle();
    battle.sides[0].army = *army;
    fightAWhile(scenes::config(), battle, diagnostics);
}

void useBattle(const std::string &text, const Node & /*root*/, Diagnostics &diagnostics)
{
    const GameConfig &config = *scenes::config();
    if (const std::optional<Battle> battle = readBattleText(text, config, diagnostics)) {
        require(readBattleText(battleText(*battle), config, diagnostics) == battle, "a battle is written as read");
        fightAWhile(scenes::config(), *battle, diagnostics);
    }
}

void useMod(const std::string & /*text*/, const Node &root, Diagnostics &diagnostics)
{
    const ConfigPtr config = withMod(*scenes::config(), root, diagnostics);
    if (!config)
        return;
    require(readConfigText(configText(*config), diagnostics) != nullptr, "a replay can hold the config");
    if (fitsConfig(smallBattle(), *config, {}, diagnostics))
        fightAWhile(config, smallBattle(), diagnostics);
}

void useCampaign(const std::string &text, const Node & /*root*/, Diagnostics &diagnostics)
{
    if (const std::optional<Campaign> campaign =
            readFromText(campaignFile, campaignCodec(), text, scenes::config().get(), diagnostics)) {
        SoloGame game = newCampaign(*campaign, 1);
        chooseField(game, *scenes::config(), 0);
        require(
            readFromText(playFile, gameCodec(), gameText({game, scenes::config()}), scenes::config().get(), diagnostics)
                == game,
            "a campaign is saved whole");
    }
}

void usePeriod(const std::string &text, const Node & /*root*/, Diagnostics &diagnostics)
{
    if (const std::optional<Period> period =
            readFromText(periodFile, periodCodec(), text, scenes::config().get(), diagnostics))
        fightAWhile(scenes::config(), freshBattle(*scenes::config(), {*period}, 1, 200).battle, diagnostics);
}

void usePlay(const std::string &text, const Node & /*root*/, Diagnostics &diagnostics)
{
    std::optional<SoloGame> game = readFromText(playFile, gameCodec(), text, scenes::config().get(), diagnostics);
    if (!game || isOver(*game))
        return;
    if (game->phase == SoloGame::Phase::Choosing)
        chooseField(*game, *scenes::config(), 0);
    require(armyOf(*game).soldiers() >= 0, "a saved game can go on");
}

void usePackage(const std::string & /*text*/, const Node &root, Diagnostics &diagnostics)
{
    if (const std::optional<Package> package = readPackage(root, diagnostics))
        require(folderNameOf(*package).find_first_of("./\\") == npos, "a package stays in its folder");
}

[[maybe_unused]] const bool areCoreFilesRegistered = [] {
    registry().yamlReaders.insert({{&tacticFile, useTactic},
                                   {&armyFile, useArmy},
                                   {&battleFile, useBattle},
                                   {&configFile, useMod},
                                   {&campaignFile, useCampaign},
                                   {&periodFile, usePeriod},
                                   {&playFile, usePlay},
                                   {&packageFile, usePackage},
                                   {&expectationsFile, readWith<expectationsCodec>}});
    return true;
}();

} // namespace

bool tryYaml(const std::string &bytes)
{
    const DecodedText decoded = decodeText(bytes);
    if (!decoded.isComplete)
        return false;
    const std::string tidy = tidyYaml(decoded.text).text;
    require(std::ranges::count(tidy, '\n') == std::ranges::count(decoded.text, '\n'), "lines keep their numbers");
    Diagnostics diagnostics;
    const std::optional<Node> root = parseYaml(decoded.text, {}, diagnostics);
    require(root || diagnostics.hasErrors(), "a refusal says why");
    if (root) {
        const FileKind *kind = kindOf(*root);
        registry().yamlReaders.at(kind != nullptr ? kind : &tacticFile)(decoded.text, *root, diagnostics);
    }
    require(diagnostics.sorted().empty() || !scenes::messages(diagnostics).empty(), "each fault has its words");
    return !diagnostics.hasErrors();
}

} // namespace acies::fuzz
