#include "core/import/picture/tile_looks.h"

#include <map>
#include <opencv2/imgproc.hpp>
#include <set>

namespace gridwright {
namespace {

constexpr std::size_t mostLooksCompared = 300; // It keeps a photograph from taking quadratic time.

// A coarse look is the means of these blocks of a look, each way: from, and size. The rim is left out, since
// it may belong to the next tile.
constexpr std::array<std::pair<int, int>, 5> blocks{{{1, 3}, {3, 3}, {4, 4}, {6, 3}, {8, 3}}};

// The pixels that each row or column of a cell's look, and of its coarse look, is the mean of.
struct CellBands {
    std::array<cv::Range, tileLookSide> fine;
    std::array<cv::Range, blocks.size()> coarse;
};

std::vector<CellBands> bandsOf(const Ruling& ruling, int limit)
{
    std::vector<CellBands> cells(ruling.cells());
    for (int cell = 0; cell < ruling.cells(); ++cell) {
        auto& [fine, coarse] = cells[cell];
        const double step = (ruling.lines[cell + 1] - ruling.lines[cell]) / tileLookSide;
        for (int band = 0; band < tileLookSide; ++band) {
            const int first = std::clamp(cvRound(ruling.lines[cell] + band * step), 0, limit - 1);
            fine[band] = {first,
                          std::clamp(cvRound(ruling.lines[cell] + (band + 1) * step), first + 1, limit)};
        }
        for (std::size_t at = 0; at < blocks.size(); ++at) {
            const auto [from, size] = blocks[at];
            coarse[at] = {fine[from].start, fine[from + size - 1].end};
        }
    }
    return cells;
}

} // namespace

TileCutter::TileCutter(const cv::Mat3b& colours, std::span<const KnownGame> games)
{
    cv::integral(colours, m_sums, CV_32S);
    for (const KnownGame& game : games) {
        m_games.emplace_back();
        for (const KnownTile& tile : game)
            m_games.back().emplace_back(coarseLookOf(tile.look), tile.role);
    }
}

std::vector<std::optional<Role>> TileCutter::knownRolesOf(const std::vector<CoarseLook>& looks) const
{
    constexpr int sameTile = sameLook + sameLook / 2; // Another screenshot may be scaled differently.
    constexpr std::size_t fewestRoles = 4;
    std::vector<std::optional<Role>> roles(looks.size());
    for (const auto& game : m_games) {
        std::map<std::size_t, Role> matches;
        std::set<Role> seen;
        for (std::size_t id = 0; id < std::min(looks.size(), mostLooksCompared) && !game.empty(); ++id) {
            const auto differenceTo = [&](const auto& tile) {
                return coarseDifferenceOf(looks[id], tile.first);
            };
            if (const auto nearest = std::ranges::min_element(game, {}, differenceTo);
                differenceTo(*nearest) < sameTile)
                seen.insert(matches[id] = nearest->second);
        }
        for (const auto& [id, role] : matches) {
            if (seen.size() >= fewestRoles && !roles[id])
                roles[id] = role;
        }
    }
    return roles;
}

void TileCutter::takeMeans(Bands columns, Bands rows, std::span<std::uint8_t> means) const
{
    auto next = means.begin();
    for (const cv::Range row : rows) {
        const cv::Vec3i* top = m_sums[row.start];
        const cv::Vec3i* bottom = m_sums[row.end];
        for (const auto [left, right] : columns) {
            const float share = 1 / static_cast<float>(row.size() * (right - left));
            for (int channel = 0; channel < 3; ++channel) {
                const int sum = (bottom[right][channel] - bottom[left][channel]) -
                                (top[right][channel] - top[left][channel]);
                *next++ = static_cast<std::uint8_t>(static_cast<float>(sum) * share);
            }
        }
    }
}

TileSymbols TileCutter::symbolsOn(const Lattice& lattice) const
{
    TileSymbols symbols{lattice, Grid<int>(sizeOf(lattice))};
    const std::vector<CellBands> columns = bandsOf(lattice[0], m_sums.cols - 1);
    const std::vector<CellBands> rows = bandsOf(lattice[1], m_sums.rows - 1);
    std::vector<CoarseLook> known;
    for (const Point cell : pointsOf(symbols.ids.size())) {
        CoarseLook coarse{};
        takeMeans(columns[cell.x].coarse, rows[cell.y].coarse, coarse);
        std::size_t nearest = known.size();
        int least = sameLook;
        for (std::size_t id = 0; id < std::min(known.size(), mostLooksCompared) && least > 2; ++id) {
            if (const int difference = coarseDifferenceOf(coarse, known[id]); difference < least) {
                least = difference;
                nearest = id;
            }
        }
        if (nearest == known.size()) {
            known.push_back(coarse);
            takeMeans(columns[cell.x].fine, rows[cell.y].fine,
                      symbols.looks.emplace_back(std::size_t{3} * tileLookSide * tileLookSide));
        }
        symbols.ids[cell] = static_cast<int>(nearest);
    }
    symbols.knownRoles = knownRolesOf(known);
    return symbols;
}

CoarseLook coarseLookOf(const TileLook& look)
{
    constexpr int rowLength = 3 * tileLookSide;
    CoarseLook coarse{};
    std::size_t at = 0;
    for (const auto& [top, height] : blocks) {
        std::array<int, rowLength> columns{};
        for (int y = top; y < top + height; ++y)
            std::ranges::transform(columns, std::span(look).subspan(std::size_t{rowLength} * y, rowLength),
                                   columns.begin(), std::plus());
        for (const auto& [left, width] : blocks) {
            for (int channel = 0; channel < 3; ++channel) {
                int sum = 0;
                for (int x = left; x < left + width; ++x)
                    sum += columns[3 * x + channel];
                coarse[at++] = static_cast<std::uint8_t>(sum / (width * height));
            }
        }
    }
    return coarse;
}

int coarseDifferenceOf(const CoarseLook& a, const CoarseLook& b)
{
    std::uint8_t most = 0;
    for (std::size_t at = 0; at < a.size(); ++at)
        most = std::max(most, static_cast<std::uint8_t>(std::max(a[at], b[at]) - std::min(a[at], b[at])));
    return most;
}

int differenceBetween(const TileLook& a, const TileLook& b)
{
    return coarseDifferenceOf(coarseLookOf(a), coarseLookOf(b));
}

Colour pixelOf(const TileLook& look, Point point)
{
    const std::uint8_t* rgb = &look[3 * Size{tileLookSide, tileLookSide}.indexOf(point)];
    return cv::Vec3b(rgb);
}

Colour usualColourOf(const TileLook& look)
{
    Colour median;
    for (int channel = 0; channel < 3; ++channel) {
        std::array<std::uint8_t, 256> counts{}; // Counting is several times as fast as selecting.
        for (std::size_t at = channel; at < look.size(); at += 3)
            ++counts[look[at]];
        int level = 0;
        for (int below = 0; 2 * (below += counts[level]) <= tileLookSide * tileLookSide;)
            ++level;
        median[channel] = static_cast<float>(level);
    }
    return median;
}

} // namespace gridwright
