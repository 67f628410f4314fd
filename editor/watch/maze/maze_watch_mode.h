#pragma once

#include "editor/canvas/mode.h"
#include "editor/canvas/playback_control.h"
#include "editor/document/maze_document.h"
#include "editor/render/pane_painter.h"
#include "editor/watch/maze/live_analysis.h"
#include "editor/watch/maze/maze_watch_panel.h"
#include "editor/watch/maze/run_specs.h"

namespace gridwright {

class NarrationBar;

// A maze's Watch mode. It has at most one ensemble of runs, and any edit of the maze drops it. The maze of a
// lone generator becomes the document, as one undo entry, when the playhead first reaches the end.
class MazeWatchMode : public Mode {
    Q_OBJECT

public:
    MazeWatchMode(MazeDocument& document, CanvasScene& scene);

    PlaybackControl* playbackControl() override { return &m_control; }
    QWidget* makeFooter() override;
    QString status() const override { return m_status; }

    void showGenerators() { m_panel.setTask(MazeWatchPanel::Task::Generate); }

    // Each starts playing at once.
    void generate(const Generator& generator);
    void solve(const Pathfinder& pathfinder, const std::vector<const AlgorithmInfo*>& rivals = {});

    // Generates, solves and starts again until it is stopped. It leaves the document alone.
    void startDemo();

    // Goes straight to the end of a search for a shortest route.
    void testSolvability();

    void stop();

    void pressed(QPointF position, Gesture gesture) override;
    void dragged(QPointF position) override;
    void released() override;
    void hovered(QPointF position) override;

protected:
    void present() override;

private:
    enum class Phase : std::uint8_t { Idle, Generating, Generated, Solving, Comparing, Demo };

    // Runs `action` at once, unless a maze is being generated: that is first taken to its end.
    void afterGenerating(const std::function<void()>& action);
    void startTask();
    void start(Phase phase, std::vector<RunSpec> specs);
    void restartThen(MazeWatchPanel::Task task, void (PlaybackControl::*motion)());
    void continueDemo();
    void dropRuns();
    void showFailure(const Message& cause);

    void followDocument();
    void followRuns();
    void followEnd();
    void analysis();
    void followAnalysis();

    const Maze& shownMaze() const { return m_demoMaze ? **m_demoMaze : m_document.maze(); }
    MazePainter painterFor(const RunGroup::Member& member) const;
    void aimPainter();
    bool canDrag(PanePainter::Hit hit) const;
    void setStatus(const QString& status);

    MazeDocument& m_document;
    MazeWatchPanel m_panel;
    NarrationBar* m_narration = nullptr;
    PanePainter m_painter;
    PlaybackControl m_control;
    std::unique_ptr<RunGroup> m_runs;
    LiveAnalysis m_analysis;
    Phase m_phase = Phase::Idle;
    std::vector<bool> m_haveEnded;
    std::vector<std::function<void()>> m_afterGenerating;
    QTimer m_demoPause;
    std::optional<CopyOnWrite<Maze>> m_demoMaze;
    CellId m_dragged = noCell; // The start or a goal.
    QString m_status;
    bool m_isEditing = false; // The change to the document is its own.
    bool m_hasBeenShown = false;
};

} // namespace gridwright
