#pragma once

#include "app/gui/main_window.h"
#include "editor/document/maze_document.h"
#include "editor/document/sokoban_document.h"
#include "editor/widgets/verdict_card.h"
#include "tests/support/fixtures.h"

#include <QMessageBox>
#include <QTemporaryDir>
#include <QTimer>

namespace gridwright::test {

// The real window with a clean profile, worked only through mouse and key events.
class WindowDriver {
public:
    // Two drivers with one recovery folder are two copies of the program.
    explicit WindowDriver(const QString& recoveryFolder = {});

    MainWindow& window() { return *m_window; }
    Page& page() const;
    int pageCount() const;
    const Maze& maze() const;
    SokobanDocument& levels() const;
    QString board() const { return picture(levels().board()); }
    // The dialog or the menu that is open, or else the window.
    QWidget& front() const;
    QUndoStack& undoStack() const { return page().document().undoStack(); }
    CanvasScene& scene() const;

    QString pathOf(const QString& name) const { return m_folder.filePath(name); }

    // Writes a file and opens it as the command line would.
    void open(const QString& name, const QByteArray& bytes);
    void openBoard(std::string_view rows);

    // The widget of this name that is in sight, or null.
    template <typename T>
    T* find(const QString& name = {}) const
    {
        const QList<T*> all = m_window->findChildren<T*>(name.isEmpty() ? QString() : name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found == all.end() ? nullptr : *found;
    }
    QString textOf(const QString& labelName) const;
    QString verdict() const; // "Heading: text", or empty while no card is in sight.
    QString notice() const;
    QString marked(Marker marker) const;

    // For a list or a table. "|" parts the rows.
    QString column(const QString& listName, int column = 0) const;
    QPoint rowPosition(const QString& listName, int row) const;
    void clickRow(const QString& listName, int row) const;

    // A button, by its own name or its action's.
    void click(const QString& name);
    // Waits until no worker is left, and the window shows what they found.
    static void settle();
    // The same, and until the 3D view in sight has drawn that, or has said why it cannot.
    void settle3d() const;
    void chooseInMenu(const QString& actionName);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    // Such as "Ctrl+A Right Space".
    void pressKeys(const QString& keys);
    void type(const QString& fieldName, const QString& text) const;

    // An entry of a combo box, by the arrow keys.
    void choose(const QString& fieldName, const QString& text) const;
    void chooseExportKind(int index) const; // Any preview after this is of that kind.

    // Ticks these algorithms in the Compare button's menu.
    void compareWith(const QStringList& ids) const;

    // In scene coordinates, with exactly one move event for each point after the first.
    void drag(const QList<QPointF>& points, Qt::MouseButton button = Qt::LeftButton);
    void dragCells(const std::vector<Point>& cells, Qt::MouseButton button = Qt::LeftButton);
    void paint(Qt::Key tool, const std::vector<Point>& cells, Qt::MouseButton button = Qt::LeftButton);
    QPoint viewPosition(QPointF scenePosition) const;

    // Each answers the next dialog of its kind, once it opens. Arrange it before the key that asks.
    // A question must hold these `words`.
    void answerQuestion(QMessageBox::StandardButton button, const QString& words = {});
    void answerFileDialog(const QString& name);
    // `reply` returns whether it was the dialog expected.
    void answerDialog(const std::function<bool(QWidget*)>& reply) { m_answers += reply; }
    // For dialogs that no answer is waiting for, which otherwise fail the test.
    void answerOtherDialogs(const std::function<void(QDialog&)>& reply) { m_usualAnswer = reply; }
    int answersLeft() const { return static_cast<int>(m_answers.size()); }

private:
    void answerOpenDialogs();
    void answer(QDialog* dialog);

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
    QList<std::function<bool(QWidget*)>> m_answers;
    std::function<void(QDialog&)> m_usualAnswer;
    QTimer m_dialogWatch;
};

// Once, before the first driver.
void prepareApplication();

} // namespace gridwright::test
