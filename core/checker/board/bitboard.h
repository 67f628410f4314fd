#pragma once

#include "core/checker/bit_layout.h"
#include "core/checker/thread_budget.h"

#include <bit>
#include <cassert>

// The build defines these for each engine; see engine_per_size.h. The defaults serve tools that see one file
// alone.
#ifndef ENGINE_WORDS
#define ENGINE_WORDS 4
#define ENGINE words4
#endif

namespace gridwright::checker::ENGINE {

// A set of squares, with one bit for each Spot.
class Bitboard {
public:
    using Word = std::uint64_t;

    bool has(Spot spot) const { return (m_words[spot / 64] >> (spot % 64) & 1U) != 0; }
    // Whether it has `first` and the next two spots, as three bits.
    unsigned threeFrom(Spot first) const
    {
        const unsigned shift = first % 64;
        return (m_words[first / 64] >> shift | m_words[(first + 2) / 64] << 1U << (63 - shift)) & 7U;
    }
    void add(Spot spot)
    {
        assert(spot / 64 < size());
        m_words[spot / 64] |= Word{1} << (spot % 64);
    }
    void remove(Spot spot) { m_words[spot / 64] &= ~(Word{1} << (spot % 64)); }
    Bitboard with(Spot spot) const { return *this | of(spot); }
    Bitboard without(Spot spot) const { return *this - of(spot); }

    static Bitboard of(Spot spot)
    {
        Bitboard single;
#if ENGINE_WORDS > 0
        // Copying from a table avoids an indexed store, which would stall the wider loads after it.
        std::copy_n(&loneBits[spot % 64][ENGINE_WORDS - 1 - spot / 64], ENGINE_WORDS, single.m_words.begin());
#else
        single.add(spot);
#endif
        return single;
    }

    bool isEmpty() const { return !meets(*this); }
    bool meets(const Bitboard& other) const
    {
        return fold(other, [](Word a, Word b) { return a & b; }) != 0;
    }
    bool covers(const Bitboard& other) const
    {
        return fold(other, [](Word a, Word b) { return ~a & b; }) == 0;
    }
    bool operator==(const Bitboard& other) const
    {
        return fold(other, [](Word a, Word b) { return a ^ b; }) == 0;
    }

    Bitboard& operator|=(const Bitboard& other)
    {
        return update(other, [](Word a, Word b) { return a | b; });
    }
    Bitboard& operator&=(const Bitboard& other)
    {
        return update(other, [](Word a, Word b) { return a & b; });
    }
    Bitboard& operator-=(const Bitboard& other)
    {
        return update(other, [](Word a, Word b) { return a & ~b; });
    }
    friend Bitboard operator|(Bitboard a, const Bitboard& b)
    {
        a |= b;
        return a;
    }
    friend Bitboard operator&(Bitboard a, const Bitboard& b)
    {
        a &= b;
        return a;
    }
    friend Bitboard operator-(Bitboard a, const Bitboard& b)
    {
        a -= b;
        return a;
    }

    // Counts bits in parallel by hand. Baseline x86-64 has no popcount instruction, so std::popcount would be
    // a function call.
    int count() const
    {
        Word total = 0;
        for (Word word : m_words) {
            word -= word >> 1U & 0x5555555555555555U;
            word = (word & 0x3333333333333333U) + (word >> 2U & 0x3333333333333333U);
            total += ((word + (word >> 4U)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U >> 56U;
        }
        return static_cast<int>(total);
    }

    // The lowest spot in the set, or 0 if it is empty.
    Spot first() const
    {
        for (std::size_t i = 0; i < size(); ++i) {
            if (m_words[i] != 0)
                return static_cast<Spot>(64 * i + std::countr_zero(m_words[i]));
        }
        return 0;
    }

    template <typename Function>
    void forEach(Function visit) const
    {
        for (std::size_t i = 0; i < size(); ++i) {
            for (Word rest = m_words[i]; rest != 0; rest &= rest - 1)
                visit(static_cast<Spot>(64 * i + std::countr_zero(rest)));
        }
    }

    std::uint64_t hash() const
    {
        Word hash = 0;
        for (const Word word : m_words)
            hash = (std::rotr(hash, 29) ^ word) * 0x9e3779b97f4a7c15U;
        return hash ^ hash >> 32U;
    }

    // The set with `distance` added to every spot, or taken from it. `distance` must not be 0.
    Bitboard raised(unsigned distance) const;
    Bitboard lowered(unsigned distance) const;

    // The parts of this set that are connected to the seeds, on a board `stride` wide.
    Bitboard floodedFrom(Spot seed, unsigned stride) const;
    Bitboard floodedFrom(const Bitboard& seeds, unsigned stride) const;

    struct Hash {
        std::size_t operator()(const Bitboard& squares) const { return squares.hash(); }
    };

private:
    std::size_t size() const { return m_words.size(); }

    // An index below 0 wraps to a large one.
    Word wordOrZero(std::size_t index) const { return index < size() ? m_words[index] : 0; }

    class Worklist;
    void flood(Bitboard& reached, Worklist waiting, unsigned stride) const;

    template <typename Function>
    Word fold(const Bitboard& other, Function combine) const
    {
        Word all = 0;
        for (std::size_t i = 0; i < size(); ++i)
            all |= combine(m_words[i], other.m_words[i]);
        return all;
    }

    template <typename Function>
    Bitboard& update(const Bitboard& other, Function combine)
    {
        for (std::size_t i = 0; i < size(); ++i)
            m_words[i] = combine(m_words[i], other.m_words[i]);
        return *this;
    }

#if ENGINE_WORDS > 0
    // For each bit of a word, that word with zeros on both sides.
    static constexpr auto loneBits = [] {
        std::array<std::array<Word, 2 * ENGINE_WORDS - 1>, 64> table{};
        for (unsigned bit = 0; bit < table.size(); ++bit)
            table[bit][ENGINE_WORDS - 1] = Word{1} << bit;
        return table;
    }();

    std::array<Word, ENGINE_WORDS> m_words{};
#else
    RecycledWords m_words;
#endif
};

// With a fixed bitboard length, a row is always shorter than a word.
inline Bitboard Bitboard::raised(unsigned distance) const
{
    assert(distance != 0);
    Bitboard result;
    const unsigned bits = distance % 64;
    for (std::size_t i = 0; i < size(); ++i) {
        if constexpr (ENGINE_WORDS > 0)
            result.m_words[i] = m_words[i] << bits | wordOrZero(i - 1) >> (64 - bits);
        else
            result.m_words[i] = wordOrZero(i - distance / 64) << bits |
                                wordOrZero(i - distance / 64 - 1) >> 1U >> (63 - bits);
    }
    return result;
}

inline Bitboard Bitboard::lowered(unsigned distance) const
{
    assert(distance != 0);
    Bitboard result;
    const unsigned bits = distance % 64;
    for (std::size_t i = 0; i < size(); ++i) {
        if constexpr (ENGINE_WORDS > 0)
            result.m_words[i] = m_words[i] >> bits | wordOrZero(i + 1) << (64 - bits);
        else
            result.m_words[i] = wordOrZero(i + distance / 64) >> bits | wordOrZero(i + distance / 64 + 1)
                                                                            << 1U << (63 - bits);
    }
    return result;
}

} // namespace gridwright::checker::ENGINE
