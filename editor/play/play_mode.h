#pragma once

#include "core/base/verdict.h"
#include "editor/canvas/mode.h"
#include "editor/play/gamepad_reader.h"

class QPushButton;
class QVBoxLayout;

namespace gridwright {

class CounterCard;
class VerdictCard;

// What playing a Sokoban level and walking a maze share: the keys, the gamepads, the counters and the win.
class PlayMode : public Mode {
    Q_OBJECT

public:
    QList<QAction*> commands() const override { return {m_undo, m_redo, m_restart}; }
    void enter() override;
    bool keyPressed(const QKeyEvent& event) override;

    // Below the counters.
    void addToPanel(QWidget* section, int stretch = 0);

signals:
    void nextRequested();

protected:
    // Something to say about the position. It has no heading if there is nothing.
    struct Remark {
        Verdict sign = Verdict::Unknown;
        QString heading = {};
        QString text = {};
        std::vector<Point> blamed = {};
    };
    struct Status {
        QStringList counters = {};
        bool canUndo = false;
        bool canRedo = false;
        bool canRestart = false; // Even with nothing to undo.
        QString win = {};        // How it was won. Empty until then.
        bool isNewBest = false;
        bool hasNext = false;
        Remark remark = {};
        Finding problem = {}; // Why it cannot be played at all.
    };

    PlayMode(CanvasScene& scene, const QList<Message>& counterNames, const Message& aim);

    // These are called only while there is no problem.
    virtual void undo() = 0;
    virtual void redo() = 0;
    virtual void restart() = 0;

    // An override passes on the buttons that it has no use for.
    virtual void padPressed(int pad, PadButton button, bool isRepeat);
    virtual void padReleased(int /*pad*/, PadButton /*button*/) {}

    QAction* restartAction() const { return m_restart; }
    bool acceptsMoves() const { return m_acceptsMoves; }
    void showStatus(const Status& status);

    void setTexts(const QList<Message>& counterNames, const Message& aim);
    void showCounter(int index, const QString& text);
    void addToHead(QWidget* section);
    void addToFoot(QWidget* section);

    // The counters, the buttons and the hint.
    void showOwnControls(bool areShown);

private:
    bool hasPads() const;

    QAction* m_undo;
    QAction* m_redo;
    QAction* m_restart;
    CounterCard* m_counters;
    VerdictCard* m_card;
    QPushButton* m_next;
    QVBoxLayout* m_layout;
    QList<QWidget*> m_ownControls;
    bool m_acceptsMoves = false;
    bool m_listensToPads = false;
};

} // namespace gridwright
