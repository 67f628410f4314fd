#pragma once

#include "core/graph/maze_graph.h"
#include "core/trace/recorder.h"

namespace gridwright {

// One of eight directions, clockwise from up. The odd ones are diagonal.
using Heading = unsigned;
using Headings = std::uint8_t; // A bit for each.

// Where straight runs across a square grid have to stop, a bit a cell, so that a run is scanned a word at a
// time.
//
// Of routes that cost the same, jump point search follows only the one that takes its diagonal steps first.
// The usual rules for that are written for tiles. Here they are asked of the moves themselves, so they hold
// for thin walls and for every diagonal rule. Without diagonals, steps across take their place.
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

    // A cell that searches stop at. They are numbered as they are met, so that a search's tables stay small.
    using StationId = std::uint32_t;
    static constexpr StationId wall = std::numeric_limits<StationId>::max();

    struct Jump {
        int steps = 0;
        StationId landing = wall; // Where a turn is forced.
    };

    struct Station {
        CellId cell;
        Point point;
        std::array<Headings, 8> waysOn =
            {}; // For each way of arriving, those that no other route serves as well.
        std::array<Jump, 8> jumps = {};
    };

    StationId stationAt(CellId cell)
    {
        return m_stationOf[cell] == wall ? addStation(cell) : m_stationOf[cell];
    }
    const Station& operator[](StationId id) const { return m_stations[id]; }
    std::size_t stationCount() const { return m_stations.size(); }

    // Its first step must be possible. It takes no account of goals, so it is worked out once for all
    // searches.
    Jump jump(StationId from, Heading heading)
    {
        const Jump known = m_stations[from].jumps[heading];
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
    StationId addStation(CellId cell);
    Jump addJump(StationId from, Heading heading);
    Scan scan(CellId from, Point point, Heading heading) const;
    std::size_t bitOf(Point point, Heading heading) const;
    Scan run(Point from, Heading heading) const;

    Size m_size;
    bool m_hasDiagonals;
    std::array<int, 8> m_strides{};
    Plane<Headings> m_moves;
    Plane<Headings> m_landings; // The headings on which a run lands in the cell.
    Plane<StationId> m_stationOf;
    std::vector<Station> m_stations;
    std::array<Lane, 4> m_lanes; // Each is numbered in the order in which its runs go.
};

} // namespace gridwright
