#include "sim/formats/config_files.h"
#include "sim/formats/keys.h"

#include <charconv>

namespace acies {
namespace {

constexpr const char *nameHelp = "Shown to players.";

/// A map of entries by id.
template <class Entry> Codec<std::vector<Entry>> tableOf(const Codec<Entry> &entry)
{
    Schema schema = makeSchema(Schema::Kind::Table);
    schema.parts = {entry.schema};
    return {schema,
            [read = entry.read](const Node &node, const ReadContext &context, std::vector<Entry> &entries) {
                if (!expectMap(node, context))
                    return;
                entries.resize(node.items.size());
                for (std::size_t i = 0; i < entries.size(); ++i) {
                    entries[i].id = normalId(node.keys[i].text);
                    read(node.items[i], context.under(entries[i].id), entries[i]);
                    if (entries[i].name.empty())
                        entries[i].name = node.keys[i].text;
                }
            },
            [write = entry.write](const std::vector<Entry> &entries) {
                Node map = Node::ofKind(Node::Kind::Map);
                for (const Entry &value : entries)
                    map.add(value.id, write(value));
                return map;
            }};
}

Codec<std::map<std::string, float>> resistanceCodec()
{
    const Codec<float> share = number(0, 0.99);
    Schema schema = makeSchema(Schema::Kind::Table);
    schema.parts = {share.schema};
    schema.words = {"damage_types"};
    return {schema,
            [share](const Node &node, const ReadContext &context, std::map<std::string, float> &resists) {
                if (!expectMap(node, context))
                    return;
                for (std::size_t i = 0; i < node.keys.size(); ++i) {
                    std::string damageType;
                    reference("damage_types").read(node.keys[i], context, damageType);
                    share.read(node.items[i], context.under(node.keys[i].text), resists[damageType]);
                }
            },
            [share](const std::map<std::string, float> &resists) {
                Node map = Node::ofKind(Node::Kind::Map);
                map.flow = true;
                for (const auto &[damageType, value] : resists)
                    map.add(damageType, share.write(value));
                return map;
            }};
}

Codec<int> colourCodec()
{
    constexpr int digits = 6;
    const auto read = [](const Node &node, const ReadContext &context, int &colour) {
        const std::string hex = node.text.substr(node.text.starts_with('#') ? 1 : 0);
        if (hex.size() == digits && hex.find_first_not_of("0123456789abcdefABCDEF") == npos)
            std::from_chars(hex.data(), hex.data() + digits, colour, 16);
        else
            context.diagnostics.error(node.place(), Problem::NeedsColour, {node.text});
    };
    const auto write = [](const int &colour) {
        std::array<char, digits + 1> hex{}; // A leading 1 keeps the zeros after it.
        std::to_chars(hex.data(), hex.data() + hex.size(), 0x1000000 + colour, 16);
        return Node::string({hex.begin() + 1, hex.end()});
    };
    return {makeSchema(Schema::Kind::Text), read, write};
}

Codec<AboutMod> aboutCodec()
{
    constexpr std::size_t mostBytes = 1024;
    return StructCodec<AboutMod>("About a mod")
        .optional("name", &AboutMod::name, text(mostBytes), "The mod's name.")
        .optional("author", &AboutMod::author, text(mostBytes), "Who made it.")
        .optional("version", &AboutMod::version, text(mostBytes), "Its version.")
        .codec();
}

Codec<Picture> pictureCodec()
{
    return checked(StructCodec<Picture>("Picture")
                       .optional("name", &Picture::name, text(), "Shown to designers.")
                       .required("svg", &Picture::svg, text(),
                                 "Its SVG text. Only plain shapes are drawn, and black takes the colour of the side.")
                       .codec(),
                   [](const Node &node, const ReadContext &context, const Picture &picture) {
                       if (picture.svg.find("<svg") == npos)
                           context.diagnostics.error(node.placeOf("svg"), Problem::NeedsSvg, {picture.id});
                   });
}

Codec<Translation> translationCodec()
{
    return StructCodec<Translation>("Translation")
        .optional("name", &Translation::name, text(), "A name or a text, exactly as the mod has it.")
        .optional("en", &Translation::english, text(), "It in English.")
        .optional("pt", &Translation::portuguese, text(), "It in Portuguese.")
        .inBraces()
        .codec();
}

Codec<FigureLook> figureCodec()
{
    return StructCodec<FigureLook>("Figure")
        .optional("mount", &FigureLook::mount, maybe(choice<Mount>()), "What it rides.")
        .optional("arm", &FigureLook::arm, maybe(choice<Arm>()), "What it wields.")
        .optional("shield", &FigureLook::shield, maybe(choice<Shield>()), "Its shield.")
        .optional("head", &FigureLook::head, maybe(choice<Head>()), "What it wears on its head.")
        .optional("picture", &FigureLook::picture, reference("pictures"),
                  "Drawn in place of the soldier: seen from above, with the front up.")
        .inBraces()
        .codec();
}

Codec<DamageType> damageTypeCodec()
{
    return StructCodec<DamageType>("Damage type")
        .optional("name", &DamageType::name, text(), nameHelp)
        .optional("fear", &DamageType::fear, number(0, 100),
                  "Multiplies the cohesion lost to casualties from this damage type.")
        .codec();
}

Codec<Armour> armourCodec()
{
    return StructCodec<Armour>("Armour")
        .optional("name", &Armour::name, text(), nameHelp)
        .optional("resists", &Armour::resists, resistanceCodec(), "The share of harm that it stops, by damage type.")
        .optional("otherwise", &Armour::otherwise, number(0, 0.99), "The share that it stops of any other damage type.")
        .optional("burden", &Armour::burden, number(0.1, 10), "Multiplies tiredness, and slows flight on foot.")
        .codec();
}

void checkWeapon(const Node &node, const ReadContext &context, const Weapon &weapon)
{
    for (const char *key : {"shots_per_minute", "ammunition"})
        if (weapon.isMissile() && node.find(key) == nullptr)
            context.diagnostics.error(node.place(), Problem::KeyNeeded, {key, "range_m"});
}

Codec<Weapon> weaponCodec()
{
    const Codec<Weapon> codec =
        StructCodec<Weapon>("Weapon")
            .optional("name", &Weapon::name, text(), nameHelp)
            .required("damage_type", &Weapon::damageType, reference("damage_types"),
                      "The damage type that it deals, which armour may resist.")
            .required("lethality", &Weapon::lethality, number(0, 100),
                      "Unarmoured men killed: by one fighter in a minute of melee, or by one shot at close range.")
            .optional("guard", &Weapon::guard, number(0, 0.95),
                      "The share of frontal melee losses that its length prevents, in steady ranks.")
            .optional("brace", &Weapon::brace, number(0, 1),
                      "The share of a mounted charge on the front that steady ranks turn back.")
            .optional("range_m", &Weapon::rangeMetres, number(0, 2000),
                      "Makes it a missile weapon. Measured between the blocks' edges.")
            .optional("shots_per_minute", &Weapon::shotsPerMinute, number(0.01, 600),
                      "The rate that one shooter keeps up.")
            .optional("ammunition", &Weapon::ammunition, number(1, 100'000), "The shots that each shooter carries.")
            .optional("overhead", &Weapon::overhead, flag(), "It can shoot over other troops.")
            .optional("look", &Weapon::look, choice<MissileLook>(), "How its missiles are drawn.")
            .optional("picture", &Weapon::picture, reference("pictures"), "Drawn in place of each missile, point up.")
            .codec();
    return checked(codec, checkWeapon);
}

Codec<Category> categoryCodec()
{
    return StructCodec<Category>("Category")
        .optional("name", &Category::name, text(), nameHelp)
        .optional("icon", &Category::icon, text(), "The id of a picture, or of a shipped type whose icon it uses.")
        .optional("mobility", &Category::mobility, choice<Mobility>(),
                  "Which of a terrain's three sets of effects applies.")
        .codec();
}

Codec<ContingentType> typeCodec()
{
    using Type = ContingentType;
    const Codec<float> speed = number(0.05, 12);
    return StructCodec<Type>("Contingent type")
        .optional("name", &Type::name, text(), nameHelp)
        .required("category", &Type::category, reference("categories"),
                  "Its category, which decides the slots that it can fill.")
        .optional("icon", &Type::icon, text(),
                  "The id of a picture, or of a shipped type whose icon it uses. If left out: its own, its parent's, "
                  "or its category's.")
        .optional("mobility", &Type::mobility, maybe(choice<Mobility>()), "Overrides the mobility of its category.")
        .required("cost", &Type::cost, number(0, 1'000'000), "Points for a hundred trained soldiers.")
        .required("block_size", &Type::blockSize, whole(1, 100'000), "The most soldiers in a block.")
        .required("front", &Type::front, whole(1, 100'000), "How many of a block can fight at once.")
        .required("melee_weapon", &Type::meleeWeapon, reference("weapons"), "What it fights with.")
        .optional("missile_weapon", &Type::missileWeapon, reference("weapons"), "What it shoots with.")
        .required("armour", &Type::armour, reference("armour"), "What it wears, shield included.")
        .optional("skill", &Type::skill, number(0.01, 100), "Multiplies its blows in melee.")
        .optional("steadiness", &Type::steadiness, number(0.01, 100), "Divides every loss of cohesion.")
        .optional("charge", &Type::charge, number(0, 100), "The force of its charge; 1 is heavy horse at the gallop.")
        .optional("toughness", &Type::toughness, number(0.1, 1000),
                  "How many times harder one is to kill than a man. From 3 up, a battle's `block_size` does not apply.")
        .optional("target_size", &Type::targetSize, number(0.01, 100), "Multiplies its losses to missiles.")
        .required("walk_mps", &Type::walkSpeed, speed, "Its speed in line.")
        .required("run_mps", &Type::runSpeed, speed, "Its speed when it hurries, skirmishes or pursues.")
        .required("charge_mps", &Type::chargeSpeed, speed, "Its speed in the last seconds of an attack.")
        .required("turn_deg_s", &Type::turnDegreesPerSecond, number(0.1, 45), "How fast it wheels.")
        .optional("rough_ground", &Type::roughGround, number(0, 5),
                  "Multiplies what bad ground does to its footing and cohesion.")
        .optional("terror", &Type::terror, number(0, 10), "The cohesion that enemy cavalry near it lose per minute.")
        .optional("trample", &Type::trample, number(0, 10),
                  "The cohesion that friends lose per minute while it flees through them.")
        .optional("impetuosity", &Type::impetuosity, number(0, 100),
                  "Multiplies its `rashness` when it is told not to pursue.")
        .optional("mounted", &Type::mounted, flag(), "Spears and stakes can turn its charge back.")
        .optional("shoots_moving", &Type::shootsMoving, flag(), "It need not halt to shoot.")
        .optional("figure", &Type::figure, figureCodec(),
                  "Its soldiers, seen close up. What is left out goes with its icon.")
        .codec();
}

Codec<GroundKind> groundCodec()
{
    const Codec<TerrainEffect> effect =
        StructCodec<TerrainEffect>("Terrain effects")
            .optional("speed", &TerrainEffect::speed, number(0, 1), "Multiplies speed. 0 bars the way.")
            .optional("tiring", &TerrainEffect::tiring, number(0, 100),
                      "Multiplies tiredness from moving and fighting.")
            .optional("disorder", &TerrainEffect::disorder, number(0, 10),
                      "The cohesion that formed troops lose in crossing 100 m.")
            .optional("footing", &TerrainEffect::footing, number(0, 2),
                      "Multiplies the blows, guard and brace of troops that stand on it.")
            .optional("charge", &TerrainEffect::charge, number(0, 2),
                      "Multiplies the force of a charge from or into it.")
            .inBraces()
            .codec();
    StructCodec<GroundKind> builder("Terrain");
    builder.optional("name", &GroundKind::name, text(), nameHelp)
        .required("letter", &GroundKind::letter, letter(), "The letter for this terrain in a battle's `ground` map.")
        .optional("look", &GroundKind::look, choice<GroundLook>(), "How the map draws it.")
        .optional("colour", &GroundKind::colour, maybe(colourCodec()), "Six hex digits, in place of its look's colour.")
        .optional("picture", &GroundKind::picture, reference("pictures"),
                  "Drawn on each cell, in place of its look's marks.")
        .optional("passable", &GroundKind::passable, flag(), "If false, nobody can enter it.")
        .optional("cover", &GroundKind::cover, number(0, 1), "The share of missiles that it stops for troops inside.")
        .optional("sight_m", &GroundKind::sightMetres, maybe(number(0, 10'000)),
                  "How far into or through it shooters can see.");
    for (const Mobility mobility : valuesOf<Mobility>())
        builder.optional(
            std::string(idOf(mobility)).c_str(), [mobility](auto &kind) -> auto & { return kind.effects[mobility]; },
            effect, "What it does to troops of this mobility.");
    return builder.codec();
}

template <class Entry>
void checkIcons(const Node &table, const ReadContext &context, const GameConfig &config,
                const std::vector<Entry> &entries)
{
    for (const Entry &each : entries)
        if (const std::string icon = normalId(each.icon); !icon.empty() && findEntry(config.pictures, icon) == nullptr
            && std::ranges::count(shippedIcons(), icon) == 0)
            context.diagnostics.warning(table.find(each.id)->placeOf("icon"), Problem::NoSuchPicture, {each.icon});
}

void checkConfig(const Node &root, const ReadContext &context, const GameConfig &config)
{
    checkIcons(*root.find("types"), context, config, config.types);
    checkIcons(*root.find("categories"), context, config, config.categories);
    for (const ContingentType &type : config.types) {
        const Node &node = *root.find("types")->find(type.id);
        if (entry(config.weapons, type.meleeWeapon).isMissile())
            context.diagnostics.error(node.placeOf("melee_weapon"), Problem::NeedsMeleeWeapon, {type.meleeWeapon});
        if (!type.missileWeapon.empty() && !entry(config.weapons, type.missileWeapon).isMissile())
            context.diagnostics.error(node.placeOf("missile_weapon"), Problem::NeedsMissileWeapon,
                                      {type.missileWeapon});
    }
    std::map<char, std::string> owners;
    for (const GroundKind &kind : config.terrain)
        if (const auto [owner, isNew] = owners.emplace(kind.letter, kind.id); !isNew)
            context.diagnostics.error(root.find("terrain")->find(kind.id)->placeOf("letter"), Problem::SameLetter,
                                      {{kind.letter}, owner->second});
}

} // namespace

const Codec<GameConfig> &configCodec()
{
    static const Codec<GameConfig> codec = checked(
        StructCodec<GameConfig>("Game config")
            .readElsewhere("format", whole(1, yamlFormat).schema, formatHelp)
            .optional("about", &GameConfig::about, aboutCodec(), "What the rulebook and replays say of the mod.")
            .readElsewhere("from_nothing", flag().schema,
                           "Takes out the earlier troops, weapons, armour and damage types that the mod "
                           "neither names nor needs.")
            .required("damage_types", &GameConfig::damageTypes, tableOf(damageTypeCodec()), "The kinds of harm.")
            .required("armour", &GameConfig::armour, tableOf(armourCodec()), "The kinds of protection.")
            .required("weapons", &GameConfig::weapons, tableOf(weaponCodec()), "Melee and missile weapons.")
            .required("categories", &GameConfig::categories, tableOf(categoryCodec()),
                      "The categories of troops that a plan's slots can ask for.")
            .required("types", &GameConfig::types, tableOf(typeCodec()),
                      "The types of troops that an army can contain.")
            .required("terrain", &GameConfig::terrain, tableOf(groundCodec()), "The kinds of ground.")
            .optional("pictures", &GameConfig::pictures, tableOf(pictureCodec()),
                      "The mod's own artwork. Each SVG file in its folder `pictures` is one too.")
            .optional("translations", &GameConfig::translations, tableOf(translationCodec()),
                      "The mod's names and texts in the window's languages.")
            .required("combat", &GameConfig::combat, combatCodec(), "The numbers in the battle's formulas.")
            .codec(),
        checkConfig);
    return codec;
}

} // namespace acies
