#pragma once

#include "core/base/point.h"
#include "editor/render/markers.h"
#include "editor/render/sprites.h"

#include <QPolygonF>
#include <QTransform>

#include <map>
#include <optional>

namespace gridwright {

class BoardPainter;

// A preview of what a click would do.
struct Ghost {
    QRectF area;
    std::optional<Art> art = {};
    QPolygonF outline = {}; // If it has one, the area only places the art.

    friend bool operator==(const Ghost&, const Ghost&) = default;
};

using Markers = std::multimap<Marker, Point, std::greater<>>;

Markers markersOn(const std::vector<Point>& cells, Marker marker);

// Everything that is drawn over the board, in scene coordinates.
struct Overlay {
    Markers markers;
    std::vector<Point> blamed;
    QList<QLineF> axes; // Of symmetry.
    QPolygonF selection;
    std::vector<Ghost> ghosts;
    std::optional<QPointF> cursor; // Where the keyboard paints.

    void paint(QPainter& painter, const QRectF& exposed, const BoardPainter& board, const Theme& theme) const;
};

} // namespace gridwright
