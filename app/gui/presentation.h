#pragma once

#include "app/gui/pages/workspace.h"

#include <QPointer>

class QMainWindow;

namespace gridwright {

// Shows the current page to a class: full screen, with large text and none of the window's own controls. It
// ends when the page leaves Watch mode or the front. It also sets the size of that text outside a
// presentation.
class Presentation : public QObject {
    Q_OBJECT

public:
    Presentation(QMainWindow& window, Workspace& workspace);

    // For the View menu. The first starts and ends it.
    QList<QAction*> actions() const { return m_actions; }

    bool isOn() const { return !m_page.isNull(); }
    void end();
    // Call when the current page or its mode has changed.
    void followPage();

    // What the side panel needs for text of this size. 0 for its usual width.
    int panelWidth() const;

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    // It has begun or ended, or the text has another size.
    void changed();

private:
    void begin();
    void arrangeWindow();
    void resizeText(int by);
    int textPercent() const;
    int textPixels() const;
    void applyTextSize();
    void press(int key);
    void step(int direction);

    QMainWindow& m_window;
    Workspace& m_workspace;
    QList<QAction*> m_actions;
    QPointer<Page> m_page; // The one that is being presented.
    Qt::WindowStates m_formerState;
};

} // namespace gridwright
