#pragma once

#include "app/gui/pages/workspace.h"
#include "core/jobs/job.h"
#include "editor/experiment/experiment_window.h"

#include <list>

namespace gridwright {

class NoticeBar;
struct OwnAlgorithm;

// Brings the user's own algorithms into the window, and shows the experiment.
class AlgorithmCommands : public QObject {
    Q_OBJECT

public:
    AlgorithmCommands(Workspace& workspace, NoticeBar& notices);

    // Each asks first, and then runs the algorithm.
    void createFile();
    void askForFile();
    void askForCommand();

    // Lists the file's algorithms, and chooses the first.
    void openFile(const QString& path, bool runs);
    // One of our examples, as a copy that the user may change.
    void openExample(const QString& name);
    // On the maze in front, or on a new one if there is none.
    void choose(const OwnAlgorithm& algorithm, bool runs);

    void showExperiment();

private:
    // `makeFile` runs on a worker first.
    void open(const QString& path, const std::function<void()>& makeFile, bool runs,
              const std::function<void()>& onReady);
    void watch(const ExperimentWindow::Replay& replay);

    Workspace& m_workspace;
    NoticeBar& m_notices;
    std::list<Job<std::vector<ProgramKind>>> m_opening;
    QPointer<ExperimentWindow> m_experiment;
    QPointer<Page> m_replayPage;
};

} // namespace gridwright
