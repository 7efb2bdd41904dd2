#include "library/best_scores.h"

#include "storage/json_file.h"
#include "storage/score_file.h"
#include "text/phrase.h"

#include <QDate>
#include <QDir>
#include <QLockFile>

#include <algorithm>
#include <utility>

namespace fowl {

BestScores::BestScores(const QString &folder, QObject *parent)
    : QObject(parent), m_path(folder + "/scores.json")
{
}

std::vector<Score> BestScores::table(const QString &mode) const
{
    return read().tables.value(mode);
}

std::optional<int> BestScores::record(const QString &mode, int points, const QString &name)
{
    int place = 0;
    const auto insert = [&](ScoreBook &book) {
        std::vector<Score> &scores = book.tables[mode];
        place = static_cast<int>(std::ranges::count_if(
            scores, [=](const Score &score) { return score.points >= points; }));
        const QString today = QDate::currentDate().toString(Qt::ISODate);
        scores.insert(scores.begin() + place, {points, today.toStdString(), name.toStdString()});
        scores.resize(std::min<std::size_t>(scores.size(), tableLength));
        return place < tableLength;
    };
    return points > 0 && amend(insert) ? std::optional(place) : std::nullopt;
}

void BestScores::sign(const QString &mode, int points, const QString &name)
{
    amend([&](ScoreBook &book) {
        Score *latest = nullptr;
        for (Score &score : book.tables[mode]) {
            if (score.points == points && score.name.empty())
                latest = &score;
        }
        if (latest)
            latest->name = name.toStdString();
        return latest != nullptr;
    });
}

int BestScores::rungsClimbed() const
{
    return read().rungsClimbed;
}

void BestScores::climbTo(int rung)
{
    amend([rung](ScoreBook &book) { return std::exchange(book.rungsClimbed, rung) < rung; });
}

ScoreBook BestScores::read() const
{
    try {
        return readScores(m_path);
    } catch (const FileError &) {
        return {}; // amend() deals with it, when there is something to write.
    }
}

bool BestScores::amend(const std::function<bool(ScoreBook &)> &change)
{
    QFileInfo(m_path).dir().mkpath(".");
    QLockFile lock(m_path + ".lock");
    bool canWrite = lock.tryLock(1000);

    ScoreBook book;
    try {
        book = readScores(m_path);
    } catch (const FileError &error) {
        const QString kept = canWrite ? setAside(m_path) : QString();
        canWrite = !kept.isEmpty();
        if (canWrite) {
            emit trouble(fill(tr("The best scores start afresh. %1 It is kept as %2"),
                              {error.explanation(), QDir::toNativeSeparators(kept)}));
        }
    }

    if (!change(book))
        return false;
    if (canWrite && writeScores(m_path, book))
        return true;
    emit trouble(
        fill(tr("The score could not be saved to %1"), {QDir::toNativeSeparators(m_path)}));
    return false;
}

} // namespace fowl
