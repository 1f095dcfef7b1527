// What the names of a rules file stand for, and the faults found while it is compiled.
#pragma once

#include "sim/tabletop/language/rules.h"
#include "sim/tabletop/language/syntax.h"

namespace acies::board {

struct Meaning {
    enum Kind : std::uint8_t { Value, Variable, Routine, Table, Relation, Map };

    Kind kind = Value;
    int index = 0;
    int sort = unknownSort; ///< Of a value.
    const Syntax *declared = nullptr; ///< Null if it is built in.
};

class Names {
public:
    explicit Names(Rules &rules);

    Rules &rules() { return m_rules; }
    void report(const Syntax &at, Flaw flaw, std::vector<std::string> details = {});
    /// With the nearest of `others` and the global names.
    void reportUnknown(const Syntax &name, std::vector<std::string> others = {});
    void reportTaken(const Syntax &name, const Syntax *first);
    /// Each such part of `parent` after the first.
    void reportRepeats(const Syntax &parent, Part part, const char *keyword);
    Faults faults() const;
    int offsetOf(const Syntax &syntax) const { return static_cast<int>(syntax.text.data() - m_rules.source.data()); }

    /// False, and reported, if the name is taken.
    bool add(const Syntax &name, Meaning meaning);
    void addBuiltIn(const std::string &name, const Meaning &meaning) { m_meanings.emplace(name, meaning); }
    const Meaning *find(std::string_view name) const;
    void addValue(int sort, const Syntax &name);
    /// A cell's name is no global one: a variable may be called a1.
    void addCell(const std::string &name);
    int cellNamed(std::string_view name) const;
    /// `unknownSort`, and reported, if the name is taken.
    int addSort(const Syntax &name);
    int findSort(std::string_view name) const;

    // Each of these reports what is wrong.
    int sortNamed(const Syntax &name);
    Type typeOf(const Syntax &type, bool mayHaveRange = false);
    int sortOf(const Syntax &type, bool mayHaveRange = false);
    Attribute *attributeOf(int sort, const Syntax &name);
    int numberIn(const Syntax &number, int least, int most);
    int numberIn(const Syntax &number);
    /// A number, a cell or a named value. `wanted` tells the number 1010 from the cell.
    std::optional<Term> literal(const Syntax &word, int wanted);
    std::optional<int> constant(const Syntax &word, int sort);
    bool check(const Syntax &at, Type wanted, Type found);

    template <class Enum> std::optional<Enum> word(const Syntax &name)
    {
        const std::optional<Enum> value = fromId<Enum>(name.text);
        if (!value) {
            std::string all;
            for (const std::string_view id : idsOf<Enum>)
                all.append(all.empty() ? "" : ", ").append(id);
            report(name, Flaw::UnknownWord, {std::string(name.text), all});
        }
        return value;
    }

    std::string nameOf(Type type) const;

private:
    bool isFull() const;

    Rules &m_rules;
    Faults m_faults;
    std::map<std::string, Meaning, std::less<>> m_meanings;
    std::map<std::string, Meaning, std::less<>> m_sorts;
    std::map<std::string, int, std::less<>> m_cells;
};

} // namespace acies::board
