#include "bots/mind.h"

#include "bots/belief/deal_walk.h"
#include "bots/belief/weighing.h"
#include "model/overloaded.h"

namespace fowl::bot {

TableMind::TableMind(const PublicView &table, std::uint64_t seed) : TableMind(table, seed, {}) {}

TableMind::TableMind(const PublicView &table, std::uint64_t seed, Effort effort)
    : m_effort(effort), m_seed(seed), m_cards(table.deck), m_chronicle(table.deck, table.rules),
      m_talk(table.seatCount()), m_random(seed)
{
    catchUp(table);
}

void TableMind::catchUp(const PublicView &table)
{
    for (; m_eventsRead < table.log.size(); ++m_eventsRead) {
        read(table.log[m_eventsRead]);
        endBatch();
    }
    if (table.stage != Stage::Night && table.stage != Stage::News)
        endNight();
}

void TableMind::read(const Event &event)
{
    Weighing weighing(m_cards, m_chronicle, m_evidence);
    const auto *death = std::get_if<Died>(&event);
    if (std::holds_alternative<RoundBegan>(event))
        weighing.weighSurvivors();
    else if (std::holds_alternative<Said>(event) || std::holds_alternative<VoteHeld>(event) ||
             (death && death->cause != Cause::Night))
        endNight();

    m_chronicle.read(event);
    std::visit(Overloaded{
                   [this](RoundBegan) {
                       m_talk.beginRound();
                       m_isNight = true;
                       m_belief.reset();
                   },
                   [&](const Died &died) { weighing.weighDeath(died); },
                   [&](const VoteHeld &vote) { weighing.weighVote(vote); },
                   [&](Unmasked shown) { weighing.weighUnmasking(shown); },
                   [&](const Said &said) {
                       weighing.weighStatement(said, m_talk.hear(said, m_chronicle), m_talk);
                   },
                   [](const auto &) {},
               },
               event);
}

void TableMind::endNight()
{
    if (!std::exchange(m_isNight, false))
        return;
    Weighing(m_cards, m_chronicle, m_evidence).weighNight();
    endBatch();
}

void TableMind::endBatch()
{
    if (m_evidence.size() == m_batchEnds.back())
        return;
    m_batchEnds.push_back(m_evidence.size());
    m_belief.reset();
}

const Deals &TableMind::deals()
{
    if (!m_deals)
        m_deals.emplace(m_cards, m_effort.mostListed, m_effort.sampleSize, m_random);
    for (; m_batchesWeighed + 1 < m_batchEnds.size(); ++m_batchesWeighed) {
        const auto known = std::span(m_evidence).first(m_batchEnds[m_batchesWeighed + 1]);
        m_deals->weigh(known.subspan(m_batchEnds[m_batchesWeighed]));
        if (!m_deals->isExact() && 3 * m_deals->worth() < m_effort.sampleSize) {
            DealWalk walk(m_cards, known, {});
            m_deals->drawAgain(walk, m_effort.sampleSize, m_random);
        }
    }
    return *m_deals;
}

const Belief &TableMind::belief()
{
    if (!m_belief)
        m_belief.emplace(m_cards, deals(), m_chronicle.today());
    return *m_belief;
}

Random TableMind::dice(int key) const
{
    const std::uint64_t today = Random(m_seed + m_chronicle.today()).next();
    return Random(Random(today + key).next());
}

const Belief &SeatMind::belief(TableMind &table, const SeatView &own)
{
    Evidence secrets;
    Weighing(table.cards(), table.chronicle(), secrets).weighSecrets(own);
    const std::span<const Exhibit> common = table.evidence();
    const bool isSameSecrets = m_deals && secrets == m_secrets;
    if (isSameSecrets && m_exhibitsWeighed == common.size() && m_round == table.chronicle().today())
        return m_belief;

    const int sampleSize = table.effort().sampleSize / 3;
    const auto isThin = [&] { return !m_deals->isExact() && 3 * m_deals->worth() < sampleSize; };
    if (isSameSecrets)
        m_deals->weigh(common.subspan(m_exhibitsWeighed));
    if (!isSameSecrets || isThin()) {
        m_secrets = std::move(secrets);
        m_deals = table.deals();
        // One at a time, so that some deals are left to set out from if none fits them all.
        for (const Exhibit &secret : m_secrets)
            m_deals->weigh({&secret, 1});
    }
    if (isThin()) {
        DealWalk walk(table.cards(), common, m_secrets);
        Random random = table.dice(-1 - own.seat);
        m_deals->drawAgain(walk, sampleSize, random);
    }
    m_exhibitsWeighed = common.size();
    m_round = table.chronicle().today();
    m_belief = Belief(table.cards(), *m_deals, m_round);
    return m_belief;
}

} // namespace fowl::bot
