#include "core/checker/board/symmetries.h"

#include "core/base/symmetry.h"

namespace gridwright::checker::ENGINE {

Symmetries::Symmetries(const LevelMap& map)
{
    const std::vector<Point> floor = map.pointsOf(map.floor);
    const auto [left, right] = std::ranges::minmax(floor, {}, &Point::x);
    const Point corner{left.x, floor.front().y};
    const Size size{right.x - corner.x + 1, floor.back().y - corner.y + 1};
    const Bitboard region = map.regionOf(map.start);
    for (const Turn turn : allTurns | std::views::drop(1)) {
        const auto turned = [&](Point point) { return corner + turn.of(point - corner, size); };
        if (turn.of(size) != size ||
            !std::ranges::all_of(floor, [&](Point point) { return map.layout.holds(turned(point)); }))
            continue;
        Vector<Spot>& images = m_images.emplace_back(map.layout.spotCount());
        for (const Point point : floor)
            images[map.layout.spotOf(point)] = map.layout.spotOf(turned(point));
        const auto symmetry = static_cast<Id>(m_images.size());
        if (image(symmetry, map.goals) != map.goals || !fixes(symmetry, map.start, region))
            m_images.pop_back();
    }
}

Bitboard Symmetries::image(Id symmetry, const Bitboard& squares) const
{
    Bitboard result;
    squares.forEach([&](Spot spot) { result.add(image(symmetry, spot)); });
    return result;
}

Position Symmetries::image(Id symmetry, const Position& position) const
{
    return {image(symmetry, position.boxes), image(symmetry, position.player)};
}

void Symmetries::apply(Id symmetry, std::span<Position> path) const
{
    if (symmetry == identity)
        return;
    for (Position& position : path)
        position = image(symmetry, position);
}

// The canonical image has the lowest box in which two images differ, and then the lowest region.
Symmetries::Id Symmetries::toCanonical(const Bitboard& boxes, const Bitboard& region) const
{
    Id best = identity;
    Bitboard bestBoxes = boxes;
    for (const Id symmetry : all() | std::views::drop(1)) {
        const Bitboard turned = image(symmetry, boxes);
        const Spot difference = ((turned - bestBoxes) | (bestBoxes - turned)).first();
        if (difference != 0 ? turned.has(difference)
                            : image(symmetry, region).first() < image(best, region).first()) {
            best = symmetry;
            bestBoxes = turned;
        }
    }
    return best;
}

bool Symmetries::fixes(Id symmetry, const Position& position, const Bitboard& region) const
{
    return region.has(image(symmetry, position.player)) && image(symmetry, position.boxes) == position.boxes;
}

} // namespace gridwright::checker::ENGINE
