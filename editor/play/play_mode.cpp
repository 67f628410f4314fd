#include "editor/play/play_mode.h"

#include "core/i18n/translation.h"
#include "editor/canvas/canvas_view.h"
#include "editor/play/counter_card.h"
#include "editor/play/gamepads.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/verdict_card.h"

#include <QApplication>
#include <QKeyEvent>

namespace gridwright {

PlayMode::PlayMode(CanvasScene& scene, const QList<Message>& counterNames, const Message& aim)
    : Mode(scene),
      m_undo(makeAction(this, "undoMove", TR("Undo Move"), TR("Take the last move back"), icon("undo"),
                        {Qt::Key_Backspace, QKeySequence::Undo})),
      m_redo(makeAction(this, "redoMove", TR("Redo Move"), TR("Make an undone move again"), icon("redo"),
                        {Qt::Key_Space, QKeySequence::Redo})),
      m_restart(makeAction(this, "restart", TR("Restart"), TR("Go back to the start"), icon("restart"),
                           {Qt::Key_R})),
      m_counters(new CounterCard(counterNames)),
      m_card(new VerdictCard),
      m_next(makePrimaryButton("playNext", TR("Next Level"), TR("Go on to the next level (Enter)"))),
      m_layout(makePanelLayout(panel()))
{
    setLive(m_undo, "iconText", TR("Undo"));
    setLive(m_redo, "iconText", TR("Redo"));
    connect(m_undo, &QAction::triggered, this, &PlayMode::undo);
    connect(m_redo, &QAction::triggered, this, &PlayMode::redo);
    connect(m_restart, &QAction::triggered, this, &PlayMode::restart);

    auto* buttons = new QHBoxLayout;
    for (QAction* action : {m_undo, m_redo, m_restart}) {
        QToolButton* button = makeToolButton(action, Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        buttons->addWidget(button, 1);
        m_ownControls << button;
    }
    m_ownControls << m_counters;
    m_layout->addWidget(m_ownControls.last());
    m_layout->addLayout(buttons);
    m_layout->addWidget(m_card);
    m_layout->addWidget(m_next);
    m_layout->setSpacing(10);
    connect(m_next, &QPushButton::clicked, this, &PlayMode::nextRequested);
    m_layout->addStretch();
    m_ownControls << makeHint();
    m_layout->addWidget(m_ownControls.last());
    setTexts(counterNames, aim);
}

void PlayMode::enter()
{
    Mode::enter();
    // Not at once, so that a page that is only made to list its keys starts nothing.
    QTimer::singleShot(0, this, [this] {
        if (std::exchange(m_listensToPads, true))
            return;
        const auto pass = [this](bool isRepeat) {
            return [this, isRepeat](int pad, PadButton button) {
                if (hasPads())
                    padPressed(pad, button, isRepeat);
            };
        };
        connect(&Gamepads::instance(), &Gamepads::pressed, this, pass(false));
        connect(&Gamepads::instance(), &Gamepads::repeated, this, pass(true));
        connect(&Gamepads::instance(), &Gamepads::released, this, &PlayMode::padReleased);
    });
}

bool PlayMode::keyPressed(const QKeyEvent& event)
{
    const bool goesOn = isEnter(event) && !m_next->isHidden();
    if (goesOn)
        emit nextRequested();
    return goesOn;
}

void PlayMode::showStatus(const Status& status)
{
    const bool hasProblem = !status.problem.text.isEmpty();
    const bool isWon = !status.win.isEmpty();
    m_acceptsMoves = !hasProblem && !isWon; // A held key must not undo the win.
    m_counters->setValues(status.counters);
    m_undo->setEnabled(status.canUndo);
    m_redo->setEnabled(status.canRedo);
    m_restart->setEnabled(status.canUndo || status.canRestart);

    if (hasProblem)
        m_card->showVerdict(Verdict::Invalid, status.problem.text, TR("Not playable yet"));
    else if (isWon)
        m_card->showVerdict(Verdict::Solved, verbatim(status.win),
                            status.isNewBest ? TR("Solved, and kept as a best") : TR("You solved it"));
    else if (!status.remark.heading.isEmpty())
        m_card->showVerdict(status.remark.sign, verbatim(status.remark.text),
                            verbatim(status.remark.heading));
    else
        m_card->hide();
    m_next->setVisible(status.hasNext);
    scene().setBlamed(hasProblem ? status.problem.cells : status.remark.blamed);
    scene().setBanner(isWon ? tr("Solved! %1").arg(status.win) : QString());
}

void PlayMode::setTexts(const QList<Message>& counterNames, const Message& aim)
{
    m_counters->setNames(counterNames);
    setLiveText(m_ownControls.last(),
                TR("%1 The arrow keys move, Backspace undoes, and R restarts.").arg(aim));
}

void PlayMode::addToPanel(QWidget* section, int stretch)
{
    m_layout->insertWidget(m_layout->indexOf(m_next) + 1, section, stretch);
}

void PlayMode::showCounter(int index, const QString& text)
{
    m_counters->setValue(index, text);
}

void PlayMode::addToHead(QWidget* section)
{
    m_layout->insertWidget(0, section);
}

void PlayMode::showOwnControls(bool areShown)
{
    for (QWidget* control : std::as_const(m_ownControls))
        control->setVisible(areShown);
}

void PlayMode::addToFoot(QWidget* section)
{
    m_layout->addWidget(section);
}

void PlayMode::padPressed(int /*pad*/, PadButton button, bool isRepeat)
{
    if (button == PadButton::West)
        m_undo->trigger();
    else if (button == PadButton::North && !isRepeat)
        m_restart->trigger();
    else if (button == PadButton::Start && !isRepeat && !m_next->isHidden())
        emit nextRequested();
}

// A pad has no focus, so it goes to whichever game the keyboard would.
bool PlayMode::hasPads() const
{
    const QWidget* page = view().parentWidget();
    return isActive() && page->isVisible() && QApplication::activeWindow() == page->window();
}

} // namespace gridwright
