#include "tabletop/feature.h"

#include "tabletop/board/core/saving.h"
#include "tabletop/board/text/error_text.h"
#include "tabletop/board/text/json.h"
#include "tabletop/duel/core/duel_files.h"
#include "tabletop/duel/core/saved_duel.h"
#include "tabletop/go/core/go_game.h"
#include "tabletop/go/core/setup_file.h"
#include "tabletop/go/text/go_sheets.h"

namespace acies::tabletop {
namespace {

using playtest::Documents;

std::string checkBoardGame(const Path &path, const std::vector<Path> & /*mods*/, Diagnostics &diagnostics)
{
    const auto report = [&](const board::RulesError &error, int linesBefore) {
        ProblemCode problem(Problem::OfFeature);
        problem.message = "%1"; // The rules language words its own errors.
        diagnostics.error({path.string(), error.line > 0 ? error.line + linesBefore : 0, error.column}, problem,
                          {board::rulesErrorText(error).toStdString()});
    };
    const std::optional<std::string> text = readText(path, diagnostics);
    board::RulesErrors errors;
    std::optional<board::LoadedGame> loaded = text ? board::readGameOrRules(*text, 1, errors) : std::nullopt;
    for (const board::RulesError &error : errors)
        report(error, 0);
    if (!loaded)
        return {};
    loaded->game.choices(); // Listing the first moves runs the rules, which may fail.
    if (const std::optional<board::RulesError> &error = loaded->game.position().error)
        report(*error, loaded->rulesLine);
    return board::rulesJson(path.string(), loaded->game.rules());
}

template <auto load>
std::string checkByLoading(const Path &path, const std::vector<Path> & /*mods*/, Diagnostics &diagnostics)
{
    load(path, diagnostics);
    return {};
}

std::optional<Documents> loadGoGame(const Path &path, const std::vector<Path> & /*mods*/, Diagnostics &diagnostics)
{
    const std::optional<GoSetup> setup = loadGoSetup(path, diagnostics);
    return setup ? std::optional(documentsOf(*setup)) : std::nullopt;
}

std::unique_ptr<playtest::HostedGame> makeGoGame(playtest::HostContext &context)
{
    return std::make_unique<GoGame>(context);
}

int goPlayersToInvite(const Documents &documents)
{
    Diagnostics ignored;
    return readGoSetup(documents.at("setup"), ignored).value().players();
}

} // namespace

const FileKind boardGameFile{
    .id = "board_game", .matchesFile = board::isBoardGameFile, .patterns = "*.rules *.game", .check = checkBoardGame};
const FileKind duelFile{
    .id = "duel", .schema = schemaFrom<duelCodec>, .hasOwnKey = isDuel, .check = checkByLoading<loadDuel>};
const FileKind savedDuelFile{
    .id = "saved_duel", .schema = savedDuelSchema, .hasOwnKey = isSavedDuel, .check = checkByLoading<loadSavedDuel>};
const FileKind goSetupFile{
    .id = "go_team", .schema = schemaFrom<goSetupCodec>, .hasOwnKey = isGoSetup, .check = checkByLoading<loadGoSetup>};

FileKinds Feature::fileKinds() { return {&boardGameFile, &duelFile, &savedDuelFile, &goSetupFile}; }

playtest::HostableGames Feature::games()
{
    return {{goGameName, &goSetupFile, loadGoGame, makeGoGame, goPlayersToInvite, goSheetsOf}};
}

} // namespace acies::tabletop
