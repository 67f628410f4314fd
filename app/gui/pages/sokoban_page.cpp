#include "app/gui/pages/sokoban_page.h"

#include "app/gui/files/collection_files.h"
#include "editor/canvas/playback_control.h"
#include "editor/draw/sokoban/sokoban_draw_mode.h"
#include "editor/play/sokoban/saved_game_list.h"
#include "editor/play/sokoban/sokoban_play_mode.h"
#include "editor/sokoban_collection/collection_table.h"
#include "editor/sokoban_collection/level_commands.h"
#include "editor/sokoban_collection/level_strip.h"
#include "editor/sokoban_design/design_panel.h"
#include "editor/watch/sokoban/sokoban_watch_mode.h"
#include "editor/watch/sokoban/solution_optimiser.h"
#include "editor/widgets/controls.h"

namespace gridwright {

SokobanPage::SokobanPage(std::unique_ptr<Document> sokobanDocument)
    : Page(std::move(sokobanDocument)),
      m_levels(dynamic_cast<SokobanDocument&>(document())),
      m_record(new PlayerRecord(m_levels)),
      m_locks(new SquareLocks(m_levels)),
      m_check(new SolvabilityCheck(m_levels)),
      m_optimiser(new SolutionOptimiser(m_levels, *m_check)),
      m_collectionCheck(new CollectionCheck(m_levels))
{
    for (QObject* work :
         std::initializer_list<QObject*>{m_check, m_optimiser, m_collectionCheck, m_record, m_locks})
        work->setParent(&workOwner());
    view().setMargin(1); // Room to paint past the edge.

    auto watch = std::make_unique<SokobanWatchMode>(m_levels, *m_check, *m_optimiser, scene());
    m_watchMode = watch.get();
    setModes(makeDrawMode(), std::move(watch), makePlayMode());
    addSolutionActions();
    addCollectionControls();

    connect(m_check, &SolvabilityCheck::stateChanged, this, &SokobanPage::followCheck);
    connect(&m_levels, &SokobanDocument::currentLevelChanged, &view(), &CanvasView::fit);
}

SokobanWatchMode& SokobanPage::watchMode()
{
    setMode(ModeId::Watch);
    return *m_watchMode;
}

QList<QAction*> SokobanPage::levelActions() const
{
    return m_solutionActions + Page::levelActions() + m_collectionActions;
}

QString SokobanPage::status() const
{
    if (modeId() != ModeId::Play)
        return m_check->summary();
    // In Play it would pass for a verdict on the position, and its counts would spoil the puzzle.
    return tr("%1, from the start")
        .arg(m_check->solution() && !m_savedGames->showsSolver() ? CollectionCheck::wordFor(Verdict::Solved)
                                                                 : m_check->summary());
}

void SokobanPage::testSolvability()
{
    if (modeId() == ModeId::Play)
        setMode(ModeId::Watch);
    m_check->start();
}

void SokobanPage::cancel()
{
    if (mode().cancel())
        return;
    m_check->cancel();
    m_optimiser->stop();
    m_collectionCheck->stop();
}

bool SokobanPage::hasUnkeptResults() const
{
    return m_watchMode->isGenerating() || m_optimiser->isRunning() ||
           m_collectionCheck->hasUnkeptSolutions() || !m_check->unkeptSolutions().empty();
}

void SokobanPage::keepResults()
{
    m_watchMode->cancel();
    m_optimiser->stop();
    m_collectionCheck->stop();
    m_collectionCheck->keepSolutions();
    m_levels.keepSolutions(m_check->unkeptSolutions());
}

std::unique_ptr<Mode> SokobanPage::makeDrawMode()
{
    auto draw = std::make_unique<SokobanDrawMode>(m_levels, *m_locks, scene());
    m_design = new DesignPanel(m_levels, *m_check, *m_record, *m_locks);
    draw->addToPanel(m_design, 1);
    connect(m_design, &DesignPanel::annotationChanged, draw.get(), &SokobanDrawMode::annotate);
    return draw;
}

std::unique_ptr<Mode> SokobanPage::makePlayMode()
{
    auto play = std::make_unique<SokobanPlayMode>(m_levels, *m_record, scene());
    m_savedGames = &play->savedGames();
    connect(m_savedGames, &SavedGameList::solverShown, this, &Page::statusChanged);
    connect(m_check, &SolvabilityCheck::stateChanged, m_savedGames, [this] {
        m_savedGames->setSolversSolution(m_check->solution() ? std::optional(*m_check->solution())
                                                             : std::nullopt);
    });
    return play;
}

void SokobanPage::addSolutionActions()
{
    QAction* fix =
        makeCommand(this, "fix", TR("Suggest a &Fix"), TR("Look for one wall, box or goal to change"),
                    [this] {
                        setMode(ModeId::Draw);
                        m_design->suggestFix();
                    },
                    {}, {Qt::Key_F6});
    QAction* harder = makeCommand(this, "makeItHarder", TR("&Make It Harder"),
                                  TR("List the edits that add the most twists"),
                                  [this] {
                                      setMode(ModeId::Draw);
                                      m_design->showWhatIf();
                                  },
                                  {}, {Qt::SHIFT | Qt::Key_F6});
    QAction* keep = makeCommand(
        this, "keepSolution", TR("&Keep the Solution"), TR("Store the solver's solution with the level"),
        [this] { m_levels.keepSolutions({{m_levels.currentIndex(), *m_check->solution()}}); }, {},
        {Qt::CTRL | Qt::Key_K});
    const auto optimiser = [this](Objective objective) {
        return [this, objective] {
            watchMode().showSolution();
            m_optimiser->start(objective);
        };
    };
    QAction* optimise = makeSubmenu(
        this, TR("&Optimise"),
        {makeCommand(this, "optimiseForMoves", TR("For &Moves"), TR("Look for a solution with fewer moves"),
                     optimiser(Objective::FewestMoves)),
         makeCommand(this, "optimiseForPushes", TR("For &Pushes"),
                     TR("Look for a solution with fewer pushes"), optimiser(Objective::FewestPushes))});

    const auto enable = [this, fix, keep, optimise] {
        fix->setEnabled(m_check->result() && m_check->result()->verdict == Verdict::Unsolvable);
        keep->setEnabled(m_check->isWorthKeeping());
        optimise->setEnabled(m_check->solution() != nullptr);
    };
    connect(m_check, &SolvabilityCheck::stateChanged, this, enable);
    connect(&m_levels, &SokobanDocument::recordsChanged, this, enable);
    enable();
    m_solutionActions = {fix, harder, keep, optimise, makeSeparator(this)};
}

void SokobanPage::addCollectionControls()
{
    auto* commands = new LevelCommands(m_levels);
    commands->setParent(this);
    connect(commands, &LevelCommands::blankLevelAdded, this, [this] { setMode(ModeId::Draw); });
    auto* strip = new LevelStrip(m_levels);
    strip->addActions(commands->edits());
    auto* table = new CollectionTable(m_levels, *m_collectionCheck);
    connect(commands, &LevelCommands::failed, this, &Page::refused);
    auto* files = new CollectionFiles(m_levels, this);
    connect(files, &CollectionFiles::failed, this, &Page::refused);
    addResizable(table);
    addBelowCanvas(strip);

    // The table takes the strip's place.
    QAction* overview = makeAction(this, "overview", TR("&Table of Levels"),
                                   TR("List the levels with their verdicts"), {}, {Qt::Key_F7});
    overview->setCheckable(true);
    const auto arrange = [this, overview, strip, table] {
        table->setVisible(overview->isChecked() && !isPresented());
        strip->setVisible(!overview->isChecked() && m_levels.levelCount() > 1 && !isPresented());
    };
    connect(overview, &QAction::toggled, this, arrange);
    connect(this, &Page::presentedChanged, this, arrange);
    connect(&m_levels, &SokobanDocument::levelsRearranged, this, arrange);
    connect(table, &CollectionTable::closeRequested, overview, &QAction::toggle);
    arrange();

    const auto inTable = [overview, table](void (CollectionTable::*work)()) {
        return [overview, table, work] {
            overview->setChecked(true);
            (table->*work)();
        };
    };
    const QList<QAction*> checks{
        makeSeparator(this), overview,
        makeCommand(this, "checkAllLevels", TR("&Check All Levels"),
                    TR("Test every level, in the background"), inTable(&CollectionTable::checkAll), {},
                    {Qt::SHIFT | Qt::Key_F5}),
        makeCommand(this, "optimiseAllLevels", TR("&Optimise All Levels"),
                    TR("Look for fewer pushes on every level, and store what is gained"),
                    inTable(&CollectionTable::optimiseAll)),
        makeCommand(this, "findDuplicateLevels", TR("&Find Duplicates"),
                    TR("Also those that are rotated or mirrored"),
                    inTable(&CollectionTable::findDuplicates))};
    m_collectionActions << makeSeparator(this) << commands->tidying() << makeSeparator(this)
                        << commands->navigation()
                        << makeSubmenu(this, TR("&Collection"),
                                       commands->edits() + checks + QList{makeSeparator(this)} +
                                           files->actions());
}

// Whoever has gone on to play the level, or to another tab, is not pulled away to watch.
void SokobanPage::followCheck()
{
    emit statusChanged();
    if (m_watchMode->showsSearch() && modeId() == ModeId::Watch) {
        if (m_check->isRunning())
            m_watchMode->playbackControl()->play();
    } else if (m_check->solution() && m_check->wasAsked() && modeId() != ModeId::Play && isVisible()) {
        watchMode().showSolution();
        m_watchMode->playbackControl()->play();
    }
}

} // namespace gridwright
