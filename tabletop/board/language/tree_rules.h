// The PEGTL building blocks of the grammar: tokens, rules that build the syntax tree, and rules that report an error.
#pragma once

#include "tabletop/board/language/limits.h"
#include "tabletop/board/language/syntax.h"

#include <tao/pegtl.hpp>

namespace acies::tabletop::board::grammar {

namespace peg = tao::pegtl;

/// Builds the syntax tree during parsing.
class TreeBuilder {
public:
    explicit TreeBuilder(std::string_view source) : m_source(source), m_open(1) {}

    void open(const char *at);
    /// Completes the innermost open node. With `collapseSingleChild`, a node that has one child is replaced by it.
    void close(Part part, const char *begin, const char *end, bool collapseSingleChild);
    void abandon() { m_open.pop_back(); }
    /// Makes an error whose details include the token that follows `at`.
    RulesError errorAfter(const char *at, ErrorCode code, std::string_view wanted);
    const char *pastSpace(const char *at) const;
    Syntax result() { return std::move(m_open.front().front()); }

    /// Where to go on after an error. Up to `resume`, the lines are only searched for more errors.
    struct Recovery {
        const char *searchFrom;
        const char *resume;
    };
    /// Notes an error in the construct that begins at `start`, and drops the nodes that it left open. Throws the error
    /// again if there is no going on.
    Recovery recover(const RulesError &error, const char *start, std::size_t depth);
    std::size_t depth() const { return m_open.size(); }
    const char *endOfLine(const char *at) const;

    RulesErrors errors;
    std::vector<const char *> constructs; ///< The start of each statement or section that is being read.

private:
    /// Returns the next word, quoted text or single letter. It is empty at the end of the source.
    std::string_view tokenAfter(const char *at) const;
    std::string_view tokenAfter(std::string_view token) const { return tokenAfter(token.data() + token.size()); }
    const char *endOfBlock(const char *start) const;

    std::string_view m_source;
    const char *m_faultAt = nullptr; ///< The end of the last good token before a mismatch.
    std::vector<std::vector<Syntax>> m_open; ///< The children of each node that is still open.
};

/// A string literal that can be a template argument.
template <std::size_t Size> struct FixedString {
    char letters[Size]{};

    constexpr FixedString(const char (&text)[Size]) { std::copy_n(text, Size, letters); }
    constexpr std::string_view view() const { return {letters, Size - 1}; }
};

/// A rule that matches if `Derived::run(input, builder)` returns true. Otherwise the input is rewound.
template <class Derived> struct CustomRule {
    using rule_t = Derived;
    using subs_t = peg::empty_list;

    template <peg::apply_mode, peg::rewind_mode, template <class...> class, template <class...> class, class Input>
    static bool match(Input &in, TreeBuilder &builder)
    {
        auto marker = in.template mark<peg::rewind_mode::required>();
        return marker(Derived::run(in, builder));
    }
};

template <class... Rules, class Input> bool matches(Input &in, TreeBuilder &builder)
{
    return peg::normal<peg::seq<Rules...>>::template match<peg::apply_mode::nothing, peg::rewind_mode::required,
                                                           peg::nothing, peg::normal>(in, builder);
}

/// Skips whitespace and comments. Each token skips what comes before it, so a node's text ends at its last token.
struct Space : CustomRule<Space> {
    static bool run(auto &in, TreeBuilder &builder)
    {
        in.bump(builder.pastSpace(in.current()) - in.current());
        return true;
    }
};

template <FixedString Letters> struct Symbol : CustomRule<Symbol<Letters>> {
    static bool run(auto &in, TreeBuilder &builder)
    {
        Space::run(in, builder);
        if (!std::string_view(in.current(), in.size()).starts_with(Letters.view()))
            return false;
        in.bump(Letters.view().size());
        return true;
    }
};

/// Non-ASCII bytes count as letters, so that names can be in any script.
struct Letter : peg::sor<peg::identifier_other, peg::not_range<0, 127>> {};
template <FixedString Letters> struct Word : peg::seq<Symbol<Letters>, peg::not_at<Letter>> {};

template <Part Made, bool CollapseSingleChild, class... Rules>
struct NodeRule : CustomRule<NodeRule<Made, CollapseSingleChild, Rules...>> {
    static bool run(auto &in, TreeBuilder &builder)
    {
        Space::run(in, builder);
        const char *begin = in.current();
        builder.open(begin);
        if (!matches<Rules...>(in, builder)) {
            builder.abandon();
            return false;
        }
        builder.close(Made, begin, in.current(), CollapseSingleChild);
        return true;
    }
};

template <Part Made, class... Rules> using Tree = NodeRule<Made, false, Rules...>;
template <Part Made, class... Rules> using TreeIfSeveral = NodeRule<Made, true, Rules...>;

template <ErrorCode Raised, FixedString Wanted = ""> struct Fail : CustomRule<Fail<Raised, Wanted>> {
    static bool run(auto &in, TreeBuilder &builder) { throw builder.errorAfter(in.current(), Raised, Wanted.view()); }
};

/// Matches `Rule`, or else notes its error and skips it, so that the errors after it are found too. `Inner` is the rule
/// for what a broken block holds.
template <class Rule, class Inner> struct Recovering : CustomRule<Recovering<Rule, Inner>> {
    static bool run(auto &in, TreeBuilder &builder)
    {
        const char *start = builder.constructs.emplace_back(builder.pastSpace(in.current()));
        const std::size_t depth = builder.depth();
        const auto skipTo = [&in](const char *place) { in.bump(std::max(place, in.current()) - in.current()); };
        bool hasMatched = true;
        try {
            hasMatched = matches<Rule>(in, builder);
        } catch (const RulesError &error) {
            const TreeBuilder::Recovery recovery = builder.recover(error, start, depth);
            for (skipTo(recovery.searchFrom); builder.pastSpace(in.current()) < recovery.resume;)
                if (!matches<Inner>(in, builder))
                    skipTo(std::min(recovery.resume, builder.endOfLine(builder.pastSpace(in.current()))));
            skipTo(recovery.resume);
        }
        builder.constructs.pop_back();
        return hasMatched;
    }
};

template <FixedString Letters>
struct NeedSymbol : peg::sor<Symbol<Letters>, Fail<ErrorCode::ExpectedSymbol, Letters>> {};
template <FixedString Letters> struct NeedWord : peg::sor<Word<Letters>, Fail<ErrorCode::ExpectedOneOf, Letters>> {};
template <FixedString Block>
struct End : peg::sor<peg::seq<Word<"end">, Word<Block>>, Fail<ErrorCode::ExpectedEnd, Block>> {};

} // namespace acies::tabletop::board::grammar
