#include "core/checker/search/feature_search.h"

#include "core/checker/deadlocks/freeze.h"
#include "core/checker/deadlocks/pi_corral.h"

namespace gridwright::checker::ENGINE {

FeatureSearch::FeatureSearch(Puzzle& puzzle, Way way, Guide& guide)
    : m_puzzle(puzzle),
      m_terrain(puzzle.terrain),
      m_course(puzzle.course(way)),
      m_guide(guide),
      m_moves(m_terrain)
{
    for (const Position& root : puzzle.roots(way)) {
        if (way == Way::Forward && puzzle.startsSolved())
            m_tree.insertHidden(root);
        else
            m_tree.insert(root, noNode);
        m_nodes.append({.cell = cellFor(0)});
    }
    m_rootCount = m_tree.size();
}

std::optional<Path> FeatureSearch::step()
{
    Meter::current().spend(2);
    if (m_nextRoot < m_rootCount)
        return expand(m_nextRoot++, 0);

    Cell& cell = chooseCell();
    const Turn turn = cell.top();
    cell.pop();
    --m_waiting;
    if (isUnderDeadNode(turn.id))
        return std::nullopt;
    const Child child = m_children[m_nodes[turn.id].nextChild++];
    enqueue(turn.id);

    Position position{m_tree[turn.id].boxes.without(child.from), child.player};
    if (child.vanishes == 0)
        position.boxes.add(child.to);
    if (!m_tree.insert(position, turn.id))
        return std::nullopt;
    const NodeId id = m_tree.size() - 1;
    m_guide.noteTaken(id, child.to);

    // A setback opens no cell of its own. It competes inside the cell of the best position before it.
    const Node& parent = m_nodes[turn.id];
    const bool isRecord = child.score > parent.record;
    m_nodes.append({.record = isRecord ? child.score : parent.record,
                    .cell = isRecord ? child.cell : parent.cell,
                    .weight = turn.weight});
    return expand(id, child.to);
}

// Every other turn goes to the best position's cell.
FeatureSearch::Cell& FeatureSearch::chooseCell()
{
    m_favoursBest = !m_favoursBest;
    if (Cell& best = m_cells[m_nodes[m_best].cell]; m_favoursBest && !best.empty())
        return best;
    do {
        m_turn = (m_turn + 1) % m_rota.size();
    } while (m_cells[m_rota[m_turn]].empty());
    return m_cells[m_rota[m_turn]];
}

std::uint32_t FeatureSearch::cellFor(std::uint64_t features)
{
    const auto [entry, isNew] =
        m_cellOfFeatures.try_emplace(features, static_cast<std::uint32_t>(m_cells.size()));
    if (isNew) {
        m_cells.emplace_back();
        m_isOnRota.push_back(false);
    }
    return entry->second;
}

void FeatureSearch::enqueue(NodeId id)
{
    const Node& node = m_nodes[id];
    if (node.nextChild == node.endOfChildren)
        return;
    if (!m_isOnRota[node.cell]) { // A new cell has the next turn.
        m_isOnRota[node.cell] = true;
        m_rota.insert(m_rota.begin() + static_cast<std::ptrdiff_t>(std::min(m_turn + 1, m_rota.size())),
                      node.cell);
    }
    const Child& next = m_children[node.nextChild];
    m_cells[node.cell].push({node.weight + (next.isAdvised != 0 ? 0 : 1), id, next.score});
    ++m_waiting;
}

// A position with many descendants and no solution is worth a closer look for a deadlock.
bool FeatureSearch::isUnderDeadNode(NodeId id)
{
    for (NodeId at = id; at != noNode; at = m_tree.parentOf(at)) {
        Node& node = m_nodes[at];
        const std::int64_t effort = std::int64_t{64} << node.studies;
        if (++node.descendants >= effort && !node.isDead && m_course.way == Way::Forward &&
            m_studyAllowance > 0) {
            const Work before = Meter::current().work();
            node.isDead = m_puzzle.deadlocks(Way::Forward).study(m_tree[at], static_cast<int>(effort));
            ++node.studies;
            m_studyAllowance -= (Meter::current().work() - before) * (node.isDead ? 1 : 2);
        }
        if (node.isDead) {
            for (; id != at; id = m_tree.parentOf(id))
                m_nodes[id].isDead = true;
            return true;
        }
    }
    return false;
}

std::optional<Path> FeatureSearch::expand(NodeId id, Spot moved)
{
    const Position& position = m_tree[id];
    const Bitboard region = m_terrain.regionOf(position);
    if (m_puzzle.rejects(m_course.way, position, region, moved))
        return std::nullopt;

    const Scene scene{m_tree, id, position, region, m_terrain.countRegions(m_terrain.floor - position.boxes)};
    gatherOffers(scene);
    for (const Offer& offer : m_offers) {
        if (const NodeId met = m_other->find(offer.position); met != noNode) {
            Path path = m_tree.pathTo(id);
            path.push_back(offer.position);
            return joined(std::move(path), m_other->pathTo(met), m_course.way);
        }
    }
    m_guide.relax(scene, m_offers);
    if (const Node& best = m_nodes[m_best];
        (m_nodes[id].record > best.record) && (!m_offers.empty() || position.boxes.isEmpty()))
        m_best = id;
    std::erase_if(m_offers, [&](const Offer& offer) { return m_tree.find(offer.position) != noNode; });
    if (!m_offers.empty()) {
        m_guide.rate(scene, m_offers);
        keepOffers(id);
    }
    return std::nullopt;
}

void FeatureSearch::gatherOffers(const Scene& scene)
{
    const Bitboard& boxes = scene.position.boxes;
    const bool isForward = m_course.way == Way::Forward;
    Bitboard movable;
    if (isForward) {
        for (const Bitboard& pushable :
             pushesWorthTrying(m_terrain, m_course, boxes, scene.region, m_terrain.goals))
            movable |= pushable;
    } else {
        for (const Direction direction : allDirections)
            movable |= m_terrain.movable(boxes, scene.region, m_course.live, direction, Way::Backward);
    }

    m_offers.clear();
    movable.forEach([&](Spot box) {
        const Bitboard others = boxes.without(box);
        for (const BoxMove& move :
             m_moves.of(box, boxes, scene.region, scene.regionCount, m_course.live, m_course.way)) {
            if (move.to == box)
                continue;
            Position child{others.with(move.to), move.region.first()};
            if (!isForward || !freezesOffGoal(m_terrain, m_course, child.boxes, move.to))
                m_offers.push_back({move, std::move(child)});
        }
    });
    Meter::current().spend(std::ssize(m_offers));
    m_studyAllowance += 3 * std::ssize(m_offers);
}

void FeatureSearch::keepOffers(NodeId id)
{
    m_sorted.clear();
    constexpr std::size_t mostAdvisors = 8;
    std::array<std::size_t, mostAdvisors> favourites{};
    std::array<std::pair<int, std::uint64_t>, mostAdvisors> ranks{};
    const auto propose = [&](std::size_t advisor, int progress, std::uint64_t score) {
        if (progress > 0 && std::pair(progress, score) > ranks[advisor]) {
            ranks[advisor] = {progress, score};
            favourites[advisor] = m_sorted.size();
        }
    };
    std::pair<std::uint64_t, std::uint32_t> lastCell{0, cellFor(0)};
    for (const Offer& offer : m_offers) {
        const std::uint64_t score = offer.score.value();
        for (unsigned rest = offer.advisors; rest != 0; rest &= rest - 1)
            propose(1 + std::countr_zero(rest), 1, score);
        propose(0, offer.progress, score);
        if (score > m_nodes[id].record && offer.score.cell() != lastCell.first)
            lastCell = {offer.score.cell(), cellFor(offer.score.cell())};
        m_sorted.push_back({score, lastCell.second, offer.move.from, offer.move.to,
                            offer.position.player & 0x3fffffffU, 0,
                            offer.position.boxes.has(offer.move.to) ? 0U : 1U});
    }
    for (std::size_t advisor = 0; advisor < ranks.size(); ++advisor) {
        if (ranks[advisor].first > 0)
            m_sorted[favourites[advisor]].isAdvised = 1;
    }
    // The order is total, so that every standard library sorts alike.
    std::ranges::sort(m_sorted, std::greater(), [](const Child& child) {
        return std::tuple(child.isAdvised != 0, child.score, child.from, child.to, Spot{child.player});
    });

    m_nodes[id].nextChild = m_children.size();
    for (const Child& child : m_sorted)
        m_children.append(child);
    m_nodes[id].endOfChildren = m_children.size();
    enqueue(id);
}

} // namespace gridwright::checker::ENGINE
