#include "core/base/rectangle.h"
#include "core/generators/catalogue.h"

namespace gridwright {
namespace division {
namespace {

enum class Line : std::uint8_t { Start, Loop, Build, Push, Stairs };

void divideFloor(Carver& carver, std::size_t first)
{
    const Size whole = carver.topology.size();
    const int roomSide = carver.whole("chamber");
    const auto cellAt = [&](Point point) { return cellId(first + whole.indexOf(point)); };
    std::vector<Rectangle> stack;
    const auto push = [&](Rectangle chamber) {
        const auto [shorter, longer] = std::minmax(chamber.size.width, chamber.size.height);
        if (shorter > 1 && longer > roomSide) {
            stack.push_back(chamber);
            carver.worklist.push(cellAt(chamber.origin));
        }
    };

    push({{0, 0}, whole});
    while (!stack.empty()) {
        const auto [corner, size] = stack.back();
        stack.pop_back();
        carver.worklist.popNewest();
        // The longer side is the likelier to be cut.
        const bool isUpright = carver.random.below(size.width + size.height) < size.width;
        const int length = isUpright ? size.height : size.width;
        const int cut = 1 + carver.random.below((isUpright ? size.width : size.height) - 1);
        const int gap = carver.random.below(length);
        const auto along = [&](int step) {
            return cellAt(corner + (isUpright ? Point{cut, step} : Point{step, cut}));
        };
        for (int step = 0; step < length; ++step) {
            if (step != gap)
                carver.build(along(step), portOf(isUpright ? Direction::Left : Direction::Up));
        }
        const Point second = isUpright ? Point{cut, 0} : Point{0, cut};
        push({corner + second, {size.width - second.x, size.height - second.y}});
        push({corner, isUpright ? Size{cut, length} : Size{length, cut}});
        carver.focus(along(gap));
        carver.recorder.step(Line::Build, along(gap));
    }
}

} // namespace
} // namespace division

Generator divisionGenerator()
{
    Generator generator{
        {.id = "division",
         .name = phrase("Generator", "Recursive division"),
         .summary =
             phrase("Generator", "Builds walls instead of carving. Long straight lines, and boxes in boxes."),
         .pseudocode = {{0, phrase("Generator", "Push the whole grid as a chamber")},
                        {0, phrase("Generator", "While chambers are stacked:")},
                        {1, phrase("Generator", "Cut the top one with a wall that has one gap"),
                         phrase("Generator", "Cut a chamber in two, and left a gap at %1.")},
                        {1, phrase("Generator", "Push the parts that are large")},
                        {0, phrase("Generator", "Join any floors by stairs"),
                         phrase("Generator", "Built stairs up from %1.")}},
         .legend = {{Mark::Current, phrase("Generator", "Newest gap")}},
         .worklist = WorklistKind::Stack,
         .parameters = {Parameter::whole("chamber", phrase("Generator", "Chamber size"),
                                         phrase("Generator", "Chambers no longer than this are left open."),
                                         1, 1000, 1)}},
        [](Carver& carver) {
            carver.floorByFloor(division::Line::Stairs,
                                [&](std::size_t first) { division::divideFloor(carver, first); });
        }};
    generator.needs = Generator::Needs::Rows;
    generator.startsOpen = true;
    return generator;
}

} // namespace gridwright
