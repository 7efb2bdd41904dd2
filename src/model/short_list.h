#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>

namespace fowl {

/// A few values that can stand in a constant table, and never allocate.
template <class Value, std::size_t Most>
class ShortList
{
public:
    constexpr ShortList() = default;
    constexpr ShortList(std::initializer_list<Value> values)
    {
        for (const Value value : values)
            add(value);
    }

    constexpr void add(Value value) { m_values.at(m_size++) = value; }

    constexpr const Value *begin() const { return m_values.data(); }
    constexpr const Value *end() const { return begin() + m_size; }
    constexpr bool contains(Value value) const { return std::find(begin(), end(), value) != end(); }

private:
    std::array<Value, Most> m_values{};
    std::size_t m_size = 0;
};

} // namespace fowl
