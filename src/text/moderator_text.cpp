#include "text/moderator_text.h"

#include "text/card_text.h"
#include "text/narration.h"
#include "text/phrase.h"
#include "text/role_text.h"

#include <algorithm>

namespace fowl {

QString ModeratorText::line() const
{
    const Call &call = m_view.call;
    if (call.isSilent)
        return tr("Say nothing. The table must not hear of this turn.");
    switch (call.kind) {
    case Call::Kind::Dusk:
        return tr("“Night falls on the pond. Close your eyes, and open them only when I tap your "
                  "shoulder.”");
    case Call::Kind::Turn:
        if (call.ability == Ability::Chore)
            return fill(tr("“The %1 has a chore to do.”"), {RoleText::name(call.role)});
        return fill(tr("“I wake the %1. %2”"),
                    {RoleText::name(call.role), CardText::prompt(*call.ability)});
    case Call::Kind::Answer:
        return fill(tr("“The %1 gets the answer, and goes back to sleep.”"),
                    {RoleText::name(call.role)});
    case Call::Kind::News: {
        QStringList deaths;
        for (const Died &death : call.deaths)
            deaths << Narration(m_names).tell(death);
        return fill(tr("“A cry in the dark! %1”"), {deaths.join(' ')});
    }
    case Call::Kind::Dawn:
        break;
    }
    return tr("“The sun comes up. Everyone, open your eyes.”");
}

QString ModeratorText::note() const
{
    switch (m_view.call.kind) {
    case Call::Kind::Dusk:
        return tr("Only you may see this page. Birds that you wake point, and you enter their "
                  "picks. You can also show a bird its card, and let it pick there.");
    case Call::Kind::News:
        return tr("All eyes stay closed. The night goes on.");
    case Call::Kind::Dawn:
        return tr("Press the button first, so that this page is gone before they look.");
    default:
        break;
    }
    if (const std::optional<Seat> bird = m_view.call.bird)
        return noteOnBird(m_view.seats[*bird]);
    return tr("Wake nobody. Read the line all the same, and walk and wait as long as for a real "
              "turn, so that the night tells nothing.");
}

QString ModeratorText::noteOnBird(const SeatView &bird) const
{
    const QString &name = m_names[bird.seat];
    if (m_view.call.kind == Call::Kind::Answer) {
        const QString answer = CardText(m_names).answer(bird.deeds.back());
        return fill(tr("Let %1 know by a gesture, or show their card: %2"), {name, answer});
    }
    if (m_view.call.ability == Ability::Chore)
        return fill(tr("Tap %1 on the shoulder, and hand over the laptop."), {name});
    if (m_view.call.needsCard)
        return fill(tr("Tap %1 on the shoulder. There is news on their card: show it."), {name});
    return fill(tr("Tap %1 on the shoulder, and click the bird that they point at."), {name}) +
           '\n' + CardText::hint(bird, settingOf(m_view.table));
}

QString ModeratorText::states(Seat seat) const
{
    const SeatView &bird = m_view.seats[seat];
    if (!m_view.table.living.contains(seat))
        return m_view.has(seat, Status::BodyIsGone) ? tr("dead, and eaten") : tr("dead");

    const auto isMarked = [seat](const SeatView &other) { return other.mark == seat; };
    const std::initializer_list<std::pair<bool, QString>> all{
        {m_view.call.bird == seat, tr("awake")},
        {m_view.has(seat, Status::HasKilled), tr("has killed")},
        {m_view.has(seat, Status::Protected), tr("protected")},
        {isAimedAt(seat, Ability::Guard, m_view.table.round), tr("guarded")},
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
