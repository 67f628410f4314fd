#pragma once

#include "core/import/transcript.h"

#include <queue>

namespace gridwright {

struct Proposal {
    Kind kind = Kind::Maze;
    Legend legend = {};
    Penalty penalty = 0;
};

// Lists the legends whose numbers of pieces add up, the likeliest first. It is a best-first search that gives
// one more symbol its role at each step, and looks only at how often each occurs.
class LegendOrder {
public:
    LegendOrder(const Transcript& transcript, std::optional<Kind> onlyKind);

    // Empty when no more have a penalty under `limit`, or when the search has grown too large.
    std::optional<Proposal> next(Penalty limit);
    bool hasGivenUp() const;

private:
    struct ListedPieces {
        std::size_t boxes;
        std::size_t goals;
    };

    struct Partial {
        Penalty bound; // With the least that the remaining symbols can add.
        Kind kind;
        Legend legend;

        // The top of the queue has the least bound, and of those the most roles.
        friend bool operator<(const Partial& a, const Partial& b)
        {
            return std::forward_as_tuple(b.bound, a.legend.size(), b.kind, b.legend) <
                   std::forward_as_tuple(a.bound, b.legend.size(), a.kind, a.legend);
        }
    };

    RolePenalties penaltiesOf(const Symbol& symbol, std::size_t id, Kind kind) const;
    void extend(const Partial& partial);
    bool addsUp(Kind kind, const Legend& legend) const;

    bool m_hasStatedStart;
    std::vector<std::vector<std::size_t>> m_counts;        // By grid and symbol.
    std::vector<ListedPieces> m_listed;                    // By grid.
    std::array<std::vector<RolePenalties>, 2> m_penalties; // By kind and symbol.
    std::priority_queue<Partial> m_queue;
    std::size_t m_steps = 0;
};

// Whether enough levels of a collection are right to bear out a legend. A few may have faults of their own.
constexpr bool areMost(std::size_t right, std::size_t all)
{
    return 4 * right >= 3 * all;
}

} // namespace gridwright
