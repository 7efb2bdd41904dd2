#include "text/recap_text.h"

#include "model/hindsight.h"
#include "model/standings.h"
#include "text/card_text.h"
#include "text/names.h"
#include "text/narration.h"
#include "text/phrase.h"
#include "text/place_text.h"

#include <algorithm>

namespace fowl {

namespace {

/// An award's name, and what it was given for.
std::pair<QString, QString> citation(const Award &award)
{
    switch (award.kind) {
    case AwardKind::BestNose:
        return {RecapText::tr("Best nose"),
                RecapText::tr("Suspected a killer %n time(s)", nullptr, award.score)};
    case AwardKind::MindReader:
        return {RecapText::tr("Mind reader"),
                RecapText::tr("Guessed %n role(s) exactly", nullptr, award.score)};
    case AwardKind::BestLiar:
        return {RecapText::tr("Best liar"),
                RecapText::tr("The killer whom the table doubted least")};
    case AwardKind::SharpVoter:
        return {RecapText::tr("Sharpest ballot"),
                RecapText::tr("Voted against a killer %n time(s)", nullptr, award.score)};
    case AwardKind::KeenEye:
        return {RecapText::tr("Keenest eye"),
                RecapText::tr("Saw through %n false alibi(s)", nullptr, award.score)};
    case AwardKind::TallTale:
        return {
            RecapText::tr("The lie that held"),
            RecapText::tr("Killed, lied and got away with it %n time(s)", nullptr, award.score)};
    case AwardKind::Sleuth:
        return {RecapText::tr("Sleuth"),
                RecapText::tr("Caught a killer %n time(s)", nullptr, award.score)};
    case AwardKind::Scapegoat:
        break;
    }
    return {RecapText::tr("Scapegoat"),
            RecapText::tr("Innocent, and accused %n time(s)", nullptr, award.score)};
}

/// %1 is the killer.
QString causeOf(Demise demise)
{
    switch (demise) {
    case Demise::Attack:
        return RecapText::tr("Was killed by %1.");
    case Demise::Shielding:
        return RecapText::tr("Took a blow from %1 that was meant for another.");
    case Demise::WrongGuess:
        return RecapText::tr("Died of a wrong guess.");
    case Demise::Remorse:
        return RecapText::tr("Shot a goose, and died for it.");
    case Demise::Grief:
        return RecapText::tr("Died of a broken heart.");
    case Demise::Revenge:
        break;
    }
    return RecapText::tr("Was taken along by %1.");
}

} // namespace

RecapText::RecapText(const Recap &recap, Voice voice)
    : m_game(recap.revelation), m_names(Names::of(recap.party)),
      m_setting{recap.party.rules, Deck::of(m_game.deal)}, m_voice(voice)
{
}

QList<RecapChapter> RecapText::chapters() const
{
    QList<RecapChapter> all{cast()};
    for (int number = 1; number <= m_game.index.rounds(); ++number) {
        // What happened during the deal is told with the first round.
        const std::span<const Event> events = m_game.eventsOf(number);
        all << round(number, {number == 1 ? m_game.log.data() : events.data(),
                              events.data() + events.size()});
    }
    if (const RecapChapter given = awards(); !given.sections.isEmpty())
        all << given;
    return all;
}

RecapChapter RecapText::cast() const
{
    RecapSection section{Narration(m_names).tell(m_game.log.back())};
    for (Seat seat = 0; seat < m_names.size(); ++seat) {
        section.lines << RecapLine{.caption = m_names[seat],
                                   .text = career(m_game, seat),
                                   .subject = seat,
                                   .standsOut = m_game.hasWon(seat),
                                   .role = m_game.roles[seat]};
    }
    RecapChapter chapter{tr("Who was who"), {section}};
    if (const std::optional<ChoreBar> bar = m_game.chores) {
        chapter.sections << RecapSection{
            tr("Chores"),
            {{.text = tr("The geese's bar: %1 of %2 points").arg(bar->points).arg(bar->goal),
              .standsOut = bar->isFull(),
              .fullness = std::min(1.0, double(bar->points) / std::max(1, bar->goal))}}};
    }
    return chapter;
}

RecapChapter RecapText::round(int number, std::span<const Event> events) const
{
    RecapSection news{tr("What the table saw")};
    RecapSection talk{tr("The talk")};
    RecapSection verdict{tr("The verdict")};
    for (const Event &event : events) {
        // Other sections tell the alibis, what the signs meant, and which ghosts voted.
        if (std::holds_alternative<RoundBegan>(event) ||
            std::holds_alternative<AlibisGiven>(event) ||
            std::holds_alternative<SignsShown>(event) || std::holds_alternative<GhostVotes>(event))
            continue;
        const bool isLate = std::holds_alternative<VoteHeld>(event) ||
                            std::holds_alternative<VoteTied>(event) || !verdict.lines.isEmpty();
        RecapSection &told = isLate ? verdict : news;
        (std::holds_alternative<Said>(event) ? talk : told).lines << lineFor(event, number);
    }
    RecapChapter chapter{
        Narration(m_names).tell(RoundBegan{number}),
        {{tr("Where everyone really was"), whereabouts(number), number},
         {tr("In the dark"), deeds(number, {Step::Order, Step::Scheme, Step::Guess})},
         {tr("How they died"), deaths(number)},
         {tr("New roles"), newRoles(number)},
         {tr("Chores"), deeds(number, {Step::Chore})},
         news,
         {tr("Clues"), deeds(number, {Step::Clue})},
         talk,
         {tr("Ballots"), deeds(number, {Step::Ballot})},
         verdict}};
    chapter.sections.removeIf([](const RecapSection &section) { return section.lines.isEmpty(); });
    return chapter;
}

QList<RecapLine> RecapText::deeds(int round, std::initializer_list<Step> steps) const
{
    QList<RecapLine> lines;
    for (const Deed &deed : deedsOf(m_game, round)) {
        const bool isWorthTelling =
            deed.pick.target ? deed.ability != Ability::Watch
                             : deed.ability == Ability::Vote || deed.ability == Ability::Chore;
        if (isWorthTelling && std::ranges::count(steps, stepOf(deed.ability)))
            lines << lineFor(deed);
    }
    std::ranges::stable_partition(lines, &RecapLine::standsOut);
    return lines;
}

QList<RecapLine> RecapText::whereabouts(int round) const
{
    if (m_game.nights.empty())
        return {};
    const Whereabouts &night = m_game.nights[round - 1];
    QList<RecapLine> lines;
    for (Seat seat = 0; seat < m_names.size(); ++seat) {
        const std::optional<Place> place = night.places.placeOf(seat);
        if (!place)
            continue;
        const std::optional<Place> lie = falseAlibiOf(m_game, seat, round);
        const bool killedElder = night.elderKiller == seat;
        QString text =
            fill(lie ? tr("Was at %1, but said %2.") : tr("Was at %1."),
                 {PlaceText::inSentence(*place), PlaceText::inSentence(lie.value_or(*place))});
        if (killedElder)
            text.prepend((elderOf(round) == Elder::Heron ? tr("Killed the old heron.")
                                                         : tr("Killed the old turtle.")) +
                         ' ');
        lines.emplace_back(about(seat, roleOf(m_game, seat, round), text)).standsOut =
            lie || killedElder;
    }
    std::ranges::stable_partition(lines, &RecapLine::standsOut);
    return lines;
}

QList<RecapLine> RecapText::deaths(int round) const
{
    QList<RecapLine> lines;
    bool isUntold = false;
    for (const Death &death : m_game.deaths) {
        if (death.round != round)
            continue;
        // An order or the table's own news tells the other kinds.
        isUntold |= death.demise == Demise::Grief || death.demise == Demise::Remorse ||
                    death.demise == Demise::Shielding;
        const QString text = fill(causeOf(death.demise), {m_names[death.killer.value_or(0)]});
        lines.emplace_back(about(death.victim, m_game.roles[death.victim], text)).object =
            death.killer;
    }
    return isUntold ? lines : QList<RecapLine>();
}

QList<RecapLine> RecapText::newRoles(int round) const
{
    QList<RecapLine> lines;
    for (const Change &change : m_game.changes) {
        if (const auto *role = std::get_if<Role>(&change.to);
            role && std::max(1, change.round) == round) {
            const QStringList words{RoleText::name(m_game.deal[change.seat]),
                                    RoleText::name(*role)};
            lines << RecapLine{m_names[change.seat],
                               fill(tr("began as %1, now %2"), words),
                               change.seat,
                               std::nullopt,
                               true,
                               std::nullopt,
                               *role};
        }
    }
    return lines;
}

QString RecapText::recount(const Deed &deed) const
{
    const CardText cards(m_names, m_setting);
    const bool isLedger = m_voice == Voice::Ledger;
    const bool converts = deed.ability == Ability::Recruit || deed.ability == Ability::Imitate;
    if (!converts || deed.result.effect != Effect::Done || hasTurned(m_game, deed))
        return isLedger ? cards.recount(deed) : cards.story(deed);

    const Seat convert = deed.ability == Ability::Recruit ? *deed.pick.target : deed.actor;
    const bool wentOut = std::ranges::count(m_game.eventsOf(deed.round), convert, casualtyOf) > 0;
    const QString why = fill(wentOut ? tr("%1 was out of the game before turning")
                                     : tr("the game ended before %1 turned"),
                             {m_names[convert]});
    return fill(isLedger ? "%1: %2" : tr("Chose to %1, but %2."), {cards.order(deed), why});
}

RecapLine RecapText::lineFor(const Deed &deed) const
{
    // A change comes of the night's orders, unless it came before them.
    const int asOf = deed.ability == Ability::Imitate ? deed.round - 1 : deed.round;
    const bool isGhost =
        deed.ability == Ability::Vote && deadByDay(m_game, deed.round).contains(deed.actor);
    RecapLine line = about(deed.actor, roleOf(m_game, deed.actor, asOf), recount(deed), isGhost);
    line.object = deed.pick.target;
    line.standsOut = isRoleAbility(deed.ability);
    return line;
}

RecapLine RecapText::lineFor(const Event &event, int round) const
{
    const Narration narration(m_names);
    if (const auto *said = std::get_if<Said>(&event)) {
        RecapLine line = about(said->seat, roleOf(m_game, said->seat, round),
                               narration.words(said->statement, said->seat),
                               deadByDay(m_game, round).contains(said->seat));
        line.object = said->statement.about.target;
        return line;
    }
    const auto *vote = std::get_if<VoteHeld>(&event);
    const auto *death = std::get_if<Died>(&event);
    QString text = vote ? narration.exile(*vote) : narration.tell(event);
    if (const auto *tie = std::get_if<VoteTied>(&event))
        text = narration.runoff(*tie);
    if (vote && vote->spared)
        text = narration.verdict(*vote);

    const std::optional<Seat> subject = vote && vote->spared ? vote->spared : casualtyOf(event);
    RecapLine line =
        subject ? about(*subject, roleOf(m_game, *subject, round), text) : RecapLine{.text = text};
    line.standsOut = subject || std::holds_alternative<GameEnded>(event);
    if (death && death->cause == Cause::Revenge)
        line.object = death->killer;
    return line;
}

RecapChapter RecapText::awards() const
{
    RecapChapter chapter{tr("Awards")};
    for (const Award &award : awardsOf(m_game)) {
        const auto [name, reason] = citation(award);
        RecapSection &section = chapter.sections.emplace_back(RecapSection{name});
        for (const Seat seat : award.winners)
            section.lines.emplace_back(about(seat, m_game.roles[seat], reason)).standsOut = true;
    }
    return chapter;
}

RecapChapter RecapText::standings(std::span<const Recap> evening) const
{
    RecapSection section{
        tr("After %n game(s) this evening", nullptr, static_cast<int>(evening.size()))};
    const std::vector<Standing> rows = standingsOf(evening);
    for (const Standing &row : rows) {
        const auto ahead = std::ranges::count_if(rows, [&row](const Standing &other) {
            return std::pair(other.points, other.awards) > std::pair(row.points, row.awards);
        });
        const QString name = Names::isolated(QString::fromStdString(row.name));
        const auto seat = static_cast<Seat>(m_names.indexOf(name));
        section.lines << RecapLine{
            .caption = QString::number(ahead + 1) + ". " + name,
            .text =
                tr("%n point(s)", nullptr, row.points) + " · " +
                tr("Won %1 of %2 · %n award(s)", nullptr, row.awards).arg(row.wins).arg(row.games),
            .subject = seat < 0 ? std::nullopt : std::optional(seat),
            .standsOut = ahead == 0,
            .role = seat < 0 ? Role::Goose : m_game.roles[seat]};
    }
    return {tr("Standings"), {section}};
}

QString RecapText::career(const Revelation &game, Seat seat)
{
    const QString last = RoleText::name(game.roles[seat]);
    return game.deal[seat] == game.roles[seat] ? last
                                               : RoleText::name(game.deal[seat]) + " → " + last;
}

RecapLine RecapText::about(Seat seat, Role role, const QString &text, bool isGhost) const
{
    const QString pattern = isGhost ? tr("The ghost of %1 (%2)") : "%1 (%2)";
    return {.caption = fill(pattern, {m_names[seat], RoleText::name(role)}),
            .text = text,
            .subject = seat,
            .role = role};
}

QString RecapText::awardName(AwardKind kind)
{
    return citation({kind, {}, 0}).first;
}

} // namespace fowl
