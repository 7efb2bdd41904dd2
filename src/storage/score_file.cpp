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
    const json::Field modes = json::Field(scoresFormat.read(path))["modes"];
    ScoreTables tables;
    for (const QString &mode : modes.keys()) {
        for (const json::Field &entry : modes[mode].items()) {
            const QString date = entry["date"].text();
            if (!QDate::fromString(date, Qt::ISODate).isValid())
                entry["date"].refuse(FileError::tr("It must be a date such as 2025-03-01."));
            tables[mode].push_back({entry["points"].integer(0, INT_MAX), date.toStdString()});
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
