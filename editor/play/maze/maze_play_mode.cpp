#include "editor/play/maze/maze_play_mode.h"

#include "core/base/descriptors.h"
#include "core/walking/steering.h"
#include "editor/play/maze/race_panel.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/legend.h"
#include "editor/widgets/remembered.h"

#include <QApplication>
#include <QCheckBox>
#include <QGraphicsView>

namespace gridwright {

namespace {

QCheckBox* makeCheckBox(QAction* action)
{
    auto* box = new QCheckBox(action->iconText());
    box->setObjectName(action->objectName());
    box->setToolTip(action->toolTip());
    box->setFocusPolicy(Qt::TabFocus);
    box->setChecked(action->isChecked());
    QObject::connect(box, &QCheckBox::toggled, action, &QAction::setChecked);
    QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
    return box;
}

} // namespace

MazePlayMode::MazePlayMode(const MazeDocument& document, CanvasScene& scene)
    : PlayMode(scene, {tr("Moves"), tr("Fewest"), tr("Time")},
               tr("Walk to the flag. A click or a drag nearby also moves, and Page Up and Page Down take "
                  "stairs.")),
      m_document(document),
      m_race(scene),
      m_racePanel(new RacePanel(m_race)),
      m_legend(new Legend),
      m_fog(remembered(makeAction(this, "fog", tr("Fog of War"),
                                  tr("Show only what the players have been near"), {}, {Qt::Key_F}),
                       "play/fog")),
      m_camera(remembered(makeAction(this, "camera", tr("Follow in Large Mazes"),
                                     tr("Zoom in, and keep the players in view"), {}, {Qt::Key_C}),
                          "play/camera", true))
{
    makeControls();
    for (std::size_t racer = 0; racer < m_keypads.size(); ++racer) {
        connect(&m_keypads[racer], &Keypad::steered, this, [this, racer](const std::vector<Direction>& ways) {
            play(racer, [&](Arena& arena) { arena.steer(isRacing() ? racer : 0, ways); });
        });
        connect(&m_keypads[racer], &Keypad::climbed, this, [this, racer](bool isUp) {
            play(racer, [&](Arena& arena) { arena.climb(isRacing() ? racer : 0, isUp); });
        });
    }
    m_frames.setTimerType(Qt::PreciseTimer);
    m_frames.setInterval(16);
    connect(&m_frames, &QTimer::timeout, this, &MazePlayMode::tick);
    connect(&m_race, &Race::arenaChanged, this, &MazePlayMode::refresh);
    connect(&m_race, &Race::failed, m_racePanel, &RacePanel::showFailure);
    connect(&m_race, &Race::changed, this, [this] {
        if (isActive() && isRacing())
            this->scene().setBanner(m_racePanel->headline());
    });
    connect(&document, &Document::boardChanged, this, &MazePlayMode::dropGames);
}

Arena* MazePlayMode::arena() const
{
    if (isRacing())
        return m_race.arena();
    return m_problem.text.isEmpty() ? m_walk.get() : nullptr;
}

QList<QAction*> MazePlayMode::commands() const
{
    return PlayMode::commands() + m_games.actions() + QList{m_fog, m_camera};
}

void MazePlayMode::leave()
{
    m_frames.stop();
    keyboardLost();
    PlayMode::leave();
    emit scene().followed({});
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
    if (isRacing() || !arena() || arena()->cellUnder(position) != arena()->positionOf(0)) {
        dragged(position);
        return;
    }

    // A click on the walker takes the stairs that it stands on.
    const Maze& maze = arena()->maze();
    const CellId cell = arena()->positionOf(0);
    const bool goesUp =
        gesture == Gesture::Draw && maze.topology().floors() > 1 && maze.passage(cell, maze.topology().up());
    play(0, [&](Arena& arena) { arena.climb(0, goesUp); });
    m_isLeading = arena()->positionOf(0) == cell;
}

void MazePlayMode::dragged(QPointF position)
{
    if (isRacing() || !arena() || !m_isLeading)
        return;
    for (const Port port : shortWayTo(arena()->maze(), arena()->positionOf(0), arena()->cellUnder(position)))
        play(0, [&](Arena& arena) { arena.walk(0, port); });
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

void MazePlayMode::present()
{
    if (!m_walk)
        startWalk();
    Arena& shown = arena() ? *arena() : *m_walk;
    shown.setFog(m_fog->isChecked() && m_problem.text.isEmpty());
    scene().showBoard(&shown);
    showOwnControls(!isRacing());
    m_racePanel->setVisible(isRacing());
    m_raceHint->setVisible(isRacing());
    m_legend->setEntries(Arena::legend(isRacing()));
    if (isRacing()) {
        showStatus({});
        scene().setBanner(m_racePanel->headline());
    } else {
        showWalk();
    }
    if (!arena() || !m_camera->isChecked())
        emit scene().followed({});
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
    const auto shown = std::exchange(m_walk, nullptr); // It must last until the scene has let go of it.
    refresh();
}

void MazePlayMode::makeControls()
{
    m_games.addAction(
        makeAction(this, "walkAlone", tr("Walk"), tr("Walk the maze alone, against the clock")));
    m_racing = m_games.addAction(makeAction(this, "race", tr("Race"), tr("Race a friend or an algorithm")));
    for (QAction* game : m_games.actions())
        game->setCheckable(true);
    m_games.actions().constFirst()->setChecked(true);
    addToHead(makeSegments(m_games.actions()));

    for (QAction* option : {m_camera, m_fog})
        addToPanel(makeCheckBox(option));
    addToPanel(m_racePanel);
    m_raceHint = makeHint(tr("Both start equally far from the flag. E and Q take stairs for player 1, and "
                             "Page Up and Page Down for player 2."));
    addToFoot(m_raceHint);
    addToFoot(m_legend);
    for (const QAction* choice : {m_racing, m_fog, m_camera}) {
        connect(choice, &QAction::toggled, this, [this] {
            refresh();
            takeKeyboard();
        });
    }
    connect(m_racePanel, &RacePanel::startRequested, this, &MazePlayMode::toggleRace);
}

void MazePlayMode::dropGames()
{
    const auto shown = std::exchange(m_walk, nullptr);
    m_measuring.reset();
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
    m_walk = std::make_unique<Arena>(scene(), m_document.snapshot(),
                                     problems.empty() ? std::vector{*maze.endpoints.start}
                                                      : std::vector<CellId>());
    m_secondsWalked = 0;
    if (m_measuring || !problems.empty())
        return;
    m_measuring = std::make_unique<Job>([maze = m_document.snapshot()](const JobContext& context) {
        Recorder silent(context.stop);
        return findRoute(*maze, withId(pathfinders(), "bfs"), {}, silent).moves();
    });
    connect(m_measuring.get(), &Job::finished, this, [this] {
        m_fewestMoves = m_measuring->takeResult<std::int64_t>();
        if (isActive() && !isRacing())
            showWalk();
    });
}

void MazePlayMode::toggleRace()
{
    if (m_race.isOn())
        m_race.stop();
    else
        m_race.startRound(m_document.snapshot(), m_racePanel->racers());
    takeKeyboard();
}

void MazePlayMode::play(std::size_t racer, const std::function<void(Arena&)>& move)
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
    if (!arena() || QApplication::activeModalWidget() ||
        std::ranges::none_of(scene().views(), &QWidget::isVisible))
        return;
    for (Keypad& keypad : m_keypads)
        keypad.advance(seconds);
    if (isRacing()) {
        m_race.advance(seconds);
    } else {
        m_walk->animate(seconds);
        if (acceptsMoves() && (m_walk->movesOf(0) > 0 || m_secondsWalked > 0)) {
            m_secondsWalked += seconds;
            showCounter(2, clockText(m_secondsWalked));
        }
    }

    // Only when they move, so that the user can look around meanwhile.
    if (m_camera->isChecked() && std::exchange(m_followed, arena()->focus()) != m_followed)
        emit scene().followed(m_followed);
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
