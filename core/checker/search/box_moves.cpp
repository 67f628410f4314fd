#include "core/checker/search/box_moves.h"

#include <cassert>
#include <span>

namespace gridwright::checker::ENGINE {

const Vector<BoxMove>& BoxMoves::of(Spot box, const Bitboard& boxes, const Bitboard& region, int regionCount,
                                    const Bitboard& allowed, Way way)
{
    assert(boxes.has(box) && !region.meets(boxes));
    const Bitboard lifted = m_map.floor - boxes.without(box);
    const bool isEasy = m_map.isEasyToPass(box, lifted);
    m_area = isEasy ? region.with(box) : m_map.flood(region, lifted);
    m_otherRegions = regionCount - (isEasy ? 1 : piecesAround(box, region));
    m_seen = {};
    m_moves.assign(1, {box, box, region, regionCount, 0});
    m_cameFrom.assign(1, 0);
    for (const Direction side : allDirections) {
        if (region.has(m_map.next(box, side)))
            m_seen[side].add(box);
    }

    for (std::size_t index = 0; index < m_moves.size(); ++index) {
        const Spot at = m_moves[index].to;
        for (const Direction side : allDirections) {
            const Spot player = m_map.next(at, side);
            const Spot to = way == Way::Forward ? m_map.next(at, opposite(side)) : player;
            if (m_moves[index].region.has(player) && m_area.has(to) && allowed.has(to) &&
                !m_seen[side].has(to) && m_area.has(m_map.next(to, side))) {
                arrive(to, side, index);
            }
        }
    }
    return m_moves;
}

void BoxMoves::arrive(Spot box, Direction side, std::size_t cameFrom)
{
    ThreadBudget::current().spend(1);
    BoxMove move{m_moves.front().from, box, m_area.without(box), m_otherRegions + 1,
                 m_moves[cameFrom].length + 1};
    if (!m_map.isEasyToPass(box, m_area)) {
        move.region = m_map.flood(m_map.next(box, side), move.region);
        move.regionCount = m_otherRegions + piecesAround(box, move.region);
    }
    for (const Direction reached : allDirections) {
        if (move.region.has(m_map.next(box, reached)))
            m_seen[reached].add(box);
    }
    m_moves.push_back(std::move(move));
    m_cameFrom.push_back(cameFrom);
}

// The number of regions into which a box on `spot` splits m_area. `known` is one of them.
int BoxMoves::piecesAround(Spot spot, const Bitboard& known) const
{
    Bitboard rest = m_area.without(spot) - known;
    const auto isLeft = [&](Direction side) { return rest.has(m_map.next(spot, side)); };
    for (int pieces = 1;; ++pieces) {
        if (const auto sides = std::ranges::count_if(allDirections, isLeft); sides <= 1)
            return pieces + static_cast<int>(sides);
        rest -= m_map.flood(m_map.next(spot, m_map.sideIn(rest, spot).value()), rest);
    }
}

std::vector<Push> BoxMoves::pushesAlong(const Path& path)
{
    std::vector<Push> pushes;
    for (std::size_t step = 1; step < path.size(); ++step) {
        const Position& before = path[step - 1];
        const Position& after = path[step];
        assert(before.boxes.count() == after.boxes.count() && (before.boxes - after.boxes).count() == 1);
        const Spot from = (before.boxes - after.boxes).first();
        const Spot to = (after.boxes - before.boxes).first();
        const Bitboard region = m_map.regionOf(before);

        // A single push needs no search, provided that it leaves the player in the region that the path
        // expects.
        const auto isDirect = [&](Direction direction) {
            return m_map.next(from, direction) == to && region.has(m_map.next(from, opposite(direction))) &&
                   m_map.regionOf(after).has(from);
        };
        const std::span directions(allDirections);
        if (const auto direct = std::ranges::find_if(directions, isDirect); direct != directions.end()) {
            pushes.push_back({m_map.layout.pointOf(from), *direct});
            continue;
        }
        of(from, before.boxes, region, 1, m_map.floor, Way::Forward);
        const auto arrival = std::ranges::find_if(
            m_moves, [&](const BoxMove& move) { return move.to == to && move.region.has(after.player); });
        if (arrival == m_moves.end())
            break; // checkLevel() replays the pushes, and will report the failure.
        const auto first = std::ssize(pushes);
        for (std::size_t index = arrival - m_moves.begin(); index != 0; index = m_cameFrom[index]) {
            const Point origin = m_map.layout.pointOf(m_moves[m_cameFrom[index]].to);
            pushes.push_back({origin, stepsBetween(origin, m_map.layout.pointOf(m_moves[index].to)).front()});
        }
        std::reverse(pushes.begin() + first, pushes.end());
    }
    return pushes;
}

} // namespace gridwright::checker::ENGINE
