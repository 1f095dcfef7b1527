#include "sim/tabletop/board/graph.h"
#include "sim/tabletop/board/odds.h"
#include "sim/tabletop/board/saving.h"
#include "tests/fuzz/targets.h"
#include "viewer/text/board/faults.h"

#include <random>

namespace acies::fuzz {

bool tryRules(const std::string &bytes)
{
    board::Faults faults;
    std::optional<board::Sitting> sitting = board::readSitting(bytes, 1, faults);
    require(sitting || !faults.empty(), "a refusal says why");
    for (const board::Fault &fault : faults)
        require(!board::faultText(fault).isEmpty(), "each fault has its words");
    if (!sitting)
        return false;

    constexpr int moves = 6;
    board::Game &game = sitting->game;
    std::minstd_rand lots(bytes.size());
    for (int move = 1; move <= moves; ++move) {
        const std::vector<board::Choice> choices = game.choices();
        if (choices.empty())
            break;
        const board::Choice &choice = choices[lots() % choices.size()];
        if (move == moves)
            board::oddsOf(game.rules(), game.position(), choice);
        const std::optional<board::Fault> fault = game.play(choice);
        require(!fault || fault->line > 0, "a move that is offered can be made, or the rules' line is named");
    }
    board::dotText(game.rules(), std::array{0}, &game.position(), {});
    game.positionAfter(game.lastMove() / 2);
    require(board::readSitting(board::savedText(game, {}), 1, faults).has_value(), "a saved game opens");
    return true;
}

} // namespace acies::fuzz
