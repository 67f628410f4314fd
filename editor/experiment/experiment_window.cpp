#include "editor/experiment/experiment_window.h"

#include "core/formats/save_target.h"
#include "editor/experiment/experiment_form.h"
#include "editor/experiment/results_view.h"
#include "editor/export/experiment_chart.h"
#include "editor/widgets/dialogs.h"

#include <QEvent>
#include <QMessageBox>
#include <QScreen>
#include <QThread>

namespace gridwright {

ExperimentWindow::ExperimentWindow(std::function<GivenMaze()> openMaze, QWidget* parent)
    : QDialog(parent, Qt::Window),
      m_openMaze(std::move(openMaze)),
      m_form(new ExperimentForm),
      m_run(makePrimaryButton("runExperiment", {}, TR("Run every ticked solver on every ticked maze"))),
      m_save(makeButton("saveResults", TR("Save…"), TR("Save the runs as CSV, or the chart as SVG or PNG"))),
      m_results(new ResultsView(m_save)),
      m_bar(makeProgressBar(TR("Runs done"))),
      m_status(makeLabel())
{
    setObjectName("experimentWindow");
    setLive(this, "windowTitle", TR("Experiment"));
    setAttribute(Qt::WA_QuitOnClose, false);
    m_save->setAutoDefault(false);
    m_run->setDefault(true);
    m_status->setObjectName("experimentStatus");
    m_form->setFixedWidth(std::max(270, 18 * fontMetrics().height()));
    m_bar->setFixedWidth(160);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 12, 14, 12);
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(8);
    grid->addWidget(m_form, 0, 0);
    grid->addWidget(m_run, 1, 0, Qt::AlignTop);
    grid->addWidget(m_results, 0, 1);
    QHBoxLayout* statusRow = makeRow({m_bar});
    statusRow->addWidget(m_status, 1);
    grid->addLayout(statusRow, 1, 1);
    grid->setRowStretch(0, 1);
    grid->setColumnStretch(1, 1);
    resize(QSize(1180, 640).boundedTo(screen()->availableSize()));

    connect(m_run, &QPushButton::clicked, this, [this] { isBusy() ? stop() : start(); });
    connect(m_results, &ResultsView::trialChosen, this, &ExperimentWindow::watch);
    connect(m_save, &QPushButton::clicked, this, [this] {
        askForNewFile(this, tr("Save Results"), m_results->showsChart() ? "chart.svg" : "results.csv",
                      tr("Tables and charts") + " (*.csv *.svg *.png)",
                      [this](const QString& path) { save(path); });
    });
    showState(TR("Tick some mazes and solvers, and run them. To grade students' files, add their folder."));
}

void ExperimentWindow::reject()
{
    if (isBusy())
        stop();
    else
        QDialog::reject();
}

bool ExperimentWindow::event(QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        m_form->offerMaze(m_openMaze());
    if (event->type() == QEvent::Close && isBusy())
        stop();
    return QDialog::event(event);
}

void ExperimentWindow::start()
{
    try {
        m_form->offerMaze(m_openMaze());
        prepareAndRun(m_form->plan());
    } catch (const Error& error) {
        showState(error.message(), true);
    }
}

void ExperimentWindow::prepareAndRun(const ExperimentPlan& plan)
{
    const auto onFinished = [this, plan](ReadyExperiment ready) {
        if (ready.objectionToSandbox.isEmpty())
            run(std::move(ready));
        else
            askAboutSandbox(plan, ready.objectionToSandbox);
    };
    m_preparing.start(
        [plan](const JobContext<>&) { return prepare(plan); },
        {.onFinished = onFinished, .onFailed = [this](const Message& cause) { showState(cause, true); }});
    setShare(*m_bar, 0);
    showState(TR("Starting…"));
}

void ExperimentWindow::askAboutSandbox(ExperimentPlan plan, const Message& objection)
{
    showState(TR("Nothing was run."));
    auto* box = new QMessageBox(QMessageBox::Warning, windowTitle(), {},
                                QMessageBox::Yes | QMessageBox::Cancel, this);
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("Run the folder's files without a sandbox?") + "\n\n" + translated(objection) + ' ' +
                 tr("Without it, they could read or change your files and use the network."));
    box->button(QMessageBox::Yes)->setText(tr("&Run Them"));
    box->setDefaultButton(QMessageBox::Cancel);
    plan.usesSandbox = false;
    connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, this,
            [this, plan] { prepareAndRun(plan); });
    openDialog(box);
}

void ExperimentWindow::run(ReadyExperiment ready)
{
    m_remaking.cancel();
    m_ready = std::make_shared<const ReadyExperiment>(std::move(ready));
    const std::shared_ptr<const Experiment> experiment(m_ready, &m_ready->experiment);
    m_results->begin(experiment);
    const auto work = [experiment](const JobContext<std::vector<Trial>>& context) {
        runExperiment(*experiment, QThread::idealThreadCount(), context.stop, [&](Trial trial) {
            context.amend([&](std::vector<Trial>& trials) { trials.push_back(std::move(trial)); });
        });
        return Nothing();
    };
    const auto onProgress =
        [this, total = static_cast<std::int64_t>(experiment->trialCount())](std::vector<Trial> trials) {
            m_results->append(std::move(trials));
            const std::int64_t done = std::ssize(m_results->trials());
            setShare(*m_bar, static_cast<double>(done) / static_cast<double>(total));
            showState(TR("%1 of %2 runs").arg(done).arg(total));
        };
    const auto end = [this](const Message& status, bool isProblem) {
        m_results->finish();
        showState(status, isProblem);
    };
    m_running.start(
        work, {.onProgress = onProgress,
               .onFinished = [end](Nothing) { end(TR("Finished. Click a row to watch that run."), false); },
               .onFailed = [end](const Message& cause) { end(cause, true); }});
    onProgress({});
}

void ExperimentWindow::stop()
{
    m_running.receiveProgress();
    m_running.cancel();
    m_preparing.cancel();
    m_results->finish();
    showState(TR("Stopped. The runs so far are kept."));
}

void ExperimentWindow::watch(const Trial& trial)
{
    const auto onFinished = [this, maze = trial.maze, solver = trial.solver](const ExperimentMaze& made) {
        const Experiment& experiment = m_ready->experiment;
        emit watchRequested({made.maze, translated(experiment.nameOfMaze(maze)),
                             experiment.solvers[solver].algorithm.id, m_ready->programs[solver]});
    };
    m_remaking.start(
        [ready = m_ready, maze = trial.maze](const JobContext<>& context) {
            return mazeOf(ready->experiment, maze, context.stop);
        },
        {.onFinished = onFinished, .onFailed = [this](const Message& cause) { showState(cause, true); }});
}

void ExperimentWindow::save(const QString& path)
{
    const auto work = [path, ready = m_ready, trials = m_results->trials(),
                       measure = m_results->measure()](const JobContext<>&) {
        requireResultsTarget(path, ready->experiment);
        SaveTarget(path).write(resultsFileOf(path, ready->experiment, trials, measure));
        return Nothing();
    };
    m_saving.start(work, {.onFinished =
                              [this, path](Nothing) {
                                  showState(TR("Saved %1.").arg(verbatim(QFileInfo(path).fileName())));
                              },
                          .onFailed = [this](const Message& cause) { showState(cause, true); }});
}

void ExperimentWindow::showState(const LiveText& status, bool isProblem)
{
    QPalette colours;
    if (isProblem)
        colours.setColor(QPalette::WindowText, themeFor(palette()).bad);
    m_status->setPalette(colours);
    setLiveText(m_status, status);
    setLiveText(m_run, isBusy() ? TR("Cancel") : TR("Run"));
    m_bar->setVisible(isBusy());
    m_form->setEnabled(!isBusy());
    m_save->setEnabled(!isBusy() && !m_results->trials().empty());
}

} // namespace gridwright
