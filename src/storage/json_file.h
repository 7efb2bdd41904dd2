#pragma once

#include <QCoreApplication>
#include <QJsonObject>

#include <cstdint>
#include <stdexcept>

namespace fowl {

/// Why a stored file cannot be used.
class FileError : public std::runtime_error
{
    Q_DECLARE_TR_FUNCTIONS(fowl::FileError)

public:
    enum class Kind : std::uint8_t {
        Unreadable,
        TooLarge,
        Damaged,
        Foreign,
        Illegal,
        Newer,
        Unknown, ///< It names a rule, a role or an action that this program does not have.
    };

    /// The detail is a translated sentence that names the place at fault.
    explicit FileError(Kind kind, QString detail = {})
        : std::runtime_error("unusable file"), m_kind(kind), m_detail(std::move(detail))
    {
    }

    Kind kind() const { return m_kind; }
    /// Whether another program, or this one at another time, may be able to use the file.
    bool mayBeSound() const;
    /// Translated, and on one line.
    QString explanation() const;

private:
    QString headline() const;

    Kind m_kind;
    QString m_detail;
};

/// A kind of JSON file, which names itself and its version in the fields "format" and "version".
struct JsonFormat {
    static constexpr qint64 maxBytes = 4 << 20;

    const char *name;
    int version; ///< The one that is written, and the newest that is read.

    // These two throw FileError.
    QJsonObject parse(const QByteArray &bytes) const;
    QJsonObject read(const QString &path) const;

    QByteArray serialize(QJsonObject content) const;
    /// Replaces the file all at once or not at all, and makes its folder if need be.
    bool write(const QString &path, const QJsonObject &content) const;
};

/// Moves an unusable file out of the way of new writes, and returns its new path. Returns an empty
/// string if it cannot be moved.
QString setAside(const QString &path);

} // namespace fowl
