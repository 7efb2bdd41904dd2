#pragma once

#include "model/role.h"
#include "storage/json_file.h"

#include <QJsonArray>
#include <QJsonValue>

#include <algorithm>

// Strict readers for the fields of stored files. Each throws FileError on anything unexpected.
namespace fowl::json {

inline void require(bool holds)
{
    if (!holds)
        throw FileError(FileError::Kind::Damaged);
}

inline int integer(const QJsonValue &value, int lowest, int highest)
{
    const int number = value.toInt(lowest - 1);
    require(number >= lowest && number <= highest);
    return number;
}

inline bool boolean(const QJsonValue &value)
{
    require(value.isBool());
    return value.toBool();
}

inline QJsonArray array(const QJsonValue &value)
{
    require(value.isArray());
    return value.toArray();
}

inline QJsonObject object(const QJsonValue &value)
{
    require(value.isObject());
    return value.toObject();
}

inline Role role(const QJsonValue &value)
{
    const std::optional<Role> found = roleWithKey(value.toString().toStdString());
    require(found.has_value());
    return *found;
}

/// The words that stand for an enum's values in a file, in the order of the values.
template <class Enum, std::size_t Count>
struct Keys {
    std::array<const char *, Count> words;

    const char *operator()(Enum value) const { return words[static_cast<std::size_t>(value)]; }

    Enum read(const QJsonValue &value) const
    {
        const auto found = std::find(words.begin(), words.end(), value.toString());
        require(found != words.end());
        return static_cast<Enum>(found - words.begin());
    }
};

} // namespace fowl::json
