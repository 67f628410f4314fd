#pragma once

#include "core/checker/checker.h"
#include "core/designer/explanation.h"
#include "core/designer/rating.h"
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
    bool isRunning() const { return m_job.isRunning() && m_wasAsked; }
    bool isShortening() const { return m_shortening.isRunning(); }
    bool wasAsked() const { return m_wasAsked; }
    CheckProgress progress() const { return m_progress; }
    const std::optional<CheckResult>& result() const { return m_result; }
    const Solution* solution() const;
    // These follow a verdict, a moment later.
    const std::optional<Rating>& rating() const { return m_study.rating; }
    const std::optional<LostBoxes>& lostBoxes() const { return m_study.lostBoxes; }
    // The squares at fault: the lost boxes, unless the verdict names some of its own.
    std::vector<Point> blamed() const;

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

    // After start() has found a solution, the rest of its time goes on shortening that. This is the best so
    // far, or null. It does not replace the result by itself, since that is probably being watched.
    const Solution* shorterSolution() const;
    void takeShorterSolution();
    // Takes it, and looks for no other.
    void endShortening();

    // The positions that start() has tried so far. Null until then, and replaced by the next.
    SearchPlayback* search() const { return m_search.get(); }

    // These apply from the next start.
    Seconds timeLimit() const { return m_timeLimit; }
    void setTimeLimit(Seconds limit);
    Objective objective() const { return m_objective; }
    void setObjective(Objective objective);
    // While the search is watched it has one thread, since several searches shuffled together would be
    // impossible to follow. A search for any solution then uses only `strategy`, unless that is null.
    void setWatched(bool isWatched, const StrategyInfo* strategy);

    // One line, for the status bar.
    QString summary() const;

signals:
    void stateChanged();
    void studied();
    void shortened();
    void progressed();
    void settingsChanged();

private:
    // What a search has found since its last report.
    struct Report {
        std::optional<CheckProgress> progress;
        std::vector<SearchSample> samples;
        std::optional<CheckResult> firstSolution; // Of the quick check, which goes on to shorten it.
    };

    struct Study {
        std::optional<Rating> rating = {};
        std::optional<LostBoxes> lostBoxes = {};
    };

    static CheckResult searchThoroughly(const Board& board, CheckRequest request,
                                        const JobContext<Report>& context);

    void forget();
    void takeBetterRecord();
    void startQuickly();
    void run(Job<CheckResult, Report>::Work work);
    void receive(Report report);
    void settle(CheckResult result);
    void show(CheckResult result);
    void study();
    void shorten();
    void stopShortening();

    const SokobanDocument& m_document;
    Seconds m_timeLimit;
    Objective m_objective = Objective::AnySolution;
    QTimer m_soon; // One edit may announce several changes.
    Job<CheckResult, Report> m_job;
    Job<Study> m_studying;
    Study m_study;
    Job<CheckResult, Solution> m_shortening;
    CheckResult m_shorter;
    bool m_isWatched = false;
    const StrategyInfo* m_watchedStrategy = nullptr;
    bool m_wasAsked = false;
    std::unique_ptr<SearchPlayback> m_search;
    CheckProgress m_progress;
    std::optional<CheckResult> m_result;
    std::optional<CheckResult> m_earlier; // What start() found there, until its own search ends.
    std::map<LevelId, std::string> m_lastSolutions;
    std::map<LevelId, std::string> m_hardWonSolutions;
};

} // namespace gridwright
