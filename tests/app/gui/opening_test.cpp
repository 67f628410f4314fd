#include "core/jobs/job.h"
#include "editor/widgets/notice_bar.h"
#include "tests/window_driver/window_driver.h"

#include <QClipboard>
#include <QMimeData>
#include <QProgressBar>
#include <QStringEncoder>
#include <QTreeWidget>

using namespace gridwright;
using namespace gridwright::test;

namespace opening_test {

const QByteArray tiny = "#####\n#@$.#\n#####\n";

bool drop(WindowDriver& driver, const QMimeData& data)
{
    const Qt::DropActions offered = Qt::CopyAction | Qt::MoveAction;
    QDragEnterEvent enter({600, 300}, offered, &data, Qt::LeftButton, {});
    QDropEvent release({600, 300}, offered, &data, Qt::LeftButton, {});
    QApplication::sendEvent(driver.window().windowHandle(), &enter);
    QApplication::sendEvent(driver.window().windowHandle(), &release);
    return enter.isAccepted() && release.dropAction() == Qt::CopyAction;
}

void chooseEncoding(const WindowDriver& driver, const QString& name)
{
    QTRY_VERIFY(driver.find<QTreeWidget>("encodings"));
    auto* list = driver.find<QTreeWidget>("encodings");
    const QRect row = list->visualItemRect(list->findItems(name, Qt::MatchExactly, 1).at(0));
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, row.center());
}

class OpeningTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(); }

    void aDamagedLevelIsShownAndMendedByPainting()
    {
        WindowDriver driver;
        driver.open("set.sok", "######\n#@$x.#\n######\n\n" + tiny);
        VERIFY_HOLDS(driver.notice(), "set.sok: line 2: \"x\" has no meaning");
        QTRY_VERIFY(driver.verdict().startsWith("Invalid"));
        QCOMPARE(listed(driver.scene().blamed()), "3,1");
        driver.paint(Qt::Key_F, {{3, 1}});
        QTRY_VERIFY(driver.verdict().startsWith("Solvable"));
    }

    void oneClickPicksAnEncodingAndItIsRemembered()
    {
        WindowDriver driver;
        driver.open("chinese.txt", "\xb2\xd6\xbf\xe2\n" + tiny);
        VERIFY_HOLDS(driver.notice(), "chinese.txt: line 1: This text is not in UTF-8");
        QCOMPARE(driver.board(), "#####|#@$.#|#####");
        driver.click("remedy");
        QTRY_VERIFY(driver.column("encodings", 2).contains("|仓库|"));
        QTRY_COMPARE(driver.column("encodings", 2).section('|', 9, 9), "Does not fit this file");
        chooseEncoding(driver, "GBK");
        QTRY_COMPARE(driver.levels().level().title, "仓库");
        QCOMPARE(driver.pageCount(), 1);
        QCOMPARE(driver.notice(), "");

        const auto reopen = [&] {
            driver.pressKeys("Ctrl+W");
            driver.window().openFiles({driver.pathOf("chinese.txt")});
            QTRY_COMPARE(driver.pageCount(), 1);
            QCOMPARE(QString::fromStdString(driver.levels().level().title) + driver.notice(), "仓库");
        };
        reopen();
        driver.pressKeys("Ctrl+S");
        QTRY_VERIFY(contentsOf(driver.pathOf("chinese.txt")).startsWith("仓库") &&
                    !driver.page().document().isSaving());
        reopen();
    }

    void reopeningWithAnEncodingKeepsUnsavedWork()
    {
        WindowDriver driver;
        driver.open("chinese.txt", "\xb2\xd6\xbf\xe2\n" + tiny);
        driver.paint(Qt::Key_W, {{2, 1}});
        driver.chooseInMenu("reopenWithEncoding");
        chooseEncoding(driver, "Big5");
        QTRY_COMPARE(driver.pageCount(), 2);
    }

    void aFileThatDoesNotOpenWithoutAnEncodingCanBeGivenOne()
    {
        WindowDriver driver;
        driver.open("wide.txt", QStringEncoder(QStringEncoder::Utf16LE)(QString(tiny)));
        QCOMPARE(driver.pageCount(), 0);
        driver.click("remedy");
        chooseEncoding(driver, "UTF-16LE");
        QTRY_COMPARE(driver.pageCount(), 1);
    }

    void filesFoldersAndTextCanBeDropped()
    {
        WindowDriver driver;
        QVERIFY(QDir().mkdir(driver.pathOf("my set")));
        writeBytes(driver.pathOf("my set/1.xsb"), tiny);
        writeBytes(driver.pathOf("my set/2.xsb"), tiny);
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(driver.pathOf("my set/1.xsb")),
                       QUrl::fromLocalFile(driver.pathOf("my set"))});
        QVERIFY(drop(driver, files));
        QTRY_COMPARE(driver.pageCount(), 2);
        QCOMPARE(driver.page().document().displayName(), "my set");
        QCOMPARE(driver.levels().levelCount(), 2);

        QMimeData text;
        text.setText("#####\n#S G#\n#####");
        QVERIFY(drop(driver, text));
        QTRY_COMPARE(driver.verdict(), "Reachable: The shortest route has 2 moves.");
        QVERIFY(driver.window().isWindowModified());
    }

    void levelsTravelAsText()
    {
        WindowDriver driver;
        QApplication::clipboard()->setText("Try this:\n\n```\n> ######\n> #@ $.#\n> ######\n```");
        driver.pressKeys("Ctrl+Shift+V");
        QTRY_COMPARE(driver.pageCount(), 1);
        driver.chooseInMenu("copyForWeb");
        QCOMPARE(QApplication::clipboard()->text(), "######\n#@-$.#\n######\n");
        QApplication::clipboard()->setText("[code]#####<br>#@$.#<br>#####[/code]");
        driver.pressKeys("Ctrl+V");
        QCOMPARE(driver.board(), "#####|#@$.#|#####");
    }

    void aFormatThatIsOnlyReadIsNeverSavedOver()
    {
        WindowDriver driver;
        const QByteArray picture = contentsOf(SOURCE_DIR "/tests/samples/small.png");
        driver.open("drawn.png", picture);
        driver.paint(Qt::Key_W, {{2, 1}});
        driver.answerFileDialog("drawn");
        driver.pressKeys("Ctrl+S");
        QTRY_COMPARE(driver.page().document().displayName(), "drawn.maze");
        QCOMPARE(contentsOf(driver.pathOf("drawn.png")), picture);
    }

    void aMicromouseDrawingStaysOne()
    {
        WindowDriver driver;
        const QByteArray drawing = contentsOf(SOURCE_DIR "/tests/samples/small.mouse.txt");
        driver.open("final.txt", drawing);
        driver.answerFileDialog("copy.txt");
        driver.pressKeys("Ctrl+Shift+S");
        QTRY_COMPARE(contentsOf(driver.pathOf("copy.txt")), drawing);

        driver.open("grid.txt", "#####\n#S G#\n#####\n");
        driver.answerFileDialog("grid.mouse.txt");
        driver.answerQuestion(QMessageBox::Cancel, "only one floor of squares with thin walls");
        driver.pressKeys("Ctrl+Shift+S");
        QCOMPARE(driver.answersLeft(), 0);
    }

    void savingAsXmlAsksBeforeDroppingSolutions()
    {
        WindowDriver driver;
        driver.open("solved.sok", tiny + "Solution: R\n");
        driver.answerFileDialog("set.slc");
        driver.answerQuestion(QMessageBox::Save);
        driver.pressKeys("Ctrl+Shift+S");
        QTRY_VERIFY(contentsOf(driver.pathOf("set.slc")).contains("<L>#@$.#</L>"));
        QCOMPARE(driver.answersLeft(), 0);
    }

    void aLongLoadCanBeCancelled()
    {
        WindowDriver driver;
        writeBytes(driver.pathOf("many.sok"), QByteArray(tiny + '\n').repeated(1'000'000));
        driver.window().openFiles({driver.pathOf("many.sok")});
        QTRY_VERIFY(driver.find<QWidget>("cancelWork") &&
                    driver.find<NoticeBar>()->findChild<QProgressBar*>()->value() > 0);
        driver.click("cancelWork");
        QTRY_COMPARE(Worker::runningCount(), 0);
        QCOMPARE(driver.pageCount(), 0);
        QVERIFY(!driver.find<NoticeBar>());
    }

    void aHugeLevelIsNeverCalledUnsolvable()
    {
        SKIP_WITHOUT_SHARED_DATA();
        WindowDriver driver;
        driver.open("huge.slc", contentsOf(sharedPath("sokoban/files/longevity-huge.slc")));
        driver.pressKeys("F5");
        for (const QDeadlineTimer end(2000); !end.hasExpired(); QTest::qWait(50))
            QVERIFY(!driver.verdict().startsWith("Unsolvable"));
        driver.pressKeys("Esc PgDown");
        QCOMPARE(driver.levels().currentIndex(), 1);
    }
};

REGISTER_TEST(OpeningTest)

} // namespace opening_test

#include "opening_test.moc"
