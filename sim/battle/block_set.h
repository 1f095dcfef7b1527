// A set of blocks, a bit each. Most steps of a tick concern a few blocks, and this spares them a look at the rest.
#pragma once

#include "sim/battle/codes.h"

#include <bit>

namespace acies {

class BlockSet {
public:
    explicit BlockSet(std::size_t blocks) : m_words(blocks / wordBits + 1) {}

    void add(BlockId id)
    {
        m_words[static_cast<unsigned>(id) / wordBits] |= Word{1} << static_cast<unsigned>(id) % wordBits;
    }
    void clear() { std::fill(m_words.begin(), m_words.end(), 0); }

    /// Calls `keep` for each block, by id, and drops those for which it returns false. It must not add to the set.
    template <class Keep> void sift(Keep keep)
    {
        BlockId first = 0;
        for (Word &word : m_words) {
            for (Word bits = word; bits != 0; bits &= bits - 1)
                if (!keep(first + std::countr_zero(bits)))
                    word ^= Word{1} << std::countr_zero(bits);
            first += wordBits;
        }
    }

private:
    using Word = std::uint64_t;
    static constexpr unsigned wordBits = 64;

    std::vector<Word> m_words;
};

} // namespace acies
