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
                       [&](const AlibisGiven &given) { m_alibis[round] = given.places; },
                       [&](const Unmasked &card) { m_shown[card.seat] = card.role; },
                       [](const auto &) {},
                   },
                   event);
    }
}

std::optional<Place> Pinboard::alibiOf(Seat seat, int night) const
{
    const auto alibis = m_alibis.find(night);
    return alibis == m_alibis.end() ? std::nullopt : alibis->second.placeOf(seat);
}

bool Pinboard::isInDispute(const Clue &clue) const
{
    const auto wasDuck = [this](Seat seat) {
        return m_verdicts.contains(seat) && m_verdicts.at(seat);
    };
    return breaksAlibi(clue) && !wasDuck(clue.said.seat) &&
           !wasDuck(*clue.said.statement.about.target);
}

bool Pinboard::breaksAlibi(const Clue &clue) const
{
    const Statement &sighting = clue.said.statement;
    if (sighting.remark != Remark::Spotted)
        return false;
    const std::optional<Place> alibi = alibiOf(*sighting.about.target, clue.night);
    return alibi && alibi != sighting.about.place;
}

bool Pinboard::isClaimOpen(Seat seat) const
{
    if (!m_claims.contains(seat) || m_shown.contains(seat))
        return false;
    return !m_verdicts.contains(seat) ||
           m_verdicts.at(seat) == (sideOf(m_claims.at(seat)) == Side::Ducks);
}

int Pinboard::claimants(Role role) const
{
    const auto has = [role](const auto &bird) { return bird.second == role; };
    const auto claims = [&](const auto &bird) { return has(bird) && isClaimOpen(bird.first); };
    return static_cast<int>(std::ranges::count_if(m_shown, has) +
                            std::ranges::count_if(m_claims, claims));
}

int Pinboard::ducksExiled() const
{
    return static_cast<int>(
        std::ranges::count_if(m_verdicts, [](const auto &verdict) { return verdict.second; }));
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

    const int night = said.statement.night > 0 ? said.statement.night : round;
    const auto isReplaced = [&](const Clue &old) {
        if (old.said.seat != said.seat || old.said.statement.about.target != target)
            return false;
        if (reportsLook(old.said.statement.remark))
            return old.night == night && (reportsLook(remark) || remark == Remark::Retract);
        return !reportsLook(remark);
    };
    if (remark == Remark::Retract || reportsClue(remark))
        std::erase_if(m_clues, isReplaced);
    if (reportsClue(remark))
        m_clues.push_back({said, night});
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
    m_verdicts[*vote.exiled] = vote.wasDuck;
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
