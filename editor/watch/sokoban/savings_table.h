#pragma once

#include "core/jobs/job.h"
#include "core/sokoban/board.h"

#include <QFrame>

#include <map>

class QGridLayout;

namespace gridwright {

// How many positions each textbook search stores under each set of deadlock rules, and how many the real
// checker tries. It fills in on a worker.
class SavingsTable : public QFrame {
    Q_OBJECT

public:
    SavingsTable();

    // Does nothing if it has this board already.
    void measure(const Board& board);
    void clear();

private:
    struct Figure {
        std::int64_t positions;
        bool isDecided;
    };
    using Figures = std::map<std::pair<int, int>, Figure>; // By row and column.

    static Nothing measureAll(const Board& board, const JobContext<Figures>& context);
    void fill(const QString& text);
    void showFigures(const Figures& figures);

    QGridLayout* m_cells;
    std::optional<Board> m_board;
    Job<Nothing, Figures> m_job;
};

} // namespace gridwright
