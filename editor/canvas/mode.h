#pragma once

#include "editor/canvas/canvas_scene.h"
#include "editor/widgets/live_text.h"

#include <QAction>
#include <QWidget>

namespace gridwright {

class CanvasView;
class PlaybackControl;

// One way of working on a document: Draw, Watch or Play. Modes take turns at the scene, and each keeps its
// state while another has it.
class Mode : public QObject, public CanvasInput {
    Q_OBJECT

public:
    explicit Mode(CanvasScene& scene);

    virtual void enter();
    virtual void leave();
    // Puts the mode's state on the scene, if it is this mode's turn.
    void refresh();
    // Gives up whatever is under way. False if nothing was.
    virtual bool cancel() { return false; }
    bool isActive() const { return m_isActive; }

    // The mode fills it, its page owns it, and the window shows it.
    QWidget* panel() const { return m_panel; }

    // If the panel needs more than its usual width. A change is announced by toolsChanged().
    virtual int goodPanelWidth() const { return 0; }

    // For the tool palette, the Edit menu and the Level menu.
    virtual QList<QAction*> tools() const { return {}; }
    virtual QList<QAction*> edits() const { return {}; }
    virtual QList<QAction*> commands() const { return {}; }

    virtual PlaybackControl* playbackControl() { return nullptr; }

    // Each is called once, for whatever belongs above the canvas, or between it and the playback bar. The
    // caller owns it.
    virtual QWidget* makeHeader() { return nullptr; }
    virtual QWidget* makeFooter() { return nullptr; }

    // The same, for something that takes the place of the canvas while usesStandIn(). A change is announced
    // by toolsChanged().
    virtual QWidget* makeStandIn() { return nullptr; }
    virtual bool usesStandIn() const { return false; }

    // While it is presented, a mode shows what the class should read, and no controls.
    virtual void setPresented(bool /*isPresented*/) {}
    // Whether the panel holds any of that. A change is announced by toolsChanged().
    virtual bool hasLessonInPanel() const { return false; }
    // Goes to the next prepared scene, or with -1 to the one before. False if there is none.
    virtual bool turnScene(int /*direction*/) { return false; }

    // For the status bar.
    virtual QString status() const { return {}; }

signals:
    void statusChanged();
    void toolsChanged();
    void refused(const gridwright::Message& why);

protected:
    CanvasScene& scene() const { return m_scene; }
    CanvasView& view() const;

    // After a click in the panel, so that the playback keys work and do not go to a number field.
    void takeKeyboard() const;

    // Called only while active, on a scene without the overlay or banner of another mode.
    virtual void present() = 0;
    // Called only while active. It shows again the texts that present() works out.
    virtual void followLanguage() { refresh(); }

private:
    CanvasScene& m_scene;
    QWidget* m_panel = new QWidget;
    bool m_isActive = false;
};

} // namespace gridwright
