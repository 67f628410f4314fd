#include "core/checker/guides/guides.h"

namespace gridwright::checker::ENGINE {
namespace {

class UnpackingGuide : public Guide {
public:
    UnpackingGuide(Puzzle& puzzle, Congestion& congestion, Sink sink, std::uint64_t seed)
        : m_puzzle(puzzle),
          m_terrain(puzzle.terrain),
          m_forward(puzzle.course(Way::Forward)),
          m_congestion(congestion),
          m_sink(sink),
          m_whims(m_terrain.layout.spotCount())
    {
        Random random(seed);
        for (int& whim : m_whims)
            whim = seed == 0 ? 0 : random.below(8);
    }

    void noteTaken(NodeId id, Spot landing) override
    {
        m_landings.resize(id + 1);
        m_landings[id] = landing;
    }

    // If any box can vanish, only such moves are kept, one for each box.
    void relax(const Scene& scene, Vector<Offer>& offers) override
    {
        const Bitboard& boxes = scene.position.boxes;
        const Bitboard unused = unusedStarts(scene);
        const Bitboard sink = m_sink == Sink::AnyStart ? unused : largestGroup(unused, boxes);
        const Supply& supply = m_puzzle.deadlocks(Way::Backward).supplyAround({});
        Vector<Offer> vanishings;
        for (const Offer& offer : std::views::reverse(offers)) { // Furthest first.
            const auto [from, to] = std::pair(offer.move.from, offer.move.to);
            constexpr int farEnough = 6;
            if (!sink.has(to) || (!vanishings.empty() && vanishings.back().move.from == from) ||
                (offer.move.length < farEnough &&
                 (m_congestion.shareRoom(from, to) || m_terrain.goals.has(to))) ||
                supply.findShortage(boxes.without(from), unused.without(to))) {
                continue;
            }
            Offer& vanishing = vanishings.emplace_back(offer);
            vanishing.position.boxes.remove(to);
            vanishing.move.region = m_terrain.regionOf(vanishing.position);
            vanishing.position.player = vanishing.move.region.first();
            vanishing.move.regionCount = m_terrain.countRegions(m_terrain.floor - vanishing.position.boxes);
        }
        if (!vanishings.empty())
            offers = std::move(vanishings);
    }

    void rate(const Scene& scene, Vector<Offer>& offers) override
    {
        const Bitboard& boxes = scene.position.boxes;
        m_congestion.survey(boxes);
        const int count = boxes.count();
        const int onGoals = (boxes & m_terrain.goals).count();
        const int brokenLinks = m_congestion.brokenLinks();
        const Explorer explorer(m_terrain, m_puzzle.course(Way::Backward), scene);
        int remoteness = 0;
        boxes.forEach([&](Spot box) { remoteness += m_forward.nearest(box); });

        for (Offer& offer : offers) {
            Meter::current().spend(1);
            const auto [from, to] = std::pair(offer.move.from, offer.move.to);
            const bool vanishes = !offer.position.boxes.has(to);
            const int leftOnGoals = onGoals - (m_terrain.goals.has(from) ? 1 : 0) +
                                    (!vanishes && m_terrain.goals.has(to) ? 1 : 0);
            const int links = m_congestion.brokenLinksAfter(from, vanishes ? 0 : to);
            offer.score.avoid(count - (vanishes ? 1 : 0), 10)
                .asDimension()
                .avoid(offer.move.regionCount)
                .asDimension();
            offer.score.avoid(leftOnGoals, 10).asDimension().avoid(links).asDimension();
            offer.score.prefer(vanishes ? 1000 - offer.move.length + m_forward.nearest(to) + m_whims[from]
                                        : remoteness - m_forward.nearest(from) + m_forward.nearest(to),
                               14);
            offer.advisors = advisorsFor(
                {vanishes, leftOnGoals < onGoals && offer.move.regionCount <= scene.regionCount,
                 offer.move.regionCount < scene.regionCount, links < brokenLinks, explorer.opensUp(offer)});
        }
    }

private:
    Bitboard unusedStarts(const Scene& scene) const
    {
        Bitboard unused = m_terrain.start.boxes;
        for (NodeId id = scene.id; scene.tree.parentOf(id) != noNode; id = scene.tree.parentOf(id)) {
            if (!scene.tree[id].boxes.has(m_landings[id]))
                unused.remove(m_landings[id]);
        }
        return unused;
    }

    // Of the starting squares that can be pushed from one to another and back, past `boxes`.
    Bitboard largestGroup(const Bitboard& unused, const Bitboard& boxes) const
    {
        const LoneBox routes(m_terrain, m_terrain.floor - boxes);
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

    Puzzle& m_puzzle;
    const Terrain& m_terrain;
    const Course& m_forward;
    Congestion& m_congestion;
    Sink m_sink;
    Vector<int> m_whims;     // Small preferences among goals, so that each seed gives another plan.
    Vector<Spot> m_landings; // For each node, where the box that led to it landed or vanished.
};

} // namespace

std::unique_ptr<Guide> unpackingGuide(Puzzle& puzzle, Congestion& congestion, Sink sink, std::uint64_t seed)
{
    return std::make_unique<UnpackingGuide>(puzzle, congestion, sink, seed);
}

} // namespace gridwright::checker::ENGINE
