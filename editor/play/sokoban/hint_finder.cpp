#include "editor/play/sokoban/hint_finder.h"

#include "core/designer/quick_check.h"
#include "core/sokoban/walk.h"

#include <algorithm>

namespace gridwright {

namespace {

// What is left of the plan, if its boxes ever stand as they do in this position.
std::string restOf(const Solution& plan, const Board& start, const Board& position)
{
    if (plan.moves.empty())
        return {};
    const std::vector<Point> boxes = boxesOn(position);
    Game game(start);
    std::vector<Push> pushes;
    bool hasMet = false;
    for (const Move move : plan.moves) {
        if (move.push && std::ranges::all_of(boxes, [&](Point box) {
                return game.board().contains(box) && game.board()[box].box;
            })) {
            hasMet = true;
            pushes.clear();
        }
        game.move(move.direction);
        if (move.push)
            pushes.push_back({game.player(), move.direction});
    }
    const auto rest =
        hasMet && start.size() == position.size() ? solutionFromPushes(position, pushes) : std::nullopt;
    return rest ? lurdOf(rest->moves) : std::string();
}

} // namespace

void HintFinder::consider(const Board& position, Seconds time)
{
    forget();
    m_position = position;
    const auto search = [position, time, plan = m_plan, start = m_planStart](const JobContext<>& context) {
        const std::string rest = restOf(plan, start, position);
        return quickCheck(position, {.worthTrying = {rest},
                                     .time = time,
                                     .timeToShorten = Seconds(rest.empty() ? 0.2 : 0),
                                     .stop = context.stop});
    };
    const auto answer = [this](CheckResult result) {
        if (result.verdict == Verdict::Solved) {
            m_planStart = m_position;
            m_plan = result.solution;
        }
        m_result = std::move(result);
        emit answered();
    };
    m_job.start(search, {.onFinished = answer,
                         .onFailed = [answer](const Message& cause) { answer({.reason = {cause}}); }});
}

void HintFinder::forget()
{
    m_job.cancel();
    m_result.reset();
}

std::optional<HintFinder::Hint> HintFinder::hint() const
{
    if (!m_result || m_result->verdict != Verdict::Solved)
        return std::nullopt;
    const std::vector<Move>& moves = m_result->solution.moves;
    std::optional<Hint> hint;
    Point player = playersOn(m_position).front();
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        player = player + move->direction;
        if (!move->push)
            continue;
        if (hint && player != hint->destination)
            break;
        hint = {hint ? hint->box : player, player + move->direction, {moves.begin(), move + 1}};
    }
    return hint;
}

} // namespace gridwright
