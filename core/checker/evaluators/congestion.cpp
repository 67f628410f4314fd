#include "core/checker/evaluators/congestion.h"

#include <cassert>

namespace gridwright::checker::ENGINE {
namespace {

// The floor that lies in some open rectangle of two squares by three.
Bitboard roomyFloor(const LevelMap& map)
{
    Bitboard roomy;
    for (const auto& [along, across] :
         {std::pair(Direction::Right, Direction::Down), std::pair(Direction::Down, Direction::Right)}) {
        const Bitboard pairs = map.floor & map.before(map.floor, across);
        const Bitboard middles = pairs & map.before(pairs, along) & map.shifted(pairs, along);
        const Bitboard strips = middles | map.before(middles, along) | map.shifted(middles, along);
        roomy |= strips | map.shifted(strips, across);
    }
    return roomy;
}

} // namespace

Congestion::Congestion(SearchContext& context)
    : m_map(context.map),
      m_linksAt(m_map.layout.spotCount()),
      m_roomOf(m_linksAt.size()),
      m_reach(m_linksAt.size()),
      m_obstructed(m_linksAt.size())
{
    findLinks();
    findHotspots(context);
}

void Congestion::setPosition(const Bitboard& boxes)
{
    m_boxes = boxes;
    m_broken = brokenAmong(m_links.empty() ? 0 : ~Links{0} >> (64 - m_links.size()), boxes);
    m_lifted = 0;
}

int Congestion::brokenLinksAfter(Spot from, Spot to)
{
    assert(m_boxes.has(from));
    const Bitboard others = m_boxes.without(from);
    if (std::exchange(m_lifted, from) != from)
        m_brokenWhenLifted = (m_broken & ~m_linksAt[from]) | brokenAmong(m_linksAt[from], others);
    Links broken = m_brokenWhenLifted;
    for (Links rest = m_linksAt[to] & ~broken; rest != 0; rest &= rest - 1) {
        if (!m_map.isEasyToPass(to, m_links[std::countr_zero(rest)].area - others))
            broken |= brokenAmong(rest & (0 - rest), others.with(to));
    }
    return std::popcount(broken);
}

int Congestion::hotspots(const Bitboard& boxes) const
{
    int count = 0;
    (boxes & m_obstructive).forEach([&](Spot box) { count += m_obstructed[box].meets(boxes) ? 1 : 0; });
    return count;
}

void Congestion::findLinks()
{
    const Bitboard roomy = roomyFloor(m_map);
    Vector<Bitboard> rooms;
    m_map.forEachRegion(roomy, [&](const Bitboard& room) {
        rooms.push_back(room);
        room.forEach([&](Spot spot) { m_roomOf[spot] = static_cast<int>(rooms.size()); });
    });
    for (std::size_t a = 0; a < rooms.size(); ++a) {
        for (std::size_t b = 0; b < a && m_links.size() < 64; ++b) {
            const Bitboard both = rooms[a] | rooms[b];
            const Bitboard area = m_map.flood(rooms[a].first(), (m_map.floor - roomy) | both);
            if (!area.covers(both))
                continue;
            area.forEach([&](Spot spot) { m_linksAt[spot] |= Links{1} << m_links.size(); });
            m_links.push_back({both, area});
        }
    }
}

void Congestion::findHotspots(SearchContext& context)
{
    const Bitboard& live = context.tables(Way::Forward).live;
    live.forEach([&](Spot spot) { m_reach[spot] = context.loneBox.reach(Bitboard::of(spot), Way::Forward); });

    // Goals that are reachable from the same squares are treated alike, so only one of them is tested.
    Vector<std::pair<Spot, Bitboard>> goalSources;
    m_map.goals.forEach([&](Spot goal) {
        const Bitboard sources = context.loneBox.reach(Bitboard::of(goal), Way::Backward) - m_map.goals;
        if (std::ranges::find(goalSources, sources, &std::pair<Spot, Bitboard>::second) == goalSources.end())
            goalSources.emplace_back(goal, sources);
    });
    (live - m_map.goals).forEach([&](Spot obstacle) {
        const LoneBox hindered(m_map, m_map.floor.without(obstacle));
        for (const auto& [goal, sources] : goalSources)
            m_obstructed[obstacle] |=
                sources.without(obstacle) - hindered.reach(Bitboard::of(goal), Way::Backward);
        if (!m_obstructed[obstacle].isEmpty())
            m_obstructive.add(obstacle);
    });
}

Congestion::Links Congestion::brokenAmong(Links links, const Bitboard& boxes) const
{
    Links broken = 0;
    for (; links != 0; links &= links - 1) {
        const Link& link = m_links[std::countr_zero(links)];
        const Bitboard free = link.rooms - boxes;
        if (free.isEmpty() || !m_map.flood(free.first(), link.area - boxes).covers(free))
            broken |= links & (0 - links);
    }
    return broken;
}

} // namespace gridwright::checker::ENGINE
