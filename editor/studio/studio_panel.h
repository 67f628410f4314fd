#pragma once

#include "core/trace/algorithm_info.h"

#include <QObject>

class QAction;
class QLabel;
class QPushButton;

namespace gridwright {

class GeneratorForm;
class Legend;
class PathfinderForm;
class PseudocodeView;
class VerdictCard;

// Lays out the side panel of a maze's Watch mode: a form, and below it what there is to say about the run.
class StudioPanel : public QObject {
    Q_OBJECT

public:
    enum class Task : std::uint8_t { Generate, Solve };

    explicit StudioPanel(QWidget* panel);

    Task task() const;
    void setTask(Task task);

    GeneratorForm& generatorForm() const { return *m_generatorForm; }
    PathfinderForm& pathfinderForm() const { return *m_pathfinderForm; }
    VerdictCard& card() const { return *m_card; }

    // Null when nothing is running.
    void showAlgorithm(const AlgorithmInfo* algorithm);
    void showStep(std::optional<int> line, bool isOver);

signals:
    void taskChosen();
    void stopRequested();

private:
    QWidget* makeRunSection();

    QAction* m_generateTask;
    QAction* m_solveTask;
    GeneratorForm* m_generatorForm;
    PathfinderForm* m_pathfinderForm;
    VerdictCard* m_card;
    QLabel* m_name;
    QPushButton* m_stop;
    PseudocodeView* m_pseudocode;
    Legend* m_legend;
    QWidget* m_runSection;
};

} // namespace gridwright
