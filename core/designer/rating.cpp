#include "core/designer/rating.h"

#include <algorithm>
#include <ranges>

namespace gridwright {

TwistCounts twistsOf(const Solution& solution)
{
    TwistCounts counts;
    Point player;
    std::optional<Push> last; // With the square that it left the box on.
    for (const Move move : solution.moves) {
        player = player + move.direction;
        if (!move.push)
            continue;
        const bool isSameBox = last && last->box == player;
        counts.boxChanges += isSameBox ? 0 : 1;
        counts.boxLines += isSameBox && last->direction == move.direction ? 0 : 1;
        last = {player + move.direction, move.direction};
    }
    return counts;
}

const Band& Rating::band() const
{
    static const std::array<Band, 4> bands{{{"easy", 0, phrase("Rating", "Easy")},
                                            {"medium", 15, phrase("Rating", "Medium")},
                                            {"hard", 30, phrase("Rating", "Hard")},
                                            {"very-hard", 60, phrase("Rating", "Very hard")}}};
    return *std::prev(std::ranges::upper_bound(bands, twists(), {}, &Band::leastTwists));
}

Message Rating::twistsText() const
{
    const Message count = plural("Designer", "%Ln twist(s)").counting(twists());
    return isExact() ? count : phrase("Rating", "at most %1").arg(count);
}

Message Rating::partsText() const
{
    return phrase("Sokoban", "%1, %2")
        .arg(plural("Rating", "%Ln box line(s)").counting(boxLines))
        .arg(plural("Rating", "%Ln box change(s)").counting(boxChanges));
}

Message Rating::summary() const
{
    return (isBandSure() ? phrase("Rating", "%1: %2") : phrase("Rating", "%1 or easier: %2"))
        .arg(band().name)
        .arg(isExact() ? phrase("Sokoban", "%1 (fewest)").arg(twistsText()) : twistsText());
}

Rating rate(const Board& level, const Solution& known, const Effort& effort)
{
    const LineSearchResult fewest = searchFewestTwists(level, effort);
    // A greedy search over lines takes far fewer twists than most solutions that count pushes.
    const LineSearchResult found =
        fewest.verdict == Verdict::Solved ? fewest : searchAnyWay(level, {effort.work / 4, effort.stop});
    const auto solution =
        found.verdict == Verdict::Solved ? solutionFromPushes(level, found.steps) : std::nullopt;
    return ratingOf(solution && twistsOf(*solution).twists() <= twistsOf(known).twists() ? *solution : known,
                    fewest.leastTwists);
}

Rating ratingOf(const Solution& solution, int leastTwists)
{
    return {twistsOf(solution), solution, leastTwists};
}

} // namespace gridwright
