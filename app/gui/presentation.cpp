#include "app/gui/presentation.h"

#include "editor/canvas/playback_control.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/lesson_text.h"
#include "editor/widgets/settings.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QScreen>
#include <QStatusBar>
#include <QTabBar>
#include <QToolBar>

namespace gridwright {

Presentation::Presentation(QMainWindow& window, Workspace& workspace)
    : m_window(window), m_workspace(workspace)
{
    m_actions = {
        makeCommand(this, "present", TR("P&resent"),
                    TR("Fill the screen with the board and large text, for a class"),
                    [this] { isOn() ? end() : begin(); }, icon("present"), {Qt::Key_F11}),
        makeCommand(this, "largerText", TR("L&arger Text"), TR("Enlarge the pseudocode and the narration"),
                    [this] { resizeText(1); }, {}, {Qt::CTRL | Qt::Key_Period}),
        makeCommand(this, "smallerText", TR("S&maller Text"), TR("Shrink the pseudocode and the narration"),
                    [this] { resizeText(-1); }, {}, {Qt::CTRL | Qt::Key_Comma})};
    // Qt gives it no name, and shows it while the bar has no height.
    if (auto* overflow = window.menuBar()->findChild<QWidget*>("qt_menubar_ext_button"))
        setLiveName(overflow, TR("More menus"));
    applyTextSize();
}

void Presentation::end()
{
    if (!isOn())
        return;
    Page* page = std::exchange(m_page, nullptr);
    qApp->removeEventFilter(this);
    page->setPresented(false);
    m_window.setWindowState(m_formerState);
    arrangeWindow();
}

void Presentation::followPage()
{
    m_actions.front()->setEnabled(m_workspace.currentPage() != nullptr);
    if (isOn() && (m_page != m_workspace.currentPage() || m_page->modeId() != ModeId::Watch))
        end();
}

int Presentation::panelWidth() const
{
    return isOn() || textPercent() > 100 ? 17 * textPixels() : 0;
}

// These keys mean something else outside a presentation, so they are taken before any shortcut sees them.
bool Presentation::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    constexpr std::array keys{Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_Down, Qt::Key_Up, Qt::Key_Escape};
    const auto* widget = qobject_cast<QWidget*>(watched);
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (!widget || widget->window() != &m_window || widget == m_window.menuBar() ||
        (key.modifiers() & ~Qt::KeypadModifier) != 0 || std::ranges::count(keys, key.key()) == 0)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        press(key.key());
    return true;
}

void Presentation::begin()
{
    Page* page = m_workspace.currentPage();
    page->setMode(ModeId::Watch);
    m_page = page;
    m_formerState = m_window.windowState();
    m_window.setWindowState(m_formerState | Qt::WindowFullScreen);
    qApp->installEventFilter(this);
    page->setPresented(true);
    arrangeWindow();
}

void Presentation::arrangeWindow()
{
    // A hidden menu bar would lose its shortcuts.
    m_window.menuBar()->setMaximumHeight(isOn() ? 0 : QWIDGETSIZE_MAX);
    for (QWidget* part : std::initializer_list<QWidget*>{m_window.findChild<QToolBar*>("mainBar"),
                                                         m_window.statusBar(), m_workspace.tabBar()})
        part->setVisible(!isOn());
    applyTextSize();
}

void Presentation::resizeText(int by)
{
    (isOn() ? settings::presentedTextSize : settings::lessonTextSize)
        .set(textPercent() + by * (isOn() ? 10 : 25));
    applyTextSize();
}

int Presentation::textPercent() const
{
    return isOn() ? std::clamp(settings::presentedTextSize.value(100), 60, 140)
                  : std::clamp(settings::lessonTextSize.value(100), 100, 250);
}

// A presentation has about as many lines as a slide, whatever the screen.
int Presentation::textPixels() const
{
    const QSize screen = m_window.screen()->size();
    const int usual = isOn() ? std::min(screen.height() / 31, screen.width() / 41)
                             : QFontInfo(QApplication::font()).pixelSize();
    return usual * textPercent() / 100;
}

void Presentation::applyTextSize()
{
    // Even the usual size is stated, since a rule that is merely dropped leaves some widgets as they were.
    QString style = lessonStyle(textPixels());
    style += QString("QLabel#position { font-size: %1px; }")
                 .arg(isOn() ? textPixels() : QFontInfo(QApplication::font()).pixelSize());
    m_window.setStyleSheet(style);
    emit changed();
}

void Presentation::press(int key)
{
    if (key == Qt::Key_Escape)
        end();
    else if (key == Qt::Key_Down || key == Qt::Key_Up)
        m_page->mode().turnScene(key == Qt::Key_Down ? 1 : -1);
    else
        step(key == Qt::Key_PageDown ? 1 : -1);
}

// A clicker has two keys, so a step past either end of a run turns to another scene.
void Presentation::step(int direction)
{
    PlaybackControl& control = *m_page->mode().playbackControl();
    const bool canStep = control.playback() && (direction > 0 ? control.canGoForward() : control.canGoBack());
    if (!canStep && m_page->mode().turnScene(direction))
        return;
    if (direction > 0)
        control.stepForward();
    else
        control.stepBack();
}

} // namespace gridwright
