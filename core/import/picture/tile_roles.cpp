#include "core/import/picture/tile_roles.h"

#include <opencv2/imgproc.hpp>

namespace gridwright {
namespace {

constexpr float visibleStep = 30;
constexpr std::size_t mostKindsOfPiece = 6; // Among more, some three fit together by chance.

// The pixels of a look, less its rim.
const std::vector<Point>& innerPixels()
{
    static const std::vector<Point> points = [] {
        const Size size{tileLookSide, tileLookSide};
        return pointsWhere(size, [&](Point point) { return !size.isOnBorder(point); });
    }();
    return points;
}

template <typename Predicate>
double shareOfPixels(Predicate qualifies)
{
    return static_cast<double>(std::ranges::count_if(innerPixels(), qualifies)) /
           static_cast<double>(innerPixels().size());
}

bool differAt(Point point, const TileLook& a, const TileLook& b, float step = visibleStep)
{
    return distanceBetween(pixelOf(a, point), pixelOf(b, point)) > step;
}

double coverOf(const TileLook& look, const TileLook& floor)
{
    return shareOfPixels([&](Point point) { return differAt(point, look, floor); });
}

// How much of what is drawn changes when it is turned upside down.
double lopsidednessOf(const TileLook& look, const TileLook& floor)
{
    const double changed = shareOfPixels([&](Point point) {
        const Point turned = Point{tileLookSide - 1, tileLookSide - 1} - point;
        return differAt(point, look, floor) &&
               distanceBetween(pixelOf(look, point), pixelOf(look, turned)) > 2 * visibleStep;
    });
    return changed / std::max(0.1, coverOf(look, floor));
}

// Whether what tells the goal from the floor shows round the sprite.
bool standsOn(const TileLook& goal, const TileLook& look, const TileLook& floor)
{
    int shown = 0;
    int bare = 0;
    for (const Point point : innerPixels()) {
        const float contrast = distanceBetween(pixelOf(goal, point), pixelOf(floor, point));
        if (contrast < visibleStep / 2)
            continue;
        const float tolerance = std::min(contrast / 3, visibleStep / 2);
        shown += differAt(point, look, goal, tolerance) ? 0 : 1;
        bare += differAt(point, look, floor, tolerance) ? 0 : 1;
    }
    return shown >= 8 && shown > 4 * bare;
}

// Whether much of what is drawn is a part of another piece, as in a box on a goal.
bool isMadeWith(const TileLook& other, const TileLook& look, const TileLook& floor)
{
    const double shared = shareOfPixels([&](Point point) {
        return differAt(point, look, floor) && !differAt(point, look, other, visibleStep / 2);
    });
    return shared > 0.1 && shared > 0.3 * coverOf(look, floor);
}

// Whether it is the one piece drawn over the other, with some of each showing.
bool isStackOf(const TileLook& top, const TileLook& under, const TileLook& look, const TileLook& floor)
{
    if (look == top || look == under || top == under)
        return false;
    int covered = 0;
    int unlike = 0;
    for (const Point point : innerPixels()) {
        if (differAt(point, top, floor, 2 * visibleStep) && differAt(point, top, under)) {
            ++covered;
            unlike += differAt(point, look, top) ? 1 : 0;
        }
    }
    const double shown = shareOfPixels([&](Point point) {
        return !differAt(point, top, floor) && differAt(point, under, floor) && !differAt(point, look, under);
    });
    const double foreign = shareOfPixels(
        [&](Point point) { return !differAt(point, top, floor) && differAt(point, look, under); });
    return covered >= 12 && 4 * unlike < covered && shown > 0.035 && shown > 3 * foreign;
}

// Whether it is a piece that fills its square, with the small round mark of another in its middle.
bool isMarkOnBox(const TileLook& mark, const TileLook& box, const TileLook& look, const TileLook& floor)
{
    if (look == mark || look == box || coverOf(mark, floor) > 0.45 || coverOf(box, floor) < 0.8 ||
        lopsidednessOf(mark, floor) > 0.3)
        return false;
    const Point middle{tileLookSide / 2, tileLookSide / 2};
    const auto isOtherThanBox = [&](Point point) {
        return !differAt(point, mark, floor, visibleStep / 2) && differAt(point, look, box);
    };
    return differAt(middle, mark, floor) && differAt(middle, look, box) && !differAt(middle, look, mark) &&
           shareOfPixels(isOtherThanBox) < 0.03;
}

// A tile that is two others, one drawn over the other.
struct Stack {
    const TileLook* whole;
    const TileLook* goal;
};

// The lower of the two is the goal, unless it fills its square and the upper is a small mark.
std::vector<Stack> stacksIn(const Scenery& scenery)
{
    std::vector<Stack> stacks;
    if (scenery.others.size() > mostKindsOfPiece)
        return stacks;
    for (const TileLook& top : scenery.others) {
        for (const TileLook& under : scenery.others) {
            for (const TileLook& whole : scenery.others) {
                if (isMarkOnBox(top, under, whole, scenery.floor))
                    stacks.push_back({&whole, &top});
                else if (isStackOf(top, under, whole, scenery.floor))
                    stacks.push_back({&whole, &under});
            }
        }
    }
    return stacks;
}

// A tall neighbour, or its shadow, reaches into one side.
bool isOnlyOverlapped(const TileLook& look, const TileLook& floor)
{
    std::vector<Point> drawn;
    std::ranges::copy_if(innerPixels(), std::back_inserter(drawn),
                         [&](Point point) { return differAt(point, look, floor, visibleStep / 2); });
    const Rectangle bounds = boundsOf(drawn);
    constexpr int band = tileLookSide / 3;
    return !drawn.empty() && (std::min(bounds.last().x, bounds.last().y) < band ||
                              std::max(bounds.origin.x, bounds.origin.y) >= tileLookSide - band);
}

// No figure reaches into all four, so something lies under it.
bool fillsCorners(const TileLook& look, const TileLook& floor)
{
    return std::ranges::all_of(pointsOf({2, 2}), [&](Point corner) {
        constexpr int span = tileLookSide - 3;
        const auto differsAt = [&](int inset) {
            return differAt({1 + std::abs(corner.x * span - inset), 1 + std::abs(corner.y * span - inset)},
                            look, floor, visibleStep / 2);
        };
        return differsAt(0) || differsAt(1);
    });
}

// The same sprite in other colours, as a box is once it has been placed.
bool areTwins(const TileLook& a, const TileLook& b, const TileLook& floor)
{
    const auto greysOfLook = [](const TileLook& look) {
        cv::Mat1f greys;
        for (const Point point : innerPixels())
            greys.push_back(static_cast<float>(cv::sum(pixelOf(look, point))[0]));
        return greys;
    };
    if (a == b || isFlat(a) || isFlat(b) || std::max(coverOf(a, floor), coverOf(b, floor)) < 0.6)
        return false;
    cv::Mat1f likeness;
    cv::matchTemplate(greysOfLook(a), greysOfLook(b), likeness, cv::TM_CCOEFF_NORMED);
    return likeness(0, 0) > 0.8;
}

// Null for none. With fewer kinds of piece, the twin of a box may be its goal.
const TileLook* otherBoxBeside(const TileLook& look, const Scenery& scenery)
{
    const auto twin = std::ranges::find_if(scenery.others, [&](const TileLook& other) {
        return scenery.others.size() == 4 && areTwins(look, other, scenery.floor);
    });
    return twin == scenery.others.end() ? nullptr : &*twin;
}

// Where a placed box has a look of its own, only the player can hide a goal.
Penalty penaltyForHiddenGoal(const Scenery& scenery)
{
    const auto isBox = [&](const TileLook& look) { return otherBoxBeside(look, scenery) != nullptr; };
    return std::ranges::count_if(scenery.others, isBox) == 2 ? clearLead : 4 * clearLead;
}

bool isWooden(const Colour& colour)
{
    return colour[0] > 170 && colour[0] > colour[1] && colour[1] > colour[2] + 30;
}

// Boxes are the colour of wood until they are placed, and then often turn green, dark or pale.
Penalty penaltyAsPlacedBox(const TileLook& look, const TileLook* otherBox)
{
    const Colour usual = usualColourOf(look);
    const double gain =
        otherBox ? cv::norm(tintOf(usual)) / (1 + cv::norm(tintOf(usualColourOf(*otherBox)))) : 1;
    if (isWooden(usual) && gain > 0.85)
        return otherBox ? clearLead + 1 : clearLead;
    return usual[1] > std::max(usual[0], usual[2]) + 20 ? 0 : 1;
}

Penalty penaltyAsWall(const TileLook& look, const std::vector<TileLook>& walls)
{
    const Colour usual = usualColourOf(look);
    Penalty least = 2 * clearLead;
    for (const TileLook& wall : walls) {
        const float distance = distanceBetween(usual, usualColourOf(wall));
        if (differenceBetween(look, wall) < 2 * sameLook || distance < 8)
            return 0;
        least = std::min(least, static_cast<Penalty>(distance / 8));
    }
    return least;
}

// In a terminal, even the walls leave most of their cells bare.
bool isPrinted(const Scenery& scenery)
{
    return scenery.hasTallTiles && !scenery.walls.empty() && scenery.walls.size() <= 2 &&
           std::ranges::all_of(scenery.walls,
                               [&](const TileLook& wall) { return coverOf(wall, scenery.floor) < 0.7; });
}

// The shape of a letter says nothing about its role, but a full stop is a goal.
RolePenalties penaltiesOfGlyph(const TileLook& look, const Scenery& scenery)
{
    const bool isStop = 4 * coverOf(look, scenery.floor) < coverOf(scenery.walls.front(), scenery.floor);
    if (isStop)
        return {{{Role::Goal, 0}, {Role::Floor, clearLead}}, 2 * clearLead};
    return {
        {{Role::Start, 0}, {Role::Box, 0}, {Role::Goal, 0}, {Role::BoxOnGoal, 1}, {Role::PlayerOnGoal, 2}},
        2 * clearLead};
}

// Wood that fills its tile is a crate, and so neither a goal nor the player.
Penalty penaltyForWood(const TileLook& look, double bulk)
{
    return bulk > 0.9 && isWooden(usualColourOf(look)) ? 2 : 0;
}

RolePenalties penaltiesOfLook(const TileLook& look, const Scenery& scenery, const std::vector<Stack>& stacks)
{
    if (isPrinted(scenery))
        return penaltiesOfGlyph(look, scenery);
    if (isOnlyOverlapped(look, scenery.floor))
        return {{{Role::Floor, 0}}, 2 * clearLead};
    // A box may cover the player's figure wholly, so that the player on a goal passes for one too.
    if (!stacks.empty() &&
        std::ranges::all_of(stacks, [&](const Stack& stack) { return *stack.goal == look; }))
        return {{{Role::Goal, 0}}, clearLead + 1};
    const auto rounded = [](double penalty) { return static_cast<Penalty>(std::lround(penalty)); };
    const double cover = (coverOf(look, scenery.floor) + shareOfPixels([&](Point point) {
                              return differAt(point, look, scenery.floor, 2 * visibleStep);
                          })) /
                         2;
    const bool isPlain = isFlat(look);
    const double bulk = isPlain ? 0.5 : std::clamp((cover - 0.2) / 0.55, 0.0, 1.0);
    const double figure = std::clamp((lopsidednessOf(look, scenery.floor) - 0.15) / 0.3, 0.0, 1.0);
    const int difference = differenceBetween(look, scenery.floor);
    const Penalty asWall = penaltyAsWall(look, scenery.walls);
    const Penalty asScenery = (difference < 3 * sameLook / 2 ? 2 : 0) + (asWall == 0 ? 2 : 0);
    const bool isOnGoal = std::ranges::any_of(scenery.others, [&](const TileLook& goal) {
        return goal != look && standsOn(goal, look, scenery.floor);
    });
    const bool hasLoneBox = scenery.others.size() == 2; // Its goal can only be under the player.
    const bool isComposite = std::ranges::any_of(scenery.others, [&](const TileLook& other) {
        return other != look && isMadeWith(other, look, scenery.floor);
    });
    const Penalty forWood = penaltyForWood(look, bulk);
    const TileLook* const otherBox = otherBoxBeside(look, scenery);
    const Penalty asPlayer =
        asScenery + (isPlain ? 0 : rounded(2 * (1 - figure))) + (figure < 0.3 ? forWood : 0);
    RolePenalties penalties{
        {Role::Floor, isPlain ? std::min(difference / 15, 3) : std::min(difference / 15, 7)},
        {Role::Wall, asWall},
        {Role::Start, asPlayer + std::max(isOnGoal ? clearLead + 1 : 0, isComposite ? 2 : 0)},
        {Role::PlayerOnGoal, asPlayer + (isOnGoal || (hasLoneBox && fillsCorners(look, scenery.floor))
                                             ? 0
                                             : penaltyForHiddenGoal(scenery))},
        {Role::Box, asScenery + rounded(2.5 * (1 - bulk) + figure)},
        {Role::Goal, asScenery + rounded(2.5 * bulk + figure) + forWood},
        {Role::BoxOnGoal,
         asScenery + penaltyAsPlacedBox(look, otherBox) + rounded(2.5 * (1 - bulk) + figure)}};
    if (otherBox) {
        for (const Role role : {Role::Floor, Role::Wall, Role::Start, Role::PlayerOnGoal, Role::Goal})
            penalties[role] += clearLead + 1;
    }
    if (std::ranges::any_of(stacks, [&](const Stack& stack) { return *stack.whole == look; }))
        penalties[Role::Box] += clearLead + 1;
    // Only the differences between the roles of one tile tell anything.
    const Penalty least = penalties[penalties.likeliest()];
    for (const Role role : allRoles)
        penalties[role] -= role == Role::Outside ? 0 : least;
    return penalties;
}

} // namespace

bool looksLikeWall(const TileLook& look, const Scenery& scenery)
{
    return penaltyAsWall(look, scenery.walls) == 0;
}

std::vector<RolePenalties> penaltiesOfPieces(const Scenery& scenery)
{
    const std::vector<Stack> stacks = stacksIn(scenery);
    std::vector<RolePenalties> penalties;
    penalties.reserve(scenery.others.size());
    for (const TileLook& look : scenery.others)
        penalties.push_back(penaltiesOfLook(look, scenery, stacks));
    return penalties;
}

bool isFlat(const TileLook& look)
{
    const Colour usual = usualColourOf(look);
    return shareOfPixels([&](Point point) {
               return distanceBetween(pixelOf(look, point), usual) > visibleStep / 2;
           }) < 0.05;
}

bool isOffCentre(const TileLook& look, const Scenery& scenery)
{
    constexpr double middle = (tileLookSide - 1) / 2.0;
    cv::Point2d moment;
    double weight = 0;
    for (const Point point : innerPixels()) {
        const double difference = distanceBetween(pixelOf(look, point), pixelOf(scenery.floor, point));
        moment += difference * cv::Point2d(point.x - middle, point.y - middle);
        weight += difference;
    }
    return cv::norm(moment) > weight * tileLookSide / 10;
}

} // namespace gridwright
