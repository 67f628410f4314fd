#include "core/base/budget.h"
#include "core/base/counting.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "tests/support/fixtures.h"

using namespace gridwright;
using namespace gridwright::test;

namespace base_test {

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QLocale::setDefault(QLocale::English);
        installTranslations();
    }

    void randomNumbersAreSplitMix64()
    {
        Random random(0);
        QCOMPARE(random.next(), std::uint64_t{0xe220a8397b1dcdafU});
        QCOMPARE(random.next(), std::uint64_t{0x6e789e6aa1b965f4U});
    }

    void bytesAreCountedInEveryBlockAndAfterTheLast()
    {
        for (const int length : {0, 1, 239, 240, 241, 1000}) {
            const std::string text = std::string(length, 'a') + "bab";
            QCOMPARE(countBytes(text, 'a'), length + 1);
            QCOMPARE(countBytes(text, 'b'), 2);
        }
    }

    void boundedNumbersAreEven()
    {
        Random random(1);
        std::array<int, 3> counts{};
        for (int draw = 0; draw < 30'000; ++draw)
            ++counts.at(random.below(3));
        for (const int count : counts)
            QVERIFY(std::abs(count - 10'000) < 300);
    }

    void stepsArriveAndStayNearTheLine()
    {
        for (const Point corner : pointsOf({15, 15})) {
            const Point to = corner - Point{7, 7};
            Point at;
            for (const Direction step : stepsBetween({}, to)) {
                at = at + step;
                QVERIFY(std::abs(at.x * to.y - at.y * to.x) <= std::max(std::abs(to.x), std::abs(to.y)));
            }
            QCOMPARE(at, to);
        }
    }

    void numbersAreParsedWholeOrNotAtAll()
    {
        QCOMPARE(parseSize(" 80 X 60 "), (Size{80, 60}));
        for (const char* bad : {"80", "80x", "80x60x2", "8.5x6", "99999999999x1"})
            QVERIFY2(!parseSize(bad), bad);
        QCOMPARE(parseNumber<double>(" -2.5e1 "), -25.0);
        for (const char* bad : {"", "+1", "1,5", "1.5.2", "0x10", "1e999"})
            QVERIFY2(!parseNumber<double>(bad), bad);
    }

    void blankLinesGoOnlyFromTheEnds()
    {
        using Texts = std::vector<std::string>;
        QCOMPARE(withoutBlankEnds({"", " \t", " a", "", "b", " "}), (Texts{" a", "", "b"}));
        QVERIFY(withoutBlankEnds({"", " ", ""}).empty());
    }

    void anArgumentIsNeverTakenForAPlaceholder()
    {
        QCOMPARE(translated(phrase("Test", "%1: %2").arg("50%2.sok").arg("gone")), "50%2.sok: gone");
    }

    void englishHasRealPlurals()
    {
        QCOMPARE(translated(plural("Sokoban", "%Ln box(es)").counting(1)), "1 box");
        QCOMPARE(translated(plural("Sokoban", "%Ln box(es)").counting(1200)), "1,200 boxes");
    }

    void aBudgetNamesTheLimitThatWasReached()
    {
        const std::stop_source stop;
        const Budget budget({.time = Seconds(1000), .bytes = megabyte}, stop.get_token());
        QVERIFY(!budget.reasonToStop(megabyte));
        VERIFY_HOLDS(translated(*budget.reasonToStop(megabyte + 1)), "1 MB");
        stop.request_stop();
        VERIFY_HOLDS(translated(*budget.reasonToStop(0)), "cancelled");
        VERIFY_HOLDS(translated(*Budget({.time = Seconds(0)}).reasonToStop(0)), "time limit");
    }
};

REGISTER_TEST(BaseTest)

} // namespace base_test

#include "base_test.moc"
