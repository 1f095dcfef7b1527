#include "sim/formats/file_kind.h"

namespace acies {
namespace {

/// Scores how well a file matches a kind: two points for each of the kind's keys, and one for each misspelling of one.
int matchScore(const FileKind &kind, const Node &root)
{
    std::vector<std::string> known;
    for (const Schema &part : kind.schema().parts)
        known.push_back(part.key);
    int points = 0;
    for (const Node &key : root.keys) {
        const std::string nearest = nearestId(key.text, known);
        if (!nearest.empty() && nearest != "format" && nearest != "name")
            points += nearest == normalId(key.text) ? 2 : 1;
    }
    return points;
}

const FileKind *lastKindThat(const std::function<bool(const FileKind *)> &matches)
{
    const auto found = std::find_if(fileKinds().rbegin(), fileKinds().rend(), matches);
    return found != fileKinds().rend() ? *found : nullptr;
}

const Schema *findKey(const Schema &schema, std::string_view structTitle, std::string_view key)
{
    for (const Schema &part : schema.parts) {
        if (schema.kind == Schema::Kind::Struct && schema.words.front() == structTitle && part.key == key)
            return &part;
        if (const Schema *found = findKey(part, structTitle, key))
            return found;
    }
    return nullptr;
}

} // namespace

FileKinds yamlFileKinds()
{
    FileKinds kinds = fileKinds();
    std::erase_if(kinds, [](const FileKind *kind) { return kind->schema == nullptr; });
    return kinds;
}

const FileKind *kindOfFile(const Path &path, Diagnostics &diagnostics)
{
    if (const FileKind *kind =
            lastKindThat([&](const FileKind *each) { return each->matchesFile != nullptr && each->matchesFile(path); }))
        return kind;
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored)
        || (isShipped(path) && !listFolder(path, diagnostics).yamlFiles.empty()))
        return &configFile;
    const std::optional<Node> root = isRereadable(path, diagnostics) ? readYaml(path, diagnostics) : std::nullopt;
    const FileKind *kind = root ? kindOf(*root) : nullptr;
    // A file in a newer format may have no keys that we know. It is reported as too new, and not as of an unknown kind.
    if (root && kind == nullptr && hasKnownFormat(*root, diagnostics))
        diagnostics.error(root->place(), Problem::UnknownFileKind);
    return kind;
}

bool isOfKind(const Path &path, const FileKind &kind)
{
    Diagnostics ignored;
    return kindOfFile(path, ignored) == &kind;
}

const FileKind *kindOf(const Node &root)
{
    const FileKind *kind =
        lastKindThat([&](const FileKind *each) { return each->hasOwnKey != nullptr && each->hasOwnKey(root); });
    if (kind != nullptr)
        return kind;
    // A file that has lost its own key is still known by several of its others.
    kind = kindByKeys(root);
    int most = std::max(5, kind != nullptr ? matchScore(*kind, root) : 0);
    for (const FileKind *each : yamlFileKinds())
        if (const int points = matchScore(*each, root); points > most) {
            most = points;
            kind = each;
        }
    return kind;
}

const FileKind *kindByKeys(const Node &root)
{
    const FileKind *best = nullptr;
    int most = 0;
    for (const FileKind *kind : yamlFileKinds())
        if (const int points = kind->hasOwnKey == nullptr ? matchScore(*kind, root) : 0; points > most) {
            most = points;
            best = kind;
        }
    return best;
}

Node withFormat(Node root)
{
    root.keys.insert(root.keys.begin(), Node::string("format"));
    root.items.insert(root.items.begin(), Node::word(std::to_string(yamlFormat)));
    return root;
}

bool hasKnownFormat(const Node &root, Diagnostics &diagnostics)
{
    if (const Node *stated = root.find("format")) {
        int format = yamlFormat;
        whole(1, std::numeric_limits<int>::max()).read(*stated, {diagnostics, {}, "format"}, format);
        if (format > yamlFormat) {
            diagnostics.error(stated->place(), Problem::FutureFormat,
                              {std::to_string(format), std::to_string(yamlFormat)});
            return false;
        }
    }
    return true;
}

bool isReadableAs(const FileKind &kind, const Node &root, Diagnostics &diagnostics)
{
    if (!hasKnownFormat(root, diagnostics))
        return false;
    const FileKind *found = kindByKeys(root);
    if (found != nullptr && found != &kind && matchScore(kind, root) == 0) {
        diagnostics.error(root.place(), Problem::WrongFileKind, {std::string(kind.id), std::string(found->id)});
        return false;
    }
    return true;
}

const Schema &keySchema(std::string_view structTitle, std::string_view key)
{
    for (const FileKind *kind : yamlFileKinds())
        if (const Schema *found = findKey(kind->schema(), structTitle, key))
            return *found;
    throw std::out_of_range(std::string(key));
}

} // namespace acies
