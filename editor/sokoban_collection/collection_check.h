#pragma once

#include "core/checker/checker.h"
#include "core/designer/rating.h"
#include "core/jobs/job.h"
#include "editor/document/sokoban_document.h"
#include "editor/widgets/live_text.h"

namespace gridwright {

// Verdicts on all the levels of a collection, and which of them are copies, both found in the background.
// Whatever an edit has outdated is no longer given.
class CollectionCheck : public QObject {
    Q_OBJECT

public:
    explicit CollectionCheck(SokobanDocument& document);

    void checkAll(Seconds timeForEach);
    // The same, and it shortens each solution. Those that beat the stored ones are kept at the end.
    void optimiseAll(Seconds timeForEach);
    void findDuplicates();
    // Keeps the verdicts so far. False if nothing was running.
    bool stop();
    // As one undo entry.
    void keepSolutions();

    bool isRunning() const { return m_checking.isRunning() || m_comparing.isRunning(); }
    bool hasSolutions() const { return m_verdictCounts[static_cast<std::size_t>(Verdict::Solved)] > 0; }
    // Or may have soon: it is true while the levels are being checked.
    bool hasUnkeptSolutions() const;
    double share() const { return m_share; }
    QString summary() const { return m_summary(); }

    // As the panel has it: that a level can be solved does not mean that a solution is stored.
    static QString wordFor(Verdict verdict);

    // By index. Null for a level that has no verdict.
    const CheckResult* resultOf(int level) const;
    const Rating* ratingOf(int level) const;
    // The first level that this one is a copy of, if it is known to be one.
    std::optional<int> originalOf(int level) const;

signals:
    void changed();
    void finished();

private:
    struct Entry {
        Board board;
        CheckResult result;
        std::optional<Rating> rating = {};
    };

    // With both boards as they were when they were compared.
    struct Copy {
        Board board;
        LevelId original;
        Board originalBoard;
    };

    using Entries = std::map<LevelId, Entry>;
    using Copies = std::map<LevelId, Copy>;

    static Entry entryFor(const Level& level, bool optimises, const CheckRequest& request);
    void start(Seconds timeForEach, bool optimises);
    void keepOptimised();
    void fail(const Message& cause);
    void announceEnd();
    void followEdits();
    void tally();

    SokobanDocument& m_document;
    Job<Nothing, Entries> m_checking;
    Job<Copies> m_comparing;
    Entries m_entries;
    std::array<int, 4> m_verdictCounts{};
    Copies m_copies;
    double m_share = 0;
    LiveText m_summary;
    bool m_sumsUpVerdicts = false;
    bool m_isOptimising = false;
};

} // namespace gridwright
