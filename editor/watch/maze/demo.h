#pragma once

#include "editor/watch/maze/run_session.h"

namespace gridwright {

// Chooses the runs of the demo, which generates a random maze, solves it, and starts again. It never touches
// the document.
class Demo : public QObject {
    Q_OBJECT

public:
    explicit Demo(RunSession& session);

    // A pathfinder for the maze that has just been generated, or else a generator.
    RunSpec nextRun();
    void stop();
    // The maze that is being solved. Null at any other time.
    const Maze* maze() const { return m_maze ? &**m_maze : nullptr; }

signals:
    // A run has ended, and has been on show for long enough.
    void nextRunDue();

private:
    void followSession(bool hasEndChanged);

    RunSession& m_session;
    QTimer m_pause;
    std::optional<CopyOnWrite<Maze>> m_maze;
};

} // namespace gridwright
