#include "editor/render/theme.h"

namespace gridwright {
namespace {

const Theme light{
    .isDark = false,
    .backdrop = 0xe3e6ec,
    .sheet = 0xeff1f5,
    .floor = 0xffffff,
    .warehouseFloor = 0xfaf5ea,
    .gridLine = QColor(40, 50, 70, 26),
    .wall = 0x2b3445,
    .brick = 0x75839c,
    .uncarved = 0x9aa5b8,
    .accent = 0x2f6fde,
    .good = 0x187a4d,
    .bad = 0xd12f3f,
    .warning = 0xb06a00,
    .marks = {{{0xffffff, 0xffffff},   // None
               {0xffd875, 0x96620a},   // Frontier
               {0xd3e4fb, 0x5585cc},   // Visited
               {0xffffff, 0xffffff},   // Carved
               {0xd62f7f, 0xffffff},   // Current
               {0xe0d4fb, 0x7345d6},   // Path
               {0xd9dce2, 0x8a919e},   // Abandoned
               {0xffe0c2, 0xe8590c}}}, // Route
};

const Theme dark{
    .isDark = true,
    .backdrop = 0x15181e,
    .sheet = 0x1c2028,
    .floor = 0x262c37,
    .warehouseFloor = 0x33363d,
    .gridLine = QColor(255, 255, 255, 20),
    .wall = 0xaab5c9,
    .brick = 0x66748e,
    .uncarved = 0x596377,
    .accent = 0x6ba1ff,
    .good = 0x55c992,
    .bad = 0xff6b78,
    .warning = 0xf0b23e,
    .marks = {{{0x262c37, 0x262c37},
               {0xb98a1e, 0xfff0c2},
               {0x2a4368, 0x83aef0},
               {0x262c37, 0x262c37},
               {0xf0509b, 0xffffff},
               {0x46357a, 0xbda1ff},
               {0x3d424c, 0x838b99},
               {0x66391a, 0xff9a47}}},
};

} // namespace

QColor Theme::of(Verdict verdict) const
{
    if (verdict == Verdict::Solved)
        return good;
    return verdict == Verdict::Unsolvable ? bad : warning;
}

const Theme& themeFor(const QPalette& palette)
{
    return palette.window().color().lightness() < palette.windowText().color().lightness() ? dark : light;
}

} // namespace gridwright
