#include "core/graph/repeated_bfs.h"
#include "core/import/endpoints.h"
#include "core/import/picture/doubts.h"
#include "core/import/picture/maze_pictures.h"
#include "core/import/picture/outlines.h"
#include "core/import/picture/sampling.h"
#include "core/import/picture/vivid_dots.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

Palette paletteOfStrokes(const cv::Mat3b& colours, const cv::Mat1b& walls)
{
    std::array<std::vector<Colour>, 2> tones;
    for (int y = 0; y < colours.rows; y += 5) {
        for (int x = y % 7; x < colours.cols; x += 7)
            tones[walls(y, x) != 0 ? 1 : 0].emplace_back(colours(y, x));
    }
    return {medianOf(tones[0]), medianOf(tones[1])};
}

// One marked pixel for each coloured blob that is no mere fringe. Empty if one is long, as a route is.
std::vector<MarkedCell> blobsIn(const cv::Mat& isForeign, const cv::Mat3b& colours, double corridor)
{
    cv::Mat1i labels;
    cv::Mat1i stats;
    cv::Mat1d centres;
    std::vector<MarkedCell> blobs;
    const int count = cv::connectedComponentsWithStats(isForeign, labels, stats, centres);
    for (int label = 1; label < count; ++label) {
        const cv::Point middle(cvRound(centres(label, 0)), cvRound(centres(label, 1)));
        if (std::max(stats(label, cv::CC_STAT_WIDTH), stats(label, cv::CC_STAT_HEIGHT)) > 5 * corridor)
            return {};
        if (stats(label, cv::CC_STAT_AREA) <= std::max(6.0, corridor * corridor / 10))
            continue;
        const cv::Rect box = boundsOfLabel(stats, label);
        if (labels(middle) == label) {
            blobs.push_back({{middle.x, middle.y}, colours(middle)});
        } else if (2 * stats(label, cv::CC_STAT_AREA) > box.area()) { // It has a sign on it.
            const cv::Scalar mean = cv::mean(colours(box), labels(box) == label);
            blobs.push_back({{middle.x, middle.y}, Colour(cv::Vec3d(mean[0], mean[1], mean[2]))});
        }
    }
    return blobs;
}

// Takes out the one or two dots or rings that stand free of the walls, in a maze whose lines are far thinner.
std::vector<MarkedCell> takeDotsFrom(cv::Mat1b& walls)
{
    constexpr double leastFullness = 0.65; // Of its square. A disc has 0.78.
    const double leastRadius = 2.2 * cv::mean(distancesFrom(~walls), walls)[0];
    const double mostRadius = std::min(walls.cols, walls.rows) / 12.0;
    std::vector<std::vector<cv::Point>> outlines;
    cv::findContours(walls, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
    std::vector<MarkedCell> dots;
    std::erase_if(outlines, [&](const std::vector<cv::Point>& outline) {
        const cv::Rect box = cv::boundingRect(outline);
        const double radius = (std::max(box.width, box.height) - 1) / 2.0;
        // The outline of a hole runs the other way round.
        const bool isDot = radius > leastRadius && radius < mostRadius &&
                           -cv::contourArea(outline, true) > leastFullness * 4 * radius * radius;
        if (isDot)
            dots.push_back({{box.x + box.width / 2, box.y + box.height / 2}});
        return !isDot;
    });
    if (dots.size() > 2)
        return {};
    cv::drawContours(walls, outlines, -1, 0, cv::FILLED);
    std::ranges::sort(dots, {}, [](const MarkedCell& dot) { return dot.cell.y; });
    return dots;
}

// A maze with one gap leads to its middle, if it is round or has a room there.
void placeGoalInMiddle(Transcript& transcript, const cv::Mat1b& floor, const cv::Mat1b& inside,
                       double corridor)
{
    const cv::Moments moments = cv::moments(inside, true);
    const cv::Point middle(cvRound(moments.m10 / moments.m00), cvRound(moments.m01 / moments.m00));
    const cv::Size size = cv::boundingRect(inside).size();
    const double roundness = moments.m00 / (CV_PI / 4 * size.area());
    const bool hasRoom = distancesFrom(~floor)(middle) > corridor;
    const bool isRound =
        std::abs(roundness - 1) < 0.08 && 10 * std::abs(size.width - size.height) < size.width;
    if (!isRound && !hasRoom)
        return;
    const int reach = cvCeil(corridor);
    const cv::Rect nearby = cv::Rect(middle - cv::Point(reach, reach), cv::Size(2 * reach, 2 * reach)) &
                            cv::Rect({0, 0}, floor.size());
    std::vector<cv::Point> places;
    cv::findNonZero(floor(nearby), places);
    if (places.empty())
        return;
    const cv::Point goal = nearby.tl() + std::ranges::min(places, {}, [&](cv::Point place) {
                               return cv::norm(nearby.tl() + place - middle);
                           });
    transcript.grids.front().goals = {{goal.x, goal.y}};
    transcript.endpointRemark = phrase("Import", "No goal is marked, so the middle was taken.");
}

// Walls are the lesser part of a line drawing.
bool seemsLightOnDark(const cv::Mat3b& colours)
{
    const cv::Mat1b grey = lightnessOf(colours);
    return 5 * static_cast<std::size_t>(cv::countNonZero(grey > partingLevelOf(grey))) < 2 * grey.total();
}

// The walls of a figure and what lies between them, cut to its bounds.
struct Drawing {
    cv::Rect bounds;
    cv::Mat1b walls = {};
    cv::Mat1b isForeign = {}; // Neither of the walls' colour nor of the floor's.
    cv::Mat1b inside = {};    // The outer wall, and all in it.
    cv::Mat1b floor = {};     // Only its largest part.
    double corridor = 0;      // The usual width.
    std::vector<MarkedCell> dots = {};
    double shareOfStrokes = 1; // Of the long ones in the picture.

    int shortSide() const { return std::min(bounds.width, bounds.height); }
    // Of all that is no wall, the share that hangs together.
    double openShare() const { return cv::countNonZero(floor) / (cv::countNonZero(inside & ~walls) + 1.0); }
};

// A curved line close round the first figure is its outer wall. One with right angles is the frame of a page.
cv::Mat1b mazeAmong(const std::vector<cv::Mat1b>& figures)
{
    const cv::Rect first = cv::boundingRect(figures.front());
    for (const cv::Mat1b& figure : figures | std::views::drop(1)) {
        const cv::Mat1b ring = largestPartOf(figure & ~figures.front());
        const cv::Rect bounds = cv::boundingRect(ring);
        if ((bounds & first) == first && bounds.area() < 3 * first.area() &&
            tiltOf(ring).agreement < agreementOfRightAngles)
            return figure;
    }
    return figures.front();
}

std::optional<Drawing> drawingIn(const cv::Mat3b& picture, const cv::Mat1b& strokes)
{
    const std::vector<cv::Mat1b> figures = figuresIn(strokes);
    if (figures.empty())
        return std::nullopt;
    const cv::Mat1b maze = mazeAmong(figures);
    Drawing drawing{cv::boundingRect(maze)};
    constexpr int shortestSide = 48;
    if (std::cmp_less(30 * drawing.bounds.area(), picture.total()) || drawing.shortSide() < shortestSide)
        return std::nullopt;
    const cv::Mat1b longest = longStrokesIn(strokes);
    drawing.shareOfStrokes = cv::countNonZero(longest(drawing.bounds)) / (cv::countNonZero(longest) + 1.0);
    const cv::Mat3b colours = picture(drawing.bounds);
    const cv::Mat1b figure = maze(drawing.bounds);
    const Palette palette = paletteOfStrokes(colours, figure);
    drawing.isForeign.create(colours.size());
    drawing.isForeign.forEach([&](uchar& pixel, const int* place) {
        pixel = palette.isForeign(colours(place[0], place[1])) ? 255 : 0;
    });
    cv::Mat1b& walls = drawing.walls = figure & ~drawing.isForeign;
    drawing.dots = takeDotsFrom(walls);
    const double corridor = drawing.corridor = corridorWidthOf(walls);
    if (corridor < 3 || 4.5 * corridor > drawing.shortSide())
        return std::nullopt;
    // Short strokes are no part of the outline: an arrow or a letter before a gap would make two of it.
    cv::Mat1b lines = strokesWiderThan(2 * corridor, walls);
    const int slit = cvFloor(corridor / 12); // Where a pen stops short of the next line, it leaves no way.
    cv::dilate(lines, lines, cv::getStructuringElement(cv::MORPH_ELLIPSE, {2 * slit + 1, 2 * slit + 1}));
    walls |= lines & ~drawing.isForeign;
    drawing.inside = ~outsideOf(lines, 1.5 * corridor);
    trimToRoundWall(drawing.inside, walls);
    drawing.floor = largestPartOf(drawing.inside & ~walls);
    return drawing;
}

// In a maze, nearly all floor hangs together. It fills much of the whole, is plain, and runs between walls.
bool hasFloorOfMaze(const Drawing& drawing)
{
    const int area = cv::countNonZero(drawing.floor);
    return drawing.openShare() >= 0.8 && area >= 0.3 * cv::countNonZero(drawing.inside) &&
           area >= 0.15 * drawing.bounds.area() &&
           4 * cv::countNonZero(drawing.isForeign & drawing.floor) <= area &&
           4 * cv::countNonZero(drawing.floor & (distancesFrom(drawing.walls) > drawing.corridor)) <= area;
}

// The folds of a cloth or a leaf differ little from one another, and much from the ground round it.
bool isMereShading(const Drawing& drawing, const cv::Mat3b& colours)
{
    constexpr double faintestEdge = 60;
    if (10 * cv::countNonZero(drawing.isForeign) < drawing.bounds.area())
        return false;
    const int reach = 2 * cvFloor(drawing.corridor / 6) + 3;
    cv::Mat1b steps;
    cv::morphologyEx(lightnessOf(colours), steps, cv::MORPH_GRADIENT, cv::Mat::ones(reach, reach, CV_8U));
    cv::Mat1b besideFloor;
    cv::dilate(drawing.floor, besideFloor, {});
    return cv::mean(steps, besideFloor & drawing.walls)[0] < faintestEdge;
}

std::vector<MarkedCell> marksOn(const Drawing& drawing, const cv::Mat3b& colours, std::size_t gaps)
{
    std::vector<MarkedCell> marks = blobsIn(drawing.isForeign & drawing.floor, colours, drawing.corridor);
    if (!marks.empty())
        return marks;
    // A dot may be far smaller than the corridors are wide, if its colour shows that it is no fringe.
    for (const Dot& dot : vividDotsIn(colours)) {
        if (drawing.floor(dot.middle()) != 0)
            marks.push_back({{dot.middle().x, dot.middle().y}, dot.colour});
    }
    if (!marks.empty() && marks.size() <= 2)
        return marks;
    // With no outer wall, plain dots may be part of any drawing.
    return gaps <= 2 ? drawing.dots : std::vector<MarkedCell>();
}

Transcript transcriptOfDrawing(const Drawing& drawing, const cv::Mat3b& colours)
{
    cv::Mat1b solid; // Floor would touch the outside at its corners, through a slanting hairline.
    cv::dilate(drawing.walls & drawing.inside, solid, {});
    solid |= drawing.inside;
    SymbolGrid grid{Grid<SymbolId>({solid.cols, solid.rows})};
    for (const Point cell : pointsOf(grid.size())) {
        if (drawing.floor(cell.y, cell.x) == 0)
            grid.symbols[cell] = solid(cell.y, cell.x) != 0 ? wallSymbol : outsideSymbol;
    }
    const Maze maze = mazeFrom(grid, pictureLegend());
    const std::size_t gaps = gapsAmong(maze, openingsOf(maze)).size();

    Transcript transcript = mazeTranscriptOf(std::move(grid), formWithoutGrid(), cornersOf(drawing.bounds));
    transcript.isExact = false;
    const std::vector<MarkedCell> marks = marksOn(drawing, colours, gaps);
    placeEndpoints(transcript, marks);
    if (marks.empty() && gaps == 1)
        placeGoalInMiddle(transcript, drawing.floor, drawing.inside, drawing.corridor);
    if (marks.empty() && gaps == 0)
        transcript.endpointDoubt = noEndpointsShown();
    // A few wide corridors may be any drawing, unless there is a way in and a way out.
    if (6 * drawing.corridor > drawing.shortSide() && (gaps != 2 || !marks.empty()))
        transcript.doubt = nothingFound();
    return transcript;
}

// From the start to the first goal.
struct Way {
    int moves = 0;
    int straight = 0;          // The moves that it would take with no walls.
    int wallsBetweenMarks = 0; // On a straight line. 0 unless both ends are marked.
};

int wallsBetween(Point from, Point to, const Grid<SymbolId>& symbols)
{
    cv::LineIterator line(cv::Point(from.x, from.y), cv::Point(to.x, to.y), 4);
    int walls = 0;
    bool wasWall = false;
    for (int step = 0; step < line.count; ++step, ++line) {
        const bool isWall = symbols[{line.pos().x, line.pos().y}] == wallSymbol;
        walls += isWall && !wasWall ? 1 : 0;
        wasWall = isWall;
    }
    return walls;
}

// Empty unless the transcript is clear, and so has a route.
std::optional<Way> wayThrough(const Transcript& transcript)
{
    const Interpretation interpretation = interpret(transcript, {.kind = Kind::Maze}, [](double) {});
    if (!interpretation.isClear())
        return std::nullopt;
    const auto& maze = std::get<Maze>(interpretation.reading.content);
    const MazeGraph graph(maze);
    RepeatedBfs search(graph, {});
    search.from(*maze.endpoints.start);
    const CellId goal = maze.endpoints.goals.front();
    const Point from = maze.topology().pointOf(*maze.endpoints.start);
    const Point to = maze.topology().pointOf(goal);
    Way way{search.distanceTo(goal), manhattanDistance(from, to)};
    if (!interpretation.reading.guessesEndpoints)
        way.wallsBetweenMarks = wallsBetween(from, to, transcript.grids.front().symbols);
    return way;
}

// Windows, tables and plans have right angles too. But they shut floor in, and no walls are in the way.
bool isPlainlyMaze(const Drawing& drawing, const Way& way)
{
    return drawing.openShare() > 0.95 && (way.moves > 1.2 * way.straight || way.wallsBetweenMarks >= 4) &&
           50 * cv::countNonZero(drawing.isForeign) < cv::countNonZero(drawing.floor);
}

PictureCandidate candidateOfDrawing(const Drawing& drawing, const cv::Mat3b& picture, bool mayHaveGrid)
{
    PictureCandidate candidate{transcriptOfDrawing(drawing, picture(drawing.bounds)), ruledOut};
    Transcript& transcript = candidate.transcript;
    if (!hasFloorOfMaze(drawing) || isMereShading(drawing, picture(drawing.bounds)))
        transcript.doubt = nothingFound();
    else if (drawing.shareOfStrokes < 0.22) // A sheet may show several mazes.
        transcript.doubt = unclearExtent();
    if (!transcript.doubt.isEmpty())
        return candidate;
    const std::optional<Way> way = wayThrough(transcript);
    if ((mayHaveGrid || !way || !isPlainlyMaze(drawing, *way)) &&
        tiltOf(drawing.walls).agreement > agreementOfRightAngles) {
        transcript.doubt =
            phrase("Import", "Its walls are at right angles, but no grid was found that they keep to.");
        return candidate;
    }
    candidate.penalty = 0;
    candidate.isClear = way && way->moves >= std::max(4 * drawing.corridor, drawing.shortSide() / 4.0);
    if (way && !candidate.isClear) // Its ends are one gap, with something in it.
        transcript.endpointDoubt = noEndpointsShown();
    return candidate;
}

} // namespace

Message formWithoutGrid()
{
    return phrase("Import",
                  "a picture with no square grid, with a tile for each pixel inside its outer wall");
}

std::optional<PictureCandidate> freehandMazeIn(const cv::Mat3b& picture, bool mayHaveGrid)
{
    std::optional<PictureCandidate> maze;
    const auto isClearWith = [&](const cv::Mat1b& strokes) {
        const std::optional<Drawing> drawing = drawingIn(picture, strokes);
        if (!drawing || (maze && !hasFloorOfMaze(*drawing)))
            return false;
        if (PictureCandidate next = candidateOfDrawing(*drawing, picture, mayHaveGrid); !maze || next.isClear)
            maze = std::move(next);
        return maze->isClear;
    };
    // A route would slip through a wall where the pen ran dry. But faint lines may also be graph paper.
    const auto tryInk = [&](const Ink& ink) {
        return isClearWith(withFaintLines(ink)) || isClearWith(ink.mask());
    };
    // What seems light on dark may be a sheet on a dark table.
    if (!seemsLightOnDark(picture) || !tryInk(inkOnPaper(cv::Mat3b(~picture))))
        tryInk(inkOnPaper(picture));
    return maze;
}

} // namespace gridwright
