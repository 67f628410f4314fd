#include "core/checker/search/box_moves.h"

#include <span>

namespace gridwright::checker::ENGINE {

const Vector<BoxMove>& BoxMoves::of(Spot box, const Bitboard& boxes, const Bitboard& region, int regionCount,
                                    const Bitboard& allowed, Way way)
{
    const Bitboard lifted = m_terrain.floor - boxes.without(box);
    const bool isEasy = m_terrain.isEasyToPass(box, lifted);
    m_area = isEasy ? region.with(box) : m_terrain.flood(box, lifted);
    m_otherRegions = regionCount - (isEasy ? 1 : piecesAround(box, region));
    m_seen = {};
    m_moves.assign(1, {box, box, region, regionCount, 0});
    m_cameFrom.assign(1, 0);
    for (const Direction side : allDirections) {
        if (region.has(m_terrain.next(box, side)))
            m_seen[side].add(box);
    }

    for (std::size_t index = 0; index < m_moves.size(); ++index) {
        const Spot at = m_moves[index].to;
        for (const Direction side : allDirections) {
            const Spot player = m_terrain.next(at, side);
            const Spot to = way == Way::Forward ? m_terrain.next(at, opposite(side)) : player;
            if (m_moves[index].region.has(player) && m_area.has(to) && allowed.has(to) &&
                !m_seen[side].has(to) && m_area.has(m_terrain.next(to, side))) {
                arrive(to, side, index);
            }
        }
    }
    return m_moves;
}

void BoxMoves::arrive(Spot box, Direction side, std::size_t cameFrom)
{
    Meter::current().spend(1);
    BoxMove move{m_moves.front().from, box, m_area.without(box), m_otherRegions + 1,
                 m_moves[cameFrom].length + 1};
    if (!m_terrain.isEasyToPass(box, m_area)) {
        move.region = m_terrain.flood(m_terrain.next(box, side), move.region);
        move.regionCount = m_otherRegions + piecesAround(box, move.region);
    }
    for (const Direction reached : allDirections) {
        if (move.region.has(m_terrain.next(box, reached)))
            m_seen[reached].add(box);
    }
    m_moves.push_back(std::move(move));
    m_cameFrom.push_back(cameFrom);
}

// How many parts a box on `spot` cuts the area into, of which `known` is one.
int BoxMoves::piecesAround(Spot spot, const Bitboard& known) const
{
    Bitboard rest = m_area.without(spot) - known;
    const auto isLeft = [&](Direction side) { return rest.has(m_terrain.next(spot, side)); };
    for (int pieces = 1;; ++pieces) {
        if (const auto sides = std::ranges::count_if(allDirections, isLeft); sides <= 1)
            return pieces + static_cast<int>(sides);
        rest -= m_terrain.flood(m_terrain.next(spot, m_terrain.sideIn(rest, spot).value()), rest);
    }
}

std::vector<Push> BoxMoves::pushesAlong(const Path& path)
{
    std::vector<Push> pushes;
    for (std::size_t step = 1; step < path.size(); ++step) {
        const Position& before = path[step - 1];
        const Position& after = path[step];
        const Spot from = (before.boxes - after.boxes).first();
        const Spot to = (after.boxes - before.boxes).first();
        const Bitboard region = m_terrain.regionOf(before);

        // A single push needs no search, and the region after it must be the one that the path goes on from.
        const auto isDirect = [&](Direction direction) {
            return m_terrain.next(from, direction) == to &&
                   region.has(m_terrain.next(from, opposite(direction))) &&
                   m_terrain.regionOf(after).has(from);
        };
        const std::span directions(allDirections);
        if (const auto direct = std::ranges::find_if(directions, isDirect); direct != directions.end()) {
            pushes.push_back({m_terrain.layout.pointOf(from), *direct});
            continue;
        }
        of(from, before.boxes, region, 1, m_terrain.floor, Way::Forward);
        const auto arrival = std::ranges::find_if(
            m_moves, [&](const BoxMove& move) { return move.to == to && move.region.has(after.player); });
        if (arrival == m_moves.end())
            break; // The replay will refuse it.
        const auto first = std::ssize(pushes);
        for (std::size_t index = arrival - m_moves.begin(); index != 0; index = m_cameFrom[index]) {
            const Point origin = m_terrain.layout.pointOf(m_moves[m_cameFrom[index]].to);
            pushes.push_back(
                {origin, stepsBetween(origin, m_terrain.layout.pointOf(m_moves[index].to)).front()});
        }
        std::reverse(pushes.begin() + first, pushes.end());
    }
    return pushes;
}

} // namespace gridwright::checker::ENGINE
