#pragma once

#include "core/import/hints.h"

#include <QImage>
#include <QMap>
#include <QPen>
#include <QTransform>

// Mazes as other programs draw them. tests/editor/export/read_back_test.cpp tries our own pictures.
namespace gridwright::test::drawings {

// With a way in at the top left, and out at the bottom right.
Maze someMaze();
// The maze takes up the unit square of `place`.
QImage drawingOf(const Maze& maze, QSize size, const QTransform& place, const QPen& pen,
                 const QBrush& paper = Qt::white);
QImage plainDrawing();

QByteArray fileOf(const QImage& picture, const char* kind = "png");
Maze mazeIn(const QByteArray& file, const Hints& hints = {});

// A square of `side` pixels for each character.
QImage flatTilesOf(const QString& rows, const QMap<QChar, QRgb>& colours, int side);
// In cells of 12x22 pixels. Strokes stand in for a font, which differs from one computer to the next.
QImage terminalOf(const QStringList& lines);
QImage pixelsOf(const Maze& tiles, QRgb wall);

} // namespace gridwright::test::drawings
