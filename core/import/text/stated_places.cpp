#include "core/import/text/stated_places.h"

#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace gridwright {
namespace {

enum class Order : std::uint8_t { Unknown, ColumnFirst, RowFirst };

// Two numbers as they were written.
struct StatedPair {
    std::optional<Point> start;
    std::optional<Point> goal;
    Order order = Order::Unknown;
};

std::optional<Point> pairNamed(const QString& names, const QString& prose, Order& order)
{
    const QString axis = "(?:(x|y|r|c|row|col|column)[^\\w\\n]{1,5})?";
    const QRegularExpression pattern(
        "(?<![a-z])(?:" + names + ")(?:_?(?:pos|position|point|cell|node))?\\W{1,40}?(?:new \\w+\\W+)?" +
            axis + "(\\d{1,5})(?:[^\\w\\n;]{1,6}|,\\W{1,40})" + axis + "(\\d{1,5})\\b",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(prose);
    const auto isOtherPair = [&](const QRegularExpressionMatch& other) {
        return other.captured(2) != match.captured(2) || other.captured(4) != match.captured(4);
    };
    if (!match.hasMatch() || (pattern.match(prose, match.capturedEnd()).hasMatch() &&
                              isOtherPair(pattern.match(prose, match.capturedEnd()))))
        return std::nullopt;
    if (const QString first = match.captured(1).toLower(); !first.isEmpty())
        order = first == "y" || first.startsWith('r') ? Order::RowFirst : Order::ColumnFirst;
    return Point{match.captured(2).toInt(), match.captured(4).toInt()};
}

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
Order takeSize(std::vector<int>& numbers, Size size)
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
        return Order::Unknown;
    return isWidthFirst ? Order::ColumnFirst : Order::RowFirst;
}

std::optional<Placing> placingOf(const StatedPair& stated, Order order, int base, Size size)
{
    const auto cellOf = [&](std::optional<Point> pair) -> std::optional<Point> {
        if (!pair)
            return std::nullopt;
        return (order == Order::RowFirst ? Point{pair->y, pair->x} : *pair) - Point{base, base};
    };
    Placing placing{cellOf(stated.start), cellOf(stated.goal)};
    if (!size.contains(placing.start.value_or(Point())) || !size.contains(placing.goal.value_or(Point())))
        return std::nullopt;
    placing.penalty = clearLead * (base + (stated.order != Order::Unknown && stated.order != order ? 1 : 0));
    placing.remark =
        (order == Order::RowFirst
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
    StatedPair stated{.start = {}, .goal = {}, .order = takeSize(numbers, grid.size())};
    if (stated.order == Order::Unknown && transcript.putsColumnFirst)
        stated.order = Order::ColumnFirst;
    if (numbers.size() == 4) {
        stated.start = {numbers[0], numbers[1]};
        stated.goal = {numbers[2], numbers[3]};
    } else {
        stated.start = pairNamed("start|entry|entrance|source|src|begin|player", prose, stated.order);
        stated.goal = pairNamed("goal|end|exit|finish|target|dest|destination", prose, stated.order);
    }
    StatedPlaces places;
    const bool hasLonePair = numbers.size() == 2 && !stated.start && !stated.goal;
    if (hasLonePair) // It may be where a level's player stands.
        stated.start = {numbers[0], numbers[1]};
    for (const int base : {0, 1}) {
        for (const Order order : {Order::ColumnFirst, Order::RowFirst}) {
            if (const auto placing = placingOf(stated, order, base, grid.size());
                placing && (stated.start || stated.goal))
                places.placings.push_back(*placing);
        }
    }
    for (Placing& placing : places.placings) // With one pair to go by, either way of counting is as likely.
        placing.penalty = hasLonePair && withSize > 2 ? 0 : placing.penalty;
    places.hasOtherNumbers =
        (hasLonePair && withSize == 2) ||
        (places.placings.empty() && (numbers.size() >= 2 || stated.start || stated.goal));
    static const QRegularExpression assignment(
        "(?<![a-z])start(?:_?(?:x|y|row|col|pos)\\w*)?[^\\w\\n=]{0,3}(?:start\\w* *)?=[^\\n;a-z]{0,4}\\d",
        QRegularExpression::CaseInsensitiveOption);
    places.hasOtherNumbers = places.hasOtherNumbers || (!stated.start && prose.contains(assignment));
    return places;
}

} // namespace gridwright
