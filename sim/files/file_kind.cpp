#include "sim/files/keys.h"

namespace acies {
namespace {

/// Two points for each key of the kind, and one for each near miss.
int likeness(FileKind kind, const Node &root)
{
    std::vector<std::string> known;
    for (const Shape &part : shapeOf(kind).parts)
        known.push_back(part.key);
    int points = 0;
    for (const Node &key : root.keys) {
        const std::string nearest = nearestId(key.text, known);
        if (!nearest.empty() && nearest != "format" && nearest != "name")
            points += nearest == normalId(key.text) ? 2 : 1;
    }
    return points;
}

} // namespace

const Shape &shapeOf(FileKind kind)
{
    switch (kind) {
    case FileKind::Tactic: return tacticCodec().shape;
    case FileKind::Army: return armyCodec().shape;
    case FileKind::Battle: return battleCodec().shape;
    case FileKind::Config: break;
    }
    return configCodec().shape;
}

std::optional<FileKind> kindOf(const Node &root)
{
    std::optional<FileKind> best;
    int most = 0;
    for (const FileKind kind : valuesOf<FileKind>())
        if (const int points = likeness(kind, root); points > most) {
            most = points;
            best = kind;
        }
    return best;
}

std::optional<FileKind> kindOfFile(const Path &path, Diagnostics &diagnostics)
{
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored))
        return FileKind::Config;
    const std::optional<Node> root = readYaml(path, diagnostics);
    const std::optional<FileKind> kind = root ? kindOf(*root) : std::nullopt;
    // A file from the future may have none of our keys.
    if (root && !kind && isReadableAs(FileKind::Battle, *root, diagnostics))
        diagnostics.error(root->place(), Problem::UnknownFileKind);
    return kind;
}

bool isReadableAs(FileKind kind, const Node &root, Diagnostics &diagnostics)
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
    const std::optional<FileKind> found = kindOf(root);
    if (found && *found != kind && likeness(kind, root) == 0) {
        diagnostics.error(root.place(), Problem::WrongFileKind, {std::string(idOf(kind)), std::string(idOf(*found))});
        return false;
    }
    return true;
}

} // namespace acies
