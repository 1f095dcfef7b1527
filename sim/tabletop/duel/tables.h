// The numbers that are printed in a pair of duel books, and how two players turn their pages.
#pragma once

#include "sim/tabletop/duel/grid.h"

namespace acies {

/// One fighter's book. It knows nothing of the opponent.
class PageTable {
public:
    PageTable(const DuelRules &duel, const Duellist &fighter, Side us);

    /// None if the manoeuvre would leave the layers. Neither of these is for the lost page.
    std::optional<PageNumber> next(PageNumber page, int manoeuvre) const { return m_rows[page - 1].next[manoeuvre]; }
    int hits(PageNumber page) const { return m_rows[page - 1].hits; }
    /// The manoeuvres that can be made.
    std::vector<int> choices(PageNumber page) const;

    bool operator==(const PageTable &) const = default;

private:
    struct Row {
        int hits = 0;
        std::vector<std::optional<PageNumber>> next;

        bool operator==(const Row &) const = default;
    };

    std::vector<Row> m_rows;
};

bool scoresOn(const DuelRules &duel, const DuelShot &shot, const Sighting &seen);

struct PageTurn {
    PerSide<int> manoeuvres{};
    PerSide<PageNumber> called{}; ///< The intermediate page that each side sends the other to.
    PageNumber reached = 0;
};

/// Two fighters of a duel, with their books.
struct DuelBooks {
    /// `chosen` are positions in the duel's list of fighters, and may be the same.
    DuelBooks(DuelRules described, PerSide<int> chosen);

    const Duellist &fighter(Side us) const { return duel.fighters[fighters[us]]; }
    PageNumber startPage() const;
    /// Each side looks up its manoeuvre on the page that the other calls. One who is sent to the lost page takes the
    /// other's result, and if both are, contact is lost. Both manoeuvres must be among the page's choices.
    PageTurn turn(PageNumber page, PerSide<int> manoeuvres) const;

    DuelRules duel;
    PerSide<int> fighters;
    DuelGrid grid;
    PerSide<PageTable> tables;
};

} // namespace acies
