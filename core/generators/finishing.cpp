#include "core/generators/finishing.h"

#include "core/maze/geometry.h"

#include <set>

namespace gridwright {
namespace {

struct PassContext {
    Carver& carver;
    const Endpoints& endpoints;
    std::size_t line;

    void step(CellId cell) const
    {
        carver.focus(cell);
        carver.recorder.step(line, cell);
    }
};

// Opens every side among the cells of a box, as far as they hang together with its middle.
void openBox(const PassContext& context, Size size)
{
    Carver& carver = context.carver;
    const Geometry geometry(carver.topology);
    const CellId middle = carver.randomCell();
    const Vector2 centre =
        geometry.centreOf(middle) + Vector2{size.width % 2 == 0 ? 0.5 : 0, size.height % 2 == 0 ? 0.5 : 0};
    std::set<CellId> seen{middle};
    for (std::vector waiting{middle}; !waiting.empty();) {
        const CellId cell = waiting.back();
        waiting.pop_back();
        for (const Port door : portsIn(carver.doors(cell) & carver.topology.sides())) {
            const CellId next = carver.beyond(cell, door);
            const Vector2 away = geometry.centreOf(next) - centre;
            if (2 * std::abs(away.x) > size.width + 0.01 || 2 * std::abs(away.y) > size.height + 0.01)
                continue;
            carver.carve(cell, door);
            if (seen.insert(next).second)
                waiting.push_back(next);
        }
        context.step(cell);
    }
}

void openRooms(const PassContext& context)
{
    Carver& carver = context.carver;
    const int most = carver.whole("room-size");
    for (int left = carver.whole("open-rooms"); left > 0; --left)
        openBox(context,
                {carver.random.between((most + 3) / 2, most), carver.random.between((most + 3) / 2, most)});
}

void openCorridors(const PassContext& context)
{
    Carver& carver = context.carver;
    const int width = carver.whole("corridor-width");
    const Vector2 extent = carver.topology.tiling().extent();
    for (int left = carver.whole("corridors"); left > 0; --left) {
        const bool isAcross = carver.random.chance(0.5);
        const int span = 1 + static_cast<int>(isAcross ? extent.x : extent.y);
        const int length = carver.random.between(span / 3, 2 * span / 3 + 1);
        openBox(context, isAcross ? Size{length, width} : Size{width, length});
    }
}

void removeWalls(const PassContext& context)
{
    Carver& carver = context.carver;
    int left = carver.whole("remove-walls");
    for (const std::uint32_t door : carver.shuffledDoors()) {
        const auto [cell, port] = Carver::wallOf(door);
        if ((carver.openPorts(cell) & maskOf(port)) != 0)
            continue;
        carver.carve(cell, port);
        context.step(cell);
        if (--left == 0)
            break;
    }
}

void braid(const PassContext& context)
{
    Carver& carver = context.carver;
    const double share = carver.share("braid");
    for (const CellId cell : carver.topology.cells()) {
        carver.recorder.throwIfCancelled();
        const PortMask open = carver.openPorts(cell);
        if (portsIn(open).count == 1 && open != carver.doors(cell) && carver.random.chance(share)) {
            carver.carve(cell, carver.randomPort(carver.doors(cell) ^ open));
            context.step(cell);
        }
    }
}

void prune(const PassContext& context)
{
    Carver& carver = context.carver;
    const auto canGo = [&](CellId cell) {
        return portsIn(carver.openPorts(cell)).count == 1 && cell != context.endpoints.start &&
               !context.endpoints.isGoal(cell);
    };
    std::vector<CellId> deadEnds;
    std::ranges::copy_if(carver.topology.cells(), std::back_inserter(deadEnds), canGo);
    for (int left = carver.whole("prune"); left > 0 && !deadEnds.empty(); --left) {
        for (const CellId cell : std::exchange(deadEnds, {})) {
            if (!canGo(cell))
                continue;
            const Port way = portsIn(carver.openPorts(cell)).ports[0];
            carver.build(cell, way);
            carver.setTile(cell, Tile::Solid);
            if (canGo(carver.beyond(cell, way)))
                deadEnds.push_back(carver.beyond(cell, way));
            carver.recorder.step(context.line, cell);
        }
    }
}

struct FinishingPass {
    std::string_view parameter; // It is skipped while this is 0.
    PseudocodeLine line;
    void (*apply)(const PassContext&);
};

std::span<const FinishingPass> finishingPasses()
{
    static const std::array<FinishingPass, 6> all{{
        {"open-rooms",
         {0, phrase("Generator", "Open some rooms"),
          phrase("Generator", "Opened the walls of %1, inside a room.")},
         openRooms},
        {"corridors",
         {0, phrase("Generator", "Open some straight corridors"),
          phrase("Generator", "Opened the walls of %1, along a corridor.")},
         openCorridors},
        {"remove-walls",
         {0, phrase("Generator", "Remove some random walls"),
          phrase("Generator", "Removed a random wall of %1.")},
         removeWalls},
        {"braid",
         {0, phrase("Generator", "Open dead ends into loops"),
          phrase("Generator", "Gave the dead end at %1 a second way out.")},
         braid},
        {"prune",
         {0, phrase("Generator", "Fill dead ends in"), phrase("Generator", "Filled in the dead end at %1.")},
         prune},
        {"furthest",
         {0, phrase("Generator", "Move start and goal far apart"),
          phrase("Generator", "Put the start and the goal at the ends of the longest route.")},
         [](const PassContext& context) { context.step(noCell); }},
    }};
    return all;
}

} // namespace

std::span<const Parameter> finishingParameters()
{
    static const std::array all{
        Parameter::share("braid", phrase("Generator", "Braid"),
                         phrase("Generator", "The share of the dead ends that are opened into loops."), 0),
        Parameter::whole("remove-walls", phrase("Generator", "Remove walls"),
                         phrase("Generator", "How many random walls to remove. Each makes a loop."), 0,
                         100'000'000, 0),
        Parameter::whole("open-rooms", phrase("Generator", "Rooms"),
                         phrase("Generator", "How many open rooms to carve."), 0, 10'000, 0),
        Parameter::whole("room-size", phrase("Generator", "Room size"),
                         phrase("Generator", "The longest side of an open room."), 2, 200, 6),
        Parameter::whole("corridors", phrase("Generator", "Corridors"),
                         phrase("Generator", "How many straight corridors to carve."), 0, 10'000, 0),
        Parameter::whole("corridor-width", phrase("Generator", "Corridor width"),
                         phrase("Generator", "The width of a straight corridor, in cells."), 1, 20, 1),
        Parameter::whole("prune", phrase("Generator", "Prune"),
                         phrase("Generator", "How many cells to fill in from the tip of every dead end."), 0,
                         100'000'000, 0),
        Parameter::choice("furthest", phrase("Generator", "Start and goal"),
                          phrase("Generator", "Where the start and the goal go."),
                          {{"no", phrase("Generator", "First and last cell")},
                           {"yes", phrase("Generator", "Furthest apart")}}),
    };
    return all;
}

std::vector<PseudocodeLine> finishingPseudocode(const ParameterValues& values)
{
    std::vector<PseudocodeLine> lines;
    for (const FinishingPass& pass : finishingPasses()) {
        if (values.find(pass.parameter)->second != 0)
            lines.push_back(pass.line);
    }
    return lines;
}

void finish(Carver& carver, const Endpoints& endpoints, std::size_t firstLine)
{
    std::size_t line = firstLine;
    for (const FinishingPass& pass : finishingPasses()) {
        if (carver.share(pass.parameter) != 0 && carver.floorCount() > 0)
            pass.apply({carver, endpoints, line++});
    }
}

bool wantsEndpointsApart(const ParameterValues& values)
{
    return values.at("furthest") != 0;
}

} // namespace gridwright
