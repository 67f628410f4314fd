// ./run races runs these under ThreadSanitizer.
#include "core/checker/batch.h"
#include "tests/support/brute_force.h"
#include "tests/support/fixtures.h"

using namespace gridwright;
using namespace gridwright::test;

namespace parallel_test {

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void parallelSearchesAgree()
    {
        Random random(11);
        for (int trial = 0; trial < 300; ++trial) {
            const Board level = randomLevel(random);
            const bool isSolvable = fewestByBruteForce(level, Objective::FewestPushes) >= 0;
            QVERIFY2(checkLevel(level, {.threads = 2 + trial % 7}).verdict ==
                         (isSolvable ? Verdict::Solved : Verdict::Unsolvable),
                     picture(level).toLatin1());
        }
    }

    // Small levels are over before a second thread starts.
    void threadsShareTheSearchOfALargeLevel()
    {
        for (const int threads : {2, 12})
            QCOMPARE(checkLevel(vastLevel(), {.limits = {Seconds(250)}, .threads = threads}).verdict,
                     Verdict::Solved);
    }

    void aBatchGivesEachResultInOrder()
    {
        Random random(5);
        std::vector<Board> levels(200);
        std::ranges::generate(levels, [&] { return randomLevel(random); });
        std::vector<const Board*> boards;
        std::vector<std::pair<std::size_t, int>> expected;
        for (const Board& level : levels) {
            expected.emplace_back(boards.size(), fewestByBruteForce(level, Objective::FewestPushes));
            boards.push_back(&level);
        }
        std::vector<std::pair<std::size_t, int>> found;
        checkLevels(boards, {.objective = Objective::FewestPushes, .threads = 3},
                    [&](std::size_t index, const CheckResult& result) {
                        found.emplace_back(index, result.verdict == Verdict::Solved
                                                      ? static_cast<int>(result.solution.pushes)
                                                      : -1);
                    });
        QVERIFY(found == expected);
    }

    void aBatchKeepsToItsLimitsAndCanBeStopped()
    {
        const Board level = vastLevel();
        const std::array boards{&level, &level, &level};
        const std::stop_source stop;
        QStringList reasons;
        checkLevels(boards,
                    {.objective = Objective::FewestMoves,
                     .limits = {Seconds(0.1)},
                     .threads = 3,
                     .stop = stop.get_token()},
                    [&](std::size_t, const CheckResult& result) {
                        reasons += translated(result.reason.text);
                        stop.request_stop();
                    });
        QCOMPARE(reasons, {"The time limit of 0.1 s was reached."});
    }

    void aStoppedBatchStillReportsWhatItHasDecided()
    {
        const Board hard = vastLevel();
        const Board easy = board("#####|#@$.#|#####");
        const std::array boards{&hard, &easy, &hard};
        const std::stop_source stop;
        std::vector<std::size_t> reported;
        checkLevels(boards,
                    {.objective = Objective::FewestMoves,
                     .limits = {Seconds(2.5)},
                     .threads = 3,
                     .stop = stop.get_token()},
                    [&](std::size_t index, const CheckResult&) {
                        reported.push_back(index);
                        stop.request_stop();
                    });
        QCOMPARE(reported, (std::vector<std::size_t>{0, 1}));
    }

    void threadsShareOneBudgetAndOneWatcher()
    {
        const std::stop_source stop;
        int samples = 0; // Not atomic: the callbacks must never overlap.
        const CheckResult result =
            checkLevel(vastLevel(), {.threads = 4,
                                     .stop = stop.get_token(),
                                     .onProgress =
                                         [&](CheckProgress) {
                                             if (samples >= 20)
                                                 stop.request_stop();
                                         },
                                     .onSample = [&](const SearchSample&) { ++samples; }});
        VERIFY_HOLDS(translated(result.reason.text), "cancelled");
    }

    void threadsShareOneMemoryLimit()
    {
        const CheckResult result = checkLevel(vastLevel(), {.limits = {.bytes = megabyte / 2}, .threads = 4});
        VERIFY_HOLDS(translated(result.reason.text), "memory limit");
    }
};

REGISTER_TEST(ParallelTest)

} // namespace parallel_test

#include "parallel_test.moc"
