#include "sim/formats/mod_reading.h"

#include "sim/formats/mod_layers.h"
#include "sim/io/yaml/parse.h"
#include "sim/io/yaml/tidy.h"

namespace acies {
namespace {

/// Merges a file into the tree of its mod. Two files of one mod must not define the same entry.
void mergeModFile(Node &mod, const Node &file, Diagnostics &diagnostics)
{
    for (std::size_t i = 0; i < file.keys.size(); ++i) {
        const Node &part = file.items[i];
        Node *earlier = mod.find(normalId(file.keys[i].text));
        if (earlier == nullptr || !earlier->isMap() || !part.isMap()) {
            if (part.kind != Node::Kind::Null)
                setKey(mod, file.keys[i], part);
            continue;
        }
        for (std::size_t j = 0; j < part.keys.size(); ++j) {
            if (const int duplicate = earlier->position(normalId(part.keys[j].text)); duplicate >= 0) {
                const SourceLocation first = earlier->keys[duplicate].place();
                diagnostics.error(part.keys[j].place(), Problem::DuplicateKey,
                                  {part.keys[j].text, std::to_string(first.line) + " (" + first.file + ')'});
            }
            setKey(*earlier, part.keys[j], part.items[j]);
        }
    }
}

} // namespace

std::vector<ModFile> readModFiles(const Path &mod, Diagnostics &diagnostics)
{
    std::error_code ignored;
    const bool isFolder = isShipped(mod) || !std::filesystem::is_regular_file(mod, ignored);
    std::vector<ModFile> files;
    for (const Path &path : isFolder ? listFolder(mod, diagnostics).yamlFiles : std::vector{mod}) {
        const auto text = isRereadable(path, diagnostics) ? readText(path, diagnostics) : std::nullopt;
        std::optional<Node> root = text ? parseYaml(*text, path.string(), diagnostics) : std::nullopt;
        if (!root)
            continue;
        // A file with no known keys is treated as config with errors. In a subfolder it only gets a warning, because it
        // may be something else, such as a duel.
        const FileKind *kind = kindByKeys(*root) == &configFile ? &configFile : kindOf(*root);
        if (isFolder && kind == nullptr && path.parent_path() / "" != mod / "")
            diagnostics.warning({path.string()}, Problem::NotPartOfMod);
        else if ((!isFolder || kind == nullptr || kind == &configFile) && isReadableAs(configFile, *root, diagnostics)
                 && expectMap(*root, {diagnostics, {}, "config"}))
            files.push_back({path, tidyYaml(*text).text, std::move(*root)});
    }
    return files;
}

Node readMod(const Path &mod, Diagnostics &diagnostics)
{
    const int errors = diagnostics.errorCount();
    Node whole = Node::ofKind(Node::Kind::Map);
    for (const ModFile &file : readModFiles(mod, diagnostics))
        mergeModFile(whole, file.root, diagnostics);
    if (whole.items.empty() && diagnostics.errorCount() == errors)
        diagnostics.warning({mod.string()}, Problem::EmptyMod);
    return whole;
}

std::vector<Path> pictureFilesOf(const Path &mod)
{
    Diagnostics ignored;
    return listFolder(mod / "pictures", ignored).svgFiles;
}

Node readPictureFiles(const Path &mod, Diagnostics &diagnostics)
{
    Node whole = Node::ofKind(Node::Kind::Map);
    for (const Path &path : pictureFilesOf(mod)) {
        Node file = Node::ofKind(Node::Kind::Map);
        file.add("pictures", Node::ofKind(Node::Kind::Map));
        Node svg = Node::string(readText(path, diagnostics).value_or(""));
        svg.file = std::make_shared<const std::string>(path.string());
        file.items[0].add(path.stem().string(), Node::ofKind(Node::Kind::Map));
        file.items[0].keys[0].file = svg.file;
        file.items[0].items[0].add("svg", std::move(svg));
        mergeModFile(whole, file, diagnostics);
    }
    return whole;
}

std::vector<Path> filesCarriedBy(const std::vector<Path> &mods, const FileKind &kind)
{
    std::vector<Path> paths;
    Diagnostics ignored;
    for (const Path &mod : mods)
        std::ranges::copy_if(listFolder(mod, ignored).yamlFiles, std::back_inserter(paths),
                             [&](const Path &path) { return isOfKind(path, kind); });
    return paths;
}

} // namespace acies
