// The PEGTL rules that the grammar is made of: tokens, rules that build the tree, and rules that report a fault.
#pragma once

#include "sim/tabletop/language/limits.h"
#include "sim/tabletop/language/syntax.h"

#include <tao/pegtl.hpp>

namespace acies::board::grammar {

namespace peg = tao::pegtl;

/// The tree so far.
class Builder {
public:
    explicit Builder(std::string_view source) : m_source(source), m_open(1) {}

    void open(const char *at);
    /// With `passOn`, a part that has one child gives way to that child.
    void close(Part part, const char *begin, const char *end, bool passOn);
    void abandon() { m_open.pop_back(); }
    /// It also tells what stands after `at`.
    Fault faultAfter(const char *at, Flaw flaw, std::string_view wanted) const;
    const char *pastSpace(const char *at) const;
    Syntax result() { return std::move(m_open.front().front()); }

private:
    std::string_view m_source;
    std::vector<std::vector<Syntax>> m_open; ///< The children of each part that has begun.
};

/// A string as a template's argument.
template <std::size_t Size> struct Spelling {
    char letters[Size]{};

    constexpr Spelling(const char (&text)[Size]) { std::copy_n(text, Size, letters); }
    constexpr std::string_view view() const { return {letters, Size - 1}; }
};

/// A rule whose `Derived::run(input, builder)` says whether it matches. The input is rewound if not.
template <class Derived> struct Custom {
    using rule_t = Derived;
    using subs_t = peg::empty_list;

    template <peg::apply_mode, peg::rewind_mode, template <class...> class, template <class...> class, class Input>
    static bool match(Input &in, Builder &builder)
    {
        auto marker = in.template mark<peg::rewind_mode::required>();
        return marker(Derived::run(in, builder));
    }
};

template <class... Rules, class Input> bool matches(Input &in, Builder &builder)
{
    return peg::normal<peg::seq<Rules...>>::template match<peg::apply_mode::nothing, peg::rewind_mode::required,
                                                           peg::nothing, peg::normal>(in, builder);
}

/// Space and comments. Every token skips those before it, so a part's text ends with its last token.
struct Space : Custom<Space> {
    static bool run(auto &in, Builder &builder)
    {
        in.bump(builder.pastSpace(in.current()) - in.current());
        return true;
    }
};

template <Spelling Letters> struct Symbol : Custom<Symbol<Letters>> {
    static bool run(auto &in, Builder &builder)
    {
        Space::run(in, builder);
        if (!std::string_view(in.current(), in.size()).starts_with(Letters.view()))
            return false;
        in.bump(Letters.view().size());
        return true;
    }
};

/// Bytes past ASCII are letters, so that names can be in any script.
struct Letter : peg::sor<peg::identifier_other, peg::not_range<0, 127>> {};
template <Spelling Letters> struct Word : peg::seq<Symbol<Letters>, peg::not_at<Letter>> {};

template <Part Made, bool PassOn, class... Rules> struct Builds : Custom<Builds<Made, PassOn, Rules...>> {
    static bool run(auto &in, Builder &builder)
    {
        Space::run(in, builder);
        const char *begin = in.current();
        builder.open(begin);
        if (!matches<Rules...>(in, builder)) {
            builder.abandon();
            return false;
        }
        builder.close(Made, begin, in.current(), PassOn);
        return true;
    }
};

template <Part Made, class... Rules> using Tree = Builds<Made, false, Rules...>;
template <Part Made, class... Rules> using TreeIfSeveral = Builds<Made, true, Rules...>;

template <Flaw Raised, Spelling Wanted = ""> struct Fail : Custom<Fail<Raised, Wanted>> {
    static bool run(auto &in, Builder &builder) { throw builder.faultAfter(in.current(), Raised, Wanted.view()); }
};

template <Spelling Letters> struct NeedSymbol : peg::sor<Symbol<Letters>, Fail<Flaw::ExpectedSymbol, Letters>> {};
template <Spelling Letters> struct NeedWord : peg::sor<Word<Letters>, Fail<Flaw::ExpectedOneOf, Letters>> {};
template <Spelling Block> struct End : peg::sor<peg::seq<Word<"end">, Word<Block>>, Fail<Flaw::ExpectedEnd, Block>> {};

} // namespace acies::board::grammar
