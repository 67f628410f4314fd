#include "core/checker/board/assignment.h"
#include "core/checker/evaluators/evaluators.h"

namespace gridwright::checker::ENGINE {
namespace {

class DistanceEvaluator : public Evaluator {
public:
    DistanceEvaluator(SearchContext& context, Way way, const Bitboard& targets, Priority priority)
        : m_map(context.map),
          m_tables(context.tables(way)),
          m_targets(targets),
          m_distances(m_map, context.loneBox, targets, way),
          m_assignment(m_distances),
          m_priority(priority)
    {
    }

    void evaluate(const ExpandedNode& parent, Vector<Candidate>& candidates) override
    {
        const int distance = m_assignment.solve(parent.position);
        const int onTargets = (parent.position.boxes & m_targets).count();
        const ExplorerAdvisor explorer(m_map, m_tables, parent);
        for (Candidate& candidate : candidates) {
            const auto [from, to] = std::pair(candidate.move.from, candidate.move.to);
            const int nowOnTargets = onTargets - (m_targets.has(from) ? 1 : 0) + (m_targets.has(to) ? 1 : 0);
            const int left =
                m_assignment.tabulatedCostAfter(from, m_distances.row(to, candidate.position.player));
            const int regions = candidate.move.regionCount;
            candidate.score.avoid(left == Assignment::impossible ? 1 : 0, 1);
            if (m_priority == Priority::Room)
                candidate.score.avoid(regions).asDimension().prefer(nowOnTargets, 10).asDimension();
            else if (m_priority == Priority::Nearness)
                candidate.score.avoid(regions)
                    .asDimension()
                    .avoid(left / 2, 14)
                    .asDimension()
                    .prefer(nowOnTargets, 10);
            else
                candidate.score.prefer(nowOnTargets, 10).asDimension().avoid(regions).asDimension();
            candidate.score.avoid(left, 16);
            candidate.advisors = advisorsFor({nowOnTargets > onTargets, regions < parent.regionCount,
                                              left < distance && regions <= parent.regionCount,
                                              explorer.recommends(candidate)});
        }
    }

private:
    const LevelMap& m_map;
    const TargetTables& m_tables;
    Bitboard m_targets;
    Distances m_distances;
    Assignment m_assignment;
    Priority m_priority;
};

} // namespace

std::unique_ptr<Evaluator> distanceEvaluator(SearchContext& context, Way way, const Bitboard& targets,
                                             Priority priority)
{
    return std::make_unique<DistanceEvaluator>(context, way, targets, priority);
}

} // namespace gridwright::checker::ENGINE
