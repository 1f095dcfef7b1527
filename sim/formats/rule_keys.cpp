#include "sim/base/limits.h"
#include "sim/formats/keys.h"

namespace acies {
namespace {

void checkPlace(const Node &node, const ReadContext &context, const Place & /*place*/)
{
    const char *first = nullptr;
    for (const char *key : {"ground", "landmark", "friend", "enemy"}) {
        if (node.find(key) == nullptr)
            continue;
        if (first != nullptr)
            return context.diagnostics.error(node.placeOf(key), Problem::TwoPlaces, {first, key});
        first = key;
    }
}

Codec<Place> placeCodec()
{
    const Codec<float> metres = number(-limits::metres, limits::metres);
    return checked(
        StructCodec<Place>("Place")
            .optional("ground", &Place::ground, reference("terrain, hill or bridge"),
                      "The nearest ground of this kind. `hill` is the nearest hilltop.")
            .optional("landmark", &Place::landmark, text(), "The name of one of the field's `landmarks`.")
            .optional("friend", &Place::friendName, text(),
                      "The `name` of another line, which is followed as it moves.")
            .optional("enemy", &Place::enemy, maybe(choice<EnemyPart>()),
                      "Before this part of the enemy's main body, or behind it. Left and right are the enemy's own.")
            .optional("ahead_m", &Place::aheadMetres, metres,
                      "This far ahead of that place, or of where the line started. Negative is back.")
            .optional("right_m", &Place::rightMetres, metres, "This far to the army's own right. Negative is left.")
            .inBraces()
            .codec(),
        checkPlace);
}

Codec<std::vector<Place>> waypointsCodec()
{
    const Codec<Place> one = placeCodec();
    Codec<std::vector<Place>> codec = listOf(one, 0, limits::waypoints);
    codec.schema.orItem = true;
    codec.read = [readList = codec.read, one](const Node &node, const ReadContext &context,
                                              std::vector<Place> &places) {
        node.kind == Node::Kind::List ? readList(node, context, places)
                                      : one.read(node, context, places.emplace_back());
    };
    codec.write = [writeList = codec.write, one](const std::vector<Place> &places) {
        return places.size() == 1 ? one.write(places.front()) : writeList(places);
    };
    return codec;
}

template <class Struct> StructCodec<Struct> withConditionKeys(StructCodec<Struct> builder, const char *whenHelp)
{
    return builder.required("when", &Condition::when, choice<Trigger>(), whenHelp)
        .optional("in", &Condition::in, maybe(choice<Scope>()), "Looks for the event in this sector of the army only.")
        .optional("line", &Condition::line, maybe(whole(1, limits::linesPerSector)),
                  "With `in`: looks at this line of the sector only.")
        .optional("of", &Condition::of, reference("categories"), "Limits the event to this category of troops.")
        .optional("name", &Condition::signalName, text(), "For `signal`: which signal.")
        .optional("at", &Condition::at, maybe(placeCodec()), "For `enemy_at`: the place.")
        .optional(
            "distance_m", &Condition::distanceMetres, maybe(number(0, limits::metres)),
            "For `enemy_near`, the gap to the enemy; for `pushed_back`, the distance pushed back; for `enemy_at`, "
            "the distance from the place, 150 if left out.")
        .optional("percent", &Condition::percent, maybe(number(0, 100)),
                  "For `losses`: the percentage of the watched soldiers that must be lost.");
}

void checkCondition(const Node &node, const ReadContext &context, const Condition &condition)
{
    const TriggerTraits traits = traitsOf(condition.when);
    const auto checkKeyUse = [&](const char *key, bool isNeeded, bool isAllowed, const std::string &with) {
        if (isNeeded && node.find(key) == nullptr)
            context.diagnostics.error(node.place(), Problem::KeyNeeded, {key, "when: " + std::string(traits.id)});
        if (!isNeeded && !isAllowed && node.find(key) != nullptr)
            context.diagnostics.error(node.placeOf(key), Problem::KeyUnused, {key, with});
    };
    const bool isAtPlace = condition.when == Trigger::EnemyAt;
    checkKeyUse("distance_m", traits.takesDistance, isAtPlace,
                idsWith<Trigger>(&TriggerTraits::takesDistance) + ", enemy_at");
    checkKeyUse("percent", traits.takesPercent, false, idsWith<Trigger>(&TriggerTraits::takesPercent));
    checkKeyUse("name", condition.when == Trigger::Signal, false, "signal");
    checkKeyUse("at", isAtPlace, false, "enemy_at");
    checkKeyUse("of", false, traits.of != Whose::Nobodys,
                idsWith<Trigger>([](const TriggerTraits &each) { return each.of != Whose::Nobodys; }));
    if (condition.at && condition.at->enemy)
        context.diagnostics.error(node.placeOf("at"), Problem::KeyUnused, {"enemy", "to"});
    if (condition.line && !condition.in)
        context.diagnostics.error(node.placeOf("line"), Problem::KeyNeeded, {"in", "line"});
}

/// An event that needs no other key may be written as one word.
Codec<Condition> untilCodec()
{
    Codec<Condition> codec = withConditionKeys(StructCodec<Condition>("Event"), "The event.").inBraces().codec();
    const Codec<Trigger> word = choice<Trigger>();
    codec.schema.orWords = word.schema.words;
    codec.read = [read = codec.read, word](const Node &node, const ReadContext &context, Condition &condition) {
        node.isScalar() ? word.read(node, context, condition.when) : read(node, context, condition);
    };
    codec.write = [write = codec.write](const Condition &condition) {
        Node map = write(condition);
        return map.items.size() == 1 ? map.items.front() : map;
    };
    return checked(codec, checkCondition);
}

void checkRule(const Node &node, const ReadContext &context, const Rule &rule)
{
    checkCondition(node, context, rule);
    if (rule.moveMetres && !traitsOf(rule.order).takesDistance)
        context.diagnostics.error(node.placeOf("move_m"), Problem::KeyUnused,
                                  {"move_m", idsWith<Order>(&OrderTraits::takesDistance)});
}

} // namespace

Codec<Rule> ruleCodec()
{
    const Codec<Rule> codec =
        withConditionKeys(
            StructCodec<Rule>("Rule").required("priority", &Rule::priority, whole(0, highestPriority),
                                               "Of the rules that apply, the highest number is in force."),
            "The event from which the rule applies.")
            .optional("after_s", &Rule::after, whole(0, limits::duration), "The rule starts this long after its event.")
            .optional("for_s", &Rule::lasts, maybe(whole(1, limits::duration)), "The rule lapses after this long.")
            .optional("every_s", &Rule::every, maybe(whole(1, limits::duration)), "The rule repeats at this interval.")
            .optional("until", &Rule::until, maybe(untilCodec()),
                      "The event that ends the rule for good. Its id alone will do.")
            .optional("to", &Rule::to, waypointsCodec(), "The line first marches to this place, or to each in turn.")
            .optional("face", &Rule::face, maybe(choice<Facing>()), "The line then wheels to face this way.")
            .optional("formation", &Rule::formation, choice<Formation>(), "The line then forms up like this.")
            .required("order", &Rule::order, choice<Order>(), "What the line does.")
            .optional(
                "move_m", &Rule::moveMetres, maybe(number(0, limits::metres)),
                "How far to `advance`, `fall_back`, `withdraw` or `feign_retreat`; the config's `move_m` if left out.")
            .optional("target", &Rule::target, reference("categories"), "A category of enemy to prefer.")
            .optional("hurry", &Rule::hurry, flag(), "The line moves at a run, and arrives more tired.")
            .optional("pursue", &Rule::pursues, flag(),
                      "With `false`, the line lets an enemy run. Rash troops may disobey.")
            .optional("signal", &Rule::signal, text(),
                      "The name of a signal that the line gives when the rule takes effect.")
            .inBraces()
            .codec();
    return checked(codec, checkRule);
}

} // namespace acies
