#include "core/base/text.h"
#include "core/import/text/thin_walls.h"

#include <QString>

#include <algorithm>
#include <numeric>

namespace gridwright {
namespace {

constexpr PortMask armUp = maskOf(portOf(Direction::Up));
constexpr PortMask armRight = maskOf(rightSide);
constexpr PortMask armDown = maskOf(bottomSide);
constexpr PortMask armLeft = maskOf(portOf(Direction::Left));
constexpr PortMask upright = armUp | armDown;
constexpr PortMask level = armLeft | armRight;

// The directions in which a character's lines leave its middle.
PortMask armsOf(std::string_view character)
{
    // A hexadecimal digit for each character of Unicode's Box Drawing block.
    constexpr std::string_view boxArms = "aa55aa55aa556666cccc333399997777"
                                         "7777ddddddddeeeeeeeebbbbbbbbffff"
                                         "ffffffffffffaa55a5666ccc33399977"
                                         "7dddeeebbbfff6c9300081248124a5a5";
    if (holdsOnly(character, "|!"))
        return upright;
    if (character.size() == 1)
        return holdsAny(character, "-_=") ? level : 0;
    const std::size_t place = QString::fromUtf8(character).front().unicode() - std::size_t{0x2500};
    return place < boxArms.size()
               ? static_cast<PortMask>(std::string_view("0123456789abcdef").find(boxArms[place]))
               : 0;
}

class LineDrawing {
public:
    explicit LineDrawing(const TokenGrid& characters) : m_characters(characters)
    {
        std::ranges::transform(characters.names(), std::back_inserter(m_arms), armsOf);
        const std::vector<std::size_t> counts = characters.counts();
        const auto countOf = [&](std::string_view name) {
            const std::size_t id = std::ranges::find(characters.names(), name) - characters.names().begin();
            return id < counts.size() ? counts[id] : 0;
        };
        m_hasPosts = countOf("+") + countOf("o") + countOf(".") > 3;
        m_isUnderscored = countOf("_") > countOf("-") + countOf("+");
        measure();
    }

    // Most of it must be lines, and they must keep to a lattice.
    bool isLattice() const
    {
        const bool hasRoom = m_isUnderscored ? m_pitch.width >= 2 : m_pitch.width >= 2 || m_hasCorners;
        // Without posts, and so narrow, each | and - is more likely a tile, unless no two of them meet.
        const bool mayBeTiles =
            !m_isUnderscored && !m_hasCorners && !m_hasPosts && m_pitch.width == 2 && hasLineAtPost();
        // Characters are tall, so no cell takes many more rows than columns.
        const bool isSlim = m_pitch.height > m_pitch.width + 1;
        return hasRoom && !mayBeTiles && !isSlim && m_pitch.height > 0 && m_pitch.width > 0 &&
               m_cells.width > 1 && m_cells.height > 0 &&
               (m_isUnderscored || m_hasCorners || m_pitch.height >= 2) && 2 * m_lines > m_others;
    }

    WalledGrid read() const
    {
        WalledGrid result{phrase("Import", "a drawing in lines"), {}, Grid<PortMask>(m_cells)};
        for (const Point cell : pointsOf(m_cells)) {
            const auto arm = [](bool isThere, PortMask side) { return isThere ? side : PortMask{0}; };
            result.walls[cell] =
                arm(hasWallAbove(cell), armUp) | arm(hasWallAbove(cell + Direction::Down), armDown) |
                arm(hasWallLeftOf(cell), armLeft) | arm(hasWallLeftOf(cell + Direction::Right), armRight);
            if (cell.x == 0)
                result.marks.beginRow();
            const std::string_view mark = markIn(cell);
            result.marks.add(mark);
            const bool hidesWall = m_pitch.height == 1 &&
                                   (!m_isUnderscored || (m_pitch.width == 2 && cell.y + 1 < m_cells.height));
            if (mark != " " && hidesWall)
                result.doubt = phrase("Import", "The mark in cell %1 stands where a wall could be.")
                                   .arg(pointText(cell));
        }
        if (!isWhole(result.walls))
            result.doubt = phrase("Import", "The drawing is cut off, or some of its lines are out of place.");
        return result;
    }

private:
    PortMask armsAt(Point point) const
    {
        const auto& rows = m_characters.rows();
        const bool isThere =
            point.y >= 0 && point.y < std::ssize(rows) && point.x >= 0 && point.x < std::ssize(rows[point.y]);
        return isThere ? m_arms[rows[point.y][point.x]] : 0;
    }

    // The pitch is what divides the places of all upright lines, and of all level ones. Posts count for
    // both, and so do the loose ends of box-drawing lines, since a whole row may have no level wall.
    void measure()
    {
        std::optional<int> left;
        std::optional<int> top;
        Point last;
        for (int y = 0; y < std::ssize(m_characters.rows()); ++y) {
            for (int x = 0; x < std::ssize(m_characters.rows()[y]); ++x) {
                const PortMask arms = armsAt({x, y});
                const std::string_view character = m_characters.at({x, y});
                const bool isPost = character == "+";
                m_lines += arms != 0 || isPost ? 1 : 0;
                m_others += arms == 0 && !isPost && character != " " ? 1 : 0;
                m_hasCorners = m_hasCorners || ((arms & upright) != 0 && (arms & level) != 0);
                if ((arms & upright) != 0 || isPost) {
                    m_pitch.width = std::gcd(m_pitch.width, x - left.value_or(x));
                    left = std::min(x, left.value_or(x));
                    last = {std::max(last.x, x), y};
                }
                if ((arms & level) != 0 || isPost || arms == armUp || arms == armDown) {
                    top = top.value_or(y);
                    m_pitch.height = std::gcd(m_pitch.height, y - *top);
                    last.y = y;
                }
            }
        }
        m_origin = {left.value_or(0), top.value_or(0)};
        m_span = last - m_origin;
        if (m_pitch.width > 0 && m_pitch.height > 0)
            m_cells = {m_span.x / m_pitch.width, m_span.y / m_pitch.height};
    }

    Point postOf(Point cell) const
    {
        return m_origin + Point{cell.x * m_pitch.width, cell.y * m_pitch.height};
    }

    bool hasLineAtPost() const
    {
        return std::ranges::any_of(pointsOf({m_cells.width + 1, m_cells.height + 1}),
                                   [&](Point cell) { return armsAt(postOf(cell)) != 0; });
    }

    bool hasWallAbove(Point cell) const
    {
        return std::ranges::any_of(std::views::iota(m_pitch.width > 1 ? 1 : 0, m_pitch.width), [&](int step) {
            return (armsAt(postOf(cell) + Point{step, 0}) & (m_pitch.width > 1 ? level : armRight)) != 0;
        });
    }

    bool hasWallLeftOf(Point cell) const
    {
        if (m_pitch.height == 1 && !m_isUnderscored)
            return (armsAt(postOf(cell)) & armDown) != 0;
        return (armsAt(postOf(cell) + Direction::Down) & upright) != 0;
    }

    // A mark in a gap of the outer wall belongs to the cell behind it.
    std::string_view markIn(Point cell) const
    {
        const Point first{cell.x == 0 ? 0 : 1, cell.y == 0 ? -1 : 1};
        const Point last{m_pitch.width, m_pitch.height + (cell.y + 1 == m_cells.height ? 1 : 0)};
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const Point point = postOf(cell) + Point{x, y};
                const bool isPost = x % m_pitch.width == 0 && y % m_pitch.height == 0 &&
                                    (!m_isUnderscored || y <= 0 || m_characters.at(point) == ".");
                if (!isPost && armsAt(point) == 0 && m_characters.at(point) != " ")
                    return m_characters.at(point);
            }
        }
        return " ";
    }

    // Whether no side has lost most of its outer wall, and no line stops in the middle of a wall.
    bool isWhole(const Grid<PortMask>& walls) const
    {
        for (const Direction side : allDirections) {
            const auto edge =
                pointsWhere(m_cells, [&](Point cell) { return !m_cells.contains(cell + side); });
            const auto open = std::ranges::count_if(
                edge, [&](Point cell) { return (walls[cell] & maskOf(portOf(side))) == 0; });
            if (open > 2 || (open == 2 && edge.size() <= 3))
                return false;
        }
        const auto hasPosts = [&](int y) { return m_characters.at(postOf({m_cells.width, y})) != " "; };
        const auto rowsWithPosts = std::ranges::count_if(std::views::iota(0, m_cells.height + 1), hasPosts);
        return m_span.y % m_pitch.height == 0 &&
               (m_isUnderscored || m_hasCorners || rowsWithPosts % (m_cells.height + 1) == 0);
    }

    const TokenGrid& m_characters;
    std::vector<PortMask> m_arms; // By symbol.
    bool m_isUnderscored = false; // A cell's floor is then drawn on the cell's own line.
    bool m_hasCorners = false;
    bool m_hasPosts = false;
    std::size_t m_lines = 0;
    std::size_t m_others = 0;
    Point m_origin;
    Point m_span;
    Size m_pitch;
    Size m_cells;
};

} // namespace

std::optional<WalledGrid> lineDrawingIn(const TokenGrid& characters)
{
    const LineDrawing drawing(characters);
    return drawing.isLattice() ? std::optional(drawing.read()) : std::nullopt;
}

} // namespace gridwright
