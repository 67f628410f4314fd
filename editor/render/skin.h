#pragma once

#include "core/sokoban/board.h"

#include <QImage>
#include <QString>

#include <memory>

namespace gridwright {

// Someone's own art for Sokoban, cut from a sprite sheet. docs/formats.md gives the layouts.
class Skin {
public:
    // Both throw an Error that says what a skin must be like.
    explicit Skin(const QImage& sheet);
    static Skin fromFile(const QString& path);

    QImage floor(bool isGoal, int side) const { return tile(0, isGoal ? 1 : 0, side); }
    QImage box(bool isOnGoal, int side) const { return tile(2, isOnGoal ? 1 : 0, side); }
    QImage player(Direction facing, bool isOnGoal, int side) const;
    // The quarter of a wall that lies towards `corner`, given which of the squares beside that are walls.
    void paintWall(QPainter& painter, const QRect& cell, Point corner, bool across, bool down,
                   bool diagonal) const;

private:
    QImage tile(int column, int row, int side) const;

    std::vector<QImage> m_tiles; // Row by row.
};

// Like the palette, it is the whole application's. Null for Gridwright's own art.
std::shared_ptr<const Skin> currentSkin();
void setCurrentSkin(std::shared_ptr<const Skin> skin);

} // namespace gridwright
