// Holds each pruning rule against every position from which a small level can still be finished.
#include "core/checker/board/assignment.h"
#include "core/checker/deadlocks/freeze.h"
#include "core/checker/deadlocks/pi_corral.h"
#include "core/checker/search/search_context.h"
#include "tests/support/brute_force.h"
#include "tests/support/fixtures.h"

using namespace gridwright;
using namespace gridwright::checker;
using namespace gridwright::checker::ENGINE;
using namespace gridwright::test;

namespace soundness_test {

// The rules of one level, and the brute-force distances that they must agree with.
class Trial {
public:
    explicit Trial(const Board& level)
        : m_level(level),
          m_layout(level),
          m_budget({}, {}),
          m_supervisor(m_request, m_budget),
          m_threadBudget(m_supervisor, m_layout.spotCount()),
          m_context(m_layout)
    {
    }

    // Has the rules learn from positions with the boxes anywhere. Returns how many they proved lost.
    int learnFromRandomPositions(Random& random, int count)
    {
        const std::vector<Point> live = map().pointsOf(m_context.tables(Way::Forward).live);
        int lost = 0;
        for (int done = 0; done < count; ++done) {
            Bitboard boxes;
            while (boxes.count() < map().goals.count())
                boxes.add(m_layout.spotOf(live[random.below(live.size())]));
            const std::vector<Point> free = map().pointsOf(map().floor - boxes);
            lost += proveDeadlock(boxes, m_layout.spotOf(free[random.below(free.size())])) ? 1 : 0;
        }
        return lost;
    }

    // The same, for two given boxes and each other pair of live squares.
    void learnFromPairsWith(Point first, Point second)
    {
        const Bitboard given = Bitboard::of(m_layout.spotOf(first)).with(m_layout.spotOf(second));
        const Bitboard others = (m_context.tables(Way::Forward).live - given).without(map().start.player);
        others.forEach([&](Spot third) {
            others.forEach([&](Spot fourth) {
                if (third < fourth)
                    proveDeadlock(given.with(third).with(fourth), map().start.player);
            });
        });
    }

    // Names the first rule that goes wrong in a search this way. Empty if none does.
    QString firstFault(Way way)
    {
        const PushDistances distances =
            way == Way::Forward ? distancesToSolved(m_level) : distancesFromStart(m_level);
        for (const auto& [state, pushes] : distances.inOrder()) {
            const Position position = positionOf(state);
            QString fault = faultInDetectors(way, position, pushes);
            if (fault.isEmpty() && way == Way::Forward)
                fault = faultInMoves(position, pushes, distances);
            if (!fault.isEmpty())
                return fault + " with boxes at " + listed(map().pointsOf(position.boxes)) +
                       " and the player at " + listed({state.player}) + " in " + picture(m_level);
            ++m_positions;
        }
        return {};
    }

    int positionsChecked() const { return m_positions; }

private:
    const LevelMap& map() const { return m_context.map; }

    bool proveDeadlock(const Bitboard& boxes, Spot player)
    {
        return m_context.deadlocks(Way::Forward)
            .proveDeadlock({boxes, map().regionOf({boxes, player}).first()}, 200);
    }

    Position positionOf(const PushState& state) const
    {
        Position position{{}, m_layout.spotOf(state.player)};
        for (const Point box : boxesOf(state, m_level.size()))
            position.boxes.add(m_layout.spotOf(box));
        return position;
    }

    QString faultInDetectors(Way way, const Position& position, int pushes)
    {
        const Bitboard region = map().regionOf(position);
        TargetTables& tables = m_context.tables(way);
        std::vector<Spot> lastMoved{0};
        position.boxes.forEach([&](Spot box) { lastMoved.push_back(box); });
        for (const Spot moved : lastMoved) {
            if (const auto deadlock = m_context.deadlocks(way).find(position.boxes, region, moved))
                return QString("a deadlock of kind %1").arg(static_cast<int>(deadlock->kind));
            if (way == Way::Forward && moved != 0 && freezesOffGoal(map(), tables, position.boxes, moved))
                return "a freeze";
        }
        if (way == Way::Forward && m_positions % 16 == 0 && proveDeadlock(position.boxes, position.player))
            return "the pattern search";
        return Assignment(tables.distances()).solve(position.boxes, region) > pushes ? "the lower bound" : "";
    }

    // Corral pruning must leave a push that starts a shortest solution.
    QString faultInMoves(const Position& position, int pushes, const PushDistances& distances)
    {
        const Pushes kept = pushesWorthTrying(map(), m_context.tables(Way::Forward), position.boxes,
                                              map().regionOf(position), map().goals);
        bool getsNearer = pushes == 0;
        for (const Direction direction : allDirections) {
            kept[direction].forEach([&](Spot from) {
                const Bitboard boxes = position.boxes.without(from).with(map().next(from, direction));
                getsNearer =
                    getsNearer || distances.of(map().pointsOf(boxes), m_layout.pointOf(from)) == pushes - 1;
            });
        }
        return getsNearer ? "" : "corral pruning";
    }

    const Board& m_level;
    Layout m_layout;
    CheckRequest m_request;
    Budget m_budget;
    Supervisor m_supervisor;
    ThreadBudget m_threadBudget;
    SearchContext m_context;
    int m_positions = 0;
};

class SoundnessTest : public QObject {
    Q_OBJECT

private slots:
    // A pattern leaves boxes out, and one of them may stand on a goal that the others enclose.
    void aPatternAllowsForBoxesThatItLeavesOut()
    {
        const Board level =
            board("##########|#------###|#-#--#-#*#|#--$---$.#|#-#$-#-###|#-.-.@-###|##########");
        Trial trial(level);
        trial.learnFromPairsWith({8, 2}, {7, 3});
        QCOMPARE(trial.firstFault(Way::Forward), "");
    }

    void noRuleRejectsAPositionThatCanBeFinished()
    {
        Random random(12);
        int positions = 0;
        int lost = 0;
        std::size_t mostBoxes = 0;
        for (int count = randomLevelCount(150); count > 0; --count) {
            const Board level = randomLevelWithNooks(random);
            Trial trial(level);
            lost += trial.learnFromRandomPositions(random, 150);
            QCOMPARE(trial.firstFault(Way::Forward), "");
            QCOMPARE(trial.firstFault(Way::Backward), "");
            positions += trial.positionsChecked();
            mostBoxes = std::max(mostBoxes, boxesOn(level).size());
        }
        qInfo("%d positions checked, %d proved deadlocked", positions, lost);
        QCOMPARE(mostBoxes, 7U);
        QVERIFY(positions > 100'000 && lost > 10'000);
    }
};

REGISTER_TEST(SoundnessTest)

} // namespace soundness_test

#include "soundness_test.moc"
