// A codec describes a value in a file once. Reading, checking, writing and the reference page all use that description.
#pragma once

#include "sim/base/limits.h"
#include "sim/io/yaml/node.h"
#include "sim/model/config.h"

#include <functional>

namespace acies {

/// Describes which values are allowed, as a tree that documentation and editors can walk.
struct Schema {
    enum class Kind : std::uint8_t { Number, Whole, Flag, Text, Choice, Reference, List, Struct, Table };

    Kind kind = Kind::Text;
    double least = 0; ///< Lower limit of a number, or of a list's length.
    double most = 0;
    /// A choice's ids; the name of the table that a reference or a table's keys refer to; or a struct's title.
    std::vector<std::string> words;
    std::vector<Schema> parts; ///< A struct's keys, or the item schema of a list or table.

    std::vector<std::string> orWords; ///< Plain words that may be written instead of a struct.
    bool orItem = false; ///< A list of one item may be written as that item.
    bool orPath = false; ///< The path of a file that holds the struct may be written instead.

    // These fields are set when the schema describes a key of a struct.
    std::string key;
    std::string help;
    bool required = false;
    std::string defaultText;
};

/// The ids of a config, against which references are checked.
struct KnownIds {
    std::map<std::string, std::vector<std::string>, std::less<>> ids; ///< The ids in each table, by the table's key.
    Removals removals;
};

struct ReadContext {
    Diagnostics &diagnostics;
    const KnownIds &knownIds;
    std::string key; ///< The key whose value is being read.

    ReadContext under(std::string_view inner) const { return {diagnostics, knownIds, std::string(inner)}; }
};

/// Reads and writes one type of value. `read` reports a bad value and carries on, usually leaving the value unchanged,
/// so that one pass finds every error.
template <class Value> struct Codec {
    Schema schema;
    std::function<void(const Node &, const ReadContext &, Value &)> read;
    std::function<Node(const Value &)> write;
};

/// Reads a whole file's value. `errorsBefore` is the error count from before the file was parsed. Returns nullopt if
/// the count has grown since.
template <class Value>
std::optional<Value> readFileValue(const Codec<Value> &codec, const Node &root, const ReadContext &context,
                                   int errorsBefore)
{
    Value value;
    codec.read(root, context, value);
    return context.diagnostics.errorCount() == errorsBefore ? std::optional(std::move(value)) : std::nullopt;
}

Codec<float> number(double least, double most);
Codec<int> whole(int least, int most);
Codec<bool> flag();
Codec<std::string> text(std::size_t mostBytes = limits::textBytes);
Codec<char> letter();
/// Reads the id of an entry in a table of the config.
Codec<std::string> reference(const std::string &table);

Schema makeSchema(Schema::Kind kind, double least = 0, double most = 0);
std::string joined(const std::vector<std::string> &words);
/// Returns the id that `typed` is most likely a misspelling of, or an empty string if no id is close.
std::string nearestId(const std::string &typed, const std::vector<std::string> &ids);
/// Returns the index in `ids` of the name in `node`. Reports an unknown name and returns -1.
int readName(const Node &node, const ReadContext &context, const std::vector<std::string> &ids);
/// If a mod has removed this id from the table, reports where the mod did so and returns true.
bool reportIfRemoved(const SourceLocation &place, const ReadContext &context, const std::string &table,
                     const std::string &id);
/// `expectMap` and `expectList` report a node of another kind. A null node counts as an empty list.
bool expectMap(const Node &node, const ReadContext &context);
bool expectList(const Node &node, const ReadContext &context, const Schema &schema);
/// Reports unknown and missing keys of a map.
void checkKeys(const Node &map, const ReadContext &context, const Schema &structSchema);

template <class Enum> Codec<Enum> choice()
{
    Schema schema = makeSchema(Schema::Kind::Choice);
    schema.words.assign(idsOf<Enum>.begin(), idsOf<Enum>.end());
    return {schema,
            [ids = schema.words](const Node &node, const ReadContext &context, Enum &value) {
                if (const int index = readName(node, context, ids); index >= 0)
                    value = static_cast<Enum>(index);
            },
            [](const Enum &value) { return Node::word(std::string(idOf(value))); }};
}

template <class Value> Codec<std::optional<Value>> maybe(const Codec<Value> &inner)
{
    return {inner.schema,
            [read = inner.read](const Node &node, const ReadContext &context, std::optional<Value> &value) {
                read(node, context, value.emplace());
            },
            [write = inner.write](const std::optional<Value> &value) { return value ? write(*value) : Node(); }};
}

template <class Item> Codec<std::vector<Item>> listOf(const Codec<Item> &item, int least, int most)
{
    Schema schema = makeSchema(Schema::Kind::List, least, most);
    schema.parts = {item.schema};
    return {schema,
            [schema, read = item.read](const Node &node, const ReadContext &context, std::vector<Item> &items) {
                if (!expectList(node, context, schema))
                    return;
                items.resize(node.items.size());
                for (std::size_t i = 0; i < items.size(); ++i)
                    read(node.items[i], context, items[i]);
            },
            [write = item.write](const std::vector<Item> &items) {
                Node list = Node::ofKind(Node::Kind::List);
                for (const Item &value : items)
                    list.items.push_back(write(value));
                return list;
            }};
}

/// Adds a check that spans several keys. The check runs only on a value that was read without errors.
template <class Value, class Check> Codec<Value> checked(Codec<Value> codec, Check check)
{
    codec.read = [read = codec.read, check](const Node &node, const ReadContext &context, Value &value) {
        const int errors = context.diagnostics.errorCount();
        read(node, context, value);
        if (context.diagnostics.errorCount() == errors)
            check(node, context, value);
    };
    return codec;
}

/// Builds the codec of a struct, key by key.
template <class Struct> class StructCodec {
public:
    explicit StructCodec(std::string title) { m_schema.words = {std::move(title)}; }

    /// Adds a key that may be left out, and is not written while it has its default value. `field` is a pointer to a
    /// member, or a function that returns a part of the struct.
    template <class Access, class Value>
    StructCodec &optional(const char *key, Access field, const Codec<Value> &codec, const char *help)
    {
        const Struct blank{};
        const Value fallback = std::invoke(field, blank);
        add(key, field, codec, help, [fallback](const Value &value) { return value != fallback; });
        m_schema.parts.back().defaultText = codec.write(fallback).text;
        return *this;
    }

    template <class Access, class Value>
    StructCodec &required(const char *key, Access field, const Codec<Value> &codec, const char *help)
    {
        add(key, field, codec, help, [](const Value &) { return true; });
        m_schema.parts.back().required = true;
        return *this;
    }

    /// Adds a key that is allowed here but is read before the struct is, such as `format`.
    StructCodec &readElsewhere(const char *key, const Schema &schema, const char *help)
    {
        describe(key, schema, help);
        m_readers.emplace_back([](const Node &, const ReadContext &, Struct &) {});
        m_writers.emplace_back([](const Struct &) { return Node(); });
        return *this;
    }

    /// Makes the struct be written on one line, in braces.
    StructCodec &inBraces()
    {
        m_flow = true;
        return *this;
    }

    Codec<Struct> codec() const
    {
        const auto self = std::make_shared<const StructCodec>(*this);
        return {
            m_schema,
            [self](const Node &node, const ReadContext &context, Struct &value) { self->read(node, context, value); },
            [self](const Struct &value) { return self->write(value); }};
    }

private:
    void describe(const char *key, const Schema &schema, const char *help)
    {
        m_schema.parts.push_back(schema);
        m_schema.parts.back().key = key;
        m_schema.parts.back().help = help;
    }

    template <class Access, class Value, class Filter>
    void add(const char *key, Access field, const Codec<Value> &codec, const char *help, const Filter &isWritten)
    {
        describe(key, codec.schema, help);
        m_readers.emplace_back([field, read = codec.read](const Node &node, const ReadContext &context, Struct &value) {
            read(node, context, std::invoke(field, value));
        });
        m_writers.emplace_back([field, isWritten, write = codec.write](const Struct &value) {
            return isWritten(std::invoke(field, value)) ? write(std::invoke(field, value)) : Node();
        });
    }

    void read(const Node &node, const ReadContext &context, Struct &value) const
    {
        if (!expectMap(node, context))
            return;
        checkKeys(node, context, m_schema);
        for (std::size_t i = 0; i < m_readers.size(); ++i)
            if (const Node *part = node.find(m_schema.parts[i].key))
                m_readers[i](*part, context.under(m_schema.parts[i].key), value);
    }

    Node write(const Struct &value) const
    {
        Node map = Node::ofKind(Node::Kind::Map);
        map.flow = m_flow;
        for (std::size_t i = 0; i < m_writers.size(); ++i)
            if (Node part = m_writers[i](value); part.kind != Node::Kind::Null)
                map.add(m_schema.parts[i].key, std::move(part));
        return map;
    }

    Schema m_schema = makeSchema(Schema::Kind::Struct);
    std::vector<std::function<void(const Node &, const ReadContext &, Struct &)>> m_readers;
    std::vector<std::function<Node(const Struct &)>> m_writers;
    bool m_flow = false;
};

/// Returns the codec of a map that has a required key for each value of an enum.
template <class Enum, class Value> Codec<ByEnum<Enum, Value>> enumMapCodec(const char *title, const Codec<Value> &codec)
{
    StructCodec<ByEnum<Enum, Value>> structSchema(title);
    for (const Enum key : valuesOf<Enum>())
        structSchema.required(
            std::string(idOf(key)).c_str(), [key](auto &all) -> auto & { return all[key]; }, codec, "");
    return structSchema.codec();
}

} // namespace acies
