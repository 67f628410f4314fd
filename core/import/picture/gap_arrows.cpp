#include "core/import/picture/gap_arrows.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

// From its first pixel to its last, in each row.
std::vector<int> widthsOf(const cv::Mat1b& shape)
{
    std::vector<int> widths;
    widths.reserve(shape.rows);
    for (int y = 0; y < shape.rows; ++y)
        widths.push_back(cv::boundingRect(shape.row(y)).width);
    return widths;
}

// Whether a head tapers evenly to the last row, with nothing behind it but a plain shaft.
bool pointsOnwards(const std::vector<int>& widths)
{
    constexpr int narrowestHead = 5;
    const int widest = std::ranges::max(widths);
    const auto isWide = [&](int width) { return 10 * width >= 9 * widest; };
    const auto first = std::ranges::find_if(widths, isWide);
    const auto last = std::ranges::find_if(std::views::reverse(widths), isWide).base() - 1;
    const std::span head(last, widths.end());
    const double halfway = static_cast<double>(head[head.size() / 2]) / widest;
    if (widest < narrowestHead || 3 * std::ssize(head) < widest || 2 * (last - first) > std::ssize(head) ||
        std::abs(halfway - 0.5) > 0.2 || 2 * widths.back() > widest)
        return false;
    // The tail may be rounded, and the barbs may sweep back.
    const std::ptrdiff_t behind = first - widths.begin();
    if (3 * behind <= std::ssize(head))
        return true;
    const auto [least, most] = std::minmax(widths[behind / 5], widths[2 * behind / 3]);
    return 3 * most <= 2 * widest && 8 * (most - least) <= widest;
}

// 1 for an arrow that points down, -1 for one that points up, and 0 for any other shape.
int headingOf(const cv::Mat1b& shape)
{
    // A letter such as A or V has no ink all along its middle.
    cv::Mat1b isOnAxis;
    cv::reduce(shape.colRange((shape.cols - 1) / 2, shape.cols / 2 + 1), isOnAxis, 1, cv::REDUCE_MAX);
    if (10 * cv::countNonZero(isOnAxis) < 9 * shape.rows)
        return 0;
    const std::vector<int> widths = widthsOf(shape);
    return static_cast<int>(pointsOnwards(widths)) -
           static_cast<int>(pointsOnwards({widths.rbegin(), widths.rend()}));
}

// Of the free shape nearest the `mouth` that stands in line with it, above or below.
int headingAt(cv::Point mouth, const cv::Mat1b& ink)
{
    constexpr int shortestSide = 4; // Smaller ones are specks.
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat centres;
    const int count = cv::connectedComponentsWithStats(ink, labels, stats, centres);
    std::vector<int> inLine;
    for (int label = 1; label < count; ++label) {
        const cv::Rect box = boundsOfLabel(stats, label);
        const bool isFree = box.x > 0 && box.br().x < ink.cols;
        if (isFree && std::min(box.width, box.height) >= shortestSide &&
            std::abs(box.x + box.width / 2 - mouth.x) <= box.width)
            inLine.push_back(label);
    }
    if (inLine.empty())
        return 0;
    const int nearest = std::ranges::min(inLine, {}, [&](int label) {
        const cv::Rect box = boundsOfLabel(stats, label);
        return std::abs(box.y + box.height / 2 - mouth.y);
    });
    return headingOf(cv::Mat1b(labels(boundsOfLabel(stats, nearest)) == nearest));
}

// 1 if an arrow at this side of the gap points in, -1 if it points out, and else 0.
int inwardnessOf(const WallGap& gap, Direction side, const SampledMaze& maze, const cv::Mat3b& colours)
{
    const int axis = axisOf(side);
    const Ruling& along = maze.lattice[1 - axis];
    const Rectangle cells = boundsOf(gap);
    const double middle = axis == 0 ? (along.lines[cells.origin.y] + along.lines[cells.last().y + 1]) / 2
                                    : (along.lines[cells.origin.x] + along.lines[cells.last().x + 1]) / 2;
    const cv::Point mouth = placeBeyond(maze.lattice, side, 0, middle);
    // Beside a fine maze, an arrow is several cells long.
    const int reach = cvCeil(along.pitch() * std::max(2.5, along.cells() / 7.0));
    const cv::Rect nearby = grown({mouth, cv::Size(1, 1)}, reach) & cv::Rect({0, 0}, colours.size());
    if (nearby.empty())
        return 0;
    const float contrast = distanceBetween(maze.palette.floor(), maze.palette.wall()) / 3;
    const cv::Mat1b ink(distanceFrom(maze.palette.floor(), colours(nearby)) > contrast);
    const cv::Point place = mouth - nearby.tl();
    const int heading = axis == 0 ? headingAt({place.y, place.x}, transposed(ink)) : headingAt(place, ink);
    return isAtOrigin(side) ? heading : -heading;
}

} // namespace

std::optional<Point> entranceByArrows(std::span<const WallGap> gaps, const SampledMaze& maze,
                                      const cv::Mat3b& colours)
{
    if (gaps.size() != 2)
        return std::nullopt;
    const auto inwardnessAt = [&](const WallGap& gap) {
        int sum = 0;
        for (const Direction side : allDirections) {
            const auto leadsOut = [&](Point cell) {
                return !maze.grid.size().contains(cell + side) && isPassable(maze.grid, cell, side);
            };
            sum += std::ranges::all_of(gap, leadsOut) ? inwardnessOf(gap, side, maze, colours) : 0;
        }
        return sum;
    };
    const int lead = inwardnessAt(gaps[0]) - inwardnessAt(gaps[1]);
    return lead == 0 ? std::nullopt : std::optional(gaps[lead > 0 ? 0 : 1].front());
}

} // namespace gridwright
