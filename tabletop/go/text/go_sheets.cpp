#include "tabletop/go/text/go_sheets.h"

#include "playtest/text/hosted_words.h"
#include "tabletop/go/core/go_game.h"
#include "tabletop/go/text/go_text.h"

namespace acies::tabletop {

using namespace viewer;

namespace {

QString goEntryText(const playtest::JournalEntry &entry, const GoSetup &setup)
{
    const auto detail = [&](const char *key) { return playtest::detailText(entry.details, key); };
    if (entry.type == "place")
        return Words::tr("Placed a stone at %1,%2").arg(detail("x"), detail("y"));
    if (entry.type == "pass")
        return Words::tr("Passed", "in a board game");
    if (entry.type == "illegal_move")
        return goIllegalMoveText(playtest::fromJson<GoIllegalMove>(entry.details));
    if (entry.type == "assign")
        return Words::tr("Put in the group “%1”").arg(goTeamName(setup, detail("team").toInt()));
    return playtest::hostEntryText(entry).value_or(
        (toQt(entry.type) + ' ' + detail("phase") + detail("rule")).trimmed());
}

} // namespace

std::vector<playtest::GameSheet> goSheetsOf(std::unique_ptr<playtest::SessionStore> store)
{
    using playtest::SheetCell;
    playtest::HostContext context;
    context.people = store->all<playtest::Participant>("person");
    context.now = store->single<playtest::Millis>("clock");
    const std::vector<playtest::JournalEntry> journal = store->journal();
    const std::map<playtest::PersonId, GoPlayer> players = store->all<GoPlayer>("go_player");
    context.store = std::move(store);
    const GoGame game(context);
    const GoSetup &setup = game.setup();
    const auto rowFor = [&](playtest::PersonId id, int board) {
        return std::vector<SheetCell>{id, playtest::participantName(context.people, id),
                                      context.people.contains(id) && context.people.at(id).scripted,
                                      goTeamName(setup, players.contains(id) ? players.at(id).team : 0),
                                      setup.hasBoard(board) ? goBoardName(board) : QString()};
    };

    playtest::Sheet results{{{"person", {}},
                             {"name", Words::tr("Name")},
                             {"scripted", {}},
                             {"group", Words::tr("Team")},
                             {"step", Words::tr("Board")}},
                            {}};
    playtest::Sheet actions = results;
    results.columns.insert(results.columns.end(),
                           {{"stones_placed", Words::tr("Stones placed")},
                            {"team_points", Words::tr("The team's points")},
                            {"finished", Words::tr("Finished")},
                            {"won", Words::tr("Won")}});
    actions.columns.insert(actions.columns.end(),
                           {{"time", Words::tr("Time")}, {"type", {}}, {"text", Words::tr("What")}, {"details", {}}});

    std::map<std::pair<playtest::PersonId, int>, int> placed;
    for (const playtest::JournalEntry &entry : journal) {
        const int board = playtest::detailText(entry.details, "board").toInt();
        placed[{entry.who, board}] += entry.type == "place" ? 1 : 0;
        std::vector<SheetCell> &row = actions.rows.emplace_back(rowFor(entry.who, board));
        row.insert(row.end(),
                   {playtest::timeCell(entry.time), toQt(entry.type), goEntryText(entry, setup),
                    toQt(playtest::messageText(entry.details))});
    }
    const playtest::Json view = game.staffView();
    for (int board = 1; setup.hasBoard(board); ++board) {
        const auto shown = playtest::fromJson<GoBoardView>(view.at(playtest::partName("board", board)));
        for (const auto &[id, player] : players)
            if (const auto score = std::ranges::find(shown.scores, player.team, &GoScore::team);
                score != shown.scores.end()) {
                std::vector<SheetCell> &row = results.rows.emplace_back(rowFor(id, board));
                row.insert(row.end(),
                           {placed[{id, board}], score->points, shown.phase == GoPhase::Finished,
                            shown.winningTeams == std::vector{player.team}});
            }
    }
    return {{"go_games", Words::tr("Games of Go*Team"), results},
            {"go_actions", Words::tr("Everything that happened in Go*Team"), actions}};
}

} // namespace acies::tabletop
