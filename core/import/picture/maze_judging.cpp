#include "core/import/picture/maze_judging.h"

#include "core/import/endpoints.h"
#include "core/import/perfect_mazes.h"
#include "core/import/picture/doubts.h"
#include "core/import/picture/extent.h"
#include "core/import/picture/flat_colours.h"
#include "core/import/picture/floor_tones.h"
#include "core/import/picture/gap_arrows.h"
#include "core/import/picture/maze_shapes.h"
#include "core/import/picture/middle_rooms.h"

namespace gridwright {
namespace {

struct Fit {
    Penalty penalty = 0;
    Message doubt = {};
};

class MazeJudge {
public:
    MazeJudge(SampledMaze sampled, const Upright& upright, const WholePicture& whole)
        : m_sampled(std::move(sampled)),
          m_upright(upright),
          m_whole(whole, upright),
          m_outskirts(m_sampled, m_whole),
          m_maze(mazeFrom(m_sampled.grid, pictureLegend())),
          m_openings(openingsOf(m_maze, m_sampled.grid)),
          m_statistics(statisticsOf(m_maze))
    {
        if (!isOwnProof(m_statistics))
            m_sampled.unclear += linesAcrossFloorOf(m_sampled, upright.colours);
        else if (5 * std::ssize(m_sampled.marked) > 3 * m_statistics.cells) // The floor itself is coloured.
            m_sampled.marked = loneGreenAndRedAmong(m_sampled.marked);
    }

    PictureCandidate candidate(const Progress& onProgress)
    {
        const Message form =
            isThin() ? phrase("Import", "a picture with thin walls") : phrase("Import", "a picture of tiles");
        PictureCandidate candidate{mazeTranscriptOf(
            m_sampled.grid, form, mapped(cornersOf(m_sampled.lattice), m_upright.toPicture))};
        Transcript& transcript = candidate.transcript;
        m_marks = placeEndpoints(transcript, m_sampled.marked);
        placeGoalInMiddleRoom(transcript, m_maze);
        if (mayHaveMissedMark() || mayHaveTakenSmudge(transcript.grids.front()))
            transcript.endpointDoubt = tooManyMarks();
        if (const SymbolGrid& marked = transcript.grids.front();
            m_sampled.hasFaintGap && (!marked.start || marked.goals.empty()))
            transcript.endpointDoubt = noEndpointsShown();
        const Fit fit = withExtent(fitOfWalls());
        transcript.doubt = fit.doubt;
        transcript.isExact = isExact(transcript.grids.front());
        const Interpretation interpretation = interpret(transcript, {.kind = Kind::Maze}, onProgress);
        candidate.penalty =
            fit.penalty + std::min(interpretation.reading.penalty, misfit) +
            penaltyForShape(m_sampled, transcript.grids.front(), m_maze, m_statistics, m_outskirts) +
            (m_sampled.fullness < 0.78 ? 2 : 0) + (transcript.endpointDoubt.isEmpty() ? 0 : 2);
        const bool isPlain =
            transcript.isExact || (hasDarkWalls() && m_sampled.unclear == 0 && areMarksOnlyEnds());
        if (candidate.penalty > (isPlain ? 12 : 8) && transcript.doubt.isEmpty() && interpretation.isClear())
            transcript.doubt = unclearTones();
        candidate.isClear = interpretation.isClear() && transcript.doubt.isEmpty();
        candidate.hasSoundWalls = fit.doubt.isEmpty() && m_statistics.components == 1;
        candidate.isProved = isProved(candidate);
        if (SymbolGrid& grid = transcript.grids.front(); fit.penalty < misfit && !grid.entrance)
            grid.entrance = entranceByArrows(gapsAmong(m_maze, m_openings), m_sampled, m_upright.colours);
        return candidate;
    }

private:
    bool isThin() const { return m_sampled.grid.hasThinWalls(); }
    bool hasDarkWalls() const { return m_sampled.palette.hasDarkWalls(); }
    bool showsRoute() const { return std::ssize(m_sampled.marked) > 4 * m_marks.spots + 4; }
    int shortSide() const { return std::min(m_sampled.grid.size().width, m_sampled.grid.size().height); }

    // It takes a pass over the whole picture, which most readings never need.
    const EdgeShares& edges() const
    {
        if (!m_edges)
            m_edges = edgeSharesOf(m_sampled, m_upright.colours);
        return *m_edges;
    }

    bool mayHaveMissedMark() const
    {
        const bool isClosed = m_openings.empty();
        if (m_sampled.hidesMarks && isClosed)
            return true;
        // A solid cell or two are likelier to be marks in the colour of the walls, if the maze needs them.
        const auto solid = std::ranges::count(m_sampled.grid.symbols, wallSymbol);
        if (isThin() && solid > 0 && solid + m_marks.spots <= 2 && (isClosed || m_marks.spots == 1))
            return true;
        if ((isClosed || m_marks.spots > 0) && !m_marks.areGreenAndRed &&
            hasPaleDots(m_sampled, m_upright.colours))
            return true;
        // In large cells, a drawing may cover too little of the middle to be counted.
        constexpr double largeCell = 40;
        return m_marks.spots > 0 && !showsRoute() && !m_marks.areGreenAndRed &&
               m_sampled.lattice[0].pitch() > largeCell && edges().stray > 0.06;
    }

    bool mayHaveTakenSmudge(const SymbolGrid& marked) const
    {
        return std::ranges::any_of(m_sampled.marked, [&](const MarkedCell& mark) {
            const bool isEnd = marked.start == mark.cell || std::ranges::count(marked.goals, mark.cell) > 0;
            return isEnd && !mark.colour && mark.share < 0.45 &&
                   runsIntoWall(m_upright, m_sampled.lattice, mark.cell);
        });
    }

    // A small maze shows too little of itself to be believed otherwise.
    bool isClean() const
    {
        const Ruling& across = m_sampled.lattice[0];
        const bool isSlender =
            !isThin() || (m_statistics.cells >= 9 && 3 * across.wallWidth < across.pitch());
        // A maze with no route is a perfect one cut in two.
        const bool hangsTogether =
            m_statistics.components == 1 ||
            (m_statistics.components == 2 && m_statistics.loops() == 0 && m_sampled.marked.empty());
        return m_sampled.unclear == 0 && shareOfPicture(m_sampled, m_upright) > 0.15 && isSlender &&
               hangsTogether && m_statistics.loops() <= 2 &&
               (m_sampled.marked.empty() || m_marks.areGreenAndRed ||
                (isPerfect(m_statistics) && m_statistics.cells >= 12));
    }

    // A patch of a round maze has a few right angles, but its floor does not hang together.
    bool isPart() const
    {
        const bool isScrap = m_statistics.cells < fewestCellsOfProof && m_statistics.components > 1 &&
                             shareOfPicture(m_sampled, m_upright) < 0.15;
        return isScrap || (shortSide() < 3 && edges().inside < 0.9);
    }

    bool isPaintedSearch() const
    {
        return 2 * m_statistics.loops() > m_statistics.cells &&
               hasThinWallsAmongWallTiles(m_sampled, m_upright.colours);
    }

    // Any picture has a few lines that cross. One that is not its own proof must be clean, and fill the
    // picture.
    bool looksLikeMaze() const
    {
        if (std::ssize(m_sampled.marked) == m_statistics.cells &&
            m_statistics.deadEnds <= 2) // It is a chart.
            return false;
        if (m_sampled.marked.size() > 4 && hasMassiveWalls(m_sampled.grid))
            return false;
        if (m_marks.areBlocks && m_statistics.cells < 100) // Its cells are parts of larger tiles.
            return false;
        if (isThin() && areMereOutlines(m_sampled, m_statistics))
            return false;
        if (std::max(m_upright.colours.cols, m_upright.colours.rows) <= longestSideOfIcon &&
            4 * m_statistics.loops() > m_statistics.cells &&
            !m_marks.areGreenAndRed) // A sprite keeps to a grid too.
            return false;
        if (isPart() || isPaintedSearch())
            return false;
        // Blur rounds the corners of small cells, but leaves more of them than hexagons have.
        const double leastAgreement = m_sampled.lattice[0].pitch() < 10 ? 0.25 : 0.4;
        return m_statistics.cells >= (isClean() ? 6 : 24) && shareOfPicture(m_sampled, m_upright) > 0.05 &&
               edges().stray < 0.1 && edges().inside > 0.35 &&
               (m_sampled.lattice[0].pitch() < 5.5 ||
                tiltOf(m_upright.figure(m_upright.bounds)).agreement > leastAgreement);
    }

    bool isMisfit() const
    {
        // What is drawn in the cells of a perfect maze hides no wall, or it would have a loop.
        const int telling =
            m_sampled.unclear + (isOwnProof(m_statistics) && isThin() ? 0 : m_marks.unexplained);
        const bool isShattered = 20 * m_statistics.components > m_statistics.cells + 60;
        // A drawn route, taken for all the floor there is, has no loop either.
        const bool isMostlySolid = std::ranges::count(m_sampled.grid.symbols, wallSymbol) >
                                   (isThin() ? m_statistics.cells / 10 : 3 * m_statistics.cells);
        // Tiles this small have no room for grid lines, so the rest of the ink is walls that were missed.
        const bool missesWalls = m_sampled.lattice[0].pitch() < 10 &&
                                 m_sampled.fullness > (m_sampled.lattice[0].pitch() < 6 ? 1.35 : 4);
        // Nor has a title bar or a ruler, which is a comb.
        const double leastShare = shortSide() < 3 ? 0.2 : 0.025;
        return std::cmp_greater(8 * telling, m_sampled.grid.size().area()) || isShattered || isMostlySolid ||
               missesWalls || shareOfPicture(m_sampled, m_upright) < leastShare;
    }

    bool mayBeLevel() const
    {
        // A small level of Sokoban has a player, a box and a goal, which may be hidden.
        const bool isSmallRoom =
            !isThin() && m_statistics.cells < fewestCellsOfProof && m_statistics.loops() > 0;
        // No box can be pushed about in corridors, so further marks there show a route or a search.
        const bool isMarkedLane = m_statistics.loops() <= 1 + m_statistics.cells / 50 &&
                                  (m_marks.areGreenAndRed || m_statistics.cells > 200);
        return (m_marks.spots > 2 && !isMarkedLane) ||
               (isSmallRoom && m_marks.spots > 0 && !m_marks.areGreenAndRed);
    }

    // Many walls bear out a lattice, but the few of an open field or a tiny maze do not.
    bool mayBeOutOfStep() const
    {
        const bool hasFewWalls = 4 * m_statistics.loops() > m_statistics.cells || shortSide() <= 3;
        return hasFewWalls && (std::ranges::any_of(m_sampled.lattice, &Ruling::isUneven) ||
                               cutsThroughBlock(m_sampled, m_whole));
    }

    Fit fitOfWalls() const
    {
        const std::int64_t faults = m_sampled.unclear + m_marks.unexplained;
        const auto cells = static_cast<std::int64_t>(m_sampled.grid.size().area());
        if (isMisfit())
            return {misfit + static_cast<Penalty>(10 * faults / cells), unclearWalls()};
        if (isOwnProof(m_statistics))
            return {faults > 0 ? 1 : 0};
        if (!looksLikeMaze())
            return {misfit, unclearWalls()};
        if (faults > 0 || hasFloorLikeWalls(m_sampled) || hasMarksForWalls(m_sampled) ||
            mayHavePageForWall(m_sampled) || mayHaveLostWall(m_sampled, m_statistics) ||
            hasWallAndFloorAlike(m_sampled, m_whole) || hasPageForEdge(m_sampled, m_whole) ||
            mayBeOutOfStep())
            return {2 * clearLead + static_cast<Penalty>(40 * faults / cells), unclearWalls()};
        if (mayBeLevel())
            return {2 * clearLead,
                    phrase("Import", "It is not clear whether this is a maze or a Sokoban level.")};
        if (isPerfect(m_statistics))
            return {1};
        return {4 * m_statistics.loops() > m_statistics.cells ? 5 : 2};
    }

    double wallShareOn(Direction side) const
    {
        return wallShareAmong(edgeOf({{}, m_sampled.grid.size()}, side), m_sampled.grid.symbols);
    }

    // Where no wall goes all round, a line of floor along the edge looks like the margin.
    bool mayHaveWayRound() const
    {
        const auto isOpen = [&](Direction side) { return wallShareOn(side) < 0.8; };
        const auto hasFloor = [&](Direction side) { return m_outskirts.hasLineOfFloor(side); };
        return !isThin() && std::ranges::any_of(allDirections, isOpen) &&
               std::ranges::any_of(allDirections, hasFloor);
    }

    // With no outer wall, nothing says that the maze ends where its longest walls do.
    bool mayGoOn() const
    {
        const auto isOpen = [&](Direction side) {
            return wallShareOn(side) < 0.5 && (m_marks.spots != 2 || m_outskirts.hasMoreTiles(side));
        };
        return !isThin() && std::ranges::any_of(allDirections, isOpen) && edges().inside < 0.95;
    }

    Fit withExtent(Fit fit) const
    {
        if (fit.penalty >= misfit)
            return fit;
        // The two lines of a frame may go on round a panel beside the maze.
        const int beyond = m_outskirts.mostWalls();
        if (beyond >= (isThin() ? 3 : 2))
            return {fit.penalty + 3 * clearLead, unclearExtent()};
        if (beyond < 2 && !mayGoOn())
            return fit;
        // Two marks show at least that the part between them is the one that matters.
        return {fit.penalty + clearLead + 1,
                m_marks.spots == 2 || isOwnProof(m_statistics) ? fit.doubt : unclearExtent()};
    }

    bool isSpotless() const
    {
        const auto mayPassForWall = [&](const MarkedCell& mark) {
            return !mark.colour || (isThin() && mark.share > 0.95); // Its rim may.
        };
        return m_sampled.unclear == 0 && !m_upright.isResampled && m_statistics.components <= 3 &&
               std::ranges::none_of(m_sampled.marked, mayPassForWall) &&
               (m_statistics.components == 1 || edges().inside > 0.8);
    }

    // Whether the lack of a route would be believed. Drawings round a worksheet may hide its real gaps.
    bool isExact(const SymbolGrid& marked) const
    {
        const bool hasSureEnds = marked.start || std::ranges::count(marked.symbols, outsideSymbol) == 0;
        if (m_statistics.components > 1 && (showsRoute() || m_marks.spots > 2 || mayHaveWayRound()))
            return false;
        return hasDarkWalls() && (hasSureEnds || m_statistics.components == 1) && isSpotless();
    }

    // A level has three things in it, or else a player on a goal, which is no flat square.
    bool areMarksOnlyEnds() const
    {
        const auto isFlat = [&](const MarkedCell& mark) {
            return isFlatCell(m_sampled, mark.cell, m_upright.colours);
        };
        return m_sampled.marked.size() == 2 &&
               (m_marks.areGreenAndRed || std::ranges::all_of(m_sampled.marked, isFlat));
    }

    bool isProved(const PictureCandidate& candidate) const
    {
        if (candidate.isClear && isThin() && candidate.penalty <= clearLead)
            return true;
        if (isOwnProof(m_statistics) && candidate.transcript.doubt.isEmpty() && candidate.penalty <= 4)
            return true;
        const bool hasOnlyEnds = areMarksOnlyEnds();
        // Light walls may leave a doubt about which colour is the floor, but none that it is a maze.
        const bool isWhole = m_statistics.components == 1;
        const bool isSureOfKind = candidate.isClear ? hasDarkWalls() || isWhole || hasOnlyEnds
                                                    : !hasDarkWalls() && isWhole && hasOnlyEnds;
        return isSureOfKind && (m_sampled.marked.empty() || hasOnlyEnds) && isSpotless() &&
               edges().stray < 0.01;
    }

    SampledMaze m_sampled;
    const Upright& m_upright;
    WholeView m_whole;
    Outskirts m_outskirts;
    Maze m_maze;
    std::vector<Point> m_openings;
    MazeStatistics m_statistics;
    MarkReading m_marks;
    mutable std::optional<EdgeShares> m_edges;
};

} // namespace

PictureCandidate candidateFrom(SampledMaze sampled, const Upright& upright, const WholePicture& whole,
                               const Progress& onProgress)
{
    return MazeJudge(std::move(sampled), upright, whole).candidate(onProgress);
}

} // namespace gridwright
