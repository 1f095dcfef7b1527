#include "sim/files/mod_files.h"

#include "sim/files/keys.h"
#include "sim/files/yaml/parse.h"
#include "sim/files/yaml/patch.h"

#include <list>

namespace acies {
namespace {

constexpr const char *firstModFile = "mod.yaml";
constexpr const char *blankMod = R"(# yaml-language-server: $schema=config.schema.json
# An Acies mod. It holds only what differs from the shipped config, which "acies-cli shipped" lists. For example:
#
# weapons:
#   longbow: {range_m: 220}
format: 1
)";

struct ModFile {
    Path path;
    std::string text;
    Node written;
    Node edited;
};

/// So that the neighbours of a new key in braces are written again as they were, and numbers get no quotes.
void keepPlain(Node &node, const std::string &text)
{
    node.verbatim = node.isScalar() && !node.borrowed && !node.text.empty()
        && node.text.find_first_of(",[]{}\"'|>") == npos && text.compare(node.offset, node.text.size(), node.text) == 0;
    for (Node &item : node.items)
        keepPlain(item, text);
}

std::vector<ModFile> filesOfMod(const Path &mod, Diagnostics &diagnostics)
{
    std::error_code ignored;
    std::vector<ModFile> files;
    const auto add = [&](const Path &path, const std::optional<std::string> &text) {
        std::optional<Node> root = text ? parseYaml(*text, path.string(), diagnostics) : std::nullopt;
        if (root && kindOf(*root).value_or(FileKind::Config) == FileKind::Config) {
            keepPlain(*root, *text);
            files.push_back({path, *text, *root, *root});
        }
    };
    for (const Path &path :
         std::filesystem::is_regular_file(mod, ignored) ? std::vector{mod} : yamlFilesIn(mod, diagnostics))
        add(path, readText(path, diagnostics));
    if (files.empty() && std::filesystem::exists(mod / firstModFile, ignored))
        diagnostics.error({(mod / firstModFile).string()}, Problem::WouldOverwrite);
    else if (files.empty())
        add(mod / firstModFile, "format: 1\n");
    return files;
}

ModFile &fileFor(std::vector<ModFile> &files, const KeyPath &path)
{
    const auto claim = [&](const ModFile &file) {
        const Node *table = file.edited.find(path[0]);
        return table == nullptr               ? static_cast<int>(file.path.filename() == firstModFile)
            : table->find(path[1]) == nullptr ? 2
                                              : 3;
    };
    return *std::max_element(files.begin(), files.end(),
                             [&](const ModFile &a, const ModFile &b) { return claim(a) < claim(b); });
}

std::string editedTextOf(const ModFile &file)
{
    Diagnostics ignored;
    std::string patched = patchYaml(file.text, file.written, file.written, file.edited);
    const std::optional<Node> again = parseYaml(patched, {}, ignored);
    return again && sameValue(*again, file.edited) ? patched : rewriteKeepingComments(file.text, file.edited);
}

} // namespace

bool startMod(const Path &folder, const std::string &schema, Diagnostics &diagnostics)
{
    std::error_code error;
    if (!isShipped(folder))
        std::filesystem::create_directories(folder, error);
    if (error) {
        diagnostics.error({folder.string()}, Problem::CannotWrite, {error.message()});
        return false;
    }
    Diagnostics ignored;
    for (const Path &file : yamlFilesIn(folder, ignored))
        if (file.filename() == firstModFile || kindOfFile(file, ignored) == FileKind::Config) {
            diagnostics.error({folder.string()}, Problem::ModExists);
            return false;
        }
    return saveText(folder / "config.schema.json", schema, diagnostics)
        && saveText(folder / firstModFile, blankMod, diagnostics);
}

bool saveValues(const Path &mod, const std::vector<ConfigValue> &values, Diagnostics &diagnostics)
{
    const int errors = diagnostics.errorCount();
    std::vector<ModFile> files = filesOfMod(mod, diagnostics);
    if (diagnostics.errorCount() > errors)
        return false;
    for (const ConfigValue &value : values)
        stateIn(fileFor(files, value.path).edited, value);
    std::list<PendingFile> pending;
    for (const ModFile &file : files)
        if (!sameValue(file.written, file.edited)
            && !pending.emplace_back(file.path).write(withLineEndsOf(file.path, editedTextOf(file)), diagnostics))
            return false;
    return std::all_of(pending.begin(), pending.end(), [&](PendingFile &file) { return file.commit(diagnostics); });
}

} // namespace acies
