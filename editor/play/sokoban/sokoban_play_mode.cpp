#include "editor/play/sokoban/sokoban_play_mode.h"

#include "core/base/error.h"
#include "core/formats/sokoban/pasted_moves.h"
#include "core/i18n/translation.h"
#include "core/sokoban/editing.h"
#include "core/sokoban/reverse.h"
#include "core/sokoban/validation.h"
#include "core/sokoban/walk.h"
#include "editor/play/sokoban/play_controls.h"
#include "editor/widgets/colour_legend.h"

#include <QClipboard>
#include <QGuiApplication>

#include <algorithm>
#include <utility>

namespace gridwright {

namespace {

constexpr int frameMilliseconds = 55;
constexpr std::size_t mostStrides = 40; // A longer action takes several moves at a stride.

std::optional<Solution> winOn(const Board& level, const Game& game)
{
    if (!game.isWon())
        return std::nullopt;
    if (game.rules() == Rules::Pulling)
        return solutionFromPulls(level, game);
    return Solution{{game.moves().begin(), game.moves().end()}, game.pushes()};
}

} // namespace

SokobanPlayMode::SokobanPlayMode(SokobanDocument& document, CanvasScene& scene)
    : PlayMode(scene, {TR("Moves"), TR("Pushes"), TR("Boxes left")},
               TR("Push every box onto a goal. Click a square to walk there. Click a box and then a dot, or "
                  "drag the box.")),
      m_document(document),
      m_display(scene),
      m_controls(new PlayControls(this))
{
    addToFoot(makeSokobanLegend());
    m_animation.setInterval(frameMilliseconds);
    connect(&m_animation, &QTimer::timeout, this, &SokobanPlayMode::advance);
    connect(&document, &Document::boardChanged, this, &SokobanPlayMode::refresh);
    connect(this, &PlayMode::nextRequested, this, &SokobanPlayMode::goOn);

    connect(&m_drag, &BoxDrag::failed, this, &Mode::refused);
    connect(&m_drag, &BoxDrag::changed, this, &SokobanPlayMode::showGame);
    connect(&m_drag, &BoxDrag::routeChosen, this, [this](const std::vector<Move>& moves) { act(moves); });
    connect(&m_drag, &BoxDrag::outOfReach, this, [this] {
        m_refusal = TR("The box cannot get there without another being moved.");
        showGame();
    });
    connect(&m_hintFinder, &HintFinder::answered, this, &SokobanPlayMode::showGame);

    connect(m_controls, &PlayControls::scrubbed, this, &SokobanPlayMode::jumpTo);
    connect(m_controls->hint, &QAction::triggered, this, &SokobanPlayMode::askForHint);
    connect(m_controls->warnings, &QAction::toggled, this, &SokobanPlayMode::refresh);
    connect(m_controls->reverse, &QAction::toggled, this, &SokobanPlayMode::refresh);
    connect(m_controls->pasteMoves, &QAction::triggered, this, &SokobanPlayMode::pasteMoves);
    connect(m_controls->copyMoves, &QAction::triggered, this, [this] {
        finishAnimating();
        const auto solution = win();
        QGuiApplication::clipboard()->setText(
            QString::fromStdString(lurdOf(solution ? solution->moves : game().moves())));
    });
}

QList<QAction*> SokobanPlayMode::commands() const
{
    return PlayMode::commands() << m_controls->hint << m_controls->warnings << m_controls->reverse;
}

QList<QAction*> SokobanPlayMode::edits() const
{
    return {m_controls->copyMoves, m_controls->pasteMoves};
}

QWidget* SokobanPlayMode::makeHeader()
{
    return m_controls->makeHeader();
}

void SokobanPlayMode::leave()
{
    finishAnimating();
    cancel();
    m_hintFinder.forget();
    m_attempt = nullptr;
    PlayMode::leave();
}

bool SokobanPlayMode::cancel()
{
    const bool wasBusy = m_drag.box() || m_wantsHint;
    m_wantsHint = false;
    m_drag.release();
    showGame();
    return wasBusy;
}

void SokobanPlayMode::pressed(QPointF position, Gesture gesture)
{
    finishAnimating();
    m_pointer = cellUnder(position);
    m_refusal = {};
    if (gesture == Gesture::Erase) {
        if (!cancel() && m_attempt)
            undo();
    } else if (!acceptsMoves() || !game().board().contains(m_pointer) || m_drag.box() == m_pointer) {
        cancel();
    } else if (game().board()[m_pointer].box) {
        m_isDragging = true;
        m_drag.take(game(), m_pointer);
    } else if (m_drag.box()) {
        m_drag.sendTo(m_pointer);
    } else {
        clickFloor(m_pointer);
    }
}

void SokobanPlayMode::released()
{
    if (std::exchange(m_isDragging, false) && m_drag.box() && m_drag.box() != m_pointer)
        m_drag.sendTo(m_pointer);
}

void SokobanPlayMode::hovered(QPointF position)
{
    const Point cell = cellUnder(position);
    scene().setGhost(m_drag.reaches(cell) ? std::optional(Ghost{sceneRectOf(cell), Art::Box}) : std::nullopt);
}

bool SokobanPlayMode::keyPressed(const QKeyEvent& event)
{
    finishAnimating();
    const auto direction = directionOfKey(event);
    if (direction && acceptsMoves())
        act(std::array{Move{*direction, event.modifiers().testFlag(Qt::ControlModifier)}});
    return direction || PlayMode::keyPressed(event);
}

void SokobanPlayMode::replay(const Solution& solution)
{
    m_controls->reverse->setChecked(false);
    if (!m_attempt)
        return;
    jumpTo(0);
    animateTo(m_attempt->plan(solution.moves, false));
    m_movesPerFrame = 1 + solution.moves.size() / 2000;
}

void SokobanPlayMode::present()
{
    if (m_animation.isActive())
        finishUnseen();
    m_attempt = nullptr;
    m_drag.release();
    m_hintFinder.forget();

    const Board& level = m_document.board();
    const auto problems = problemsOf(level);
    m_controls->copyMoves->setEnabled(problems.empty());
    m_controls->pasteMoves->setEnabled(problems.empty());
    if (!problems.empty()) {
        m_display.show(level);
        m_controls->hint->setEnabled(false);
        m_controls->showHistory(0, 0);
        scene().editOverlay().markers.clear();
        showStatus({.problem = merged(problems)});
        return;
    }
    const Rules rules = m_controls->reverse->isChecked() ? Rules::Pulling : Rules::Pushing;
    const std::pair key(m_document.currentId(), rules);
    if (const auto record = m_records.find(key); record == m_records.end() || record->second.level != level)
        m_records.insert_or_assign(key,
                                   Record{level, {rules == Rules::Pulling ? reversed(level) : level, rules}});
    m_attempt = &m_records.at(key).attempt;
    m_display.show(game());
    arrive(false);
}

// present() would drop a hint, and the box in hand.
void SokobanPlayMode::followLanguage()
{
    if (m_attempt)
        showGame();
    else
        refresh();
}

void SokobanPlayMode::undo()
{
    finishAnimating();
    jumpTo(m_attempt->previousStop());
}

void SokobanPlayMode::redo()
{
    finishAnimating();
    animateTo(m_attempt->nextStop());
}

void SokobanPlayMode::restart()
{
    m_animation.stop();
    m_attempt->seek(0);
    refresh();
}

std::optional<Solution> SokobanPlayMode::win() const
{
    return m_animation.isActive() ? std::nullopt : winOn(m_document.board(), game());
}

void SokobanPlayMode::act(std::span<const Move> moves)
{
    if (const std::size_t made = m_attempt->plan(moves, true); made > 0)
        animateTo(m_attempt->position() + made);
}

void SokobanPlayMode::animateTo(std::size_t position)
{
    m_target = position;
    m_movesPerFrame = 1 + (position - m_attempt->position()) / mostStrides;
    m_animation.start();
    m_hintFinder.forget();
    m_wantsHint = false;
    m_drag.release();
    advance();
}

void SokobanPlayMode::advance()
{
    m_attempt->seek(std::min(m_target, m_attempt->position() + m_movesPerFrame));
    m_display.follow(game());
    if (m_attempt->position() == m_target)
        arrive(true);
    else
        showGame();
}

void SokobanPlayMode::finishAnimating()
{
    if (m_animation.isActive()) {
        m_movesPerFrame = m_target;
        advance();
    }
}

// Another level has come up in the midst of a move, which may have been the winning one.
void SokobanPlayMode::finishUnseen()
{
    m_animation.stop();
    m_attempt->seek(m_target);
    const auto& [key, record] =
        *std::ranges::find(m_records, m_attempt, [](const auto& entry) { return &entry.second.attempt; });
    const auto keep = [this, id = key.first, level = record.level, solution = winOn(record.level, game())] {
        const auto index = m_document.indexOf(id);
        if (solution && index && m_document.collection().levels[*index].board == level)
            m_document.keepSolutions({{*index, *solution}});
    };
    QMetaObject::invokeMethod(this, keep, Qt::QueuedConnection); // This may be the midst of an undo.
}

void SokobanPlayMode::jumpTo(std::size_t position)
{
    m_attempt->seek(position);
    m_display.follow(game());
    arrive(true);
}

// Merely showing a game that was won earlier must not change the document: that may be in the midst of an
// undo.
void SokobanPlayMode::arrive(bool keepsWin)
{
    m_animation.stop();
    m_refusal = {};
    m_wantsHint = false;
    m_drag.release();
    m_hintFinder.forget();
    const auto solution = win();
    m_isNewBest = keepsWin && solution && isNewBest(m_document.level(), *solution);
    if (m_isNewBest)
        m_document.keepSolutions({{m_document.currentIndex(), *solution}});
    if (!solution && game().rules() == Rules::Pushing && m_controls->warnings->isChecked())
        m_hintFinder.consider(game().board(), Seconds(3));
    showGame();
}

void SokobanPlayMode::clickFloor(Point cell)
{
    if (const auto walk = shortestWalk(game().board(), game().player(), cell)) {
        std::vector<Move> moves;
        for (const Direction step : *walk)
            moves.push_back({step});
        act(moves);
    } else if (game().rules() == Rules::Pulling && game().pushes() == 0 &&
               areaAround(game().board(), game().player())[cell]) {
        // A solution may end with the player anywhere.
        GrowingBoard start(m_attempt->start());
        start.stamp(Board({1, 1}, {.goal = start.at(cell).goal, .player = true}), cell);
        *m_attempt = Attempt(start.board(), Rules::Pulling);
        refresh();
    } else if (!game().board()[cell].wall) {
        m_refusal = TR("The player cannot walk there.");
        showGame();
    }
}

void SokobanPlayMode::askForHint()
{
    finishAnimating();
    if (!acceptsMoves())
        return;
    if (const auto hint = m_hintFinder.hint(); hint && m_wantsHint) {
        act(hint->moves);
        return;
    }
    m_drag.release();
    m_refusal = {};
    m_wantsHint = true;
    if (!m_hintFinder.result() || m_hintFinder.result()->verdict == Verdict::Unknown)
        m_hintFinder.consider(game().board(), Seconds(20));
    showGame();
}

void SokobanPlayMode::pasteMoves()
{
    finishAnimating();
    try {
        const std::vector<Move> moves = movesIn(QGuiApplication::clipboard()->text().toStdString());
        if (const auto solution = replaySolution(m_document.board(), lurdOf(moves))) {
            replay(*solution);
            return;
        }
        if (const std::size_t legal = Attempt(game().board(), game().rules()).plan(moves, true);
            legal < moves.size())
            throw Error(phrase("Play", "Move %1 is blocked, so none was made.")
                            .arg(static_cast<std::int64_t>(legal + 1)));
        act(moves);
    } catch (const Error& error) {
        emit refused(TR("Cannot paste the moves: %1").arg(error.message()));
    }
}

void SokobanPlayMode::goOn()
{
    m_document.setCurrentIndex(m_document.currentIndex() + 1);
}

void SokobanPlayMode::showGame()
{
    if (!m_attempt)
        return;
    const auto number = [](std::size_t count) { return QLocale().toString(static_cast<qulonglong>(count)); };
    Status status{
        .counters = {number(game().moves().size()), number(game().pushes()), number(game().boxesOffGoals())},
        .canUndo = game().canUndo(),
        .canRedo = game().canRedo(),
        .remark = advice()};
    if (const auto solution = win()) {
        status.win = translated(countsOf(*solution));
        status.isNewBest = m_isNewBest;
        status.hasNext = m_document.currentIndex() + 1 < m_document.levelCount();
    }
    showStatus(status);

    Overlay& overlay = scene().editOverlay();
    overlay.markers = m_drag.markers();
    if (const auto hint = m_hintFinder.hint(); hint && m_wantsHint && !m_drag.box())
        overlay.markers = {{Marker::Chosen, hint->box}, {Marker::Target, hint->destination}};
    if (!m_drag.box())
        overlay.ghosts.clear();
    m_controls->hint->setEnabled(game().rules() == Rules::Pushing && status.win.isEmpty());
    m_controls->warnings->setEnabled(game().rules() == Rules::Pushing);
    m_controls->showHistory(m_attempt->position(), game().history().size());
}

PlayMode::Remark SokobanPlayMode::advice() const
{
    const auto& result = m_hintFinder.result();
    if (!m_refusal.isEmpty())
        return {Verdict::Invalid, tr("Out of reach"), translated(m_refusal)};
    if (result && result->verdict == Verdict::Unsolvable) {
        return {Verdict::Unsolvable,
                game().pushes() == 0 ? tr("This level cannot be solved") : tr("Lost: undo to go on"),
                translated(result->reason.text), result->reason.cells};
    }
    if (m_wantsHint && m_hintFinder.isThinking())
        return {Verdict::Unknown, tr("Thinking…"), tr("Looking for a way on from here.")};
    if (m_wantsHint && m_hintFinder.hint())
        return {Verdict::Solved, tr("Hint"),
                tr("Take the framed box to the dotted frame. Ask again to see it done.")};
    if (m_wantsHint && result)
        return {Verdict::Unknown, tr("No hint"), translated(result->reason.text)};
    if (game().rules() == Rules::Pushing)
        return {};
    return {Verdict::Unknown, tr("Reverse"),
            game().isWon() ? tr("The boxes are back, but the player cannot walk to its start.")
                           : tr("Pull the boxes onto the marks, by mouse or with Ctrl and an arrow. Before "
                                "the first pull you may click anywhere.")};
}

} // namespace gridwright
