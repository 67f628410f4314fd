#include "editor/experiment/results_view.h"

#include "editor/export/experiment_chart.h"

#include <QComboBox>
#include <QHeaderView>
#include <QPainter>
#include <QScrollArea>
#include <QShortcut>
#include <QStackedWidget>
#include <QTableView>

namespace gridwright {

class ChartWidget : public QWidget {
public:
    void setChart(ExperimentChart chart)
    {
        m_chart = std::move(chart);
        setMinimumHeight(m_chart->height());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        if (m_chart)
            m_chart->paint(painter, width(), themeFor(palette()));
    }

private:
    std::optional<ExperimentChart> m_chart;
};

namespace {

constexpr int chartView = 2;
constexpr int scoreColumn = 8;

// A figure that some rows lack. Those sort last.
template <typename Row>
ResultModel<Row>::Column figureColumn(const Message& heading, int decimals,
                                      const std::function<std::optional<double>(const Row&)>& figure)
{
    return {heading,
            [=](const Row& row) {
                return figure(row) ? QLocale().toString(*figure(row), 'f', decimals) : QString("–");
            },
            [=](const Row& row) { return figure(row).value_or(HUGE_VAL); }, true};
}

std::optional<double> figureIf(bool isThere, auto figure)
{
    return isThere ? std::optional(static_cast<double>(figure)) : std::nullopt;
}

void sortAsShown(const QTableView& table)
{
    table.model()->sort(table.horizontalHeader()->sortIndicatorSection(),
                        table.horizontalHeader()->sortIndicatorOrder());
}

} // namespace

ResultsView::ResultsView(QWidget* save)
    : m_summaries(new ResultModel<Summary>(summaryColumns(), this)),
      m_trials(new ResultModel<Trial>(trialColumns(), this)),
      m_stack(new QStackedWidget),
      m_summaryTable(makeTable("summaryTable", TR("Solvers"), m_summaries,
                               [this](int row) { emit trialChosen(m_summaries->rowAt(row).worst); })),
      m_trialTable(makeTable("trialTable", TR("Runs"), m_trials,
                             [this](int row) { emit trialChosen(m_trials->rowAt(row)); })),
      m_chart(new ChartWidget),
      m_measure(new QComboBox)
{
    for (QAction* action : {makeAction(this, "showSummary", TR("Solvers"), TR("A row for each solver")),
                            makeAction(this, "showTrials", TR("Runs"), TR("A row for each maze and solver")),
                            makeAction(this, "showChart", TR("Chart"), TR("How the figures are spread"))})
        m_views.addAction(action)->setCheckable(true);
    m_views.actions().constFirst()->setChecked(true);
    m_measure->setObjectName("measure");
    setLiveName(m_measure, TR("What the chart shows"));
    for (const MeasureInfo& measure : measures())
        addLiveItem(m_measure, measure.name);
    auto* chartArea = new QScrollArea;
    chartArea->setWidget(m_chart);
    chartArea->setWidgetResizable(true);
    setLiveName(chartArea, TR("Chart"));
    m_stack->addWidget(m_summaryTable);
    m_stack->addWidget(m_trialTable);
    m_stack->addWidget(chartArea);

    QFrame* segments = makeSegments(m_views.actions());
    segments->setMinimumWidth(18 * fontMetrics().height());
    QHBoxLayout* controls = makeRow({segments, m_measure});
    controls->addStretch();
    controls->addWidget(save);
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->addLayout(controls);
    layout->addWidget(m_stack, 1);

    m_summaryDelay.setSingleShot(true);
    m_summaryDelay.setInterval(400);
    connect(&m_summaryDelay, &QTimer::timeout, this, &ResultsView::summarise);
    connect(&m_views, &QActionGroup::triggered, this, &ResultsView::showView);
    connect(m_measure, &QComboBox::currentIndexChanged, this, &ResultsView::summarise);
    onLanguageChange(this, [this] { summarise(); });
    m_trialTable->hideColumn(scoreColumn);
    showView();
    summarise();
}

void ResultsView::begin(std::shared_ptr<const Experiment> experiment)
{
    m_trials->clear();
    m_experiment = std::move(experiment);
    m_trialTable->setColumnHidden(
        scoreColumn, std::ranges::none_of(m_experiment->solvers,
                                          [](const auto& solver) { return solver.algorithm.isMouse; }));
    summarise();
}

void ResultsView::append(std::vector<Trial> trials)
{
    const bool areFirst = m_trials->rows().empty();
    m_trials->append(std::move(trials));
    if (areFirst)
        m_trialTable->resizeColumnsToContents();
    if (!m_summaryDelay.isActive())
        m_summaryDelay.start();
}

void ResultsView::finish()
{
    m_trials->sort(1, Qt::AscendingOrder);
    m_trials->sort(0, Qt::AscendingOrder);
    sortAsShown(*m_trialTable);
    m_trialTable->resizeColumnsToContents();
    summarise();
}

bool ResultsView::showsChart() const
{
    return m_stack->currentIndex() == chartView;
}

Measure ResultsView::measure() const
{
    return static_cast<Measure>(m_measure->currentIndex());
}

std::vector<ResultModel<Trial>::Column> ResultsView::trialColumns() const
{
    const auto isSolved = [](const Trial& trial) { return trial.verdict == Verdict::Solved; };
    const auto answer = [](bool isSo) { return isSo ? tr("Yes") : tr("No"); };
    return {{TR("Maze"),
             [this](const Trial& trial) { return translated(m_experiment->nameOfMaze(trial.maze)); },
             [](const Trial& trial) { return static_cast<double>(trial.maze); }},
            {TR("Solver"),
             [this](const Trial& trial) { return translated(m_experiment->solvers[trial.solver].name); }},
            {TR("Legal"),
             [=](const Trial& trial) {
                 return trial.verdict == Verdict::Invalid ? QString("–") : answer(trial.isRight());
             }},
            {TR("Cheapest"),
             [=](const Trial& trial) { return isSolved(trial) ? answer(trial.isCheapest) : QString("–"); }},
            figureColumn<Trial>(TR("Moves"), 0,
                                [=](const Trial& trial) { return figureIf(isSolved(trial), trial.moves); }),
            figureColumn<Trial>(TR("Cost"), 0,
                                [=](const Trial& trial) { return figureIf(isSolved(trial), trial.cost); }),
            figureColumn<Trial>(TR("Expanded"), 0,
                                [](const Trial& trial) { return figureIf(true, trial.expanded); }),
            figureColumn<Trial>(TR("Time, ms"), 2, [](const Trial& trial) { return 1000 * trial.seconds; }),
            figureColumn<Trial>(TR("Score"), 1,
                                [](const Trial& trial) {
                                    return trial.mouse ? std::optional(trial.mouse->score) : std::nullopt;
                                }),
            {TR("Note"), [](const Trial& trial) {
                 return (translated(trial.reason) + ' ' + translated(trial.mazeNotice)).trimmed();
             }}};
}

std::vector<ResultModel<Summary>::Column> ResultsView::summaryColumns()
{
    const auto count = [](const Message& heading, std::int64_t Summary::* part) {
        return ResultModel<Summary>::Column{
            heading,
            [part](const Summary& summary) { return tr("%L1 of %L2").arg(summary.*part).arg(summary.runs); },
            [part](const Summary& summary) { return static_cast<double>(summary.*part); }, true};
    };
    const auto median = [](const Message& heading, int decimals, Measure measure) {
        return figureColumn<Summary>(heading, decimals, [measure](const Summary& summary) {
            return figureIf(summary.solved > 0, summary.spreadOf(measure).median);
        });
    };
    return {{TR("Solver"), [](const Summary& summary) { return translated(summary.solver); }},
            count(TR("Legal"), &Summary::right),
            count(TR("Cheapest"), &Summary::cheapest),
            median(TR("Median expanded"), 0, Measure::Expanded),
            median(TR("Median ms"), 2, Measure::Milliseconds),
            {TR("First fault"), [](const Summary& summary) {
                 const Trial& worst = summary.worst;
                 if (!worst.isRight())
                     return translated(worst.reason);
                 return worst.verdict == Verdict::Solved && !worst.isCheapest
                            ? tr("A route is not the cheapest.")
                            : QString();
             }}};
}

QTableView* ResultsView::makeTable(const char* name, const Message& title, QAbstractItemModel* model,
                                   const std::function<void(int row)>& choose)
{
    auto* table = new QTableView;
    table->setObjectName(name);
    setLiveName(table, title);
    table->setModel(model);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QTableView::SelectRows);
    table->setSelectionMode(QTableView::SingleSelection);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView* header = table->horizontalHeader();
    header->setHighlightSections(false);
    header->setStretchLastSection(true);
    header->setResizeContentsPrecision(100);
    header->setMaximumSectionSize(60 * fontMetrics().height());
    header->setSortIndicator(-1, Qt::AscendingOrder);
    table->setSortingEnabled(true);
    connect(table, &QTableView::clicked, this, [choose](const QModelIndex& index) { choose(index.row()); });
    new QShortcut(
        Qt::Key_Return, table,
        [table, choose] {
            if (table->currentIndex().isValid())
                choose(table->currentIndex().row());
        },
        Qt::WidgetShortcut);
    return table;
}

void ResultsView::showView()
{
    m_stack->setCurrentIndex(static_cast<int>(m_views.actions().indexOf(m_views.checkedAction())));
    m_measure->setVisible(showsChart());
}

void ResultsView::summarise()
{
    m_summaryDelay.stop();
    m_summaries->clear();
    if (m_experiment) {
        m_summaries->append(summariesOf(*m_experiment, trials(), false));
        m_chart->setChart({summariesOf(*m_experiment, trials(), true), measure(), font()});
    }
    sortAsShown(*m_summaryTable);
    m_summaryTable->resizeColumnsToContents();
}

} // namespace gridwright
