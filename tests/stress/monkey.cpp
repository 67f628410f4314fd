#include "tests/stress/monkey.h"

#include "app/gui/pages/workspace.h"
#include "app/gui/welcome/examples.h"
#include "editor/widgets/controls.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>

namespace gridwright::test {
namespace {

constexpr int mostTabs = 4;

// It would end the test, look for printers, run a random command, or leave the invariants in a language that
// they cannot read.
bool isForbidden(const QObject& control)
{
    const QString name = control.objectName();
    return name == "quit" || name == "print" || name == "addProgram" || name == "language-de" ||
           name == "language-zh_CN" || name == "systemLanguage";
}

} // namespace

Monkey::Monkey(WindowDriver& driver, std::uint64_t seed) : m_driver(driver), m_random(seed)
{
    driver.answerOtherDialogs([this](QDialog& dialog) { answer(dialog); });
}

void Monkey::act()
{
    using Action = void (Monkey::*)();
    static const std::vector<Action> actions = [] {
        const std::initializer_list<std::pair<Action, int>> weights{
            {&Monkey::chooseInMenu, 8}, {&Monkey::clickButton, 20}, {&Monkey::pressKey, 20},
            {&Monkey::drag, 18},        {&Monkey::zoom, 2},         {&Monkey::changeField, 5},
            {&Monkey::clickInList, 3},  {&Monkey::scrub, 4},        {&Monkey::switchMode, 5},
            {&Monkey::undoOrRedo, 5},   {&Monkey::openTab, 2},      {&Monkey::switchTab, 1},
            {&Monkey::closeTab, 1},     {&Monkey::wait, 6}};
        std::vector<Action> all;
        for (const auto& [action, weight] : weights)
            all.insert(all.end(), weight, action);
        return all;
    }();

    if (auto* dialog = qobject_cast<QDialog*>(&m_driver.front()); dialog && m_random.chance(0.25))
        dialog->reject();
    else if (dialog)
        (this->*anyOf(std::array{&Monkey::clickButton, &Monkey::changeField, &Monkey::clickInList,
                                 &Monkey::wait}))();
    else if (m_driver.pageCount() == 0)
        openTab();
    else if (m_driver.pageCount() > mostTabs)
        closeTab();
    else
        (this->*anyOf(actions))();
    QApplication::processEvents();
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

template <typename Widget>
Widget* Monkey::anyWidget()
{
    QList<Widget*> all = m_driver.front().findChildren<Widget*>();
    all.removeIf([](const Widget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || isForbidden(*widget);
    });
    return all.isEmpty() ? nullptr : anyOf(all);
}

// Mostly near the middle, where a board is.
QPoint Monkey::anywhereIn(const QWidget& widget)
{
    const auto along = [this](int length) {
        return (m_random.below(length + 1) + m_random.below(length + 1)) / 2;
    };
    return {along(widget.width()), along(widget.height())};
}

void Monkey::note(const QString& action)
{
    constexpr int mostKept = 25;
    m_actions += action;
    if (m_actions.size() > mostKept)
        m_actions.removeFirst();
}

// Down from the menu bar, so that a long submenu does not crowd the others out.
void Monkey::chooseInMenu()
{
    QAction* action = anyOf(m_driver.window().menuBar()->actions());
    while (action->isEnabled() && action->menu() && !action->menu()->isEmpty()) {
        emit action->menu()->aboutToShow();
        action = anyOf(action->menu()->actions());
    }
    note("menu " + action->objectName());
    if (!isForbidden(*action))
        action->trigger();
}

void Monkey::clickButton()
{
    // The panel's buttons start the work, and would be lost among those of the toolbars.
    QAbstractButton* button = m_random.chance(0.4) ? anyWidget<QPushButton>() : anyWidget<QAbstractButton>();
    if (!button)
        return;
    note("click " + button->objectName() + button->text());
    if (const auto* menu = button->findChild<QMenu*>())
        anyOf(menu->actions())->trigger();
    else
        QTest::mouseClick(button, Qt::LeftButton, {}, {6, button->height() / 2});
}

void Monkey::pressKey()
{
    static const QStringList keys =
        QString("Up Down Left Right Up Down Left Right Space Space Shift+Space Return Esc Esc Home End ] ] [ "
                "PgUp PgDown Backspace Del F5 F6 F7 Shift+F5 Ctrl+A Ctrl+C Ctrl+V Ctrl+X Ctrl+S Ctrl+D "
                "Ctrl+Del Ctrl+Left F4 N Q W A S D E F G B P T M U C L R O K I H V X Y Z")
            .split(' ');
    const QString key = anyOf(keys);
    note("key " + key);
    m_driver.pressKeys(key);
}

void Monkey::drag()
{
    MainWindow& window = m_driver.window();
    const QWidget* canvas = m_driver.page().view().viewport();
    const Qt::MouseButton button =
        anyOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
    QPoint place = canvas->mapTo(&window, anywhereIn(*canvas));
    note("drag");
    QTest::mousePress(window.windowHandle(), button, {}, place);
    for (int moves = m_random.below(4); moves > 0; --moves) {
        place += QPoint{m_random.between(-90, 90), m_random.between(-90, 90)};
        place = {std::clamp(place.x(), 1, window.width() - 1), std::clamp(place.y(), 1, window.height() - 1)};
        QTest::mouseMove(window.windowHandle(), place);
        if (m_random.chance(0.05) && &m_driver.front() == &window)
            pressKey();
    }
    QTest::mouseRelease(window.windowHandle(), button, {}, place);
}

void Monkey::zoom()
{
    QWidget* canvas = m_driver.page().view().viewport();
    const QPoint place = anywhereIn(*canvas);
    QWheelEvent turn(place, canvas->mapToGlobal(place), {}, {0, 120 * m_random.between(-3, 3)}, {}, {},
                     Qt::NoScrollPhase, false);
    note("wheel");
    QApplication::sendEvent(canvas, &turn);
}

void Monkey::changeField()
{
    if (auto* choice = anyWidget<QComboBox>(); choice && m_random.chance(0.5)) {
        note("choose in " + choice->objectName());
        const Qt::Key way = m_random.chance(0.6) ? Qt::Key_Down : Qt::Key_Up;
        for (int steps = m_random.between(1, 3); steps > 0; --steps)
            QTest::keyClick(choice, way);
    } else if (auto* editor = anyWidget<QLineEdit>()) {
        QWidget* field = editor->focusProxy() ? editor->focusProxy() : editor;
        const QString digits = QString::number(m_random.below(m_random.chance(0.5) ? 4 : 30));
        note("type " + digits + " in " + field->objectName());
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, digits);
        if (&m_driver.front() == &m_driver.window())
            QTest::keyClick(field, Qt::Key_Return);
    }
}

void Monkey::clickInList()
{
    if (const auto* list = anyWidget<QAbstractItemView>()) {
        note("click in " + list->objectName());
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          anywhereIn(*list->viewport()) / m_random.between(1, 4));
    }
}

void Monkey::scrub()
{
    if (auto* slider = anyWidget<QSlider>()) {
        note("scrub");
        QTest::mouseClick(slider, Qt::LeftButton, {},
                          {m_random.below(slider->width()), slider->height() / 2});
    }
}

void Monkey::switchMode()
{
    const QString mode = anyOf(QStringList{"drawMode", "watchMode", "playMode"});
    note(mode);
    if (m_driver.page().isPresented()) // Present has no toolbar.
        m_driver.chooseInMenu(mode);
    else
        m_driver.click(mode);
}

void Monkey::undoOrRedo()
{
    const QString key = m_random.chance(0.6) ? "Ctrl+Z" : "Ctrl+Shift+Z";
    note(key);
    m_driver.pressKeys(key);
}

// Half of them Sokoban, whose examples come last.
void Monkey::openTab()
{
    static const std::vector<Example> all = examples();
    const Example example = m_random.chance(0.4) ? all[all.size() - 1 - m_random.below(2U)] : anyOf(all);
    note(example.id);
    if (example.open)
        example.open(m_driver.window().workspace());
    else
        m_driver.chooseInMenu(example.pythonFile);
}

void Monkey::switchTab()
{
    note("another tab");
    m_driver.window().workspace().setCurrentIndex(m_random.below(m_driver.pageCount()));
}

void Monkey::closeTab()
{
    note("close a tab");
    emit m_driver.window().workspace().tabCloseRequested(m_random.below(m_driver.pageCount()));
}

void Monkey::wait()
{
    note("wait");
    QTest::qWait(m_random.below(30));
}

void Monkey::answer(QDialog& dialog)
{
    const auto* question = qobject_cast<QMessageBox*>(&dialog);
    auto* files = qobject_cast<QFileDialog*>(&dialog);
    auto* input = qobject_cast<QInputDialog*>(&dialog);
    note("answer " + dialog.windowTitle());
    if (question) {
        anyOf(question->buttons())->click();
    } else if (files && files->acceptMode() == QFileDialog::AcceptSave && m_random.chance(0.7)) {
        files->findChild<QLineEdit*>("fileNameEdit")
            ->setText(m_driver.pathOf(QString::number(m_random.next())));
        dialog.accept();
    } else if (input) {
        input->setTextValue("Hi");
        dialog.accept();
    } else {
        dialog.reject();
    }
}

} // namespace gridwright::test
