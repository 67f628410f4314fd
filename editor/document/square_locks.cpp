#include "editor/document/square_locks.h"

namespace gridwright {
namespace {

std::tuple<LevelId, int, int> lockKeyOf(const SokobanDocument& document)
{
    return {document.currentId(), document.boardSize().width, document.boardSize().height};
}

} // namespace

SquareLocks::SquareLocks(const SokobanDocument& document)
    : m_document(document), m_latest(lockKeyOf(document))
{
    connect(&document, &Document::boardShifted, this, [this](Point by) { m_shift = m_shift + by; });
    connect(&document, &Document::boardChanged, this, [this] {
        const auto former = std::exchange(m_latest, lockKeyOf(m_document));
        const Point shift = std::exchange(m_shift, {});
        const bool hasGrown =
            std::get<1>(m_latest) >= std::get<1>(former) && std::get<2>(m_latest) >= std::get<2>(former);
        if (std::get<LevelId>(former) != m_document.currentId() || !hasGrown || m_locks.contains(m_latest))
            return;
        for (const Point square : m_locks[former])
            m_locks[m_latest].insert(square + shift);
    });
}

void SquareLocks::setLocked(Point square, bool isLocked)
{
    if (m_document.board().contains(square) &&
        (isLocked ? m_locks[m_latest].insert(square).second : m_locks[m_latest].erase(square) > 0))
        emit changed();
}

} // namespace gridwright
