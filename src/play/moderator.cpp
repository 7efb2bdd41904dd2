#include "play/moderator.h"

#include "core/visibility.h"
#include "play/game_keeper.h"
#include "play/idle_steps.h"
#include "play/screen_gate.h"

#include <algorithm>

namespace fowl {

namespace {

/// The calls of one night, from public facts alone.
std::vector<Call> scriptFor(const PublicView &table)
{
    std::vector<Role> cards = table.deck.cards();
    // Each recruiter may have made one more duck.
    const auto recruits = [](Role role) { return hasAbility(role, Ability::Recruit); };
    if (table.round > 1)
        cards.insert(cards.end(), std::ranges::count_if(cards, recruits), ducks.emblem);
    std::ranges::sort(cards, {}, [](Role role) { return factsOf(role).nightOrder; });

    const bool isGentle = table.rules.gentleFirstNight && table.round == 1;
    std::vector<Call> script{{Call::Kind::Dusk}};
    for (const Role role : cards) {
        for (const Ability ability : factsOf(role).abilities) {
            const AbilityFacts &facts = factsOf(ability);
            if (facts.step == Step::LastWord || (isGentle && facts.manner == Manner::Harsh))
                continue;
            script.push_back({Call::Kind::Turn, role, ability});
            if (facts.step == Step::Clue)
                script.push_back({Call::Kind::Answer, role, ability});
        }
        if (table.rules.chores)
            script.push_back({Call::Kind::Turn, role, Ability::Chore});
    }
    script.push_back({Call::Kind::Dawn});
    return script;
}

} // namespace

Moderator::Moderator(GameKeeper &keeper, const ScreenGate &gate, Calls calls)
    : m_keeper(keeper), m_gate(gate), m_calls(std::move(calls))
{
}

PublicView Moderator::tableAsTold() const
{
    return m_told ? *m_told : publicView(m_keeper.game());
}

std::optional<ModeratorView> Moderator::view() const
{
    if (!m_isOpen)
        return std::nullopt;
    ModeratorView view = moderatorView(m_keeper.game());
    view.call = dueCall();
    view.openings = m_openings;
    return view;
}

void Moderator::open()
{
    if (m_isOpen || !isUnlocked())
        return;
    ++m_openings;
    showCall();
}

void Moderator::close() const
{
    if (m_isOpen)
        m_calls.showPending();
}

void Moderator::endCall(const Pick &pick)
{
    if (!m_isOpen || !isUnlocked())
        return;
    const Call call = dueCall();
    if (call.kind == Call::Kind::Dawn) {
        m_told.reset();
        m_calls.showPending();
        return;
    }
    if (call.bird || call.kind == Call::Kind::News) {
        const bool asks = m_keeper.game().question().ability.has_value();
        if (call.needsCard || !m_keeper.play(asks ? Action(Choose{*call.bird, pick}) : Proceed{}))
            return;
        m_toldDeaths += call.deaths.size();
    }
    if (!call.isSilent && call.kind != Call::Kind::News)
        ++m_next;
    m_called.reset();
    showCall();
}

void Moderator::noteScreen()
{
    const Game &game = m_keeper.game();
    const Question &question = game.question();
    const bool isNight = question.stage == Stage::Night || question.stage == Stage::News;
    if (!isNeeded() || (!isNight && question.stage != Stage::Dawn))
        m_told.reset();
    else if (isNight && m_round != game.round())
        beginNight();
    m_isOpen = std::exchange(m_staysOpen, false) && holdsNight();

    // The bird has answered on its own card, or has left.
    if (m_called && (m_called->seat != question.seat || m_called->ability != question.ability)) {
        m_called.reset();
        ++m_next;
    }
}

void Moderator::reset()
{
    m_round = 0;
    m_told.reset();
    m_called.reset();
    m_isOpen = false;
}

bool Moderator::isUnlocked() const
{
    return holdsNight() && !m_gate.secondLook() &&
           (m_gate.accepts(Screen::Cover) || m_gate.accepts(Screen::Table));
}

bool Moderator::isNeeded() const
{
    const Game &game = m_keeper.game();
    return !game.plan().isSealed() && m_gate.needsCovers() &&
           !(m_keeper.party().people() & game.birds().living()).empty();
}

void Moderator::beginNight()
{
    m_round = m_keeper.game().round();
    noteTold();
    m_script = scriptFor(*m_told);
    m_next = 0;
    m_called.reset();
    m_toldDeaths = 0;
    m_openings = 0;
}

void Moderator::noteTold()
{
    m_told = publicView(m_keeper.game());
    m_told->stage = Stage::Night;
    m_told->holder.reset();
    m_told->cardOpenings = 0;
}

void Moderator::showCall()
{
    do
        m_calls.playBots();
    while (passIdleStep(m_keeper));
    noteTold();
    if (const Call call = dueCall(); call.bird && !call.isSilent)
        m_called = m_keeper.game().question();
    m_staysOpen = true;
    m_calls.showPending();
}

Call Moderator::dueCall() const
{
    const Game &game = m_keeper.game();
    const Question &question = game.question();
    if (m_next > 0 && question.stage == Stage::News) {
        std::vector<Died> deaths = publicView(game).thisRound<Died>();
        deaths.erase(deaths.begin(), deaths.begin() + static_cast<std::ptrdiff_t>(m_toldDeaths));
        return {.kind = Call::Kind::News, .deaths = std::move(deaths)};
    }
    if (m_next == 0 || !question.seat)
        return m_script[m_next];

    Call turn{.kind =
                  question.kind == Question::Kind::Answer ? Call::Kind::Answer : Call::Kind::Turn,
              .role = game.birds()[*question.seat].role(),
              .ability = question.kind == Question::Kind::Answer ? game.deeds().back().ability
                                                                 : question.ability};
    const auto due = m_script.begin() + static_cast<std::ptrdiff_t>(m_next);
    const auto place = std::find(due, m_script.end(), turn);
    if (place != due && place != m_script.end())
        return *due;
    turn.bird = question.seat;
    turn.needsCard = question.ability == Ability::Chore || cardHasNews(game);
    turn.isSilent = place == m_script.end();
    return turn;
}

} // namespace fowl
