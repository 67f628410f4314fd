#pragma once

#include "core/checker/board/bitboard.h"

namespace gridwright::checker::ENGINE {

// Tells whether a position is novel (Lipovetzky and Geffner, 2017): whether it has a box on a square, or none
// on a square, for the first time in its group of positions. Trying novel positions first keeps a search from
// shuffling the same few boxes.
class NoveltyTable {
public:
    bool isNovel(std::uint64_t group, const Bitboard& boxes) const
    {
        const auto seen = m_seen.find(group);
        return seen == m_seen.end() || !seen->second.ever.covers(boxes) || !boxes.covers(seen->second.always);
    }

    void add(std::uint64_t group, const Bitboard& boxes)
    {
        Seen& seen = m_seen.try_emplace(group, Seen{boxes, boxes}).first->second;
        seen.ever |= boxes;
        seen.always &= boxes;
    }

private:
    struct Seen {
        Bitboard ever;
        Bitboard always;
    };

    HashMap<std::uint64_t, Seen, std::hash<std::uint64_t>> m_seen;
};

} // namespace gridwright::checker::ENGINE
