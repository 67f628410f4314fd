#include "core/import/picture/marks.h"

#include "core/base/rectangle.h"
#include "core/base/text.h"
#include "core/import/endpoints.h"
#include "core/import/picture/doubts.h"
#include "core/import/reading.h"

#include <map>

namespace gridwright {
namespace {

constexpr int narrowestWithWords = 15; // In cells. In a smaller maze, a word fits into one.

// Neighbouring marked cells of one colour.
struct Mark {
    std::vector<MarkedCell> cells;

    const std::optional<Colour>& colour() const { return cells.front().colour; }

    // The cell that it covers most, and of those the one nearest its middle.
    Point place() const
    {
        const Point middle = bounds().centre();
        return std::ranges::min(cells, {},
                                [&](const MarkedCell& each) {
                                    return std::pair(-std::lround(5 * each.share),
                                                     std::abs(each.cell.x - middle.x) +
                                                         std::abs(each.cell.y - middle.y));
                                })
            .cell;
    }

    Rectangle bounds() const { return boundsOf(cells | std::views::transform(&MarkedCell::cell)); }
};

bool isStepFrom(Point from, Point to, const SymbolGrid& grid)
{
    return std::ranges::any_of(
        allDirections, [&](Direction side) { return from + side == to && isPassable(grid, from, side); });
}

// By hue, which is all that the blur of a thin line leaves alone. A colour that fills its cell is not
// blurred.
bool areAlike(const MarkedCell& one, const MarkedCell& other)
{
    constexpr double cosineOfSameHue = 0.96;
    constexpr float sameColour = 60;
    const auto& [a, b] = std::tie(one.colour, other.colour);
    if (!a || !b)
        return a == b;
    if (std::min(one.share, other.share) > 0.95 && distanceBetween(*a, *b) > sameColour)
        return false;
    return tintOf(*a).dot(tintOf(*b)) >= cosineOfSameHue * cv::norm(tintOf(*a)) * cv::norm(tintOf(*b));
}

std::vector<Mark> marksOf(const SymbolGrid& grid, const std::vector<MarkedCell>& marked)
{
    std::map<Point, const MarkedCell*> waiting;
    for (const MarkedCell& each : marked)
        waiting.emplace(each.cell, &each);
    std::vector<Mark> marks;
    for (const MarkedCell& first : marked) {
        if (waiting.erase(first.cell) == 0)
            continue;
        std::vector<MarkedCell>& cells = marks.emplace_back(Mark{{first}}).cells;
        for (std::size_t at = 0; at < cells.size(); ++at) {
            for (const Direction side : allDirections) {
                const auto next = waiting.find(cells[at].cell + side);
                if (next != waiting.end() && isPassable(grid, cells[at].cell, side) &&
                    areAlike(cells[at], *next->second)) {
                    cells.push_back(*next->second);
                    waiting.erase(next);
                }
            }
        }
    }
    return marks;
}

bool haveOneColour(const Mark& one, const Mark& other)
{
    return areAlike(one.cells.front(), other.cells.front());
}

bool isFilled(const Mark& mark)
{
    return mark.cells.front().fillsCell();
}

// Above 0 for green, and below for red.
float greennessOf(const Mark& mark)
{
    return mark.colour() ? (*mark.colour())[1] - (*mark.colour())[0] : 0;
}

bool isGreen(const Mark& mark)
{
    return greennessOf(mark) > 40 && (*mark.colour())[1] > (*mark.colour())[2];
}

bool isRed(const Mark& mark)
{
    return greennessOf(mark) < -80 && (*mark.colour())[0] > (*mark.colour())[2] + 60;
}

// The cells of a drawn route that lead on only one way. None if it forks, as a search does.
std::vector<Point> endsOf(const Mark& route, const SymbolGrid& grid)
{
    Grid<bool> isOnRoute(grid.size());
    for (const MarkedCell& each : route.cells)
        isOnRoute[each.cell] = true;
    const auto waysOnFrom = [&](Point cell) {
        return std::ranges::count_if(allDirections, [&](Direction side) {
            return grid.size().contains(cell + side) && isOnRoute[cell + side] &&
                   isPassable(grid, cell, side);
        });
    };
    const auto isFork = [&](const MarkedCell& each) { return waysOnFrom(each.cell) > 2; };
    if (std::ranges::any_of(route.cells, isFork))
        return {};
    return pointsWhere(grid.size(), [&](Point cell) { return isOnRoute[cell] && waysOnFrom(cell) == 1; });
}

class EndpointPlacer {
public:
    EndpointPlacer(Transcript& transcript, const std::vector<MarkedCell>& marked)
        : m_transcript(transcript), m_grid(transcript.grids.front())
    {
        const Maze maze = mazeFrom(m_grid, pictureLegend());
        m_gaps = gapsAmong(maze, openingsOf(maze, m_grid));
        const int shortSide = std::min(m_grid.size().width, m_grid.size().height);
        const int widestSpot = std::max(2, shortSide / 12);
        for (Mark& mark : marksOf(m_grid, marked)) {
            const Size extent = mark.bounds().size;
            const bool isWord =
                shortSide >= 2 * narrowestWithWords && extent.height <= 2 && extent.width <= 5;
            const bool isSquare = extent.width == extent.height && mark.cells.size() == extent.area() &&
                                  6 * extent.width <= shortSide;
            const bool isSpot = isWord || isSquare || std::max(extent.width, extent.height) <= widestSpot;
            if (!mark.colour())
                m_reading.unexplained += static_cast<int>(mark.cells.size());
            if (isSpot)
                addSpot(std::move(mark));
            else if (mark.colour() || (m_gaps.empty() && endsOf(mark, m_grid).size() == 2))
                m_routes.push_back(std::move(mark));
        }
    }

    MarkReading place()
    {
        dropDullReds();
        dropScrapsOfRoutes();
        dropScrapsOfSearch();
        const auto greens = std::ranges::count_if(m_coloured, isGreen);
        const auto reds = std::ranges::count_if(m_coloured, isRed);
        const bool hasTwoGaps = m_gaps.size() == 2;
        const bool areGoals =
            reds == 1 || (reds > 1 && reds + 1 == std::ssize(m_coloured) && m_routes.empty());
        if (greens == 1 && areGoals && (reds == 1 || m_coloured.size() <= 9))
            placeGreenAndRed();
        else if (m_coloured.size() == 2)
            placeTwoColoured();
        else if (hasTwoGaps)
            trustGaps();
        else
            placeWithoutGaps();
        startWhereTrailEnds();
        if (passesOverGap() || areEndsOneWord())
            m_transcript.endpointDoubt = tooManyMarks();
        m_reading.areBlocks = m_coloured.size() == 2 && std::ranges::all_of(m_coloured, [](const Mark& mark) {
                                  return mark.cells.size() >= 4 && isFilled(mark);
                              });
        return m_reading;
    }

private:
    // The letters of a word are one mark.
    void addSpot(Mark spot)
    {
        const auto isNear = [&](const Mark& other) {
            return isGreen(spot) == isGreen(other) && isRed(spot) == isRed(other) &&
                   other.bounds().grownBy(2).contains(spot.place());
        };
        std::vector<Mark>& spots = spot.colour() ? m_coloured : m_plain;
        const auto near = m_grid.size().width < narrowestWithWords || spots.size() > 20
                              ? spots.end()
                              : std::ranges::find_if(spots, isNear);
        if (near != spots.end()) {
            near->cells.insert(near->cells.end(), spot.cells.begin(), spot.cells.end());
            return;
        }
        ++m_reading.spots;
        spots.push_back(std::move(spot));
    }

    // A picture of a search shows the cells that it has seen in a duller red than the goal.
    void dropDullReds()
    {
        const auto isPure = [](const Mark& mark) { return greennessOf(mark) < -200; };
        if (std::ranges::count_if(m_coloured, isPure) == 1 && m_coloured.size() > 2)
            m_reading.spots -= static_cast<int>(std::erase_if(
                m_coloured, [](const Mark& mark) { return isRed(mark) && greennessOf(mark) > -140; }));
    }

    // A thin route fades here and there, and what is left of it between two such places is no mark.
    void dropScrapsOfRoutes()
    {
        const auto isScrap = [&](const Mark& spot) {
            return std::ranges::all_of(spot.cells, [](const MarkedCell& each) { return each.share < 0.4; }) &&
                   std::ranges::any_of(m_routes, [&](const Mark& route) {
                       return areAlike(spot.cells.front(), route.cells[route.cells.size() / 2]) &&
                              route.bounds().grownBy(2).contains(spot.place());
                   });
        };
        if (m_reading.unexplained > 0)
            m_reading.spots -= static_cast<int>(std::erase_if(m_coloured, isScrap));
    }

    // A route cuts a few of the cells that a search has painted off from the rest.
    void dropScrapsOfSearch()
    {
        constexpr float sameColour = 16;
        const auto isScrap = [&](const Mark& spot) {
            return isFilled(spot) && std::ranges::any_of(m_routes, [&](const Mark& search) {
                       return isFilled(search) && search.colour() &&
                              distanceBetween(*spot.colour(), *search.colour()) < sameColour;
                   });
        };
        if (m_routes.size() > 1)
            m_reading.spots -= static_cast<int>(std::erase_if(m_coloured, isScrap));
    }

    // Nobody sets a large maze whose ends lie side by side. The letters of one word may differ in colour.
    bool areEndsOneWord() const
    {
        if (m_grid.start && m_grid.goals.size() == 1 && m_grid.size().width >= narrowestWithWords &&
            isStepFrom(*m_grid.start, m_grid.goals.front(), m_grid) &&
            !std::ranges::all_of(m_coloured, isFilled))
            return true;
        const bool showsOtherEnds = !m_routes.empty() || (!m_gaps.empty() && !m_reading.areGreenAndRed);
        return m_grid.start && m_grid.goals.size() == 1 && showsOtherEnds &&
               m_grid.size().width >= narrowestWithWords && m_coloured.size() + m_plain.size() == 2 &&
               Rectangle{*m_grid.start, {1, 1}}
                   .grownBy(m_routes.empty() ? 3 : 1)
                   .contains(m_grid.goals.front());
    }

    void placeGreenAndRed()
    {
        for (const Mark& mark : m_coloured) {
            if (isGreen(mark))
                m_grid.start = mark.place();
            else if (isRed(mark))
                m_grid.goals.push_back(mark.place());
        }
        m_reading.areGreenAndRed = true;
        if (!m_routes.empty()) // The other spots are parts of the search that it shows.
            m_reading.spots = 2;
    }

    void placeTwo(const Mark& first, const Mark& second)
    {
        const bool isReversed =
            isGreen(second) != isGreen(first) ? isGreen(second) : isRed(first) && !isRed(second);
        m_grid.start = (isReversed ? second : first).place();
        m_grid.goals = {(isReversed ? first : second).place()};
        explain(first);
        explain(second);
        // Two like spots may be anything, in a maze that has its ways in and out elsewhere.
        const auto isElsewhere = [&](const WallGap& gap) { return !isAt(gap, first) && !isAt(gap, second); };
        if (haveOneColour(first, second) &&
            (std::ranges::count_if(m_gaps, isElsewhere) >= 2 || liesOnRoute(first) || liesOnRoute(second)))
            m_transcript.endpointDoubt = tooManyMarks();
        if (constexpr std::size_t fewPatches = 3; // A search is under way.
            m_routes.size() > fewPatches || isDeadEndOfTrail(first, second) ||
            isDeadEndOfTrail(second, first))
            m_transcript.endpointDoubt = tooManyMarks();
        m_transcript.endpointRemark = guessedDirection(*m_grid.start);
    }

    // A game is under way: whatever their colours, the mark that has left a trail is bound for the other.
    void startWhereTrailEnds()
    {
        if (!m_grid.start || m_grid.goals.size() != 1 || m_routes.size() != 1 || m_coloured.size() != 2)
            return;
        const Mark& trail = m_routes.front();
        const auto leadsToGoal = [&](Point end) { return isStepFrom(end, m_grid.goals.front(), m_grid); };
        const auto isNearStart = [&](const MarkedCell& each) {
            return manhattanDistance(each.cell, *m_grid.start) <= 2;
        };
        if (std::ranges::any_of(endsOf(trail, m_grid), leadsToGoal) &&
            std::ranges::none_of(trail.cells, isNearStart)) {
            std::swap(*m_grid.start, m_grid.goals.front());
            m_transcript.endpointRemark = guessedDirection(*m_grid.start);
        }
    }

    // A third spot has as good a claim, though it has no colour.
    void placeTwoColoured()
    {
        placeTwo(m_coloured[0], m_coloured[1]);
        if (m_plain.size() == 1 && m_routes.empty() && !isAtGap(m_plain[0]))
            m_transcript.endpointDoubt = tooManyMarks();
    }

    // A grey spot beside a trail that has not got to the other may be only a dead end that it has left.
    bool isDeadEndOfTrail(const Mark& spot, const Mark& other) const
    {
        const auto isReached = [&](const Mark& mark) {
            const auto isNear = [&](const MarkedCell& each) {
                return manhattanDistance(each.cell, mark.place()) <= 2;
            };
            return std::ranges::any_of(
                m_routes, [&](const Mark& route) { return std::ranges::any_of(route.cells, isNear); });
        };
        constexpr double faintestShare = 0.1; // The fringe of a grey dot may have a tint.
        return (!spot.colour() || spot.cells.front().share < faintestShare) && isReached(spot) &&
               !isReached(other);
    }

    // A painted stretch goes on to either side of it.
    bool liesOnRoute(const Mark& spot) const
    {
        const auto isWayOn = [&](const MarkedCell& each) {
            return isStepFrom(spot.place(), each.cell, m_grid);
        };
        std::ptrdiff_t waysOn = 0;
        for (const Mark& route : m_routes)
            waysOn += std::ranges::count_if(route.cells, isWayOn);
        return waysOn > 1;
    }

    void explain(const Mark& mark)
    {
        m_reading.unexplained -= mark.colour() ? 0 : static_cast<int>(mark.cells.size());
    }

    static bool isAt(const WallGap& gap, const Mark& mark)
    {
        const Rectangle nearby = mark.bounds().grownBy(1);
        return std::ranges::any_of(gap, [&](Point cell) { return nearby.contains(cell); });
    }

    bool isAtGap(const Mark& mark) const
    {
        return std::ranges::any_of(m_gaps, [&](const WallGap& gap) { return isAt(gap, mark); });
    }

    // One mark stands in one of two gaps. The other may show only how far the player has got.
    bool passesOverGap() const
    {
        const auto isTaken = [&](const WallGap& gap) {
            const Rectangle place = boundsOf(gap).grownBy(m_grid.hasThinWalls() ? 0 : 1);
            return place.contains(*m_grid.start) || place.contains(m_grid.goals.front());
        };
        if (m_reading.areGreenAndRed && m_plain.empty()) // Only a third mark speaks against those.
            return false;
        return m_grid.start && m_grid.goals.size() == 1 && m_gaps.size() == 2 && m_routes.empty() &&
               isTaken(m_gaps[0]) != isTaken(m_gaps[1]);
    }

    // A lone green mark is at the way in, and a lone red one at the way out.
    void enterByColour()
    {
        if (m_coloured.size() != 1 || !m_routes.empty())
            return;
        const Mark& mark = m_coloured.front();
        const bool isAtFirst = isAt(m_gaps[0], mark);
        if (isAtFirst != isAt(m_gaps[1], mark) && isGreen(mark) != isRed(mark))
            m_grid.entrance = m_gaps[isAtFirst == isGreen(mark) ? 0 : 1].front();
    }

    // An arrow or a letter in a gap only points it out. One coloured mark elsewhere may be the real start.
    void trustGaps()
    {
        for (const Mark& mark : m_plain | std::views::filter([&](const Mark& each) { return isAtGap(each); }))
            explain(mark);
        enterByColour();
        const auto elsewhere =
            std::ranges::count_if(m_coloured, [&](const Mark& mark) { return !isAtGap(mark); });
        // A route that cuts corners shows only in some of its cells.
        const auto isLikeFirst = [&](const Mark& mark) { return haveOneColour(mark, m_coloured.front()); };
        const bool areScrapsOfRoute = m_coloured.size() > 2 && std::ranges::all_of(m_coloured, isLikeFirst);
        if (elsewhere > 0 && m_routes.empty() && !areScrapsOfRoute)
            m_transcript.endpointDoubt = tooManyMarks();
    }

    // Moves the end that leads to the spot onto it. False if neither does.
    static bool joinRoute(const Mark& spot, std::vector<Point>& ends)
    {
        const auto end =
            std::ranges::find_if(ends, [&](Point cell) { return spot.bounds().grownBy(1).contains(cell); });
        if (end != ends.end())
            *end = spot.place();
        return end != ends.end();
    }

    // A spot of the walls' colour beside a cell that is filled in may be more of the same.
    bool isPartOfBlock(const Mark& spot) const
    {
        return !spot.colour() && m_grid.hasThinWalls() &&
               std::ranges::any_of(allDirections, [&](Direction side) {
                   return m_grid.size().contains(spot.place() + side) &&
                          m_grid.symbols[spot.place() + side] == wallSymbol;
               });
    }

    void placeWithoutGaps()
    {
        std::vector<Mark> spots = m_coloured;
        spots.insert(spots.end(), m_plain.begin(), m_plain.end());
        std::vector<Point> ends =
            m_routes.size() == 1 ? endsOf(m_routes.front(), m_grid) : std::vector<Point>();
        if (spots.size() == 2) {
            std::ranges::sort(spots, {}, [](const Mark& spot) { return spot.place().x + spot.place().y; });
            placeTwo(spots[0], spots[1]);
        } else if (spots.size() == 1 && m_routes.empty()) {
            if (isGreen(spots[0]))
                m_grid.start = spots[0].place();
            else
                m_grid.goals = {spots[0].place()};
            explain(spots[0]);
            if (isPartOfBlock(spots[0]))
                m_transcript.endpointDoubt = tooManyMarks();
        } else if (spots.size() <= 1 && ends.size() == 2 && (spots.empty() || joinRoute(spots[0], ends))) {
            m_grid.start = ends[0];
            m_grid.goals = {ends[1]};
            m_transcript.endpointRemark =
                phrase("Import",
                       "The ends of the drawn route were taken: %1 for the start and %2 for the goal.")
                    .arg(pointText(ends[0]))
                    .arg(pointText(ends[1]));
        } else if (!spots.empty() || !m_routes.empty()) {
            m_transcript.endpointDoubt = tooManyMarks();
        }
    }

    Transcript& m_transcript;
    SymbolGrid& m_grid;
    std::vector<WallGap> m_gaps;
    std::vector<Mark> m_coloured;
    std::vector<Mark> m_plain;
    std::vector<Mark> m_routes;
    MarkReading m_reading;
};

} // namespace

MarkReading placeEndpoints(Transcript& transcript, const std::vector<MarkedCell>& marked)
{
    return marked.empty() ? MarkReading() : EndpointPlacer(transcript, marked).place();
}

std::vector<MarkedCell> loneGreenAndRedAmong(const std::vector<MarkedCell>& marked)
{
    constexpr float sameColour = 100;
    std::vector<MarkedCell> lone;
    for (const Colour& pure : {Colour(0, 220, 0), Colour(240, 0, 0)}) {
        const auto hasIt = [&](const MarkedCell& each) {
            return each.colour && distanceBetween(*each.colour, pure) < sameColour;
        };
        if (std::ranges::count_if(marked, hasIt) != 1)
            return {};
        lone.push_back(*std::ranges::find_if(marked, hasIt));
    }
    return lone;
}

} // namespace gridwright
