#include "sim/formats/mod_files.h"

#include "sim/formats/keys.h"
#include "sim/formats/mod_reading.h"
#include "sim/io/yaml/emit.h"
#include "sim/io/yaml/parse.h"
#include "sim/io/yaml/patch.h"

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

struct EditedFile {
    Path path;
    std::string text;
    Node written;
    Node edited;
};

/// Marks the scalars that are unquoted in `text` as verbatim. When a map in braces is rewritten to add a key, its other
/// values then stay as they were, and numbers get no quotes.
void markUnquotedScalars(Node &node, const std::string &text)
{
    node.verbatim = node.isScalar() && !node.isAliasCopy && !node.text.empty()
        && node.text.find_first_of(",[]{}\"'|>") == npos && text.compare(node.offset, node.text.size(), node.text) == 0;
    for (Node &item : node.items)
        markUnquotedScalars(item, text);
}

std::vector<EditedFile> filesToEdit(const Path &mod, Diagnostics &diagnostics)
{
    std::vector<ModFile> found = readModFiles(mod, diagnostics);
    const Path first = mod / firstModFile;
    const std::string blank = "format: 1\n";
    if (std::error_code ignored; found.empty() && std::filesystem::exists(first, ignored))
        diagnostics.error({first.string()}, Problem::WouldOverwrite);
    else if (found.empty())
        found.push_back({first, blank, parseYaml(blank, first.string(), diagnostics).value()});
    std::vector<EditedFile> files;
    for (ModFile &file : found) {
        markUnquotedScalars(file.root, file.text);
        files.push_back({file.path, file.text, file.root, file.root});
    }
    return files;
}

/// Returns a mod's tree with its numbers and flags marked to be written without quotes.
Node withPlainValues(Node node)
{
    node.verbatim = node.isExplicitNull || (node.isScalar() && plainScalar(node.text).verbatim);
    for (Node &item : node.items)
        item = withPlainValues(std::move(item));
    return node;
}

EditedFile &fileFor(std::vector<EditedFile> &files, const KeyPath &path)
{
    const auto preference = [&](const EditedFile &file) {
        const Node *table = file.edited.find(path[0]);
        return table == nullptr ? static_cast<int>(file.path.filename() == firstModFile)
            : path.size() > 1 && table->find(path[1]) == nullptr ? 2
                                                                 : 3;
    };
    return *std::max_element(files.begin(), files.end(),
                             [&](const EditedFile &a, const EditedFile &b) { return preference(a) < preference(b); });
}

std::string editedTextOf(const EditedFile &file)
{
    Diagnostics ignored;
    std::string patched = patchYaml(file.text, file.written, file.written, file.edited);
    const std::optional<Node> again = parseYaml(patched, {}, ignored);
    return again && sameValue(*again, file.edited) ? patched : rewriteKeepingComments(file.text, file.edited);
}

} // namespace

bool makeFolder(const Path &folder, Diagnostics &diagnostics)
{
    std::error_code error;
    if (!isShipped(folder) && !folder.empty())
        std::filesystem::create_directories(folder, error);
    if (error)
        diagnostics.error({folder.string()}, Problem::CannotWrite, {error.message()});
    return !error;
}

bool startMod(const Path &folder, const std::string &schema, Diagnostics &diagnostics)
{
    if (!makeFolder(folder, diagnostics))
        return false;
    Diagnostics ignored;
    for (const Path &file : listFolder(folder, ignored).yamlFiles)
        if (file == folder / firstModFile || kindOfFile(file, ignored) == &configFile) {
            diagnostics.error({folder.string()}, Problem::ModExists);
            return false;
        }
    FileBatch batch;
    return batch.addText(folder / "config.schema.json", schema, diagnostics)
        && batch.addText(folder / firstModFile, blankMod, diagnostics) && batch.commit(diagnostics);
}

bool writeValues(const Path &mod, const std::vector<KeyEdit> &edits, FileBatch &batch, Diagnostics &diagnostics)
{
    const int errors = diagnostics.errorCount();
    std::vector<EditedFile> files = filesToEdit(mod, diagnostics);
    if (diagnostics.errorCount() > errors)
        return false;
    for (const KeyEdit &edit : edits)
        applyEdit(fileFor(files, edit.path).edited, edit);
    return std::ranges::all_of(files, [&](const EditedFile &file) {
        return sameValue(file.written, file.edited) || batch.addText(file.path, editedTextOf(file), diagnostics);
    });
}

bool writeWholeMod(const Path &mod, const Node &tree, FileBatch &batch, Diagnostics &diagnostics)
{
    const std::string ending = normalId(mod.extension().string());
    const Path file = ending == ".yaml" || ending == ".yml" ? mod : mod / firstModFile;
    return makeFolder(file.parent_path(), diagnostics)
        && batch.addText(file, emitYaml(withPlainValues(tree)), diagnostics);
}

} // namespace acies
