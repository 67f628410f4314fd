#include "editor/export/tile_models.h"

namespace gridwright {

namespace {

constexpr float edge = 0.5F;

// A part of the unit square cut in nine: -1, 0 or 1 each way. The middle part reaches `inner` from the
// origin.
Block ninth(Point part, float inner, float bottom, float top, Material material)
{
    const auto from = [&](int side) { return std::array{-edge, -inner, inner}[side + 1]; };
    const auto to = [&](int side) { return -from(-side); };
    return {{from(part.x), bottom, from(part.y)}, {to(part.x), top, to(part.y)}, material};
}

std::vector<Block> stairs()
{
    constexpr int steps = 6;
    constexpr float reach = 0.25F;
    constexpr float tread = 2 * reach / steps;
    std::vector<Block> blocks;
    for (int step = 0; step < steps; ++step) {
        const float south = reach - tread * static_cast<float>(step);
        const float top = static_cast<float>(step + 1) / (steps + 1);
        blocks.push_back({{-0.2F, 0, south - tread}, {0.2F, top, south}, Material::Stairs});
    }
    return blocks;
}

std::vector<Block> raisedPath(PortMask open)
{
    constexpr float halfWidth = 0.28F;
    constexpr float thickness = 0.14F;
    std::vector blocks{ninth({0, 0}, halfWidth, -thickness, 0, Material::Ground)};
    for (const Port side : portsIn(open))
        blocks.push_back(ninth(offset(allDirections[side]), halfWidth, -thickness, 0, Material::Ground));
    return blocks;
}

// Between tiles, a post at a corner with no wall would stand in the middle of every room.
std::vector<Block> walledFloor(PortMask open, bool hasEveryPost)
{
    constexpr float inner = 0.42F;
    constexpr float height = 0.6F;
    const auto isWalled = [open](Direction side) { return (open & maskOf(portOf(side))) == 0; };
    std::vector<Block> blocks{{{-edge, -0.06F, -edge}, {edge, 0, edge}, Material::Ground}};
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

std::vector<Block> modelOf(TileKind kind, ModelStyle style, WallStyle walls)
{
    if (kind == TileKind::Stairs)
        return stairs();
    const PortMask open = tileKinds()[static_cast<std::size_t>(kind)].openSides;
    return style == ModelStyle::Paths ? raisedPath(open) : walledFloor(open, walls == WallStyle::Thin);
}

} // namespace gridwright
