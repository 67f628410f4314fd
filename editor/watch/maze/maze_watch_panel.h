#pragma once

#include "core/pathfinders/pathfinder.h"
#include "core/trace/trace.h"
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

    GeneratorForm& generatorForm() const { return *m_generatorForm; }
    PathfinderForm& pathfinderForm() const { return *m_pathfinderForm; }
    AnalysisForm& analysisForm() const { return *m_analysisForm; }
    VerdictCard& card() const { return *m_card; }

    // None while nothing is running. Of several, only the marks are explained.
    void showAlgorithms(const std::vector<const AlgorithmInfo*>& algorithms, bool digsRock = false);
    void showStep(const Trace& trace, bool isOver);

    // Returns one line for the status bar.
    LiveText showRoute(const AlgorithmInfo& algorithm, const RouteResult& result, bool hasTerrain);

signals:
    void taskChosen();
    void stopRequested();

private:
    static LiveText withProgramFacts(const LiveText& text, const RouteResult& result);
    QWidget* makeRunSection(QWidget* programView);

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
    ColourLegend* m_legend;
    QWidget* m_runSection;
    QVBoxLayout* m_layout;
    std::vector<Mark> m_counted;
};

} // namespace gridwright
