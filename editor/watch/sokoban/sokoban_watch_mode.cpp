#include "editor/watch/sokoban/sokoban_watch_mode.h"

#include "core/sokoban/validation.h"
#include "editor/sokoban_design/verdict_panel.h"
#include "editor/watch/sokoban/generator_view.h"
#include "editor/watch/sokoban/search_view.h"
#include "editor/watch/sokoban/solutions_panel.h"
#include "editor/widgets/colour_legend.h"
#include "editor/widgets/controls.h"

#include <QActionGroup>
#include <QPlainTextEdit>

namespace gridwright {
namespace {

constexpr int usualReplaySpeed = 10;

QPlainTextEdit* makeMoveList()
{
    auto* moves = new QPlainTextEdit;
    moves->setObjectName("card");
    setLiveName(moves, phrase("gridwright::SokobanWatchMode", "Solution"));
    setLiveToolTip(moves, phrase("gridwright::SokobanWatchMode",
                                 "The moves: left, up, right and down, with pushes in capitals"));
    moves->setReadOnly(true);
    moves->setWordWrapMode(QTextOption::WrapAnywhere);
    moves->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    moves->setFixedHeight(76);
    return moves;
}

} // namespace

SokobanWatchMode::SokobanWatchMode(SokobanDocument& document, SolvabilityCheck& check,
                                   SolutionOptimiser& optimiser, CanvasScene& scene)
    : Mode(scene),
      m_document(document),
      m_check(check),
      m_display(scene),
      m_control(usualReplaySpeed),
      m_showSolution(
          makeAction(this, "showSolution", TR("Watch the Solution"), TR("Replay the solution move by move"))),
      m_showSearch(makeAction(this, "showSearch", TR("Watch the Search"),
                              TR("Step through the positions that the checker tries"))),
      m_showGenerator(makeAction(this, "showGenerator", TR("Watch the Generator"),
                                 TR("Make new levels, and step through their drafts"))),
      m_verdict(new VerdictPanel(check, VerdictPanel::Detail::Full)),
      m_solutions(new SolutionsPanel(document, optimiser)),
      m_generator(new GeneratorView(document)),
      m_moves(makeMoveList()),
      m_searchView(new SearchView),
      m_legend(makeSokobanLegend())
{
    auto* subjects = new QActionGroup(this);
    for (QAction* action : commands())
        subjects->addAction(action)->setCheckable(true);
    setLive(m_showSolution, "iconText", TR("Solution"));
    setLive(m_showSearch, "iconText", TR("Search"));
    setLive(m_showGenerator, "iconText", TR("Generator"));
    m_showSolution->setChecked(true);

    QVBoxLayout* layout = makePanelLayout(panel());
    m_subjects = makeSegments(subjects->actions());
    addWidgets(*layout, {m_subjects, m_verdict, m_moves, m_solutions, m_searchView, m_generator});
    layout->addStretch();
    layout->addWidget(m_legend);

    connect(subjects, &QActionGroup::triggered, this, &SokobanWatchMode::chooseSubject);
    connect(subjects, &QActionGroup::triggered, this, &Mode::toolsChanged);
    connect(&check, &SolvabilityCheck::stateChanged, this, &SokobanWatchMode::followCheck);
    connect(&check, &SolvabilityCheck::studied, this, [this] {
        if (m_check.lostBoxes())
            refresh();
    });
    connect(m_searchView, &SearchView::searchChosen, this, [this] {
        dropTextbook();
        announceWatching();
        if (showsTextbook())
            takeKeyboard();
        else
            m_check.start();
    });
    connect(&document, &Document::boardChanged, this, &SokobanWatchMode::dropTextbook);
    connect(m_solutions, &SolutionsPanel::chosen, this, [this](const Solution& solution) {
        m_check.adopt(solution);
        m_control.play();
    });
    connect(m_generator, &GeneratorView::draftsReplaced, this, [this] {
        chooseSubject();
        if (m_generator->drafts() && m_showGenerator->isChecked())
            m_control.play();
    });
    connect(&m_control, &PlaybackControl::playbackNeeded, this, &SokobanWatchMode::startPlayback);
    connect(&m_control, &PlaybackControl::changed, this, &SokobanWatchMode::followPlayback);
    followCheck();
}

QWidget* SokobanWatchMode::makeFooter()
{
    return m_searchView->footer();
}

void SokobanWatchMode::setPresented(bool isPresented)
{
    m_isPresented = isPresented;
    m_searchView->showControls(!isPresented);
    chooseSubject();
}

void SokobanWatchMode::leave()
{
    Mode::leave();
    announceWatching();
}

bool SokobanWatchMode::cancel()
{
    return m_generator->stop();
}

bool SokobanWatchMode::isGenerating() const
{
    return m_generator->isRunning();
}

void SokobanWatchMode::present()
{
    announceWatching();
    m_shownState = currentState();
    if (showsTextbook()) {
        const textbook::SearchStep* step = m_textbook ? m_textbook->current() : nullptr;
        Message obstacle = m_textbook ? m_textbook->failure() : Message();
        if (!step && obstacle.isEmpty())
            obstacle = merged(problemsOf(m_document.board())).text;
        m_searchView->present(scene(), m_document.board(), step, obstacle);
        return;
    }
    if (showsSearch()) {
        m_searchView->present(scene(), m_document.board(),
                              m_check.search() ? m_check.search()->current() : nullptr);
        return;
    }
    if (m_showGenerator->isChecked()) {
        const Draft* draft = m_generator->drafts() ? m_generator->drafts()->current() : nullptr;
        m_generator->describe(draft);
        m_display.show(draft ? draft->board : m_document.board());
        scene().setBlamed({});
        return;
    }
    if (m_solution)
        m_display.show(m_solution->game());
    else
        m_display.show(m_document.board());
    scene().setBlamed(m_check.blamed());
}

void SokobanWatchMode::announceWatching()
{
    m_check.setWatched(isActive() && showsSearch() && !showsTextbook(), m_searchView->strategy());
    if (!isActive() || !showsTextbook())
        m_searchView->rest();
}

bool SokobanWatchMode::showsTextbook() const
{
    return showsSearch() && m_searchView->method();
}

void SokobanWatchMode::startPlayback()
{
    if (m_showGenerator->isChecked()) {
        m_generator->start();
    } else if (showsTextbook()) {
        m_textbook = std::make_unique<TextbookPlayback>(m_document.board(), *m_searchView->method());
        chooseSubject();
    } else if (!m_check.isRunning()) {
        m_check.start();
    }
}

void SokobanWatchMode::dropTextbook()
{
    if (m_textbook && m_control.playback() == m_textbook.get())
        m_control.setPlayback(nullptr);
    m_textbook.reset();
    if (showsSearch())
        chooseSubject();
    else
        refresh();
}

void SokobanWatchMode::followCheck()
{
    const Solution* solution = m_check.solution();
    m_solution = solution ? std::make_unique<SolutionPlayback>(m_document.board(), *solution) : nullptr;
    if (solution) {
        m_moves->setPlainText(QString::fromStdString(lurdOf(solution->moves)));
        connect(m_solution.get(), &Playback::changed, this, &SokobanWatchMode::followSolution);
        // Long solutions would take many minutes at a walking pace.
        m_control.suggestSpeed(
            static_cast<int>(std::max<std::size_t>(usualReplaySpeed, solution->moves.size() / 60)));
    }
    chooseSubject();
}

void SokobanWatchMode::chooseSubject()
{
    const bool showsSolution = m_showSolution->isChecked();
    m_subjects->setVisible(!m_isPresented);
    m_verdict->setVisible(!m_showGenerator->isChecked() && !showsTextbook() && !m_isPresented);
    m_moves->setVisible(showsSolution && m_solution != nullptr);
    m_solutions->setVisible(showsSolution);
    m_legend->setVisible(!showsSearch());
    m_searchView->setVisible(showsSearch());
    m_searchView->footer()->setVisible(showsSearch());
    m_generator->setVisible(m_showGenerator->isChecked());
    Playback* subject = m_solution.get();
    if (showsTextbook())
        subject = m_textbook.get();
    else if (!showsSolution)
        subject = showsSearch() ? static_cast<Playback*>(m_check.search()) : m_generator->drafts();
    if (subject != m_control.playback() || !subject)
        m_control.setPlayback(subject);
    refresh();
}

void SokobanWatchMode::followPlayback()
{
    if (currentState() != m_shownState)
        refresh();
}

const void* SokobanWatchMode::currentState() const
{
    if (showsTextbook())
        return m_textbook ? m_textbook->current() : nullptr;
    if (showsSearch() && m_check.search())
        return m_check.search()->current();
    return m_showGenerator->isChecked() && m_generator->drafts() ? m_generator->drafts()->current() : nullptr;
}

void SokobanWatchMode::followSolution()
{
    m_check.holdSolution(); // A shorter one must not replace it while it is being watched.
    if (isActive() && m_showSolution->isChecked())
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
