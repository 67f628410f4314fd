// ./run races runs these under ThreadSanitizer.
#include "core/checker/checker.h"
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
