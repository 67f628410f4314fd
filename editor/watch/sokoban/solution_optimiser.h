#pragma once

#include "core/jobs/job.h"
#include "editor/sokoban_design/solvability_check.h"
#include "editor/widgets/live_text.h"

namespace gridwright {

// Runs the optimiser on a level's best solution, and keeps the result with the level. It goes on while other
// levels are shown, and ends if its own is edited.
class SolutionOptimiser : public QObject {
    Q_OBJECT

public:
    SolutionOptimiser(SokobanDocument& document, SolvabilityCheck& check);

    // Stored, or else found by the check.
    std::optional<Solution> startingPoint(Objective objective) const;
    void start(Objective objective);
    // Keeps what it has gained.
    void stop();

    bool isRunning() const { return m_job.isRunning(); }
    double share() const { return m_share; }
    // How it is going, or how it went. Empty for another level.
    QString report() const
    {
        return m_level == m_document.currentId() || isRunning() ? m_report() : QString();
    }

signals:
    void changed();

private:
    struct Report {
        std::optional<double> share;
        std::optional<Solution> better;
    };

    void receive(Report report);
    void finish(const CheckResult& result);

    SokobanDocument& m_document;
    SolvabilityCheck& m_check;
    Job<CheckResult, Report> m_job;
    Solution m_best;
    double m_share = 0;
    LevelId m_level{-1};
    Board m_board;
    Solution m_original;
    LiveText m_report;
};

} // namespace gridwright
