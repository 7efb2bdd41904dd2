#include "storage/json_values.h"

#include "text/phrase.h"

#include <QRegularExpression>

namespace fowl::json {

namespace {

/// Words from a file, made fit for one line of a message.
QString quotable(const QString &words)
{
    static const QRegularExpression unprintable(R"([\p{C}\p{Zl}\p{Zp}])");
    constexpr int longest = 60;
    return QString::fromUtf8(words.left(longest).toUtf8()).replace(unprintable, "?");
}

} // namespace

Field::Field(const QJsonObject &content) : Field(content, {}, content["version"].toInt()) {}

Field::Field(QJsonValue value, QString place, int version)
    : m_value(std::move(value)), m_place(std::move(place)), m_version(version)
{
}

Field Field::operator[](const QString &key) const
{
    return {object().value(key), m_place.isEmpty() ? key : m_place + '.' + key, m_version};
}

QStringList Field::keys() const
{
    return object().keys();
}

std::vector<Field> Field::items() const
{
    if (!m_value.isArray())
        refuseValue(tr("It must be a list."));
    std::vector<Field> items;
    for (const QJsonValue item : m_value.toArray()) {
        Field field(item, m_place + '[' + QString::number(items.size()) + ']', m_version);
        items.push_back(std::move(field));
    }
    return items;
}

int Field::integer(int lowest, int highest) const
{
    const int number = m_value.toInt(lowest - 1);
    if (number < lowest || number > highest)
        refuseValue(tr("It must be a whole number from %1 to %2.").arg(lowest).arg(highest));
    return number;
}

bool Field::boolean() const
{
    if (!m_value.isBool())
        refuseValue(tr("It must be true or false."));
    return m_value.toBool();
}

QString Field::text() const
{
    if (!m_value.isString() || !m_value.toString().isValidUtf16())
        refuseValue(tr("It must be text."));
    return m_value.toString();
}

void Field::refuse(const QString &reason) const
{
    throw FileError(FileError::Kind::Damaged, quotable(m_place) + ": " + reason);
}

void Field::refuseWord(const QString &word) const
{
    // Version 1 has all the words that it will ever have. Later versions gain them.
    throw FileError(m_version == 1 ? FileError::Kind::Damaged : FileError::Kind::Unknown,
                    quotable(m_place) + ": " +
                        fill(tr("This version does not know “%1”."), {quotable(word)}));
}

QJsonObject Field::object() const
{
    if (!m_value.isObject())
        refuseValue(tr("It must be an object with fields."));
    return m_value.toObject();
}

void Field::refuseValue(const QString &expectation) const
{
    refuse(exists() ? expectation : tr("It is missing."));
}

} // namespace fowl::json
