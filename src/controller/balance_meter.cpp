#include "controller/balance_meter.h"

#include "simulation/simulation.h"

namespace fowl {

BalanceMeter::BalanceMeter(Clock &clock, QObject *parent)
    : QObject(parent), m_start(clock), m_pool(this)
{
    m_pool.setMaxThreadCount(1);
    m_pool.setThreadPriority(QThread::LowPriority);
}

BalanceMeter::~BalanceMeter()
{
    ++m_generation;
    m_pool.waitForDone();
}

void BalanceMeter::measure(const Deck &deck, const HouseRules &rules)
{
    if (m_subject == std::pair(deck, rules))
        return;
    const int generation = ++m_generation;
    m_subject = {deck, rules};
    m_tally = {};
    m_start.set(settleTime, [this, generation, deck, rules] {
        m_pool.start([this, generation, deck, rules] { run(generation, deck, rules); });
    });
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
