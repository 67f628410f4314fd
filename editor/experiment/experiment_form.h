#pragma once

#include "editor/experiment/experiment_plan.h"
#include "editor/widgets/live_text.h"

#include <QWidget>

class QCheckBox;
class QListWidget;
class QListWidgetItem;
class QSpinBox;

namespace gridwright {

class GridField;
struct OwnAlgorithm;
class SizeField;

// Chooses the mazes and the solvers of an experiment.
class ExperimentForm : public QWidget {
    Q_OBJECT

public:
    ExperimentForm();

    // The maze in the main window. Its `maze` is null if there is none.
    void offerMaze(const GivenMaze& maze);

    // Throws for a grid that is not allowed.
    ExperimentPlan plan() const;

private:
    struct OpenMaze {};
    struct MazePath {
        QString path;
    };
    struct GradedFolder {
        QString path;
    };
    using Source = std::variant<OpenMaze, MazePath, const Generator*, const Pathfinder*, GradedFolder,
                                const OwnAlgorithm*>;
    struct Row {
        QListWidgetItem* item;
        Source source;
        LiveText text;
    };

    QWidget* makeMazeButtons();
    QWidget* makeGradeButton();
    QLayout* makeSettings();
    void addRow(QListWidget& list, bool isFirst, Source source, const LiveText& text, bool isTicked);
    void addPath(QListWidget& list, const QString& path, Source source);
    void listOwnAlgorithms();

    QListWidget* m_mazes;
    QListWidget* m_solvers;
    SizeField* m_size;
    GridField* m_grid;
    QSpinBox* m_seeds;
    QCheckBox* m_loops;
    QCheckBox* m_terrain;
    QSpinBox* m_timeLimit;
    std::vector<Row> m_rows;
    GivenMaze m_openMaze;
    QString m_lastFolder;
};

} // namespace gridwright
