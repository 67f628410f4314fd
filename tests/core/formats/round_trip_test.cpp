#include "core/base/random.h"
#include "core/base/text.h"
#include "tests/support/fixtures.h"
#include "tests/trials/parser_trials.h"

using namespace gridwright;
using namespace gridwright::test;

namespace round_trip_test {

// Each looks like something else in some format.
constexpr auto hostileLines = std::to_array<std::string_view>({"Plain",
                                                               "7",
                                                               "; 12",
                                                               "'quoted'",
                                                               "####",
                                                               "#@$.#",
                                                               "# x #",
                                                               "---",
                                                               "rrr",
                                                               "Dull",
                                                               "[]",
                                                               "*",
                                                               "5#|#@$.#|5#",
                                                               "99999999#",
                                                               "9999999#(",
                                                               "Title: x",
                                                               "Author: y",
                                                               "Collection: z",
                                                               "Solution: R",
                                                               "Comment:",
                                                               "Comment: text",
                                                               "Comment-End:",
                                                               "Game: Hexoban",
                                                               ":: remark",
                                                               ":: Gridwright board 1x1",
                                                               ";> literal",
                                                               ";>",
                                                               ">",
                                                               "> quoted",
                                                               "// c",
                                                               "```",
                                                               "<pre>",
                                                               "`#####`",
                                                               "<b>é</b> &amp; ]]>",
                                                               "\"'\\",
                                                               "<SokobanLevels>",
                                                               "<?xml encoding='KOI8-R'?>é",
                                                               "Gridwright maze 1",
                                                               "type octile",
                                                               "map:",
                                                               "o---o",
                                                               "|   |",
                                                               "0 0 1 1 1 1",
                                                               "P1",
                                                               "Email: a@example.org",
                                                               "Url: x",
                                                               "\x1b[31m\x07",
                                                               "a\tb",
                                                               "倉庫\u3000番",
                                                               "%1 %n"});

class Inventor {
public:
    Collection collection()
    {
        Collection made{.title = line(), .author = line(), .notes = notes()};
        m_isBare = m_random.chance(0.5); // So that formats which keep less are held to exactness too.
        for (int count = 1 + m_random.below(3); count > 0; --count)
            made.levels.push_back(level());
        return made;
    }

    Maze maze(const SharedTopology& topology)
    {
        const bool isTiles = !topology->isWeave() && m_random.chance(0.5);
        Maze made(topology, isTiles ? WallStyle::Tiles : WallStyle::Thin);
        const auto anyCell = [&] { return cellId(m_random.below(topology->cellCount())); };
        for (int walls = m_random.below(20); walls > 0; --walls) {
            if (isTiles)
                made.setTile(anyCell(), Tile::Solid);
            else
                made.setOpen(anyCell(), m_random.below(topology->sideCount()), false);
        }
        made.endpoints = m_random.chance(0.3) ? cornerEndpoints(made.tiles())
                                              : Endpoints{anyCell(), {anyCell(), anyCell()}};
        if (m_random.chance(0.5)) {
            made.title = line();
            made.author = line();
            made.setCost(anyCell(), static_cast<TerrainCost>(1 + m_random.below(2)));
        }
        return made;
    }

private:
    std::string line()
    {
        return m_random.chance(0.2) ? "" : std::string(hostileLines[m_random.below(hostileLines.size())]);
    }

    // No format keeps blank lines round them.
    Notes notes()
    {
        Notes made;
        for (int count = m_random.below(6); count > 0; --count) {
            if (const std::string note = line(); !note.empty() || !made.empty())
                made.push_back(note.empty() || m_random.chance(0.9) ? note : "  " + note);
        }
        while (!made.empty() && made.back().empty())
            made.pop_back();
        return made;
    }

    Level level()
    {
        const Size size{1 + m_random.below(6), 1 + m_random.below(6)};
        Level made{m_random.chance(0.5) ? walledRoom(size) : Board(size), line(), line()};
        constexpr std::string_view symbols = "#@+$*.-#@$.x7<";
        for (int pieces = m_random.below(6); pieces > 0; --pieces)
            made.board[size.pointAt(m_random.below(size.area()))] =
                squareOf(symbols[m_random.below(symbols.size())]);
        if (m_isBare)
            return made;
        made.notes = notes();
        for (int count = m_random.below(3); count > 0; --count) {
            std::string moves = "r";
            for (int length = m_random.chance(0.5) ? m_random.below(4) : m_random.below(160); length > 0;
                 --length)
                moves += "lurdLURD*[]"[m_random.below(11)];
            made.records.push_back({line(), moves, notes()});
        }
        return made;
    }

    Random m_random{6};
    bool m_isBare = false;
};

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void anyCollectionSurvivesEveryFormat()
    {
        Inventor inventor;
        for (int trial = 0; trial < 3000; ++trial) {
            const QString fault = roundTripFaultOf(inventor.collection());
            QVERIFY2(fault.isEmpty(), qPrintable(fault));
        }
    }

    void anyMazeSurvivesEveryFormatThatCanHoldIt()
    {
        Inventor inventor;
        Random random(7);
        for (int trial = 0; trial < 3000; ++trial) {
            const Shape shape =
                random.chance(0.6) ? Shape::Square : shapes()[random.below(shapes().size())].shape;
            const Size size{(shape == Shape::Triangle ? 2 : 1) + random.below(7), 1 + random.below(7)};
            const int floors = shape != Shape::Weave && random.chance(0.2) ? 2 : 1;
            const QString fault = roundTripFaultOf(inventor.maze(topologyOf({shape, size, floors})));
            QVERIFY2(fault.isEmpty(), qPrintable(fault));
        }
    }
};

REGISTER_TEST(RoundTripTest)

} // namespace round_trip_test

#include "round_trip_test.moc"
