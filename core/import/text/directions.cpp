#include "core/import/text/directions.h"

#include "core/base/text.h"
#include "core/import/text/named_places.h"
#include "core/import/text/stated_roles.h"

#include <QRegularExpression>

#include <algorithm>

namespace gridwright {
namespace {

Role otherEnd(Role end)
{
    return end == Role::Start ? Role::Goal : Role::Start;
}

// A symbol that just one cell has.
struct LoneMark {
    Symbol* symbol;
    Point cell;

    bool isNamed(std::string_view letter) const { return lowerCased(symbol->name) == letter; }
    bool isLetter() const { return QString::fromStdString(symbol->name).front().isLetter(); }
    std::optional<int> number() const { return parseNumber<int>(symbol->name); }
    // How much likelier it is to be the start than the goal.
    Penalty leadAsStart() const { return symbol->inMaze[Role::Goal] - symbol->inMaze[Role::Start]; }

    // With a lead of less than `clearLead`, the choice is announced as a guess.
    void leanTo(Role end, Penalty lead = 1) const
    {
        RolePenalties& penalties = symbol->inMaze;
        penalties[end] = std::min(penalties[Role::Start], penalties[Role::Goal]);
        penalties[otherEnd(end)] = penalties[end] + lead;
    }
};

// In reading order.
std::vector<LoneMark> loneMarksIn(Transcript& transcript, const std::vector<std::size_t>& counts)
{
    std::vector<LoneMark> marks;
    const SymbolGrid& grid = transcript.grids.front();
    for (std::size_t id = 0; id < counts.size(); ++id) {
        if (counts[id] == 1 && !trimmed(transcript.symbols[id].name).empty())
            marks.push_back({&transcript.symbols[id], *firstCellWith(grid, static_cast<SymbolId>(id))});
    }
    std::ranges::sort(marks, {}, [&](const LoneMark& mark) { return grid.size().indexOf(mark.cell); });
    return marks;
}

// The role of the first of two marks, if the text gives the coordinates of both.
std::optional<Role> roleByCoordinates(const std::vector<LoneMark>& marks, const QString& prose)
{
    const NamedPlaces places = placesNamedIn(prose);
    if (marks.size() != 2 || !places.start || !places.goal)
        return std::nullopt;
    const auto runs = [&](const LoneMark& from, const LoneMark& to) {
        return std::ranges::any_of(std::array{AxisOrder::ColumnFirst, AxisOrder::RowFirst},
                                   [&](AxisOrder order) {
                                       return cellOfPair(*places.start, order, 0) == from.cell &&
                                              cellOfPair(*places.goal, order, 0) == to.cell;
                                   });
    };
    if (runs(marks[0], marks[1]) == runs(marks[1], marks[0]))
        return std::nullopt;
    return runs(marks[0], marks[1]) ? Role::Start : Role::Goal;
}

// The role of the first of one or two marks, if a program shows it.
std::optional<Role> roleByProgram(const std::vector<LoneMark>& marks, const QString& prose)
{
    const std::optional<Role> first = endSoughtAs(marks[0].symbol->name, prose);
    const std::optional<Role> last =
        marks.size() == 2 ? endSoughtAs(marks[1].symbol->name, prose) : std::nullopt;
    if (first == last)
        return roleByCoordinates(marks, prose);
    return first ? *first : otherEnd(*last);
}

// In French, Spanish and Portuguese the way out begins with an S, and the way in with an E.
bool callsExitS(const QString& prose)
{
    static const QRegularExpression exit("sortie|salida|sa(i|í)da",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression start("start", QRegularExpression::CaseInsensitiveOption);
    return prose.contains(exit) && !prose.contains(start);
}

// Of a cell counted from a corner: 0 in it, and 1 right inside it.
int stepsFromCorner(Point cell)
{
    return std::max(cell.x, cell.y);
}

// Whether its edge is all of one symbol, but for the mark and a gap in the top left corner.
bool hasGapInFirstCorner(const SymbolGrid& grid, Point mark)
{
    const Size size = grid.size();
    const SymbolId wall = grid.symbols[{size.width - 1, 0}];
    const std::vector<Point> gaps = pointsWhere(size, [&](Point cell) {
        return size.isOnBorder(cell) && cell != mark && grid.symbols[cell] != wall;
    });
    return !gaps.empty() && std::ranges::all_of(gaps, [](Point cell) { return stepsFromCorner(cell) <= 1; });
}

// Mazes run from the top left more often than not. A sign in the outer wall is a door, and no player.
bool isLikelierGoal(const LoneMark& mark, const SymbolGrid& grid)
{
    const bool isWeak = mark.leadAsStart() <= 1;
    const bool isDoor = grid.size().isOnBorder(mark.cell) && !mark.isLetter();
    const bool isLow = 2 * grid.size().indexOf(mark.cell) > grid.size().area();
    return mark.leadAsStart() >= 0 &&
           ((isWeak && isLow) || ((isWeak || isDoor) && hasGapInFirstCorner(grid, mark.cell)));
}

enum class Course : std::uint8_t { BySymbols, FromFirst, FromLast, Unknown };

// Where two marks stand, measured from the top left corner and from the bottom right.
struct Placement {
    Point first;
    Point last;
    Size size;

    Point lastFromEnd() const { return Point{size.width - 1, size.height - 1} - last; }
    bool isWithin(int steps) const
    {
        return std::max(stepsFromCorner(first), stepsFromCorner(lastFromEnd())) <= steps;
    }
    bool isInQuarters() const
    {
        const Point far = lastFromEnd();
        return 2 * std::max(first.x, far.x) + 1 < size.width &&
               2 * std::max(first.y, far.y) + 1 < size.height;
    }
    // The first is where a start usually is, and the last is by the outer wall, as an exit would be.
    bool looksLikeWayThrough() const
    {
        return stepsFromCorner(first) <= 1 &&
               std::min({last.x, last.y, lastFromEnd().x, lastFromEnd().y}) <= 1;
    }
};

// A text that lists its symbols has the start before the goal.
bool listsSBeforeE(const QString& prose)
{
    static const QRegularExpression list("\\bS\\W{1,5}E\\b");
    return prose.contains(list);
}

// They are end and start in English. Entrada and salida are written in capitals.
Course courseFromEToS(const Placement& placement, bool mayBeEntrance)
{
    if (!mayBeEntrance || !placement.isWithin(1))
        return placement.isInQuarters() ? Course::FromLast : Course::BySymbols;
    const bool isInsideWall =
        stepsFromCorner(placement.first) == 1 && stepsFromCorner(placement.lastFromEnd()) == 1;
    return isInsideWall ? Course::FromFirst : Course::Unknown;
}

// Weighs the usual meanings of two marks against the usual way, from top left to bottom right.
Course courseBetween(const LoneMark& first, const LoneMark& last, Size size, const QString& prose)
{
    const Placement placement{first.cell, last.cell, size};
    if (first.isNamed("e") && last.isNamed("s"))
        return courseFromEToS(placement, first.symbol->name == "E" && !listsSBeforeE(prose));
    const Penalty against = last.leadAsStart() - first.leadAsStart();
    const bool isCheese =
        (first.isNamed("c") || first.isNamed("q")) && (last.isNamed("m") || last.isNamed("r"));
    if (against < 0 || against >= clearLead || isCheese) // A mouse or a rat is after cheese, queso or queijo.
        return Course::BySymbols;
    // Numbers count up from the start, which says more than most letters do.
    const bool areNumbers = first.number() && last.number();
    if (areNumbers ? placement.isWithin(1) : placement.isInQuarters())
        return Course::FromFirst;
    if (against == 0 && !(areNumbers && last.number() < first.number()))
        return Course::BySymbols;
    return placement.looksLikeWayThrough() ? Course::Unknown : Course::FromLast;
}

void leanFirstTo(Role end, const std::vector<LoneMark>& marks, Penalty lead = 1)
{
    marks.front().leanTo(end, lead);
    if (marks.size() == 2)
        marks.back().leanTo(otherEnd(end), lead);
}

void favourDirectionByPlaces(const std::vector<LoneMark>& marks, Transcript& transcript, const QString& prose)
{
    const SymbolGrid& grid = transcript.grids.front();
    if (marks.size() == 1 && isLikelierGoal(marks[0], grid))
        marks[0].leanTo(Role::Goal);
    if (marks.size() != 2)
        return;
    const Course course = courseBetween(marks[0], marks[1], grid.size(), prose);
    if (course == Course::Unknown)
        transcript.endpointDoubt = phrase("Import", "Either of its two marks could be the start.");
    else if (course != Course::BySymbols)
        leanFirstTo(course == Course::FromFirst ? Role::Start : Role::Goal, marks);
}

} // namespace

void favourUsualDirection(Transcript& transcript, const std::vector<std::size_t>& counts,
                          const QString& prose)
{
    const std::vector<LoneMark> marks = loneMarksIn(transcript, counts);
    const auto isStated = [&](const LoneMark& mark) {
        return roleStatedFor(mark.symbol->name, prose).has_value();
    };
    const auto exit = std::ranges::find_if(marks, [](const LoneMark& mark) { return mark.isNamed("s"); });
    const bool areEnds = marks.size() == 1 || marks.size() == 2;
    if (const std::optional<Role> role = areEnds ? roleByProgram(marks, prose) : std::nullopt) {
        leanFirstTo(*role, marks, clearLead);
    } else if (exit != marks.end() && callsExitS(prose)) {
        exit->leanTo(Role::Goal);
        for (const LoneMark& mark : marks) {
            if (mark.isNamed("e"))
                mark.leanTo(Role::Start);
        }
    } else if (areEnds && std::ranges::none_of(marks, isStated)) {
        favourDirectionByPlaces(marks, transcript, prose);
    }
}

} // namespace gridwright
