#pragma once

#include "core/graph/maze_graph.h"
#include "core/trace/recorder.h"

namespace gridwright {

// One of eight directions, clockwise from up. The odd ones are diagonal.
using Heading = unsigned;
using Headings = std::uint8_t; // A bit for each.

// Precomputed data for jump point search on a square grid. It stores one bit a cell for where straight runs
// must stop, so a run is scanned a word at a time.
//
// Among routes of equal cost, jump point search follows only the one that takes its diagonal steps first. The
// usual pruning rules assume tile walls. Here they are stated in terms of legal moves, so they also hold for
// thin walls and for every diagonal rule. Without diagonals, horizontal steps take their place.
class JumpTable {
public:
    JumpTable(const MazeGraph& graph, const Recorder& recorder);

    static Port portOf(Heading heading)
    {
        return static_cast<Port>(heading / 2 + (heading % 2) * firstCorner);
    }
    static Point offsetOf(Heading heading)
    {
        static constexpr std::array<Point, 8> offsets{
            {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
        return offsets[heading];
    }

    Headings movesFrom(CellId cell) const { return m_moves[cell]; }
    CellId next(CellId cell, Heading heading, int steps = 1) const
    {
        return static_cast<CellId>(static_cast<std::uint32_t>(cell) +
                                   static_cast<std::uint32_t>(steps * m_strides[heading]));
    }

    // Whether a run this way also looks to both sides at every step, and by how many eighths of a turn.
    unsigned spreadOf(Heading heading) const { return m_hasDiagonals ? heading % 2 : heading & 2U; }

    // Jump points are numbered as they are found, so that a search's tables stay small.
    using JumpPointId = std::uint32_t;
    static constexpr JumpPointId wall = std::numeric_limits<JumpPointId>::max();

    struct Jump {
        int steps = 0;
        JumpPointId landing = wall; // Where a turn is forced.
    };

    struct JumpPoint {
        CellId cell;
        Point point;
        // For each heading of arrival, the headings that remain after pruning.
        std::array<Headings, 8> waysOn = {};
        std::array<Jump, 8> jumps = {};
    };

    JumpPointId jumpPointAt(CellId cell)
    {
        return m_jumpPointOf[cell] == wall ? addJumpPoint(cell) : m_jumpPointOf[cell];
    }
    const JumpPoint& operator[](JumpPointId id) const { return m_jumpPoints[id]; }
    std::size_t jumpPointCount() const { return m_jumpPoints.size(); }

    // The jump from a jump point in one heading, whose first step must be legal. It ignores goals, so it is
    // cached for all searches.
    Jump jump(JumpPointId from, Heading heading)
    {
        const Jump known = m_jumpPoints[from].jumps[heading];
        return known.steps > 0 ? known : addJump(from, heading);
    }

private:
    struct Scan {
        int steps = 0;
        bool hasLanded = false;
    };
    struct Lane {
        std::vector<std::uint64_t> landings;
        std::vector<std::uint64_t> stops; // Landings, and cells with a wall ahead.
    };

    bool has(CellId cell, Heading heading) const { return (m_moves[cell] >> (heading % 8) & 1U) != 0; }
    Headings forcedWays(CellId cell, Heading heading) const;
    void mark(CellId cell, Point point);
    JumpPointId addJumpPoint(CellId cell);
    Jump addJump(JumpPointId from, Heading heading);
    Scan scan(CellId from, Point point, Heading heading) const;
    std::size_t bitOf(Point point, Heading heading) const;
    Scan run(Point from, Heading heading) const;

    Size m_size;
    bool m_hasDiagonals;
    std::array<int, 8> m_strides{};
    Plane<Headings> m_moves;
    Plane<Headings> m_landings; // The headings on which a run lands in the cell.
    Plane<JumpPointId> m_jumpPointOf;
    std::vector<JumpPoint> m_jumpPoints;
    std::array<Lane, 4> m_lanes; // Each is numbered in the order in which its runs go.
};

} // namespace gridwright
