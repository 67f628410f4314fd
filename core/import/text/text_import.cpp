#include "core/import/text/text_import.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/import/text/arrows.h"
#include "core/import/text/conventions.h"
#include "core/import/text/finders.h"
#include "core/import/text/gap_captions.h"
#include "core/import/text/grid_doubts.h"
#include "core/import/text/items.h"
#include "core/import/text/listed_pieces.h"
#include "core/import/text/repetitions.h"
#include "core/import/text/stated_places.h"
#include "core/import/text/stated_roles.h"
#include "core/import/text/thin_walls.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace gridwright {
namespace {

std::size_t cellsIn(const TokenGrid& grid)
{
    return std::transform_reduce(grid.rows().begin(), grid.rows().end(), std::size_t{0}, std::plus(),
                                 [](const auto& row) { return row.size(); });
}

// A file may hold other grids too, such as sprites. Those that belong together share their symbols.
void keepOneFamily(std::vector<TokenGrid>& grids)
{
    if (grids.size() > 1 && grids[0].size().width == 3 && grids[1].size().width > 3) // A table of directions.
        grids.erase(grids.begin());
    std::map<std::string, std::size_t> support; // The cells of the grids that have the symbol.
    std::size_t all = 0;
    for (const TokenGrid& grid : grids) {
        const std::size_t cells = cellsIn(grid);
        all += cells;
        for (const std::string& name : grid.names())
            support[name] += cells;
    }
    std::erase_if(grids, [&](const TokenGrid& grid) {
        const std::vector<std::size_t> counts = grid.counts();
        std::size_t strangers = 0;
        for (std::size_t id = 0; id < counts.size(); ++id)
            strangers += 3 * support[grid.names()[id]] < all ? counts[id] : 0;
        return 5 * strangers > 2 * cellsIn(grid);
    });
}

// Of its largest grid.
std::size_t rowsIn(const FoundGrids& found)
{
    std::size_t rows = 0;
    for (const TokenGrid& grid : found.grids)
        rows = std::max(rows, grid.rows().size());
    return rows;
}

bool looksLikeCode(const TokenGrid& grid)
{
    const auto has = [&](std::string_view characters) {
        return std::ranges::any_of(grid.names(),
                                   [&](const std::string& name) { return holdsAny(name, characters); });
    };
    return has(",;") && has("[]{}\"'`");
}

// Any rows of a table or an array also pass for a drawing, so that must have many more to be preferred.
FoundGrids gridsInLines(const Source& source, Lines lines, const Progress& onProgress)
{
    const std::optional<std::string> writtenOut = withRepetitionsWrittenOut(source.lines());
    const std::string_view program = writtenOut ? std::string_view(*writtenOut) : source.text();
    const std::array<std::function<FoundGrids()>, 6> finders{
        [&] { return coordinateListsIn(lines); }, [&] { return arraysIn(program); },
        [&] { return stringRowsIn(program); },    [&] { return tablesIn(lines); },
        [&] { return drawnGridsIn(lines); },      [&] { return gridOnOneLine(lines); }};
    FoundGrids best;
    for (std::size_t index = 0; index < finders.size(); ++index) {
        onProgress(static_cast<double>(index) / (finders.size() + 1));
        FoundGrids found = finders[index]();
        if (found.isPlainText)
            std::erase_if(found.grids, looksLikeCode);
        keepOneFamily(found.grids);
        const bool isWhole = index == 0 && !found.grids.empty();
        if (2 * rowsIn(found) > 3 * rowsIn(best))
            best = std::move(found);
        if (isWhole)
            break;
    }
    return best.grids.empty() ? wrappedRowsIn(lines) : best;
}

FoundGrids gridsInText(const Source& source, Lines lines, const Progress& onProgress)
{
    if (FoundGrids map = tiledMapIn(source.text()); !map.grids.empty())
        return map;
    const QJsonDocument json = QJsonDocument::fromJson(QByteArrayView(source.text()).toByteArray());
    if (json.isNull())
        return gridsInLines(source, lines, onProgress);
    FoundGrids found = tiledMapIn(json);
    if (found.grids.empty())
        found = gridsIn(json);
    keepOneFamily(found.grids);
    return found.grids.empty() ? gridsInLines(source, lines, onProgress) : found;
}

// A mail or a web page may have put a blank line after each.
std::vector<std::string_view> singleSpaced(Lines lines)
{
    const auto isFilled = [](std::string_view line) { return !trimmed(line).empty(); };
    const auto areBothFilled = [&](std::string_view a, std::string_view b) {
        return isFilled(a) && isFilled(b);
    };
    std::vector<std::string_view> kept(lines.begin(), lines.end());
    if (std::ranges::adjacent_find(lines, areBothFilled) == lines.end() &&
        std::ranges::count_if(lines, isFilled) >= 3)
        std::erase(kept, "");
    return kept;
}

SymbolId idIn(Transcript& transcript, const std::string& name)
{
    const auto known = std::ranges::find(transcript.symbols, name, &Symbol::name);
    if (known != transcript.symbols.end())
        return static_cast<SymbolId>(known - transcript.symbols.begin());
    if (transcript.symbols.size() == mostSymbols)
        throw Error(phrase("Import", "It has too many different symbols to be a maze or a level."));
    transcript.symbols.push_back(name.empty() ? Symbol::certain(Role::Outside) : Symbol{name});
    return static_cast<SymbolId>(transcript.symbols.size() - 1);
}

// An editor may have cut the spaces off a row. Where there are none, a short row ends the maze.
void addGrid(Transcript& transcript, const TokenGrid& tokens)
{
    std::vector<SymbolId> ids;
    for (const std::string& name : tokens.names())
        ids.push_back(idIn(transcript, name));
    const bool hasSpaces = std::ranges::count(tokens.names(), " ") > 0;
    const SymbolId padding = tokens.isRagged() ? idIn(transcript, hasSpaces ? " " : "") : 0;
    if (tokens.isRagged() && !hasSpaces)
        transcript.isExact = false;
    squareTopology(tokens.size()); // Throws past the limit.
    SymbolGrid& grid = transcript.grids.emplace_back(
        SymbolGrid{.symbols = Grid<SymbolId>(tokens.size(), padding), .title = tokens.title});
    for (int y = 0; y < grid.size().height; ++y) {
        for (int x = 0; x < std::ssize(tokens.rows()[y]); ++x)
            grid.symbols[{x, y}] = ids[tokens.rows()[y][x]];
    }
}

Transcript transcriptOf(WalledGrid walled)
{
    Transcript transcript{.form = walled.form,
                          .doubt = walled.doubt,
                          .isText = true,
                          .putsColumnFirst = walled.putsColumnFirst};
    addGrid(transcript, walled.marks);
    transcript.grids.front().walls = std::move(walled.walls);
    return transcript;
}

Transcript transcriptOf(const FoundGrids& found, Lines lines, const Hints& hints)
{
    const TokenGrid& first = found.grids.front();
    if (hints.walls != WallStyle::Tiles && hints.kind != Kind::Sokoban) {
        std::optional<WalledGrid> walled = wallTablesIn(found.grids);
        const std::size_t leftOut = walled ? 0 : found.grids.size() - 1;
        walled = walled ? walled : wallBitsIn(first);
        walled = walled ? walled : lineDrawingIn(first);
        if (walled && hints.cells.value_or(walled->walls.size()) == walled->walls.size()) {
            Transcript transcript = transcriptOf(std::move(*walled));
            transcript.grids.front().title = first.title;
            if (leftOut > 0)
                transcript.remarks.push_back(gridsLeftOut(leftOut));
            return transcript;
        }
    }
    Transcript transcript{.form = found.form,
                          .doubt = doubtAboutGrid(found.grids, lines),
                          .isText = true,
                          .isPlainText = found.isPlainText,
                          .isQuoted = found.isQuoted};
    for (const TokenGrid& grid : found.grids) {
        const Size drawn = grid.size();
        const TokenGrid cells = drawn != hints.cells ? withSingleColumns(grid) : grid;
        if (cells.strayCell && transcript.grids.empty())
            transcript.doubt = phrase("Import", "The symbol near cell %1 stands between two columns.")
                                   .arg(pointText(*cells.strayCell));
        addGrid(transcript, cells);
        transcript.isPlainText = transcript.isPlainText && transcript.grids.back().size() == drawn;
    }
    return transcript;
}

// The text round the grids.
struct Surroundings {
    std::vector<std::string_view> beside = {}; // The lines right above and below the first grid.
    QString prose = {};
};

// A broken row is asked about as such, and states no places.
bool isBeside(Lines lines, std::size_t at, const std::vector<TokenGrid>& grids)
{
    constexpr std::size_t reach = 6;
    const TokenGrid& grid = grids.front();
    return grid.endLine > 0 && at + reach >= grid.firstLine && at < grid.endLine + reach &&
           doubtAboutLine(grids, lines, at).isEmpty();
}

Surroundings surroundingsOf(const FoundGrids& found, Lines lines)
{
    constexpr qsizetype longestProse = 50'000;
    Surroundings surroundings;
    auto grid = found.grids.begin();
    for (std::size_t at = 0; at < lines.size() && surroundings.prose.size() < longestProse; ++at) {
        while (grid != found.grids.end() && grid->endLine <= at)
            ++grid;
        const bool isInGrid = grid != found.grids.end() && at >= grid->firstLine;
        if (isInGrid && (found.isPlainText || (at != grid->firstLine && at + 1 != grid->endLine) ||
                         !holdsAny(lines[at], "=")))
            continue;
        surroundings.prose += QString::fromUtf8(lines[at].substr(0, longestProse)) + '\n';
        if (!isInGrid && found.grids.size() == 1 && isBeside(lines, at, found.grids))
            surroundings.beside.push_back(lines[at]);
    }
    return surroundings;
}

// Whether the line above the first grid has its size, which shows that it does not go on in the next.
bool hasSizeAbove(const TokenGrid& grid, Lines lines)
{
    if (grid.firstLine == 0 || grid.firstLine > lines.size())
        return false;
    const std::string_view line = trimmed(lines[grid.firstLine - 1]);
    const std::string width = std::to_string(grid.size().width);
    const std::string height = std::to_string(grid.size().height);
    return line == width + ' ' + height || line == height + ' ' + width;
}

// Whether a program assigns this grid, so that it is no part of the one before.
bool hasOwnVariable(const std::vector<TokenGrid>& grids, std::size_t index, Lines lines)
{
    static const QRegularExpression assignment(R"re([\w\]] *= *[\w.]*[\[{(])re");
    if (index >= grids.size() || grids[index].firstLine == 0 || grids[index].firstLine >= lines.size())
        return false;
    return std::ranges::any_of(lines.subspan(grids[index].firstLine - 1, 2), [](std::string_view line) {
        return QString::fromUtf8(line.substr(0, 100)).contains(assignment);
    });
}

// A short line of words right above a grid.
void takeTitles(FoundGrids& found, Lines lines)
{
    constexpr std::size_t longestTitle = 80;
    for (TokenGrid& grid : found.grids) {
        Lines above = lines.first(std::min(grid.firstLine, lines.size()));
        above = !above.empty() && trimmed(above.back()).empty() ? above.first(above.size() - 1) : above;
        const std::string_view line = above.empty() ? "" : trimmed(above.back());
        if (holdsWord(line) && line.size() <= longestTitle && !holdsAny(line, "=[]{}()<>`\";"))
            grid.title = lowerCased(line).starts_with("title:") ? trimmed(line.substr(6)) : line;
    }
}

// Coordinates may be column or row first, and count from 0 or 1. Only some put the endpoints on floor.
Interpretation withPlacesTried(const Transcript& transcript, const std::vector<Placing>& placings,
                               const Hints& hints, const Progress& onProgress)
{
    std::vector<Interpretation> tried;
    for (const Placing& placing : placings) {
        Transcript placed = transcript;
        placed.grids.front().start = placing.start;
        if (placing.goal)
            placed.grids.front().goals = {*placing.goal};
        placed.endpointRemark = placing.remark;
        placed.isExact = false; // Counted in another way, the places may have a route between them.
        tried.push_back(interpret(std::move(placed), hints, onProgress));
        tried.back().reading.penalty += placing.penalty;
    }
    const auto best =
        std::ranges::min_element(tried, {}, [](const Interpretation& each) { return each.reading.penalty; });
    // A maze may have been made to have no route, so only a place on a wall rules out the other order.
    // Even that does not, if it makes a sound maze with wall and floor swapped.
    const auto isRival = [&](const Interpretation& other) {
        const bool isSound =
            other.isClear() && other.reading.penalty < best->reading.penalty + (2 * clearLead);
        const bool isAsLikely =
            placings[&other - tried.data()].penalty == placings[best - tried.begin()].penalty &&
            other.reading.kind() == Kind::Maze && (isSound || other.reading.legend == best->reading.legend) &&
            other.reading.penalty < ruledOut;
        return (isAsLikely || other.reading.penalty < best->reading.penalty + clearLead) &&
               other.reading.content != best->reading.content;
    };
    if (best->isClear())
        best->reading.doubt = doubtAboutGround(best->transcript, best->reading);
    if (best->isClear() && std::ranges::any_of(tried, isRival)) {
        best->reading.doubt = phrase("Import", "Its coordinates could have the row or the column first.");
        best->reading.lacksEndpoints = true;
    }
    return std::move(*best);
}

Interpretation interpretInContext(Transcript transcript, const Surroundings& surroundings, const Hints& hints,
                                  const Progress& onProgress)
{
    applyConventions(transcript, surroundings.prose);
    const StatedPlaces places = placesStatedIn(surroundings.beside, surroundings.prose, transcript);
    Interpretation unplaced = interpret(transcript, hints, onProgress);
    const bool isSettled = !unplaced.reading.guessesEndpoints && unplaced.isClear();
    const bool mayLackPieces = unplaced.reading.kind() == Kind::Maze ? speaksOfSokoban(surroundings.prose)
                                                                     : unplaced.reading.penalty >= ruledOut;
    if (!isSettled || mayLackPieces) {
        if (auto levels = withListedPieces(transcript, surroundings.prose, hints, onProgress))
            return std::move(*levels);
    }
    if (isSettled)
        return unplaced;
    if (auto withItems = withItemsAsFloor(unplaced, onProgress))
        return std::move(*withItems);
    if (!places.placings.empty()) {
        Interpretation placed = withPlacesTried(transcript, places.placings, hints, onProgress);
        const bool fitsKind = placed.reading.kind() == Kind::Sokoban
                                  ? placed.isClear()
                                  : !places.hasOtherNumbers && unplaced.reading.guessesEndpoints;
        if (fitsKind)
            return placed;
    }
    if (unplaced.isClear()) {
        Reading& reading = unplaced.reading;
        const bool hasUnreadPlaces =
            places.hasOtherNumbers || !places.placings.empty() ||
            mentionsOtherCell(surroundings.prose, transcript, std::get<Maze>(reading.content));
        reading.doubt =
            hasUnreadPlaces
                ? phrase("Import",
                         "The numbers beside the grid are not its size, nor a start and a goal in it.")
                : doubtAboutShortRows(unplaced.transcript, reading);
        reading.lacksEndpoints = !reading.doubt.isEmpty();
    }
    return unplaced;
}

} // namespace

std::optional<Interpretation> interpretText(const Source& source, const Hints& hints,
                                            const Progress& onProgress)
{
    std::vector<std::string_view> lines = singleSpaced(source.lines());
    const Arrows arrows(lines);
    blankPointers(lines);
    if (auto table = cellTableIn(lines))
        return interpretInContext(transcriptOf(std::move(*table)), {}, hints, onProgress);
    FoundGrids found = gridsInText(source, lines, onProgress);
    takeTitles(found, lines);
    Surroundings surroundings = surroundingsOf(found, lines);
    std::optional<Transcript> transcript;
    if (!found.grids.empty()) {
        transcript = transcriptOf(found, lines, hints);
        transcript->isFirstGridWhole =
            hasSizeAbove(found.grids.front(), lines) || hasOwnVariable(found.grids, 1, lines);
    }
    if (transcript && found.isPlainText && !transcript->grids.front().hasThinWalls())
        transcript->grids.front().start =
            arrows.startIn(transcript->grids.front().size(), found.grids.front().firstLine);
    if (hints.cells && (!transcript || transcript->grids.front().size() != *hints.cells)) {
        transcript = transcriptOf(gridOfSize(source.text(), *hints.cells), lines, hints);
        surroundings = {};
    }
    if (!transcript)
        return std::nullopt;
    if (hints.cells)
        transcript->doubt = {}; // The user has seen the grid, and accepts it.
    // In a drawing, a space is a symbol like any other.
    const bool hasFields =
        !found.grids.empty() && !found.grids.front().isDrawn && !transcript->grids.front().hasThinWalls();
    Interpretation interpretation =
        interpretInContext(std::move(*transcript), surroundings, hints, onProgress);
    if (auto placed = found.grids.empty() ? std::nullopt
                                          : withCaptionedGaps(interpretation, found.grids.front(), lines))
        interpretation =
            interpret(std::move(*placed), {.kind = Kind::Maze}, onProgress); // It has its labels.
    if (interpretation.isClear() && interpretation.reading.kind() == Kind::Maze && !hints.kind &&
        hints.labels.empty() && speaksOfSokoban(surroundings.prose))
        interpretation.reading.doubt =
            phrase("Import", "Its grid reads as a maze, but its text speaks of Sokoban.");
    if (Message doubt = hasFields ? doubtAboutMissingCell(interpretation.transcript) : Message();
        !doubt.isEmpty())
        interpretation.transcript.doubt = std::move(doubt);
    return interpretation;
}

} // namespace gridwright
