#include "sim/base/limits.h"
#include "sim/formats/keys.h"

namespace acies {
namespace {

constexpr float furthestSetbackMetres = 10'000;

Codec<Slot> slotCodec()
{
    Codec<Slot> codec =
        StructCodec<Slot>("Slot")
            .required("category", &Slot::category, reference("categories"), "The category of troops that stands here.")
            .optional("rank", &Slot::rank, whole(lowestRank, highestRank),
                      "The strongest contingents go to the highest ranks. Ties fill left to right, then front to rear.")
            .optional("weight", &Slot::weight, number(0.000001, 1'000'000),
                      "This slot's share of its category's soldiers.")
            .optional("prefer", &Slot::prefer, text(),
                      "A type, or a contingent's name, that fills this slot first if the army has it.")
            .optional("setback_m", &Slot::setbackMetres, number(-furthestSetbackMetres, furthestSetbackMetres),
                      "Stands this much further back, or forward if negative.")
            .inBraces()
            .codec();
    codec.schema.orWords = {"empty", "gap"};
    codec.read = [read = codec.read, words = codec.schema.orWords](const Node &node, const ReadContext &context,
                                                                   Slot &slot) {
        if (!node.isScalar())
            read(node, context, slot);
        else if (const int word = readName(node, context, words); word >= 0)
            slot.kind = word == 0 ? Slot::Kind::Empty : Slot::Kind::Gap;
    };
    codec.write = [write = codec.write](const Slot &slot) {
        return slot.kind == Slot::Kind::Troops ? write(slot)
                                               : Node::word(slot.kind == Slot::Kind::Empty ? "empty" : "gap");
    };
    return codec;
}

void checkPriorities(const Node &list, const ReadContext &context, const std::vector<Rule> &rules)
{
    for (std::size_t later = 0; later < rules.size(); ++later)
        for (std::size_t first = 0; first < later; ++first)
            if (rules[first].priority == rules[later].priority) {
                context.diagnostics.error(
                    list.items[later].placeOf("priority"), Problem::SamePriority,
                    {std::to_string(rules[later].priority), std::to_string(list.items[first].line)});
                break;
            }
}

Codec<std::vector<Line>> sectorCodec(Sector sector)
{
    const Codec<Line> line =
        StructCodec<Line>("Line")
            .optional("name", &Line::name, text(), "Shown on the map. Other lines follow this one by it.")
            .required("slots", &Line::slots, listOf(slotCodec(), slotsPerLine(sector), slotsPerLine(sector)),
                      "Left to right as the army sees them: 2 on a flank and 4 in the center. Each is a slot, `empty` "
                      "or `gap`.")
            .optional("rules", &Line::rules, checked(listOf(ruleCodec(), 0, limits::rulesPerLine), checkPriorities),
                      "The line's rules, each with a different priority. While none applies, the line defends.")
            .optional("depth", &Line::depth, whole(1, 100),
                      "The line's depth in blocks. A line too wide for the field is made deeper.")
            .optional("spread", &Line::spread, number(1, 20), "Uses this many times as many blocks, each thinner.")
            .optional("setback_m", &Line::setbackMetres, number(-furthestSetbackMetres, furthestSetbackMetres),
                      "Stands this much further back, or forward if negative. The lines behind it move with it.")
            .codec();
    return listOf(line, 0, limits::linesPerSector);
}

/// Warns about a rule that names a line or a signal that does not exist.
void checkReferences(const SourceLocation &location, const ReadContext &context, const Tactic &tactic, LinePlace own,
                     const Rule &rule)
{
    forEachCondition(rule, [&](const Condition &condition) {
        const Sector watched = sectorOf(condition.in.value_or(Scope::Own), own.sector);
        if (condition.line && !tactic.has({watched, *condition.line - 1}))
            context.diagnostics.warning(location, Problem::NoSuchLine,
                                        {std::to_string(*condition.line), std::string(idOf(watched))});
        if (condition.when == Trigger::LineAheadBroken && !condition.in && own.index == 0)
            context.diagnostics.warning(location, Problem::NoLineAhead);
        if (condition.when == Trigger::Signal && !tactic.signalIndex(condition.signalName))
            context.diagnostics.warning(location, Problem::NoSuchSignal, {condition.signalName});
    });
    forEachPlace(rule, [&](const Place &place) {
        if (!place.friendName.empty() && tactic.lineNamed(place.friendName).value_or(own) == own)
            context.diagnostics.warning(location, Problem::NoSuchFriend, {place.friendName});
    });
}

void checkTactic(const Node &root, const ReadContext &context, const Tactic &tactic)
{
    for (const LinePlace place : tactic.places()) {
        const Line &line = tactic.line(place);
        const Node &node = root.find(idOf(place.sector))->items[place.index];
        if (tactic.lineNamed(line.name).value_or(place) != place)
            context.diagnostics.warning(node.placeOf("name"), Problem::SameName, {line.name});
        for (std::size_t i = 0; i < line.rules.size(); ++i)
            checkReferences(node.find("rules")->items[i].place(), context, tactic, place, line.rules[i]);
    }
}

Codec<Tactic> makeTacticCodec()
{
    StructCodec<Tactic> builder("Tactic");
    builder.readElsewhere("format", whole(1, yamlFormat).schema, formatHelp)
        .optional("name", &Tactic::name, text(), "Shown in the window.")
        .optional("description", &Tactic::description, text(), "The idea of the plan, in a few words.")
        .optional(
            "align", &Tactic::align, choice<Sector>(),
            "With `left` or `right`, that end of the army lines up with the end of the enemy army that faces it.");
    for (const Sector sector : valuesOf<Sector>())
        builder.optional(
            std::string(idOf(sector)).c_str(), [sector](auto &tactic) -> auto & { return tactic.sectors[sector]; },
            sectorCodec(sector), "The sector's lines, front to rear.");
    return checked(builder.codec(), checkTactic);
}

} // namespace

const Codec<Tactic> &tacticCodec()
{
    static const Codec<Tactic> codec = makeTacticCodec();
    return codec;
}

} // namespace acies
