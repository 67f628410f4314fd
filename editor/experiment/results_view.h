#pragma once

#include "core/experiments/summary.h"
#include "editor/experiment/result_model.h"

#include <QActionGroup>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QStackedWidget;
class QTableView;

namespace gridwright {

class ChartWidget;

// An experiment's results as they arrive, in three views: a row for each solver, a row for each run, and a
// chart.
class ResultsView : public QWidget {
    Q_OBJECT

public:
    // `save` goes at the end of the row of controls.
    explicit ResultsView(QWidget* save);

    void begin(std::shared_ptr<const Experiment> experiment);
    void append(std::vector<Trial> trials);
    void finish();

    const std::vector<Trial>& trials() const { return m_trials->rows(); }
    bool showsChart() const;
    Measure measure() const;

signals:
    void trialChosen(const gridwright::Trial& trial);

private:
    std::vector<ResultModel<Trial>::Column> trialColumns() const;
    static std::vector<ResultModel<Summary>::Column> summaryColumns();
    QTableView* makeTable(const char* name, const Message& title, QAbstractItemModel* model,
                          const std::function<void(int row)>& choose);
    void showView();
    void summarise();

    std::shared_ptr<const Experiment> m_experiment;
    ResultModel<Summary>* m_summaries;
    ResultModel<Trial>* m_trials;
    QActionGroup m_views{this};
    QStackedWidget* m_stack;
    QTableView* m_summaryTable;
    QTableView* m_trialTable;
    ChartWidget* m_chart;
    QComboBox* m_measure;
    QTimer m_summaryDelay;
};

} // namespace gridwright
