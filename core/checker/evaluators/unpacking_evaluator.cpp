#include "core/checker/evaluators/evaluators.h"

namespace gridwright::checker::ENGINE {
namespace {

class UnpackingEvaluator : public Evaluator {
public:
    UnpackingEvaluator(SearchContext& context, Congestion& congestion, Sink sink, std::uint64_t seed)
        : m_context(context),
          m_map(context.map),
          m_forward(context.tables(Way::Forward)),
          m_congestion(congestion),
          m_sink(sink),
          m_noise(m_map.layout.spotCount())
    {
        Random random(seed);
        for (int& noise : m_noise)
            noise = seed == 0 ? 0 : random.below(8);
    }

    void noteTaken(NodeId id, Spot landing) override
    {
        m_landings.resize(id + 1);
        m_landings[id] = landing;
    }

    // If any box can be pulled to a sink and removed, only such moves are kept, one for each box.
    void relax(const ExpandedNode& parent, Vector<Candidate>& candidates) override
    {
        const Bitboard& boxes = parent.position.boxes;
        const Bitboard unused = unusedStarts(parent);
        const Bitboard sink = m_sink == Sink::AnyStart ? unused : largestGroup(unused, boxes);
        const GoalMatching& matching = m_context.deadlocks(Way::Backward).matchingFor({});
        Vector<Candidate> vanishings;
        for (const Candidate& candidate : std::views::reverse(candidates)) { // Furthest first.
            const auto [from, to] = std::pair(candidate.move.from, candidate.move.to);
            constexpr int farEnough = 6;
            if (!sink.has(to) || (!vanishings.empty() && vanishings.back().move.from == from) ||
                (candidate.move.length < farEnough &&
                 (m_congestion.shareRoom(from, to) || m_map.goals.has(to))) ||
                matching.findViolator(boxes.without(from), unused.without(to))) {
                continue;
            }
            Candidate& vanishing = vanishings.emplace_back(candidate);
            vanishing.position.boxes.remove(to);
            vanishing.move.region = m_map.regionOf(vanishing.position);
            vanishing.position.player = vanishing.move.region.first();
            vanishing.hash = PositionTree::hashOf(vanishing.position);
            vanishing.move.regionCount = m_map.countRegions(m_map.floor - vanishing.position.boxes);
        }
        if (!vanishings.empty())
            candidates = std::move(vanishings);
    }

    void evaluate(const ExpandedNode& parent, Vector<Candidate>& candidates) override
    {
        const Bitboard& boxes = parent.position.boxes;
        m_congestion.setPosition(boxes);
        const int count = boxes.count();
        const int onGoals = (boxes & m_map.goals).count();
        const int brokenLinks = m_congestion.brokenLinks();
        const ExplorerAdvisor explorer(m_map, m_context.tables(Way::Backward), parent);
        int remoteness = 0;
        boxes.forEach([&](Spot box) { remoteness += m_forward.nearest(box); });

        for (Candidate& candidate : candidates) {
            ThreadBudget::current().spend(1);
            const auto [from, to] = std::pair(candidate.move.from, candidate.move.to);
            const bool vanishes = !candidate.position.boxes.has(to);
            const int leftOnGoals =
                onGoals - (m_map.goals.has(from) ? 1 : 0) + (!vanishes && m_map.goals.has(to) ? 1 : 0);
            const int links = m_congestion.brokenLinksAfter(from, vanishes ? 0 : to);
            candidate.score.avoid(count - (vanishes ? 1 : 0), 10)
                .asDimension()
                .avoid(candidate.move.regionCount)
                .asDimension();
            candidate.score.avoid(leftOnGoals, 10).asDimension().avoid(links).asDimension();
            candidate.score.prefer(vanishes
                                       ? 1000 - candidate.move.length + m_forward.nearest(to) + m_noise[from]
                                       : remoteness - m_forward.nearest(from) + m_forward.nearest(to),
                                   14);
            candidate.advisors = advisorsFor(
                {vanishes, leftOnGoals < onGoals && candidate.move.regionCount <= parent.regionCount,
                 candidate.move.regionCount < parent.regionCount, links < brokenLinks,
                 explorer.recommends(candidate)});
        }
    }

private:
    Bitboard unusedStarts(const ExpandedNode& parent) const
    {
        Bitboard unused = m_map.start.boxes;
        for (NodeId id = parent.id; parent.tree.parentOf(id) != noNode; id = parent.tree.parentOf(id)) {
            if (!parent.tree[id].boxes.has(m_landings[id]))
                unused.remove(m_landings[id]);
        }
        return unused;
    }

    // The largest group of unused starting squares between which a box can be pushed both ways, with `boxes`
    // as walls. Groups of equal size are merged.
    Bitboard largestGroup(const Bitboard& unused, const Bitboard& boxes) const
    {
        const LoneBox routes(m_map, m_map.floor - boxes);
        Bitboard largest;
        int size = 0;
        for (Bitboard rest = unused - boxes; rest.count() >= std::max(size, 1);) {
            const Bitboard seed = Bitboard::of(rest.first());
            const Bitboard group =
                rest & routes.reach(seed, Way::Forward) & routes.reach(seed, Way::Backward);
            rest -= group;
            if (group.count() > size)
                largest = {};
            if (group.count() >= size) {
                largest |= group;
                size = group.count();
            }
        }
        return largest;
    }

    SearchContext& m_context;
    const LevelMap& m_map;
    const TargetTables& m_forward;
    Congestion& m_congestion;
    Sink m_sink;
    Vector<int> m_noise;     // Random bonuses for goals, so that each seed gives another plan.
    Vector<Spot> m_landings; // For each node, where the last box moved to or was removed.
};

} // namespace

std::unique_ptr<Evaluator> unpackingEvaluator(SearchContext& context, Congestion& congestion, Sink sink,
                                              std::uint64_t seed)
{
    return std::make_unique<UnpackingEvaluator>(context, congestion, sink, seed);
}

} // namespace gridwright::checker::ENGINE
