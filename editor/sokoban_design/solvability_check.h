#pragma once

#include "core/checker/checker.h"
#include "core/jobs/inbox.h"
#include "core/jobs/job.h"
#include "core/jobs/list_playback.h"
#include "editor/document/sokoban_document.h"

#include <QTimer>

namespace gridwright {

using SearchPlayback = ListPlayback<SearchSample>;

// The verdict on a document's current level. Any change of the board forgets it and stops the search, so it
// is never stale. A quick check follows every stroke by itself, and start() makes a thorough one.
class SolvabilityCheck : public QObject {
    Q_OBJECT

public:
    static constexpr int longestTimeLimit = 86'400; // In seconds.

    explicit SolvabilityCheck(const SokobanDocument& document);

    void start();
    void cancel();

    // Whether start()'s search is running, and whether the result is its own.
    bool isRunning() const { return m_job && m_wasAsked; }
    bool wasAsked() const { return m_wasAsked; }
    CheckProgress progress() const { return m_progress; }
    const std::optional<CheckResult>& result() const { return m_result; }
    const Solution* solution() const;
    // Whether the solution beats those that the level has stored.
    bool isWorthKeeping() const;

    // By index: the solutions that took a long search, still solve their levels and beat the stored ones.
    std::map<int, Solution> unkeptSolutions() const;
    // The next quick check tries these moves first.
    void expect(const Solution& solution);
    // Takes a solution of the board for the result.
    void adopt(const Solution& solution);
    // The quick check stops looking for a shorter solution.
    void holdSolution();

    // The positions that start() has tried so far. Null until then, and replaced by the next.
    SearchPlayback* search() const { return m_search.get(); }

    // These apply from the next start.
    Seconds timeLimit() const { return m_timeLimit; }
    void setTimeLimit(Seconds limit);
    Objective objective() const { return m_objective; }
    void setObjective(Objective objective);

    // One line, for the status bar.
    QString summary() const;

signals:
    void aboutToStart(gridwright::CheckRequest& request); // A receiver may adjust it.
    void stateChanged();
    void progressed();
    void settingsChanged();

private:
    void forget();
    void takeBetterRecord();
    void startQuickly();
    void settleWhenDone();
    void settle(CheckResult result);
    void show(CheckResult result);

    const SokobanDocument& m_document;
    Seconds m_timeLimit;
    Objective m_objective = Objective::AnySolution;
    QTimer m_soon; // One edit may announce several changes.
    std::unique_ptr<Job> m_job;
    bool m_wasAsked = false;
    std::shared_ptr<Inbox<SearchSample>> m_samples;
    std::unique_ptr<SearchPlayback> m_search;
    CheckProgress m_progress;
    std::optional<CheckResult> m_result;
    std::optional<CheckResult> m_earlier; // What start() found there, until its own search ends.
    std::map<LevelId, std::string> m_lastSolutions;
    std::map<LevelId, std::string> m_hardWonSolutions;
};

} // namespace gridwright
