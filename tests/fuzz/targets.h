// What the fuzzers run on each input. Each does what the programs do with such bytes, and throws if a promise is
// broken.
#pragma once

#include <array>
#include <stdexcept>
#include <string>

namespace acies::fuzz {

/// Each is true if the product took the input, or a part of it, and false if it refused it all.
using Target = bool (*)(const std::string &bytes);

/// The bytes of a YAML file of any kind.
bool tryYaml(const std::string &bytes);
/// A whole SQLite file, or else a list of changes to make to the released replay.
bool tryReplay(const std::string &bytes);
/// A game's name, then lines: "wait", "restart", or a digit for a sender and the text of their message.
/// Without a game's name, the bytes are one message.
bool tryMessages(const std::string &bytes);
/// A rules file or a saved game.
bool tryRules(const std::string &bytes);

/// By the name of the folder that holds their first inputs, and those that once did harm.
inline constexpr std::array<std::pair<const char *, Target>, 4> targets{
    {{"yaml", tryYaml}, {"replay", tryReplay}, {"messages", tryMessages}, {"rules", tryRules}}};

inline void require(bool holds, const char *promise)
{
    if (!holds)
        throw std::logic_error(promise);
}

} // namespace acies::fuzz
