#include "core/checker/board/assignment.h"
#include "core/checker/evaluators/evaluators.h"

namespace gridwright::checker::ENGINE {
namespace {

class MobilityEvaluator : public Evaluator {
public:
    MobilityEvaluator(SearchContext& context, Congestion& congestion, Way way,
                      const std::optional<MobilityWeights>& weights, std::uint64_t seed)
        : m_map(context.map),
          m_tables(context.tables(way)),
          m_origin(context.tables(reversed(way))),
          m_congestion(congestion),
          m_weights(weights),
          m_remoteness(m_map.layout.spotCount())
    {
        if (weights && weights->distance > 0)
            m_assignment.emplace(m_tables.distances());
        Random random(seed);
        m_map.floor.forEach([&](Spot spot) {
            m_remoteness[spot] = m_origin.nearest(spot) + (seed == 0 ? 0 : random.below(4));
        });
    }

    void evaluate(const ExpandedNode& parent, Vector<Candidate>& candidates) override
    {
        m_congestion.setPosition(parent.position.boxes);
        if (m_assignment)
            m_assignment->solve(parent.position);
        const int brokenLinks = m_congestion.brokenLinks();
        const ExplorerAdvisor explorer(m_map, m_tables, parent);
        int remoteness = 0;
        parent.position.boxes.forEach([&](Spot box) { remoteness += m_remoteness[box]; });
        const int onOrigin = (parent.position.boxes & m_origin.targets).count();

        for (Candidate& candidate : candidates) {
            ThreadBudget::current().spend(2);
            const auto [from, to] = std::pair(candidate.move.from, candidate.move.to);
            const int regions = candidate.move.regionCount;
            const int links = m_congestion.brokenLinksAfter(from, to);
            const int unmoved =
                onOrigin - (m_origin.targets.has(from) ? 1 : 0) + (m_origin.targets.has(to) ? 1 : 0);
            const Bitboard along = movable<Direction::Up>(candidate) | movable<Direction::Down>(candidate);
            const Bitboard across =
                movable<Direction::Left>(candidate) | movable<Direction::Right>(candidate);
            const int immobile = (candidate.position.boxes - along - across).count();
            const int distance = distanceAfter(candidate);
            if (m_weights) {
                const MobilityWeights& weight = *m_weights;
                const int gains =
                    weight.reach * candidate.move.region.count() + weight.twoAxes * (along & across).count();
                const int losses = weight.immobile * immobile +
                                   weight.deadEnds * deadEndsOf(candidate.position.boxes) +
                                   weight.regions * regions + weight.links * links +
                                   weight.unmoved * unmoved + weight.distance * distance;
                candidate.score.prefer(0x20000 + gains - losses, 18);
            } else {
                candidate.score.avoid(unmoved, 10).asDimension();
            }
            candidate.score.avoid(regions)
                .asDimension()
                .avoid(links)
                .asDimension()
                .avoid(immobile, 10)
                .asDimension();
            if (m_assignment)
                candidate.score.avoid(distance, 14);
            else
                candidate.score.prefer(remoteness - m_remoteness[from] + m_remoteness[to], 14);
            candidate.advisors = advisorsFor(
                {true, regions < parent.regionCount, links < brokenLinks, explorer.recommends(candidate)});
        }
    }

private:
    template <Direction Heading>
    Bitboard movable(const Candidate& candidate) const
    {
        return m_map.movable(candidate.position.boxes, candidate.move.region, m_tables.live, Heading,
                             m_tables.way);
    }

    int distanceAfter(const Candidate& candidate)
    {
        if (!m_assignment)
            return 0;
        const Distance* row = m_tables.distances().row(candidate.move.to, candidate.position.player);
        return std::min<int>(unreachable, m_assignment->tabulatedCostAfter(candidate.move.from, row));
    }

    int deadEndsOf(const Bitboard& boxes) const
    {
        const Bitboard free = m_map.floor - boxes;
        const Bitboard up = m_map.before(free, Direction::Up);
        const Bitboard down = m_map.before(free, Direction::Down);
        const Bitboard left = m_map.before(free, Direction::Left);
        const Bitboard right = m_map.before(free, Direction::Right);
        return (free - (up & down) - (left & right) - ((up | down) & (left | right))).count();
    }

    const LevelMap& m_map;
    TargetTables& m_tables;
    const TargetTables& m_origin;
    Congestion& m_congestion;
    std::optional<MobilityWeights> m_weights;
    std::optional<Assignment> m_assignment;
    Vector<int> m_remoteness; // Each square's distance from where the search began, plus noise.
};

} // namespace

std::unique_ptr<Evaluator> mobilityEvaluator(SearchContext& context, Congestion& congestion, Way way,
                                             const std::optional<MobilityWeights>& weights,
                                             std::uint64_t seed)
{
    return std::make_unique<MobilityEvaluator>(context, congestion, way, weights, seed);
}

} // namespace gridwright::checker::ENGINE
