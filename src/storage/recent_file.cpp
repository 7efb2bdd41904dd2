#include "storage/recent_file.h"

#include "storage/json_values.h"

#include <QFileInfo>

namespace fowl {

namespace {

constexpr JsonFormat recentFormat{"fowlplay-recent", 1};

} // namespace

QStringList readRecent(const QString &path)
try {
    QStringList names;
    for (const json::Field &name : json::Field(recentFormat.read(path))["games"].items())
        names << QFileInfo(name.text()).fileName();
    names.removeDuplicates();
    return names;
} catch (const FileError &) {
    return {};
}

bool writeRecent(const QString &path, const QStringList &names)
{
    return recentFormat.write(path, {{"games", QJsonArray::fromStringList(names)}});
}

} // namespace fowl
