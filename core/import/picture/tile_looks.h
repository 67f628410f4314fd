#pragma once

#include "core/import/picture/lattice.h"

namespace gridwright {

// The tiles of a screenshot, with those that look alike as one symbol.
struct TileSymbols {
    Lattice lattice;
    Grid<int> ids = {};
    std::vector<TileLook> looks = {};                 // By id.
    std::vector<std::optional<Role>> knownRoles = {}; // By id, if the game has been labelled before.
};

// A look, blurred so that it forgives a shift by a pixel.
// It is padded to whole vector registers, since comparing these is most of the work.
using CoarseLook = std::array<std::uint8_t, 80>;
CoarseLook coarseLookOf(const TileLook& look);
int coarseDifferenceOf(const CoarseLook& a, const CoarseLook& b);

// Cuts a picture into tiles, in a time that does not depend on their size.
class TileCutter {
public:
    TileCutter(const cv::Mat3b& colours, std::span<const KnownGame> games);

    TileSymbols symbolsOn(const Lattice& lattice) const;

private:
    using Bands = std::span<const cv::Range>;

    // The colour of each block that these cut out, in reading order.
    void takeMeans(Bands columns, Bands rows, std::span<std::uint8_t> means) const;
    std::vector<std::optional<Role>> knownRolesOf(const std::vector<CoarseLook>& looks) const;

    std::vector<std::vector<std::pair<CoarseLook, Role>>> m_games;
    cv::Mat_<cv::Vec3i> m_sums; // Of all pixels above and to the left.
};

// How far two looks are apart where their coarse looks differ most.
int differenceBetween(const TileLook& a, const TileLook& b);
inline constexpr int sameLook = 20; // Tiles that differ less are one symbol.

Colour pixelOf(const TileLook& look, Point point);
Colour usualColourOf(const TileLook& look);

// Lattices that the long edges in a picture keep to, the likeliest first. A brick wall suggests too many.
std::vector<Lattice> tileLatticesIn(const cv::Mat3b& colours);

} // namespace gridwright
