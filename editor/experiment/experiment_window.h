#pragma once

#include "core/jobs/job.h"
#include "editor/experiment/experiment_plan.h"
#include "editor/widgets/live_text.h"

#include <QDialog>

class QLabel;
class QProgressBar;
class QPushButton;

namespace gridwright {

class ExperimentForm;
class ResultsView;

// A window of its own, so that a run can be watched in the main window while the results stay.
class ExperimentWindow : public QDialog {
    Q_OBJECT

public:
    // A trial to watch. Its solver is the program, or else the built-in one with that id.
    struct Replay {
        std::shared_ptr<const Maze> maze;
        QString mazeName;
        std::string solverId;
        std::optional<Program> program;
    };

    // `openMaze` gives the maze in the main window, whose `maze` is null if there is none.
    ExperimentWindow(std::function<GivenMaze()> openMaze, QWidget* parent);

    // Escape stops a running experiment, and else closes the window.
    void reject() override;

signals:
    void watchRequested(const gridwright::ExperimentWindow::Replay& replay);

protected:
    bool event(QEvent* event) override;

private:
    bool isBusy() const { return m_preparing.isRunning() || m_running.isRunning(); }
    void start();
    void prepareAndRun(const ExperimentPlan& plan);
    void askAboutSandbox(ExperimentPlan plan, const Message& objection);
    void run(ReadyExperiment ready);
    void stop();
    void watch(const Trial& trial);
    void save(const QString& path);
    void showState(const LiveText& status, bool isProblem = false);

    std::function<GivenMaze()> m_openMaze;
    ExperimentForm* m_form;
    QPushButton* m_run;
    QPushButton* m_save;
    ResultsView* m_results;
    QProgressBar* m_bar;
    QLabel* m_status;
    std::shared_ptr<const ReadyExperiment> m_ready;
    Job<ReadyExperiment> m_preparing;
    Job<Nothing, std::vector<Trial>> m_running;
    Job<ExperimentMaze> m_remaking;
    Job<Nothing> m_saving;
};

} // namespace gridwright
