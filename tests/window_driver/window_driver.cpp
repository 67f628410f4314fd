#include "tests/window_driver/window_driver.h"

#include "app/gui/appearance.h"
#include "app/gui/files/encoding_dialog.h"
#include "app/gui/pages/workspace.h"
#include "core/jobs/job.h"
#include "editor/book_dialog/book_dialog.h"
#include "editor/export_dialog/export_dialog.h"
#include "editor/import_dialog/import_dialog.h"
#include "editor/model_view/model_view.h"
#include "editor/own_algorithms/command_dialog.h"
#include "editor/widgets/notice_bar.h"
#include "tests/window_driver/editor_stand_in.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QSettings>
#include <QToolButton>

namespace gridwright::test {

void prepareApplication()
{
    static const QTemporaryDir profile;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, profile.path());
    qputenv("XDG_DATA_HOME", QFile::encodeName(profile.path()));
    QDesktopServices::setUrlHandler("file", new EditorStandIn(QCoreApplication::instance()), "open");
    qAddPostRoutine([] { QDesktopServices::unsetUrlHandler("file"); });
    QApplication::setOrganizationName("Gridwright");
    QApplication::setApplicationDisplayName("Gridwright");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale::English);
    installTranslations(languages().front());
    setUpAppearance();
}

WindowDriver::WindowDriver(const QString& recoveryFolder)
{
    QSettings().clear();
    m_window = std::make_unique<MainWindow>(recoveryFolder.isEmpty() ? pathOf("recovery") : recoveryFolder);
    m_window->resize(1280, 720);
    m_window->show();
    QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    QObject::connect(&m_dialogWatch, &QTimer::timeout, &m_dialogWatch, [this] { answerOpenDialogs(); });
    m_dialogWatch.start(5);
}

Page& WindowDriver::page() const
{
    return *m_window->workspace().currentPage();
}

int WindowDriver::pageCount() const
{
    return m_window->workspace().count();
}

const Maze& WindowDriver::maze() const
{
    return dynamic_cast<MazeDocument&>(page().document()).maze();
}

SokobanDocument& WindowDriver::levels() const
{
    return dynamic_cast<SokobanDocument&>(page().document());
}

CanvasScene& WindowDriver::scene() const
{
    return dynamic_cast<CanvasScene&>(*page().view().scene());
}

QWidget& WindowDriver::front() const
{
    for (QWidget* open :
         std::initializer_list<QWidget*>{QApplication::activePopupWidget(), find<QDialog>()}) {
        if (open)
            return *open;
    }
    return *m_window;
}

void WindowDriver::settle()
{
    QTest::qWait(1); // Checks start from the event loop.
    QTRY_COMPARE_WITH_TIMEOUT(Worker::runningCount(), 0, 60'000);
    QTest::qWait(20);
}

void WindowDriver::settle3d() const
{
    settle();
    QTRY_VERIFY_WITH_TIMEOUT(!find<ModelView>() || !find<ModelView>()->isBusy(), 60'000);
}

void WindowDriver::open(const QString& name, const QByteArray& bytes)
{
    const int before = pageCount();
    writeBytes(pathOf(name), bytes);
    m_window->openFiles({pathOf(name)});
    QTRY_VERIFY(pageCount() > before || !notice().isEmpty() || find<ImportDialog>());
}

void WindowDriver::openBoard(std::string_view rows)
{
    open(QString("level %1.sok").arg(pageCount()),
         QByteArray::fromStdString(sokFormat().write(Collection{.levels = {{test::board(rows)}}})));
}

QString WindowDriver::textOf(const QString& labelName) const
{
    QStringList texts;
    for (const QLabel* label : m_window->findChildren<QLabel*>(labelName)) {
        if (label->isVisible())
            texts += label->text();
    }
    return texts.join(' ');
}

QString WindowDriver::verdict() const
{
    const auto* card = find<VerdictCard>();
    return card ? card->heading() + ": " + card->text() : QString();
}

QString WindowDriver::notice() const
{
    const auto* bar = find<NoticeBar>();
    return bar ? bar->problems() : QString();
}

void WindowDriver::click(const QString& name)
{
    QApplication::processEvents();
    for (QAbstractButton* button : m_window->findChildren<QAbstractButton*>()) {
        const auto* tool = qobject_cast<QToolButton*>(button);
        const QObject* named =
            tool && tool->defaultAction() ? static_cast<QObject*>(tool->defaultAction()) : button;
        if (button->isVisible() && named->objectName() == name) {
            const bool isBox =
                qobject_cast<QCheckBox*>(button) != nullptr; // Its middle may be past its text.
            QTest::mouseClick(button, Qt::LeftButton, {}, isBox ? QPoint(8, button->height() / 2) : QPoint());
            answerOpenDialogs();
            return;
        }
    }
    QFAIL(qPrintable("No button in sight is called " + name));
}

void WindowDriver::chooseInMenu(const QString& actionName)
{
    QList<QAction*> actions = m_window->menuBar()->actions();
    while (!actions.isEmpty()) {
        QAction* action = actions.takeFirst();
        if (!action->isEnabled())
            continue;
        if (action->objectName() == actionName) {
            action->trigger();
            answerOpenDialogs();
            return;
        }
        if (action->menu())
            actions += action->menu()->actions();
    }
    QFAIL(qPrintable("No menu offers " + actionName));
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    // With no window manager, nothing gives the keyboard back after a dialog.
    QVERIFY(QTest::qWaitFor([this] {
        m_window->activateWindow();
        return QApplication::activeWindow() == m_window.get();
    }));
    QTest::keyClick(m_window->windowHandle(), key, modifiers);
    answerOpenDialogs();
}

void WindowDriver::type(const QString& fieldName, const QString& text) const
{
    auto* field = find<QWidget>(fieldName);
    QVERIFY2(field, qPrintable(fieldName));
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

void WindowDriver::choose(const QString& fieldName, const QString& text) const
{
    QApplication::processEvents();
    auto* field = find<QComboBox>(fieldName);
    QVERIFY2(field && field->findText(text) >= 0, qPrintable(fieldName + ": " + text));
    while (field->currentText() != text)
        QTest::keyClick(field, field->currentIndex() < field->findText(text) ? Qt::Key_Down : Qt::Key_Up);
}

void WindowDriver::chooseExportKind(int index) const
{
    const auto* kinds = find<QComboBox>("exportKind");
    if (kinds->currentIndex() == index)
        return;
    choose("exportKind", kinds->itemText(index));
    front().findChild<QLabel*>("preview")->clear();
}

void WindowDriver::compareWith(const QStringList& ids) const
{
    QApplication::processEvents();
    QMenu* menu = find<QPushButton>("compare")->menu();
    menu->popup({});
    for (const QString& id : ids)
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->findChild<QAction*>("versus-" + id)).center());
    menu->close();
}

QPoint WindowDriver::viewPosition(QPointF scenePosition) const
{
    QApplication::processEvents();
    return page().view().viewport()->mapTo(m_window.get(), page().view().mapFromScene(scenePosition));
}

void WindowDriver::drag(const QList<QPointF>& points, Qt::MouseButton button)
{
    QList<QPoint> positions;
    for (const QPointF point : points)
        positions += viewPosition(point);
    QTest::mousePress(m_window->windowHandle(), button, {}, positions.first());
    for (const QPoint position : positions.mid(1))
        QTest::mouseMove(m_window->windowHandle(), position);
    QTest::mouseRelease(m_window->windowHandle(), button, {}, positions.last());
}

void WindowDriver::dragCells(const std::vector<Point>& cells, Qt::MouseButton button)
{
    QList<QPointF> centres;
    for (const Point cell : cells)
        centres += sceneRectOf(cell).center();
    drag(centres, button);
}

void WindowDriver::pressKeys(const QString& keys)
{
    for (const QString& key : keys.split(' ')) {
        const QKeyCombination combination = QKeySequence(key)[0];
        press(combination.key(), combination.keyboardModifiers());
    }
}

QPoint WindowDriver::rowPosition(const QString& listName, int row) const
{
    QApplication::processEvents();
    const auto* list = find<QAbstractItemView>(listName);
    return list->viewport()->mapTo(list->window(), list->visualRect(list->model()->index(row, 0)).center());
}

void WindowDriver::clickRow(const QString& listName, int row) const
{
    const QPoint position = rowPosition(listName, row);
    QTest::mouseClick(find<QWidget>(listName)->window()->windowHandle(), Qt::LeftButton, {}, position);
}

QString WindowDriver::column(const QString& listName, int column) const
{
    const auto* list = find<QAbstractItemView>(listName);
    QStringList texts;
    for (int row = 0; list && row < list->model()->rowCount(); ++row)
        texts += list->model()->index(row, column).data().toString();
    return texts.join('|');
}

QString WindowDriver::marked(Marker marker) const
{
    std::vector<Point> cells;
    for (const auto& [kind, cell] : scene().overlay().markers) {
        if (kind == marker)
            cells.push_back(cell);
    }
    return listed(cells);
}

void WindowDriver::paint(Qt::Key tool, const std::vector<Point>& cells, Qt::MouseButton button)
{
    press(tool);
    dragCells(cells, button);
}

void WindowDriver::answerQuestion(QMessageBox::StandardButton button, const QString& words)
{
    m_answers += [button, words](QWidget* dialog) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        const bool isExpected = box && box->button(button) && box->text().contains(words);
        if (isExpected)
            QTest::mouseClick(box->button(button), Qt::LeftButton);
        return isExpected;
    };
}

void WindowDriver::answerFileDialog(const QString& name)
{
    m_answers += [path = pathOf(name)](QWidget* dialog) {
        auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
        if (field) {
            field->setText(path);
            QTest::keyClick(field, Qt::Key_Return);
        }
        return field != nullptr;
    };
}

// One answer may lead to the next question.
void WindowDriver::answerOpenDialogs()
{
    for (QPointer<QWidget> last;
         QApplication::activeModalWidget() && QApplication::activeModalWidget() != last;) {
        last = QApplication::activeModalWidget();
        answer(qobject_cast<QDialog*>(last));
    }
}

void WindowDriver::answer(QDialog* dialog)
{
    // These are worked like the window.
    const bool isQuestion = dialog && !qobject_cast<ExportDialog*>(dialog) &&
                            !qobject_cast<EncodingDialog*>(dialog) && !qobject_cast<ImportDialog*>(dialog) &&
                            !qobject_cast<CommandDialog*>(dialog) && !qobject_cast<BookDialog*>(dialog);
    if (isQuestion && m_answers.isEmpty() && m_usualAnswer) {
        m_usualAnswer(*dialog);
    } else if (isQuestion && (m_answers.isEmpty() || !m_answers.takeFirst()(dialog))) {
        dialog->reject();
        QFAIL(qPrintable("An unexpected dialog opened: " + dialog->windowTitle()));
    }
}

} // namespace gridwright::test
