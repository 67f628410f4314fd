#pragma once

#include "core/generators/generator.h"
#include "editor/canvas/mode.h"
#include "editor/own_algorithms/program_library.h"
#include "editor/render/pane_painter.h"
#include "editor/watch/maze/demo.h"
#include "editor/watch/maze/endpoint_drag.h"
#include "editor/watch/maze/live_analysis.h"
#include "editor/watch/maze/maze_watch_panel.h"
#include "editor/watch/maze/program_views.h"

namespace gridwright {

class NarrationBar;

// A maze's Watch mode. It connects the panel and the pointer to the runs, the demo, the analysis and the
// dragging of endpoints, and shows what they hold. Any other edit of the maze ends them all.
class MazeWatchMode : public Mode {
    Q_OBJECT

public:
    MazeWatchMode(MazeDocument& document, CanvasScene& scene);

    PlaybackControl* playbackControl() override { return &m_session.control(); }
    QWidget* makeFooter() override;
    int goodPanelWidth() const override { return m_goodPanelWidth; }
    QString status() const override { return m_status(); }

    void showGenerators() { m_panel.setTask(MazeWatchPanel::Task::Generate); }

    // Each starts playing at once.
    void generate(const Generator& generator);
    void solve(const Pathfinder& pathfinder, const std::vector<const AlgorithmInfo*>& rivals = {});

    // Puts one of the user's own into its form, and runs it only if told to.
    void choose(const OwnAlgorithm& algorithm, bool runs);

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
    using Phase = RunSession::Phase;

    void afterGenerating(const std::function<void()>& action);
    void startTask();
    void start(Phase phase, std::vector<RunSpec> specs);
    void restartThen(MazeWatchPanel::Task task, void (PlaybackControl::*motion)());
    void continueDemo();
    void dropRuns();
    void startAnalysis();

    void rerunTo(StepCount position);
    void pressReset();

    void followSave(const QString& path);
    void followDocument();
    void followRuns(bool hasEndChanged);
    void followAnalysis();
    void showFailure(const Message& cause);
    void setStatus(const LiveText& status);

    const Maze& shownMaze() const { return m_demo.maze() ? *m_demo.maze() : m_document.maze(); }
    void showRuns();
    MazePainter painterFor(const RunGroup::Member& member) const;
    void updatePanes();
    bool canDrag(PanePainter::Hit hit) const;

    MazeDocument& m_document;
    ProgramViews m_programViews;
    MazeWatchPanel m_panel;
    NarrationBar* m_narration = nullptr;
    PanePainter m_painter;
    RunSession m_session{m_document};
    Demo m_demo{m_session};
    LiveAnalysis m_analysis;
    EndpointDrag m_drag{m_document};
    LiveText m_status;
    std::vector<StepCount> m_resets; // The steps at which a mouse's Reset is pressed.
    int m_goodPanelWidth = 0;
    bool m_hasBeenShown = false;
};

} // namespace gridwright
