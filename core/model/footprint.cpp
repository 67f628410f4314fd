#include "core/model/footprint.h"

#include "core/model/lift_plate.h"
#include "core/model/materials.h"

#include <algorithm>

namespace gridwright {

Polygon Footprint::outline() const
{
    Polygon corners;
    for (const Side& side : sides)
        corners.insert(corners.end(), side.line.begin(), side.line.end() - 1);
    return corners;
}

void addSlab(Mesh& mesh, const Footprint& footprint, const Polygon& outline, double thickness)
{
    const Extruder ground(mesh, groundMaterial(footprint.cost), footprint.ground);
    const Polygon corners = simplified(outline);
    if (footprint.shaft != Footprint::Shaft::Through)
        ground.addBottom(fanOf(corners, footprint.centre), -thickness);
    if (footprint.shaft == Footprint::Shaft::None) {
        ground.addTop(fanOf(corners, footprint.centre), 0);
        return;
    }

    const bool isThrough = footprint.shaft == Footprint::Shaft::Through;
    Polygon opening = plateOutline();
    for (const Polygon& part : convexPartsOf(corners, footprint.centre)) {
        for (const Polygon& piece : withoutHole(part, opening)) {
            ground.addTop(piece, 0);
            if (isThrough)
                ground.addBottom(piece, -thickness);
        }
    }
    // At its foot the shaft is a shallow pit, so that nobody falls while the plate is away.
    if (!isThrough)
        ground.addTop(opening, -plateThickness);
    opening.push_back(opening.front());
    std::ranges::reverse(opening);
    ground.addSides(opening, isThrough ? -thickness : -plateThickness, 0);
}

} // namespace gridwright
