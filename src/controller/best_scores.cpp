#include "controller/best_scores.h"

#include "storage/json_file.h"
#include "storage/score_file.h"
#include "text/phrase.h"

#include <QDate>
#include <QDir>
#include <QLockFile>

#include <algorithm>

namespace fowl {

BestScores::BestScores(const QString &folder, QObject *parent)
    : QObject(parent), m_path(folder + "/scores.json")
{
}

std::vector<Score> BestScores::table(const QString &mode) const
{
    try {
        return readScores(m_path).value(mode);
    } catch (const FileError &) {
        return {}; // record() deals with it, when there is something to write.
    }
}

std::optional<int> BestScores::record(const QString &mode, int points)
{
    if (points <= 0)
        return std::nullopt;
    QFileInfo(m_path).dir().mkpath(".");
    QLockFile lock(m_path + ".lock");
    bool canWrite = lock.tryLock(1000);

    ScoreTables tables;
    try {
        tables = readScores(m_path);
    } catch (const FileError &error) {
        const QString kept = canWrite ? setAside(m_path) : QString();
        canWrite = !kept.isEmpty();
        if (canWrite) {
            emit trouble(fill(tr("The best scores start afresh. %1 It is kept as %2"),
                              {error.explanation(), QDir::toNativeSeparators(kept)}));
        }
    }

    std::vector<Score> &scores = tables[mode];
    const auto place = static_cast<int>(
        std::ranges::count_if(scores, [=](const Score &score) { return score.points >= points; }));
    if (place >= tableLength)
        return std::nullopt;
    scores.insert(scores.begin() + place,
                  {points, QDate::currentDate().toString(Qt::ISODate).toStdString()});
    scores.resize(std::min<std::size_t>(scores.size(), tableLength));
    if (canWrite && writeScores(m_path, tables))
        return place;
    emit trouble(
        fill(tr("The score could not be saved to %1"), {QDir::toNativeSeparators(m_path)}));
    return std::nullopt;
}

} // namespace fowl
