#pragma once

#include "core/checker/checker.h"
#include "core/jobs/job.h"
#include "editor/document/sokoban_document.h"
#include "editor/workbench/search_playback.h"

namespace gridwright {

// The verdict on a document's current level. Any change of the board forgets it and stops the search, so
// it is never stale.
class SolvabilityCheck : public QObject {
    Q_OBJECT

public:
    explicit SolvabilityCheck(const SokobanDocument& document);

    void start();
    void cancel();

    bool isRunning() const { return m_job != nullptr; }
    CheckProgress progress() const { return m_progress; }
    const std::optional<CheckResult>& result() const { return m_result; }
    const Solution* solution() const;

    // The positions tried so far. Null until a check starts, and replaced by the next.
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
    void settle(std::optional<CheckResult> result);

    const SokobanDocument& m_document;
    Seconds m_timeLimit{30};
    Objective m_objective = Objective::AnySolution;
    std::unique_ptr<Job> m_job;
    std::shared_ptr<SampleInbox> m_inbox;
    std::unique_ptr<SearchPlayback> m_search;
    CheckProgress m_progress;
    std::optional<CheckResult> m_result;
};

} // namespace gridwright
