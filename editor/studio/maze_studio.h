#pragma once

#include "editor/canvas/mode.h"
#include "editor/canvas/transport.h"
#include "editor/document/maze_document.h"
#include "editor/render/pane_painter.h"
#include "editor/studio/acts.h"
#include "editor/studio/studio_panel.h"
#include "editor/studio/survey.h"

namespace gridwright {

class NarrationBar;

// A maze's Watch mode. It has at most one ensemble of runs, and any edit of the maze drops it. The maze of a
// lone generator becomes the document, as one undo entry, when the playhead first reaches the end.
class MazeStudio : public Mode {
    Q_OBJECT

public:
    MazeStudio(MazeDocument& document, CanvasScene& scene);

    Transport* transport() override { return &m_transport; }
    QWidget* makeFooter() override;
    QString status() const override { return m_status; }

    void showGenerators() { m_panel.setTask(StudioPanel::Task::Generate); }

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
    void start(Phase phase, std::vector<Act> acts);
    void restartThen(StudioPanel::Task task, void (Transport::*motion)());
    void continueDemo();
    void dropRuns();
    void showFailure(const Message& cause);

    void followDocument();
    void followRuns();
    void followEnd();
    void survey();
    void followSurvey();

    const Maze& shownMaze() const { return m_demoMaze ? **m_demoMaze : m_document.maze(); }
    MazePainter painterFor(const Ensemble::Member& member) const;
    void aimPainter();
    bool canDrag(PanePainter::Hit hit) const;
    void setStatus(const QString& status);

    MazeDocument& m_document;
    StudioPanel m_panel;
    NarrationBar* m_narration = nullptr;
    PanePainter m_painter;
    Transport m_transport;
    std::unique_ptr<Ensemble> m_runs;
    Survey m_survey;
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
