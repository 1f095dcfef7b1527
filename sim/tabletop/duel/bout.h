// A duel in play: its page, its score and its end. It has no luck in it.
#pragma once

#include "sim/tabletop/duel/tables.h"

namespace acies {

struct Bout {
    PageNumber page = 0; ///< Never the lost page: after that one, the fighters meet again on the start page.
    PerSide<int> hits{};
    int turns = 0;
    int escapes = 0; ///< How often contact was lost.
};

enum class BoutReason : std::uint8_t { Hits, Escape, TurnLimit };

struct BoutResult {
    std::optional<Side> winner;
    BoutReason reason = BoutReason::Hits;

    bool operator==(const BoutResult &) const = default;
};

inline Bout newBout(const DuelBooks &books) { return {books.startPage()}; }
Bout boutAfter(const DuelBooks &books, Bout bout, const PageTurn &turn);

/// How much nearer to its hits `us` is than its enemy, as a share of what each needs.
double leadOf(const DuelBooks &books, const Bout &bout, Side us);
/// Nothing while the duel goes on. Two victories at once are a draw. At the turn limit, the lead wins.
std::optional<BoutResult> resultOf(const DuelBooks &books, const Bout &bout);

} // namespace acies
