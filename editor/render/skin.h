#pragma once

#include "core/sokoban/board.h"

#include <QImage>
#include <QString>

#include <memory>

namespace gridwright {

// Someone's own art for Sokoban, cut from a sprite sheet. docs/formats.md gives the layouts.
class Skin {
public:
    // Both throw an Error that says what a skin must be like. Unless `columns` is one of the columnChoices(),
    // the picture itself decides.
    explicit Skin(const QImage& sheet, int columns = 0);
    static Skin fromFile(const QString& path, int columns = 0);

    int columns() const { return m_columns; }
    // Every number of columns that the sheet's size allows.
    const std::vector<int>& columnChoices() const { return m_columnChoices; }

    QImage floor(bool isGoal, int side) const { return tile(0, isGoal ? 1 : 0, side); }
    QImage box(bool isOnGoal, int side) const { return tile(2, isOnGoal ? 1 : 0, side); }
    QImage player(Direction facing, bool isOnGoal, int side) const;
    // The quarter of a wall that lies towards `corner`, given which of the squares beside that are walls.
    void paintWall(QPainter& painter, const QRect& cell, Point corner, bool across, bool down,
                   bool diagonal) const;

private:
    QImage tile(int column, int row, int side) const;

    int m_columns = 0;
    std::vector<int> m_columnChoices;
    std::vector<QImage> m_tiles; // Row by row, of the first four columns.
};

// Like the palette, it is the whole application's. Null for Gridwright's own art.
std::shared_ptr<const Skin> currentSkin();
void setCurrentSkin(std::shared_ptr<const Skin> skin);

} // namespace gridwright
