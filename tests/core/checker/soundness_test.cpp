// Holds each pruning rule against every position from which a small level can still be finished.
#include "core/checker/board/assignment.h"
#include "core/checker/deadlocks/freeze.h"
#include "core/checker/deadlocks/pi_corral.h"
#include "core/checker/optimal/relaxed_search.h"
#include "core/checker/strategies/strategy.h"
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
          m_context(m_layout, m_shared)
    {
    }

    // Has the rules learn from positions with the boxes anywhere. Returns how many they proved lost.
    int learnFromRandomPositions(Random& random, int count)
    {
        return learnFromRandomPositions(random, count, m_context);
    }

    int learnFromRandomPositions(Random& random, int count, SearchContext& learner)
    {
        const std::vector<Point> live = map().pointsOf(m_context.tables(Way::Forward).live);
        int lost = 0;
        for (int done = 0; done < count; ++done) {
            Bitboard boxes;
            while (boxes.count() < map().goals.count())
                boxes.add(m_layout.spotOf(live[random.below(live.size())]));
            const std::vector<Point> free = map().pointsOf(map().floor - boxes);
            const Spot player =
                map().regionOf({boxes, m_layout.spotOf(free[random.below(free.size())])}).first();
            lost += learner.deadlocks(Way::Forward).proveDeadlock({boxes, player}, 200) ? 1 : 0;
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

    // Another thread learns, and hands its patterns over. Returns how many there were.
    std::size_t learnFromAnotherThread(Random& random, int count)
    {
        SearchContext other(m_layout, m_shared);
        learnFromRandomPositions(random, count, other);
        for (SearchContext* context : {&other, &m_context})
            context->deadlocks(Way::Forward).exchangePatterns(m_shared.patterns);
        return m_shared.patterns.patterns.size();
    }

    // Shares a search that moves the one box a square and back. Returns the lengths of the table's paths to
    // the start, before and after the search has come back.
    std::array<std::size_t, 2> pathsToHiddenRoot()
    {
        const Position start = m_context.roots(Way::Forward).front();
        const Position aside{map().shifted(start.boxes, Direction::Right), start.player};
        PositionTree tree;
        tree.insertHidden(start);
        MeetingTable::Ids ids;
        m_shared.meetings.open(8 * megabyte);
        const auto lengthAfter = [&](const Position& position) {
            tree.insert(position, tree.size() - 1);
            m_shared.meetings.add(tree, tree.size() - 1, Way::Forward, ids);
            return m_shared.meetings.pathTo(start, PositionTree::hashOf(start), Way::Forward)
                .value_or(Path())
                .size();
        };
        return {lengthAfter(aside), lengthAfter(start)};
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
                fault = faultInMoves(position, pushes, distances) +
                        (m_positions % 8 == 0 ? faultInRepairs(position) : "");
            if (!fault.isEmpty())
                return fault + " with boxes at " + listed(map().pointsOf(position.boxes)) +
                       " and the player at " + listed({state.player}) + " in " + picture(m_level);
            ++m_positions;
        }
        return {};
    }

    // The assignment's bound on the pushes, and the penalties that the two relaxed searches add to it.
    std::array<int, 3> boundsOnPushes()
    {
        ReducedCosts costs(m_context);
        std::array bounds{costs.base(), 0, 0};
        for (std::size_t index = 1; const Way way : {Way::Backward, Way::Forward}) {
            const auto [penalty, charged] = relaxedPenalty(way, costs);
            bounds[index++] = penalty;
            costs.waive(charged);
        }
        return bounds;
    }

    // Two penalties add up only if every solution pays the first for its charged pushes alone. This is how
    // much more a solution pays for them.
    int surplusOnChargedPushes(const Solution& solution)
    {
        const ReducedCosts costs(m_context);
        const auto [penalty, charged] = relaxedPenalty(Way::Backward, costs);
        int paid = 0;
        Bitboard boxes = map().start.boxes;
        Spot player = map().start.player;
        for (const Move move : solution.moves) {
            player = map().next(player, move.direction);
            if (!boxes.has(player))
                continue;
            boxes = boxes.without(player).with(map().next(player, move.direction));
            if (charged[move.direction].has(player))
                paid += costs.of(player, move.direction, Way::Forward);
        }
        return paid - penalty;
    }

    // Of the solution that the bounding strategy calls optimal, if it soon finds one.
    std::optional<int> pushesByBounding()
    {
        const std::unique_ptr<Strategy> strategy = boundingStrategy(m_context);
        Strategy::Result result;
        for (int step = 0; step < 3000 && !result.isFinal(); ++step)
            result = strategy->step();
        if (!result.solution)
            return std::nullopt;
        const auto solution = solutionFromPushes(m_level, BoxMoves(map()).pushesAlong(*result.solution));
        return solution ? static_cast<int>(solution->pushes) : -1;
    }

    int positionsChecked() const { return m_positions; }

private:
    std::pair<int, Pushes> relaxedPenalty(Way way, const ReducedCosts& costs)
    {
        RelaxedSearch search(m_context, way, costs);
        while (!search.isFinished())
            search.step();
        return {search.penalty(), search.chargedPushes()};
    }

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
            const Bitboard part = position.boxes.without(position.boxes.without(moved).first());
            if (m_context.deadlocks(way).rejectsPart(part, map().flood(region, map().floor - part), moved))
                return "a deadlock of some boxes";
        }
        if (way == Way::Forward && m_positions % 16 == 0 && proveDeadlock(position.boxes, position.player))
            return "the pattern search";
        return Assignment(tables.distances()).solve(position) > pushes ? "the lower bound" : "";
    }

    // The assignment is kept from position to position, and must agree with a fresh one.
    QString faultInRepairs(const Position& position)
    {
        TargetTables& tables = m_context.tables(Way::Forward);
        const Distances& distances = tables.distances();
        if (!m_repaired)
            m_repaired.emplace(distances);
        if (m_repaired->solve(position) != Assignment(distances).solve(position))
            return "the repaired assignment";
        const Spot from = position.boxes.first();
        const Spot to = (tables.live - position.boxes).without(position.player).first();
        if (to == 0)
            return {};
        const int cost =
            Assignment(distances).solve({position.boxes.without(from).with(to), position.player});
        const Distance* row = distances.row(to, position.player);
        return m_repaired->costAfter(from, row) == cost && m_repaired->tabulatedCostAfter(from, row) == cost
                   ? ""
                   : "the cost after a move";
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
    SharedKnowledge m_shared;
    SearchContext m_context;
    std::optional<Assignment> m_repaired;
    int m_positions = 0;
};

Board startingAt(Board level, const PushState& state)
{
    for (const Point point : pointsOf(level.size()))
        level[point].box = level[point].player = false;
    for (const Point box : boxesOf(state, level.size()))
        level[box].box = true;
    level[state.player].player = true;
    return level;
}

// One box must step aside at the start, and one must go round at the goals. Each costs two pushes.
Board levelWithTwoConflicts()
{
    return board(
        "############|#     #    #|#     #.   #|#@$$       #|#     #.   #|#          #|############");
}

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

    // Such a level needs a push, so a search from the goals must not meet its start at once.
    void aSolvedStartIsSharedOnlyOnceItIsReachedAgain()
    {
        const Board level = board("######|#----#|#@*--#|#----#|######");
        QCOMPARE(Trial(level).pathsToHiddenRoot(), (std::array<std::size_t, 2>{0, 3}));
    }

    void thePenaltiesOfBothEndsAddUp()
    {
        const Board level = levelWithTwoConflicts();
        QCOMPARE(fewestByBruteForce(level, Objective::FewestPushes), 15);
        QCOMPARE(Trial(level).boundsOnPushes(), (std::array{11, 2, 2}));
    }

    void relaxedSearchesNeverBoundTooHigh()
    {
        Random random(19);
        int starts = 0;
        int withBackwardPenalty = 0;
        int withForwardPenalty = 0;
        int proved = 0;
        // Boxes seldom obstruct one another at random goals.
        std::vector rooms{levelWithTwoConflicts()};
        for (int count = randomLevelCount(100); count > 0; --count)
            rooms.push_back(count % 2 == 0 ? randomLevel(random) : randomLevelWithNooks(random));
        for (std::size_t index = 0; index < rooms.size(); ++index) {
            const Board& room = rooms[index];
            const PushDistances distances = distancesToSolved(room);
            for (int left = index == 0 ? 500 : 30; left > 0 && !distances.inOrder().empty(); --left) {
                const auto& [state, fewest] = distances.inOrder()[random.below(distances.inOrder().size())];
                const Board level = startingAt(room, state);
                if (fewest == 0)
                    continue;
                const Solution best = checkLevel(level, {.objective = Objective::FewestPushes}).solution;
                Trial trial(level);
                QVERIFY2(trial.surplusOnChargedPushes(best) >= 0, picture(level).toLatin1());
                const auto [base, backward, forward] = trial.boundsOnPushes();
                QVERIFY2(base + backward + forward <= fewest, picture(level).toLatin1());
                const std::optional<int> pushes = trial.pushesByBounding();
                QVERIFY2(pushes.value_or(fewest) == fewest, picture(level).toLatin1());
                ++starts;
                withBackwardPenalty += backward > 0 ? 1 : 0;
                withForwardPenalty += forward > 0 ? 1 : 0;
                proved += pushes ? 1 : 0;
            }
        }
        QVERIFY(withBackwardPenalty > 20 && withForwardPenalty > 20 && proved > starts / 2);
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

    void patternsFromAnotherThreadAreSound()
    {
        Random random(23);
        std::size_t shared = 0;
        for (int count = randomLevelCount(20); count > 0; --count) {
            const Board level = randomLevelWithNooks(random);
            Trial trial(level);
            shared += trial.learnFromAnotherThread(random, 150);
            QCOMPARE(trial.firstFault(Way::Forward), "");
        }
        QVERIFY(shared > 100);
    }
};

REGISTER_TEST(SoundnessTest)

} // namespace soundness_test

#include "soundness_test.moc"
