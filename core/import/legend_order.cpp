#include "core/import/legend_order.h"

#include <algorithm>
#include <numeric>

namespace gridwright {
namespace {

constexpr std::size_t mostPartials = 200'000;

// For a role that another symbol has already. Two kinds of wall are common, and two kinds of box are not.
Penalty penaltyForSharing(Role role, const RolePenalties& own)
{
    const bool isGround = role == Role::Floor || role == Role::Wall || role == Role::Outside;
    const auto isFarWorse = [&](Role other) {
        return other == role || own[other] > own[role] + 2 * clearLead;
    };
    if (!isGround)
        return 4;
    return std::ranges::all_of(allRoles, isFarWorse) ? 0 : 1;
}

Penalty leastOf(const RolePenalties& penalties)
{
    return penalties[penalties.likeliest()];
}

} // namespace

LegendOrder::LegendOrder(const Transcript& transcript, std::optional<Kind> onlyKind)
    : m_hasStatedStart(std::ranges::all_of(transcript.grids,
                                           [](const SymbolGrid& grid) { return grid.start.has_value(); }))
{
    constexpr std::size_t mostGridsCounted = 500;
    for (const SymbolGrid& grid : transcript.grids | std::views::take(mostGridsCounted)) {
        m_counts.push_back(countsIn(grid, transcript.symbols.size()));
        m_listed.push_back({grid.listedBoxes.size(), grid.listedGoals.size()});
    }
    for (const Kind kind : {Kind::Sokoban, Kind::Maze}) {
        Penalty bound = 0;
        for (std::size_t id = 0; id < transcript.symbols.size(); ++id)
            bound += leastOf(m_penalties[static_cast<std::size_t>(kind)].emplace_back(
                penaltiesOf(transcript.symbols[id], id, kind)));
        const bool fitsWalls = kind == Kind::Maze || !transcript.grids.front().hasThinWalls();
        if (kind == onlyKind.value_or(kind) && fitsWalls && bound < ruledOut)
            m_queue.push({bound, kind, {}});
    }
}

// The symbol's own, and what its number of cells says.
RolePenalties LegendOrder::penaltiesOf(const Symbol& symbol, std::size_t id, Kind kind) const
{
    const std::vector<std::size_t>& counts = m_counts.front();
    const std::size_t count = counts[id];
    const bool isCommon = count > 4 && 5 * count > std::reduce(counts.begin(), counts.end());
    const auto hasAtMostOne = [&](const auto& each) { return each[id] <= 1; };
    const bool isSingle = kind == Kind::Maze
                              ? count <= 1
                              : areMost(std::ranges::count_if(m_counts, hasAtMostOne), m_counts.size());

    if (kind == Kind::Maze && count == 0) // Only the first grid becomes a maze.
        return {{Role::Floor, 0}};
    RolePenalties penalties = symbol.penaltiesIn(kind);
    for (const Role role : allRoles) {
        const Square square = squareFor(role);
        if (!suits(role, kind) || (square.player && !isSingle))
            penalties[role] = ruledOut;
        else if (symbol.isLabelled)
            continue;
        else if (isCommon && (square.goal || square.box))
            penalties[role] += kind == Kind::Maze ? ruledOut : 2;
        else if (kind == Kind::Maze && role == Role::Goal && count > 1)
            penalties[role] += penalties[role] > 0 || count > 4 ? 2 * clearLead : 2;
    }
    return penalties;
}

std::optional<Proposal> LegendOrder::next(Penalty limit)
{
    while (!m_queue.empty() && m_queue.top().bound < limit && !hasGivenUp()) {
        const Partial partial = m_queue.top();
        m_queue.pop();
        if (partial.legend.size() < m_counts.front().size())
            extend(partial);
        else if (addsUp(partial.kind, partial.legend))
            return Proposal{partial.kind, partial.legend, partial.bound};
    }
    return std::nullopt;
}

bool LegendOrder::hasGivenUp() const
{
    return m_queue.size() > mostPartials || m_steps > 2 * mostPartials;
}

void LegendOrder::extend(const Partial& partial)
{
    ++m_steps;
    const RolePenalties& penalties =
        m_penalties[static_cast<std::size_t>(partial.kind)][partial.legend.size()];
    for (const Role role : allRoles) {
        if (penalties[role] >= ruledOut)
            continue;
        const bool isShared = std::ranges::count(partial.legend, role) > 0;
        Partial longer = partial;
        longer.bound +=
            penalties[role] - leastOf(penalties) + (isShared ? penaltyForSharing(role, penalties) : 0);
        longer.legend.push_back(role);
        m_queue.push(std::move(longer));
    }
}

bool LegendOrder::addsUp(Kind kind, const Legend& legend) const
{
    const auto addsUpIn = [&](std::size_t grid) {
        const std::vector<std::size_t>& counts = m_counts[grid];
        const auto total = [&](auto has) {
            std::size_t sum = 0;
            for (std::size_t id = 0; id < legend.size(); ++id)
                sum += has(squareFor(legend[id])) ? counts[id] : 0;
            return sum;
        };
        const std::size_t players = total([](Square square) { return square.player; });
        const std::size_t boxes = m_listed[grid].boxes + total([](Square square) { return square.box; });
        if (kind == Kind::Maze)
            return players <= 1;
        return (players == 1 || (players == 0 && m_hasStatedStart)) && boxes > 0 &&
               boxes == m_listed[grid].goals + total([](Square square) { return square.goal; });
    };
    if (kind == Kind::Maze)
        return addsUpIn(0);
    const auto grids = std::views::iota(0, static_cast<int>(m_counts.size()));
    return areMost(std::ranges::count_if(grids, addsUpIn), m_counts.size());
}

} // namespace gridwright
