#pragma once

#include "core/model/footprint.h"
#include "core/model/model_settings.h"

#include <optional>

namespace gridwright {

// Makes the pieces of one maze. Cells with the same key share a piece, so a maze of any size needs few.
class PieceMaker {
public:
    struct Fit {
        std::uint64_t key;
        double turn = 0; // Of the piece, to fit the cell: in radians, anticlockwise seen from above.
    };

    virtual ~PieceMaker() = default;

    // Empty for a cell that has no piece.
    virtual std::optional<Fit> fitOf(CellId cell) const = 0;
    virtual Mesh pieceFor(CellId cell) const = 0;
};

// The arguments must outlive the result.
std::unique_ptr<PieceMaker> cellPieceMaker(const Maze& maze, const ModelSettings& settings);
std::unique_ptr<PieceMaker> weavePieceMaker(const Maze& maze, const ModelSettings& settings);

} // namespace gridwright
