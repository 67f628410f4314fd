#pragma once

#include <optional>
#include <string_view>

namespace gridwright {

// The statistics and the score of the mms simulator. A run begins when the mouse leaves the start, and counts
// if it reaches a goal. Distances are in cells.
class MouseScore {
public:
    void countTurn();
    // For one command's whole move, which is the cheaper the longer it is.
    void countMove(double distance);

    void beginRun();
    void endRun(bool isAtGoal);
    void countReset();

    double score() const;
    double distance() const { return m_total.distance; }
    int turns() const { return m_total.turns; }
    // By the names of the command getStat. -1 for what has no value.
    double statistic(std::string_view name) const;

private:
    struct Sums {
        double distance = 0;
        double effectiveDistance = 0;
        int turns = 0;

        double cost() const { return turns + effectiveDistance; }
    };

    Sums m_total;
    Sums m_current;
    std::optional<Sums> m_best;
    double m_penalty = 0; // On the next run.
    bool m_isRunning = false;
};

} // namespace gridwright
