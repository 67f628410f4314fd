#include "editor/experiment/experiment_form.h"

#include "editor/own_algorithms/program_library.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/dialogs.h"
#include "editor/widgets/grid_field.h"
#include "editor/widgets/size_field.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QListWidget>

#include <numeric>

namespace gridwright {
namespace {

QPushButton* makeLink(const char* name, const Message& text, const Message& help)
{
    QPushButton* link = makeButton(name, text, help);
    link->setProperty("link", true);
    link->setAutoDefault(false);
    return link;
}

QCheckBox* makeTickBox(const char* name, const Message& text, const Message& help)
{
    QCheckBox* box = makeCheckBox(name, text);
    box->setChecked(true);
    setLiveToolTip(box, help);
    return box;
}

QLayout* makeHeadingRow(const Message& heading, QWidget* buttons)
{
    auto* row = new QHBoxLayout;
    row->addWidget(makeHeading(heading), 1);
    row->addWidget(buttons);
    return row;
}

} // namespace

ExperimentForm::ExperimentForm()
    : m_mazes(makeList("experimentMazes", TR("Mazes"))),
      m_solvers(makeList("experimentSolvers", TR("Solvers"))),
      m_size(new SizeField(maxMazeSide)),
      m_grid(new GridField(true)),
      m_seeds(new QSpinBox),
      m_loops(makeTickBox("withLoops", TR("Loops"),
                          TR("Open half of the dead ends, so that there is more than one route"))),
      m_terrain(
          makeTickBox("withTerrain", TR("Terrain"),
                      TR("Give cells random costs, so that the shortest route is seldom the cheapest"))),
      m_timeLimit(new QSpinBox)
{
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->setSpacing(5);
    for (QListWidget* list : {m_mazes, m_solvers})
        list->setUniformItemSizes(false); // It would keep the height from before the style sheet.
    layout->addLayout(makeHeadingRow(TR("Mazes"), makeMazeButtons()));
    layout->addWidget(m_mazes, 1);
    layout->addLayout(makeSettings());
    layout->addSpacing(6);
    layout->addLayout(makeHeadingRow(TR("Solvers"), makeGradeButton()));
    layout->addWidget(m_solvers, 1);

    m_timeLimit->setObjectName("programTimeLimit");
    m_timeLimit->setRange(1, 3600);
    m_timeLimit->setValue(static_cast<int>(usualProgramLimits.time.count()));
    setLive(m_timeLimit, "suffix", TR(" s"));
    setLiveToolTip(m_timeLimit, TR("For each run of a program that is not built in"));
    QFormLayout* limits = makeFormLayout();
    addLiveRow(limits, TR("Time limit"), m_timeLimit);
    layout->addLayout(limits);

    addRow(
        *m_mazes, false, OpenMaze(), [this] { return tr("The open maze, %1").arg(m_openMaze.name); }, false);
    for (const Generator& generator : generators())
        addRow(*m_mazes, false, &generator, generator.name, &generator == generators().data());
    for (const Pathfinder& pathfinder : pathfinders())
        addRow(*m_solvers, false, &pathfinder, pathfinder.name,
               pathfinder.id == "bfs" || pathfinder.id == "dijkstra" || pathfinder.id == "astar");
    connect(&ProgramLibrary::instance(), &ProgramLibrary::changed, this, &ExperimentForm::listOwnAlgorithms);
    onLanguageChange(this, [this] {
        for (const Row& row : m_rows)
            row.item->setText(row.text());
    });
    listOwnAlgorithms();
    offerMaze({});
}

void ExperimentForm::offerMaze(const GivenMaze& maze)
{
    m_openMaze = maze;
    const Row& row = m_rows.front();
    row.item->setText(row.text());
    row.item->setHidden(!maze.maze);
}

ExperimentPlan ExperimentForm::plan() const
{
    ExperimentPlan plan{.experiment = {},
                        .limits = {Seconds(m_timeLimit->value()), usualProgramLimits.bytes}};
    Experiment& experiment = plan.experiment;
    for (const auto& [item, source, text] : m_rows) {
        if (item->isHidden() || item->checkState() != Qt::Checked)
            continue;
        if (const auto* generator = std::get_if<const Generator*>(&source))
            experiment.generators.push_back({(*generator)->name, **generator});
        else if (const auto* pathfinder = std::get_if<const Pathfinder*>(&source))
            experiment.solvers.push_back({(*pathfinder)->name, **pathfinder});
        else if (const auto* own = std::get_if<const OwnAlgorithm*>(&source))
            plan.programs.push_back((*own)->program);
        else if (const auto* mazes = std::get_if<MazePath>(&source))
            plan.mazePaths += mazes->path;
        else if (const auto* folder = std::get_if<GradedFolder>(&source))
            plan.gradedFolders += folder->path;
        else
            experiment.given.push_back(m_openMaze);
    }
    experiment.seeds.resize(m_seeds->value());
    std::iota(experiment.seeds.begin(), experiment.seeds.end(), 1);
    experiment.mazeSpec = topologyOf({m_grid->shape(), m_size->value(), m_grid->floors()});
    experiment.mazeSpec.style = m_grid->wallStyle();
    experiment.addsTerrain = m_terrain->isChecked();
    if (m_loops->isChecked())
        plan.mazeParameters["braid"] = 0.5;
    return plan;
}

QWidget* ExperimentForm::makeMazeButtons()
{
    QPushButton* files = makeLink("addMazeFiles", TR("Files…"), TR("Add mazes of your own"));
    QPushButton* folder = makeLink("addMazeFolder", TR("Folder…"), TR("Add all the mazes in a folder"));
    connect(files, &QPushButton::clicked, this, [this] {
        auto* dialog = new QFileDialog(this, tr("Add Mazes"), m_lastFolder);
        dialog->setFileMode(QFileDialog::ExistingFiles);
        openDialog(dialog, [this, dialog] {
            for (const QString& path : dialog->selectedFiles())
                addPath(*m_mazes, path, MazePath{path});
        });
    });
    connect(folder, &QPushButton::clicked, this, [this] {
        askForFolder(this, tr("Add Mazes"), m_lastFolder,
                     [this](const QString& path) { addPath(*m_mazes, path, MazePath{path}); });
    });
    auto* buttons = new QWidget;
    buttons->setLayout(makeRow({files, folder}));
    buttons->layout()->setContentsMargins({});
    buttons->layout()->setSpacing(0);
    return buttons;
}

QWidget* ExperimentForm::makeGradeButton()
{
    QPushButton* grade = makeLink("addGradedFolder", TR("Folder to Grade…"),
                                  TR("Add every Python file in a folder. They run in a sandbox."));
    connect(grade, &QPushButton::clicked, this, [this] {
        askForFolder(this, tr("Folder to Grade"), m_lastFolder,
                     [this](const QString& path) { addPath(*m_solvers, path, GradedFolder{path}); });
    });
    return grade;
}

QLayout* ExperimentForm::makeSettings()
{
    m_size->setValue(Experiment().mazeSpec.topology->size());
    m_seeds->setObjectName("seedCount");
    m_seeds->setRange(1, 1000);
    m_seeds->setValue(10);
    setLive(m_seeds, "prefix", TR("1 to "));
    setLiveToolTip(m_seeds, TR("Each ticked generator makes a maze from each seed"));
    QFormLayout* form = makeFormLayout();
    addLiveRow(form, TR("Size"), m_size);
    addLiveRow(form, TR("Grid"), m_grid);
    addLiveRow(form, TR("Seeds"), m_seeds);
    form->addRow(QString(), makeRow({m_loops, m_terrain}));
    return form;
}

void ExperimentForm::addRow(QListWidget& list, bool isFirst, Source source, const LiveText& text,
                            bool isTicked)
{
    auto* item = new QListWidgetItem(text());
    item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
    list.insertItem(isFirst ? 0 : list.count(), item);
    m_rows.push_back({item, std::move(source), text});
}

void ExperimentForm::addPath(QListWidget& list, const QString& path, Source source)
{
    const QFileInfo file(path);
    m_lastFolder = file.absolutePath();
    const QString tip = asPlainToolTip(QDir::toNativeSeparators(path));
    for (const Row& row : m_rows) {
        if (row.item->listWidget() == &list && row.item->toolTip() == tip) {
            row.item->setCheckState(Qt::Checked);
            return;
        }
    }
    addRow(list, true, std::move(source), verbatim(file.fileName() + (file.isDir() ? "/" : "")), true);
    m_rows.back().item->setToolTip(tip);
    list.scrollToTop();
}

void ExperimentForm::listOwnAlgorithms()
{
    std::vector<const OwnAlgorithm*> missing = ProgramLibrary::instance().kept();
    for (const Row& row : m_rows) {
        if (const auto* own = std::get_if<const OwnAlgorithm*>(&row.source))
            row.item->setHidden(std::erase(missing, *own) == 0);
    }
    for (const OwnAlgorithm* own : missing)
        addRow(own->program.kind == ProgramKind::Generator ? *m_mazes : *m_solvers, true, own,
               own->info().name, false);
}

} // namespace gridwright
