#pragma once

#include "core/jobs/job.h"
#include "core/jobs/latest.h"
#include "editor/sokoban_design/solvability_check.h"

namespace gridwright {

// Runs the optimiser on a level's best solution, and keeps the result with the level. It goes on while other
// levels are shown, and ends if its own is edited.
class SolutionOptimiser : public QObject {
    Q_OBJECT

public:
    SolutionOptimiser(SokobanDocument& document, const SolvabilityCheck& check);

    // Stored, or else found by the check.
    std::optional<Solution> startingPoint(Objective objective) const;
    void start(Objective objective);
    // Keeps what it has gained.
    void stop();

    bool isRunning() const { return m_job != nullptr; }
    double share() const { return m_share->get(); }
    // How it is going, or how it went. Empty for another level.
    QString report() const { return m_level == m_document.currentId() || isRunning() ? m_report : QString(); }

signals:
    void changed();

private:
    void finish(const CheckResult& result);

    SokobanDocument& m_document;
    const SolvabilityCheck& m_check;
    std::unique_ptr<Job> m_job;
    std::shared_ptr<Latest<Solution>> m_best;
    std::shared_ptr<Latest<double>> m_share = std::make_shared<Latest<double>>();
    LevelId m_level{-1};
    Board m_board;
    Solution m_original;
    QString m_report;
};

} // namespace gridwright
