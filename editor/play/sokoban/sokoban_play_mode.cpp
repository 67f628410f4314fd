#include "editor/play/sokoban/sokoban_play_mode.h"

#include "core/base/error.h"
#include "core/formats/sokoban/pasted_moves.h"
#include "core/i18n/translation.h"
#include "core/sokoban/editing.h"
#include "core/sokoban/reverse.h"
#include "core/sokoban/validation.h"
#include "core/sokoban/walk.h"
#include "editor/play/gamepads.h"
#include "editor/play/sokoban/play_controls.h"
#include "editor/play/sokoban/saved_game_list.h"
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

std::vector<Move> movesOf(std::string_view lurd)
{
    std::vector<Move> moves;
    for (const char letter : lurd) {
        if (const auto move = moveOf(letter))
            moves.push_back(*move);
    }
    return moves;
}

// A solution may end with the player anywhere, so a pulling game may begin anywhere.
Board pullingStartOf(const Board& level, std::optional<Point> player)
{
    GrowingBoard start(reversed(level));
    if (player && level.contains(*player) && areaAround(level, playersOn(level).front())[*player] &&
        !start.at(*player).box)
        start.stamp(Board({1, 1}, {.goal = start.at(*player).goal, .player = true}), *player);
    return start.board();
}

} // namespace

SokobanPlayMode::SokobanPlayMode(SokobanDocument& document, PlayerRecord& record, CanvasScene& scene)
    : PlayMode(scene, {TR("Moves"), TR("Pushes"), TR("Boxes left")}, {}),
      m_document(document),
      m_record(record),
      m_display(scene),
      m_controls(new PlayControls(this)),
      m_savedGames(new SavedGameList(document, record))
{
    addToPanel(m_savedGames, 1);
    addToFoot(makeSokobanLegend());
    connect(m_savedGames, &SavedGameList::chosen, this, &SokobanPlayMode::load);
    connect(m_savedGames, &SavedGameList::bookmarkRequested, this, &SokobanPlayMode::bookmark);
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
    return PlayMode::commands() << m_controls->hint << m_controls->warnings << m_controls->reverse
                                << m_savedGames->commands();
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

void SokobanPlayMode::padPressed(int pad, PadButton button, bool isRepeat)
{
    finishAnimating();
    if (const auto direction = directionOf(button); direction && acceptsMoves())
        act(std::array{Move{*direction, Gamepads::instance().isHeld(pad, PadButton::South)}});
    PlayMode::padPressed(pad, button, isRepeat);
}

void SokobanPlayMode::present()
{
    // Another level may have come up in the midst of a move, and even of the winning one.
    if (m_animation.isActive()) {
        m_animation.stop();
        m_attempt->seek(m_target);
        remember(*m_current);
    }
    const bool isReversed = m_controls->reverse->isChecked();
    setTexts(
        {TR("Moves"), isReversed ? TR("Pulls") : TR("Pushes"), TR("Boxes left")},
        isReversed
            ? TR("Pull every box onto a mark, by mouse or with Ctrl and an arrow.")
            : TR("Push every box onto a goal. Click a square to walk there. Click a box and then a dot, or "
                 "drag the box."));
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
        m_savedGames->allowBookmark(false);
        m_controls->showHistory(0, 0);
        scene().editOverlay().markers.clear();
        showStatus({.problem = merged(problems)});
        return;
    }
    resume(level, isReversed ? Rules::Pulling : Rules::Pushing);
    m_display.show(game());
    arrive();
}

// The game in hand knows which moves belong together, so it stays unless the stored one differs.
void SokobanPlayMode::resume(const Board& level, Rules rules)
{
    const GameState stored = PlayerRecord::gameOn(level, rules);
    const std::pair key(m_document.currentId(), rules);
    if (const auto known = m_records.find(key);
        known == m_records.end() || known->second.level != level || known->second.stored != stored) {
        Record record{level,
                      BoardKey(level),
                      {rules == Rules::Pulling ? pullingStartOf(level, stored.player) : level, rules},
                      stored};
        record.attempt.plan(movesOf(stored.moves), false);
        record.attempt.seek(stored.position);
        if (winOn(level, record.attempt.game()))
            record.countedWin = stored.moves;
        m_records.insert_or_assign(key, std::move(record));
    }
    m_current = &m_records.at(key);
    m_attempt = &m_current->attempt;
}

// Returns whether the game is a new best. Going back and forth over one win counts it once.
bool SokobanPlayMode::remember(Record& record)
{
    const Game& played = record.attempt.game();
    GameState state{lurdOf(played.history()), played.moves().size()};
    if (played.rules() == Rules::Pulling && record.attempt.start() != reversed(record.level))
        state.player = playersOn(record.attempt.start()).front();
    if (std::exchange(record.stored, state) != state)
        PlayerRecord::setGame(record.key, played.rules(), state);
    const auto solution = winOn(record.level, played);
    return solution && std::exchange(record.countedWin, state.moves) != state.moves &&
           PlayerRecord::addWin(record.level, *solution);
}

// The game that it replaces is kept, unless the list has it already.
void SokobanPlayMode::load(const GameState& saved, bool isSolution)
{
    finishAnimating();
    m_controls->reverse->setChecked(false);
    if (!m_attempt)
        return;
    if (const std::string played = lurdOf(game().moves());
        game().pushes() > 0 && !saved.moves.starts_with(played) && !m_savedGames->holds(played))
        m_record.put({"interrupted", tr("Before loading"), played});
    *m_attempt = Attempt(m_attempt->start(), Rules::Pushing);
    const std::size_t length = m_attempt->plan(movesOf(saved.moves), false);
    if (m_savedGames->holds(saved.moves)) // Watching a solution is no win.
        m_current->countedWin = saved.moves;
    takeKeyboard();
    jumpTo(isSolution ? 0 : saved.position);
    if (isSolution) {
        animateTo(length);
        m_movesPerFrame = 1 + length / 2000;
    }
}

void SokobanPlayMode::bookmark()
{
    finishAnimating();
    const std::string played = lurdOf(game().moves());
    const QString name = tr("After %Ln push(es)", nullptr, static_cast<int>(game().pushes()));
    m_record.put({{}, win() ? QString() : name, played, win() && m_savedGames->isSolvers(played)});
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

void SokobanPlayMode::act(std::span<const Move> moves, bool asOneAction)
{
    if (const std::size_t made = m_attempt->plan(moves, asOneAction); made > 0)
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
        arrive();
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

void SokobanPlayMode::jumpTo(std::size_t position)
{
    m_attempt->seek(position);
    m_display.follow(game());
    arrive();
}

void SokobanPlayMode::arrive()
{
    m_animation.stop();
    m_refusal = {};
    m_wantsHint = false;
    m_drag.release();
    m_hintFinder.forget();
    const auto solution = win();
    m_isNewBest = remember(*m_current);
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
        *m_attempt = Attempt(pullingStartOf(m_document.board(), cell), Rules::Pulling);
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
    if (game().rules() == Rules::Pulling)
        m_hintFinder.considerPulling(m_document.board(), game().board(), Seconds(20));
    else if (!m_hintFinder.result() || m_hintFinder.result()->verdict == Verdict::Unknown)
        m_hintFinder.consider(game().board(), Seconds(20));
    showGame();
}

void SokobanPlayMode::pasteMoves()
{
    finishAnimating();
    try {
        const std::vector<Move> moves = movesIn(QGuiApplication::clipboard()->text().toStdString());
        if (const auto solution = replaySolution(m_document.board(), lurdOf(moves))) {
            load({lurdOf(solution->moves)}, true);
            return;
        }
        if (const std::size_t legal = Attempt(game().board(), game().rules()).plan(moves, true);
            legal < moves.size())
            throw Error(phrase("Play", "Move %1 is blocked, so none was made.")
                            .arg(static_cast<std::int64_t>(legal + 1)));
        act(moves, false);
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
    m_controls->hint->setEnabled(status.win.isEmpty());
    m_savedGames->allowBookmark(game().rules() == Rules::Pushing && game().canUndo());
    m_controls->warnings->setEnabled(game().rules() == Rules::Pushing);
    m_controls->showHistory(m_attempt->position(), game().history().size());
}

PlayMode::Remark SokobanPlayMode::advice() const
{
    const auto& result = m_hintFinder.result();
    if (!m_refusal.isEmpty())
        return {Verdict::Invalid, tr("Out of reach"), translated(m_refusal)};
    if (result && result->verdict == Verdict::Unsolvable) {
        if (game().rules() == Rules::Pulling && game().pushes() == 0)
            return {Verdict::Unsolvable, tr("No way back from here"),
                    tr("Click another part of the floor to begin there.")};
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
    if (game().rules() == Rules::Pushing || (game().pushes() > 0 && !game().isWon()))
        return {};
    return {Verdict::Unknown, tr("Reverse"),
            game().isWon() ? tr("The boxes are back, but the player cannot walk to its start.")
                           : tr("Before the first pull, you may click anywhere to begin there.")};
}

} // namespace gridwright
