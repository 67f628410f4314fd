#include "editor/play/sokoban_play_mode.h"

#include "core/i18n/translation.h"
#include "core/sokoban/lurd.h"
#include "core/sokoban/validation.h"
#include "editor/widgets/legend.h"

#include <QLocale>

namespace gridwright {

SokobanPlayMode::SokobanPlayMode(const SokobanDocument& document, CanvasScene& scene)
    : PlayMode(scene, {tr("moves"), tr("pushes"), tr("boxes left")},
               tr("Push every box onto a goal. Boxes cannot be pulled.")),
      m_document(document),
      m_display(scene)
{
    addToPanel(makeSokobanLegend());
    connect(&document, &Document::boardChanged, this, &SokobanPlayMode::refresh);
}

void SokobanPlayMode::present()
{
    const Board& board = m_document.board();
    if (const auto problems = problemsOf(board); !problems.empty()) {
        m_display.show(board);
        showStanding({.problem = merged(problems)});
        return;
    }
    const auto attempt = m_attempts.find(m_document.currentIndex());
    if (attempt == m_attempts.end() || attempt->second.start != board)
        m_attempts.insert_or_assign(m_document.currentIndex(), Attempt{board, Game(board)});
    m_display.show(game());
    showGame();
}

void SokobanPlayMode::move(Direction direction)
{
    if (game().move(direction))
        showGame();
}

void SokobanPlayMode::undo()
{
    game().undo();
    showGame();
}

void SokobanPlayMode::redo()
{
    game().redo();
    showGame();
}

void SokobanPlayMode::restart()
{
    game().restart();
    refresh();
}

void SokobanPlayMode::showGame()
{
    const Game& played = game();
    const auto number = [](std::size_t count) { return QLocale().toString(static_cast<qulonglong>(count)); };
    Standing standing{
        .counters = {number(played.moves().size()), number(played.pushes()), number(played.boxesOffGoals())},
        .canUndo = played.canUndo(),
        .canRedo = played.canRedo()};
    if (played.isWon())
        standing.win =
            translated(countsOf({{played.moves().begin(), played.moves().end()}, played.pushes()}));
    m_display.follow(played);
    showStanding(standing);
}

} // namespace gridwright
