#include "app/gui/pages/workspace.h"
#include "tests/window_driver/window_driver.h"

#include <QOpenGLContext>

using namespace gridwright;
using namespace gridwright::test;

namespace no_opengl_test {

class NoOpenGlTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        prepareApplication();
        if (QOpenGLContext().create())
            QSKIP("There is OpenGL here. QT_QPA_OFFSCREEN_NO_GLX=1 takes it away");
    }

    void theViewAndTheMarbleSaySoAndAllElseWorks()
    {
        WindowDriver driver;
        driver.window().workspace().addUnsaved(tileMaze("S.G"), {});
        for (const QString mode : {"drawMode", "playMode"}) {
            driver.click(mode);
            driver.pressKeys("F4");
            driver.settle3d();
            VERIFY_HOLDS(driver.textOf("viewMessage"), "needs OpenGL");
        }
        driver.click("walkAlone");
        driver.pressKeys("Right Right");
        QVERIFY(driver.verdict().startsWith("You solved it"));
    }

    void aModelIsPreviewedAsAPlanAndExported()
    {
        WindowDriver driver;
        driver.window().workspace().addUnsaved(tileMaze("S.G"), {});
        driver.chooseInMenu("export");
        driver.chooseExportKind(5);
        QTRY_VERIFY(driver.find<QLabel>("preview") && !driver.find<QLabel>("preview")->pixmap().isNull());
        driver.answerFileDialog("a.glb");
        driver.click("saveExport");
        QTRY_VERIFY(contentsOf(driver.pathOf("a.glb")).startsWith("glTF"));
    }
};

REGISTER_TEST(NoOpenGlTest)

} // namespace no_opengl_test

#include "no_opengl_test.moc"
