#pragma once

#include "core/checker/checker.h"
#include "core/jobs/job.h"

namespace gridwright {

// Looks ahead from positions of a game, in the background. It keeps to a plan for as long as the player does,
// so one hint never undoes another.
class HintFinder : public QObject {
    Q_OBJECT

public:
    // What to do next: take one box somewhere.
    struct Hint {
        Point box;
        Point destination;
        std::vector<Move> moves;
    };

    void consider(const Board& position, Seconds time);
    // The same for a pulling game on the reversed level.
    void considerPulling(const Board& level, const Board& position, Seconds time);
    void forget();

    bool isThinking() const { return m_job.isRunning(); }
    // On the position last considered, until forget().
    const std::optional<CheckResult>& result() const { return m_result; }
    std::optional<Hint> hint() const;

signals:
    void answered();

private:
    void start(const Board& position, Rules rules, Job<CheckResult>::Work search);

    Job<CheckResult> m_job;
    std::optional<CheckResult> m_result;
    Board m_position;
    Rules m_rules = Rules::Pushing;
    Board m_planStart;
    Solution m_plan;
};

} // namespace gridwright
