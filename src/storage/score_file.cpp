#include "storage/score_file.h"

#include "storage/json_values.h"

#include <QDate>

#include <climits>

namespace fowl {

namespace {

constexpr JsonFormat scoresFormat{"fowlplay-scores", 2};

} // namespace

ScoreBook readScores(const QString &path)
{
    const json::Field file(scoresFormat.read(path));
    const json::Field modes = file["modes"];
    ScoreBook book;
    if (file["rungsClimbed"].exists())
        book.rungsClimbed = file["rungsClimbed"].integer(0, INT_MAX - 1);
    for (const QString &mode : modes.keys()) {
        for (const json::Field &entry : modes[mode].items()) {
            const QString date = entry["date"].text();
            if (!QDate::fromString(date, Qt::ISODate).isValid())
                entry["date"].refuse(FileError::tr("It must be a date such as 2025-03-01."));
            const QString name = entry["name"].exists() ? entry["name"].text() : QString();
            book.tables[mode].push_back(
                {entry["points"].integer(0, INT_MAX), date.toStdString(), name.toStdString()});
        }
    }
    return book;
}

bool writeScores(const QString &path, const ScoreBook &book)
{
    QJsonObject modes;
    for (const QString &mode : book.tables.keys()) {
        QJsonArray entries;
        for (const Score &score : book.tables[mode]) {
            QJsonObject entry{{"points", score.points}, {"date", score.date.c_str()}};
            if (!score.name.empty())
                entry["name"] = QString::fromStdString(score.name);
            entries << entry;
        }
        modes[mode] = entries;
    }
    return scoresFormat.write(path, {{"modes", modes}, {"rungsClimbed", book.rungsClimbed}});
}

} // namespace fowl
