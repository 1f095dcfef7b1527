#include "sim/formats/package.h"

#include "sim/base/hash.h"
#include "sim/formats/keys.h"
#include "sim/formats/mod_files.h"
#include "sim/formats/mod_reading.h"
#include "sim/formats/play_files.h"
#include "sim/formats/reading.h"
#include "sim/formats/saving.h"
#include "sim/io/yaml/emit.h"

namespace acies {
namespace {

/// Keeps only ASCII letters and digits, so that the name is safe on any system and leads nowhere.
std::string safeFileName(const std::string &name)
{
    constexpr std::size_t longest = 40;
    std::string safe;
    for (const char letter : normalId(name.substr(0, longest)))
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9'))
            safe += letter;
        else if (!safe.empty() && safe.back() != '-')
            safe += '-';
    return safe.empty() ? "unnamed" : safe;
}

/// Drops the paths of a lesson's solution and of a better plan, which a package does not carry.
Battle withoutPaths(Battle battle)
{
    if (battle.history)
        battle.history->betterPlan.clear();
    if (battle.lesson)
        battle.lesson->solution.clear();
    return battle;
}

std::string packageText(const Package &package) { return emitYaml(withFormat(packageCodec().write(package))); }

template <class Value>
void gatherCarried(const std::vector<Path> &mods, const FileKind &kind, const Codec<Value> &codec,
                   const GameConfig &config, std::vector<Value> &values, Diagnostics &diagnostics)
{
    for (const Path &path : filesCarriedBy(mods, kind))
        if (const std::optional<Value> value = loadAs(kind, codec, path, &config, diagnostics))
            values.push_back(*value);
}

} // namespace

const Codec<Package> &packageCodec()
{
    constexpr int most = limits::piecesInAPackage;
    static const Codec<Package> codec =
        StructCodec<Package>("Package")
            .readElsewhere("format", whole(1, yamlFormat).schema, formatHelp)
            .required("package", &Package::kind, choice<Package::Kind>(),
                      "Whether it was made to hand over a mod, or one battle.")
            .required("mod", &Package::mod, text(limits::fileBytes), "The text of the mod.")
            .optional("battles", &Package::battles, listOf(wholeBattleCodec(), 0, most),
                      "With no path to another file.")
            .optional("armies", &Package::armies, listOf(armyCodec(), 0, most), "The mod's armies.")
            .optional("plans", &Package::plans, listOf(tacticCodec(), 0, most), "Its plans.")
            .optional("periods", &Package::periods, listOf(periodCodec(), 0, most), "Its army lists.")
            .optional("campaigns", &Package::campaigns, listOf(campaignCodec(), 0, most), "Its campaigns.")
            .codec();
    return codec;
}

std::optional<Package> packageOfMods(const std::vector<Path> &mods, const GameConfig &config, Diagnostics &diagnostics)
{
    Package package;
    package.mod = modText(config);
    gatherCarried(mods, battleFile, battleCodec(), config, package.battles, diagnostics);
    gatherCarried(mods, armyFile, armyCodec(), config, package.armies, diagnostics);
    gatherCarried(mods, tacticFile, tacticCodec(), config, package.plans, diagnostics);
    gatherCarried(mods, periodFile, periodCodec(), config, package.periods, diagnostics);
    gatherCarried(mods, campaignFile, campaignCodec(), config, package.campaigns, diagnostics);
    std::ranges::transform(package.battles, package.battles.begin(), withoutPaths);
    return diagnostics.hasErrors() ? std::nullopt : std::optional(package);
}

Package packageOfBattle(const Battle &battle, const GameConfig &config)
{
    return {Package::Kind::Battle, modText(config), {withoutPaths(battle)}, {}, {}, {}, {}};
}

bool savePackage(const Path &path, const Package &package, Diagnostics &diagnostics)
{
    const std::string text = packageText(package);
    if (text.size() > limits::fileBytes) {
        diagnostics.error({path.string()}, Problem::FileTooLarge, {std::to_string(limits::fileBytes >> 20)});
        return false;
    }
    const std::optional<Node> root = parseYaml(text, path.string(), diagnostics);
    return root && readPackage(*root, diagnostics)
        && mayReplace(
               path, [](const Path &old) { return isOfKind(old, packageFile); }, diagnostics)
        && saveBytes(path, text, diagnostics);
}

std::optional<Package> readPackage(const Node &root, Diagnostics &diagnostics)
{
    const int errors = diagnostics.errorCount();
    const ConfigPtr config = configCarriedBy(root, diagnostics);
    std::optional<Package> package = readAs(packageFile, packageCodec(), root, config.get(), diagnostics, errors);
    if (package)
        std::ranges::transform(package->battles, package->battles.begin(), withoutPaths);
    return config ? package : std::nullopt;
}

std::optional<Package> loadPackage(const Path &path, Diagnostics &diagnostics)
{
    const int errors = diagnostics.errorCount();
    const std::optional<Node> root = readYaml(path, diagnostics);
    const std::optional<Package> package = root ? readPackage(*root, diagnostics) : std::nullopt;
    return diagnostics.errorCount() == errors ? package : std::nullopt;
}

std::string folderNameOf(const Package &package)
{
    Hash hash;
    for (const char letter : packageText(package))
        hash.add(static_cast<unsigned char>(letter));
    Diagnostics ignored;
    const Node mod = parseYaml(package.mod, "mod", ignored).value_or(Node());
    const Node *about = mod.find("about");
    const Node *name = about != nullptr ? about->find("name") : nullptr;
    return safeFileName(name != nullptr ? name->text : "mod") + '-' + hash.text();
}

bool unpack(const Package &package, const Path &folder, Diagnostics &diagnostics)
{
    std::map<Path, std::string> files{{folder / "mod.yaml", package.mod}};
    const auto pathFor = [&](const std::string &name, const char *kind) {
        // The number keeps the files apart, and in order.
        return folder
            / (std::to_string(1000 + files.size()).substr(1) + '-' + safeFileName(name) + '.' + kind + ".yaml");
    };
    for (const Battle &battle : package.battles) {
        const Path path = pathFor(battle.name, "battle");
        files[path] = editedBattleText({}, path, battle, {{}, {}, {folder}});
    }
    const auto addAll = [&](const auto &values, const auto &codec, const char *kind) {
        for (const auto &value : values) {
            const Path path = pathFor(value.name, kind);
            files[path] = emitYaml(withFormat(codec.write(value)));
        }
    };
    addAll(package.armies, armyCodec(), "army");
    addAll(package.plans, tacticCodec(), "tactic");
    addAll(package.periods, periodCodec(), "period");
    addAll(package.campaigns, campaignCodec(), "campaign");

    FileBatch batch;
    return makeFolder(folder, diagnostics)
        && std::ranges::all_of(files,
                               [&](const auto &file) {
                                   return mayReplace(
                                              file.first, [](const Path &) { return false; }, diagnostics)
                                       && batch.addText(file.first, file.second, diagnostics);
                               })
        && batch.commit(diagnostics);
}

} // namespace acies
