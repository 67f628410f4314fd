#include "core/import/text/stated_places.h"

#include "core/base/text.h"
#include "core/import/text/named_places.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace gridwright {
namespace {

std::vector<int> numbersOn(Lines lines)
{
    static const QRegularExpression number("\\d{1,6}");
    std::vector<int> numbers;
    for (const std::string_view line : lines) {
        if (!holdsOnly(line, "0123456789 \t,;x()[]"))
            continue;
        for (const auto& match : number.globalMatch(QString::fromUtf8(line.substr(0, 100))))
            numbers.push_back(match.captured().toInt());
    }
    return numbers;
}

// Takes the size off the front. The order of its numbers is that of the coordinates too.
AxisOrder takeSize(std::vector<int>& numbers, Size size)
{
    const auto startsWith = [&](int first, int second) {
        return numbers.size() >= 2 && numbers[0] == first && numbers[1] == second;
    };
    const bool isWidthFirst = startsWith(size.width, size.height);
    const bool isHeightFirst = startsWith(size.height, size.width);
    if (isWidthFirst || isHeightFirst)
        numbers.erase(numbers.begin(), numbers.begin() + 2);
    else if (numbers.size() % 2 == 1 && (numbers[0] == size.width || numbers[0] == size.height))
        numbers.erase(numbers.begin());
    if (isWidthFirst == isHeightFirst)
        return AxisOrder::Unknown;
    return isWidthFirst ? AxisOrder::ColumnFirst : AxisOrder::RowFirst;
}

std::optional<Placing> placingOf(const NamedPlaces& stated, AxisOrder order, int base, Size size)
{
    const auto cellOf = [&](std::optional<Point> pair) -> std::optional<Point> {
        return pair ? std::optional(cellOfPair(*pair, order, base)) : std::nullopt;
    };
    Placing placing{cellOf(stated.start), cellOf(stated.goal)};
    if (!size.contains(placing.start.value_or(Point())) || !size.contains(placing.goal.value_or(Point())))
        return std::nullopt;
    placing.penalty =
        clearLead * (base + (stated.order != AxisOrder::Unknown && stated.order != order ? 1 : 0));
    placing.remark =
        ((order == AxisOrder::RowFirst) != stated.isTurned
             ? phrase("Import", "Its coordinates were taken as row and column, counted from %1.")
             : phrase("Import", "Its coordinates were taken as column and row, counted from %1."))
            .arg(base);
    return placing;
}

} // namespace

StatedPlaces placesStatedIn(Lines bare, const QString& prose, const Transcript& transcript)
{
    const SymbolGrid& grid = transcript.grids.front();
    std::vector<int> numbers = numbersOn(bare);
    const std::size_t withSize = numbers.size();
    const AxisOrder orderOfSize = takeSize(numbers, grid.size());
    NamedPlaces stated = numbers.size() == 4
                             ? NamedPlaces{Point{numbers[0], numbers[1]}, Point{numbers[2], numbers[3]}}
                             : placesNamedIn(prose);
    if (stated.order == AxisOrder::Unknown)
        stated.order = orderOfSize;
    if (stated.order == AxisOrder::Unknown && transcript.putsColumnFirst)
        stated.order = AxisOrder::ColumnFirst;
    StatedPlaces places;
    const bool hasLonePair = numbers.size() == 2 && !stated.start && !stated.goal;
    if (hasLonePair) // It may be where a level's player stands.
        stated.start = {numbers[0], numbers[1]};
    for (const int base : {0, 1}) {
        for (const AxisOrder order : {AxisOrder::ColumnFirst, AxisOrder::RowFirst}) {
            if (const auto placing = placingOf(stated, order, base, grid.size());
                placing && (stated.start || stated.goal))
                places.placings.push_back(*placing);
        }
    }
    for (Placing& placing : places.placings) // With one pair to go by, either way of counting is as likely.
        placing.penalty = hasLonePair && withSize > 2 ? 0 : placing.penalty;
    places.hasOtherNumbers =
        stated.hasUnread || (hasLonePair && withSize == 2) ||
        (places.placings.empty() && (numbers.size() >= 2 || stated.start || stated.goal));
    return places;
}

bool mentionsOtherCell(const QString& prose, const Transcript& transcript, const Maze& maze)
{
    const Size size = maze.size();
    const auto isEnd = [&](Point cell) {
        return size.contains(cell) && (maze.topology().cellAt(cell) == maze.endpoints.start ||
                                       maze.topology().cellAt(cell) == maze.endpoints.goals.front());
    };
    const auto isFloor = [&](Point cell) {
        return size.contains(cell) && maze.isFloor(maze.topology().cellAt(cell));
    };
    std::set<Point> sizes;
    for (const SymbolGrid& grid : transcript.grids)
        sizes.insert({grid.size().width, grid.size().height});
    const auto isSize = [&](Point pair) { return sizes.contains(pair); };
    return std::ranges::any_of(pairsIn(prose), [&](Point pair) {
        const std::array cells{pair, Point{pair.y, pair.x}};
        const bool isStep = pair.x <= 1 && pair.y <= 1;
        return !isStep && std::ranges::none_of(cells, isSize) && std::ranges::any_of(cells, isFloor) &&
               std::ranges::none_of(cells, isEnd);
    });
}

} // namespace gridwright
