#include "setup/balance_meter.h"

#include "model/short_case.h"
#include "simulation/simulation.h"

#include <QThread>

#include <algorithm>
#include <numeric>

namespace fowl {

GameLength::GameLength(const Pace &pace, const Party &party) : rounds(pace.rounds)
{
    constexpr double secondsPerTurn = 15;
    constexpr double secondsPerChore = 10;
    constexpr double secondsOfPublicPages = 60;
    const int people = party.people().size();
    const double turns = pace.handOffs * people / std::max(1, party.size());
    const int timer = party.options.discussionSeconds;
    const double secondsPerRound =
        secondsOfPublicPages + (party.rules.chores ? people * secondsPerChore : 0);
    // The first talk of a short case gets a third of the time.
    const double talks =
        isShortCase(party.rules, Deck::of(party.cards())) ? rounds - 2.0 / 3 : rounds;
    const double secondsOfTalk = talks * (timer > 0 ? timer : HostOptions().discussionSeconds);
    handOffs = people > 1 ? qRound(turns) : 0;
    minutes = std::max(
        1, qRound((turns * secondsPerTurn + rounds * secondsPerRound + secondsOfTalk) / 60));
}

std::vector<int> percentages(const std::vector<std::int64_t> &counts)
{
    const std::int64_t total = std::reduce(counts.begin(), counts.end());
    std::vector<int> shares;
    std::vector<std::int64_t> remainders;
    for (const std::int64_t count : counts) {
        shares.push_back(static_cast<int>(100 * count / total));
        remainders.push_back(100 * count % total);
    }
    for (int spare = 100 - std::reduce(shares.begin(), shares.end()); spare > 0; --spare) {
        const auto largest = std::ranges::max_element(remainders);
        ++shares[largest - remainders.begin()];
        *largest = 0;
    }
    return shares;
}

BalanceMeter::BalanceMeter(Clock &clock, QObject *parent) : QObject(parent), m_start(clock) {}

BalanceMeter::~BalanceMeter()
{
    ++m_generation;
    for (QThread *running : findChildren<QThread *>())
        running->wait();
}

void BalanceMeter::measure(const Deck &deck, const HouseRules &rules)
{
    if (m_subject == std::pair(deck, rules))
        return;
    ++m_generation;
    m_subject = {deck, rules};
    m_tally = {};
    m_start.set(settleTime, [this, deck, rules] { start(deck, rules); });
    emit changed();
}

void BalanceMeter::clear()
{
    ++m_generation;
    m_subject.reset();
    m_start.cancel();
    emit changed();
}

std::optional<Tally> BalanceMeter::tally() const
{
    return m_subject ? std::optional(m_tally) : std::nullopt;
}

// Not on a QThreadPool, which would wait for ever for a thread that it could not start.
void BalanceMeter::start(const Deck &deck, const HouseRules &rules)
{
    QThread *worker = QThread::create(&BalanceMeter::run, this, m_generation.load(), deck, rules);
    worker->setParent(this);
    connect(worker, &QThread::finished, worker, &QObject::deleteLater);
    worker->start(QThread::LowPriority);
    if (!worker->isRunning() && !worker->isFinished()) {
        delete worker;
        m_start.set(retryTime, [this, deck, rules] { start(deck, rules); });
    }
}

void BalanceMeter::run(int generation, const Deck &deck, const HouseRules &rules)
{
    constexpr int gamesPerFigure = 50;
    const auto publish = [this, generation](const Tally &tally) {
        QMetaObject::invokeMethod(
            this,
            [this, generation, tally] {
                if (generation == m_generation) {
                    m_tally = tally;
                    emit changed();
                }
            },
            Qt::QueuedConnection);
    };
    std::int64_t published = 0;
    simulate({.deck = deck, .rules = rules, .games = gamesWanted}, [&](const Tally &tally) {
        if (tally.games >= published + gamesPerFigure || tally.games == gamesWanted) {
            published = tally.games;
            publish(tally);
        }
        return generation == m_generation;
    });
}

} // namespace fowl
