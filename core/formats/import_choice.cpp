#include "core/formats/import_choice.h"

#include "core/base/rectangle.h"
#include "core/base/text.h"
#include "core/formats/maze/micromouse.h"
#include "core/import/endpoints.h"
#include "core/import/import.h"
#include "core/sokoban/validation.h"

#include <algorithm>

namespace gridwright {

namespace {

bool holds(const Source& source, std::string_view part)
{
    return source.text().find(part) != std::string_view::npos;
}

// Our reader would lose a row that shares its line with a quote.
bool isProgram(const Source& source)
{
    const auto quotesRow = [](std::string_view line) {
        return line.find("###") != std::string_view::npos &&
               (std::ranges::count(line, '`') == 1 || line.find("\"\"\"") != std::string_view::npos ||
                line.find("'''") != std::string_view::npos || line.find("R\"(") != std::string_view::npos);
    };
    return holds(source, "= [") || holds(source, "= `") || std::ranges::any_of(source.lines(), quotesRow);
}

// Our reader would take the sign of the comment for a wall. With no code round it, it may be one.
bool hasCommentedWalls(Lines lines)
{
    const auto isCommentedWall = [](std::string_view line) {
        return trimmed(line).starts_with("# ") && trimmed(trimmed(line).substr(1)).starts_with("###");
    };
    const auto isBareWall = [](std::string_view line) { return trimmed(line).starts_with("##"); };
    const auto isCode = [](std::string_view line) { return holdsAny(line, "=("); };
    return std::ranges::none_of(lines, isBareWall) && std::ranges::count_if(lines, isCommentedWall) >= 2 &&
           std::ranges::any_of(lines, isCode);
}

bool isLegalLevel(const Level& level)
{
    return problemsOf(level.board).empty();
}

// B and * are both a box on a goal to us. A level with both, and no box left to place, means something else.
bool mixesAlphabets(const Collection& collection, std::string_view text)
{
    const auto isLoose = [](Square square) { return square.box && !square.goal; };
    return holdsAny(text, "B") && holdsAny(text, "*") &&
           std::ranges::none_of(collection.levels, [&](const Level& level) {
               return std::ranges::any_of(level.board, isLoose);
           });
}

int symbolsAmong(const Transcript& transcript, std::string_view letters)
{
    return static_cast<int>(std::ranges::count_if(transcript.symbols, [&](const Symbol& symbol) {
        return symbol.name.size() == 1 && holdsAny(symbol.name, letters);
    }));
}

// G, E and B are all goals to us. In a maze with two of them, one may be an entrance, an enemy or a bonus.
bool mixesGoalLetters(const Transcript& transcript)
{
    return symbolsAmong(transcript, "GgEeBb") > 1;
}

// Whether its left side is twice as thick as its top, as when each tile is typed twice to look square.
bool looksStretched(const Maze& maze)
{
    constexpr Size smallest{10, 5};
    const Size size = maze.size();
    const auto repeats = [&](Direction side) {
        return std::ranges::all_of(edgeOf({{}, size}, side), [&](Point cell) {
            return maze.isFloor(maze.topology().cellAt(cell)) ==
                   maze.isFloor(maze.topology().cellAt(cell + opposite(side)));
        });
    };
    return size.width >= smallest.width && size.height >= smallest.height && repeats(Direction::Left) &&
           !repeats(Direction::Up);
}

// A contest maze has no gap, so nothing says that an unmarked drawing with one leads to its middle.
bool endsInMiddleByChance(const Maze& maze, bool isMarked)
{
    const Endpoints contest = contestEndpoints(maze.size());
    return !isMarked && maze.endpoints.goals == contest.goals && maze.endpoints.start != contest.start;
}

// `notice` is what the reader of the `native` maze had to say.
bool isBetterMaze(const Maze& native, const Message& notice, const Interpretation& interpretation)
{
    const auto& [transcript, reading, rivals] = interpretation;
    const bool isClear = interpretation.isClear();
    const auto* imported = std::get_if<Maze>(&reading.content);
    const SymbolGrid& grid = transcript.grids.front();
    if (!imported)
        return true;
    if (native.style() == WallStyle::Thin)
        return (!grid.start && grid.goals.empty() &&
                !endsInMiddleByChance(native, symbolsAmong(transcript, "SsGgEe") > 0)) ||
               imported->size() != native.size();
    const bool isNarrower = grid.size().width < native.size().width &&
                            (!transcript.doubt.isEmpty() || transcript.isQuoted || looksStretched(native));
    if (isNarrower || grid.size().height > native.size().height || mixesGoalLetters(transcript))
        return false;
    if (notice.isEmpty())
        return true;
    if (symbolsAmong(transcript, "SsAa") > 0 && symbolsAmong(transcript, "GgEeBb") > 0)
        return isClear ? imported->endpoints.goals != std::vector{*native.endpoints.start}
                       : transcript.endpointDoubt.isEmpty();
    if (grid.start || !grid.goals.empty())
        return false;
    if (!isClear)
        return !reading.lacksEndpoints;
    // Our reader takes any two of many gaps, where the import sees a maze that runs between its corners.
    if (imported->size() == native.size() && gapsAmong(native, openingsOf(native)).size() > 2)
        return imported->endpoints == native.endpoints;
    return reading.guessesEndpoints && imported->endpoints.goals.size() >= native.endpoints.goals.size();
}

// A box cannot be turned in corridors alone, so a lone @ and $ there are a maze's start and goal. With no
// player, a row of * is its route.
bool isAllCorridors(const Board& board)
{
    constexpr int fewestSquares = 16;
    const std::vector<Point> players = playersOn(board);
    const std::vector<Point> boxes = boxesOn(board);
    if (players.empty() ? boxes.empty() : players.size() > 1 || boxes.size() > 1)
        return false;
    const Grid<bool> area = areaAround(board, players.empty() ? boxes.front() : players.front());
    const auto beginsRoom = [&](Point corner) {
        return std::ranges::all_of(pointsOf({2, 2}), [&](Point step) {
            return area.contains(corner + step) && area[corner + step];
        });
    };
    return std::ranges::count(area, true) >= fewestSquares &&
           std::ranges::none_of(pointsOf(area.size()), beginsRoom);
}

// With no player and no goal, a lone $ that no wall shuts in is a maze's way out.
bool hasOnlyAnExit(const Level& level)
{
    const Board& board = level.board;
    const std::vector<Point> boxes = boxesOn(board);
    if (boxes.size() != 1 ||
        std::ranges::any_of(board, [](Square square) { return square.player || square.goal; }))
        return false;
    const auto isOpenTo = [&](Direction side) {
        Point cell = boxes.front();
        while (board.contains(cell) && !board[cell].wall)
            cell = cell + side;
        return !board.contains(cell);
    };
    constexpr int fewestWalls = 50;
    return std::ranges::any_of(allDirections, isOpenTo) &&
           std::ranges::count_if(board, [](Square square) { return square.wall; }) >= fewestWalls;
}

// Anything could, but for a maze, and a full grid with hardly a wall or paved with players.
bool couldBeDraft(const Loaded& native, const Transcript& transcript)
{
    const std::vector<std::size_t> counts = countsIn(transcript.grids.front(), transcript.symbols.size());
    std::size_t players = 0;
    for (std::size_t id = 0; id < counts.size(); ++id)
        players += transcript.symbols[id].name == "@" || transcript.symbols[id].name == "+" ? counts[id] : 0;
    const Board& board = std::get<Collection>(native.content).levels.front().board;
    if (isAllCorridors(board) || transcript.grids.front().hasThinWalls())
        return false;
    const bool isFullGrid = std::min(board.size().width, board.size().height) >= 5 &&
                            std::ranges::all_of(transcript.symbols, [](const Symbol& symbol) {
                                return !trimmed(symbol.name).empty();
                            });
    if (!isFullGrid)
        return true;
    return players <= 4 && std::ranges::count_if(board, [](Square square) { return square.wall; }) >= 3;
}

bool isForeignToSokoban(const Symbol& symbol)
{
    return !holdsOnly(symbol.name, "#@+$*.-_ \tpPbB|()0123456789");
}

} // namespace

bool isDrawing(const Format& format)
{
    return format.id == "sok" || format.id == "grid" || format.id == "micromouse" ||
           format.id == "micromouse-numeric";
}

bool isSound(const Loaded& loaded)
{
    if (const auto* maze = std::get_if<Maze>(&loaded.content))
        return problemsOf(*maze).empty();
    return std::ranges::any_of(std::get<Collection>(loaded.content).levels, isLegalLevel);
}

bool needsNoImport(const Loaded& native, const Source& source)
{
    if (const auto* collection = std::get_if<Collection>(&native.content)) {
        constexpr std::size_t levelsTried = 20;
        const auto tried = collection->levels | std::views::take(levelsTried);
        return (!isProgram(source) && !hasCommentedWalls(source.lines()) &&
                !mixesAlphabets(*collection, source.text()) &&
                areMost(std::ranges::count_if(tried, isLegalLevel), tried.size())) ||
               holds(source, ":: Gridwright");
    }
    constexpr std::size_t mostCellsTypedByHand = 1'000'000;
    const auto& maze = std::get<Maze>(native.content);
    if (maze.size().area() > mostCellsTypedByHand)
        return true;
    if (maze.style() == WallStyle::Thin) // Numbers or words may state the endpoints that it had to guess.
        return native.notice.isEmpty() ||
               (!holdsAny(source.text(), "0123456789") && !holdsWord(source.text()) &&
                !endsInMiddleByChance(maze, holdsAny(source.text(), "SsGgEe")));
    return source.loss().isEmpty() && openingsOf(maze).empty() && !looksStretched(maze);
}

bool isInUsualSymbols(const Import& import)
{
    const Transcript& transcript = import.interpretation.transcript;
    const auto has = [&](const char* name) {
        return std::ranges::count(transcript.symbols, name, &Symbol::name) > 0;
    };
    const std::vector<std::size_t> counts = countsIn(transcript.grids.front(), transcript.symbols.size());
    const auto countOf = [&](const char* name) {
        const auto symbol = std::ranges::find(transcript.symbols, name, &Symbol::name);
        return symbol == transcript.symbols.end() ? 0 : counts[symbol - transcript.symbols.begin()];
    };
    const Symbol& commonest = transcript.symbols[std::ranges::max_element(counts) - counts.begin()];
    const bool isPavedWithDots = !has(" ") && !has("-") && countOf(".") > 2 * countOf("$");
    return transcript.isPlainText && has("#") && has("@") && has("$") && has(".") && !isPavedWithDots &&
           !isForeignToSokoban(commonest);
}

bool asksOnlyForDirection(const Import& import)
{
    const auto& [transcript, reading, rivals] = import.interpretation;
    return reading.lacksEndpoints && !transcript.endpointDoubt.isEmpty();
}

bool isBetterThan(const Loaded& native, const Import& import)
{
    const auto& [transcript, reading, rivals] = import.interpretation;
    const bool isClear = import.interpretation.isClear();
    if (const auto* maze = std::get_if<Maze>(&native.content))
        return isBetterMaze(*maze, native.notice, import.interpretation);
    const std::vector<Level>& levels = std::get<Collection>(native.content).levels;
    if (isClear && reading.kind() == Kind::Sokoban &&
        mixesAlphabets(std::get<Collection>(native.content), *import.text))
        return false;
    if (hasCommentedWalls(split(*import.text, '\n')))
        return false;
    if (isSound(native))
        return !transcript.isQuoted || 2 * transcript.grids.size() < levels.size();
    const bool isCutUp = levels.size() > 1 && transcript.grids.size() == 1 &&
                         transcript.grids.front().size().height >=
                             levels[0].board.size().height + levels[1].board.size().height;
    if (isCutUp || std::ranges::all_of(levels, hasOnlyAnExit))
        return false;
    const bool hasUnread = std::ranges::any_of(levels, [](const Level& level) {
        return !unreadOn(level.board).empty() && !isOfOtherGame(level.board);
    });
    if (!isClear)
        return levels.size() > 1
                   ? !hasUnread
                   : reading.kind() == Kind::Sokoban || (!hasUnread && couldBeDraft(native, transcript));
    // The Sokoban reader takes rows with many foreign symbols for notes, and would judge only the rest.
    const bool isForeign = hasUnread || std::ranges::any_of(transcript.symbols, isForeignToSokoban);
    // A half-drawn level in the usual characters stays that, however else they could be read.
    return transcript.isPlainText && couldBeDraft(native, transcript) &&
           (!isForeign || isInUsualSymbols(import));
}

} // namespace gridwright
