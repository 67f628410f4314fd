#include "core/checker/board/bitboard.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

// The indices of the words that a flood has yet to visit. It gives the lowest first.
#if ENGINE_WORDS > 0
class Bitboard::Worklist {
public:
    void addIf(bool isNeeded, std::size_t index) { m_indices |= std::uint32_t{isNeeded} << index; }
    bool isEmpty() const { return m_indices == 0; }
    std::size_t take() { return std::countr_zero(std::exchange(m_indices, m_indices & (m_indices - 1))); }

private:
    std::uint32_t m_indices = 0;
};
#else
class Bitboard::Worklist {
public:
    void addIf(bool isNeeded, std::size_t index)
    {
        if (!isNeeded || m_indices.has(static_cast<Spot>(index)))
            return;
        m_indices.add(static_cast<Spot>(index));
        m_firstWord = std::min(m_firstWord, index / 64);
        ++m_count;
    }
    bool isEmpty() const { return m_count == 0; }
    std::size_t take()
    {
        while (m_indices.m_words[m_firstWord] == 0)
            ++m_firstWord;
        --m_count;
        Word& word = m_indices.m_words[m_firstWord];
        return 64 * m_firstWord + std::countr_zero(std::exchange(word, word & (word - 1)));
    }

private:
    Bitboard m_indices;
    std::size_t m_firstWord = 0;
    std::size_t m_count = 0;
};
#endif

Bitboard Bitboard::floodedFrom(Spot seed, unsigned stride) const
{
    assert(has(seed));
    Bitboard reached;
    reached.add(seed);
    Worklist waiting;
    waiting.addIf(true, seed / 64);
    flood(reached, std::move(waiting), stride);
    return reached;
}

Bitboard Bitboard::floodedFrom(const Bitboard& seeds, unsigned stride) const
{
    assert(covers(seeds));
    Bitboard reached =
        (seeds | seeds.raised(1) | seeds.lowered(1) | seeds.raised(stride) | seeds.lowered(stride)) & *this;
    Worklist waiting;
    for (std::size_t i = 0; i < size(); ++i)
        waiting.addIf(reached.m_words[i] != seeds.m_words[i], i);
    flood(reached, std::move(waiting), stride);
    return reached;
}

// Floods one word at a time in a register. Another word is visited only when the flood reaches it.
inline void Bitboard::flood(Bitboard& reached, Worklist waiting, unsigned stride) const
{
    const std::size_t whole = ENGINE_WORDS > 0 ? 0 : stride / 64;
    const unsigned bits = stride % 64;
    const Word rowsShareWords = whole == 0 ? ~Word{0} : 0;
    const auto spill = [&](std::size_t i, Word squares) {
        if (i < size()) {
            const Word fresh = squares & m_words[i] & ~reached.m_words[i];
            reached.m_words[i] |= fresh;
            waiting.addIf(fresh != 0, i);
        }
    };

    while (!waiting.isEmpty()) {
        const std::size_t i = waiting.take();
        const Word open = m_words[i];
        const Word twoOpen = open & open >> 1U;
        const Word threeOpen = twoOpen & open >> 2U;
        Word word = reached.m_words[i];
        for (Word before = 0; word != before;) {
            before = word;
            word |= (word << bits | word >> bits) & open & rowsShareWords;
            // Towards higher bits, the carry of an addition fills a whole run at once. Towards lower bits,
            // the flood advances three squares a turn.
            word |= ((((open + word) ^ open) | word >> 1U) & open) | (word >> 2U & twoOpen) |
                    (word >> 3U & threeOpen);
        }
        reached.m_words[i] = word;

        if (whole == 0) {
            spill(i + 1, word >> 63U | word >> 1U >> (63 - bits));
            spill(i - 1, word << 63U | word << 1U << (63 - bits));
            continue;
        }
        spill(i + 1, word >> 63U);
        spill(i - 1, word << 63U);
        spill(i + whole, word << bits);
        spill(i - whole, word >> bits);
        spill(i + whole + 1, word >> 1U >> (63 - bits));
        spill(i - whole - 1, word << 1U << (63 - bits));
    }
}

} // namespace gridwright::checker::ENGINE
