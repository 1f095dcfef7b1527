#include "sim/files/game_files.h"

#include "sim/files/keys.h"
#include "sim/files/yaml/emit.h"
#include "sim/files/yaml/parse.h"
#include "sim/files/yaml/patch.h"
#include "sim/model/rating.h"

namespace acies {
namespace {

/// `errorsBefore` is the count from before the parse, which may give a tree and errors too.
template <class Value>
std::optional<Value> readAs(FileKind kind, const Codec<Value> &codec, const std::optional<Node> &root,
                            const GameConfig *config, Diagnostics &diagnostics, int errorsBefore)
{
    if (!root || !isReadableAs(kind, *root, diagnostics))
        return std::nullopt;
    Value value;
    codec.read(*root, {diagnostics, config != nullptr ? vocabularyOf(*config) : Vocabulary(), std::string(idOf(kind))},
               value);
    return diagnostics.errorCount() == errorsBefore ? std::optional(std::move(value)) : std::nullopt;
}

template <class Value>
std::optional<Value> load(FileKind kind, const Codec<Value> &codec, const Path &path, const GameConfig *config,
                          Diagnostics &diagnostics)
{
    const int errors = diagnostics.errorCount();
    return readAs(kind, codec, readYaml(path, diagnostics), config, diagnostics, errors);
}

template <class Value>
std::optional<Value> readFromText(FileKind kind, const Codec<Value> &codec, const std::string &text,
                                  const GameConfig *config, Diagnostics &diagnostics)
{
    const int errors = diagnostics.errorCount();
    return readAs(kind, codec, parseYaml(text, {}, diagnostics), config, diagnostics, errors);
}

Node withFormat(Node root)
{
    root.keys.insert(root.keys.begin(), Node::string("format"));
    root.items.insert(root.items.begin(), Node::word(std::to_string(yamlFormat)));
    return root;
}

std::vector<Path> modsOf(const Path &path, const Node &root, const std::vector<Path> &further, Diagnostics &diagnostics)
{
    std::vector<Path> mods = further;
    std::string folder;
    if (const Node *stated = root.find("config"))
        text().read(*stated, {diagnostics, {}, "config"}, folder);
    if (!folder.empty())
        mods.insert(mods.begin(), pathFrom(path, folder));
    return mods;
}

} // namespace

std::optional<Tactic> loadTactic(const Path &path, const GameConfig *config, Diagnostics &diagnostics)
{
    return load(FileKind::Tactic, tacticCodec(), path, config, diagnostics);
}

std::optional<Army> loadArmy(const Path &path, const GameConfig *config, Diagnostics &diagnostics)
{
    return load(FileKind::Army, armyCodec(), path, config, diagnostics);
}

std::optional<LoadedBattle> loadBattle(const Path &path, const std::vector<Path> &mods, Diagnostics &diagnostics,
                                       const std::vector<Path> &tactics)
{
    const int errors = diagnostics.errorCount();
    const std::optional<Node> root = readYaml(path, diagnostics);
    LoadedBattle loaded;
    loaded.config = loadConfig(root ? modsOf(path, *root, mods, diagnostics) : mods, diagnostics);
    std::vector<Tactic> replacements;
    replacements.reserve(tactics.size());
    for (const Path &tactic : tactics)
        replacements.push_back(loadTactic(tactic, loaded.config.get(), diagnostics).value_or(Tactic()));
    const std::optional<Battle> battle =
        readAs(FileKind::Battle, battleCodec(), root, loaded.config.get(), diagnostics, errors);
    if (!root || !battle)
        return std::nullopt;

    loaded.battle = *battle;
    for (const Side us : bothSides) {
        const Node &side = root->find("sides")->items[us];
        General &general = loaded.battle.sides[us];
        loaded.sidePlaces[us] = side.place();
        if (replacements.size() == 2) {
            general.tactic = replacements[us];
            loaded.tacticPaths[us] = tactics[us];
        } else if (const Node &tactic = *side.find("tactic"); tactic.isScalar()) {
            loaded.tacticPaths[us] = pathFrom(path, tactic.text);
        }
        const auto price = std::llround(cost(*loaded.config, general.army));
        if (const std::optional<int> &points = battle->points; points && price > *points)
            diagnostics.error(side.placeOf("army"), Problem::OverPoints,
                              {std::to_string(price), std::to_string(*points)});
    }
    return diagnostics.errorCount() == errors ? std::optional(std::move(loaded)) : std::nullopt;
}

std::optional<Tactic> loadBetterPlan(const Path &path, const LoadedBattle &loaded, Diagnostics &diagnostics)
{
    const std::optional<History> &history = loaded.battle.history;
    if (!history || history->betterPlan.empty())
        return std::nullopt;
    return loadTactic(pathFrom(path, history->betterPlan), loaded.config.get(), diagnostics);
}

std::string tacticText(const Tactic &tactic) { return emitYaml(withFormat(tacticCodec().write(tactic))); }
std::string armyText(const Army &army) { return emitYaml(withFormat(armyCodec().write(army))); }
std::string battleText(const Battle &battle) { return emitYaml(withFormat(battleCodec().write(battle))); }

std::optional<Tactic> readTacticText(const std::string &text, const GameConfig &config, Diagnostics &diagnostics)
{
    return readFromText(FileKind::Tactic, tacticCodec(), text, &config, diagnostics);
}

std::optional<Army> readArmyText(const std::string &text, const GameConfig &config, Diagnostics &diagnostics)
{
    return readFromText(FileKind::Army, armyCodec(), text, &config, diagnostics);
}

std::optional<Battle> readBattleText(const std::string &text, const GameConfig &config, Diagnostics &diagnostics)
{
    return readFromText(FileKind::Battle, battleCodec(), text, &config, diagnostics);
}

std::string editedTacticText(const std::string &original, const Tactic &tactic)
{
    Diagnostics ignored;
    const auto read = [&](const std::string &text) {
        return readFromText(FileKind::Tactic, tacticCodec(), text, nullptr, ignored);
    };
    const Node after = withFormat(tacticCodec().write(tactic));
    const std::optional<Node> written = parseYaml(original, {}, ignored);
    if (const std::optional<Tactic> before = read(original); written && before) {
        std::string patched = patchYaml(original, *written, withFormat(tacticCodec().write(*before)), after);
        if (read(patched) == tactic)
            return patched;
    }
    return rewriteKeepingComments(original, after);
}

} // namespace acies
