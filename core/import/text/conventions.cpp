#include "core/import/text/conventions.h"

#include "core/base/rectangle.h"
#include "core/base/text.h"
#include "core/import/text/directions.h"
#include "core/import/text/stated_roles.h"

#include <algorithm>
#include <numeric>

namespace gridwright {
namespace {

constexpr Penalty contrary = 9; // For a role that goes against a firm convention.
constexpr Penalty unusual = 5;
constexpr std::size_t fewestInGround = 5;

struct Convention {
    QString characters; // In lower case, where case makes no difference.
    RolePenalties penalties;
};

const QString solidCharacters = "#█▓▒■▇▉◼⬛🧱🟫🟥🌲🌳＃墙";
const QString blankCharacters = " ·⬜□◻░⠀";

// The first that has the character counts.
const std::vector<Convention>& mazeConventions()
{
    using enum Role;
    static const std::vector<Convention> all{
        {solidCharacters, {{{Wall, 0}}, contrary}},
        {blankCharacters, {{{Floor, 0}}, contrary}},
        {".", {{{Floor, 0}, {Goal, 1}, {Wall, 3}}, unusual}},
        {"_", {{{Floor, 0}, {Wall, 2}}, contrary}},
        {"-", {{{Floor, 0}, {Wall, 1}}, contrary}},
        {"%|=", {{{Wall, 0}}, unusual}},
        {"+", {{{Wall, 0}, {Floor, 3}, {Start, 2}, {Goal, 2}}}},
        {"*", {{{Wall, 0}, {Floor, 3}, {Start, 1}, {Goal, 1}}}},
        {"x", {{{Wall, 0}, {Floor, 4}, {Start, 1}, {Goal, 0}}}},
        {"w", {{{Wall, 0}, {Goal, 2}}, unusual}},
        {"0", {{{Floor, 0}, {Wall, 2}, {Start, 2}, {Goal, 2}}}},
        {"1", {{{Wall, 0}, {Floor, 1}, {Start, 0}, {Goal, 2}}}},
        {"2", {{{Wall, 1}, {Floor, 2}, {Start, 0}, {Goal, 1}}}},
        {"o", {{{Floor, 0}, {Wall, 2}, {Start, 0}, {Goal, 1}}}},
        {"s",
         {{{Start, 0}, {Goal, 3}, {Floor, contrary}, {Wall, contrary}},
          unusual}}, // The way out in French and Spanish.
        {"a@^☻☺🚶🐭🐁🐀🏃🤖😀🙂😊🟢🟩起入", {{{Start, 0}, {Wall, 2}, {Goal, 3}}, unusual}},
        {"i", {{{Start, 0}, {Floor, 1}, {Wall, 2}, {Goal, 4}}}},
        {"d", {{{Start, 0}, {Floor, 1}, {Wall, 1}, {Goal, 1}}}}, // Départ, or the destination.
        {"pmr", {{{Start, 0}, {Floor, 1}, {Wall, 2}, {Goal, 2}}}},
        {"g⚑🚩🏁🎯🏆🧀🔴终出", {{{Goal, 0}}, unusual}},
        {"e", {{{Goal, 0}, {Start, 2}, {Floor, 2}}, unusual}},
        {"b", {{{Goal, 0}, {Start, 1}, {Wall, 1}}, unusual}},
        {"$🚪", {{{Goal, 0}, {Start, 2}, {Floor, 2}, {Wall, 2}}, unusual}},
        {"ftz", {{{Goal, 0}, {Floor, 2}, {Wall, 2}}, unusual}}};
    return all;
}

const std::vector<Convention>& sokobanConventions()
{
    using enum Role;
    static const std::vector<Convention> all{
        {solidCharacters, {{{Wall, 0}}, contrary}},
        {blankCharacters + '_', {{{Floor, 0}}, contrary}},
        {"-", {{{Floor, 0}, {Wall, 3}}, contrary}},
        {".", {{{Goal, 0}, {Floor, 1}}, contrary}},
        {"@", {{{Start, 0}, {Box, 1}, {BoxOnGoal, 4}}, unusual}},
        {"$", {{{Box, 0}, {BoxOnGoal, 2}}, unusual}},
        {"*", {{{BoxOnGoal, 0}, {Box, 1}, {Goal, 2}, {Start, 2}, {Wall, 2}}, unusual}},
        {"+", {{{PlayerOnGoal, 0}, {Wall, 1}, {Box, 2}, {Goal, 2}, {BoxOnGoal, 2}, {Start, 2}}, unusual}},
        {"0", {{{Floor, 0}, {Wall, 2}, {Box, 2}, {Goal, 2}}, unusual}},
        {"1", {{{Wall, 0}, {Floor, 1}, {Start, 1}, {Box, 1}, {Goal, 1}}, unusual}},
        {"x", {{{Wall, 0}, {Goal, 1}, {Box, 1}, {BoxOnGoal, 1}}, unusual}},
        {"w", {{{Wall, 0}, {Start, 1}}, unusual}},
        {"p", {{{Start, 0}, {PlayerOnGoal, 2}}, unusual}},
        {"&", {{{Start, 1}, {BoxOnGoal, 1}, {PlayerOnGoal, 2}, {Box, 2}}, unusual}},
        {"b📦", {{{Box, 0}, {BoxOnGoal, 2}, {Wall, 3}}, unusual}},
        {"gt", {{{Goal, 0}, {Floor, 3}}, unusual}},
        {"kjr", {{{Start, 0}, {PlayerOnGoal, 2}}, 2}}, // The keeper, joueur and jugador, or the robot.
        // A maze with a start, an exit and one key has the pieces for a level too.
        {"s", {{{Start, 2}, {Goal, 1}, {Floor, 2}}, 4}},
        {"e", {{{Start, 2}, {Goal, 2}, {Floor, 0}}, 4}}};
    return all;
}

std::optional<RolePenalties> conventionFor(const std::string& name,
                                           const std::vector<Convention>& conventions)
{
    const QString character = QString::fromStdString(name == "[]" ? "#" : name).toLower();
    const auto hasIt = [&](const Convention& each) { return each.characters.contains(character); };
    const auto found = std::ranges::find_if(conventions, hasIt);
    if (character.toUcs4().size() != 1 || found == conventions.end())
        return std::nullopt;
    return found->penalties;
}

void favour(Role role, Symbol& symbol)
{
    for (RolePenalties* penalties : {&symbol.inMaze, &symbol.inSokoban}) {
        for (const Role other : allRoles)
            (*penalties)[other] = other == role ? 0 : std::max((*penalties)[other], 2 * clearLead);
    }
}

// The symbol that fills a grid of a fixed size round a smaller level.
std::optional<SymbolId> paddingOf(const SymbolGrid& grid)
{
    const Size size = grid.size();
    const SymbolId corner = grid.symbols[{0, 0}];
    const Rectangle rest =
        boundsOf(pointsWhere(size, [&](Point cell) { return grid.symbols[cell] != corner; }));
    const bool isAllRound = rest.grownBy(1).within(size) == rest.grownBy(1);
    // Inside a wall there would be floor, and inside padding there is a wall.
    const auto isOnRim = [&](Point cell) {
        return rest.contains(cell) && grid.symbols[cell] != corner &&
               std::ranges::any_of(allDirections,
                                   [&](Direction side) { return !rest.contains(cell + side); });
    };
    const std::vector<Point> rim = isAllRound ? pointsWhere(size, isOnRim) : std::vector<Point>();
    const auto isLikeFirst = [&](Point cell) { return grid.symbols[cell] == grid.symbols[rim.front()]; };
    return !rim.empty() && std::ranges::all_of(rim, isLikeFirst) && rest.grownBy(1).size != size
               ? std::optional(corner)
               : std::nullopt;
}

bool fillsCorner(const SymbolGrid& grid, std::size_t id)
{
    const Point last{grid.size().width - 1, grid.size().height - 1};
    return std::ranges::any_of(std::array{Point(), Point{last.x, 0}, Point{0, last.y}, last},
                               [&](Point corner) { return grid.symbols[corner] == id; });
}

// The symbol that goes all round, but for a few gaps, and is nowhere else.
std::optional<SymbolId> frameOf(const SymbolGrid& grid, const std::vector<std::size_t>& counts)
{
    const Size size = grid.size();
    if (std::min(size.width, size.height) < 5 || grid.hasThinWalls())
        return std::nullopt;
    const SymbolId id = grid.symbols[{0, 0}];
    std::size_t onBorder = 0;
    for (const Direction side : allDirections)
        onBorder += std::ranges::count_if(edgeOf({{}, size}, side),
                                          [&](Point cell) { return grid.symbols[cell] == id; });
    const bool isAllRound = onBorder + 2 >= 2 * static_cast<std::size_t>(size.width + size.height);
    return isAllRound && onBorder >= counts[id] + 3 ? std::optional(id)
                                                    : std::nullopt; // Corners count twice.
}

bool isLineCharacter(const std::string& name)
{
    const char16_t code = QString::fromStdString(name).front().unicode();
    return code >= 0x2500 && code <= 0x259f; // Box Drawing and Block Elements.
}

RolePenalties mazePenaltiesFor(const std::string& name)
{
    using enum Role;
    if (name != " " && standsForNoValue(name))
        return {{Floor, 1}, {Wall, 1}};
    const RolePenalties unknown{{Floor, 1}, {Wall, name.starts_with('-') ? 0 : 1}, {Start, 1}, {Goal, 1}};
    return conventionFor(name, mazeConventions())
        .value_or(isLineCharacter(name) ? RolePenalties({{Wall, 0}}, contrary) : unknown);
}

// With one level to go by, a player on a goal would explain any goal that is missing.
RolePenalties sokobanPenaltiesFor(const std::string& name, bool hasOtherLevels)
{
    const RolePenalties unknown({{Role::PlayerOnGoal, 2}}, 1);
    RolePenalties penalties = conventionFor(name, sokobanConventions()).value_or(unknown);
    if (!hasOtherLevels && penalties[Role::PlayerOnGoal] > 0)
        penalties[Role::PlayerOnGoal] = contrary + clearLead;
    return penalties;
}

// A symbol that few cells have is more likely a mark or a piece than a second kind of wall or floor.
void disfavourAsGroundIfRare(RolePenalties& penalties, std::size_t count,
                             const std::vector<std::size_t>& counts)
{
    const auto commoner = std::ranges::count_if(counts, [&](std::size_t other) { return other > count; });
    const bool isRare =
        count <= 1 || (commoner >= 2 && 7 * count < std::reduce(counts.begin(), counts.end()));
    if (isRare && penalties[Role::Start] < contrary) {
        penalties[Role::Floor] += 1 + clearLead;
        penalties[Role::Wall] += 1 + clearLead;
    }
}

// Where a maze has a wall, a floor and two symbols that occur once, those are its ends, even if one is
// usually ground.
bool isOneOfTwoMarks(std::size_t count, const std::vector<std::size_t>& counts)
{
    return count == 1 && std::ranges::count(counts, 1) == 2 &&
           std::ranges::count_if(counts, [](std::size_t each) { return each > 1; }) == 2 &&
           std::ranges::count_if(counts, [](std::size_t each) { return each >= fewestInGround; }) == 2;
}

void allowAsMark(RolePenalties& penalties)
{
    if (std::min(penalties[Role::Start], penalties[Role::Goal]) <= 1)
        return;
    for (const Role role : {Role::Start, Role::Goal})
        penalties[role] = std::min(penalties[role], 1);
}

// That a letter usually marks a start or a goal says nothing about one that fills much of the grid.
void allowAsGround(Symbol& symbol)
{
    const Role usual = symbol.inMaze.likeliest();
    if ((usual != Role::Start && usual != Role::Goal) ||
        !QString::fromStdString(symbol.name).front().isLetter())
        return;
    for (const Role role : {Role::Floor, Role::Wall})
        symbol.inMaze[role] = std::min(symbol.inMaze[role], 2);
}

// Where two other symbols are commoner, those may be the wall and the floor, and a block may be a piece.
void allowAsPieceIfOutnumbered(Symbol& symbol, std::size_t count, const std::vector<std::size_t>& counts)
{
    if (symbol.inSokoban[Role::Wall] > 0 ||
        std::ranges::count_if(counts, [&](std::size_t other) { return other > count; }) < 2)
        return;
    for (const Role role : {Role::Box, Role::Goal, Role::BoxOnGoal})
        symbol.inSokoban[role] = std::min(symbol.inSokoban[role], clearLead);
}

// What is drawn between thin walls is a mark, a trail or an item.
void disfavourAsWallOfCell(RolePenalties& penalties, std::size_t count)
{
    if (count > 2)
        penalties[Role::Floor] = 0;
    if (penalties[Role::Start] != contrary)
        penalties[Role::Wall] = contrary;
}

// The symbol that only the two gaps in an outer wall have.
std::optional<SymbolId> gapMarkOf(const SymbolGrid& grid, const std::vector<std::size_t>& counts)
{
    const Size size = grid.size();
    const std::vector<Point> gaps = pointsWhere(size, [&](Point cell) {
        return size.isOnBorder(cell) && grid.symbols[cell] != grid.symbols[{0, 0}];
    });
    if (gaps.size() != 2 || std::ranges::count_if(counts, [](std::size_t count) { return count > 0; }) != 3)
        return std::nullopt;
    const SymbolId id = grid.symbols[gaps[0]];
    return counts[id] == 2 && grid.symbols[gaps[1]] == id ? std::optional(id) : std::nullopt;
}

bool hasAll(const Transcript& transcript, std::string_view characters)
{
    return std::ranges::all_of(characters, [&](char character) {
        return std::ranges::count(transcript.symbols, std::string(1, character), &Symbol::name) > 0;
    });
}

// Where upright strokes are the walls between spaces, or meet at corners, the level ones are walls too.
// So are those corners, however few.
void applyLineConventions(Transcript& transcript, const std::vector<std::size_t>& counts)
{
    const bool hasUprightWalls = hasAll(transcript, "| ") || hasAll(transcript, "|+.");
    if (!hasUprightWalls || hasAll(transcript, "#") || transcript.grids.front().hasThinWalls())
        return;
    for (std::size_t id = 0; id < counts.size(); ++id) {
        Symbol& symbol = transcript.symbols[id];
        if (symbol.name == "-" || symbol.name == "|")
            symbol.inMaze = {{{Role::Wall, 0}}, contrary};
        else if (symbol.name == "+" && counts[id] >= fewestInGround && hasAll(transcript, "-"))
            symbol.inMaze[Role::Wall] = 0;
    }
}

// With all the usual symbols of Sokoban, it is a level even if its pieces do not add up. One in a comment
// may be a sketch with no goals.
void applySokobanConventions(Transcript& transcript)
{
    const bool isInComment = transcript.isQuoted && transcript.isPlainText;
    if (hasAll(transcript, isInComment ? "#@$ " : "#@$. "))
        std::ranges::find(transcript.symbols, "$", &Symbol::name)->inMaze = {{}, contrary};
}

// Pacman is after the dots. A G is a ghost there, and no letter is a goal.
void applyPacmanConventions(Transcript& transcript)
{
    if (!hasAll(transcript, "%P. ") || hasAll(transcript, "#"))
        return;
    for (Symbol& symbol : transcript.symbols) {
        if (symbol.name == "G")
            symbol.inMaze = symbol.inSokoban = {{{Role::Floor, 0}}, contrary};
        else if (symbol.name != ".")
            symbol.inMaze[Role::Goal] = std::max(symbol.inMaze[Role::Goal], unusual);
        else if (std::ranges::count(transcript.grids.front().symbols, &symbol - transcript.symbols.data()) >
                 1)
            transcript.endpointDoubt =
                phrase("Import", "It has several dots, and does not say which is the goal.");
    }
}

// One legend serves all levels, so a symbol that is rare in the first may yet be the floor.
std::vector<std::size_t> countsInAll(const Transcript& transcript)
{
    std::vector<std::size_t> all(transcript.symbols.size());
    for (const SymbolGrid& grid : transcript.grids)
        std::ranges::transform(all, countsIn(grid, all.size()), all.begin(), std::plus());
    return all;
}

void favourStatedRoles(Transcript& transcript, const std::vector<std::size_t>& counts, const QString& prose)
{
    for (std::size_t id = 0; id < counts.size(); ++id) {
        Symbol& symbol = transcript.symbols[id];
        // "START = 0" may be about anything, if many cells have that symbol.
        const auto role = symbol.name.empty() ? std::nullopt : roleStatedFor(symbol.name, prose);
        if (role && (role != Role::Start || counts[id] <= 1))
            favour(*role, symbol);
    }
}

} // namespace

bool standsForNoValue(const std::string& name)
{
    constexpr std::array words{" ",   "null",      "nan", "none", "nil",      "na",
                               "n/a", "undefined", "inf", "-inf", "infinity", "-infinity"};
    return std::ranges::count(words, lowerCased(name)) > 0;
}

void applyConventions(Transcript& transcript, const QString& prose)
{
    using enum Role;
    const SymbolGrid& first = transcript.grids.front();
    std::vector<std::size_t> counts = countsIn(first, transcript.symbols.size());
    const std::optional<SymbolId> padding = paddingOf(first);
    const std::optional<SymbolId> frame = frameOf(first, counts);
    const std::optional<SymbolId> gapMark = gapMarkOf(first, counts);
    std::vector<std::size_t> totals = countsInAll(transcript);
    if (padding)
        counts[*padding] = totals[*padding] = 0;
    for (std::size_t id = 0; id < counts.size(); ++id) {
        Symbol& symbol = transcript.symbols[id];
        if (symbol.name.empty())
            continue;
        symbol.inMaze = mazePenaltiesFor(symbol.name);
        symbol.inSokoban = sokobanPenaltiesFor(symbol.name, transcript.grids.size() > 1);
        allowAsPieceIfOutnumbered(symbol, totals[id], totals);
        if (counts[id] >= fewestInGround && 5 * counts[id] > first.size().area())
            allowAsGround(symbol);
        else if (symbol.name != " " && isOneOfTwoMarks(counts[id], counts))
            allowAsMark(symbol.inMaze);
        if (id == frame && symbol.inMaze[Wall] < contrary) {
            symbol.inMaze = {{{Wall, 0}}, 2 * clearLead};
        } else if (id == gapMark) {
            symbol.inMaze = {{{Floor, 0}}, contrary};
        } else if (id == padding) {
            symbol.inSokoban[Floor] = 0;
        } else {
            disfavourAsGroundIfRare(symbol.inMaze, counts[id], counts);
            if (totals[id] == 1 || !fillsCorner(first, id)) // No piece stands there, outside the walls.
                disfavourAsGroundIfRare(symbol.inSokoban, totals[id], totals);
        }
        if (first.hasThinWalls())
            disfavourAsWallOfCell(symbol.inMaze, counts[id]);
    }
    favourUsualDirection(transcript, counts, prose);
    applyLineConventions(transcript, counts);
    applySokobanConventions(transcript);
    applyPacmanConventions(transcript);
    favourStatedRoles(transcript, counts, prose);
}

} // namespace gridwright
