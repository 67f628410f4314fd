#include "core/base/random.h"
#include "tests/support/fixtures.h"
#include "tests/trials/parser_trials.h"

#include <QDir>

using namespace gridwright;
using namespace gridwright::test;

namespace damaged_samples_test {

QByteArray damaged(QByteArray bytes, Random& random)
{
    for (int edits = 1 + random.below(3); edits > 0 && !bytes.isEmpty(); --edits) {
        const auto anywhere = [&] {
            return static_cast<qsizetype>(random.below(static_cast<std::size_t>(bytes.size())));
        };
        const qsizetype at = anywhere();
        const QByteArray piece = bytes.mid(anywhere(), random.below(8));
        bytes.replace(at, std::min<qsizetype>(random.below(4), bytes.size() - at), piece);
    }
    return bytes;
}

class DamagedSamplesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    // What the fuzzers do for long, in brief.
    void everyParserCopesWithDamagedSamples()
    {
        const QFileInfoList samples = QDir(SOURCE_DIR "/tests/samples").entryInfoList(QDir::Files);
        QVERIFY(!samples.isEmpty());
        Random random(8);
        for (const QFileInfo& sample : samples) {
            const QByteArray whole = contentsOf(sample.filePath());
            const int trials = sample.suffix() == "png" ? 3 : 100; // libpng prints a line about each.
            for (int trial = 0; trial < trials; ++trial) {
                const QByteArray bytes = trial == 0 ? whole : damaged(whole, random);
                for (const ParserTrial& parser : parserTrials()) {
                    const QString fault = parser.faultWith(bytes);
                    QVERIFY2(fault.isEmpty(), qPrintable(fault + "\nfrom\n" + bytes));
                }
            }
        }
    }
};

REGISTER_TEST(DamagedSamplesTest)

} // namespace damaged_samples_test

#include "damaged_samples_test.moc"
