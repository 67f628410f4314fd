#include "core/import/text/conventions.h"

#include "core/base/rectangle.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <numeric>

namespace gridwright {
namespace {

constexpr Penalty contrary = 9; // For a role that goes against a firm convention.
constexpr Penalty unusual = 5;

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
        {"a@^☻☺🚶🐭🐁🟢🟩", {{{Start, 0}, {Wall, 2}, {Goal, 3}}, unusual}},
        {"pimr", {{{Start, 0}, {Floor, 1}, {Wall, 2}, {Goal, 2}}}},
        {"g⚑🚩🏁🧀🔴", {{{Goal, 0}}, unusual}},
        {"e", {{{Goal, 0}, {Start, 2}, {Floor, 2}}, unusual}},
        {"b", {{{Goal, 0}, {Start, 1}, {Wall, 1}}, unusual}},
        {"ft$z", {{{Goal, 0}, {Floor, 2}, {Wall, 2}}, unusual}}};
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
        // A maze with a start, an exit and one key has the pieces for a level too.
        {"se", {{{Start, 2}, {Goal, 2}, {Floor, 2}}, 4}}};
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

// The role that some words name, in English or Chinese, or in the words that games use.
std::optional<Role> roleInWords(const QString& words)
{
    using enum Role;
    const auto holds = [&](const QRegularExpression& pattern) { return words.contains(pattern); };
    const auto anyOf = [](const QString& english, const QString& chinese) {
        return QRegularExpression("(?<![a-z])(" + english + ")(e?s)?(?![a-z])|" + chinese,
                                  QRegularExpression::CaseInsensitiveOption);
    };
    static const auto wall = anyOf("wall|obstacle|block|blocked|brick|barrier", "墙|障碍");
    static const auto box = anyOf("box|crate", "箱");
    static const auto goal =
        anyOf("goal|target|exit|end|finish|dock|spot|storage|destination", "目标|目的|终点|出口");
    static const auto start = anyOf("start|player|entrance|entry|worker|hero|man|spawn", "人|玩家|起点|入口");
    static const auto floor =
        anyOf("floor|path|empty|space|open|background|ground|road|grass|passage|free", "空|路|地板");
    if (holds(box))
        return holds(goal) ? BoxOnGoal : Box;
    if (holds(start))
        return holds(goal) ? PlayerOnGoal : Start;
    if (holds(goal))
        return Goal;
    if (holds(wall))
        return Wall;
    return holds(floor) ? std::optional(Floor) : std::nullopt;
}

// Finds "# = wall", "1 wall", "0: path" and "WALL = 1". Empty if they disagree.
std::optional<Role> roleStatedFor(const std::string& name, const QString& prose)
{
    const QString symbol = QRegularExpression::escape(QString::fromStdString(name));
    const QString phrase = "(\\p{L}+(?:[ _](?:on|in|at|and)(?: an?| the)?[ _]\\p{L}+)?)";
    const QString link = name.size() == 1 && std::isdigit(static_cast<unsigned char>(name[0])) != 0
                             ? "(?:[=:：-]+>? *| )"
                             : "(?:[=:：]| - |->) *";
    const QRegularExpression symbolFirst("(?<![\\w.=-])['\"]?" + symbol + "['\"]? ?" + link +
                                         "(?:is |for |an? |the )*" + phrase);
    const QRegularExpression nameFirst("\\b([A-Z_]+) *= *['\"]?" + symbol + "['\"]?(?=[;,\\n])");
    const QRegularExpression comment("(?m)^ *(?://|#|\\*) *" + symbol + " +" + phrase + " *$");
    std::optional<Role> stated;
    for (const QRegularExpression& pattern : {symbolFirst, nameFirst, comment}) {
        for (const auto& match : pattern.globalMatch(prose)) {
            const std::optional<Role> role = roleInWords(match.captured(1));
            if (role && stated && role != stated)
                return std::nullopt;
            stated = role ? role : stated;
        }
    }
    return stated;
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
void disfavourAsGround(Symbol& symbol)
{
    for (RolePenalties* penalties : {&symbol.inMaze, &symbol.inSokoban}) {
        if ((*penalties)[Role::Start] < contrary) {
            (*penalties)[Role::Floor] += 1 + clearLead;
            (*penalties)[Role::Wall] += 1 + clearLead;
        }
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
    static const QRegularExpression wordInName("([a-z])([A-Z])");
    const SymbolGrid& first = transcript.grids.front();
    std::vector<std::size_t> counts = countsIn(first, transcript.symbols.size());
    const std::optional<SymbolId> padding = paddingOf(first);
    const std::optional<SymbolId> frame = frameOf(first, counts);
    if (padding)
        counts[*padding] = 0;
    const std::size_t cells = std::reduce(counts.begin(), counts.end());
    for (std::size_t id = 0; id < counts.size(); ++id) {
        Symbol& symbol = transcript.symbols[id];
        if (symbol.name.empty())
            continue;
        symbol.inMaze = mazePenaltiesFor(symbol.name);
        symbol.inSokoban = sokobanPenaltiesFor(symbol.name, transcript.grids.size() > 1);
        const auto commoner =
            std::ranges::count_if(counts, [&](std::size_t count) { return count > counts[id]; });
        if (id == frame && symbol.inMaze[Wall] < contrary)
            symbol.inMaze = {{{Wall, 0}}, 2 * clearLead};
        else if (id == padding)
            symbol.inSokoban[Floor] = 0;
        else if (counts[id] <= 1 || (commoner >= 2 && 7 * counts[id] < cells))
            disfavourAsGround(symbol);
        if (first.hasThinWalls()) { // What is drawn in a cell is a mark, a trail or an item.
            symbol.inMaze[Floor] = counts[id] > 2 ? 0 : symbol.inMaze[Floor];
            symbol.inMaze[Wall] = symbol.inMaze[Start] == contrary ? symbol.inMaze[Wall] : contrary;
        }
        const std::optional<Role> named =
            roleInWords(QString::fromStdString(symbol.name).replace(wordInName, "\\1 \\2"));
        if (const auto role = named || symbol.name == " " ? named : roleStatedFor(symbol.name, prose))
            favour(*role, symbol);
    }
}

} // namespace gridwright
