#pragma once

#include "core/generators/generator.h"
#include "core/jobs/traced_run.h"
#include "core/pathfinders/pathfinder.h"
#include "editor/canvas/mode.h"
#include "editor/canvas/transport.h"
#include "editor/document/maze_document.h"
#include "editor/render/maze_painter.h"
#include "editor/studio/studio_panel.h"

namespace gridwright {

// A maze's Watch mode. It has at most one run, and any edit of the maze drops it. A generated maze becomes
// the document, as one undo entry, when the playhead first reaches the end.
class MazeStudio : public Mode {
    Q_OBJECT

public:
    MazeStudio(MazeDocument& document, CanvasScene& scene);

    Transport* transport() override { return &m_transport; }
    QString status() const override { return m_status; }

    // Each starts playing at once.
    void generate(const Generator& generator);
    void solve(const Pathfinder& pathfinder);

    // Goes straight to the end of a search for a shortest route.
    void testSolvability();

    // Runs `action` at once, unless a maze is being generated: that is first taken to its end.
    void afterGenerating(const std::function<void()>& action);
    void stop();

protected:
    void present() override;

private:
    enum class Phase : std::uint8_t { Idle, Generating, Generated, Solving };

    void startGenerator();
    void startPathfinder();
    void start(Phase phase, const AlgorithmInfo& algorithm, TracedRun::Algorithm work);
    void solveThen(void (Transport::*motion)());
    void showFailure(const Message& cause);

    void followDocument();
    void followRun();
    void aimPainter();
    void repaint(const Damage& damage);
    void acceptMaze();
    void showRoute(const RouteResult& result);
    void setStatus(const QString& status);

    MazeDocument& m_document;
    StudioPanel m_panel;
    MazePainter m_painter;
    Transport m_transport;
    std::unique_ptr<TracedRun> m_run;
    Phase m_phase = Phase::Idle;
    Size m_generatedSize;
    std::function<void()> m_afterGenerating;
    QString m_status;
    bool m_isOver = false;
    bool m_isAccepting = false;
    bool m_hasBeenShown = false;
};

} // namespace gridwright
