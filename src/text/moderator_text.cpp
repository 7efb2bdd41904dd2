#include "text/moderator_text.h"

#include "text/card_text.h"
#include "text/narration.h"
#include "text/phrase.h"
#include "text/role_text.h"

#include <algorithm>

namespace fowl {

QString ModeratorText::opening() const
{
    const Call &call = m_view.call;
    if (call.isSilent)
        return tr("Say nothing. The table must not hear of this turn.");
    QStringList sentences{question()};
    if (call.isFirst)
        sentences.prepend(tr("Night falls on the pond."));
    return fill(tr("“%1”"), {sentences.join(' ')});
}

QString ModeratorText::question() const
{
    const Call &call = m_view.call;
    if (call.kind == Call::Kind::Flock)
        return tr("I wake the ducks. Point at your victim, and whoever strikes, raise a hand.");
    if (call.kind == Call::Kind::Dawn)
        return tr("The sun comes up. Everyone, open your eyes.");
    if (call.kind == Call::Kind::News) {
        QStringList sentences{tr("A cry in the dark!")};
        for (const Died &death : call.deaths)
            sentences << Narration(m_names).tell(death);
        return sentences.join(' ');
    }
    const QString role = RoleText::name(call.role);
    if (call.ability == Ability::Chore)
        return fill(tr("The %1 has a chore to do."), {role});
    QStringList sentences{fill(tr("I wake the %1."), {role}), CardText::prompt(*call.ability)};
    if (call.ability == Ability::Investigate)
        sentences << tr("Thumbs down means a killer.");
    else if (call.ability == Ability::Track)
        sentences << tr("Thumbs down means that they went out.");
    else if (call.ability == Ability::Assassinate)
        sentences << tr("I will list the roles. Nod at your guess.");
    return sentences.join(' ');
}

QString ModeratorText::closing() const
{
    const Call &call = m_view.call;
    if (call.isSilent)
        return tr("Then sign to them to close their eyes.");
    if (call.kind == Call::Kind::Flock)
        return tr("Then say: “Ducks, close your eyes.”");
    if (call.ability)
        return fill(tr("Then say: “%1, close your eyes.”"), {RoleText::name(call.role)});
    return {};
}

QString ModeratorText::note() const
{
    const Call &call = m_view.call;
    if (call.kind == Call::Kind::News)
        return tr("All eyes stay closed. The night goes on.");
    if (call.kind == Call::Kind::Dawn)
        return tr("Press the button first, so that this page is gone before they look.");
    if (call.kind == Call::Kind::Answer)
        return gesture();
    if (call.awake.empty()) {
        return tr("Tap nobody. Read both lines all the same, and take as long as for a real turn, "
                  "so that the night tells nothing.");
    }

    const Narration narration(m_names);
    QStringList sentences{fill(tr("Tap %1 on the shoulder."), {narration.nameList(call.awake)})};
    if (!call.withNews.empty()) {
        sentences << fill(tr("There is news for %1: show them their card first."),
                          {narration.nameList(call.withNews)});
    }
    if (call.isChore())
        sentences << tr("Hand them the laptop.");
    else if (!call.targets.empty())
        sentences << tr("Click the player they point at.");
    return sentences.join(' ');
}

QString ModeratorText::gesture() const
{
    const Seat bird = m_view.call.awake.first();
    const std::optional<bool> isYes = yesOrNo(m_view.seats[bird].deeds.back().result.effect);
    return fill(!isYes   ? tr("Hold this up for %1 alone to see.")
                : *isYes ? tr("Hold this up for %1, or show them a thumbs down.")
                         : tr("Hold this up for %1, or show them a thumbs up."),
                {m_names[bird]});
}

QString ModeratorText::states(Seat seat) const
{
    const SeatView &bird = m_view.seats[seat];
    if (!m_table.living.contains(seat))
        return m_view.has(seat, Status::BodyIsGone) ? tr("dead, and eaten") : tr("dead");

    const auto isMarked = [seat](const SeatView &other) { return other.mark == seat; };
    const std::initializer_list<std::pair<bool, QString>> all{
        {m_view.call.awake.contains(seat), tr("awake")},
        {m_view.attacked.contains(seat), tr("attacked")},
        {m_view.has(seat, Status::Protected), tr("protected")},
        {isAimedAt(seat, Ability::Guard, m_table.round), tr("guarded")},
        {isAimedAt(seat, Ability::Infect, 0), tr("infected")},
        {m_view.has(seat, Status::LooksGuilty), tr("framed")},
        {m_view.has(seat, Status::Silenced), tr("silenced")},
        {std::ranges::any_of(m_view.seats, isMarked), tr("marked")},
        {bird.dealtRole.has_value(), tr("new role")},
        {bird.attemptsLeft.has_value(),
         tr("%n attempt(s) left", nullptr, bird.attemptsLeft.value_or(0))},
    };
    QStringList words;
    for (const auto &[holds, word] : all) {
        if (holds)
            words << word;
    }
    return words.join(", ");
}

bool ModeratorText::isAimedAt(Seat seat, Ability ability, int sinceRound) const
{
    const auto matches = [&](const Deed &deed) {
        return deed.ability == ability && deed.pick.target == seat && deed.round >= sinceRound;
    };
    return std::ranges::any_of(m_view.seats, [&](const SeatView &bird) {
        return std::ranges::any_of(bird.deeds, matches);
    });
}

} // namespace fowl
