#include "editor/book_dialog/puzzle_list.h"

#include "core/base/descriptors.h"
#include "core/i18n/translation.h"
#include "editor/export/worksheet.h"
#include "editor/render/theme.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/icons.h"

#include <QListWidget>

#include <numeric>

namespace gridwright {
namespace {

QString entryOf(const Puzzle& puzzle, int number)
{
    QString name = QString::fromStdString(puzzle.title().empty() ? puzzle.fileName : puzzle.title());
    if (name.isEmpty() && puzzle.design)
        name = translated(withId(silhouettes(), puzzle.design->silhouette).name);
    else if (name.isEmpty())
        name = puzzle.maze() ? PuzzleList::tr("Maze") : PuzzleList::tr("Level");
    QString entry = PuzzleList::tr("%1. %2").arg(QString::number(number), name);
    if (!puzzle.maze())
        return entry;
    return entry + " · " +
           (puzzle.difficulty ? QLocale().toString(*puzzle.difficulty) : PuzzleList::tr("no route"));
}

} // namespace

PuzzleList::PuzzleList(BookPlan& plan)
    : m_plan(plan),
      m_list(makeList("puzzles", TR("Puzzles, each with its difficulty"))),
      m_earlier(makeCommand(this, "movePuzzleUp", TR("Earlier"), TR("Move this puzzle towards the front"),
                            [this] { moveCurrent(-1); }, icon("earlier"), {Qt::CTRL | Qt::Key_Up})),
      m_later(makeCommand(this, "movePuzzleDown", TR("Later"), TR("Move this puzzle towards the back"),
                          [this] { moveCurrent(1); }, icon("later"), {Qt::CTRL | Qt::Key_Down})),
      m_reroll(makeCommand(this, "rerollPuzzle", TR("Reroll"),
                           TR("Make another maze of the same shape and difficulty"),
                           [this] { m_plan.reroll(selectedRows()); }, icon("dice"), {Qt::CTRL | Qt::Key_R})),
      m_replace(makeCommand(
          this, "replacePuzzle", TR("Replace…"), TR("Put a file of your own in this place"),
          [this] { emit replacementWanted(m_list->currentRow()); }, icon("open"))),
      m_remove(makeCommand(this, "removePuzzle", TR("Remove"), TR("Take the selected puzzles out"),
                           [this] { m_plan.remove(selectedRows()); }, icon("close"), {QKeySequence::Delete})),
      m_sort(makeCommand(
          this, "sortPuzzles", TR("Sort"), TR("Order the mazes from easy to hard"), [this] { m_plan.sort(); },
          icon("sort")))
{
    QAction* undo =
        makeCommand(this, "undoInBook", TR("Undo"), TR("Take back the last change to the puzzles"),
                    [&plan] { plan.undoStack().undo(); }, icon("undo"), {QKeySequence::Undo});
    undo->setEnabled(false);
    connect(&plan.undoStack(), &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    addAction(makeCommand(this, "redoInBook", TR("Redo"), {}, [&plan] { plan.undoStack().redo(); }, {},
                          {QKeySequence::Redo}));

    m_list->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(m_list);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setDragDropMode(QAbstractItemView::InternalMove);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(0);
    for (QAction* action : {m_earlier, m_later, m_reroll, m_replace, m_remove, m_sort, undo}) {
        QToolButton* button = makeToolButton(action);
        button->setProperty("compact", true);
        buttons->addWidget(button);
    }
    QVBoxLayout* layout = makeSectionLayout(this);
    layout->addLayout(buttons);
    layout->addWidget(m_list, 1);

    connect(&plan, &BookPlan::puzzlesChanged, this, &PuzzleList::showPuzzles);
    connect(&plan, &BookPlan::opened, this, &PuzzleList::showPuzzles);
    connect(m_list, &QListWidget::itemSelectionChanged, this, &PuzzleList::enableActions);
    connect(m_list, &QListWidget::currentRowChanged, this, &PuzzleList::puzzleChosen);
    connect(m_list, &QListWidget::clicked, this,
            [this](const QModelIndex& index) { emit puzzleChosen(index.row()); });
    // Queued, since a drop moves its rows one by one.
    connect(m_list->model(), &QAbstractItemModel::rowsMoved, this, &PuzzleList::takeDraggedOrder,
            Qt::QueuedConnection);
    showPuzzles();
}

void PuzzleList::select(int row)
{
    const QSignalBlocker quiet(this);
    m_list->setCurrentRow(row, QItemSelectionModel::ClearAndSelect);
}

void PuzzleList::showCellSizes(const std::vector<double>& sizes)
{
    const QIcon warning = icon("invalid", themeFor(palette()).warning);
    for (int row = 0; row < m_list->count() && row < std::ssize(sizes); ++row) {
        QListWidgetItem* item = m_list->item(row);
        const double size = sizes[row];
        item->setIcon(size < leastCellForPencil ? warning : QIcon());
        item->setToolTip(tr("Its cells are %1 mm wide").arg(roundedText(size, 1)));
    }
}

BookPlan::Rows PuzzleList::selectedRows() const
{
    BookPlan::Rows rows;
    for (const QModelIndex& index : m_list->selectionModel()->selectedIndexes())
        rows.push_back(index.row());
    std::ranges::sort(rows);
    return rows;
}

// The rows stay, and so do the selection and the place in the list.
void PuzzleList::showPuzzles()
{
    const QSignalBlocker quiet(this);
    const std::vector<Puzzle>& puzzles = m_plan.book().puzzles;
    while (m_list->count() > std::ssize(puzzles))
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < std::ssize(puzzles); ++row) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(entryOf(puzzles[row], row + 1));
        item->setData(Qt::UserRole, row);
    }
    enableActions();
}

void PuzzleList::enableActions()
{
    const std::vector<Puzzle>& puzzles = m_plan.book().puzzles;
    const BookPlan::Rows rows = selectedRows();
    const bool isOne = rows == BookPlan::Rows{m_list->currentRow()};
    m_earlier->setEnabled(isOne && rows.front() > 0);
    m_later->setEnabled(isOne && rows.front() + 1 < m_list->count());
    m_reroll->setEnabled(!rows.empty() && rows.back() < std::ssize(puzzles) &&
                         std::ranges::all_of(rows, [&](int row) { return puzzles[row].maze() != nullptr; }));
    m_replace->setEnabled(isOne);
    m_remove->setEnabled(!rows.empty());
    m_sort->setEnabled(std::ranges::any_of(puzzles, &Puzzle::maze));
}

void PuzzleList::moveCurrent(int by)
{
    const int row = m_list->currentRow();
    std::vector<int> rows(m_list->count());
    std::iota(rows.begin(), rows.end(), 0);
    std::swap(rows[row], rows[row + by]);
    m_plan.reorder(rows);
    m_list->setCurrentRow(row + by, QItemSelectionModel::ClearAndSelect);
}

void PuzzleList::takeDraggedOrder()
{
    std::vector<int> rows(m_list->count());
    for (int row = 0; row < m_list->count(); ++row)
        rows[row] = m_list->item(row)->data(Qt::UserRole).toInt();
    if (std::ranges::is_sorted(rows))
        return;
    m_plan.reorder(rows);
    emit puzzleChosen(m_list->currentRow());
}

} // namespace gridwright
