#include "editor/render/theme.h"

#include "editor/render/raster.h"

#include <cmath>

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
    .terrain = 0x6f8f3a,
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
               {0xffe0c2, 0xe8590c},   // Route
               {0x8fe0c4, 0x0d6b4c},   // FarFrontier
               {0xd5f2e6, 0x3f9c7b},   // FarVisited
               {0xe9eef7, 0x9db1d1},   // Scanned
               {0xffc9d6, 0xc2185b}}}, // Flagged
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
    .terrain = 0x5d7a2e,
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
               {0x66391a, 0xff9a47},
               {0x1f8563, 0xd2ffee},
               {0x224a40, 0x74cfae},
               {0x303a4b, 0x66799b},
               {0x702644, 0xffa3c4}}},
};

} // namespace

QColor Theme::of(Verdict verdict) const
{
    if (verdict == Verdict::Solved)
        return good;
    return verdict == Verdict::Unsolvable ? bad : warning;
}

QRgb Theme::groupColour(std::uint32_t group) const
{
    // Twelve hues in two shades are easier to tell apart than twice as many hues.
    static const auto colours = [] {
        std::array<std::array<QRgb, groupColourCount>, 2> all{};
        for (int index = 0; std::cmp_less(index, groupColourCount); ++index) {
            const int hue = index * 150 % 360;
            const bool isDeep = index >= 12;
            all[0][index] = QColor::fromHsl(hue, isDeep ? 150 : 200, isDeep ? 178 : 218).rgb();
            all[1][index] = QColor::fromHsl(hue, 95, isDeep ? 98 : 64).rgb();
        }
        return all;
    }();
    return colours[isDark ? 1 : 0][group % groupColourCount];
}

QRgb Theme::heatColour(double heat) const
{
    constexpr std::array<QRgb, 5> stops{0xfffff7d6, 0xffffcf6e, 0xfff2804f, 0xffbb3c74, 0xff542a80};
    const double place = std::clamp(heat, 0.0, 0.999) * (stops.size() - 1);
    const auto stop = static_cast<std::size_t>(place);
    const QRgb colour =
        mixed(stops[stop], stops[stop + 1], static_cast<unsigned>(256 * (place - std::floor(place))));
    return isDark ? mixed(colour, floor.rgb(), 70) : colour;
}

const Theme& lightTheme()
{
    return light;
}

const Theme& themeFor(const QPalette& palette)
{
    return palette.window().color().lightness() < palette.windowText().color().lightness() ? dark : light;
}

} // namespace gridwright
