#include "core/sokoban/attempt.h"

#include <algorithm>
#include <cassert>

namespace gridwright {

std::size_t Attempt::plan(std::span<const Move> moves, bool asOneAction)
{
    const std::size_t first = position();
    std::size_t made = 0;
    for (; made < moves.size() && m_game.move(moves[made].direction, moves[made].push); ++made) {
        m_continues.resize(m_game.history().size());
        m_continues[first + made] = asOneAction && made > 0;
    }
    if (made > 0 && m_game.canRedo())
        m_continues[first + made] = false;
    assert(m_continues.size() == m_game.history().size());
    m_game.seek(first);
    return made;
}

std::size_t Attempt::previousStop() const
{
    std::size_t stop = std::max<std::size_t>(position(), 1) - 1;
    while (stop > 0 && m_continues[stop])
        --stop;
    return stop;
}

std::size_t Attempt::nextStop() const
{
    std::size_t stop = std::min(position() + 1, m_continues.size());
    while (stop < m_continues.size() && m_continues[stop])
        ++stop;
    return stop;
}

} // namespace gridwright
