#include "editor/play/sokoban/hint_finder.h"

#include "core/designer/pull_plan.h"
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

// The same for pulls, after which the player stands exactly where the plan has it.
std::optional<Solution> restOfPulls(const Solution& plan, const Board& start, const Board& position)
{
    if (plan.moves.empty())
        return std::nullopt;
    Game game(start, Rules::Pulling);
    for (auto move = plan.moves.begin(); move != plan.moves.end(); ++move) {
        if (position.contains(game.player()) && position[game.player()].player && game.board() == position)
            return Solution{{move, plan.moves.end()}, plan.pushes - game.pushes()};
        game.move(move->direction, move->push);
    }
    return std::nullopt;
}

} // namespace

void HintFinder::consider(const Board& position, Seconds time)
{
    if (m_rules != Rules::Pushing)
        m_plan = {};
    const auto search = [position, time, plan = m_plan, start = m_planStart](const JobContext<>& context) {
        const std::string rest = restOf(plan, start, position);
        return quickCheck(position, {.worthTrying = {rest},
                                     .time = time,
                                     .timeToShorten = Seconds(rest.empty() ? 0.2 : 0),
                                     .stop = context.stop});
    };
    start(position, Rules::Pushing, search);
}

void HintFinder::considerPulling(const Board& level, const Board& position, Seconds time)
{
    if (m_rules != Rules::Pulling)
        m_plan = {};
    start(position, Rules::Pulling,
          [level, position, time, plan = m_plan, start = m_planStart](const JobContext<>& context) {
              const auto rest = restOfPulls(plan, start, position);
              return rest ? CheckResult{.verdict = Verdict::Solved, .solution = *rest}
                          : planPulls(level, position, time, context.stop);
          });
}

void HintFinder::start(const Board& position, Rules rules, Job<CheckResult>::Work search)
{
    forget();
    m_position = position;
    m_rules = rules;
    const auto answer = [this](CheckResult result) {
        if (result.verdict == Verdict::Solved) {
            m_planStart = m_position;
            m_plan = result.solution;
        }
        m_result = std::move(result);
        emit answered();
    };
    m_job.start(std::move(search), {.onFinished = answer, .onFailed = [answer](const Message& cause) {
                                        answer({.reason = {cause}});
                                    }});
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
        const Point box =
            m_rules == Rules::Pushing ? player : player - offset(move->direction) - offset(move->direction);
        if (hint && box != hint->destination)
            break;
        hint = {hint ? hint->box : box, box + move->direction, {moves.begin(), move + 1}};
    }
    return hint;
}

} // namespace gridwright
