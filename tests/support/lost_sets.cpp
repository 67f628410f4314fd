#include "tests/support/lost_sets.h"

#include <algorithm>
#include <deque>
#include <unordered_set>
#include <utility>

namespace gridwright::test {
namespace {

class PushSearch {
public:
    explicit PushSearch(const Board& level)
        : m_squares(level.begin(), level.end()), m_width(level.size().width), m_isLive(m_squares.size())
    {
        for (const Point goal : goalsOn(level))
            markLive(static_cast<int>(level.size().indexOf(goal)));
    }

    // A state is the player's square and then the boxes', in order.
    bool canAllReachGoals(const std::u16string& start, bool needsPush)
    {
        if (!needsPush && isWon(start))
            return true;
        for (m_open = {start}; !m_open.empty(); m_open.pop_front()) {
            if (pushWinsFrom(m_open.front()))
                return true;
        }
        return false;
    }

private:
    bool isWon(const std::u16string& state) const
    {
        return std::ranges::all_of(state.substr(1), [&](char16_t box) { return m_squares[box].goal; });
    }

    // From a live square, a box could be pushed to a goal if the player could stand wherever it liked.
    void markLive(int square)
    {
        if (m_squares[square].wall || std::exchange(m_isLive[square], 1) != 0)
            return;
        for (const int step : {1, -1, m_width, -m_width}) {
            const int player = square + 2 * step;
            if (player >= 0 && player < std::ssize(m_squares) && !m_squares[player].wall)
                markLive(square + step);
        }
    }

    bool pushWinsFrom(const std::u16string& state)
    {
        const auto isFree = [&](int square) {
            return !m_squares[square].wall &&
                   state.find(static_cast<char16_t>(square), 1) == std::u16string::npos;
        };
        std::vector<char> isReached(m_squares.size());
        std::vector<int> reached{state[0]};
        std::vector<std::pair<int, int>> pushes;
        isReached[state[0]] = 1;
        for (std::size_t index = 0; index < reached.size(); ++index) {
            for (const int step : {1, -1, m_width, -m_width}) {
                const int to = reached[index] + step;
                if (isFree(to) && std::exchange(isReached[to], 1) == 0)
                    reached.push_back(to);
                else if (!m_squares[to].wall && !isFree(to) && isFree(to + step) && m_isLive[to + step] != 0)
                    pushes.emplace_back(to, to + step);
            }
        }
        if (!m_seen.insert(static_cast<char16_t>(std::ranges::min(reached)) + state.substr(1)).second)
            return false;
        for (const auto& [from, to] : pushes) {
            std::u16string& next = m_open.emplace_back(state);
            next[state.find(static_cast<char16_t>(from), 1)] = static_cast<char16_t>(to);
            next[0] = static_cast<char16_t>(from);
            std::sort(next.begin() + 1, next.end());
            if (isWon(next))
                return true;
        }
        return false;
    }

    std::vector<Square> m_squares;
    int m_width;
    std::vector<char> m_isLive;
    std::deque<std::u16string> m_open;
    std::unordered_set<std::u16string> m_seen;
};

} // namespace

bool canAllReachGoals(const Board& level, const std::vector<Point>& boxes)
{
    const auto codeOf = [&](Point point) { return static_cast<char16_t>(level.size().indexOf(point)); };
    std::u16string start(1, codeOf(playersOn(level).front()));
    std::ranges::transform(boxes, std::back_inserter(start), codeOf);
    std::sort(start.begin() + 1, start.end());
    // A level that starts solved must be disturbed.
    return PushSearch(level).canAllReachGoals(start, boxes.size() == boxesOn(level).size());
}

} // namespace gridwright::test
