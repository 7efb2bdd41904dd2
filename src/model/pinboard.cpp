#include "model/pinboard.h"

#include "model/overloaded.h"

#include <algorithm>

namespace fowl {

namespace {

/// The role of the deck that fits a description, if only one does.
template <class Description>
std::optional<Role> onlyKind(const Deck &deck, Description fits)
{
    std::vector<Role> kinds = deck.kinds();
    std::erase_if(kinds, [&](Role role) { return !fits(role); });
    return kinds.size() == 1 ? std::optional(kinds.front()) : std::nullopt;
}

bool holdsAbility(const Deck &deck, Ability ability)
{
    return std::ranges::any_of(deck.kinds(), [&](Role role) { return hasAbility(role, ability); });
}

} // namespace

Pinboard::Pinboard(const PublicView &table) : m_deck(table.deck), m_living(table.living)
{
    int round = 0;
    for (const Event &event : table.log) {
        std::visit(Overloaded{
                       [&](const RoundBegan &began) { round = began.round; },
                       [&](const Said &said) { note(said, round); },
                       [&](const Died &death) { note(death); },
                       [&](const VoteHeld &vote) { note(vote); },
                       [&](const Unmasked &card) { m_shown[card.seat] = card.role; },
                       [](const auto &) {},
                   },
                   event);
    }
}

int Pinboard::claimants(Role role) const
{
    std::map<Seat, Role> roles = m_shown;
    roles.insert(m_claims.begin(), m_claims.end()); // A card that was shown outweighs a claim.
    return static_cast<int>(
        std::ranges::count_if(roles, [&](const auto &bird) { return bird.second == role; }));
}

int Pinboard::gone(Role role) const
{
    if (role == Role::Lover && m_hasLostLovers)
        return m_deck.count(role);
    const auto count = std::ranges::count_if(m_shown, [&](const auto &bird) {
        return bird.second == role && !m_living.contains(bird.first);
    });
    return std::min(static_cast<int>(count), m_deck.count(role));
}

void Pinboard::note(const Said &said, int round)
{
    const Remark remark = said.statement.remark;
    const std::optional<Seat> target = said.statement.about.target;
    if (remark == Remark::Claim)
        m_claims[said.seat] = *said.statement.about.role;
    if (remark == Remark::Retract && !target)
        m_claims.erase(said.seat);
    if (remark == Remark::Retract || reportsClue(remark)) {
        std::erase_if(m_clues, [&](const Clue &clue) {
            return clue.said.seat == said.seat && clue.said.statement.about.target == target;
        });
    }
    if (reportsClue(remark))
        m_clues.push_back({said, round});
}

void Pinboard::note(const Died &death)
{
    const auto reveal = [this](Seat seat, auto fits) {
        if (const std::optional<Role> role = onlyKind(m_deck, fits))
            m_shown[seat] = *role;
    };
    if (death.byOwnHand) {
        reveal(death.seat, [](Role role) { return hasAbility(role, Ability::Assassinate); });
    } else if (death.cause == Cause::Grief) {
        m_shown[death.seat] = Role::Lover;
        m_hasLostLovers = true;
    } else if (death.cause == Cause::Night && death.killer) {
        reveal(death.seat, [](Role role) { return hasTrait(role, Status::NamesKiller); });
    }
}

void Pinboard::note(const VoteHeld &vote)
{
    if (!vote.exiled)
        return;
    m_ducksExiled += vote.wasDuck ? 1 : 0;
    // Where birds can change sides, the verdict does not tell which card was dealt.
    if (holdsAbility(m_deck, Ability::Recruit) || holdsAbility(m_deck, Ability::Imitate))
        return;
    const auto fitsVerdict = [&](Role role) {
        return (sideOf(role) == Side::Ducks) == vote.wasDuck;
    };
    if (const std::optional<Role> role = onlyKind(m_deck, fitsVerdict))
        m_shown[*vote.exiled] = *role;
}

} // namespace fowl
