#include "sim/formats/mod_reading.h"
#include "sim/formats/package.h"
#include "sim/model/rating.h"
#include "tests/support/scenes.h"
#include "tests/support/temp_folder.h"
#include "tests/support/test.h"

using namespace acies;
using namespace acies::scenes;

class TestMods : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDesignerAddsAWeaponATypeAndACategory()
    {
        const TempFolder folder;
        folder.write(
            "mod/camels.yaml",
            "weapons: {goad: {damage_type: crush, lethality: 0.05}}\ncategories: {camelry: {mobility: horse}}\n"
            "types: {camels: {based_on: light_cavalry, category: camelry, melee_weapon: goad}}");
        const Path path = folder.write(
            "raid.yaml",
            "{config: mod, sides: [" + side(troops("camels", 800), "center: [" + line("camelry", "melee_attack") + "]")
                + ", " + singleLineSide("slingers", 300, "defend") + "]}");
        Diagnostics diagnostics;
        const LoadedBattle loaded = loadBattle(path, {}, diagnostics).value();
        QCOMPARE(entry(loaded.config->types, "camels").chargeSpeed,
                 entry(config()->types, "light_cavalry").chargeSpeed);
        QCOMPARE(fight(loaded.battle, 1, loaded.config).result().winner, 0);
    }

    void aModChangesOnlyTheKeysThatItNames()
    {
        GameConfig wanted = *config();
        wanted.weapons[entryIndex(wanted.weapons, "bow")].rangeMetres = 99;
        wanted.combat.luck.army = 0;
        wanted.types.erase(wanted.types.begin() + entryIndex(wanted.types, "slingers"));
        Diagnostics diagnostics;
        const ConfigPtr modded = loadConfig(
            {TempFolder().write(
                "m.yaml",
                "weapons: {Bow: {range_m: 99}}\ncombat: {luck: {army: 0}}\ntypes: {slingers: {remove: true}}")},
            diagnostics);
        QVERIFY(modded);
        QCOMPARE_EQ(*modded, wanted);
    }

    void aLaterChangeToAParentReachesItsHeirs()
    {
        const TempFolder folder;
        Diagnostics diagnostics;
        const ConfigPtr modded =
            loadConfig({folder.write("1.yaml", "types: {b: {based_on: a, skill: 2}, a: {based_on: archers, front: 7}}"),
                        folder.write("2.yaml", "types: {archers: {cost: 99, skill: 3, front: 8}, b: {charge: 5}}"),
                        folder.write("3.yaml", "types: {archers: {remove: true, charge: 1, terror: 1}}")},
                       diagnostics);
        const ContingentType &heir = entry(modded->types, "b");
        QCOMPARE(std::tuple(heir.cost, heir.skill, heir.front, heir.charge, heir.terror),
                 std::tuple(99.0F, 2.0F, 7, 5.0F, 1.0F));
        QCOMPARE(heir.icon, "archers");
    }

    void aModFromNothingKeepsOnlyWhatItNeedsAndNamesAMissingPicture()
    {
        const TempFolder folder;
        folder.write("mod/pictures/Gun.svg", "<svg/>");
        folder.write("mod/mod.yaml",
                     "from_nothing: yes\ntypes:\n  a: {based_on: archers, icon: gun}\n  knights: {icon: steed}");
        Diagnostics diagnostics;
        const ConfigPtr modded = loadConfig({folder / "mod"}, diagnostics);
        QCOMPARE(modded->types.size(), 2U);
        QVERIFY(findEntry(modded->weapons, "bow") != nullptr && findEntry(modded->weapons, "pike") == nullptr);
        QCOMPARE(diagnostics.sorted().size(), 1U);
        VERIFY_CONTAINS(messages(diagnostics), "mod.yaml:4:19: warning: there is no picture 'steed'");
    }

    void aPackageCarriesAWholeMod()
    {
        const TempFolder folder;
        const Path example = shippedPath("mods/sengoku");
        Diagnostics diagnostics;
        const ConfigPtr modded = loadConfig({example}, diagnostics);
        QVERIFY(savePackage(folder / "a.acies", packageOfMods({example}, *modded, diagnostics).value(), diagnostics));
        const Package package = loadPackage(folder / "a.acies", diagnostics).value();
        QVERIFY(unpack(package, folder / "theirs", diagnostics));
        const LoadedBattle theirs =
            loadBattle(filesCarriedBy({folder / "theirs"}, battleFile).at(0), {}, diagnostics).value();
        QCOMPARE_EQ(*theirs.config, *modded);
        QCOMPARE_EQ(theirs.battle, loadBattle(example / "paddies.battle.yaml", {}, diagnostics).value().battle);
        QCOMPARE(filesCarriedBy({folder / "theirs"}, periodFile).size(), 1U);
        QCOMPARE(messages(diagnostics), "");
        QVERIFY(!unpack(package, folder / "theirs", diagnostics));
    }

    void aPackageReachesNothingOutsideItself()
    {
        const TempFolder folder;
        const Text secret = folder.write("secret.yaml", "contingents: [{type: knights, soldiers: 1}]").string();
        const Text one = singleLineSide("slingers", 100, "defend");
        const auto load = [&](const Text &battle) {
            Diagnostics diagnostics;
            return loadPackage(
                folder.write("a.acies", "package: mod\nmod: 'about: {name: ../..}'\nbattles: [{" + battle + "}]"),
                diagnostics);
        };
        QVERIFY(!load("sides: [" + one + ", {army: " + secret + ", tactic: {}}]"));
        const Package package =
            load("name: ../../x, config: " + secret + ", sides: [" + one + ", " + one + "]").value();
        Diagnostics diagnostics;
        const Path place = folder / folderNameOf(package);
        QVERIFY(unpack(package, place, diagnostics) && place.parent_path() == folder.path());
        VERIFY_LACKS(bytesOf(place / "001-x.battle.yaml"), "secret");
    }

    void aFaultyModIsExplained()
    {
        for (const auto &[text, words] :
             {std::pair("types:\n  knights: {skill: 2}\n  Knights: {skill: 3}",
                        ":3:3: error: 'Knights' is given twice, here and on line 2"),
              {"types: {a: {based_on: b}, b: {based_on: a}}", "based on itself"},
              {"types: {archers: {missile_weapon: sword}}", "cannot be a missile weapon"},
              {"weapons: {bow: {remove: true}}", "'missile_weapon' cannot be 'bow'"},
              {"types: {slinger: {remove: true}}", "did you mean 'slingers'"},
              {"types:\n  archers: {armour: null}", ":2:21: error: 'armour' cannot be null"},
              {"terrain:\n  mud:\n    colour: #aabbcc", "the rest of a line is a comment"},
              {"from_nothing: true", "at least one type"},
              {"weapons: {bow: {picture: dart}}", "'dart'"},
              {"terrain: {lava: {letter: w}}", "'woods' has the letter 'w' already"}}) {
            Diagnostics diagnostics;
            QVERIFY(!loadConfig({TempFolder().write("m.yaml", text)}, diagnostics));
            QVERIFY2(has(messages(diagnostics), words), messages(diagnostics).c_str());
        }
    }

    void aModsSubfoldersAreReadOnceEach()
    {
        const TempFolder folder;
        folder.write("mod/units/foot/a.yaml", "types: {swordsmen: {cost: 77}}");
        folder.write("mod/.old/a.yaml", "types: {swordsmen: {cost: 1}}");
        folder.write("mod/docs/site.yml", "navigation: []");
        std::filesystem::create_directory_symlink("..", folder / "mod/units/up");
        Diagnostics diagnostics;
        const ConfigPtr modded = loadConfig({folder / "mod"}, diagnostics);
        QVERIFY2(modded, messages(diagnostics).c_str());
        QCOMPARE(entry(modded->types, "swordsmen").cost, 77.0F);
        VERIFY_CONTAINS(messages(diagnostics), "site.yml: warning");
    }

    void aRemovedEntryMayBeRemovedAgainButNotUsed()
    {
        const TempFolder folder;
        const Text removal = "# Lean.\ntypes: {slingers: {remove: true}}\nterrain: {mud: {remove: true}}";
        const std::vector mods{folder.write("one.yaml", removal), folder.write("two.yaml", removal)};
        Diagnostics diagnostics;
        QVERIFY2(loadConfig(mods, diagnostics), messages(diagnostics).c_str());

        const Text one = singleLineSide("slingers", 100, "defend");
        loadBattle(folder.write("b.yaml", "field: {ground: m}\nsides: [" + one + ", " + one + "]"), mods, diagnostics);
        loadConfig({mods[0], folder.write("three.yaml", "types: {slingers: {cost: 1}}")}, diagnostics);
        for (const Text &said :
             {"'type' cannot be 'slingers', because a mod removes that at " + mods[0].string() + ":2",
              "'ground' cannot be 'm', because a mod removes that at " + mods[0].string() + ":3",
              Text("'types' cannot be 'slingers', because a mod removes")})
            QVERIFY2(has(messages(diagnostics), said), messages(diagnostics).c_str());
    }

    void nullTakesAnOptionalKeyAway()
    {
        for (const Text null : {"null", "~"}) {
            Diagnostics diagnostics;
            Text mod = "types:\n  legionaries:\n    missile_weapon: " + null;
            mod += "\n  guard: {based_on: archers, name: 'null', missile_weapon: " + null + "}";
            const ConfigPtr modded = loadConfig({TempFolder().write("m.yaml", mod)}, diagnostics);
            QVERIFY2(modded, messages(diagnostics).c_str());
            QCOMPARE(entry(modded->types, "legionaries").missileWeapon + entry(modded->types, "guard").missileWeapon,
                     "");
            QCOMPARE(entry(modded->types, "guard").name, "null");
        }
    }

    void theFingerprintCoversValuesAndNotLayout()
    {
        Diagnostics diagnostics;
        const auto print = [&](const std::string &text) {
            return fingerprint(*loadConfig({TempFolder().write("m.yaml", text)}, diagnostics));
        };
        QCOMPARE(print("weapons: {bow: {range_m: 99}}"),
                 print("# Shorter.\r\nweapons:\r\n  bow:\r\n    range_m: 99.0 # metres\r\n"));
        QCOMPARE_NE(print("weapons: {bow: {range_m: 99}}"), print("weapons: {bow: {range_m: 98}}"));
    }

    void theConfigSurvivesBeingWrittenOut()
    {
        Diagnostics diagnostics;
        const ConfigPtr read = readConfigText(configText(*config()), diagnostics);
        QVERIFY(read);
        QCOMPARE_EQ(*read, *config());
    }

    void theRatingFollowsTheConfigAndExperience()
    {
        ContingentType archers = entry(config()->types, "archers");
        const float usual = rating(*config(), archers, Experience::Trained);
        QCOMPARE_LT(rating(*config(), entry(config()->types, "skirmishers"), Experience::Trained), usual);
        QCOMPARE_GT(rating(*config(), archers, Experience::Veteran), usual);
        archers.armour = "plate";
        QCOMPARE_GT(rating(*config(), archers, Experience::Trained), usual);
    }
};

ACIES_TEST(TestMods)
#include "test_mods.moc"
