#include "core/model/lift_plate.h"

#include "core/model/extruder.h"
#include "core/model/materials.h"

namespace gridwright {

Polygon plateOutline()
{
    return regularPolygon(16, plateRadius);
}

Mesh plateMesh(bool goesUp, bool goesDown)
{
    const int signCorners = goesDown ? 4 : 3;
    const Polygon sign = goesUp ? regularPolygon(signCorners, 0.17) : regularPolygon(12, 0.1);
    Mesh mesh{goesUp ? "stairs" : "hatch"};
    const Extruder plate(mesh, liftMaterial());
    Polygon outline = plateOutline();
    for (const Polygon& piece : withoutHole(outline, sign))
        plate.addTop(piece, 0);
    Extruder(mesh, liftSignMaterial()).addTop(sign, 0);
    plate.addBottom(outline, -plateThickness);
    outline.push_back(outline.front());
    plate.addSides(outline, -plateThickness, 0);
    return mesh;
}

} // namespace gridwright
