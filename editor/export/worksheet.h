#pragma once

#include "core/book/page_setup.h"
#include "editor/export/figure.h"

#include <QCoreApplication>
#include <QPageLayout>

namespace gridwright {

// The least side of a cell, in millimetres, through which a pencil line can be drawn with ease.
inline constexpr double leastCellForPencil = 3;

// Puzzles set on pages, and then their answers: loose sheets for a class, or a book. Pages count from 0, and
// lengths are in millimetres.
class Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    struct Puzzles {
        int count;
        QSizeF typicalSize; // It decides how many columns a page has.
        std::function<Figure(int index, bool withSolution, const ExportProgress&)> figureAt;
        std::function<QString(int index, bool isAnswer)> captionAt;
    };

    struct Cover {
        QString title;
        QString author = {};
        QColor background = Qt::white; // Behind each puzzle.
        int copies = 1;                // Of the puzzles, and not of their answers.
    };

    Worksheet(Puzzles puzzles, PageSetup setup, Cover cover);

    const QString& title() const { return m_cover.title; }
    const PageSetup& setup() const { return m_setup; }
    QPageLayout pageLayout() const;
    QSizeF paperSize() const;
    int puzzleCount() const { return m_puzzles.count; }
    int pageCount() const;
    int pageOf(int puzzle) const { return firstPuzzlePage() + puzzle / m_setup.perPage; }
    int firstAnswerPage() const { return firstPuzzlePage() + puzzlePages() * m_cover.copies; }

    // Of the first `count` puzzles.
    std::vector<double> cellSizes(int count, const ExportProgress& progress) const;
    // Names the puzzles whose cells are too small for a pencil. Empty if there are none.
    Message pencilWarningFor(std::span<const double> cellSizes) const;

    void paintPage(QPainter& painter, QSizeF paper, int page, const ExportProgress& progress) const;

private:
    int firstPuzzlePage() const;
    int puzzlePages() const;
    int answerPages() const;
    QString headingOf(bool isAnswer) const;
    QRectF printableArea(QSizeF paper, int page) const;
    double headHeight(double width, bool isAnswer) const;
    QRectF slotOf(const QRectF& area, int puzzle, bool isAnswer) const;
    QSizeF roomForPuzzle(QSizeF paper) const;

    void paintTitlePage(QPainter& painter, const QRectF& area) const;
    void paintHead(QPainter& painter, const QRectF& area, int sheet, bool isAnswer) const;
    void paintPuzzle(QPainter& painter, QRectF slot, QSizeF paper, int index, bool isAnswer,
                     const ExportProgress& progress) const;

    Puzzles m_puzzles;
    PageSetup m_setup;
    Cover m_cover;
};

} // namespace gridwright
