// Checks the names and types of one routine, and lays out its piece of the flow graph.
#pragma once

#include "sim/tabletop/language/names.h"

namespace acies::board {

class RoutineCompiler {
public:
    RoutineCompiler(Names &names, int routine);

    /// The units' first attributes and places, and the variables' first values.
    void compileSetup(const Syntax &file);
    void compile(const Syntax &declaration);

private:
    /// A way out of a node that leads nowhere yet.
    struct LooseEnd {
        int node = 0;
        int way = 0;
    };
    using LooseEnds = std::vector<LooseEnd>;

    struct Local {
        const Syntax *name = nullptr;
        Term term;
        int parameter = none;
        bool isBound = true; ///< A relation binds a variable that nothing above has given a value.
        bool awaitsUse = false; ///< A relation brought in this name, which is a slip unless it is then used.
    };

    // In flow.cpp: the graph, and the variables in scope.
    /// Adds a node where the loose ends lead, and leaves its first way out loose.
    int add(Step step, const Syntax &at, std::vector<Term> terms = {}, int ways = 1, std::string text = {});
    void leadTo(int node);
    void loosen(const LooseEnds &ends) { m_ends.insert(m_ends.end(), ends.begin(), ends.end()); }
    Term newSlot(const Syntax &at, Type type);
    Term addLocal(const Syntax &name, Type type);
    Local *findLocal(std::string_view name);
    void closeScope(std::size_t localCount);
    void declareParameters(const Syntax &parameters);
    Term domainOf(const Syntax &parameter, int sort);
    void compileAction(const Syntax &block);
    bool changesTheGame(const Syntax &syntax) const;
    void notePlay(const Syntax &at);

    // In statements.cpp.
    void block(const Syntax &syntax);
    void statement(const Syntax &syntax);
    void variable(const Syntax &syntax);
    void simple(const Syntax &syntax);
    bool command(const Syntax &syntax);
    void assignment(const Syntax &syntax);
    void condition(const Syntax &syntax);
    void preference(const Syntax &syntax);
    void branch(const Syntax &syntax);
    void cases(const Syntax &syntax);
    void countedLoop(const Syntax &syntax);
    void loopOver(const Syntax &syntax);
    void whileLoop(const Syntax &syntax);
    void parallel(const Syntax &syntax);
    void leave(const Syntax &syntax);
    void offer(const Syntax &syntax, Step step);
    void select(const Syntax &syntax, Step step);
    Term target(const Syntax &syntax);

    // In terms.cpp. `hint` gives a type to what has none of its own, such as `none`.
    Term term(const Syntax &syntax, Type hint = {});
    Term typed(const Syntax &syntax, Type wanted);
    Term pure(const Syntax &syntax, Type wanted);
    Term anySet(const Syntax &syntax, int sortHint = unknownSort);
    Term made(const Syntax &at, Op op, Type type, std::vector<Term> parts, int index = 0);
    Term word(const Syntax &syntax, Type hint);
    Term path(const Syntax &syntax);
    Term setOf(const Syntax &syntax, Type hint);
    Term chain(const Syntax &syntax, Type hint);
    Term operation(const Syntax &sign, Term left, const Syntax &leftSyntax, const Syntax &rightSyntax);
    Term lookup(const Syntax &syntax);
    void reportUnknown(const Syntax &name);

    // In calls.cpp.
    Term call(const Syntax &syntax, Type hint);
    Term routineCall(const Syntax &syntax, int routine);
    Term related(const Syntax &pair, int relation, Step use);
    Term side(const Syntax &syntax, int sort, Step use);
    std::optional<Term> builtIn(const Syntax &syntax, Type hint);
    std::optional<Term> mapFunction(const Syntax &syntax, Type hint);
    Term place(const Syntax &syntax);
    bool hasArguments(const Syntax &syntax, std::size_t count);

    Names &m_names;
    Rules &m_rules;
    Routine &m_routine;
    LooseEnds m_ends;
    LooseEnds m_declined; ///< Of the optional dialogues in this block: they lead to its end.
    LooseEnds *m_skipped = nullptr; ///< In a findall, where a false condition leads.
    std::vector<Local> m_locals;
    bool m_isPure = false;
    bool m_inConditions = false; ///< Of an action.
    bool m_returns = false;
    int m_parallelDepth = 0;
    int m_lastParameter = none; ///< The last that an action's conditions have read so far.
};

/// A vector's braces would copy each term, with all its parts.
template <class... Terms> std::vector<Term> termsOf(Terms &&...terms)
{
    std::vector<Term> all;
    (all.push_back(std::forward<Terms>(terms)), ...);
    return all;
}

} // namespace acies::board
