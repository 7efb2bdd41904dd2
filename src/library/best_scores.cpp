#include "library/best_scores.h"

#include "storage/score_file.h"
#include "text/phrase.h"

#include <QDate>
#include <QDir>
#include <QLockFile>

#include <algorithm>
#include <utility>

namespace fowl {

namespace {

constexpr const char *scoreFile = "scores.json";

} // namespace

std::vector<Score> BestScores::table(const QString &mode)
{
    return stored().tables.value(mode);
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

int BestScores::rungsClimbed()
{
    return stored().rungsClimbed;
}

void BestScores::climbTo(int rung)
{
    amend([rung](ScoreBook &book) { return std::exchange(book.rungsClimbed, rung) < rung; });
}

ScoreBook BestScores::stored()
{
    ScoreBook book;
    read(scoreFile, [&book](const QString &path) { book = readScores(path); });
    return book;
}

bool BestScores::amend(const std::function<bool(ScoreBook &)> &change)
{
    const std::unique_ptr<QLockFile> held = lock(scoreFile);
    const QString path = pathOf(scoreFile);
    ScoreBook book;
    const bool mayWrite =
        read(scoreFile, [&](const QString &) { book = readScores(path); }) || !QFile::exists(path);
    if (!change(book))
        return false;
    if (held && mayWrite && writeScores(path, book))
        return true;
    emit trouble(fill(tr("The score could not be saved to %1"), {QDir::toNativeSeparators(path)}));
    return false;
}

} // namespace fowl
