#pragma once

#include "editor/book_dialog/book_plan.h"

#include <QWidget>

class QListWidget;

namespace gridwright {

// The puzzles of a book in their order, and the buttons that change single ones.
class PuzzleList : public QWidget {
    Q_OBJECT

public:
    explicit PuzzleList(BookPlan& plan);

    // Without announcing it.
    void select(int row);
    // For each puzzle, in millimetres. Those that are too small get a mark.
    void showCellSizes(const std::vector<double>& sizes);

signals:
    void puzzleChosen(int row);
    void replacementWanted(int row);

private:
    BookPlan::Rows selectedRows() const;
    void showPuzzles();
    void enableActions();
    void moveCurrent(int by);
    void takeDraggedOrder();

    BookPlan& m_plan;
    QListWidget* m_list;
    QAction* m_earlier;
    QAction* m_later;
    QAction* m_reroll;
    QAction* m_replace;
    QAction* m_remove;
    QAction* m_sort;
};

} // namespace gridwright
