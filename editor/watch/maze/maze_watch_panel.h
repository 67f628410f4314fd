#pragma once

#include "core/pathfinders/pathfinder.h"
#include "core/trace/trace.h"
#include "editor/watch/maze/run_group.h"
#include "editor/widgets/live_text.h"

#include <QActionGroup>

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace gridwright {

class AnalysisForm;
class GeneratorForm;
class ColourLegend;
class MazeDocument;
class PathfinderForm;
class PseudocodeView;
class VerdictCard;
class WorklistView;

// Lays out the side panel of a maze's Watch mode: a form, and below it what there is to say about the run.
class MazeWatchPanel : public QObject {
    Q_OBJECT

public:
    enum class Task : std::uint8_t { Generate, Solve, Analyse };

    // `programView` takes the pseudocode's place for a user's program.
    MazeWatchPanel(QWidget* panel, const MazeDocument& document, QWidget* programView);

    Task task() const;
    void setTask(Task task);

    // The forms make way for a demo, which ignores them.
    void showForms(bool areShown);
    void setPresented(bool isPresented);
    // Beside the algorithm's name.
    void addRunAction(QAction* action);
    // For a generated maze that has not replaced the document's.
    void offerMaze(bool isOffered);

    GeneratorForm& generatorForm() const { return *m_generatorForm; }
    PathfinderForm& pathfinderForm() const { return *m_pathfinderForm; }
    AnalysisForm& analysisForm() const { return *m_analysisForm; }
    VerdictCard& card() const { return *m_card; }
    WorklistView& worklist() const { return *m_worklist; }

    // None while nothing is running. Of several, only the marks are explained.
    void showAlgorithms(const std::vector<const AlgorithmInfo*>& algorithms, bool digsRock = false);
    void showStep(const RunGroup& runs);

    // Returns one line for the status bar.
    LiveText showRoute(const AlgorithmInfo& algorithm, const RouteResult& result, bool hasTerrain);

signals:
    void taskChosen();
    void stopRequested();
    void mazeAccepted();

private:
    static LiveText withProgramFacts(const LiveText& text, const RouteResult& result);
    QWidget* makeRunSection(QWidget* programView);
    void showParts();

    QActionGroup m_tasks{this};
    QWidget* m_forms;
    GeneratorForm* m_generatorForm;
    PathfinderForm* m_pathfinderForm;
    AnalysisForm* m_analysisForm;
    VerdictCard* m_card;
    QLabel* m_name;
    QLabel* m_summary;
    QPushButton* m_stop;
    PseudocodeView* m_pseudocode;
    WorklistView* m_worklist;
    ColourLegend* m_legend;
    QPushButton* m_useMaze;
    QWidget* m_runButtons = nullptr;
    QWidget* m_runSection;
    QVBoxLayout* m_layout;
    std::vector<Mark> m_counted;
    bool m_isDemo = false;
    bool m_isPresented = false;
};

} // namespace gridwright
