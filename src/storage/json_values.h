#pragma once

#include "storage/json_file.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QStringList>

#include <vector>

namespace fowl::json {

/// A value of a stored file, which knows its place in it, such as `actions[3].seat`. Its readers
/// are strict: on anything unexpected they throw a FileError that names the place.
class Field
{
    Q_DECLARE_TR_FUNCTIONS(fowl::FileError)

public:
    /// The whole file.
    explicit Field(const QJsonObject &content);

    /// The version of the file that it is in.
    int version() const { return m_version; }
    bool exists() const { return !m_value.isUndefined(); }

    /// A member of this object, which need not exist.
    Field operator[](const QString &key) const;
    QStringList keys() const;
    std::vector<Field> items() const;
    int integer(int lowest, int highest) const;
    bool boolean() const;
    QString text() const;

    /// Refuses the file because of this field, with a translated sentence.
    [[noreturn]] void refuse(const QString &reason) const;
    /// Refuses the file because this field holds a word that the program does not know.
    [[noreturn]] void refuseWord(const QString &word) const;

private:
    Field(QJsonValue value, QString place, int version);

    QJsonObject object() const;
    [[noreturn]] void refuseValue(const QString &expectation) const;

    QJsonValue m_value;
    QString m_place;
    int m_version;
};

} // namespace fowl::json
