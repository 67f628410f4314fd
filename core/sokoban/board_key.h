#pragma once

#include "core/base/symmetry.h"
#include "core/sokoban/board.h"

namespace gridwright {

// Names a level by what a player can reach and touch, so that the name survives turning, mirroring and
// decoration. Moves are kept as they would be made on the one way round that the name describes.
class BoardKey {
public:
    // The board must hold exactly one player.
    explicit BoardKey(const Board& board);

    const std::string& text() const { return m_text; }

    std::string toStored(std::string lurd) const;
    std::string fromStored(std::string lurd) const;
    Point toStored(Point square) const { return m_turn.of(square - m_origin, m_size); }
    Point fromStored(Point square) const { return back().of(square, m_turn.of(m_size)) + m_origin; }

private:
    Turn back() const
    {
        return {m_turn.isMirrored ? m_turn.quarters : (4 - m_turn.quarters) % 4, m_turn.isMirrored};
    }

    std::string m_text;
    Turn m_turn;
    Point m_origin;
    Size m_size;
};

} // namespace gridwright
