#include "sim/base/limits.h"
#include "sim/formats/keys.h"
#include "sim/io/storage.h"

#include "sim/base/utf8.h"
#include <sstream>

namespace acies {
namespace {

/// Wraps a codec so that it reads either the value itself or the path of a file that holds the value.
template <class Value> Codec<Value> inlineOrPath(const FileKind &kind, Codec<Value> codec)
{
    codec.schema.orPath = true;
    codec.read = [&kind, read = codec.read](const Node &node, const ReadContext &context, Value &value) {
        std::optional<Node> file;
        if (node.isScalar()) {
            // A battle that did not come from a file, such as one inside a replay, must not make us read files.
            if (node.place().file.empty() && !expectMap(node, context))
                return;
            file = readYaml(resolvePath(node.place().file, node.text), context.diagnostics, node.place());
            if (!file)
                return;
        }
        const Node &root = file ? *file : node;
        if (isReadableAs(kind, root, context.diagnostics))
            read(root, context, value);
    };
    return codec;
}

Codec<std::vector<std::string>> mapCodec()
{
    const auto read = [](const Node &node, const ReadContext &context, std::vector<std::string> &rows) {
        std::string all;
        text(limits::fileBytes).read(node, context, all);
        std::istringstream lines(all);
        int count = 0;
        for (std::string row; lines >> row;)
            if (++count <= limits::fieldCells) // Millions of short rows would fill the memory.
                rows.push_back(row);
        if (count > limits::fieldCells || (count > 0 && std::ssize(rows.front()) > limits::fieldCells)) {
            context.diagnostics.error(node.place(), Problem::MapTooLarge,
                                      {context.key, std::to_string(rows.front().size()), std::to_string(count),
                                       std::to_string(limits::fieldCells)});
            rows.clear();
        }
    };
    const auto write = [](const std::vector<std::string> &rows) {
        std::string all;
        for (const std::string &row : rows)
            all += row + '\n';
        return rows.empty() ? Node() : Node::string(all);
    };
    return {text().schema, read, write};
}

/// Checks a ground or height map. The map also sets the field's size, unless `columns` and `rows` are given.
void checkMap(const Node &node, const ReadContext &context, const char *key, const std::vector<std::string> &map,
              std::string_view letters, Field &field)
{
    if (map.empty())
        return;
    const Node &value = *node.find(key);
    SourceLocation place = value.place();
    field.rows = field.rows > 0 ? field.rows : static_cast<int>(map.size());
    field.columns = field.columns > 0 ? field.columns : static_cast<int>(map.front().size());
    if (std::ssize(map) != field.rows)
        context.diagnostics.error(place, Problem::MapRows,
                                  {key, std::to_string(map.size()), std::to_string(field.rows)});
    constexpr int mostReported = 20;
    const int errors = context.diagnostics.errorCount();
    for (std::size_t row = 0; row < map.size() && context.diagnostics.errorCount() < errors + mostReported; ++row) {
        if (value.literal)
            place = {place.file, place.line + 1, 1};
        const std::size_t bad = letters.empty() ? std::string::npos : map[row].find_first_not_of(letters);
        if (bad != std::string::npos) {
            std::size_t end = bad + 1;
            while (end < map[row].size() && !startsLetter(map[row][end]))
                ++end;
            const std::string letter = map[row].substr(bad, end - bad);
            if (!reportIfRemoved(place, context.under(key), "ground_letters", letter))
                context.diagnostics.error(place, Problem::MapLetter, {key, letter, std::string(letters)});
        } else if (std::ssize(map[row]) != field.columns) {
            context.diagnostics.error(
                place, Problem::MapColumns,
                {key, std::to_string(row + 1), std::to_string(map[row].size()), std::to_string(field.columns)});
        }
    }
}

void checkField(const Node &node, const ReadContext &context, Field &field)
{
    const auto &ids = context.knownIds.ids;
    const auto letters = ids.find("ground_letters");
    checkMap(node, context, "ground", field.ground,
             letters == ids.end() ? std::string_view() : std::string_view(letters->second.front()), field);
    checkMap(node, context, "height", field.height, "0123456789", field);
    std::set<std::string> names;
    for (std::size_t i = 0; i < field.landmarks.size(); ++i)
        if (const std::string &name = field.landmarks[i].name; !names.insert(normalId(name)).second)
            context.diagnostics.error(node.find("landmarks")->items[i].placeOf("name"), Problem::SameName, {name});
}

Codec<Landmark> landmarkCodec()
{
    return StructCodec<Landmark>("Landmark")
        .required("name", &Landmark::name, text(), "Shown on the map. A plan names the place by it.")
        .required("x_m", &Landmark::xMetres, number(-limits::metres, limits::metres),
                  "East of the middle of the field.")
        .required("y_m", &Landmark::yMetres, number(-limits::metres, limits::metres),
                  "North of the middle of the field.")
        .optional("held_by", &Landmark::heldBy, maybe(whole(0, 1)),
                  "Makes it an objective of this side, 0 or 1. If neither army breaks, the side with more objectives "
                  "wins. The enemy takes one by ending the battle with more soldiers within 200 m.")
        .inBraces()
        .codec();
}

Codec<Field> fieldCodec()
{
    const Codec<Field> codec =
        StructCodec<Field>("Field")
            .optional(
                "columns", &Field::columns, whole(1, limits::fieldCells),
                "The width in 50 m cells. If left out: that of the maps, or room for both armies and their flanking.")
            .optional("rows", &Field::rows, whole(1, limits::fieldCells),
                      "The depth in 50 m cells, with the same default as `columns`.")
            .optional("gap_m", &Field::gapMetres, number(0, limits::metres),
                      "The distance between the armies' front edges, centred on the middle of the field.")
            .optional("ground", &Field::ground, mapCodec(),
                      "A line of letters for each row, north first. Each kind of terrain has its letter.")
            .optional("height", &Field::height, mapCodec(),
                      "A line of digits for each row, north first. Each digit is a cell's height.")
            .optional("height_step_m", &Field::heightStepMetres, number(0, 1000),
                      "The height that one unit of `height` stands for.")
            .optional("landmarks", &Field::landmarks, listOf(landmarkCodec(), 0, limits::landmarks),
                      "The named places.")
            .codec();
    return checked(codec, checkField);
}

Codec<PerSide<General>> sidesCodec()
{
    const Codec<std::vector<General>> list =
        listOf(StructCodec<General>("Side")
                   .optional("name", &General::name, text(), "Shown in results. If left out: the army's name.")
                   .required("army", &General::army, inlineOrPath(armyFile, armyCodec()),
                             "The army, or the path of its file relative to this one.")
                   .required("tactic", &General::tactic, inlineOrPath(tacticFile, tacticCodec()),
                             "The tactic, or the path of its file.")
                   .optional("offset_m", &General::offsetMetres, number(-limits::metres, limits::metres),
                             "Shifts the army this far to its own right from the middle of the field.")
                   .codec(),
               2, 2);
    return {list.schema,
            [read = list.read](const Node &node, const ReadContext &context, PerSide<General> &sides) {
                std::vector<General> found;
                read(node, context, found);
                found.resize(2);
                sides = {found[0], found[1]};
            },
            [write = list.write](const PerSide<General> &sides) { return write({sides[0], sides[1]}); }};
}

Codec<Lesson> lessonCodec()
{
    return StructCodec<Lesson>("Lesson")
        .required("idea", &Lesson::idea, text(), "The one idea that the lesson teaches.")
        .optional("uses", &Lesson::uses, maybe(choice<Skill>()),
                  "What the winning battle must show. If left out, any victory passes.")
        .optional("hints", &Lesson::hints, listOf(text(), 0, 10), "Given one at a time, when the player asks.")
        .optional("moral", &Lesson::moral, text(), "Shown once the lesson is passed.")
        .optional("solution", &Lesson::solution, text(), "The path of a tactic that passes the lesson.")
        .optional("pass_percent", &Lesson::passPercent, whole(1, 100), "The share of battles that a plan must win.")
        .codec();
}

} // namespace

Codec<std::vector<std::string>> modPathsCodec()
{
    constexpr int mostMods = 100;
    Codec<std::vector<std::string>> codec = listOf(text(), 0, mostMods);
    codec.schema.orPath = true;
    codec.read = [readList = codec.read](const Node &node, const ReadContext &context,
                                         std::vector<std::string> &paths) {
        node.isScalar() ? text().read(node, context, paths.emplace_back()) : readList(node, context, paths);
        std::erase(paths, "");
    };
    codec.write = [writeList = codec.write](const std::vector<std::string> &paths) {
        return paths.size() == 1 ? Node::string(paths.front()) : writeList(paths);
    };
    return codec;
}

const Codec<Battle> &battleCodec()
{
    static const Codec<Battle> codec =
        StructCodec<Battle>("Battle")
            .readElsewhere("format", whole(1, yamlFormat).schema, formatHelp)
            .readElsewhere("config", modPathsCodec().schema,
                           "The path of a mod to apply to the shipped config, relative to this file; or a list of "
                           "mods, where later ones override earlier ones.")
            .optional("name", &Battle::name, text(), "Shown in the window.")
            .optional("briefing", &Battle::briefing, text(), "What the player should know before planning.")
            .optional("block_size", &Battle::blockSize, maybe(whole(1, limits::soldiersPerSide)),
                      "The most foot or horse in a block, in place of each type's own limit.")
            .optional("time_limit_s", &Battle::timeLimit, whole(1, limits::duration),
                      "The time at which night falls and the battle ends.")
            .optional("points", &Battle::points, maybe(whole(1, 1'000'000'000)), "The most that an army may cost.")
            .optional("field", &Battle::field, fieldCodec(), "If left out: a plain with room for both armies.")
            .required("sides", &Battle::sides, sidesCodec(),
                      "The first stands south and faces north; the second faces it.")
            .optional("history", &Battle::history, maybe(historyCodec()),
                      "What really happened, for the `scorecard` command.")
            .optional("lesson", &Battle::lesson, maybe(lessonCodec()),
                      "Makes the battle a lesson, in which the player plans for the first side.")
            .codec();
    return codec;
}

} // namespace acies
