#include "sim/tabletop/language/names.h"

#include "sim/files/codec.h"
#include "sim/tabletop/language/limits.h"

#include <charconv>
#include <tuple>

namespace acies::board {

Names::Names(Rules &rules) : m_rules(rules)
{
    for (const char *name : {"int", "bool", "cell", "direction", "terrain", "player"}) {
        m_sorts[name].sort = static_cast<int>(rules.sorts.size());
        rules.sorts.emplace_back().name = name;
    }
    m_sorts["hex"].sort = m_sorts["square"].sort = cellSort;
    rules.sorts[boolSort].values = {"false", "true"};
    addBuiltIn("false", {Meaning::Value, 0, boolSort});
    addBuiltIn("true", {Meaning::Value, 1, boolSort});
    for (const char *name : {"none", "empty", "_"})
        addBuiltIn(name, {Meaning::Map});
    addBuiltIn("winner", {Meaning::Variable, 0});
    rules.variables.push_back({"winner", {playerSort}, winnerSlot, {}});
    rules.firstValues.push_back(none);
}

bool Names::isFull() const { return std::ssize(m_faults) >= limits::faults; }

void Names::report(const Syntax &at, Flaw flaw, std::vector<std::string> details)
{
    if (!isFull())
        m_faults.push_back(faultAt(m_rules.source, offsetOf(at), flaw, std::move(details)));
}

void Names::reportUnknown(const Syntax &name, std::vector<std::string> others)
{
    constexpr std::size_t mostCompared = 2000;
    if (isFull())
        return;
    for (const auto &[known, meaning] : m_meanings)
        if (others.size() < mostCompared && known != "_")
            others.push_back(known);
    report(name, Flaw::UnknownName, {std::string(name.text), nearestId(std::string(name.text), others)});
}

void Names::reportTaken(const Syntax &name, const Syntax *first)
{
    if (first == nullptr)
        report(name, Flaw::BuiltInName, {std::string(name.text)});
    else if (!isFull())
        report(name, Flaw::DuplicateName,
               {std::string(name.text), std::to_string(lineAt(m_rules.source, offsetOf(*first)))});
}

void Names::reportRepeats(const Syntax &parent, Part part, const char *keyword)
{
    const Syntax *first = parent.find(part);
    for (const Syntax &child : parent.children)
        if (child.part == part && &child != first)
            report(child, Flaw::Repeated, {keyword});
}

Faults Names::faults() const
{
    Faults sorted = m_faults;
    std::stable_sort(sorted.begin(), sorted.end(), [](const Fault &a, const Fault &b) {
        return std::tie(a.line, a.column) < std::tie(b.line, b.column);
    });
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    return sorted;
}

bool Names::add(const Syntax &name, Meaning meaning)
{
    meaning.declared = &name;
    const auto [place, isNew] = m_meanings.emplace(name.text, meaning);
    if (!isNew)
        reportTaken(name, place->second.declared);
    return isNew;
}

const Meaning *Names::find(std::string_view name) const
{
    const auto found = m_meanings.find(name);
    return found == m_meanings.end() ? nullptr : &found->second;
}

void Names::addValue(int sort, const Syntax &name)
{
    if (sort == unknownSort) {
        add(name, {});
        return;
    }
    std::vector<std::string> &values = m_rules.sorts[sort].values;
    if (add(name, {Meaning::Value, static_cast<int>(values.size()), sort}))
        values.emplace_back(name.text);
}

void Names::addCell(const std::string &name)
{
    m_cells.emplace(name, static_cast<int>(m_cells.size()));
    m_rules.sorts[cellSort].values.push_back(name);
}

int Names::cellNamed(std::string_view name) const
{
    const auto found = m_cells.find(name);
    return found == m_cells.end() ? none : found->second;
}

int Names::addSort(const Syntax &name)
{
    const int sort = static_cast<int>(m_rules.sorts.size());
    const auto [place, isNew] = m_sorts.emplace(name.text, Meaning{Meaning::Value, 0, sort, &name});
    if (!isNew) {
        reportTaken(name, place->second.declared);
        return unknownSort;
    }
    m_rules.sorts.emplace_back().name = name.text;
    return sort;
}

int Names::findSort(std::string_view name) const
{
    const auto found = m_sorts.find(name);
    return found == m_sorts.end() ? unknownSort : found->second.sort;
}

int Names::sortNamed(const Syntax &name)
{
    const int sort = findSort(name.text);
    if (sort == unknownSort && !isFull()) {
        std::vector<std::string> known;
        known.reserve(m_sorts.size());
        for (const auto &[each, meaning] : m_sorts)
            known.push_back(each);
        report(name, Flaw::UnknownType, {std::string(name.text), nearestId(std::string(name.text), known)});
    }
    return sort;
}

Type Names::typeOf(const Syntax &type, bool mayHaveRange)
{
    const Syntax &plain = type.part == Part::SetType ? type[0] : type;
    const int sort = sortNamed(plain[0]);
    if (plain.children.size() > 1 && (!mayHaveRange || sort != intSort))
        report(plain[1], Flaw::RangeNotAllowed);
    else if (plain.children.size() > 1)
        numberIn(plain[2], numberIn(plain[1]),
                 std::min(numberIn(plain[1]) + limits::setSize - 1, limits::largestNumber));
    return {sort, type.part == Part::SetType};
}

int Names::sortOf(const Syntax &type, bool mayHaveRange)
{
    const Type found = typeOf(type, mayHaveRange);
    if (found.isSet)
        report(type, Flaw::SetNotAllowed);
    return found.isSet ? unknownSort : found.sort;
}

Attribute *Names::attributeOf(int sort, const Syntax &name)
{
    if (sort == unknownSort)
        return nullptr;
    for (Attribute &attribute : m_rules.sorts[sort].attributes)
        if (attribute.name == name.text)
            return &attribute;
    std::vector<std::string> known;
    for (const Attribute &attribute : m_rules.sorts[sort].attributes)
        known.push_back(attribute.name);
    if (!isFull())
        report(name, Flaw::UnknownAttribute,
               {std::string(name.text), nearestId(std::string(name.text), known), nameOf({sort})});
    return nullptr;
}

int Names::numberIn(const Syntax &number, int least, int most)
{
    int value = 0;
    const auto [end, error] = std::from_chars(number.text.data(), number.text.data() + number.text.size(), value);
    if (error == std::errc() && value >= least && value <= most)
        return value;
    report(number, Flaw::OutOfRange, {std::string(number.text), std::to_string(least), std::to_string(most)});
    return least;
}

int Names::numberIn(const Syntax &number) { return numberIn(number, -limits::largestNumber, limits::largestNumber); }

std::optional<Term> Names::literal(const Syntax &word, int wanted)
{
    if (word.text == "none" && wanted >= cellSort)
        return constantTerm(wanted, none);
    if (const Meaning *meaning = find(word.text))
        return meaning->kind == Meaning::Value ? std::optional(constantTerm(meaning->sort, meaning->index))
                                               : std::nullopt;
    const bool isNumber = word.part == Part::Number;
    if (isNumber && (word.text.size() != 4 || (wanted != cellSort && word.text[0] != '0')))
        return constantTerm(intSort, numberIn(word));
    if (const int cell = cellNamed(word.text); cell != none)
        return constantTerm(cellSort, cell);
    if (!isNumber)
        return std::nullopt;
    report(word, Flaw::UnknownCell, {std::string(word.text)});
    return Term{};
}

std::optional<int> Names::constant(const Syntax &word, int sort)
{
    const std::optional<Term> term = literal(word, sort);
    if (!term && find(word.text) != nullptr)
        report(word, Flaw::NotConstant);
    else if (!term)
        reportUnknown(word);
    return term && check(word, {sort}, term->type) ? std::optional(term->index) : std::nullopt;
}

bool Names::check(const Syntax &at, Type wanted, Type found)
{
    if (wanted.sort == unknownSort || found.sort == unknownSort)
        return false;
    if (wanted != found)
        report(at, Flaw::WrongType, {nameOf(wanted), nameOf(found)});
    return wanted == found;
}

std::string Names::nameOf(Type type) const
{
    const std::string &name = m_rules.sorts[type.sort].name;
    return type.isSet ? "set(" + name + ')' : name;
}

} // namespace acies::board
