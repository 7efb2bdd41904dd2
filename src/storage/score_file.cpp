#include "storage/score_file.h"

#include "storage/json_file.h"

#include <QDate>
#include <QFile>
#include <QJsonArray>

namespace fowl {

namespace {

constexpr JsonFormat scoresFormat{"fowlplay-scores", 1};

} // namespace

ScoreTables readScores(const QString &path)
{
    if (!QFile::exists(path))
        return {};
    const auto require = [](bool holds) {
        if (!holds)
            throw FileError(FileError::Kind::Damaged);
    };
    const QJsonValue modes = scoresFormat.read(path).value("modes");
    require(modes.isObject());

    ScoreTables tables;
    for (const QString &mode : modes.toObject().keys()) {
        require(modes[mode].isArray());
        for (const QJsonValue entry : modes[mode].toArray()) {
            const QString date = entry["date"].toString();
            const int points = entry["points"].toInt(-1);
            require(points >= 0 && QDate::fromString(date, Qt::ISODate).isValid());
            tables[mode].push_back({points, date.toStdString()});
        }
    }
    return tables;
}

bool writeScores(const QString &path, const ScoreTables &tables)
{
    QJsonObject modes;
    for (const QString &mode : tables.keys()) {
        QJsonArray entries;
        for (const Score &score : tables[mode])
            entries << QJsonObject{{"points", score.points}, {"date", score.date.c_str()}};
        modes[mode] = entries;
    }
    return scoresFormat.write(path, {{"modes", modes}});
}

} // namespace fowl
