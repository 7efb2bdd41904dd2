#include "storage/score_file.h"

#include "storage/json_values.h"

#include <QDate>
#include <QFile>

#include <climits>

namespace fowl {

namespace {

constexpr JsonFormat scoresFormat{"fowlplay-scores", 1};

} // namespace

ScoreTables readScores(const QString &path)
{
    if (!QFile::exists(path))
        return {};
    const QJsonObject modes = json::object(scoresFormat.read(path).value("modes"));
    ScoreTables tables;
    for (const QString &mode : modes.keys()) {
        for (const QJsonValue entry : json::array(modes[mode])) {
            const QString date = entry["date"].toString();
            json::require(QDate::fromString(date, Qt::ISODate).isValid());
            tables[mode].push_back(
                {json::integer(entry["points"], 0, INT_MAX), date.toStdString()});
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
