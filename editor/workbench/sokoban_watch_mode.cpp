#include "editor/workbench/sokoban_watch_mode.h"

#include "editor/widgets/controls.h"
#include "editor/widgets/legend.h"
#include "editor/workbench/search_view.h"
#include "editor/workbench/verdict_panel.h"

#include <QActionGroup>
#include <QPlainTextEdit>

namespace gridwright {
namespace {

constexpr int usualSpeed = 10;

QPlainTextEdit* makeMoveList()
{
    auto* moves = new QPlainTextEdit;
    moves->setObjectName("card");
    moves->setAccessibleName(SokobanWatchMode::tr("Solution"));
    moves->setToolTip(SokobanWatchMode::tr("The moves: left, up, right and down, with pushes in capitals"));
    moves->setReadOnly(true);
    moves->setWordWrapMode(QTextOption::WrapAnywhere);
    moves->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    moves->setFixedHeight(110);
    return moves;
}

} // namespace

SokobanWatchMode::SokobanWatchMode(const SokobanDocument& document, SolvabilityCheck& check,
                                   CanvasScene& scene)
    : Mode(scene),
      m_document(document),
      m_check(check),
      m_display(scene),
      m_transport(usualSpeed),
      m_showSolution(
          makeAction(this, "showSolution", tr("Watch the Solution"), tr("Replay the solution move by move"))),
      m_showSearch(makeAction(this, "showSearch", tr("Watch the Search"),
                              tr("Step through the positions that the checker tries"))),
      m_moves(makeMoveList()),
      m_searchView(new SearchView),
      m_legend(makeSokobanLegend())
{
    auto* subjects = new QActionGroup(this);
    for (QAction* action : commands())
        subjects->addAction(action)->setCheckable(true);
    m_showSolution->setIconText(tr("Solution"));
    m_showSearch->setIconText(tr("Search"));
    m_showSolution->setChecked(true);

    QVBoxLayout* layout = makePanelLayout(panel());
    layout->addWidget(new VerdictPanel(check));
    layout->addWidget(makeSegments(subjects->actions()));
    layout->addWidget(m_moves);
    layout->addWidget(m_searchView);
    layout->addStretch();
    layout->addWidget(m_legend);

    connect(subjects, &QActionGroup::triggered, this, &SokobanWatchMode::chooseSubject);
    connect(&check, &SolvabilityCheck::stateChanged, this, &SokobanWatchMode::followCheck);
    connect(&check, &SolvabilityCheck::aboutToStart, this, [this](CheckRequest& request) {
        if (isActive() && showsSearch()) {
            request.threads = 1; // Several searches shuffled together would be impossible to follow.
            request.only = request.objective == Objective::AnySolution ? m_searchView->strategy() : nullptr;
        }
    });
    connect(m_searchView, &SearchView::strategyChosen, &check, &SolvabilityCheck::start);
    connect(&document, &Document::boardChanged, this, &SokobanWatchMode::refresh);
    connect(&m_transport, &Transport::playbackNeeded, this, [this] {
        if (!m_check.isRunning())
            m_check.start();
    });
    connect(&m_transport, &Transport::changed, this, [this] {
        if (showsSearch() && m_check.search() && m_check.search()->current() != m_shownSample)
            refresh();
    });
    followCheck();
}

void SokobanWatchMode::playSolution()
{
    m_showSolution->trigger();
    m_transport.play();
}

void SokobanWatchMode::present()
{
    m_shownSample = showsSearch() && m_check.search() ? m_check.search()->current() : nullptr;
    if (showsSearch()) {
        m_searchView->present(scene(), m_document.board(), m_shownSample);
        return;
    }
    if (m_solution)
        m_display.show(m_solution->game());
    else
        m_display.show(m_document.board());
    scene().setBlamed(m_check.result() ? m_check.result()->reason.cells : std::vector<Point>());
}

void SokobanWatchMode::followCheck()
{
    const Solution* solution = m_check.solution();
    m_solution = solution ? std::make_unique<SolutionPlayback>(m_document.board(), *solution) : nullptr;
    if (solution) {
        m_moves->setPlainText(QString::fromStdString(lurdOf(solution->moves)));
        connect(m_solution.get(), &Playback::changed, this, &SokobanWatchMode::followSolution);
        // Long solutions would take many minutes at a walking pace.
        m_transport.suggestSpeed(
            static_cast<int>(std::max<std::size_t>(usualSpeed, solution->moves.size() / 60)));
    }
    chooseSubject();
}

void SokobanWatchMode::chooseSubject()
{
    m_moves->setVisible(!showsSearch() && m_solution != nullptr);
    m_legend->setVisible(!showsSearch());
    m_searchView->setVisible(showsSearch());
    Playback* subject = showsSearch() ? static_cast<Playback*>(m_check.search()) : m_solution.get();
    if (subject != m_transport.playback() || !subject)
        m_transport.setPlayback(subject);
    refresh();
}

void SokobanWatchMode::followSolution()
{
    if (isActive())
        m_display.follow(m_solution->game());

    QTextEdit::ExtraSelection latest{QTextCursor(m_moves->document()), {}};
    latest.cursor.setPosition(static_cast<int>(m_solution->position()));
    m_moves->setTextCursor(latest.cursor);
    latest.cursor.movePosition(QTextCursor::PreviousCharacter, QTextCursor::KeepAnchor);
    latest.format.setBackground(m_moves->palette().highlight());
    latest.format.setForeground(m_moves->palette().highlightedText());
    m_moves->setExtraSelections({latest});
}

} // namespace gridwright
