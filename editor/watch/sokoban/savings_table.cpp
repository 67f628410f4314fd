#include "editor/watch/sokoban/savings_table.h"

#include "core/checker/checker.h"
#include "core/textbook/textbook_search.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/lesson_text.h"

#include <QGridLayout>

namespace gridwright {
namespace {

constexpr int checkerRow = 5;

} // namespace

SavingsTable::SavingsTable() : m_cells(new QGridLayout(this))
{
    setObjectName("card");
    markAsLesson(this);
    setLiveToolTip(this,
                   TR("How many positions each search needs. A plus means that it stopped at its limit."));
    m_cells->setContentsMargins(10, 6, 10, 6);
    m_cells->setVerticalSpacing(1);
    m_cells->setHorizontalSpacing(14);
    m_cells->setColumnStretch(0, 1);
    const std::array names{TR("Positions"),    TR("No rule"),    TR("Dead squares"),
                           TR("Frozen boxes"), TR("Both rules"), TR("The checker")};
    for (int row = 0; row <= checkerRow; ++row) {
        m_cells->addWidget(row == 0 ? makeHint(names[row]) : makeLabel(names[row]), row, 0);
        for (int column = row == checkerRow ? 2 : 1; column <= 2; ++column) {
            QLabel* cell = row == 0 ? makeHint(column == 1 ? TR("BFS") : TR("A*")) : makeLabel();
            cell->setObjectName(row == 0 ? "" : "saving");
            cell->setWordWrap(false);
            m_cells->addWidget(cell, row, row == checkerRow ? 1 : column, 1, row == checkerRow ? 2 : 1,
                               Qt::AlignRight);
        }
    }
}

void SavingsTable::measure(const Board& board)
{
    if (std::exchange(m_board, board) == board)
        return;
    fill("…");
    m_job.start(std::bind_front(measureAll, board),
                {.onProgress = [this](const Figures& figures) { showFigures(figures); },
                 .onFinished = [](Nothing) {},
                 .onFailed = [this](const Message&) { fill("–"); }});
}

void SavingsTable::clear()
{
    m_job.cancel();
    m_board.reset();
}

// The quickest first.
Nothing SavingsTable::measureAll(const Board& board, const JobContext<Figures>& context)
{
    const auto report = [&](int row, int column, std::int64_t positions, Verdict verdict) {
        context.amend(
            [&](Figures& figures) { figures[{row, column}] = {positions, verdict != Verdict::Unknown}; });
    };
    const CheckResult checked =
        checkLevel(board, {.limits = textbook::Request().limits, .stop = context.stop});
    report(checkerRow, 1, checked.nodes, checked.verdict);
    for (int row = checkerRow - 1; row > 0; --row) {
        for (const int column : {2, 1}) {
            const textbook::Method method{static_cast<textbook::Order>(column - 1), row % 2 == 0, row > 2};
            const textbook::Result result = textbook::search(board, {.method = method, .stop = context.stop});
            report(row, column, result.counts.stored, result.verdict);
        }
    }
    return {};
}

void SavingsTable::fill(const QString& text)
{
    for (QLabel* cell : findChildren<QLabel*>("saving"))
        cell->setText(text);
}

void SavingsTable::showFigures(const Figures& figures)
{
    for (const auto& [place, figure] : figures)
        setLiveText(m_cells->itemAtPosition(place.first, place.second)->widget(), [shown = figure] {
            return QLocale().toString(qint64{shown.positions}) + (shown.isDecided ? "" : "+");
        });
}

} // namespace gridwright
