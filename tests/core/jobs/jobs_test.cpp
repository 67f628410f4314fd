#include "core/base/error.h"
#include "core/jobs/traced_run.h"
#include "tests/support/test_program.h"

#include <QSignalSpy>
#include <QTest>
#include <QThread>

#include <latch>

using namespace gridwright;

namespace jobs_test {

using CountingRun = TracedRun<StepCount>;

// Leaving out what to do on a failure does not compile.
template <typename Callbacks>
constexpr bool mayIgnoreFailure = requires(void (*ignore)(int)) { Callbacks{.onFinished = ignore}; };
static_assert(!mayIgnoreFailure<Job<int>::Callbacks>);

void failTest(const Message& cause)
{
    QFAIL(cause.text.c_str());
}

constexpr std::size_t cellCount = 64;
constexpr std::size_t smallCap = 400'000;

void scribble(Recorder& recorder, StepCount steps)
{
    recorder.begin(cellCount);
    for (StepCount step = 0; step < steps; ++step) {
        recorder.set(Layer::Parents, cellId(step % cellCount), static_cast<std::uint8_t>(step % 251));
        recorder.step(step % 7);
    }
}

Planes stateAfter(StepCount steps)
{
    Recorder silent;
    scribble(silent, steps);
    return silent.finish();
}

CountingRun::Algorithm scribbling(StepCount steps)
{
    return [steps](Recorder& recorder) {
        scribble(recorder, steps);
        recorder.finish();
        return steps;
    };
}

// False if the run never arrives, or outgrows its cap by more than the block that crosses it.
bool reaches(CountingRun& run, StepCount target)
{
    bool isWithinCap = true;
    const auto hasArrived = [&] {
        run.seek(target, QDeadlineTimer(6));
        isWithinCap = isWithinCap && run.trace().bytes() < smallCap + 70'000;
        return run.position() == target;
    };
    return QTest::qWaitFor(hasArrived, 60'000) && isWithinCap;
}

class JobsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QTRY_COMPARE(Worker::runningCount(), 0); }

    void workRunsOnAnotherThreadAndReportsOnThisOne()
    {
        Job<Qt::HANDLE> job;
        Qt::HANDLE ranOn = nullptr;
        Qt::HANDLE reportedOn = nullptr;
        const auto onFinished = [&](Qt::HANDLE thread) {
            ranOn = thread;
            reportedOn = QThread::currentThreadId();
            QVERIFY(!job.isRunning());
        };
        job.start([](const auto&) { return QThread::currentThreadId(); },
                  {.onFinished = onFinished, .onFailed = failTest});
        QVERIFY(job.isRunning());
        QTRY_COMPARE(reportedOn, QThread::currentThreadId());
        QVERIFY(ranOn != reportedOn);
    }

    void anErrorIsReportedInPlaceOfAResult()
    {
        Job<int> job;
        std::string cause;
        job.start([](const auto&) -> int { throw Error(phrase("Test", "no")); },
                  {.onFinished = [](int) { QFAIL("It has no result"); },
                   .onFailed = [&](const Message& message) { cause = message.text; }});
        QTRY_COMPARE(cause, "no");
    }

    void reportsCoalesceAndAllComeBeforeTheResult()
    {
        std::latch done(1);
        Job<Nothing, int> job;
        QList<int> heard;
        const auto count = [&](const JobContext<int>& context) {
            for (int time = 0; time < 10'000; ++time)
                context.amend([](int& sum) { ++sum; });
            done.count_down();
            return Nothing();
        };
        job.start(count, {[&](int sum) { heard += sum; }, [&](Nothing) { heard += -1; }, failTest});
        done.wait();
        QTRY_COMPARE(heard, QList({10'000, -1}));
    }

    void aQuietReportArrivesBeforeTheResultAndMayCancelIt()
    {
        Job<Nothing, int> job;
        int heard = 0;
        const auto work = [](const JobContext<int>& context) {
            context.amendQuietly([](int& value) { value = 7; });
            return Nothing();
        };
        const auto onProgress = [&](int value) {
            heard = value;
            job.cancel();
        };
        job.start(work, {onProgress, [](Nothing) { QFAIL("It was cancelled"); }, failTest});
        QTRY_COMPARE(heard, 7);
    }

    void droppingAJobNeitherWaitsNorReports()
    {
        std::latch release(1);
        bool hasReported = false;
        auto job = std::make_unique<Job<int>>();
        const auto wait = [&](const JobContext<>&) {
            release.wait();
            return 0;
        };
        job->start(wait, {.onFinished = [&](int) { hasReported = true; }, .onFailed = failTest});
        job.reset();
        QCOMPARE(Worker::runningCount(), 1);
        release.count_down();
        QTRY_COMPARE(Worker::runningCount(), 0);
        QCoreApplication::processEvents();
        QVERIFY(!hasReported);
    }

    void startingAgainSilencesTheEarlierWork()
    {
        Job<int> job;
        QList<int> results;
        for (const int number : {1, 2})
            job.start([number](const auto&) { return number; },
                      {.onFinished = [&](int result) { results += result; }, .onFailed = failTest});
        QTRY_VERIFY(!job.isRunning() && Worker::runningCount() == 0);
        QCoreApplication::processEvents();
        QCOMPARE(results, QList{2});
    }

    void anOrdinaryRunsLengthIsKnownBeforeItIsPlayed()
    {
        CountingRun run(scribbling(10'000));
        const QSignalSpy changed(&run, &Playback::changed);
        QTRY_VERIFY(run.isLengthFinal());
        QVERIFY(!changed.isEmpty());
        QCOMPARE(run.length(), 10'000);
        QCOMPARE(run.position(), 0);
        QCOMPARE(*run.result(), 10'000);
    }

    void aRunLargerThanItsCapCanBeCrossedBothWays()
    {
        CountingRun run(scribbling(600'000), smallCap);
        QTRY_VERIFY(run.length() > 0);
        QVERIFY(!run.isLengthFinal());
        for (const StepCount target : {600'000, 599'999, 300'001, 0, 4096, 450'000, 17}) {
            QVERIFY(reaches(run, target));
            QVERIFY(run.trace().planes() == stateAfter(target));
        }
        QCOMPARE(run.length(), 600'000);
        QCOMPARE(run.trace().stepBefore(17)->line, 16 % 7);
    }

    void droppingARunStopsAnEndlessWorker()
    {
        auto run = std::make_unique<CountingRun>(scribbling(std::numeric_limits<StepCount>::max()), smallCap);
        QTRY_VERIFY(run->length() > 100'000);
        QCOMPARE(Worker::runningCount(), 1);
        run.reset();
        QTRY_COMPARE(Worker::runningCount(), 0);
    }
};

REGISTER_TEST(JobsTest)

} // namespace jobs_test

#include "jobs_test.moc"
