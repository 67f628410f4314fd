#include "core/checker/evaluators/evaluators.h"
#include "core/checker/evaluators/packing_plan.h"

namespace gridwright::checker::ENGINE {
namespace {

// Options for how the features are weighted. Different levels need different ones.
struct Weights {
    bool ranksOutOfPlanFirst = false; // Out-of-plan boxes rank above connectivity.
    bool tracksRoomLinks = false;     // Room connectivity is a dimension of feature space.
    bool blendsFeatures = false;      // Rank by a weighted sum first, instead of by boxes packed.
    bool keepsBoxesNear = false;      // If false, waiting boxes are kept far from the goals.
};

Weights randomWeights(Random& random)
{
    const unsigned bits = random.below(16U);
    return {(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0, (bits & 8U) != 0};
}

class PackingEvaluator : public Evaluator {
public:
    PackingEvaluator(SearchContext& context, Congestion& congestion, const Path& unpacking,
                     std::uint64_t seed)
        : m_context(context),
          m_forward(context.tables(Way::Forward)),
          m_congestion(congestion),
          m_plan(context, unpacking),
          m_squareScores(context.map.layout.spotCount())
    {
        Random random(seed);
        if (seed != 0)
            m_weights = randomWeights(random);
        for (Spot spot = 0; spot < m_squareScores.size(); ++spot) {
            const int distance = m_forward.nearest(spot);
            const int noise = seed == 0 ? 0 : random.below(6);
            m_squareScores[spot] = (m_weights.keepsBoxesNear ? std::max(0, 60 - distance) : distance) + noise;
        }
    }

    void evaluate(const ExpandedNode& parent, Vector<Candidate>& candidates) override
    {
        m_context.packingOrder = m_plan.order();
        const Bitboard& boxes = parent.position.boxes;
        m_congestion.setPosition(boxes);
        const Features now = featuresOf(boxes, parent.regionCount, m_congestion.brokenLinks());
        const PackingPlan::Stage& stage = m_plan[now.stage];
        const Vector<Distance>& toNext = m_plan.distancesToNext(now.stage);
        const ExplorerAdvisor explorer(m_context.map, m_forward, parent);
        int squareScore = 0;
        boxes.forEach([&](Spot box) { squareScore += m_squareScores[box]; });

        bool canPack = false;
        for (Candidate& candidate : candidates) {
            ThreadBudget::current().spend(1);
            const auto [from, to] = std::pair(candidate.move.from, candidate.move.to);
            const Features after = featuresOf(candidate.position.boxes, candidate.move.regionCount,
                                              m_congestion.brokenLinksAfter(from, to));
            candidate.score =
                scoreOf(after).prefer(squareScore - m_squareScores[from] + m_squareScores[to], 14);
            if (after.stage < now.stage)
                continue;

            const bool isReversible = m_congestion.canTravel(to, from);
            const bool doesNoHarm = after.regions <= now.regions && after.brokenLinks <= now.brokenLinks;
            canPack = canPack || after.stage > now.stage;
            candidate.advisors = advisorsFor(
                {after.stage > now.stage, after.regions < now.regions, after.brokenLinks < now.brokenLinks,
                 after.hotspots < now.hotspots && doesNoHarm, after.outOfPlan < now.outOfPlan,
                 isReversible && explorer.recommends(candidate)});
            // The opener advisor takes the box nearest to the next square to fill, and moves it as far from
            // that square as it can.
            if (doesNoHarm && toNext[to] > toNext[from] && toNext[to] != unreachable &&
                !stage.boxes.has(from))
                candidate.progress = (unreachable - toNext[from]) * 1024 + std::min<int>(toNext[to], 1023);
        }
        if (canPack) {
            for (Candidate& candidate : candidates)
                candidate.progress = 0;
        }
    }

private:
    struct Features {
        int stage;
        int regions;
        int brokenLinks;
        int outOfPlan;
        int hotspots;
    };

    Features featuresOf(const Bitboard& boxes, int regions, int brokenLinks) const
    {
        const int stage = m_plan.stageOf(boxes);
        return {stage, regions, brokenLinks, (boxes & m_plan[stage].outOfPlan).count(),
                m_congestion.hotspots(boxes)};
    }

    Score scoreOf(const Features& features) const
    {
        const auto [stage, regions, brokenLinks, outOfPlan, hotspots] = features;
        Score score;
        if (m_weights.blendsFeatures)
            score.prefer(100 + stage - outOfPlan - 2 * regions - brokenLinks, 8);
        score.prefer(stage, 10).asDimension();
        if (m_weights.ranksOutOfPlanFirst)
            score.avoid(outOfPlan, 6).asDimension();
        score.avoid(regions, 6).asDimension().avoid(brokenLinks, 6);
        if (m_weights.tracksRoomLinks)
            score.asDimension();
        return score.avoid(outOfPlan, 6).asDimension().avoid(hotspots, 6);
    }

    SearchContext& m_context;
    const TargetTables& m_forward;
    Congestion& m_congestion;
    PackingPlan m_plan;
    Vector<int> m_squareScores; // How good each square is for a box that waits to be packed.
    Weights m_weights;
};

} // namespace

std::unique_ptr<Evaluator> packingEvaluator(SearchContext& context, Congestion& congestion,
                                            const Path& unpacking, std::uint64_t seed)
{
    return std::make_unique<PackingEvaluator>(context, congestion, unpacking, seed);
}

} // namespace gridwright::checker::ENGINE
