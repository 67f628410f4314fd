#include "editor/play/sokoban/play_controls.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"
#include "editor/widgets/remembered.h"

#include <QSlider>

namespace gridwright {

PlayControls::PlayControls(QObject* parent)
    : QObject(parent),
      hint(makeAction(this, "hint", TR("Hint"),
                      TR("Show which box to move next. Ask again to have it moved."), icon("hint"),
                      {Qt::Key_H})),
      warnings(remembered(makeAction(this, "warnWhenLost", TR("Warn When Lost"),
                                     TR("Say so when a push has made the level unsolvable"), icon("invalid"),
                                     {Qt::Key_W}),
                          settings::warnsWhenLost)),
      reverse(makeAction(this, "reverseMode", TR("Reverse"),
                         TR("Start from the solved level, and pull the boxes back"), icon("reverse"),
                         {Qt::Key_V})),
      copyMoves(makeAction(this, "copyMoves", TR("&Copy Moves"), TR("Copy the moves so far, as LURD text"),
                           {}, {QKeySequence::Copy})),
      pasteMoves(makeAction(this, "pasteMoves", TR("&Paste Moves"), TR("Play LURD text from the clipboard"),
                            {}, {QKeySequence::Paste}))
{
    reverse->setCheckable(true);
}

QToolBar* PlayControls::makeHeader()
{
    m_history = new QSlider(Qt::Horizontal);
    m_history->setObjectName("history");
    setLiveName(m_history, TR("Move history"));
    setLiveToolTip(m_history, TR("Drag to go back and forth through your moves"));
    m_history->setFocusPolicy(Qt::TabFocus);
    connect(m_history, &QSlider::valueChanged, this, [this](int position) { emit scrubbed(position); });
    m_position = new QLabel;
    m_position->setAlignment(Qt::AlignCenter);
    m_position->setMinimumWidth(m_position->fontMetrics().horizontalAdvance("8,888 / 8,888"));

    QToolBar* bar = makeHeaderBar();
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->addActions({hint, warnings, reverse});
    bar->addSeparator();
    bar->addWidget(m_history);
    bar->addWidget(m_position);
    return bar;
}

void PlayControls::showHistory(std::size_t position, std::size_t length)
{
    const QSignalBlocker quiet(m_history);
    m_history->setRange(0, static_cast<int>(length));
    m_history->setValue(static_cast<int>(position));
    m_history->setEnabled(length > 0);
    m_position->setText(tr("%L1 / %L2").arg(position).arg(length));
}

} // namespace gridwright
