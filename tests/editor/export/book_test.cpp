#include "core/book/book_file.h"
#include "core/graph/statistics.h"
#include "core/maze/doorways.h"
#include "core/maze/reshaping.h"
#include "editor/export/book_pages.h"
#include "editor/export/pdf_export.h"
#include "editor/export/worksheet_output.h"
#include "tests/editor/export/workshop.h"

#include <set>

using namespace gridwright;
using namespace gridwright::test;

namespace book_test {

Book bookOf(const BookRecipe& recipe)
{
    return {.recipe = recipe, .puzzles = puzzlesFrom(recipe, {})};
}

QString printed(const Workshop& shop, const Book& book)
{
    writeBytes(shop.pathOf("book.pdf"), QByteArray::fromStdString(pdfOf(pagesOf(book), {})));
    return shop.pathOf("book.pdf");
}

// In millimetres.
QRect inkOn(const Worksheet& sheet, int page)
{
    const QImage image = pictureOfPages(sheet, {page}, sheet.paperSize().toSize(), {});
    QRect ink;
    for (const auto [x, y] : pointsOf({image.width() - 1, image.height() - 1}))
        ink |= qGray(image.pixel(x, y)) < 235 ? QRect(x, y, 1, 1) : QRect();
    return ink;
}

class BookTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void everyShapeOnEveryGridGivesOneRisingBook()
    {
        BookRecipe recipe{.count = 45, .silhouettes = {}, .grids = {}};
        for (const Silhouette& each : silhouettes())
            recipe.silhouettes.emplace_back(each.id);
        std::ranges::transform(shapes(), std::back_inserter(recipe.grids), &ShapeInfo::shape);
        const Book book = bookOf(recipe);
        std::set<std::pair<std::string, Shape>> kinds;
        for (int last = 0; const Puzzle& puzzle : book.puzzles) {
            const MazeDesign design = puzzle.design.value_or(MazeDesign());
            const int difficulty = puzzle.difficulty.value_or(0);
            QVERIFY(difficulty >= std::exchange(last, difficulty));
            QVERIFY(10 * std::abs(difficulty - design.target) <= design.target);
            QCOMPARE(statisticsOf(*puzzle.maze()).components, 1);
            QCOMPARE(doorwaysOf(*puzzle.maze()).size(), design.grid == Shape::Polar ? 1U : 2U);
            kinds.emplace(design.silhouette, design.grid);
        }
        QCOMPARE(kinds.size(), 9U * 4 + 1);
        QCOMPARE(bookFileOf(bookOf(recipe)), bookFileOf(book));
    }

    void aPrinterGetsTheTrimSizeEmbeddedFontsAndNoClassroomMarks()
    {
        NEED_PROGRAM("pdftotext");
        const Workshop shop;
        Book book = bookOf({.count = 7, .hardest = 100});
        book.title = "Rainy %1 <Days>";
        book.pages.trim = &withId(trimSizes(), "6x9");
        const QString info = shop.run("pdfinfo", {printed(shop, book)}).simplified();
        VERIFY_HOLDS(info, "Pages: 12 ");
        VERIFY_HOLDS(info, "432 x 648 pts");
        const QStringList fonts = shop.run("pdffonts", {"book.pdf"}).trimmed().split('\n').mid(2);
        QVERIFY(!fonts.isEmpty());
        for (const QString& font : fonts)
            VERIFY_HOLDS(font.simplified(), "Identity-H yes");
        const auto pagesOfText = [&] {
            return shop.run("pdftotext", {printed(shop, book), "-"}).split('\f');
        };
        QStringList pages = pagesOfText();
        QCOMPARE(pages[0].simplified(), "Rainy %1 <Days>");
        QCOMPARE(pages[1].simplified(), "");
        QCOMPARE(pages[2].simplified(), "Maze 1 · easy 3");
        VERIFY_HOLDS(pages[9], "Answers");
        QCOMPARE(pages[9].count("Maze"), 6);

        book.showsSeeds = book.pages.hasNameLine = book.pages.isLandscape = true;
        book.pages.hasTitlePage = false;
        book.pages.answersPerPage = 0;
        pages = pagesOfText();
        QVERIFY(pages[0].contains("Name:") && pages[0].contains("seed") &&
                !pages.join("").contains("Answers"));
        VERIFY_HOLDS(shop.run("pdfinfo", {"book.pdf"}), "648 x 432 pts");
    }

    void theGutterLiesAtTheSpine()
    {
        Book book{.pages = {.margin = 10, .gutter = 20, .hasTitlePage = false}};
        book.puzzles.assign(2, Puzzle::of(generated({Shape::Square, {60, 60}})));
        const Worksheet sheet = pagesOf(book);
        const int width = qRound(sheet.paperSize().width());
        const QRect right = inkOn(sheet, 0);
        const QRect left = inkOn(sheet, 1);
        QVERIFY(right.left() >= 30 && right.right() <= width - 10);
        QVERIFY(left.left() >= 10 && left.right() <= width - 30);
        QCOMPARE(right.left() - left.left(), 20);
        QVERIFY(left.width() > 0.9 * (width - 40));
    }

    void aWordFillsItsSheetTurned()
    {
        const Grid<bool> stencil = stencilOfWords("MAZE");
        MazeSpec mazeSpec(squareTopology({80, 60}));
        mazeSpec.mask = std::make_shared<Plane<Tile>>(maskFrom(*mazeSpec.topology, stencil));
        Recorder silent;
        const Content maze = generateMaze(mazeSpec, {"backtracker", 1}, silent);
        const ExportOptions options;
        const Worksheet sheet = worksheetOf({maze, options, {}});
        QVERIFY(sheet.cellSizes(1, {}).front() > 2.9); // Upright, with the blank rows, it would be 2.2 mm.
        QVERIFY(inkOn(sheet, 0).bottom() > 275);
        QVERIFY(stencilOfWords("HAPPY BIRTHDAY").size().height > 2 * stencil.size().height);
        VERIFY_HOLDS(refusalOf([] { stencilOfWords("A", "No Such Font"); }), "No Such Font");
    }

    void cellsTooSmallForAPencilAreNamed()
    {
        Book book;
        for (const int side : {20, 90, 30, 120})
            book.puzzles.push_back(Puzzle::of(generated({Shape::Square, {side, side}})));
        QString notes;
        pdfOf(pagesOf(book), {.onNote = [&](const Message& note) { notes += translated(note); }});
        QCOMPARE(notes, "These puzzles have cells as small as 1.4 mm, too small for a pencil: 2, 4.");
    }

    void whatShouldNotGoToThePrinterIsNamed()
    {
        const Puzzle maze = Puzzle::of(generated({Shape::Square, {5, 5}}));
        const Puzzle star = bookOf({.count = 1, .silhouettes = {"star"}, .easiest = 5}).puzzles.front();
        const std::vector<Message> flaws =
            flawsOf(std::vector{maze, maze, Puzzle::of(tileMaze("S#G")), star,
                                Puzzle::of(Collection{.levels = {{board("####|#@$#|####")}}})});
        QCOMPARE(flaws.size(), 4U);
        QCOMPARE(translated(flaws[0]), "Puzzle 2: It is the same as puzzle 1.");
        VERIFY_HOLDS(translated(flaws[1]), "Puzzle 3: It has no route");
        VERIFY_HOLDS(translated(flaws[2]), "none nearer to 5");
        VERIFY_HOLDS(translated(flaws[3]), "Puzzle 5:");
    }

    void aLongWordOfTheTitleStaysWithinTheMargins()
    {
        const Book book{.title = "Weihnachtsrätsellabyrinthesammlung"};
        const QRect ink = inkOn(pagesOf(book), 0);
        QVERIFY(ink.left() >= 19 && ink.right() <= 216 - 13);
    }

    void aRerollKeepsShapeAndDifficulty()
    {
        const Puzzle heart = bookOf({.count = 1, .silhouettes = {"heart"}, .easiest = 200}).puzzles.front();
        for (const Puzzle& before : {heart, Puzzle::of(*heart.content)}) {
            const Puzzle after = rerolled(before, {});
            QVERIFY(after.maze()->isMasked() && after.design == before.design);
            QVERIFY(after.maze()->ports() != before.maze()->ports());
            QVERIFY(std::abs(after.difficulty.value_or(0) - 200) <= 20);
        }
    }

    void aPlanOpensAsItWasSaved()
    {
        const Workshop shop;
        Book book = bookOf({.count = 3, .grids = {Shape::Triangle}, .generator = "wilson", .seed = maxSeed});
        book.title = "Grüße \"<&>\"";
        book.pages = {&withId(trimSizes(), "a5"), true, 7, 3, 2, 0, true, false, false, true};
        book.puzzles.push_back(
            Puzzle::of(Collection{.levels = {{board("#####|#@$.#|#####"), "One", "Someone"}}}));
        const QByteArray text = QByteArray::fromStdString(bookFileOf(book));
        for (const QByteArray& saved : {text, "\xef\xbb\xbf" + QByteArray(text).replace("\n", "\r\n")}) {
            writeBytes(shop.pathOf("a.book"), saved);
            const Book read = readBookFile(shop.pathOf("a.book"));
            QVERIFY(read.pages == book.pages && read.recipe == book.recipe && read.title == book.title);
            QVERIFY(std::ranges::equal(read.puzzles, book.puzzles, [](const Puzzle& a, const Puzzle& b) {
                return *a.content == *b.content && a.design == b.design && a.difficulty == b.difficulty;
            }));
        }
        const auto refusal = [&](const char* part, const char* wrong) {
            writeBytes(shop.pathOf("a.book"), QByteArray(text).replace(part, wrong));
            return refusalOf([&] { readBookFile(shop.pathOf("a.book")); });
        };
        VERIFY_HOLDS(refusal("book\": 1", "book\": 2"), "newer");
        VERIFY_HOLDS(refusal("\"per_page\": 2", "\"per_page\": 0"), "\"per_page\" is not valid");
        VERIFY_HOLDS(refusal("\"bands\": true", "\"bands\" true"), "a.book: line 3");
        VERIFY_HOLDS(refusal("grid: triangle", "grid: round"), "Puzzle 1: line 2");
    }

    void theFirstVersionOfAPlanOpens()
    {
        const Book book = readBookFile(SOURCE_DIR "/tests/samples/version-1.book");
        QCOMPARE(book.title, "Two");
        QVERIFY(book.pages.trim->id == "a5");
        QCOMPARE(book.puzzles.size(), 2U);
        QVERIFY(book.puzzles[0].design && book.puzzles[1].level());
    }

    void aFolderGivesItsMazesAndLevelsInOrder()
    {
        const Workshop shop;
        for (const int side : {10, 9})
            writeBytes(shop.pathOf(QString("m%1.maze").arg(side)),
                       QByteArray::fromStdString(mazeFormat().write(generated({Shape::Hex, {side, side}}))));
        writeBytes(shop.pathOf("m9.txt"), "#####\n#S.G#\n#####\n");
        writeBytes(shop.pathOf("notes.txt"), "Buy paper");
        writeBytes(shop.pathOf("set.sok"), "#####\n#@$.#\n#####\n\n######\n#@ $.#\n######\n");
        const LoadedPuzzles loaded = readPuzzles({shop.pathOf("")}, {}, {});
        QCOMPARE(loaded.puzzles.size(), 4U);
        QCOMPARE(loaded.puzzles[0].maze()->size().width, 9);
        QCOMPARE(loaded.warnings.size(), 1U);
        VERIFY_HOLDS(translated(loaded.warnings.front()), "notes.txt");
    }
};

REGISTER_TEST(BookTest)

} // namespace book_test

#include "book_test.moc"
