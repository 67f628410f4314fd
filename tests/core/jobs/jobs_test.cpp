#include "core/base/error.h"
#include "core/jobs/traced_run.h"
#include "tests/support/test_program.h"

#include <QSignalSpy>
#include <QTest>
#include <QThread>

#include <latch>

using namespace gridwright;

namespace jobs_test {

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

TracedRun::Algorithm scribbling(StepCount steps)
{
    return [steps](Recorder& recorder) {
        scribble(recorder, steps);
        recorder.finish();
        return steps;
    };
}

// False if the run never arrives, or outgrows its cap by more than the block that crosses it.
bool reaches(TracedRun& run, StepCount target)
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
    void cleanup() { QTRY_COMPARE(Job::runningCount(), 0); }

    void workRunsOnAnotherThreadAndReportsOnThisOne()
    {
        Job job([](const JobContext&) { return QThread::currentThreadId(); });
        Qt::HANDLE reportedOn = nullptr;
        connect(&job, &Job::finished, [&] { reportedOn = QThread::currentThreadId(); });
        QTRY_COMPARE(reportedOn, QThread::currentThreadId());
        QVERIFY(job.takeResult<Qt::HANDLE>() != reportedOn);
    }

    void anErrorBecomesASignal()
    {
        const Job job([](const JobContext&) -> std::any { throw Error(phrase("Test", "no")); });
        std::string cause;
        connect(&job, &Job::failed, [&](const Message& message) { cause = message.text; });
        QTRY_COMPARE(cause, "no");
    }

    void announcementsCoalesce()
    {
        std::latch done(1);
        const Job job([&](const JobContext& context) {
            for (int time = 0; time < 10'000; ++time)
                context.announce();
            done.count_down();
            return 0;
        });
        const QSignalSpy announced(&job, &Job::announced);
        QSignalSpy finished(&job, &Job::finished);
        done.wait();
        QVERIFY(finished.wait());
        QCOMPARE(announced.size(), 1);
    }

    void droppingAJobNeitherWaitsNorReports()
    {
        std::latch release(1);
        bool hasReported = false;
        auto job = std::make_unique<Job>([&](const JobContext&) {
            release.wait();
            return 0;
        });
        connect(job.get(), &Job::finished, [&] { hasReported = true; });
        job.reset();
        QCOMPARE(Job::runningCount(), 1);
        release.count_down();
        QTRY_COMPARE(Job::runningCount(), 0);
        QCoreApplication::processEvents();
        QVERIFY(!hasReported);
    }

    void anOrdinaryRunsLengthIsKnownBeforeItIsPlayed()
    {
        TracedRun run(scribbling(10'000));
        const QSignalSpy changed(&run, &Playback::changed);
        QTRY_VERIFY(run.isLengthFinal());
        QVERIFY(!changed.isEmpty());
        QCOMPARE(run.length(), 10'000);
        QCOMPARE(run.position(), 0);
        QCOMPARE(*run.result<StepCount>(), 10'000);
    }

    void aRunLargerThanItsCapCanBeCrossedBothWays()
    {
        TracedRun run(scribbling(600'000), smallCap);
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
        auto run = std::make_unique<TracedRun>(scribbling(std::numeric_limits<StepCount>::max()), smallCap);
        QTRY_VERIFY(run->length() > 100'000);
        QCOMPARE(Job::runningCount(), 1);
        run.reset();
        QTRY_COMPARE(Job::runningCount(), 0);
    }
};

REGISTER_TEST(JobsTest)

} // namespace jobs_test

#include "jobs_test.moc"
