#pragma once

#include "editor/render/maze_painter.h"

namespace gridwright {

// Paints one maze, or up to four side by side under their titles.
class PanePainter : public BoardPainter {
public:
    struct Pane {
        MazePainter painter;
        QString title = {};
    };
    struct Hit {
        std::size_t pane = 0;
        CellId cell = noCell;
    };

    // There must be at least one.
    void setPanes(std::vector<Pane> panes);
    // The panes are set in as many columns as makes them largest in a view of this size. True if they moved.
    bool fitInto(QSize view);
    const MazePainter& operator[](std::size_t pane) const { return m_panes[pane].painter; }

    Hit hitAt(QPointF position) const;
    QRect reachOf(Hit hit) const;
    QPolygonF outlineOf(Hit hit) const;

    Size boardSize() const override { return sizeIn(m_columns); }
    Size sizeInCells() const override { return (*this)[0].sizeInCells(); }
    QRectF boundsOf(Point cell) const override { return (*this)[0].boundsOf(cell).translated(originOf(0)); }
    QString nameOfCellAt(QPointF position) const override;
    void paintGround(QImage& image, const PixelArea& area) const override;
    void paintPieces(QPainter& painter, const PixelArea& area) const override;
    void paintGroundAsShapes(QPainter& painter, const PixelArea& area) const override;

private:
    Size sizeIn(int columns) const;
    QPoint originOf(std::size_t pane) const;
    QPoint shiftOf(std::size_t pane, const PixelArea& area) const
    {
        return {area.edge(originOf(pane).x()), area.edge(originOf(pane).y())};
    }

    std::vector<Pane> m_panes{1};
    Size m_paneSize{1, 1};
    QSize m_view{4, 3};
    int m_columns = 1;
    int m_gap = 0;
};

} // namespace gridwright
