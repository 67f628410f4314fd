#include "core/maze/doorways.h"
#include "core/pathfinders/pathfinder.h"
#include "editor/export/figure.h"
#include "editor/render/skin.h"
#include "editor/render/theme.h"
#include "tests/editor/export/workshop.h"

#include <QImageReader>

using namespace gridwright;
using namespace gridwright::test;

namespace export_test {

int pixelsOf(const QImage& image, const QColor& colour)
{
    return static_cast<int>(std::ranges::count_if(pointsOf({image.width(), image.height()}), [&](Point p) {
        return image.pixel(p.x, p.y) == colour.rgb();
    }));
}

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(); }

    void aStaticRendererShowsTheRouteInEveryDrawing()
    {
        NEED_PROGRAM("rsvg-convert");
        const Workshop shop;
        std::vector<Content> contents{oneLevel()};
        for (const ShapeInfo& info : shapes())
            contents.emplace_back(generated({info.shape, {7, 7}}));
        for (const Content& content : contents) {
            for (const bool withSolution : {false, true}) {
                const ExportOptions options{.look = {.cellSize = 40, .wall = Qt::blue, .route = Qt::magenta},
                                            .withSolution = withSolution};
                QCOMPARE(shop.run("rsvg-convert", {shop.make("a.svg", content, options), "-o", "drawn.png"}),
                         "");
                const QImage drawn(shop.pathOf("drawn.png"));
                const QImage own(shop.make("a.png", content, options));
                QVERIFY(std::abs(drawn.width() - own.width()) <= 1);
                for (const QImage& image : {drawn, own}) {
                    QVERIFY(pixelsOf(image, Qt::blue) > 1000);
                    QCOMPARE(pixelsOf(image, Qt::magenta) > 50, withSolution);
                }
            }
        }
    }

    void squareWallsAreCrispAtAnySize()
    {
        const Workshop shop;
        for (const FigureStyle& look :
             {FigureStyle{10, 1}, FigureStyle{11, 2}, FigureStyle{24, 3}, FigureStyle{25, 5}}) {
            Maze maze = generated({Shape::Square, {5, 4}});
            maze.endpoints = {};
            const QImage image(shop.make("a.png", maze, {look}));
            QCOMPARE(image.size(), QSize(6, 5) * look.cellSize);
            QCOMPARE(pixelsOf(image, look.wall) + pixelsOf(image, Qt::white), image.width() * image.height());
        }
    }

    void endsOnTheRimGetAGapAndAnArrow()
    {
        const Workshop shop;
        for (const ShapeInfo& info : shapes()) {
            const Maze maze = generated({info.shape, {7, 7}});
            for (const auto ends : {FigureStyle::Ends::Both, FigureStyle::Ends::Signs}) {
                const ExportOptions options{.look = {.cellSize = 60, .wallWidth = 8, .ends = ends}};
                const QImage image(shop.make("a.png", maze, options));
                const QPointF origin = figureOf(Content(maze), options, {}).origin;
                const auto isInk = [&](Vector2 place) {
                    const QPoint pixel = ((origin + QPointF(place.x, place.y)) * 60).toPoint();
                    return image.valid(pixel) && image.pixelColor(pixel) == options.look.wall;
                };
                const Doorway exit = doorwaysOf(maze).back();
                const bool isClosed = ends == FigureStyle::Ends::Signs;
                const double inset = maze.topology().isWeave() && isClosed ? 0.16 : 0;
                QCOMPARE(isInk(exit.middle - exit.outward * inset), isClosed);
                QCOMPARE(isInk(exit.middle + exit.outward * 0.9), !isClosed);
            }
        }
    }

    void aCollectionBecomesAFolderOfPicturesInTheEditorsLook()
    {
        const Workshop shop;
        QImage sheet(160, 160, QImage::Format_RGB32);
        sheet.fill(Qt::cyan);
        shop.make("set.png", twoLevels(), {.look = {.isLikeEditor = true}});
        shop.make("set.png", twoLevels(),
                  {.look = {.isLikeEditor = true, .skin = std::make_shared<Skin>(sheet, 4)}});
        QCOMPARE(QDir(shop.pathOf("set")).entryList(QDir::Files), QStringList({"1.png", "2.png"}));
        QVERIFY(pixelsOf(QImage(shop.pathOf("set/2.png")), lightTheme().brick) > 1000);
        QCOMPARE(pixelsOf(QImage(shop.pathOf("set-2/2.png")), Qt::cyan), 5 * 3 * 24 * 24);

        const std::stop_source stop;
        const ExportProgress progress{stop.get_token(), [&](double share) {
                                          if (share > 0.6)
                                              stop.request_stop();
                                      }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, shop.make("other.svg", twoLevels(), {}, progress));
        QVERIFY(!QFile::exists(shop.pathOf("other")));
    }

    void aWeaveStaysOpenWithAnyFloorAndWalls()
    {
        const Workshop shop;
        Maze maze = generated({Shape::Weave, {3, 3}});
        maze.endpoints = {};
        const QImage image(
            shop.make("a.png", maze, {{.cellSize = 40, .wallWidth = 20, .floor = Qt::transparent}}));
        QCOMPARE(image.pixelColor(40, 40), QColor(Qt::white));
        QCOMPARE(image.pixelColor(60, 60), QColor(Qt::white));
    }

    void worksheetsHaveTitlesAndAKey()
    {
        NEED_PROGRAM("pdftoppm");
        const Workshop shop;
        const QString sheet = shop.make("a.pdf", generated({Shape::Hex, {8, 8}}, {"prim", 41}),
                                        {.withSolution = true,
                                         .mazeCount = 5,
                                         .perPage = 4,
                                         .paper = QPageSize::Letter,
                                         .title = "Tuesday"});
        QCOMPARE(shop.run("pdftoppm", {"-png", "-r", "100", sheet, "page"}), "");
        QCOMPARE(shop.files().filter("page").size(), 4);
        QCOMPARE(QImage(shop.pathOf("page-1.png")).size(), QSize(850, 1100));
        QCOMPARE(pixelsOf(QImage(shop.pathOf("page-2.png")), FigureStyle().route), 0);
        QVERIFY(pixelsOf(QImage(shop.pathOf("page-4.png")), FigureStyle().route) > 100);
        const QString text = shop.run("pdftotext", {sheet, "-"});
        VERIFY_HOLDS(text, "Maze 5, seed 45");
        VERIFY_HOLDS(text, "Answers: Tuesday");

        QString notes;
        const QString levels = shop.make("b.pdf", twoLevels(), {.withSolution = true},
                                         {.onNote = [&](const Message& note) { notes += translated(note); }});
        VERIFY_HOLDS(shop.run("pdfinfo", {levels}), "(A4)");
        for (const char* words : {"Our set", "1. <b>&", "2 moves, 1 push: rR", "No solution was found."})
            VERIFY_HOLDS(shop.run("pdftotext", {levels, "-"}), words);
        VERIFY_HOLDS(notes, "Stuck: No solution is shown.");
    }

    void aClassGetsCopiesOfAPaintedMapWithItsCostsAndOneKey()
    {
        NEED_PROGRAM("pdftotext");
        const Workshop shop;
        Maze swamp = tileMaze("S..G");
        swamp.setCost(cellId(1), 7);
        const QString heading =
            "Find the cheapest route from the start to the flag, and write down what it costs";
        const QString sheet =
            shop.make("a.pdf", swamp, {.withSolution = true, .copies = 3, .title = heading});
        const QString text = shop.run("pdftotext", {sheet, "-"}).simplified();
        QCOMPARE(text.count("what it costs"), 4);
        QCOMPARE(text.count("Name:"), 3);
        QCOMPARE(text.count(" 7"), 4);
        QCOMPARE(text.count("has 3 moves and costs 9"), 1);

        const QString plain = shop.run("pdftotext", {shop.make("b.pdf", swamp, {}), "-"}).simplified();
        VERIFY_HOLDS(plain, "Find the cheapest way");
        VERIFY_HOLDS(plain, "A step costs the number in the cell");
    }

    void everyAlgorithmMakesAnAnimation()
    {
        const Workshop shop;
        const Maze maze = generated({Shape::Square, {21, 17}}, {"bsp", 1});
        const auto framesOf = [&](const Content& content, std::string_view id) {
            QImageReader reader(
                shop.make("a.gif", content, {.look = {8}, .algorithm = std::string(id), .seconds = 1}));
            std::vector<QImage> frames;
            while (reader.canRead())
                frames.push_back(reader.read());
            return reader.loopCount() == -1 && frames.front() != frames.back() ? frames.size() : 0;
        };
        for (const Generator& generator : generators())
            QVERIFY2(framesOf(maze, generator.id) > 2, std::string(generator.id).c_str());
        for (const Pathfinder& pathfinder : pathfinders())
            QVERIFY2(framesOf(maze, pathfinder.id) > 2, std::string(pathfinder.id).c_str());
        QCOMPARE(framesOf(generated({Shape::Polar, {90, 90}}), "wilson"), 21U);
        QCOMPARE(framesOf(oneLevel(), ""), 3U);
    }

    void refusalsNameWhatWouldWork()
    {
        const Workshop shop;
        const auto refusal = [&](const char* name, const Content& content,
                                 const ExportOptions& options = {}) {
            return refusalOf([&] { shop.make(name, content, options); });
        };
        VERIFY_HOLDS(refusal("a.json", generated({Shape::Weave, {5, 5}})),
                     "A weave maze can be exported as: .png, .svg, .pdf, .gif, .glb, .html.");
        VERIFY_HOLDS(refusal("a.json", oneLevel()), ".gif, .tmx, .tmj, .html.");
        VERIFY_HOLDS(refusal("a.gif", twoLevels()), "--levels");
        const Maze large(squareTopology({2000, 1000}), WallStyle::Thin);
        VERIFY_HOLDS(refusal("a.png", large), "The largest cell size that works is 9.");
        VERIFY_HOLDS(refusal("a.glb", large), "that works is 1414x707");
        VERIFY_HOLDS(refusal("a.pdf", large, {.mazeCount = 6}), "it takes is 5");
        QVERIFY(QDir().mkdir(shop.pathOf("a.tmx")));
        VERIFY_HOLDS(refusal("a.tmx", oneLevel()), "This is a folder");
        QCOMPARE(shop.files(), QStringList());
    }

    void aCancelledExportLeavesNoFile()
    {
        const Workshop shop;
        for (const Exporter& exporter : exporters()) {
            std::stop_source stop;
            const ExportProgress progress{stop.get_token(), [&](double share) {
                                              if (share > 0.1 && share < 1)
                                                  stop.request_stop();
                                          }};
            QVERIFY_THROWS_EXCEPTION(Cancelled,
                                     shop.make("a." + QString::fromUtf8(exporter.id),
                                               generated({Shape::Square, {9, 9}, 2}), {}, progress));
        }
        QCOMPARE(shop.files(), QStringList());
    }

    void anSvgNamesAFontThatEveryBrowserHas()
    {
        const Workshop shop;
        const QByteArray svg = contentsOf(shop.make("a.svg", oneLevel(), {.withSolution = true}));
        QVERIFY(svg.contains("<text"));
        QCOMPARE(svg.count("font-family=\"sans-serif\""), svg.count("font-family="));
    }
};

REGISTER_TEST(ExportTest)

} // namespace export_test

#include "export_test.moc"
