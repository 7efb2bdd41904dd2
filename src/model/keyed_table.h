#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

// For the tables of roles and abilities, whose rows each begin with a value of an enum.
namespace fowl {

/// Whether each row stands at the place that its value names, so that the value is its index.
template <class Row, std::size_t Count, class Enum>
constexpr bool isInOrder(const std::array<Row, Count> &table, Enum Row::*value)
{
    for (std::size_t index = 0; index < Count; ++index) {
        if (static_cast<std::size_t>(table[index].*value) != index)
            return false;
    }
    return true;
}

template <class Row, std::size_t Count, class Enum>
constexpr std::optional<Enum> findByKey(const std::array<Row, Count> &table, Enum Row::*value,
                                        std::string_view key)
{
    for (const Row &row : table) {
        if (row.key == key)
            return row.*value;
    }
    return std::nullopt;
}

/// An array of what `get<value>()` gives for each value of an enum. It gathers what the roles' own
/// files define, and does not compile while one is missing.
template <class Enum, std::size_t Count, class Get>
constexpr auto gather(Get get)
{
    return [get]<std::size_t... Index>(std::index_sequence<Index...>) {
        return std::array { get.template operator()<static_cast<Enum>(Index)>()... };
    }(std::make_index_sequence<Count>());
}

} // namespace fowl
