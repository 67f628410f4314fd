#include "core/model/footprint.h"
#include "core/model/materials.h"

#include <algorithm>

namespace gridwright {
namespace walled_floor {
namespace {

// Where a side starts, and the one before it ends.
struct Corner {
    Corner(const Footprint& footprint, std::size_t side)
        : before(footprint.before(side)),
          after(footprint.sides[side]),
          place(after.line.front()),
          back(unit(before.line[before.line.size() - 2] - place)),
          ahead(unit(after.line[1] - place)),
          sine(dot(rightOf(ahead), back))
    {
    }

    // Two sides of a ring can meet in a line.
    bool isFlat() const { return sine < 0.5; }
    Vector2 inwards() const { return unit(rightOf(ahead) - rightOf(back)); }
    Vector2 backBy(double distance) const
    {
        return pointAlong(before.line, lengthOf(before.line) - distance);
    }
    Vector2 aheadBy(double distance) const { return pointAlong(after.line, distance); }

    const Footprint::Side& before;
    const Footprint::Side& after;
    Vector2 place;
    Vector2 back;
    Vector2 ahead;
    double sine; // Of the angle between the two.
};

class WallBuilder {
public:
    WallBuilder(Mesh& mesh, const Footprint& footprint, double height, double depth)
        : m_footprint(footprint),
          m_walls(mesh, wallMaterial(), footprint.ground),
          m_height(height),
          m_depth(depth)
    {
    }

    void addWall(std::size_t side) const
    {
        const Vector2 first = innerCornerOf({m_footprint, side});
        const Vector2 last = innerCornerOf({m_footprint, (side + 1) % m_footprint.sides.size()});
        addStrip(m_footprint.sides[side].line, first, last);
        if (m_footprint.sides[side].isRim)
            m_walls.addSides(m_footprint.sides[side].line, -floorThickness, m_height);
    }

    // Where a wall ends or turns at an open side, this footprint has a share of it.
    void addPost(const Corner& corner) const
    {
        if (corner.isFlat()) {
            addFlatPost(corner);
        } else if (corner.before.isOpen && corner.after.isOpen) {
            const double reach = m_depth / corner.sine;
            Polyline face{corner.aheadBy(reach), corner.backBy(reach)};
            // At any other angle, the line between those two already continues the wall's face.
            if (const bool isSquare = corner.sine > 0.95; isSquare)
                face.insert(face.begin() + 1, corner.place + (corner.ahead + corner.back) * reach);
            addWedge(corner.place, std::move(face));
        }
    }

private:
    // Where the face of a wall ends, at a corner that has one.
    Vector2 innerCornerOf(const Corner& corner) const
    {
        if (corner.isFlat())
            return corner.place + corner.inwards() * m_depth;
        const double reach = m_depth / corner.sine;
        if (corner.before.isOpen)
            return corner.backBy(reach);
        return corner.after.isOpen ? corner.aheadBy(reach)
                                   : corner.place + (corner.ahead + corner.back) * reach;
    }

    // It is pointed, since a square end would narrow the doorways of the middle cell.
    void addFlatPost(const Corner& corner) const
    {
        const Vector2 tip = corner.place + corner.inwards() * m_depth;
        if (corner.after.isOpen)
            addWedge(corner.place, {corner.aheadBy(m_depth), tip});
        if (corner.before.isOpen)
            addWedge(corner.place, {tip, corner.backBy(m_depth)});
    }

    void addWedge(Vector2 corner, Polyline face) const
    {
        m_walls.addSides(face, 0, m_height);
        face.insert(face.begin(), corner);
        m_walls.addTop(face, m_height);
    }

    // The wall between a line and its face, which runs from `first` to `last`.
    void addStrip(const Polyline& outer, Vector2 first, Vector2 last) const
    {
        Polyline inner{first};
        for (std::size_t at = 1; at + 1 < outer.size(); ++at) {
            // Near an end, a curve's own offset would lie beyond the corner.
            if ((outer[at] - outer.front()).length() < 1.5 * m_depth)
                inner.push_back(first);
            else if ((outer[at] - outer.back()).length() < 1.5 * m_depth)
                inner.push_back(last);
            else
                inner.push_back(outer[at] + rightOf(unit(outer[at + 1] - outer[at - 1])) * m_depth);
        }
        inner.push_back(last);
        for (std::size_t at = 1; at < outer.size(); ++at)
            m_walls.addTop({outer[at - 1], outer[at], inner[at], inner[at - 1]}, m_height);
        std::ranges::reverse(inner);
        m_walls.addSides(inner, 0, m_height);
    }

    const Footprint& m_footprint;
    Extruder m_walls;
    double m_height;
    double m_depth; // Half the thickness.
};

} // namespace
} // namespace walled_floor

void addWalledFloor(Mesh& mesh, const Footprint& footprint, double wallHeight, double wallThickness)
{
    addSlab(mesh, footprint, footprint.outline(), floorThickness);
    const walled_floor::WallBuilder builder(mesh, footprint, wallHeight, wallThickness / 2);
    for (std::size_t side = 0; side < footprint.sides.size(); ++side) {
        if (!footprint.sides[side].isOpen)
            builder.addWall(side);
        if (footprint.sides[side].startsAtWall)
            builder.addPost({footprint, side});
    }
}

void addSolidBlock(Mesh& mesh, const Footprint& footprint, double wallHeight)
{
    const Extruder walls(mesh, wallMaterial());
    const Polygon fan = fanOf(simplified(footprint.outline()), footprint.centre);
    walls.addTop(fan, wallHeight);
    walls.addBottom(fan, -floorThickness);
    for (const Footprint::Side& side : footprint.sides) {
        if (side.isRim)
            walls.addSides(side.line, -floorThickness, wallHeight);
    }
}

} // namespace gridwright
