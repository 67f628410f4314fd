#include "core/import/picture/coarsening.h"
#include "core/import/picture/doubts.h"
#include "core/import/picture/floor_tones.h"
#include "core/import/picture/maze_judging.h"
#include "core/import/picture/outlines.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

// The usual length of the runs of ink across the figure.
double strokeWidthOf(const Upright& upright)
{
    std::vector<int> runs;
    for (int y = upright.bounds.y; y < upright.bounds.br().y; y += 1 + upright.bounds.height / 200) {
        int run = 0;
        for (int x = 0; x < upright.figure.cols; ++x) {
            if (upright.figure(y, x) != 0)
                ++run;
            else if (run > 0)
                runs.push_back(std::exchange(run, 0));
        }
    }
    return std::max(1, quantileOf(runs, 0.4));
}

Lattice fillingOut(const Lattice& lattice, cv::Size picture)
{
    return {lattice[0].fillingOut(picture.width), lattice[1].fillingOut(picture.height)};
}

// Such walls are tiles, which a grid line may have made a pixel narrower.
bool isHalfWall(const Ruling& ruling)
{
    const double slack = std::clamp(1.3, 0.02 * ruling.pitch(), 0.055 * ruling.pitch());
    return std::abs(ruling.wallWidth - ruling.pitch() / 2) <= slack;
}

// With a tile for each wall and each corridor.
Ruling halved(const Ruling& thinWalls)
{
    Ruling tiles;
    const double half = thinWalls.pitch() / 4;
    for (const double line : thinWalls.lines)
        tiles.lines.insert(tiles.lines.end(), {line - half, line + half});
    return tiles;
}

// A tilted maze may have lost a corner, and with it walls and gaps.
bool runsOverEdge(const Transcript& transcript, cv::Size picture)
{
    const Corners& corners = transcript.corners;
    const double slack = 0.75 * (corners[1] - corners[0]).length() / transcript.grids.front().size().width;
    const cv::Rect2d nearby(-slack, -slack, picture.width + 2 * slack, picture.height + 2 * slack);
    return std::ranges::any_of(corners,
                               [&](Vector2 corner) { return !nearby.contains({corner.x, corner.y}); });
}

// A micromouse maze often has a corridor all round, which passes for the margin inside a frame.
bool showsEndsRound(const PictureCandidate& large, const PictureCandidate& small)
{
    const SymbolGrid& whole = large.transcript.grids.front();
    const SymbolGrid& part = small.transcript.grids.front();
    return large.isClear && large.penalty <= small.penalty && whole.hasThinWalls() && whole.start &&
           !part.start && part.goals.empty() && hasCorridorsRound(large, small);
}

// An open field cannot be checked by its shape, so a spotless reading comes first, even if it has no route.
bool isBetter(const PictureCandidate& one, const PictureCandidate& other)
{
    constexpr Penalty ofOpenField = 5;
    const bool areComparable =
        (one.isClear && other.isClear) || std::abs(one.penalty - other.penalty) < clearLead;
    const bool areFields = areComparable && std::min(one.penalty, other.penalty) >= ofOpenField;
    if (showsEndsRound(one, other))
        return true;
    return areFields && one.isProved != other.isProved ? one.isProved : one.penalty < other.penalty;
}

class GridMazeSearch {
public:
    GridMazeSearch(const cv::Mat3b& original, const WholePicture& whole, const Hints& hints,
                   const Progress& onProgress)
        : m_original(original), m_whole(whole), m_hints(hints), m_onProgress(onProgress)
    {
    }

    // True once a reading is so good that no other need be tried, or enough have been.
    bool tryInk(const cv::Mat3b& colours, const Ink& ink)
    {
        m_onProgress(m_share += (1 - m_share) / 8);
        m_isAltered = colours.data != m_original.data;
        if (m_hints.corners) {
            tryGivenGrid(straightened(colours, ink, *m_hints.corners));
            return isSettled();
        }
        const cv::Mat1b mask = ink.mask();
        if (!isNew(mask))
            return isSpent();
        return std::ranges::any_of(figuresIn(mask), [&](const cv::Mat1b& figure) {
            m_onProgress(m_share);
            m_pixelsTried += figure.total();
            ++m_figuresTried;
            const Upright upright = straightened(colours, ink, figure);
            tryFoundGrid(upright);
            if (m_hints.cells && !upright.bounds.empty())
                tryGivenGrid(upright);
            return isSettled() || isSpent();
        });
    }

    // For a copy with parts rubbed out. If the walls were the light part, floor would have gone with them.
    void tryAsDarkOnLight(const cv::Mat3b& colours)
    {
        m_needsDarkWalls = true;
        tryInk(colours, inkOnPaper(colours));
        m_needsDarkWalls = false;
    }

    // A large picture gets only the likelier guesses. It counts pixels and not time, so that the result is
    // the same on every computer.
    bool isSpent() const
    {
        constexpr std::size_t mostPixels = 12'000'000;
        constexpr int fewestFigures = 4;
        return m_pixelsTried > mostPixels && m_figuresTried >= fewestFigures;
    }

    bool isRead() const { return m_best && (m_best->isClear || m_best->isProved); }
    bool isPromising() const { return m_best && m_best->penalty <= 8; }
    bool hasDoubtfulMaze() const { return m_best && !m_best->isClear && m_best->penalty < misfit; }

    std::optional<PictureCandidate> result()
    {
        if (m_best && m_best->isClear && mayBeInverted()) {
            m_best->transcript.doubt = unclearTones();
            m_best->isClear = false;
        }
        return std::move(m_best);
    }

private:
    Penalty& leastWith(bool darkWalls) { return m_leastByTone[darkWalls ? 1 : 0]; }

    // A maze with loops may make as much sense with its walls taken for floor. Light walls are the rarer
    // kind, and rival only dark ones with a flaw.
    bool mayBeInverted()
    {
        const bool isCut = !m_best->hasSoundWalls && !m_best->transcript.grids.front().hasThinWalls();
        const bool hasFlaw =
            m_best->penalty >= 2 * clearLead || (m_bestHasDarkWalls ? isCut : !m_best->isProved);
        return hasFlaw && leastWith(!m_bestHasDarkWalls) < m_best->penalty + clearLead;
    }

    // A maze with loops is not its own proof, but it is enough that other guesses read the same walls.
    bool isSettled() const
    {
        constexpr int enoughAgreeing = 2;
        if (!m_best)
            return false;
        const bool isConfirmed = m_best->isClear && m_best->isProved && m_agreeing >= enoughAgreeing;
        return m_best->penalty <= (isConfirmed ? 2 : 1);
    }

    // Several guesses often come to the same.
    bool isNew(const cv::Mat1b& mask)
    {
        const int inked = cv::countNonZero(mask);
        const auto isSame = [&](const cv::Mat1b& tried) {
            return 50 * cv::countNonZero(tried != mask) <
                   std::min<double>(inked, static_cast<double>(mask.total()) - inked);
        };
        if (std::ranges::any_of(m_masks, isSame))
            return false;
        m_masks.push_back(mask);
        return true;
    }

    void tryFoundGrid(const Upright& upright)
    {
        const auto rhythms = upright.bounds.empty() ? std::nullopt : rhythmsOf(upright);
        if (!rhythms)
            return;
        const auto& [across, down] = *rhythms;
        const cv::Range columns(upright.bounds.x, upright.bounds.br().x);
        const cv::Range rows(upright.bounds.y, upright.bounds.br().y);
        const auto tilesOf = [&](bool isHalvedAcross, bool isHalvedDown) {
            const auto& [first, second] = *rhythms;
            return fillingOut(
                {tileRuling(first, columns, isHalvedAcross), tileRuling(second, rows, isHalvedDown)},
                upright.colours.size());
        };
        // Walls as wide as the corridors are tiles. Shares near 0 and 1 are alike, and have no mean.
        const double offHalf = (std::abs(across.wallShare() - 0.5) + std::abs(down.wallShare() - 0.5)) / 2;
        const bool mayBeHalved = offHalf < (m_hints.fixesGrid() ? 0.3 : 0.15);
        if (mayBeHalved && tryTiles(upright, tilesOf(true, true), true, true) && !m_hints.fixesGrid()) {
            tryThinWallsBesideRoute(upright, {thinWallRuling(across, columns), thinWallRuling(down, rows)});
            return;
        }
        // The blocks of a terminal are twice as high as wide, so that two across have the pitch of one down.
        if (std::abs(across.wallShare() - 0.5) < 0.1 && std::abs(down.wallShare() - 0.5) > 0.4 &&
            tryTiles(upright, tilesOf(true, false), true, true))
            return;
        // Where one stroke begins just where another ends, they are tiles, with no corridor between them.
        if (std::min(across.pitch - across.width, down.pitch - down.width) > 0.5)
            tryThinWalls(upright, {thinWallRuling(across, columns), thinWallRuling(down, rows)}, true);
        if (!isSettled())
            tryTiles(upright, tilesOf(false, false), true);
    }

    void tryGivenGrid(const Upright& upright)
    {
        if (!m_hints.cells) {
            tryFoundGrid(upright);
            return;
        }
        const cv::Rect2d box = upright.bounds;
        const auto latticeOf = [&](double wall) {
            const double inset = m_hints.corners ? 0 : wall / 2;
            return Lattice{evenRuling(box.x + inset, box.br().x - inset, m_hints.cells->width, wall),
                           evenRuling(box.y + inset, box.br().y - inset, m_hints.cells->height, wall)};
        };
        const double pitch = std::min(box.width / m_hints.cells->width, box.height / m_hints.cells->height);
        tryThinWalls(upright, latticeOf(std::min(strokeWidthOf(upright), 0.7 * pitch)), false);
        tryTiles(upright, latticeOf(0), false);
    }

    // Many cells take long, and a maze that fine is a crisp one, which the first guesses find.
    bool isWorthTrying(const Lattice& lattice)
    {
        const std::size_t manyCells = m_best && m_best->penalty < misfit ? 25'000 : 5'000;
        constexpr int mostLargeTries = 5;
        const Size size = sizeOf(lattice);
        return std::min(size.width, size.height) >= 2 &&
               (size.area() < manyCells || ++m_largeTries <= mostLargeTries);
    }

    // Another guess at the ink makes the walls thicker or thinner, and the same tiles then pass for lines.
    bool hasProvedTilesOn(const Lattice& thinWalls) const
    {
        if (!m_best || !m_best->isProved || !m_best->isClear)
            return false;
        const SymbolGrid& best = m_best->transcript.grids.front();
        return !best.hasThinWalls() && std::abs(best.size().width - 2 * thinWalls[0].cells()) <= 1;
    }

    void tryThinWalls(const Upright& upright, const Lattice& lattice, bool mayCrop)
    {
        if (m_hints.walls == WallStyle::Tiles || hasProvedTilesOn(lattice) || !isWorthTrying(lattice))
            return;
        std::optional<SampledMaze> sampled = sampleThinWalls(upright, lattice, mayCrop);
        if (const auto coarser = sampled && mayCrop ? coarserLatticeOf(*sampled) : std::nullopt)
            sampled = sampleThinWalls(upright, *coarser, mayCrop);
        if (sampled && mayCrop && !m_hints.fixesGrid() && std::ranges::all_of(sampled->lattice, isHalfWall))
            tryTiles(upright, {halved(sampled->lattice[0]), halved(sampled->lattice[1])}, true);
        else
            consider(std::move(sampled), upright);
    }

    // Walls a quarter of a cell wide, with a route as wide between them, pass for tiles.
    void tryThinWallsBesideRoute(const Upright& upright, const Lattice& halfCells)
    {
        if (m_hints.walls == WallStyle::Tiles || (m_best && m_best->isProved) || !isWorthTrying(halfCells))
            return;
        const std::optional<SampledMaze> fine = sampleThinWalls(upright, halfCells, true);
        if (const auto coarser = fine ? coarserLatticeOf(*fine) : std::nullopt)
            consider(sampleThinWalls(upright, *coarser, true), upright);
    }

    // False if the walls do not fill their tiles.
    bool tryTiles(const Upright& upright, const Lattice& lattice, bool mayCrop, bool isHalved = false)
    {
        if (m_hints.walls == WallStyle::Thin || !isWorthTrying(lattice))
            return false;
        const auto tryAs = [&](const Lattice& tiles, bool isInkWall) {
            std::optional<SampledMaze> sampled = sampleTiles(upright, tiles, mayCrop, isInkWall);
            if (const auto coarser = sampled && mayCrop ? coarserLatticeOf(*sampled) : std::nullopt)
                sampled =
                    sampleTiles(upright, fillingOut(*coarser, upright.colours.size()), mayCrop, isInkWall);
            const bool isFull = sampled && std::abs(sampled->fullness - 1) < 0.13;
            if (isFull || !isHalved || m_hints.fixesGrid())
                consider(std::move(sampled), upright);
            return isFull;
        };
        const bool isFull = tryAs(lattice, true);
        // If the figure is the floor, its outer wall lies round it.
        const Lattice wider{lattice[0].widenedWithin(upright.colours.cols),
                            lattice[1].widenedWithin(upright.colours.rows)};
        if (!isSettled())
            tryAs(mayCrop ? wider : lattice, false);
        return isFull;
    }

    void consider(std::optional<SampledMaze> sampled, const Upright& upright)
    {
        if (!sampled || sampled->grid.size() != m_hints.cells.value_or(sampled->grid.size()))
            return;
        if (m_needsDarkWalls && !sampled->palette.hasDarkWalls())
            return;
        if (m_isAltered) { // Blurring and rubbing out may have taken walls or marks with them.
            const cv::Mat3b original = viewedAs(upright, m_original);
            sampled->unclear += linesAcrossFloorOf(*sampled, original);
            sampled->hidesMarks = sampled->marked.empty() && hasFewBusyCells(*sampled, original);
        }
        const bool hasDarkWalls = sampled->palette.hasDarkWalls();
        PictureCandidate candidate =
            candidateFrom(std::move(*sampled), upright, m_whole, [&](double) { m_onProgress(m_share); });
        if (hasDarkWalls ? candidate.isClear : candidate.hasSoundWalls)
            leastWith(hasDarkWalls) = std::min(leastWith(hasDarkWalls), candidate.penalty);
        if (!m_best || isBetter(candidate, *m_best)) {
            m_best = std::move(candidate);
            m_bestHasDarkWalls = hasDarkWalls;
            m_agreeing = 1;
        } else if (const SymbolGrid& best = m_best->transcript.grids.front();
                   best.hasThinWalls() && candidate.transcript.grids.front().walls == best.walls) {
            ++m_agreeing;
        }
    }

    const cv::Mat3b& m_original;
    const WholePicture& m_whole;
    const Hints& m_hints;
    const Progress& m_onProgress;
    bool m_isAltered = false; // The present guess is made on a copy.
    bool m_needsDarkWalls = false;
    double m_share = 0;
    std::size_t m_pixelsTried = 0;
    int m_figuresTried = 0;
    int m_largeTries = 0;
    int m_agreeing = 0; // Readings with the walls of the best.
    bool m_bestHasDarkWalls = false;
    std::array<Penalty, 2> m_leastByTone{ruledOut, ruledOut};
    std::vector<cv::Mat1b> m_masks;
    std::optional<PictureCandidate> m_best;
};

// Notes in pencil pass for walls. Rubbing them out is a bold guess, so only a perfect maze is taken.
std::optional<PictureCandidate> mazeUnderScribbles(const cv::Mat3b& colours, const WholePicture& whole,
                                                   const Hints& hints, const Progress& onProgress)
{
    const cv::Mat3b clean = withoutScribbles(colours);
    if (clean.empty())
        return std::nullopt;
    GridMazeSearch search(clean, whole, hints, onProgress);
    search.tryAsDarkOnLight(clean);
    std::optional<PictureCandidate> maze = search.result();
    return maze && maze->isClear && maze->penalty <= 1 ? maze : std::nullopt;
}

} // namespace

bool hasCorridorsRound(const PictureCandidate& outer, const PictureCandidate& inner)
{
    const SymbolGrid& whole = outer.transcript.grids.front();
    const SymbolGrid& part = inner.transcript.grids.front();
    const int columns = whole.size().width - part.size().width;
    const int rows = whole.size().height - part.size().height;
    const auto floorOf = [](const SymbolGrid& grid) { return std::ranges::count(grid.symbols, floorSymbol); };
    // Tiles may have gained only a margin, but that would spoil a perfect maze.
    const bool hasCorridor =
        whole.hasThinWalls() || (outer.penalty <= 1 && floorOf(whole) > floorOf(part) + 4);
    return hasCorridor && columns + rows > 0 && std::max(columns, rows) <= 2 &&
           std::ranges::count(whole.symbols, outsideSymbol) == 0;
}

std::optional<PictureCandidate> darkMazeOnPaperIn(const cv::Mat3b& colours, const Hints& hints,
                                                  const Progress& onProgress)
{
    const WholePicture whole{colours};
    GridMazeSearch search(colours, whole, hints, onProgress);
    search.tryAsDarkOnLight(colours);
    return search.result();
}

std::optional<PictureCandidate> gridMazeIn(const cv::Mat3b& colours, const WholePicture& whole,
                                           const Hints& hints, const Progress& onProgress)
{
    GridMazeSearch search(colours, whole, hints, onProgress);
    forEachInk(colours, [&](const Ink& ink) { return search.tryInk(colours, ink); });
    if (!search.isRead() && !search.isSpent()) // The inner walls may be far fainter than the outer one.
        search.tryInk(colours, anyInkOnPaper(colours));
    // A worksheet has drawings in the notches of its maze.
    if (const cv::Mat3b bare =
            search.hasDoubtfulMaze() && !hints.corners ? withoutSurroundings(colours) : cv::Mat3b();
        !bare.empty()) {
        search.tryAsDarkOnLight(bare);
    }
    if (const cv::Mat3b blank =
            search.isPromising() || search.isSpent() ? cv::Mat3b() : withoutCellNumbers(colours);
        !blank.empty())
        search.tryAsDarkOnLight(blank);
    // Bricks and other textures hide the walls' outlines.
    if (constexpr int widestTexture = 5; !search.isPromising() && !search.isSpent() &&
                                         std::min(colours.cols, colours.rows) > 20 * widestTexture) {
        cv::Mat3b smooth;
        cv::medianBlur(colours, smooth, widestTexture);
        cv::blur(smooth, smooth, {3, 3});
        int guesses = 0;
        forEachInk(smooth, [&](const Ink& ink) { return search.tryInk(smooth, ink) || ++guesses == 2; });
    }
    std::optional<PictureCandidate> best = search.result();
    if (best && best->penalty < misfit && !best->isClear &&
        (!best->transcript.doubt.isEmpty() || best->transcript.endpointDoubt.isEmpty())) {
        if (auto clean = mazeUnderScribbles(colours, whole, hints, [&](double) { onProgress(1); }))
            best = std::move(clean);
    }
    if (best && best->isClear && !hints.corners && runsOverEdge(best->transcript, colours.size())) {
        best->transcript.doubt = phrase("Import", "The maze runs over the edge of the picture.");
        best->isClear = best->isProved = false;
    }
    return best;
}

} // namespace gridwright
