#include "text/turn_text.h"

#include "model/elder.h"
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
    if (asks(Ability::Alibi) && nightOf(m_table.round)->elderKiller == m_view.seat)
        return newsOfTheElder(m_table.round) + ' ' + tr("Where will you say you were?");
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
    return asks(Ability::Alibi) ? alibiHint() : pickHint();
}

QString TurnText::pickHint() const
{
    const Question &question = *m_view.question;
    const Ability ability = *question.ability;
    const bool isRoleIdle =
        !m_isAlone && question.step == Step::Guess && stepOf(ability) != Step::Guess;
    const QString idleRole =
        isRoleIdle ? tr("Guess their role too. That does nothing, but it hides the assassin.")
                   : QString();
    if (ability == Ability::Spot && !question.beginsTurn) {
        return sentencesOf({tr("You get a second look, but now the fog spoils %1%.")
                                .arg(m_table.rules.weather->thickFog()),
                            idleRole});
    }
    if (ability == Ability::Frame && m_setting.isShortCase() && m_table.round > 1)
        return tr("This is the last night, so a frame comes too late. Pick whom you like.");
    if (dealsDeath(ability) && m_setting.hasTracks()) {
        const QString cover = newsOfBetterCover();
        return sentencesOf(
            {newsOfTracks(), cover.isEmpty() ? CardText::hint(m_view, m_setting) : cover});
    }
    // With tracks, the alibi's page tells of the elder.
    const QString elder =
        !m_setting.hasTracks() && question.beginsTurn && question.stage == Stage::Night
            ? newsOfTheElder(m_table.round)
            : QString();
    return sentencesOf({elder.isEmpty() ? newsOfHeldAbility() : elder,
                        CardText::hint(m_view, m_setting), idleRole});
}

QString TurnText::alibiHint() const
{
    if (leavesTracks()) {
        const OwnNight &tonight = *nightOf(m_table.round);
        const int company = tonight.company.value_or(0);
        return sentencesOf(
            {fill(tr("You are at %1, and your tracks will lead there."),
                  {PlaceText::inSentence(tonight.place)}),
             company == 0 ? tr("You are alone, so the truth makes you the only suspect.")
                          : tr("%n other(s) are there too, and the truth makes you a suspect.",
                               nullptr, company),
             tr("A lie clears you, unless someone saw you.")});
    }
    if (sideOf(m_view.role) == Side::Geese) {
        return tr("Chance put you here, and only you know it. Everyone hears your answer at dawn, "
                  "so tell the truth: a goose caught in a lie looks like the killer.");
    }
    return sentencesOf(
        {newsOfTheElder(m_table.round), tr("You leave no tracks, though the killer's may lead to "
                                           "your place. Whoever saw you can expose a lie.")});
}

QString TurnText::newsOfTheElder(int round) const
{
    const bool isHeron = elderOf(round) == Elder::Heron;
    if (const OwnNight *night = nightOf(round)) {
        if (!night->elderKiller)
            return {};
        if (night->elderKiller == m_view.seat) {
            return isHeron ? tr("You killed the old heron!") : tr("You killed the old turtle!");
        }
        return fill(isHeron ? tr("Your fellow duck %1 killed the old heron.")
                            : tr("Your fellow duck %1 killed the old turtle."),
                    {m_names[*night->elderKiller]});
    }
    // With no tracks, all the predators fall on it together.
    if (!m_table.isGentle || !hasTrait(m_view.role, Status::Predator))
        return {};
    return m_setting.has(Role::Detective) && !hasTrait(m_view.role, Status::LooksHarmless)
               ? tr("Tonight you kill the old heron, and a detective can catch you.")
               : tr("Tonight you kill the old heron.");
}

QString TurnText::newsOfTracks() const
{
    const OwnNight &tonight = *nightOf(m_table.round);
    const int company = tonight.company.value_or(0);
    return fill(company == 0
                    ? tr("If you kill, tracks will lead to %1, where you are alone.")
                    : tr("If you kill, tracks will lead to %1, where you are with %n other(s).",
                         nullptr, company),
                {PlaceText::inSentence(tonight.place)});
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
    return fill(tr("%1 is better hidden, with %n other(s). To leave the kill to them, pick nobody.",
                   nullptr, *best->company),
                {m_names[best->seat]});
}

QString TurnText::newsOfHeldAbility() const
{
    const std::optional<HeldBack> held = m_view.question->heldBack;
    if (!held)
        return {};
    if (m_setting.isShortCase())
        return {};
    if (held->reason == Refusal::GentleNight) {
        return dealsDeath(held->ability) && asks(Ability::Spot)
                   ? tr("Tonight only the old heron dies, so look for someone. From tomorrow you "
                        "may kill instead.")
                   : tr("Your role's own ability begins tomorrow night.");
    }
    return held->reason == Refusal::KillLimitReached
               ? tr("A fellow duck has already chosen tonight's victim.")
               : CardText::explain(held->reason);
}

QList<Answer> TurnText::answers() const
{
    const QString ownArt = RoleText::art(m_view.role);
    if (shows(Question::Kind::Signs))
        return {{meaningOfSigns(), {}, m_view.seat, ownArt}};
    if (shows(Question::Kind::Answer))
        return {illustrate(m_view.deeds.back(), m_deeds.answer(m_view.deeds.back()))};

    QList<Answer> all;
    if (m_setting.hasTracks()) {
        const bool isFresh = asks(Ability::Alibi);
        for (const Deed &deed : picksOf(m_table.round))
            all << illustrate(deed, isFresh ? m_deeds.answer(deed) : m_deeds.memory(deed));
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
    return {sentence, m_view.question ? asideOn(deed) : QString(), deed.pick.target, art};
}

QString TurnText::asideOn(const Deed &deed) const
{
    if (asks(Ability::Alibi) && hasTrait(m_view.role, Status::Predator))
        return tr("If you are asked whom you saw, “the fog hid them” is always safe to say.");
    switch (deed.result.effect) {
    case Effect::Seen:
        return tr("This is certain, so remember it. At dawn, see whether they say the same.");
    case Effect::Fogged:
        return tr(
            "Others may have had more luck. By day, say whom you tried, and ask who saw you.");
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
        company(),
        history(),
        {tr("What you do"), {RoleText::ability(role, m_setting)}, true},
        {tr("How you win"), {RoleText::goal(role, m_setting)}, true},
        {tr("A tip"), {RoleText::tip(role, m_setting)}, true},
    };
    all.removeIf([](const Note &note) { return note.lines.isEmpty(); });
    return all;
}

Circle TurnText::circle() const
{
    const Side side = sideOf(m_view.role);
    if (m_view.mark)
        return {tr("Your mark"), tr("Mark"), {*m_view.mark}};
    SeatSet flock;
    for (const Flockmate &mate : m_view.flock)
        flock.insert(mate.seat);
    if (!flock.empty() && side != Side::Ducks)
        return {tr("Your partner"), tr("Partner"), flock};
    if (!flock.empty()) {
        return {flock.size() == 1 ? tr("Your fellow duck") : tr("Your fellow ducks"),
                m_view.isFlockVeiled ? tr("Duck?") : RoleText::name(ducks.emblem), flock};
    }
    const int hidden = m_table.deck.count(Side::Ducks);
    QString title = tr("In this game, you have no ally among these");
    if (side == Side::Geese) {
        title = hidden > 0 ? tr("%n of these is/are really a duck", nullptr, hidden)
                           : tr("One of these is a killer");
    }
    return {title, {}, m_table.living.without(m_view.seat)};
}

Note TurnText::company() const
{
    Note note{circle().title};
    if (m_view.mark)
        note.lines << m_names[*m_view.mark];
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
        facts << (mate.company == 0
                      ? tr("alone at their place")
                      : tr("shares their place with %n other(s)", nullptr, *mate.company));
    }
    const auto isTonights = [&](const Deed &deed) {
        return deed.actor == mate.seat && deed.round == m_table.round;
    };
    const qsizetype withoutOrders = facts.size();
    for (const Deed &deed : m_view.flockOrders) {
        if (isTonights(deed) && deed.pick.target)
            facts << fill(tr("has chosen to %1"), {m_deeds.order(deed)});
    }
    if (facts.size() == withoutOrders && std::ranges::any_of(m_view.flockOrders, isTonights))
        facts << tr("has picked nobody");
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
    if (night && night->elderKiller)
        memories << newsOfTheElder(round);
    for (const Deed &deed : m_view.deeds) {
        if (deed.round != round)
            continue;
        const bool counts = isRoleAbility(deed.ability) || deed.ability == Ability::Spot;
        if (deed.result.learned || (deed.pick.target && counts))
            memories << m_deeds.memory(deed);
        // A true alibi stays on the pond, so the card soon lets it go.
        if (night && deed.pick.place &&
            (deed.pick.place != night->place || round >= m_table.round - 1)) {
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
