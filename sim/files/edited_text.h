// Saves a value of any kind into the text that it was read from, and checks by reading the result back.
#pragma once

#include "sim/files/keys.h"
#include "sim/files/yaml/parse.h"
#include "sim/files/yaml/patch.h"

namespace acies {

/// `write` makes the whole tree of a file from a value and the tree that the value was read from.
template <class Value, class Write>
std::string editedText(const Codec<Value> &codec, const std::string &original, const std::string &file,
                       const Value &value, const Node &after, Write write)
{
    const auto read = [&](const std::string &text) -> std::optional<std::pair<Node, Value>> {
        Diagnostics diagnostics;
        Value found;
        const std::optional<Node> root = parseYaml(text, file, diagnostics);
        if (root)
            codec.read(*root, {diagnostics, {}, {}}, found);
        return root && !diagnostics.hasErrors() ? std::optional(std::pair(*root, found)) : std::nullopt;
    };
    if (const auto before = read(original)) {
        std::string patched = patchYaml(original, before->first, write(before->second, before->first), after);
        if (const auto again = read(patched); again && again->second == value)
            return patched;
    }
    return rewriteKeepingComments(original, after);
}

template <class Value>
std::string editedText(const Codec<Value> &codec, const std::string &original, const Value &value)
{
    const auto write = [&](const Value &each, const Node & /*root*/) { return withFormat(codec.write(each)); };
    return editedText(codec, original, {}, value, write(value, {}), write);
}

} // namespace acies
