#include "text/turn_text.h"

#include "text/phrase.h"
#include "text/place_text.h"

#include <algorithm>

namespace fowl {

namespace {

QString sentencesOf(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(' ');
}

bool dealsDeath(Ability ability)
{
    return ability == Ability::Kill || ability == Ability::Assassinate;
}

} // namespace

TurnText::TurnText(const SeatView &view, const PublicView &table, const QStringList &names,
                   bool isAlone)
    : m_view(view), m_table(table), m_names(names), m_setting(settingOf(table)),
      m_deeds(names, m_setting), m_isAlone(isAlone)
{
}

bool TurnText::asks(Ability ability) const
{
    return m_view.question && m_view.question->ability == ability;
}

bool TurnText::shows(Question::Kind kind) const
{
    return m_view.question && m_view.question->kind == kind;
}

const OwnNight *TurnText::nightOf(int round) const
{
    const auto night = std::ranges::find(m_view.nights, round, &OwnNight::round);
    return night == m_view.nights.end() ? nullptr : &*night;
}

/// The seat's picks of birds in that night.
std::vector<Deed> TurnText::picksOf(int round) const
{
    std::vector<Deed> picks;
    std::ranges::copy_if(m_view.deeds, std::back_inserter(picks), [round](const Deed &deed) {
        const bool isByDay = stepOf(deed.ability) >= Step::LastWord;
        return deed.round == round && !isByDay && factsOf(deed.ability).aim != Aim::Nobody;
    });
    return picks;
}

bool TurnText::leavesTracks() const
{
    const OwnNight *tonight = nightOf(m_table.round);
    const auto isKill = [](const Deed &deed) {
        return dealsDeath(deed.ability) && deed.pick.target;
    };
    return tonight && (tonight->elderKiller == m_view.seat ||
                       std::ranges::any_of(picksOf(m_table.round), isKill));
}

QString TurnText::prompt() const
{
    if (asks(Ability::Alibi)) {
        return fill(CardText::prompt(Ability::Alibi),
                    {PlaceText::inSentence(nightOf(m_table.round)->place)});
    }
    if (!m_view.question || !m_view.question->ability)
        return {};
    if (asks(Ability::Spot) && !m_view.question->beginsTurn)
        return tr("Whom else do you look for?");
    return CardText::prompt(*m_view.question->ability);
}

QString TurnText::hint() const
{
    if (shows(Question::Kind::Signs))
        return tr("Dawn says whether you have the frog or the fish. Only you know what it means.");
    if (!m_view.question || !m_view.question->ability)
        return m_isAlone ? QString() : tr("Remember it, and keep a straight face.");
    if (asks(Ability::Alibi))
        return alibiHint();

    const Question &question = *m_view.question;
    const bool isSecondLook = asks(Ability::Spot) && !question.beginsTurn;
    const bool isRoleIdle =
        !m_isAlone && question.step == Step::Guess && stepOf(*question.ability) != Step::Guess;
    return sentencesOf({
        isSecondLook ? tr("You get a second look, but the fog is thicker now.")
                     : CardText::hint(m_view, m_setting),
        isRoleIdle ? tr("Guess its role too. That does nothing, but it hides the assassin.")
                   : QString(),
    });
}

QString TurnText::alibiHint() const
{
    QString risk = tr("At dawn the table sees your answer. If you lie, anyone who saw you can "
                      "expose you.");
    if (leavesTracks())
        risk = tr("The truth makes you a suspect. If you lie, anyone who saw you can expose you.");
    else if (sideOf(m_view.role) == Side::Geese)
        risk = tr("At dawn the table sees your answer. With nothing to hide, tell the truth: "
                  "someone may have seen you.");
    if (!hasTrait(m_view.role, Status::Predator))
        return risk;
    return risk + ' ' +
           tr("If you are asked whom you saw, “the fog hid them” is always safe to say.");
}

QString TurnText::news() const
{
    if (!m_view.question || m_table.stage != Stage::Night)
        return {};
    const std::optional<Ability> ability = m_view.question->ability;
    if (ability == Ability::Alibi)
        return sentencesOf({newsOfTheHeron(), leavesTracks() ? newsOfTracks() : QString()});
    if (ability && dealsDeath(*ability))
        return sentencesOf({newsOfTracks(), newsOfBetterCover()});
    const QString heron = m_view.question->beginsTurn ? newsOfTheHeron() : QString();
    if (heron.isEmpty())
        return newsOfHeldAbility();
    return sentencesOf({heron, leavesTracks() ? newsOfTracks() : QString()});
}

QString TurnText::newsOfTheHeron() const
{
    if (const OwnNight *tonight = nightOf(m_table.round)) {
        if (!tonight->elderKiller)
            return {};
        return tonight->elderKiller == m_view.seat
                   ? tr("At dusk you killed the old heron!")
                   : fill(tr("At dusk %1 of your flock killed the old heron."),
                          {m_names[*tonight->elderKiller]});
    }
    // With no tracks, all the predators fall on it together.
    if (!m_table.rules.gentleFirstNight || m_table.round != 1 ||
        !hasTrait(m_view.role, Status::Predator))
        return {};
    return m_setting.has(Role::Detective) && !hasTrait(m_view.role, Status::LooksHarmless)
               ? tr("Tonight you kill the old heron, and a detective can catch you.")
               : tr("Tonight you kill the old heron.");
}

QString TurnText::newsOfTracks() const
{
    const OwnNight *tonight = nightOf(m_table.round);
    if (!tonight)
        return {};
    QString lead = fill(leavesTracks() ? tr("Your tracks will lead to %1, where you really are.")
                                       : tr("If you kill, tracks will lead to %1, where you are."),
                        {PlaceText::inSentence(tonight->place)});
    if (!tonight->company)
        return lead;
    return lead + ' ' +
           (tonight->company == 0
                ? tr("You are alone there.")
                : tr("%n other bird(s) are there too.", nullptr, *tonight->company));
}

QString TurnText::newsOfBetterCover() const
{
    const OwnNight *tonight = nightOf(m_table.round);
    if (!asks(Ability::Kill) || !tonight || m_view.isFlockVeiled ||
        sideOf(m_view.role) != Side::Ducks)
        return {};
    const Flockmate *best = nullptr;
    for (const Flockmate &mate : m_view.flock) {
        if (m_table.waiting.contains(mate.seat) &&
            mate.company > (best ? best->company : tonight->company))
            best = &mate;
    }
    if (!best)
        return {};
    return fill(tr("%1 is better hidden, with %n. To leave the kill to them, pick nobody.", nullptr,
                   *best->company),
                {m_names[best->seat]});
}

QString TurnText::newsOfHeldAbility() const
{
    const std::optional<HeldBack> held = m_view.question->heldBack;
    if (!held)
        return {};
    if (held->reason == Refusal::GentleNight)
        return tr("On the first night only the old heron dies, so your ability waits.");
    const QString reason = held->reason == Refusal::KillLimitReached
                               ? tr("Your flock has already chosen whom to strike tonight.")
                               : CardText::explain(held->reason);
    return reason + ' ' + tr("So you look for a bird instead.");
}

QList<Answer> TurnText::answers() const
{
    const QString ownArt = RoleText::art(m_view.role);
    if (shows(Question::Kind::Signs))
        return {{meaningOfSigns(), {}, m_view.seat, ownArt}};
    if (shows(Question::Kind::Answer))
        return {illustrate(m_view.deeds.back(), m_deeds.answer(m_view.deeds.back()))};

    QList<Answer> all;
    if (asks(Ability::Alibi)) {
        for (const Deed &deed : picksOf(m_table.round))
            all << illustrate(deed, m_deeds.answer(deed));
    } else if (m_setting.hasTracks()) {
        for (const Deed &deed : picksOf(m_table.round)) {
            all << illustrate(deed, m_deeds.memory(deed));
            all.last().aside.clear();
        }
    }
    if (all.isEmpty())
        all << Answer{RoleText::name(m_view.role), RoleText::goal(m_view.role, m_setting),
                      m_view.seat, ownArt};
    return all;
}

Answer TurnText::illustrate(const Deed &deed, const QString &sentence) const
{
    QString art = RoleText::art(deed.result.learned.value_or(m_view.role));
    if (deed.result.place)
        art = PlaceText::art(*deed.result.place);
    else if (deed.result.effect == Effect::Fogged)
        art = "places/fog";
    else if (const std::optional<bool> isYes = yesOrNo(deed.result.effect))
        art = *isYes ? "tracks" : "talk/vouch";
    return {sentence, asideOn(deed), deed.pick.target, art};
}

QString TurnText::asideOn(const Deed &deed) const
{
    switch (deed.result.effect) {
    case Effect::Seen:
        return tr("This is certain. At dawn, check what they say.");
    case Effect::Fogged:
        return tr("Bad luck. You can still say whom you looked for.");
    case Effect::Sealed:
        return tr("It happens once everyone has had their turn.");
    case Effect::FoundKiller:
        return m_setting.has(Role::Framer) ? tr("Unless a framer has fooled you.") : QString();
    case Effect::FoundHarmless:
        return m_setting.has(Role::Professional) ? tr("A professional duck always looks harmless.")
                                                 : QString();
    default:
        return {};
    }
}

QString TurnText::meaningOfSigns() const
{
    for (Deed clue : picksOf(m_table.round)) {
        if (stepOf(clue.ability) != Step::Clue || !clue.pick.target)
            continue;
        if (clue.ability != Ability::Investigate && clue.ability != Ability::Track)
            return m_deeds.answer(clue);
        const bool isTracked = clue.ability == Ability::Track;
        clue.result.effect = isTracked ? Effect::FoundActive : Effect::FoundKiller;
        QStringList meanings{m_deeds.answer(clue)};
        clue.result.effect = isTracked ? Effect::FoundIdle : Effect::FoundHarmless;
        meanings.insert(m_view.signForYes == Sign::Frog ? 1 : 0, m_deeds.answer(clue));
        return fill(tr("Frog: %1\nFish: %2"), meanings);
    }
    return tr("Tonight your sign means nothing.");
}

QList<Note> TurnText::notes() const
{
    const Role role = m_view.role;
    QList<Note> all{
        {tr("Your role"),
         {RoleText::ability(role, m_setting) + ' ' + RoleText::goal(role, m_setting)},
         true},
        company(),
        history(),
        {tr("A tip"), {RoleText::tip(role, m_setting)}, true},
    };
    all.removeIf([](const Note &note) { return note.lines.isEmpty(); });
    return all;
}

Note TurnText::company() const
{
    if (m_view.mark)
        return {tr("Your mark"), {m_names[*m_view.mark]}};
    Note note{sideOf(m_view.role) == Side::Ducks ? tr("Your flock") : tr("Your partner")};
    for (const Flockmate &mate : m_view.flock)
        note.lines << describe(mate);
    if (m_view.isFlockVeiled && !note.lines.isEmpty())
        note.lines << tr("The deck has a mimic, so one of these may be a goose.");
    return note;
}

QString TurnText::describe(const Flockmate &mate) const
{
    QString who = m_names[mate.seat];
    if (!m_view.isFlockVeiled && mate.role != ducks.emblem && mate.role != m_view.role)
        who = fill("%1 (%2)", {who, RoleText::name(mate.role)});

    QStringList facts;
    if (!m_table.living.contains(mate.seat)) {
        facts << tr("out of the game");
    } else if (mate.company && m_table.stage == Stage::Night) {
        facts << (mate.company == 0 ? tr("alone") : tr("with %n other(s)", nullptr, *mate.company));
    }
    const auto isTonights = [&](const Deed &deed) {
        return deed.actor == mate.seat && deed.round == m_table.round;
    };
    const qsizetype withoutOrders = facts.size();
    for (const Deed &deed : m_view.flockOrders) {
        if (isTonights(deed) && deed.pick.target)
            facts << m_deeds.order(deed);
    }
    if (facts.size() == withoutOrders && std::ranges::any_of(m_view.flockOrders, isTonights))
        facts << tr("lies low");
    return facts.isEmpty() ? who : fill("%1: %2", {who, facts.join(", ")});
}

Note TurnText::history() const
{
    Note note{tr("What you know")};
    if (m_view.dealtRole)
        note.lines << fill(tr("You began as the %1."), {RoleText::name(*m_view.dealtRole)});
    // The page itself tells of a night that is still going on.
    const bool isInTurn = m_view.question && m_table.stage == Stage::Night && m_setting.hasTracks();
    for (int round = m_table.round - (isInTurn ? 1 : 0); round > 0; --round) {
        if (const QStringList memories = memoriesOf(round); !memories.isEmpty())
            note.lines << fill(tr("Round %1 · %2"), {QString::number(round), memories.join(' ')});
    }
    return note;
}

QStringList TurnText::memoriesOf(int round) const
{
    QStringList memories;
    const OwnNight *night = nightOf(round);
    if (night && night->elderKiller) {
        memories << (night->elderKiller == m_view.seat
                         ? tr("You killed the old heron.")
                         : fill(tr("%1 killed the old heron."), {m_names[*night->elderKiller]}));
    }
    for (const Deed &deed : m_view.deeds) {
        if (deed.round != round)
            continue;
        const bool counts = isRoleAbility(deed.ability) || deed.ability == Ability::Spot;
        if (deed.result.learned || (deed.pick.target && counts))
            memories << m_deeds.memory(deed);
        if (night && deed.pick.place) {
            const QStringList places{PlaceText::inSentence(night->place),
                                     PlaceText::inSentence(*deed.pick.place)};
            memories << fill(deed.pick.place == night->place ? tr("You were at %1.")
                                                             : tr("You were at %1, but said %2."),
                             places);
        }
    }
    return memories;
}

} // namespace fowl
