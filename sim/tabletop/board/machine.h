// Runs a flow graph from one die or dialogue to the next. It knows no game: all that it does is in the Rules.
#pragma once

#include "sim/model/hash.h"
#include "sim/tabletop/board/position.h"

#include <functional>

namespace acies::board {

/// The same numbers from one seed on every machine, which the standard distributions do not promise.
class Luck {
public:
    explicit Luck(std::uint64_t seed) : m_state(scramble(seed)) {}

    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }
    double share() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

private:
    std::uint64_t next() { return scramble(m_state += 0x9E3779B97F4A7C15ULL); }

    std::uint64_t m_state;
};

/// A fault in running ends the game, and is kept in the position. Nothing is thrown to the caller.
class Machine {
public:
    /// At the start of the game. What the sequence of play does on the way there is added to `effects`.
    Machine(const Rules &rules, std::vector<Effect> &effects);
    Machine(const Rules &rules, Position position) : m_rules(rules) { reset(std::move(position)); }

    const Position &position() const { return m_position; }
    void reset(Position position);
    /// From here on, into `effects`. Null stops it.
    void record(std::vector<Effect> *effects) { m_effects = effects; }
    /// A measure of all the work so far that is the same on every computer.
    std::int64_t steps() const { return m_steps; }

    /// Every legal one, with finishing last. `prefer` statements are run only `withPreferences`.
    std::vector<Choice> choices(bool withPreferences = false);
    /// A few legal ones at random, with finishing if that is legal: far less work than all of them.
    std::vector<Choice> someChoices(int count, Luck &luck, bool withPreferences);
    /// Why a choice is not legal, as NotOffered or Refused without the move's name; or nothing.
    std::optional<Fault> objection(const Choice &choice);
    /// It must be legal.
    void choose(const Choice &choice);
    void roll(int face);
    /// Cuts the game off at the active node.
    void halt(Flaw flaw, std::vector<std::string> details = {});

private:
    /// False to stop.
    using Visit = std::function<bool(const Choice &)>;

    // In machine.cpp.
    template <class Work> void guarded(Work work)
    {
        try {
            work();
        } catch (const Fault &fault) {
            stopWith(fault);
        }
    }
    void stopWith(const Fault &fault);
    [[noreturn]] void fail(Flaw flaw, std::vector<std::string> details = {}) const;
    void allowWork(bool withPreferences = false);
    void spend(std::int64_t steps)
    {
        m_steps += steps;
        if (m_steps > m_lastStep)
            runOut();
    }
    [[noreturn]] void runOut() const;
    void run();
    bool arrive(const FlowNode &node);
    int perform(const FlowNode &node);
    const FlowNode &runApart(const Routine &routine);
    Activation frameFor(int routine);
    Activation frameFor(const Term &call);
    Activation frameFor(const Choice &choice, std::size_t arguments);
    void enter(Activation frame);
    void release(const Activation &frame);
    void goOn(int way);
    void checkHoldings();

    // In updates.cpp.
    void assign(const Term &target, const Term &source);
    void assign(const Term &target, int assigned);
    void relate(const Term &related, bool holds);
    void propose(Update update);
    void apply(const Update &update);
    void applyTogether();
    void note(Effect effect);

    // In evaluation.cpp.
    int value(const Term &term);
    int compute(const Term &term);
    int arithmetic(const Term &term);
    int geometry(const Term &term);
    /// The result may be `room`, or lie in the position: it lasts only until something else is worked out.
    const Set &members(const Term &term, Set &room);
    Set members(const Term &term);
    int callFunction(const Term &call, Set *result);
    int lookUp(const Term &term);
    bool isRelated(const Term &term);
    std::optional<int> sideOf(const Term &term);
    int &local(int slot) { return m_position.locals[m_frame.firstLocal + slot]; }
    Set &localSet(int slot) { return m_position.localSets[m_frame.firstSet + slot]; }

    // In choices.cpp.
    Choice given(const Term &offer);
    Set domainOf(const Choice &choice, std::size_t parameter);
    const FlowNode *refusalOf(Choice &choice);
    int extend(Choice &choice, std::size_t parameter, const Visit &visit);
    void visitActions(const FlowNode &dialogue, const Visit &visit);
    bool mayFinish(const FlowNode &dialogue);
    bool isOffered(const Choice &choice);
    bool tryAtRandom(Choice &choice, Luck &luck);

    const Rules &m_rules;
    Position m_position;
    Activation m_frame; ///< Whose variables are being read: the top of the stack, or a function's.
    const FlowNode *m_node = nullptr; ///< Being run, for the place of a fault.
    std::vector<Effect> *m_effects = nullptr;
    std::int64_t m_steps = 0;
    std::int64_t m_lastStep = 0;
    int m_depth = 0; ///< Above 0 while a function or an action's conditions are run.
    int m_candidates = 0;
    int m_preference = 0;
    bool m_prefers = false;
};

} // namespace acies::board
