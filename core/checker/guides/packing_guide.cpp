#include "core/checker/guides/guides.h"
#include "core/checker/guides/packing_plan.h"

namespace gridwright::checker::ENGINE {
namespace {

// Ways of weighing the features, each of which suits some levels.
struct Taste {
    bool evacuatesFirst = false;  // Doomed boxes matter more than free floor.
    bool tracksRoomLinks = false; // They are a dimension of feature space.
    bool blendsFeatures = false;  // Packing a box need not outweigh all the harm that it does.
    bool keepsBoxesNear = false;  // Otherwise they wait far from the goals, out of the entrance.
};

Taste tasteOf(Random& random)
{
    const unsigned bits = random.below(16U);
    return {(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0, (bits & 8U) != 0};
}

class PackingGuide : public Guide {
public:
    PackingGuide(Puzzle& puzzle, Congestion& congestion, const Path& unpacking, std::uint64_t seed)
        : m_puzzle(puzzle),
          m_forward(puzzle.course(Way::Forward)),
          m_congestion(congestion),
          m_plan(puzzle, unpacking),
          m_worth(puzzle.terrain.layout.spotCount())
    {
        Random random(seed);
        if (seed != 0)
            m_taste = tasteOf(random);
        for (Spot spot = 0; spot < m_worth.size(); ++spot) {
            const int distance = m_forward.nearest(spot);
            const int whim = seed == 0 ? 0 : random.below(6);
            m_worth[spot] = (m_taste.keepsBoxesNear ? std::max(0, 60 - distance) : distance) + whim;
        }
    }

    void rate(const Scene& scene, Vector<Offer>& offers) override
    {
        m_puzzle.packingOrder = m_plan.order();
        const Bitboard& boxes = scene.position.boxes;
        m_congestion.survey(boxes);
        const Features now = featuresOf(boxes, scene.regionCount, m_congestion.brokenLinks());
        const PackingPlan::Stage& stage = m_plan[now.stage];
        const Vector<Distance>& toNext = m_plan.distancesToNext(now.stage);
        const Explorer explorer(m_puzzle.terrain, m_forward, scene);
        int worth = 0;
        boxes.forEach([&](Spot box) { worth += m_worth[box]; });

        bool canPack = false;
        for (Offer& offer : offers) {
            Meter::current().spend(1);
            const auto [from, to] = std::pair(offer.move.from, offer.move.to);
            const Features after = featuresOf(offer.position.boxes, offer.move.regionCount,
                                              m_congestion.brokenLinksAfter(from, to));
            offer.score = scoreOf(after).prefer(worth - m_worth[from] + m_worth[to], 14);
            if (after.stage < now.stage)
                continue;

            const bool isReversible = m_congestion.canTravel(to, from);
            const bool doesNoHarm = after.regions <= now.regions && after.brokenLinks <= now.brokenLinks;
            canPack = canPack || after.stage > now.stage;
            offer.advisors =
                advisorsFor({after.stage > now.stage, after.regions < now.regions,
                             after.brokenLinks < now.brokenLinks, after.hotspots < now.hotspots && doesNoHarm,
                             after.doomed < now.doomed, isReversible && explorer.opensUp(offer)});
            // The box nearest to the next square, or to the doomed ones, is sent furthest away.
            if (doesNoHarm && toNext[to] > toNext[from] && toNext[to] != unreachable &&
                !stage.boxes.has(from))
                offer.progress = (unreachable - toNext[from]) * 1024 + std::min<int>(toNext[to], 1023);
        }
        if (canPack) {
            for (Offer& offer : offers)
                offer.progress = 0;
        }
    }

private:
    struct Features {
        int stage;
        int regions;
        int brokenLinks;
        int doomed;
        int hotspots;
    };

    Features featuresOf(const Bitboard& boxes, int regions, int brokenLinks) const
    {
        const int stage = m_plan.stageOf(boxes);
        return {stage, regions, brokenLinks, (boxes & m_plan[stage].doomed).count(),
                m_congestion.hotspots(boxes)};
    }

    Score scoreOf(const Features& features) const
    {
        const auto [stage, regions, brokenLinks, doomed, hotspots] = features;
        Score score;
        if (m_taste.blendsFeatures)
            score.prefer(100 + stage - doomed - 2 * regions - brokenLinks, 8);
        score.prefer(stage, 10).asDimension();
        if (m_taste.evacuatesFirst)
            score.avoid(doomed, 6).asDimension();
        score.avoid(regions, 6).asDimension().avoid(brokenLinks, 6);
        if (m_taste.tracksRoomLinks)
            score.asDimension();
        return score.avoid(doomed, 6).asDimension().avoid(hotspots, 6);
    }

    Puzzle& m_puzzle;
    const Course& m_forward;
    Congestion& m_congestion;
    PackingPlan m_plan;
    Vector<int> m_worth; // Of each square, as a place for a box to wait.
    Taste m_taste;
};

} // namespace

std::unique_ptr<Guide> packingGuide(Puzzle& puzzle, Congestion& congestion, const Path& unpacking,
                                    std::uint64_t seed)
{
    return std::make_unique<PackingGuide>(puzzle, congestion, unpacking, seed);
}

} // namespace gridwright::checker::ENGINE
