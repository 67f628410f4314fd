#include "core/designer/optimiser/passage.h"

#include <algorithm>
#include <cstdlib>

namespace gridwright {

namespace {

// One of the boxes that stand near the way of a run, when it is made.
int bystanderOf(const Plan& plan, std::size_t run, const Passage& passage, Random& random)
{
    const std::span shoves = plan.runs()[run].shoves;
    const Point scene =
        plan.floor().pointOf(shoves[random.chance(0.5) ? 0 : random.below(shoves.size())].from);
    const std::vector<Place> boxes = plan.boxesAt(run);
    int nearest = passage.freeBoxes.front();
    int least = std::numeric_limits<int>::max();
    for (int box = 0; box < std::ssize(boxes); ++box) {
        const Point away = plan.floor().pointOf(boxes[box]) - scene;
        const int distance = std::abs(away.x) + std::abs(away.y) + random.below(5);
        if (distance < least && !passage.frees(box)) {
            least = distance;
            nearest = box;
        }
    }
    return nearest;
}

} // namespace

bool Passage::frees(int box) const
{
    return std::ranges::find(freeBoxes, box) != freeBoxes.end();
}

Passage randomPassage(const Plan& plan, Random& random)
{
    const auto runCount = static_cast<int>(plan.runs().size());
    const int middle = random.below(runCount);
    const int reach = 4 << random.below(6);
    const int firstRun = std::max(0, middle - random.between(reach / 2, reach));
    const int lastRun = std::min(runCount - 1, middle + random.between(reach / 2, reach));
    Passage passage{
        static_cast<std::size_t>(firstRun), static_cast<std::size_t>(lastRun + 1), {plan.runs()[middle].box}};

    const std::size_t mostOthers = random.below(Passage::mostFree + 1);
    const std::size_t wanted = 1 + std::min(random.below(Passage::mostFree), mostOthers);
    for (int tries = 0; tries < 12 && passage.freeBoxes.size() < wanted; ++tries) {
        int run = random.between(firstRun, lastRun);
        while (!passage.frees(plan.runs()[run].box))
            run = run == lastRun ? firstRun : run + 1;
        const int box = random.chance(0.5)
                            ? plan.runs()[std::clamp(run + random.between(-3, 3), firstRun, lastRun)].box
                            : bystanderOf(plan, run, passage, random);
        if (!passage.frees(box))
            passage.freeBoxes.push_back(box);
    }
    return passage;
}

} // namespace gridwright
