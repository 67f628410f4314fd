#include "editor/export/tile_models.h"

#include "core/base/grid.h"

namespace gridwright {

namespace {

constexpr float edge = 0.5F;
constexpr float floorThickness = 0.06F;

// From the middle to either end of the stairs. The opening above them is square, so it fits them however the
// two tiles are turned.
constexpr float stairsReach = 0.25F;

// A part of a square cut in nine: -1, 0 or 1 each way. The middle part reaches `inner` from the origin, and
// the whole `outer`.
Block ninth(Point part, float inner, float bottom, float top, Material material, float outer = edge)
{
    const auto from = [&](int side) { return std::array{-outer, -inner, inner}[side + 1]; };
    const auto to = [&](int side) { return -from(-side); };
    return {{from(part.x), bottom, from(part.y)}, {to(part.x), top, to(part.y)}, material};
}

// A square to walk on, which reaches `outer` from the origin.
std::vector<Block> ground(float outer, float thickness, bool isOverStairs)
{
    if (!isOverStairs)
        return {ninth({0, 0}, outer, -thickness, 0, Material::Ground)};
    std::vector<Block> rim;
    for (const Point part : pointsOf({3, 3})) {
        if (part != Point{1, 1})
            rim.push_back(ninth(part - Point{1, 1}, stairsReach, -thickness, 0, Material::Ground, outer));
    }
    return rim;
}

// Solid steps would stop up the opening for a flight below, so over one they are only treads.
std::vector<Block> stairs(bool isOverStairs)
{
    constexpr int steps = 6;
    constexpr float tread = 2 * stairsReach / steps;
    std::vector<Block> blocks;
    for (int step = 0; step < steps; ++step) {
        const float south = stairsReach - tread * static_cast<float>(step);
        const float top = static_cast<float>(step + 1) / (steps + 1);
        const float bottom = isOverStairs ? top - floorThickness : 0;
        blocks.push_back({{-0.2F, bottom, south - tread}, {0.2F, top, south}, Material::Stairs});
    }
    return blocks;
}

std::vector<Block> raisedPath(PortMask open, bool isOverStairs)
{
    const float halfWidth = isOverStairs ? 0.4F : 0.28F; // With room to walk round the opening.
    constexpr float thickness = 0.14F;
    std::vector<Block> blocks = ground(halfWidth, thickness, isOverStairs);
    for (const Port side : portsIn(open))
        blocks.push_back(ninth(offset(allDirections[side]), halfWidth, -thickness, 0, Material::Ground));
    return blocks;
}

// Between tiles, a post at a corner with no wall would stand in the middle of every room.
std::vector<Block> walledFloor(PortMask open, bool hasEveryPost, bool isOverStairs)
{
    constexpr float inner = 0.42F;
    constexpr float height = 0.6F;
    const auto isWalled = [open](Direction side) { return (open & maskOf(portOf(side))) == 0; };
    std::vector<Block> blocks = ground(edge, floorThickness, isOverStairs);
    for (std::size_t index = 0; index < allDirections.size(); ++index) {
        const Direction side = allDirections[index];
        const Direction next = allDirections[(index + 1) % 4];
        if (isWalled(side))
            blocks.push_back(ninth(offset(side), inner, 0, height, Material::Wall));
        if (hasEveryPost || isWalled(side) || isWalled(next))
            blocks.push_back(ninth(offset(side) + next, inner, 0, height, Material::Wall));
    }
    return blocks;
}

} // namespace

std::vector<Block> modelOf(TileKind kind, ModelStyle style, WallStyle walls, bool isOverStairs)
{
    if (kind == TileKind::Stairs)
        return stairs(isOverStairs);
    const PortMask open = tileKinds()[static_cast<std::size_t>(kind)].openSides;
    return style == ModelStyle::Paths ? raisedPath(open, isOverStairs)
                                      : walledFloor(open, walls == WallStyle::Thin, isOverStairs);
}

} // namespace gridwright
