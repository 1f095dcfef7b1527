#include "sim/formats/game_files.h"

#include "sim/formats/keys.h"
#include "sim/formats/reading.h"
#include "sim/formats/released_prices.h"
#include "sim/io/yaml/emit.h"
#include "sim/model/rating.h"

namespace acies {
namespace {

std::vector<Path> modsOf(const Path &path, const Node &root, Diagnostics &diagnostics)
{
    std::vector<std::string> names;
    if (const Node *stated = root.find("config"))
        modPathsCodec().read(*stated, {diagnostics, {}, "config"}, names);
    std::vector<Path> mods;
    mods.reserve(names.size());
    for (const std::string &name : names)
        mods.push_back(resolvePath(path, name));
    return mods;
}

} // namespace

std::optional<Tactic> loadTactic(const Path &path, const GameConfig *config, Diagnostics &diagnostics)
{
    return loadAs(tacticFile, tacticCodec(), path, config, diagnostics);
}

std::optional<Army> loadArmy(const Path &path, const GameConfig *config, Diagnostics &diagnostics)
{
    return loadAs(armyFile, armyCodec(), path, config, diagnostics);
}

std::optional<Expectations> loadExpectations(const Path &path, const GameConfig *config, Diagnostics &diagnostics)
{
    return loadAs(expectationsFile, expectationsCodec(), path, config, diagnostics);
}

bool fitsConfig(const Battle &battle, const GameConfig &config, const SourceLocation &place, Diagnostics &diagnostics)
{
    Diagnostics found;
    readBattleText(battleText(battle), config, found);
    for (const Diagnostic &diagnostic : found.sorted())
        if (diagnostic.severity == Severity::Error)
            diagnostics.error(place, diagnostic.problem, diagnostic.details);
    return !found.hasErrors();
}

std::optional<LoadedBattle> loadBattle(const Path &path, const std::vector<Path> &mods, Diagnostics &diagnostics,
                                       const std::vector<Path> &tactics)
{
    const int errors = diagnostics.errorCount();
    const std::optional<Node> root = readYaml(path, diagnostics);
    LoadedBattle loaded;
    loaded.path = path;
    if (root)
        loaded.links.mods = modsOf(path, *root, diagnostics);
    std::vector<Path> allMods = loaded.links.mods;
    allMods.insert(allMods.end(), mods.begin(), mods.end());
    loaded.config = loadConfig(allMods, diagnostics);
    std::vector<Tactic> replacements;
    replacements.reserve(tactics.size());
    for (const Path &tactic : tactics)
        replacements.push_back(loadTactic(tactic, loaded.config.get(), diagnostics).value_or(Tactic()));
    const std::optional<Battle> battle =
        readAs(battleFile, battleCodec(), root, loaded.config.get(), diagnostics, errors);
    if (!root || !battle)
        return std::nullopt;

    loaded.battle = *battle;
    if (const std::optional<int> points =
            root->find("format") != nullptr ? repricedPoints(*loaded.config, *battle) : std::nullopt) {
        diagnostics.warning(root->placeOf("points"), Problem::PointsRaised,
                            {std::to_string(battle->points.value_or(0)), std::to_string(*points)});
        loaded.battle.points = points;
    }
    for (const Side us : bothSides) {
        const Node &side = root->find("sides")->items[us];
        General &general = loaded.battle.sides[us];
        loaded.sidePlaces[us] = side.place();
        if (replacements.size() == 2) {
            general.tactic = replacements[us];
            loaded.links.tactics[us] = tactics[us];
        } else if (const Node &tactic = *side.find("tactic"); tactic.isScalar()) {
            loaded.links.tactics[us] = resolvePath(path, tactic.text);
        }
        if (const Node &army = *side.find("army"); army.isScalar())
            loaded.links.armies[us] = resolvePath(path, army.text);
        checkPoints(*loaded.config, loaded.battle, us, side.placeOf("army"), diagnostics);
    }
    return diagnostics.errorCount() == errors ? std::optional(std::move(loaded)) : std::nullopt;
}

void checkPoints(const GameConfig &config, const Battle &battle, Side us, const SourceLocation &place,
                 Diagnostics &diagnostics)
{
    if (const auto price = std::llround(cost(config, battle.sides[us].army)); battle.points && price > *battle.points)
        diagnostics.error(place, Problem::OverPoints, {std::to_string(price), std::to_string(*battle.points)});
}

std::optional<Tactic> loadBetterPlan(const Path &path, const LoadedBattle &loaded, Diagnostics &diagnostics)
{
    const std::optional<HistoricalRecord> &history = loaded.battle.history;
    if (!history || history->betterPlan.empty())
        return std::nullopt;
    return loadTactic(resolvePath(path, history->betterPlan), loaded.config.get(), diagnostics);
}

std::string tacticText(const Tactic &tactic) { return emitYaml(withFormat(tacticCodec().write(tactic))); }
std::string battleText(const Battle &battle) { return emitYaml(withFormat(battleCodec().write(battle))); }

std::optional<Tactic> readTacticText(const std::string &text, const GameConfig &config, Diagnostics &diagnostics)
{
    return readFromText(tacticFile, tacticCodec(), text, &config, diagnostics);
}

std::optional<Battle> readBattleText(const std::string &text, const GameConfig &config, Diagnostics &diagnostics)
{
    return readFromText(battleFile, battleCodec(), text, &config, diagnostics);
}

} // namespace acies
