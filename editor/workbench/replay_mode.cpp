#include "editor/workbench/replay_mode.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/legend.h"
#include "editor/workbench/verdict_panel.h"

#include <QPlainTextEdit>

namespace gridwright {
namespace {

constexpr int usualSpeed = 10;

} // namespace

ReplayMode::ReplayMode(const SokobanDocument& document, SolvabilityCheck& check, CanvasScene& scene)
    : Mode(scene),
      m_document(document),
      m_check(check),
      m_display(scene),
      m_transport(usualSpeed),
      m_moves(new QPlainTextEdit)
{
    m_moves->setObjectName("card");
    m_moves->setAccessibleName(tr("Solution"));
    m_moves->setToolTip(tr("The moves: left, up, right and down, with pushes in capitals"));
    m_moves->setReadOnly(true);
    m_moves->setWordWrapMode(QTextOption::WrapAnywhere);
    m_moves->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_moves->setFixedHeight(110);
    QVBoxLayout* layout = makePanelLayout(panel());
    layout->addWidget(new VerdictPanel(check));
    layout->addWidget(m_moves);
    layout->addStretch();
    layout->addWidget(makeSokobanLegend());

    connect(&check, &SolvabilityCheck::stateChanged, this, &ReplayMode::followCheck);
    connect(&document, &Document::boardChanged, this, &ReplayMode::refresh);
    connect(&m_transport, &Transport::playbackNeeded, this, [this] {
        if (!m_check.isRunning())
            m_check.start();
    });
    followCheck();
}

void ReplayMode::present()
{
    if (m_playback)
        m_display.show(m_playback->game());
    else
        m_display.show(m_document.board());
    scene().setBlamed(m_check.result() ? m_check.result()->reason.cells : std::vector<Point>());
}

void ReplayMode::followCheck()
{
    const Solution* solution = m_check.solution();
    m_transport.setPlayback(nullptr);
    m_playback = solution ? std::make_unique<SolutionPlayback>(m_document.board(), *solution) : nullptr;
    m_moves->setVisible(solution != nullptr);
    if (solution) {
        m_moves->setPlainText(QString::fromStdString(lurdOf(solution->moves)));
        connect(m_playback.get(), &Playback::changed, this, &ReplayMode::followPlayback);
        m_transport.setPlayback(m_playback.get());
        followPlayback();
    }
    refresh();
}

void ReplayMode::followPlayback()
{
    if (isActive())
        m_display.follow(m_playback->game());

    QTextEdit::ExtraSelection latest{QTextCursor(m_moves->document()), {}};
    latest.cursor.setPosition(static_cast<int>(m_playback->position()));
    m_moves->setTextCursor(latest.cursor);
    latest.cursor.movePosition(QTextCursor::PreviousCharacter, QTextCursor::KeepAnchor);
    latest.format.setBackground(m_moves->palette().highlight());
    latest.format.setForeground(m_moves->palette().highlightedText());
    m_moves->setExtraSelections({latest});
}

} // namespace gridwright
