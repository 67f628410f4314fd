#include "editor/play/play_mode.h"

#include "core/i18n/translation.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/verdict_card.h"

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
    m_ownControls << makeCounters(counterNames);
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
    for (int index = 0; index < m_counters.size(); ++index)
        m_counters[index]->setText(status.counters.value(index, QString(u'–')));
    m_undo->setEnabled(status.canUndo);
    m_redo->setEnabled(status.canRedo);
    m_restart->setEnabled(status.canUndo);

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
    for (int column = 0; column < counterNames.size(); ++column) {
        setLiveName(m_counters[column], counterNames[column]);
        setLiveText(m_counterNames[column], counterNames[column]);
    }
    setLiveText(m_ownControls.last(),
                TR("%1 The arrow keys move, Backspace undoes, and R restarts.").arg(aim));
}

void PlayMode::addToPanel(QWidget* section, int stretch)
{
    m_layout->insertWidget(m_layout->indexOf(m_next) + 1, section, stretch);
}

void PlayMode::showCounter(int index, const QString& text)
{
    m_counters[index]->setText(text);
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

QWidget* PlayMode::makeCounters(const QList<Message>& names)
{
    auto* frame = new QFrame;
    frame->setObjectName("card");
    auto* grid = new QGridLayout(frame);
    grid->setVerticalSpacing(0);
    for (int column = 0; column < names.size(); ++column) {
        m_counters += makeHeading({}, 1.6);
        m_counters.last()->setObjectName("counter");
        QLabel* name = makeHint();
        name->setObjectName("counterName");
        m_counterNames += name;
        for (QLabel* label : {m_counters.last(), name})
            label->setAlignment(Qt::AlignCenter);
        grid->addWidget(m_counters.last(), 0, column);
        grid->addWidget(name, 1, column);
        grid->setColumnStretch(column, 1);
    }
    return frame;
}

} // namespace gridwright
