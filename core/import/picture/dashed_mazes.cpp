#include "core/import/picture/doubts.h"
#include "core/import/picture/lattice.h"
#include "core/import/picture/marks.h"
#include "core/import/picture/maze_pictures.h"
#include "core/import/picture/vivid_dots.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

constexpr int fewestCellsAcross = 3;

// The strokes that look like |. In any font, one is about two letters wide and a line high.
struct Bars {
    std::vector<cv::Point2d> middles = {};
    double height = 0;
};

Bars barsIn(const cv::Mat1b& ink)
{
    constexpr int lowestBar = 7;
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat centres;
    std::vector<cv::Rect> boxes;
    std::vector<int> heights;
    for (int label = cv::connectedComponentsWithStats(ink, labels, stats, centres) - 1; label > 0; --label) {
        const cv::Rect box = boundsOfLabel(stats, label);
        if (box.height >= lowestBar && box.height >= 3 * box.width) {
            boxes.push_back(box);
            heights.push_back(box.height);
        }
    }
    Bars bars{.height = static_cast<double>(quantileOf(heights, 0.5))};
    for (const cv::Rect& box : boxes) {
        if (std::abs(box.height - bars.height) <= 1 + 0.1 * bars.height)
            bars.middles.push_back(cv::Point2d(box.tl() + box.br()) / 2);
    }
    return bars;
}

// In order, with one for each group that has at least so many within `slack`.
std::vector<double> groupsAmong(std::vector<double> places, double slack, int fewest)
{
    std::ranges::sort(places);
    std::vector<double> groups;
    for (auto first = places.begin(); first != places.end();) {
        const auto end = std::upper_bound(first, places.end(), *first + slack);
        if (end - first >= fewest)
            groups.push_back(first[(end - first) / 2]);
        first = end;
    }
    return groups;
}

// From the first of these to the last. Few lines lack a bar, so most are one pitch from the next.
std::optional<Ruling> rulingThrough(const std::vector<double>& places)
{
    if (places.size() < fewestCellsAcross)
        return std::nullopt;
    std::vector<double> steps;
    std::ranges::transform(places | std::views::drop(1), places, std::back_inserter(steps), std::minus());
    const double pitch = quantileOf(steps, 0.3);
    int cells = 0;
    for (const double step : steps)
        cells += cvRound(step / pitch);
    return evenRuling(places.front(), places.back(), cells, 0);
}

std::optional<Lattice> latticeOf(const Bars& bars)
{
    const double slack = 0.3 * bars.height;
    std::vector<double> ys;
    std::ranges::transform(bars.middles, std::back_inserter(ys), &cv::Point2d::y);
    const std::optional<Ruling> rows = rulingThrough(groupsAmong(ys, slack, 2));
    if (!rows)
        return std::nullopt;
    const double top = rows->lines.front() - rows->pitch() / 2;
    const double bottom = rows->lines.back() + rows->pitch() / 2;
    std::vector<double> xs;
    for (const cv::Point2d middle : bars.middles) {
        if (middle.y > top && middle.y < bottom)
            xs.push_back(middle.x);
    }
    const std::optional<Ruling> columns = rulingThrough(groupsAmong(xs, slack, 1));
    if (!columns || std::min(columns->pitch(), rows->pitch() / 2) < 0.8 * bars.height)
        return std::nullopt;
    return Lattice{*columns, evenRuling(top, bottom, rows->cells() + 1, 0)};
}

class DashedDrawing {
public:
    DashedDrawing(cv::Mat1b ink, Lattice lattice, double bar)
        : m_ink(std::move(ink)), m_lattice(std::move(lattice)), m_size(sizeOf(m_lattice)), m_bar(bar)
    {
    }

    // Empty if a corner is missing, if the drawing goes on, or if a side has something else on it.
    std::optional<SymbolGrid> grid() const
    {
        const auto hasPost = [&](Point post) { return !inkRound(post.x, post.y, 0.3, 0.5).empty(); };
        if (!std::ranges::all_of(pointsOf({m_size.width + 1, m_size.height + 1}), hasPost) || goesOn())
            return std::nullopt;
        SymbolGrid grid{Grid<SymbolId>(m_size, floorSymbol), Grid<PortMask>(m_size)};
        for (const Point cell : pointsOf(m_size)) {
            for (const Direction side : allDirections) {
                const std::optional<bool> isWall = hasWall(cell, side);
                if (!isWall)
                    return std::nullopt;
                grid.walls[cell] |= *isWall ? maskOf(portOf(side)) : PortMask{0};
            }
        }
        return grid;
    }

    std::vector<MarkedCell> marksOn(const cv::Mat3b& colours) const
    {
        const cv::Mat1b vivid(vividPartsOf(colours) & m_ink);
        const bool areWallsVivid = 2 * cv::countNonZero(vivid) > cv::countNonZero(m_ink);
        std::vector<MarkedCell> marks;
        for (const Point cell : pointsOf(m_size)) {
            const cv::Rect room = windowAt(cell.x + 0.5, cell.y + 0.5, widthOfRoom(), 1);
            if (cv::countNonZero(m_ink(room)) == 0)
                continue;
            MarkedCell& mark = marks.emplace_back(MarkedCell{.cell = cell, .share = 0.5});
            if (const cv::Scalar mean = cv::mean(colours(room), vivid(room));
                !areWallsVivid && mean != cv::Scalar())
                mark.colour = Colour(cv::Vec3d(mean[0], mean[1], mean[2]));
        }
        return marks;
    }

private:
    // Between two corners, in bars.
    double widthOfRoom() const { return std::max(0.3, m_lattice[0].pitch() / m_bar - 0.9); }

    // Its middle is counted in cells, and its size in bars.
    cv::Rect windowAt(double x, double y, double width, double height) const
    {
        const cv::Point2d middle(m_lattice[0].lines.front() + x * m_lattice[0].pitch(),
                                 m_lattice[1].lines.front() + y * m_lattice[1].pitch());
        const cv::Point2d half(width * m_bar / 2, height * m_bar / 2);
        return cv::Rect(cv::Point(middle - half), cv::Point(middle + half)) & cv::Rect({0, 0}, m_ink.size());
    }

    cv::Size inkRound(double x, double y, double width, double height) const
    {
        const cv::Rect window = windowAt(x, y, width, height);
        return window.empty() ? cv::Size() : cv::boundingRect(m_ink(window)).size();
    }

    // Empty for a glyph that is no wall, such as one of a route.
    std::optional<bool> hasWall(Point cell, Direction side) const
    {
        const double x = cell.x + 0.5 + offset(side).x / 2.0;
        const double y = cell.y + 0.5 + offset(side).y / 2.0;
        const bool isBar = axisOf(side) == 0;
        const cv::Size ink = isBar ? inkRound(x, y, 0.3, 1.2) : inkRound(x, y, widthOfRoom(), 1);
        const bool isWall = isBar ? ink.height > 0.8 * m_bar
                                  : ink.height < 0.35 * m_bar && !inkRound(x, y, widthOfRoom(), 0.4).empty();
        return isWall || ink.empty() ? std::optional(isWall) : std::nullopt;
    }

    // A row with gaps at both its ends may have too few bars to have been found.
    bool goesOn() const
    {
        return std::ranges::any_of(std::array{-1, m_size.height + 1}, [&](int y) {
            return std::ranges::all_of(std::views::iota(0, m_size.width + 1),
                                       [&](int x) { return !inkRound(x, y, 0.3, 0.5).empty(); });
        });
    }

    cv::Mat1b m_ink;
    Lattice m_lattice;
    Size m_size;
    double m_bar;
};

} // namespace

std::optional<PictureCandidate> dashedMazeIn(const cv::Mat3b& colours, const Hints& hints,
                                             const Progress& onProgress)
{
    const cv::Mat1b strength = distanceFrom(rimColourOf(colours), colours);
    const cv::Mat1b ink(strength > 0.6 * partingLevelOf(strength)); // A thin glyph is faint.
    const Bars bars = barsIn(ink);
    const std::optional<Lattice> lattice = latticeOf(bars);
    if (!lattice || hints.cells.value_or(sizeOf(*lattice)) != sizeOf(*lattice))
        return std::nullopt;
    const DashedDrawing drawing(ink, *lattice, bars.height);
    std::optional<SymbolGrid> grid = drawing.grid();
    if (!grid)
        return std::nullopt;
    PictureCandidate candidate{mazeTranscriptOf(
        std::move(*grid), phrase("Import", "a picture with thin walls"), cornersOf(*lattice))};
    Transcript& transcript = candidate.transcript;
    transcript.isExact = false;
    // A few letters that were passed over may be the real ends. Many are a route.
    constexpr int mostLetters = 4;
    if (const int spare = placeEndpoints(transcript, drawing.marksOn(colours)).unexplained;
        spare > 0 && spare <= mostLetters)
        transcript.endpointDoubt = tooManyMarks();
    candidate.isClear = interpret(transcript, {.kind = Kind::Maze}, onProgress).isClear();
    return candidate;
}

} // namespace gridwright
