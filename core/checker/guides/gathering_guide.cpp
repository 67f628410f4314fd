#include "core/checker/board/assignment.h"
#include "core/checker/guides/guides.h"

namespace gridwright::checker::ENGINE {
namespace {

class GatheringGuide : public Guide {
public:
    GatheringGuide(Puzzle& puzzle, Way way, const Bitboard& targets, Priority priority)
        : m_terrain(puzzle.terrain),
          m_course(puzzle.course(way)),
          m_targets(targets),
          m_distances(m_terrain, puzzle.loneBox, targets, way),
          m_assignment(m_distances),
          m_priority(priority)
    {
    }

    void rate(const Scene& scene, Vector<Offer>& offers) override
    {
        const int distance = m_assignment.solve(scene.position.boxes, scene.region);
        const int gathered = (scene.position.boxes & m_targets).count();
        const Explorer explorer(m_terrain, m_course, scene);
        for (Offer& offer : offers) {
            const auto [from, to] = std::pair(offer.move.from, offer.move.to);
            const int nowGathered = gathered - (m_targets.has(from) ? 1 : 0) + (m_targets.has(to) ? 1 : 0);
            const int left = m_assignment.costAfter(from, m_distances.row(to, offer.move.region));
            const int regions = offer.move.regionCount;
            offer.score.avoid(left == Assignment::impossible ? 1 : 0, 1);
            if (m_priority == Priority::Room)
                offer.score.avoid(regions).asDimension().prefer(nowGathered, 10).asDimension();
            else
                offer.score.prefer(nowGathered, 10).asDimension().avoid(regions).asDimension();
            offer.score.avoid(left, 16);
            offer.advisors =
                advisorsFor({nowGathered > gathered, regions < scene.regionCount,
                             left < distance && regions <= scene.regionCount, explorer.opensUp(offer)});
        }
    }

private:
    const Terrain& m_terrain;
    const Course& m_course;
    Bitboard m_targets;
    Distances m_distances;
    Assignment m_assignment;
    Priority m_priority;
};

} // namespace

std::unique_ptr<Guide> gatheringGuide(Puzzle& puzzle, Way way, const Bitboard& targets, Priority priority)
{
    return std::make_unique<GatheringGuide>(puzzle, way, targets, priority);
}

} // namespace gridwright::checker::ENGINE
