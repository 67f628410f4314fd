#pragma once

#include "core/maze/maze.h"
#include "core/trace/algorithm_state.h"
#include "editor/document/copy_on_write.h"

#include <QObject>

#include <unordered_map>

namespace gridwright {

// A maze with one or two racers in it: where they are, their trails, and what they have seen. MazeGamePainter
// draws it.
class MazeGame : public QObject {
    Q_OBJECT

public:
    // For each racer. The two differ in width and in sign too, so colour is not needed to tell them apart.
    static constexpr std::array trailMarks{Mark::Path, Mark::Route};
    static constexpr std::array lookMarks{Mark::Visited, Mark::FarVisited};

    MazeGame(CopyOnWrite<Maze> maze, std::span<const CellId> starts);

    const Maze& maze() const { return *m_maze; }
    const Planes& trails() const { return m_trails; }
    const std::vector<bool>& seen() const { return m_seen; }
    std::size_t racerCount() const { return m_runners.size(); }
    CellId positionOf(std::size_t racer) const;
    std::size_t movesOf(std::size_t racer) const { return m_runners[racer].taken; }
    bool hasArrived(std::size_t racer) const { return maze().endpoints.isGoal(positionOf(racer)); }

    // Each does nothing where the way is blocked.
    void walk(std::size_t racer, Port port);
    void steer(std::size_t racer, std::span<const Direction> ways);
    void climb(std::size_t racer, bool isUp);
    // Marks a cell that an algorithm has looked at.
    void look(std::size_t racer, CellId cell);

    // These are for a lone racer, since trails of two would overlap.
    bool canRedo() const { return m_runners[0].taken < m_runners[0].moves.size(); }
    void undo();
    void redo() { takeMove(0); }

signals:
    void moved(std::size_t racer, gridwright::CellId from);
    void marked(gridwright::CellId cell);
    void revealed(gridwright::CellId cell);

private:
    struct Move {
        CellId to;
        std::array<Change, 2> trail; // What it added to the trail.
    };

    struct Runner {
        CellId start;
        std::vector<Move> moves = {};
        std::size_t taken = 0; // The other moves have been undone.
        std::unordered_map<CellId, int> lastVisits = {};
    };

    void takeMove(std::size_t racer);
    void toggleTrail(const Move& move);
    void arriveFrom(std::size_t racer, CellId from);

    CopyOnWrite<Maze> m_maze;
    Planes m_trails;
    std::vector<bool> m_seen;
    std::vector<Runner> m_runners;
    int m_visits = 0;
};

} // namespace gridwright
