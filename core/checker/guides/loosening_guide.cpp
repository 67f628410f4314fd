#include "core/checker/guides/guides.h"

namespace gridwright::checker::ENGINE {
namespace {

class LooseningGuide : public Guide {
public:
    LooseningGuide(Puzzle& puzzle, Congestion& congestion, Way way, Priority priority)
        : m_terrain(puzzle.terrain),
          m_course(puzzle.course(way)),
          m_home(puzzle.course(reversed(way))),
          m_congestion(congestion),
          m_priority(priority)
    {
    }

    void rate(const Scene& scene, Vector<Offer>& offers) override
    {
        m_congestion.survey(scene.position.boxes);
        const int brokenLinks = m_congestion.brokenLinks();
        const Explorer explorer(m_terrain, m_course, scene);
        int remoteness = 0;
        scene.position.boxes.forEach([&](Spot box) { remoteness += m_home.nearest(box); });
        const int atHome = (scene.position.boxes & m_home.targets).count();

        for (Offer& offer : offers) {
            Meter::current().spend(1);
            const auto [from, to] = std::pair(offer.move.from, offer.move.to);
            const int links = m_congestion.brokenLinksAfter(from, to);
            const int stillAtHome =
                atHome - (m_home.targets.has(from) ? 1 : 0) + (m_home.targets.has(to) ? 1 : 0);
            Bitboard immobile = offer.position.boxes;
            for (const Direction direction : allDirections)
                immobile -= m_terrain.movable(offer.position.boxes, offer.move.region, m_course.live,
                                              direction, m_course.way);
            if (m_priority == Priority::Boxes)
                offer.score.avoid(stillAtHome, 10).asDimension();
            offer.score.avoid(offer.move.regionCount)
                .asDimension()
                .avoid(links)
                .asDimension()
                .avoid(immobile.count(), 10)
                .asDimension();
            offer.score.prefer(remoteness - m_home.nearest(from) + m_home.nearest(to), 14);
            offer.advisors = advisorsFor({true, offer.move.regionCount < scene.regionCount,
                                          links < brokenLinks, explorer.opensUp(offer)});
        }
    }

private:
    const Terrain& m_terrain;
    const Course& m_course;
    const Course& m_home;
    Congestion& m_congestion;
    Priority m_priority;
};

} // namespace

std::unique_ptr<Guide> looseningGuide(Puzzle& puzzle, Congestion& congestion, Way way, Priority priority)
{
    return std::make_unique<LooseningGuide>(puzzle, congestion, way, priority);
}

} // namespace gridwright::checker::ENGINE
