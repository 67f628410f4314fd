#include "core/base/sorting.h"
#include "core/graph/statistics.h"
#include "core/import/endpoints.h"
#include "core/import/picture/doubts.h"
#include "core/import/picture/glyph_lattices.h"
#include "core/import/picture/marks.h"
#include "core/import/picture/maze_pictures.h"
#include "core/import/reading.h"

#include <map>
#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

constexpr int blankGlyph = 0;

// The characters of a page, with a number for each shape.
struct Printout {
    Lattice lattice;
    Grid<int> glyphs;
};

// Those that are not spaces. Each is centred and blurred, since a font may set it at any fraction of a pixel.
std::vector<std::pair<Point, cv::Mat1f>> shapesOn(const Lattice& lattice, const cv::Mat1b& ink)
{
    const int faintest = partingLevelOf(ink) * 2 / 3;
    const cv::Size size(cvRound(0.8 * std::min(lattice[0].pitch(), 0.6 * lattice[1].pitch())),
                        cvRound(0.8 * lattice[1].pitch()));
    cv::Mat1b blurred;
    cv::GaussianBlur(ink, blurred, {}, std::max(0.8, lattice[1].pitch() / 22));
    std::vector<std::pair<Point, cv::Mat1f>> shapes;
    for (const Point cell : pointsOf(sizeOf(lattice))) {
        // Its neighbours may reach into the rim of a space.
        if (cv::countNonZero(ink(middleOf(lattice, cell, 0.6, ink.size())) > faintest) == 0)
            continue;
        const cv::Rect box = middleOf(lattice, cell, 0.9, ink.size());
        const cv::Moments moments = cv::moments(ink(box));
        const cv::Point2d middle(box.x + moments.m10 / moments.m00, box.y + moments.m01 / moments.m00);
        cv::getRectSubPix(blurred, size, middle, shapes.emplace_back(cell, cv::Mat1f()).second, CV_32F);
    }
    return shapes;
}

// The index of the model that is like it. With none, the shape becomes one.
std::size_t sortInto(std::vector<cv::Mat1f>& models, const cv::Mat1f& shape)
{
    constexpr std::size_t mostModels = 100;
    constexpr double sameShape = 0.25;
    const auto differenceTo = [&](const cv::Mat1f& model) {
        return cv::norm(shape, model) / cv::norm(model);
    };
    auto nearest = std::ranges::min_element(models, {}, differenceTo);
    if (nearest == models.end() || (differenceTo(*nearest) > sameShape && models.size() < mostModels))
        nearest = models.insert(models.end(), shape);
    return nearest - models.begin();
}

// The first of a kind may be an odd one, so they are sorted again by the means of the common kinds.
Printout printoutOn(const Lattice& lattice, const cv::Mat1b& ink)
{
    constexpr std::size_t fewestOfKind = 4;
    const auto shapes = shapesOn(lattice, ink);
    std::vector<cv::Mat1f> models;
    std::vector<std::vector<cv::Mat1f>> kinds;
    for (const cv::Mat1f& shape : shapes | std::views::values) {
        const std::size_t kind = sortInto(models, shape);
        kinds.resize(models.size());
        kinds[kind].push_back(shape);
    }
    std::erase_if(kinds, [](const std::vector<cv::Mat1f>& kind) { return kind.size() < fewestOfKind; });
    sortStablyBy(kinds, [](const auto& kind) { return -std::ssize(kind); });
    models.clear();
    for (const std::vector<cv::Mat1f>& kind : kinds) {
        cv::Mat1f mean(kind.front().size(), 0.0F);
        for (const cv::Mat1f& shape : kind)
            mean += shape / static_cast<double>(kind.size());
        sortInto(models, mean);
    }
    Printout printout{lattice, Grid<int>(sizeOf(lattice), blankGlyph)};
    for (const auto& [cell, shape] : shapes)
        printout.glyphs[cell] = 1 + static_cast<int>(sortInto(models, shape));
    return printout;
}

// The cells of each glyph in a part, the commonest first. They count from the part's origin.
std::vector<std::vector<Point>> cellsByGlyph(const Grid<int>& glyphs, Rectangle part)
{
    std::map<int, std::vector<Point>> byGlyph;
    for (const Point cell : pointsOf(part.size))
        byGlyph[glyphs[part.origin + cell]].push_back(cell);
    std::vector<std::vector<Point>> groups;
    std::ranges::move(byGlyph | std::views::values, std::back_inserter(groups));
    sortStablyBy(groups, [](const std::vector<Point>& cells) { return -std::ssize(cells); });
    return groups;
}

// Of the long runs of a glyph, which leaves out the same letter in a caption.
Rectangle boundsOfWalls(const Grid<int>& glyphs, int wall)
{
    cv::Mat1b isWall(glyphs.size().height, glyphs.size().width);
    std::ranges::transform(glyphs, isWall[0], [&](int glyph) { return glyph == wall ? 255 : 0; });
    const cv::Rect bounds = cv::boundingRect(longStrokesIn(isWall));
    return {{bounds.x, bounds.y}, {bounds.width, bounds.height}};
}

// `groups` are neither wall nor floor. Two glyphs that occur once are the ends, and another may be a route.
void placeEndsAmong(const std::vector<std::vector<Point>>& groups, Transcript& transcript)
{
    SymbolGrid& grid = transcript.grids.front();
    std::vector<Point> ends;
    std::vector<MarkedCell> route;
    for (const std::vector<Point>& cells : groups) {
        if (cells.size() == 1)
            ends.push_back(cells.front());
        for (const Point cell : cells | std::views::take(cells.size() > 1 ? cells.size() : 0))
            route.push_back({cell, Colour(0, 0, 255)}); // Any colour will do.
    }
    // A letter that is much like the wall's, the floor's or the route's leaves the other one alone.
    if (groups.size() > ends.size() + 1 || (!ends.empty() && ends.size() != 2)) {
        transcript.endpointDoubt = tooManyMarks();
    } else if (ends.empty()) {
        placeEndpoints(transcript, route);
    } else {
        std::ranges::sort(ends, {}, [](Point cell) { return cell.x + cell.y; });
        grid.start = ends.front();
        grid.goals = {ends.back()};
        transcript.endpointRemark = guessedDirection(ends.front());
    }
}

std::optional<PictureCandidate> mazeWalledBy(int wall, const Printout& printout, const Progress& onProgress)
{
    constexpr int shortestSide = 5;
    constexpr std::size_t mostGlyphs = 5; // Walls, floor, a route and its two ends.
    const Rectangle part = boundsOfWalls(printout.glyphs, wall);
    if (std::min(part.size.width, part.size.height) < shortestSide)
        return std::nullopt;
    SymbolGrid grid{Grid<SymbolId>(part.size)};
    for (const Point cell : pointsOf(part.size))
        grid.symbols[cell] = printout.glyphs[part.origin + cell] == wall ? wallSymbol : floorSymbol;
    const auto isWalled = [&](Direction side) {
        return wallShareAmong(edgeOf({{}, part.size}, side), grid.symbols) >= 0.8;
    };
    std::vector<std::vector<Point>> groups = cellsByGlyph(printout.glyphs, part);
    if (groups.size() < 2 || groups.size() > mostGlyphs || !std::ranges::all_of(allDirections, isWalled))
        return std::nullopt;
    // A room is likelier to be a level of Sokoban.
    const MazeStatistics statistics = statisticsOf(mazeFrom(grid, pictureLegend()));
    if (30 * (statistics.components - 1) > statistics.cells || 8 * statistics.loops() > statistics.cells ||
        statistics.deadEnds < 3)
        return std::nullopt;

    const auto glyphOf = [&](const std::vector<Point>& cells) {
        return printout.glyphs[part.origin + cells[0]];
    };
    std::erase_if(groups, [&](const std::vector<Point>& cells) { return glyphOf(cells) == wall; });
    const auto spaces = std::ranges::find(groups, blankGlyph, glyphOf);
    groups.erase(spaces != groups.end() && spaces->size() > 2 ? spaces : groups.begin()); // The floor.
    PictureCandidate candidate{mazeTranscriptOf(std::move(grid), phrase("Import", "a picture of a text"),
                                                cornersOf(partOf(printout.lattice, part)))};
    candidate.transcript.isExact = false;
    placeEndsAmong(groups, candidate.transcript);
    candidate.isClear = interpret(candidate.transcript, {.kind = Kind::Maze}, onProgress).isClear();
    return candidate;
}

std::vector<Lattice> characterLatticesIn(const cv::Mat1b& ink, const Hints& hints)
{
    if (hints.corners && hints.cells) {
        const Corners& at = *hints.corners; // A terminal is upright.
        return {{evenRuling((at[0].x + at[3].x) / 2, (at[1].x + at[2].x) / 2, hints.cells->width, 0),
                 evenRuling((at[0].y + at[1].y) / 2, (at[2].y + at[3].y) / 2, hints.cells->height, 0)}};
    }
    const std::optional<Lattice> lattice = glyphLatticeIn(ink);
    if (!lattice)
        return {};
    // Where the glyphs of a wall touch, only those in every second column stand free.
    const auto& [across, down] = *lattice;
    const double shift = across.pitch() / 4;
    const Ruling halves =
        evenRuling(across.lines.front() - shift, across.lines.back() + shift, 2 * across.cells() + 1, 0);
    return {*lattice, {halves, down}};
}

bool hasRoomForGlyphs(const Lattice& lattice)
{
    constexpr std::size_t mostCharacters = 30'000;
    return sizeOf(lattice).area() <= mostCharacters && lattice[0].pitch() >= 4 && lattice[1].pitch() >= 6;
}

} // namespace

std::optional<PictureCandidate> printedMazeIn(const cv::Mat3b& colours, const Hints& hints,
                                              const Progress& onProgress)
{
    const cv::Mat1b ink = glyphInkOf(colours);
    const std::vector<Lattice> lattices = characterLatticesIn(ink, hints);
    for (const Lattice& lattice : lattices | std::views::filter(hasRoomForGlyphs)) {
        onProgress(0);
        const Printout printout = printoutOn(lattice, ink);
        const auto groups = cellsByGlyph(printout.glyphs, {{}, printout.glyphs.size()});
        for (const std::vector<Point>& cells : groups | std::views::take(3)) {
            const int wall = printout.glyphs[cells.front()];
            auto maze = wall != blankGlyph ? mazeWalledBy(wall, printout, onProgress) : std::nullopt;
            if (maze && (!hints.cells || hints.cells == maze->transcript.grids.front().size()))
                return maze;
        }
    }
    return std::nullopt;
}

} // namespace gridwright
