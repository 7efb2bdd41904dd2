#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace fowl {

/// A place at the table, counted from 0 in the order the players were added.
using Seat = int;

inline constexpr int maxSeats = 100;

/// A set of seats that iterates in seat order and never allocates.
class SeatSet
{
public:
    class Iterator;

    constexpr SeatSet() = default;
    constexpr SeatSet(std::initializer_list<Seat> seats)
    {
        for (const Seat seat : seats)
            insert(seat);
    }

    constexpr void insert(Seat seat) { m_words[wordOf(seat)] |= bitOf(seat); }
    constexpr void remove(Seat seat) { m_words[wordOf(seat)] &= ~bitOf(seat); }

    constexpr bool contains(Seat seat) const
    {
        return seat >= 0 && seat < maxSeats && (m_words[wordOf(seat)] & bitOf(seat)) != 0;
    }
    constexpr bool empty() const { return (m_words[0] | m_words[1]) == 0; }
    constexpr int size() const { return std::popcount(m_words[0]) + std::popcount(m_words[1]); }

    /// The lowest seat. The set must not be empty.
    constexpr Seat first() const
    {
        return m_words[0] != 0 ? std::countr_zero(m_words[0])
                               : wordBits + std::countr_zero(m_words[1]);
    }

    constexpr SeatSet without(Seat seat) const { return *this - SeatSet{seat}; }

    constexpr Iterator begin() const;
    static constexpr Iterator end();

    friend constexpr SeatSet operator&(SeatSet a, SeatSet b)
    {
        return fromWords(a.m_words[0] & b.m_words[0], a.m_words[1] & b.m_words[1]);
    }
    friend constexpr SeatSet operator|(SeatSet a, SeatSet b)
    {
        return fromWords(a.m_words[0] | b.m_words[0], a.m_words[1] | b.m_words[1]);
    }
    friend constexpr SeatSet operator-(SeatSet a, SeatSet b)
    {
        return fromWords(a.m_words[0] & ~b.m_words[0], a.m_words[1] & ~b.m_words[1]);
    }
    bool operator==(const SeatSet &) const = default;

private:
    static constexpr int wordBits = 64;

    static constexpr std::size_t wordOf(Seat seat) { return seat < wordBits ? 0 : 1; }
    static constexpr std::uint64_t bitOf(Seat seat)
    {
        return std::uint64_t{1} << (seat % wordBits);
    }
    static constexpr SeatSet fromWords(std::uint64_t low, std::uint64_t high)
    {
        SeatSet set;
        set.m_words = {low, high};
        return set;
    }

    std::array<std::uint64_t, 2> m_words{};
};

class SeatSet::Iterator
{
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Seat;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Seat;

    constexpr Iterator() = default;
    constexpr explicit Iterator(SeatSet rest) : m_rest(rest) {}

    constexpr Seat operator*() const { return m_rest.first(); }
    constexpr Iterator &operator++()
    {
        m_rest.remove(m_rest.first());
        return *this;
    }
    constexpr Iterator operator++(int)
    {
        const Iterator before = *this;
        ++*this;
        return before;
    }
    bool operator==(const Iterator &) const = default;

private:
    SeatSet m_rest;
};

constexpr SeatSet::Iterator SeatSet::begin() const
{
    return Iterator(*this);
}

constexpr SeatSet::Iterator SeatSet::end()
{
    return {};
}

} // namespace fowl
