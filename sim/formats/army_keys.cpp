#include "sim/base/limits.h"
#include "sim/formats/keys.h"

namespace acies {
Codec<Contingent> contingentCodec()
{
    return StructCodec<Contingent>("Contingent")
        .required("type", &Contingent::type, reference("types"), "The type of troops.")
        .required("soldiers", &Contingent::soldiers, whole(1, limits::soldiersPerSide),
                  "How many men, or beasts, vehicles or engines.")
        .optional("experience", &Contingent::experience, choice<Experience>(), "Sets their skill and steadiness.")
        .optional("name", &Contingent::name, text(), "Shown in place of the type. A slot can `prefer` it.")
        .optional("tiredness", &Contingent::tiredness, number(0, 1), "How tired they are at the start.")
        .optional("commander", &Contingent::commander, flag(), "The army's commander is with this contingent.")
        .optional("arrives_s", &Contingent::arrives, whole(0, limits::duration),
                  "They enter from their own edge at this time.")
        .optional("hidden", &Contingent::hidden, flag(), "Unseen until they move or shoot, or an enemy comes close.")
        .optional("ammunition", &Contingent::ammunition, number(0, 1000), "A multiple of the usual supply.")
        .optional("stakes", &Contingent::stakes, flag(), "They plant stakes where they halt.")
        .inBraces()
        .codec();
}

namespace {

void checkArmy(const Node &root, const ReadContext &context, const Army &army)
{
    const Node &list = *root.find("contingents");
    if (army.soldiers() > limits::soldiersPerSide)
        context.diagnostics.error(list.place(), Problem::TooManySoldiers,
                                  {std::to_string(army.soldiers()), std::to_string(limits::soldiersPerSide)});
    int commanders = 0;
    for (std::size_t i = 0; i < army.contingents.size(); ++i)
        if (army.contingents[i].commander && ++commanders > 1)
            context.diagnostics.error(list.items[i].placeOf("commander"), Problem::SecondCommander);
}

} // namespace

const Codec<Army> &armyCodec()
{
    static const Codec<Army> codec =
        checked(StructCodec<Army>("Army")
                    .readElsewhere("format", whole(1, yamlFormat).schema, formatHelp)
                    .optional("name", &Army::name, text(), "Shown in the window.")
                    .required("contingents", &Army::contingents,
                              listOf(contingentCodec(), 1, limits::contingentsPerSide), "The troops.")
                    .codec(),
                checkArmy);
    return codec;
}

} // namespace acies
