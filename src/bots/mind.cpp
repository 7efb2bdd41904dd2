#include "bots/mind.h"

#include "bots/belief/deal_walk.h"
#include "bots/belief/weighing.h"
#include "model/overloaded.h"

namespace fowl::bot {

namespace {

/// Dawn's news and the sightings come in a rush, and are weighed together.
bool isPartOfDawn(const Event &event)
{
    if (const auto *said = std::get_if<Said>(&event))
        return said->statement.remark == Remark::Spotted ||
               said->statement.remark == Remark::Fogged;
    return !std::holds_alternative<RoundBegan>(event) && !std::holds_alternative<VoteHeld>(event);
}

} // namespace

TableMind::TableMind(const PublicView &table, std::uint64_t seed, const Rates &rates)
    : TableMind(table, seed, rates, {})
{
}

TableMind::TableMind(const PublicView &table, std::uint64_t seed, const Rates &rates, Effort effort)
    : m_effort(effort), m_rates(rates), m_seed(seed), m_cards(table.deck),
      m_chronicle(table.deck, table.rules), m_talk(table.seatCount())
{
    catchUp(table);
}

void TableMind::catchUp(const PublicView &table)
{
    for (; m_eventsRead < table.log.size(); ++m_eventsRead)
        read(table.log[m_eventsRead]);
    if (table.stage != Stage::Night && table.stage != Stage::News)
        endNight();
}

void TableMind::read(const Event &event)
{
    Weighing weighing(m_cards, m_rates, m_chronicle, m_evidence);
    const auto *death = std::get_if<Died>(&event);
    if (std::holds_alternative<RoundBegan>(event))
        weighing.weighSurvivors();
    else if (std::holds_alternative<Said>(event) || std::holds_alternative<VoteHeld>(event) ||
             (death && death->cause != Cause::Night))
        endNight();

    const bool standsAlone = !isPartOfDawn(event);
    if (standsAlone)
        endBatch();
    m_chronicle.read(event);
    std::visit(Overloaded{
                   [this](RoundBegan) {
                       m_talk.beginRound();
                       m_isNight = true;
                       m_duskEnd = m_evidence.size();
                       m_belief = m_beliefAtDusk = {};
                   },
                   [&](const Died &died) { weighing.weighDeath(died); },
                   [&](const VoteHeld &vote) { weighing.weighVote(vote); },
                   [this](const VoteTied &tie) { m_talk.beginRunoff(tie); },
                   [&](Unmasked shown) { weighing.weighUnmasking(shown); },
                   [&](const Said &said) { hear(said, weighing); },
                   [](const auto &) {},
               },
               event);
    if (standsAlone)
        endBatch();
}

void TableMind::hear(const Said &said, Weighing &weighing)
{
    const bool isArgument = record().bearsOut(said.statement);
    const Heard heard = m_talk.hear(said, m_chronicle);
    if (isArgument)
        m_talk.hearArgument(said, weightOf(said.statement.grounds.reason));
    weighing.weighStatement(said, heard, m_talk);
    if (heard.sighting && heard.sighting->place)
        reviseScene(heard.sighting->night);
    for (const Sighting &withdrawn : heard.withdrawnSightings)
        reviseScene(withdrawn.night);
}

void TableMind::endNight()
{
    if (!std::exchange(m_isNight, false))
        return;
    Weighing(m_cards, m_rates, m_chronicle, m_evidence).weighNight();
    if (m_chronicle.hasTracks())
        reviseScene(m_chronicle.today());
}

void TableMind::reviseScene(int night)
{
    auto revised = std::make_shared<const Scenes>(
        m_scenes.get(), night, Scene(m_cards, m_rates, m_chronicle, m_talk, night),
        m_cards.kinds());
    m_evidence.emplace_back(Revision{std::exchange(m_scenes, revised), revised});
}

void TableMind::endBatch()
{
    if (m_evidence.size() > m_batchEnds.back())
        m_batchEnds.push_back(m_evidence.size());
}

void TableMind::weigh(Deals &deals, std::size_t from, std::size_t to) const
{
    const auto known = std::span(m_evidence).first(to);
    deals.weigh(known.subspan(from));
    if (!deals.isExact() && 4 * deals.worth() < m_effort.sampleSize) {
        DealWalk walk(m_cards, known, {});
        Random random = dice(0, static_cast<int>(to));
        deals.drawAgain(walk, m_effort.sampleSize, random);
    }
}

/// Those that lie within so many exhibits.
void TableMind::weighBatches(std::size_t end)
{
    if (!m_settled) {
        Random random(m_seed);
        m_settled.emplace(m_cards, m_effort.mostListed, m_effort.sampleSize, random);
    }
    for (; m_batchesWeighed + 1 < m_batchEnds.size() && m_batchEnds[m_batchesWeighed + 1] <= end;
         ++m_batchesWeighed) {
        const std::size_t to = m_batchEnds[m_batchesWeighed + 1];
        if (m_deals.isFor(to))
            m_settled = std::exchange(m_deals.value, std::nullopt);
        else
            weigh(*m_settled, m_batchEnds[m_batchesWeighed], to);
    }
}

const Deals &TableMind::deals()
{
    if (m_chronicle.hasTracks())
        beliefAtDusk(); // It could not be had later.
    const std::size_t exhibits = m_evidence.size();
    weighBatches(exhibits);
    if (exhibits == m_batchEnds.back())
        return *m_settled;
    if (!m_deals.isFor(exhibits)) {
        m_deals = {exhibits, m_settled};
        weigh(*m_deals.value, m_batchEnds.back(), exhibits);
    }
    return *m_deals.value;
}

const Belief &TableMind::belief()
{
    if (!m_belief.isFor(m_evidence.size()))
        m_belief = {m_evidence.size(), Belief(m_cards, deals(), m_chronicle.today())};
    return *m_belief.value;
}

const Belief &TableMind::beliefAtDusk()
{
    if (!m_beliefAtDusk.isFor(m_duskEnd)) {
        weighBatches(m_duskEnd);
        m_beliefAtDusk = {m_duskEnd, Belief(m_cards, *m_settled, m_chronicle.today())};
    }
    return *m_beliefAtDusk.value;
}

Random TableMind::dice(int round, int key) const
{
    const std::uint64_t ofRound = Random(m_seed + round).next();
    return Random(Random(ofRound + key).next());
}

const Belief &SeatMind::belief(TableMind &table, const SeatView &own)
{
    Evidence secrets;
    Weighing(table.cards(), table.rates(), table.chronicle(), secrets).weighSecrets(own);
    const std::span<const Exhibit> common = table.evidence();
    const bool isSameSecrets = m_deals && secrets == m_secrets;
    if (isSameSecrets && m_exhibitsWeighed == common.size() && m_round == table.chronicle().today())
        return m_belief;

    const int sampleSize = table.effort().sampleSize / 3;
    const auto isThin = [&] { return !m_deals->isExact() && 4 * m_deals->worth() < sampleSize; };
    if (isSameSecrets)
        m_deals->weigh(common.subspan(m_exhibitsWeighed));
    if (!isSameSecrets || isThin()) {
        m_secrets = std::move(secrets);
        m_deals = table.deals();
        const std::optional<Card> card = table.cards().soleCardOf(own.dealtRole.value_or(own.role));
        if (card && !m_deals->isExact() && sideOf(own.role) == Side::Geese &&
            table.belief().chance(own.seat, own.role) < 0.3F) {
            DealWalk walk(table.cards(), common, {});
            m_deals->tradeIn(own.seat, *card, walk);
        }
        // One at a time, so that some deals are left to set out from if none fits them all.
        for (const Exhibit &secret : m_secrets)
            m_deals->weigh({&secret, 1});
    }
    if (isThin()) {
        DealWalk walk(table.cards(), common, m_secrets);
        Random random = table.dice(table.chronicle().today(), -1 - own.seat);
        m_deals->drawAgain(walk, sampleSize, random);
    }
    m_exhibitsWeighed = common.size();
    m_round = table.chronicle().today();
    m_belief = Belief(table.cards(), *m_deals, m_round);
    return m_belief;
}

} // namespace fowl::bot
