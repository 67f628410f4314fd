#pragma once

#include "editor/book_dialog/book_plan.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace gridwright {

// Two facing pages of a book, as they will be printed, and the buttons that turn them.
class SpreadView : public QWidget {
    Q_OBJECT

public:
    explicit SpreadView(const BookPlan& plan);

    void showPuzzle(int row);

signals:
    // The first on the pages that the user has turned to.
    void puzzleReached(int row);
    // For each puzzle. The warning is empty if the book is ready to print.
    void measured(const std::vector<double>& cellSizes, const gridwright::Message& warning);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void turnTo(int spread);
    void turnBy(int spreads);
    void followBook();
    void draw();

    const BookPlan& m_plan;
    int m_spread = 0; // Spread n shows pages 2n - 1 and 2n, counted from 0.
    QLabel* m_picture;
    QLabel* m_place;
    QAction* m_back;
    QAction* m_forward;
    QTimer m_soon;
    QTimer m_slow; // The old pages must not stay long under the new ones' numbers.
    Job<QImage> m_drawing;
    Job<std::pair<std::vector<double>, Message>> m_measuring;
};

} // namespace gridwright
