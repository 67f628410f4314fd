#include "core/base/grid.h"
#include "core/maze/weave.h"
#include "core/model/layout.h"
#include "core/model/piece_maker.h"

#include <algorithm>

namespace gridwright {
namespace weave_pieces {
namespace {

// One level of a cell, which is two units wide. It has a level hub of one unit, and an arm of half a unit for
// each passage. Two arms make a ramp between their hubs. Heights are -1, 0 or 1, in steps of bridgeRise.
struct Deck {
    // The parts lie in a square cut in nine, from -1 to 1 each way. Beyond it, a neighbour mirrors them.
    bool has(Point part) const
    {
        const Point within{std::clamp(part.x, -1, 1), std::clamp(part.y, -1, 1)};
        const auto* side = std::ranges::find(allDirections, within, offset);
        if (side != allDirections.end())
            return nextHubs[side - allDirections.begin()].has_value();
        return within == Point{} || roomCorners[(within.x + 1) / 2 + within.y + 1];
    }

    std::uint64_t key() const
    {
        std::uint64_t packed = height + 2;
        for (std::size_t side = 0; side < nextHubs.size(); ++side)
            packed = (packed * 4 + nextHubs[side].value_or(2) + 1) * 2 + (roomCorners[side] ? 1 : 0);
        return packed;
    }

    int height = 0;
    // The height that each side's arm leads to, if it has one.
    std::array<std::optional<int>, 4> nextHubs = {};
    std::array<bool, 4> roomCorners = {}; // In reading order: those that no wall touches.
};

Ground groundOf(const Deck& deck, Point part)
{
    Ground ground{deck.height * bridgeRise};
    if (const auto* side = std::ranges::find(allDirections, part, offset); side != allDirections.end()) {
        const double rise = (*deck.nextHubs[side - allDirections.begin()] - deck.height) * bridgeRise;
        ground = {ground.height - rise / 2, Vector2{1.0 * part.x, 1.0 * part.y} * rise};
    }
    return ground;
}

Footprint footprintOf(const Deck& deck, Point part, TerrainCost cost)
{
    const auto cornerAt = [part](Point way) {
        constexpr std::array cuts{-1.0, -0.5, 0.5, 1.0};
        return Vector2{cuts[part.x + (way.x + 3) / 2], cuts[part.y + (way.y + 3) / 2]};
    };
    Footprint footprint{{}, Vector2{1.0 * part.x, 1.0 * part.y} * 0.75, groundOf(deck, part), cost};
    for (std::size_t side = 0; side < allDirections.size(); ++side) {
        const Point out = offset(allDirections[side]);
        const Point left = offset(allDirections[(side + 3) % 4]);
        const bool isOpen = deck.has(part + out);
        footprint.sides.push_back({{cornerAt(out + left), cornerAt(out - left)},
                                   isOpen,
                                   !isOpen,
                                   !isOpen || !deck.has(part + left) || !deck.has(part + out + left)});
    }
    return footprint;
}

// At a crossing, a piece is a bridge with an underpass beneath it.
class WeavePieceMaker final : public PieceMaker {
public:
    WeavePieceMaker(const Maze& maze, const ModelSettings& settings) : m_maze(maze), m_settings(settings) {}

    std::optional<Fit> fitOf(CellId cell) const override
    {
        const auto upper = upperDeckOf(cell);
        const auto lower = underpassOf(cell);
        if (!upper && !lower)
            return std::nullopt;
        return Fit{(upper ? upper->key() : 0) << 32U | (lower ? lower->key() : 0) << 8U |
                   m_maze.costOf(cell)};
    }

    Mesh pieceFor(CellId cell) const override
    {
        const auto lower = underpassOf(cell);
        Mesh mesh{lower ? "bridge" : "cell"};
        if (const auto upper = upperDeckOf(cell))
            addDeck(mesh, *upper, m_maze.costOf(cell), m_settings.wallHeight);
        if (lower)
            addDeck(mesh, *lower, 1, 2 * bridgeRise - floorThickness);
        return mesh;
    }

private:
    int heightOf(CellId cell) const { return tunnelUnder(m_maze, cell) ? 1 : 0; }

    bool isRoomCorner(CellId cell, Direction across, Direction down) const
    {
        const Link beside = m_maze.passage(cell, portOf(across));
        const Link below = m_maze.passage(cell, portOf(down));
        return beside && below && m_maze.passage(beside.cell, portOf(down)) &&
               m_maze.passage(below.cell, portOf(across));
    }

    std::optional<Deck> upperDeckOf(CellId cell) const
    {
        if (!m_maze.isFloor(cell))
            return std::nullopt;
        Deck deck{heightOf(cell)};
        for (Port side = 0; side < firstTunnel; ++side) {
            if (const Link next = m_maze.passage(cell, side))
                deck.nextHubs[side] = heightOf(next.cell);
            else if (m_maze.passage(cell, static_cast<Port>(firstTunnel + side)))
                deck.nextHubs[side] = -1;
            deck.roomCorners[side] = isRoomCorner(cell, side % 2 == 0 ? Direction::Left : Direction::Right,
                                                  side < 2 ? Direction::Up : Direction::Down);
        }
        return deck;
    }

    std::optional<Deck> underpassOf(CellId cell) const
    {
        const auto along = tunnelUnder(m_maze, cell);
        if (!along)
            return std::nullopt;
        Deck deck{-1};
        for (const Port side : {*along, static_cast<Port>(*along + 2)})
            deck.nextHubs[side] = heightOf(m_maze.topology().follow(cell, side).cell);
        return deck;
    }

    void addDeck(Mesh& mesh, const Deck& deck, TerrainCost cost, double wallHeightOnHub) const
    {
        for (const Point point : pointsOf({3, 3})) {
            const Point part = point - Point{1, 1};
            if (!deck.has(part))
                continue;
            const Footprint footprint = footprintOf(deck, part, cost);
            if (m_settings.style == ModelStyle::Paths)
                addRaisedPath(mesh, footprint);
            else
                addWalledFloor(mesh, footprint, part == Point{} ? wallHeightOnHub : m_settings.wallHeight,
                               m_settings.wallThickness);
        }
    }

    const Maze& m_maze;
    const ModelSettings& m_settings;
};

} // namespace
} // namespace weave_pieces

std::unique_ptr<PieceMaker> weavePieceMaker(const Maze& maze, const ModelSettings& settings)
{
    return std::make_unique<weave_pieces::WeavePieceMaker>(maze, settings);
}

} // namespace gridwright
