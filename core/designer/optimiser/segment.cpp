#include "core/designer/optimiser/segment.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>

namespace gridwright {

namespace {

// Picks a box that is not yet free and stands near the route of `run` when that run starts.
int nearbyBoxOf(const Plan& plan, std::size_t run, const Segment& segment, Random& random)
{
    const std::span pushes = plan.runs()[run].pushes;
    const Point centre =
        plan.floor().pointOf(pushes[random.chance(0.5) ? 0 : random.below(pushes.size())].from);
    const std::vector<Place> boxes = plan.boxesAt(run);
    int nearest = segment.freeBoxes.front();
    int least = std::numeric_limits<int>::max();
    for (int box = 0; box < std::ssize(boxes); ++box) {
        const int distance = manhattanDistance(plan.floor().pointOf(boxes[box]), centre) + random.below(5);
        if (distance < least && !segment.frees(box)) {
            least = distance;
            nearest = box;
        }
    }
    return nearest;
}

} // namespace

bool Segment::frees(int box) const
{
    return std::ranges::find(freeBoxes, box) != freeBoxes.end();
}

Segment randomSegment(const Plan& plan, Random& random)
{
    const auto runCount = static_cast<int>(plan.runs().size());
    const int middle = random.below(runCount);
    const int reach = 4 << random.below(6);
    const int firstRun = std::max(0, middle - random.between(reach / 2, reach));
    const int lastRun = std::min(runCount - 1, middle + random.between(reach / 2, reach));
    Segment segment{
        static_cast<std::size_t>(firstRun), static_cast<std::size_t>(lastRun + 1), {plan.runs()[middle].box}};

    const std::size_t mostOthers = random.below(Segment::mostFree + 1);
    const std::size_t wanted = 1 + std::min(random.below(Segment::mostFree), mostOthers);
    for (int tries = 0; tries < 12 && segment.freeBoxes.size() < wanted; ++tries) {
        int run = random.between(firstRun, lastRun);
        while (!segment.frees(plan.runs()[run].box))
            run = run == lastRun ? firstRun : run + 1;
        const int box = random.chance(0.5)
                            ? plan.runs()[std::clamp(run + random.between(-3, 3), firstRun, lastRun)].box
                            : nearbyBoxOf(plan, run, segment, random);
        if (!segment.frees(box))
            segment.freeBoxes.push_back(box);
    }
    assert(segment.freeBoxes.size() <= Segment::mostFree);
    return segment;
}

} // namespace gridwright
