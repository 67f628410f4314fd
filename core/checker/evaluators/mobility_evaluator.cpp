#include "core/checker/evaluators/evaluators.h"

namespace gridwright::checker::ENGINE {
namespace {

class MobilityEvaluator : public Evaluator {
public:
    MobilityEvaluator(SearchContext& context, Congestion& congestion, Way way, Priority priority)
        : m_map(context.map),
          m_tables(context.tables(way)),
          m_origin(context.tables(reversed(way))),
          m_congestion(congestion),
          m_priority(priority)
    {
    }

    void evaluate(const ExpandedNode& parent, Vector<Candidate>& candidates) override
    {
        m_congestion.setPosition(parent.position.boxes);
        const int brokenLinks = m_congestion.brokenLinks();
        const ExplorerAdvisor explorer(m_map, m_tables, parent);
        int remoteness = 0;
        parent.position.boxes.forEach([&](Spot box) { remoteness += m_origin.nearest(box); });
        const int onOrigin = (parent.position.boxes & m_origin.targets).count();

        for (Candidate& candidate : candidates) {
            ThreadBudget::current().spend(1);
            const auto [from, to] = std::pair(candidate.move.from, candidate.move.to);
            const int links = m_congestion.brokenLinksAfter(from, to);
            const int stillOnOrigin =
                onOrigin - (m_origin.targets.has(from) ? 1 : 0) + (m_origin.targets.has(to) ? 1 : 0);
            Bitboard immobile = candidate.position.boxes;
            for (const Direction direction : allDirections)
                immobile -= m_map.movable(candidate.position.boxes, candidate.move.region, m_tables.live,
                                          direction, m_tables.way);
            if (m_priority == Priority::Boxes)
                candidate.score.avoid(stillOnOrigin, 10).asDimension();
            candidate.score.avoid(candidate.move.regionCount)
                .asDimension()
                .avoid(links)
                .asDimension()
                .avoid(immobile.count(), 10)
                .asDimension();
            candidate.score.prefer(remoteness - m_origin.nearest(from) + m_origin.nearest(to), 14);
            candidate.advisors = advisorsFor({true, candidate.move.regionCount < parent.regionCount,
                                              links < brokenLinks, explorer.recommends(candidate)});
        }
    }

private:
    const LevelMap& m_map;
    const TargetTables& m_tables;
    const TargetTables& m_origin;
    Congestion& m_congestion;
    Priority m_priority;
};

} // namespace

std::unique_ptr<Evaluator> mobilityEvaluator(SearchContext& context, Congestion& congestion, Way way,
                                             Priority priority)
{
    return std::make_unique<MobilityEvaluator>(context, congestion, way, priority);
}

} // namespace gridwright::checker::ENGINE
