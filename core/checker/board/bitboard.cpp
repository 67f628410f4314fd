#include "core/checker/board/bitboard.h"

#include <cassert>

namespace gridwright::checker::ENGINE {

// Floods one word at a time in a register. Another word is visited only when the flood reaches it.
Bitboard Bitboard::floodedFrom(Spot seed, int stride) const
{
    assert(has(seed));
    const auto whole = ENGINE_WORDS > 0 ? 0 : static_cast<std::size_t>(stride / 64);
    const auto bits = static_cast<unsigned>(stride % 64);
    const Word rowsShareWords = whole == 0 ? ~Word{0} : 0;

    Bitboard reached;
    reached.add(seed);
#if ENGINE_WORDS > 0
    std::uint32_t waiting = 1U << (seed / 64);
    const auto enqueue = [&](std::size_t i, bool isNeeded) { waiting |= std::uint32_t{isNeeded} << i; };
    const auto isDone = [&] { return waiting == 0; };
#else
    Bitboard waiting = of(seed / 64);
    const auto enqueue = [&](std::size_t i, bool isNeeded) {
        waiting.m_words[i / 64] |= Word{isNeeded} << (i % 64);
    };
    const auto isDone = [&] { return waiting.first() == 0 && !waiting.has(0); };
#endif
    const auto spill = [&](std::size_t i, Word squares) {
        if (i < size()) {
            const Word fresh = squares & m_words[i] & ~reached.m_words[i];
            reached.m_words[i] |= fresh;
            enqueue(i, fresh != 0);
        }
    };

    while (!isDone()) {
#if ENGINE_WORDS > 0
        const auto i = static_cast<std::size_t>(std::countr_zero(waiting));
        waiting &= waiting - 1;
#else
        const std::size_t i = waiting.first();
        waiting.remove(static_cast<Spot>(i));
#endif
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
    return reached;
}

} // namespace gridwright::checker::ENGINE
