#pragma once

#include "core/designer/level_generator.h"
#include "core/jobs/job.h"
#include "core/jobs/list_playback.h"
#include "editor/document/sokoban_document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace gridwright {

class SeedField;
class SizeField;

// Asks what levels to make, adds them to the collection, and keeps their drafts to be watched.
class GeneratorView : public QWidget {
    Q_OBJECT

public:
    explicit GeneratorView(SokobanDocument& document);

    void start();
    // Keeps the levels that are finished. False if it was not running.
    bool stop();
    bool isRunning() const { return m_job.isRunning(); }

    // Null until a start, and after the board has changed for any other reason.
    ListPlayback<Draft>* drafts() const { return m_drafts.get(); }
    void describe(const Draft* draft);

signals:
    void draftsReplaced();

private:
    struct Report {
        std::optional<double> share;
        std::vector<Draft> drafts;
        std::vector<Level> levels;
    };

    static Nothing generate(LevelRecipe recipe, int count, const JobContext<Report>& context);

    void receive(Report report);
    void finish(const Message& problem);
    void showState();

    SokobanDocument& m_document;
    Job<Nothing, Report> m_job;
    std::unique_ptr<ListPlayback<Draft>> m_drafts;
    std::vector<Level> m_made;
    bool m_isAdding = false;
    SizeField* m_size;
    QCheckBox* m_fillsRoom;
    QComboBox* m_symmetry;
    QSpinBox* m_boxes;
    QSpinBox* m_onGoals;
    QComboBox* m_difficulty;
    QSpinBox* m_count;
    SeedField* m_seed;
    QPushButton* m_start;
    QPushButton* m_stop;
    QProgressBar* m_bar;
    QLabel* m_outcome;
    QLabel* m_step;
};

} // namespace gridwright
