#include "editor/play/maze/maze_play_mode.h"

#include "core/base/descriptors.h"
#include "core/walking/steering.h"
#include "editor/play/counter_card.h"
#include "editor/play/marble/marble_panel.h"
#include "editor/play/marble/marble_view.h"
#include "editor/play/maze/race_panel.h"
#include "editor/widgets/colour_legend.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/remembered.h"

#include <QApplication>
#include <QCheckBox>
#include <QGraphicsView>

namespace gridwright {

namespace {

QCheckBox* makeCheckBox(QAction* action)
{
    auto* box = new QCheckBox;
    setLiveText(box, [action] { return action->iconText(); });
    box->setObjectName(action->objectName());
    setLiveToolTip(box, [action] { return action->toolTip(); });
    box->setFocusPolicy(Qt::TabFocus);
    box->setChecked(action->isChecked());
    QObject::connect(box, &QCheckBox::toggled, action, &QAction::setChecked);
    QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
    return box;
}

std::vector<ColourLegend::Entry> legendOf(bool isRace)
{
    if (!isRace)
        return {ColourLegend::entryFor(MazeGame::trailMarks[0], phrase("Race", "Your trail"))};
    std::vector<ColourLegend::Entry> entries;
    for (int racer = 0; racer < 2; ++racer) {
        entries.push_back(ColourLegend::entryFor(MazeGame::trailMarks[racer],
                                                 phrase("Race", "Trail of player %1").arg(racer + 1)));
        entries.push_back(ColourLegend::entryFor(MazeGame::lookMarks[racer],
                                                 phrase("Race", "Searched by player %1").arg(racer + 1)));
    }
    return entries;
}

} // namespace

MazePlayMode::MazePlayMode(const MazeDocument& document, CanvasScene& scene)
    : PlayMode(scene, {TR("Moves"), TR("Fewest"), TR("Time")},
               TR("Walk to the flag. A click or a drag nearby also moves, and Page Up and Page Down take "
                  "stairs.")),
      m_document(document),
      m_racePanel(new RacePanel(m_race)),
      m_marbleGame(document, this),
      m_marblePanel(new MarblePanel(m_marbleGame, restartAction())),
      m_legend(new ColourLegend),
      m_fog(remembered(makeAction(this, "fog", TR("Fog of War"),
                                  TR("Show only what the players have been near"), {}, {Qt::Key_F}),
                       settings::fog)),
      m_camera(remembered(makeAction(this, "camera", TR("Follow in Large Mazes"),
                                     TR("Zoom in, and keep the players in view"), {}, {Qt::Key_C}),
                          settings::followsPlayers, true))
{
    makeControls();
    for (std::size_t racer = 0; racer < m_keypads.size(); ++racer) {
        connect(&m_keypads[racer], &Keypad::steered, this, [this, racer](const std::vector<Direction>& ways) {
            play(racer, [&](MazeGame& game) { game.steer(isRacing() ? racer : 0, ways); });
        });
        connect(&m_keypads[racer], &Keypad::climbed, this, [this, racer](bool isUp) {
            play(racer, [&](MazeGame& game) { game.climb(isRacing() ? racer : 0, isUp); });
        });
    }
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(16);
    connect(&m_frames, &QTimer::timeout, this, &MazePlayMode::tick);
    connect(&m_race, &Race::gameChanged, this, &MazePlayMode::refresh);
    connect(&m_race, &Race::failed, m_racePanel, &RacePanel::showFailure);
    connect(&m_race, &Race::changed, this, [this] {
        if (isActive() && isRacing())
            this->scene().setBanner(m_racePanel->headline());
    });
    connect(&document, &Document::boardChanged, this, &MazePlayMode::dropGames);
}

MazeGame* MazePlayMode::game() const
{
    if (isRacing())
        return m_race.game().get();
    return m_problem.text.isEmpty() ? m_walk.get() : nullptr;
}

QList<QAction*> MazePlayMode::commands() const
{
    return PlayMode::commands() + QList{m_marblePanel->nextMazeAction()} + m_games.actions() +
           QList{m_fog, m_camera};
}

void MazePlayMode::setRolling(bool isRolling)
{
    (isRolling ? m_rolling : m_games.actions().constFirst())->trigger();
}

QWidget* MazePlayMode::makeStandIn()
{
    return new MarbleView(m_marbleGame);
}

void MazePlayMode::leave()
{
    m_frames.stop();
    keyboardLost();
    PlayMode::leave();
    scene().follow({});
}

bool MazePlayMode::cancel()
{
    const bool showsRound = isRacing() && m_race.phase() != Race::Phase::Idle;
    if (showsRound)
        m_race.stop();
    return showsRound;
}

void MazePlayMode::pressed(QPointF position, Gesture gesture)
{
    m_isLeading = true;
    if (isRacing() || !game() || m_painter->cellUnder(position) != game()->positionOf(0)) {
        dragged(position);
        return;
    }

    // A click on the walker takes the stairs that it stands on.
    const Maze& maze = game()->maze();
    const CellId cell = game()->positionOf(0);
    const bool goesUp =
        gesture == Gesture::Draw && maze.topology().floors() > 1 && maze.passage(cell, maze.topology().up());
    play(0, [&](MazeGame& game) { game.climb(0, goesUp); });
    m_isLeading = game()->positionOf(0) == cell;
}

void MazePlayMode::dragged(QPointF position)
{
    if (isRacing() || !game() || !m_isLeading)
        return;
    for (const Port port : shortWayTo(game()->maze(), game()->positionOf(0), m_painter->cellUnder(position)))
        play(0, [&](MazeGame& game) { game.walk(0, port); });
}

bool MazePlayMode::keyPressed(const QKeyEvent& event)
{
    if (isRacing() && !m_race.isOn() && isEnter(event)) {
        toggleRace();
        return true;
    }
    return m_keypads[0].press(event) || m_keypads[1].press(event);
}

void MazePlayMode::keyReleased(const QKeyEvent& event)
{
    for (Keypad& keypad : m_keypads)
        keypad.release(event);
}

void MazePlayMode::keyboardLost()
{
    for (Keypad& keypad : m_keypads)
        keypad.releaseAll();
}

// In a race, the first two pads are the two players.
void MazePlayMode::padPressed(int pad, PadButton button, bool isRepeat)
{
    Keypad& keypad = m_keypads[pad % m_keypads.size()];
    const bool isForStairs = button == PadButton::South || button == PadButton::East;
    if (isRepeat && button != PadButton::West) // A keypad has a clock of its own.
        return;
    if (isRolling() && isForStairs)
        m_marbleGame.takeLift(button == PadButton::South);
    else if (isRolling() && button == PadButton::Start)
        m_marbleGame.goToNextMaze();
    else if (isForStairs)
        emit keypad.climbed(button == PadButton::South);
    else if (const auto direction = directionOf(button); direction && !isRolling())
        keypad.hold(*direction);
    else if (isRacing() && button == PadButton::Start)
        toggleRace();
    else
        PlayMode::padPressed(pad, button, isRepeat);
}

void MazePlayMode::padReleased(int pad, PadButton button)
{
    if (const auto direction = directionOf(button))
        m_keypads[pad % m_keypads.size()].letGo(*direction);
}

void MazePlayMode::present()
{
    showControls();
    if (isRolling()) {
        m_frames.stop();
        showStatus({.canRestart = true});
        return;
    }
    if (!m_walk)
        startWalk();
    const std::shared_ptr<MazeGame>& shown = isRacing() && m_race.game() ? m_race.game() : m_walk;
    std::unique_ptr<MazeGamePainter> replaced; // It must last until the scene has let go of it.
    if (!m_painter || &m_painter->game() != shown.get())
        replaced = std::exchange(m_painter, std::make_unique<MazeGamePainter>(shown, scene()));
    m_painter->setFog(m_fog->isChecked() && m_problem.text.isEmpty());
    scene().showBoard(m_painter.get());

    if (isRacing()) {
        showStatus({});
        scene().setBanner(m_racePanel->headline());
    } else {
        showWalk();
    }
    if (!game() || !m_camera->isChecked())
        scene().follow({});
    m_followed = {};
    m_sinceFrame.start();
    m_frames.start();
}

void MazePlayMode::undo()
{
    m_walk->undo();
    showWalk();
}

void MazePlayMode::redo()
{
    m_walk->redo();
    showWalk();
}

void MazePlayMode::restart()
{
    if (isRolling())
        m_marbleGame.restart();
    else
        m_walk.reset();
    refresh();
}

void MazePlayMode::makeControls()
{
    m_games.addAction(
        makeAction(this, "walkAlone", TR("Walk"), TR("Walk the maze alone, against the clock")));
    m_racing = m_games.addAction(makeAction(this, "race", TR("Race"), TR("Race a friend or an algorithm")));
    m_rolling = m_games.addAction(
        makeAction(this, "marble", TR("Marble"), TR("Roll a marble through the maze in 3D")));
    for (QAction* game : m_games.actions())
        game->setCheckable(true);
    m_games.actions().constFirst()->setChecked(true);
    addToHead(makeSegments(m_games.actions()));

    m_boardControls = {makeCheckBox(m_camera), makeCheckBox(m_fog)};
    for (QWidget* control : m_boardControls + QList<QWidget*>{m_racePanel, m_marblePanel})
        addToPanel(control);
    m_boardControls += m_legend;
    m_raceHint = makeHint(TR("Both start equally far from the flag. E and Q take stairs for player 1, and "
                             "Page Up and Page Down for player 2."));
    addToFoot(m_raceHint);
    addToFoot(m_legend);
    const auto follow = [this] {
        refresh();
        takeKeyboard();
    };
    connect(&m_games, &QActionGroup::triggered, this, &Mode::toolsChanged);
    connect(&m_games, &QActionGroup::triggered, this, follow);
    for (const QAction* option : {m_fog, m_camera})
        connect(option, &QAction::toggled, this, follow);
    connect(m_racePanel, &RacePanel::startRequested, this, &MazePlayMode::toggleRace);
}

void MazePlayMode::showControls()
{
    showOwnControls(!isRacing() && !isRolling());
    m_racePanel->setVisible(isRacing());
    m_raceHint->setVisible(isRacing());
    m_marblePanel->setVisible(isRolling());
    m_marblePanel->nextMazeAction()->setEnabled(isRolling());
    for (QWidget* control : std::as_const(m_boardControls))
        control->setVisible(!isRolling());
    m_legend->setEntries(legendOf(isRacing()));
}

void MazePlayMode::dropGames()
{
    m_walk.reset();
    if (!isActive())
        m_painter.reset(); // It holds the old maze.
    m_measuring.cancel();
    m_fewestMoves.reset();
    if (m_race.round() > 0 || m_race.phase() != Race::Phase::Idle)
        m_race.reset();
    refresh();
}

void MazePlayMode::startWalk()
{
    const Maze& maze = m_document.maze();
    const auto problems = problemsOf(maze);
    m_problem = problems.empty() ? Finding() : merged(problems);
    m_walk = std::make_shared<MazeGame>(
        m_document.snapshot(), problems.empty() ? std::vector{*maze.endpoints.start} : std::vector<CellId>());
    m_secondsWalked = 0;
    if (m_measuring.isRunning() || m_fewestMoves || !problems.empty())
        return;
    const auto measure = [maze = m_document.snapshot()](const JobContext<>& context) {
        Recorder silent(context.stop);
        return findRoute(*maze, withId(pathfinders(), "bfs"), {}, silent).moves();
    };
    const auto onFinished = [this](std::int64_t moves) {
        m_fewestMoves = moves;
        if (isActive() && !isRacing() && !isRolling())
            showWalk();
    };
    m_measuring.start(measure, {.onFinished = onFinished,
                                .onFailed = [this](const Message& cause) { emit refused(cause); }});
}

void MazePlayMode::toggleRace()
{
    if (m_race.isOn())
        m_race.stop();
    else
        m_race.startRound(m_document.snapshot(), m_racePanel->racers());
    takeKeyboard();
}

void MazePlayMode::play(std::size_t racer, const std::function<void(MazeGame&)>& move)
{
    if (isRacing()) {
        m_race.play(racer, move);
    } else if (acceptsMoves()) {
        move(*m_walk);
        showWalk();
    }
}

void MazePlayMode::tick()
{
    constexpr double longestFrame = 0.1;
    const double seconds = std::min(longestFrame, static_cast<double>(m_sinceFrame.nsecsElapsed()) / 1e9);
    m_sinceFrame.start();
    if (!game() || QApplication::activeModalWidget() ||
        std::ranges::none_of(scene().views(), &QWidget::isVisible))
        return;
    for (Keypad& keypad : m_keypads)
        keypad.advance(seconds);
    m_painter->animate(seconds);
    if (isRacing()) {
        m_race.advance(seconds);
    } else if (acceptsMoves() && (m_walk->movesOf(0) > 0 || m_secondsWalked > 0)) {
        m_secondsWalked += seconds;
        showCounter(2, clockText(m_secondsWalked));
    }
    // Only when they move, so that the user can look around meanwhile.
    if (m_camera->isChecked() && std::exchange(m_followed, m_painter->focus()) != m_followed)
        scene().follow(m_followed);
}

void MazePlayMode::showWalk()
{
    if (!m_problem.text.isEmpty()) {
        showStatus({.problem = m_problem});
        return;
    }
    const auto moves = static_cast<int>(m_walk->movesOf(0));
    const QString fewest = m_fewestMoves >= 0 ? QLocale().toString(qint64{*m_fewestMoves}) : QString(u'–');
    Status status{.counters = {QLocale().toString(moves), fewest, clockText(m_secondsWalked)},
                  .canUndo = moves > 0,
                  .canRedo = m_walk->canRedo()};
    if (m_walk->hasArrived(0))
        status.win = moves == m_fewestMoves ? tr("%Ln move(s), the fewest possible", nullptr, moves)
                                            : tr("%Ln move(s)", nullptr, moves);
    if (m_fewestMoves && *m_fewestMoves < 0)
        status.remark = {Verdict::Unsolvable, tr("No way through"),
                         tr("The start is walled off from the goal.")};
    showStatus(status);
}

} // namespace gridwright
