#include "tabletop/board/language/grammar.h"

namespace acies::tabletop::board {
namespace grammar {

void TreeBuilder::open(const char *at)
{
    if (std::ssize(m_open) > limits::syntaxDepth)
        throw errorAt(m_source, at - m_source.data(), ErrorCode::TooDeep);
    m_open.emplace_back();
}

void TreeBuilder::close(Part part, const char *begin, const char *end, bool collapseSingleChild)
{
    Syntax made{part, {begin, end}, std::move(m_open.back())};
    m_open.pop_back();
    if (part == Part::Text)
        made.text = made.text.substr(1, made.text.size() - 2);
    const int most = part == Part::Text ? limits::textBytes : limits::nameBytes;
    if ((part == Part::Text || part == Part::Name || part == Part::Number) && std::ssize(made.text) > most)
        throw errorAt(m_source, begin - m_source.data(), ErrorCode::WordTooLong, {std::to_string(most)});
    m_open.back().push_back(std::move(collapseSingleChild && made.children.size() == 1 ? made.children.front() : made));
}

const char *TreeBuilder::pastSpace(const char *at) const
{
    std::size_t offset = m_source.find_first_not_of(" \t\r\n", at - m_source.data());
    while (offset < m_source.size() && m_source[offset] == '#')
        offset = m_source.find_first_not_of(" \t\r\n", m_source.find('\n', offset));
    return m_source.data() + std::min(offset, m_source.size());
}

const char *TreeBuilder::endOfLine(const char *at) const
{
    return m_source.data() + std::min(m_source.find('\n', at - m_source.data()), m_source.size());
}

std::string_view TreeBuilder::tokenAfter(const char *at) const
{
    const std::string_view rest = m_source.substr(pastSpace(at) - m_source.data());
    if (rest.starts_with('"'))
        return rest.substr(0, std::min(rest.find_first_of("\"\n", 1), rest.size()) + 1);
    const auto isLetter = [](unsigned char byte) { return byte > 127 || byte == '_' || std::isalnum(byte) != 0; };
    return rest.substr(0, std::max<std::size_t>(1, std::ranges::find_if_not(rest, isLetter) - rest.begin()));
}

/// Finds the "end" that goes with the "begin" at `start`, and returns the place after the word that follows it.
const char *TreeBuilder::endOfBlock(const char *start) const
{
    std::string_view token = tokenAfter(start);
    for (int depth = 1; depth > 0 && !token.empty();) {
        token = tokenAfter(token);
        depth += token == "begin" ? 1 : token == "end" ? -1 : 0;
    }
    token = tokenAfter(token);
    return token.data() + token.size();
}

TreeBuilder::Recovery TreeBuilder::recover(const RulesError &error, const char *start, std::size_t depth)
{
    constexpr std::size_t mostErrors = 50;
    const char *fault = std::exchange(m_faultAt, nullptr);
    if (fault == nullptr || errors.size() + 1 >= mostErrors)
        throw RulesError(error);
    m_open.resize(depth);
    // Each block that is still open at the end of the file would report the same place.
    if (errors.empty() || std::pair(errors.back().line, errors.back().column) != std::pair(error.line, error.column))
        errors.push_back(error);

    std::string_view next = tokenAfter(fault);
    if (tokenAfter(start) != "begin") {
        if (error.code == ErrorCode::ExpectedSymbol && error.details.front() == ";" && next.data() > endOfLine(fault))
            return {fault, fault};
        const auto endsSkip = [&] {
            return next.data() > start && (next == "begin" || next == "end" || next == "else");
        };
        while (!next.empty() && next != ";" && !endsSkip())
            next = tokenAfter(next);
        const char *resume = next.data() + (next == ";" ? 1 : 0);
        return {resume, resume};
    }
    const auto isClosedHere = [&](const char *open) {
        return tokenAfter(open) == "begin" && tokenAfter(tokenAfter(open)) == tokenAfter(next);
    };
    if (error.code == ErrorCode::ExpectedEnd
        && (next == "begin" || (next == "end" && std::ranges::any_of(constructs, isClosedHere))))
        return {fault, fault}; // The block's own end is missing.
    const char *resume = endOfBlock(start);
    const std::string_view block = tokenAfter(tokenAfter(start));
    const bool holdsStatements = block != "map" && block != "table";
    return {holdsStatements ? std::min(resume, endOfLine(error.code == ErrorCode::ExpectedEnd ? next.data() : fault))
                            : resume,
            resume};
}

RulesError TreeBuilder::errorAfter(const char *at, ErrorCode code, std::string_view wanted)
{
    m_faultAt = at;
    const std::size_t next = pastSpace(at) - m_source.data();
    const std::string_view rest = m_source.substr(next);
    // The excerpt includes the word after "end", because "end" alone would not tell which block was closed.
    const std::size_t length = rest.find_first_of(" \t\r\n;,(){}", rest.starts_with("end ") ? 4 : 0);
    std::vector<std::string> details{excerpt(rest.substr(0, std::max<std::size_t>(length, 1)), 30)};
    if (!wanted.empty())
        details.emplace(details.begin(), wanted);
    // A missing semicolon or bracket is reported where it belongs, and not at the next token, which may be on a later
    // line.
    const bool isMissing = code == ErrorCode::ExpectedSymbol || code == ErrorCode::UnclosedQuote;
    return errorAt(m_source, isMissing ? at - m_source.data() : next, code, std::move(details));
}

} // namespace grammar

std::optional<Syntax> parseRules(std::string_view source, RulesErrors &errors)
{
    if (std::ssize(source) > limits::rulesBytes) {
        errors.push_back({ErrorCode::TooLong, 0, 0, {std::to_string(limits::rulesBytes / 1024)}});
        return std::nullopt;
    }
    grammar::TreeBuilder builder(source);
    tao::pegtl::memory_input<tao::pegtl::tracking_mode::lazy> input(source.data(), source.size(), "");
    try {
        grammar::matches<grammar::File>(input, builder);
    } catch (const RulesError &error) {
        builder.errors.push_back(error);
    }
    errors.insert(errors.end(), builder.errors.begin(), builder.errors.end());
    return builder.errors.empty() ? std::optional(builder.result()) : std::nullopt;
}

} // namespace acies::tabletop::board
