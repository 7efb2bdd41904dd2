#include "text/recap_text.h"

#include "text/card_text.h"
#include "text/names.h"
#include "text/narration.h"
#include "text/phrase.h"
#include "text/role_text.h"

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
    case AwardKind::Scapegoat:
        break;
    }
    return {RecapText::tr("Scapegoat"),
            RecapText::tr("Innocent, and accused %n time(s)", nullptr, award.score)};
}

} // namespace

RecapText::RecapText(const Recap &recap) : m_game(recap.revelation), m_names(Names::of(recap.party))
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
                                   .text = RoleText::name(m_game.roles[seat]),
                                   .subject = seat,
                                   .standsOut = m_game.hasWon(seat)};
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
        if (std::holds_alternative<RoundBegan>(event))
            continue;
        const bool isLate = std::holds_alternative<VoteHeld>(event) || !verdict.lines.isEmpty();
        RecapSection &day = std::holds_alternative<Said>(event) ? talk : news;
        (isLate ? verdict : day).lines << lineFor(event);
    }
    RecapChapter chapter{
        Narration(m_names).tell(RoundBegan{number}),
        {{tr("In the dark"), deeds(number, {Step::Order, Step::Scheme, Step::Guess})},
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
    const auto first = std::ranges::lower_bound(m_game.deeds, round, {}, &Deed::round);
    const auto last = std::ranges::upper_bound(m_game.deeds, round, {}, &Deed::round);
    for (const Deed &deed : std::span(first, last)) {
        const bool isWorthTelling =
            deed.pick.target || deed.ability == Ability::Vote || deed.ability == Ability::Chore;
        if (isWorthTelling && std::ranges::count(steps, stepOf(deed.ability))) {
            lines << RecapLine{withRole(deed.actor), CardText(m_names).recount(deed), deed.actor,
                               deed.pick.target, isRoleAbility(deed.ability)};
        }
    }
    std::stable_partition(lines.begin(), lines.end(), std::mem_fn(&RecapLine::standsOut));
    return lines;
}

QList<RecapLine> RecapText::newRoles(int round) const
{
    QList<RecapLine> lines;
    for (const Change &change : m_game.changes) {
        if (const auto *role = std::get_if<Role>(&change.to); role && change.round == round) {
            const QStringList words{RoleText::name(m_game.deal[change.seat]),
                                    RoleText::name(*role)};
            lines << RecapLine{m_names[change.seat], fill(tr("began as %1, now %2"), words),
                               change.seat, std::nullopt, true};
        }
    }
    return lines;
}

RecapLine RecapText::lineFor(const Event &event) const
{
    if (const auto *said = std::get_if<Said>(&event)) {
        return {withRole(said->seat), Narration(m_names).words(said->statement, said->seat),
                said->seat, said->statement.about.target};
    }
    const std::optional<Seat> casualty = casualtyOf(event);
    const auto *vote = std::get_if<VoteHeld>(&event);
    const Narration narration(m_names);
    return {.caption = casualty ? withRole(*casualty) : QString(),
            .text = vote ? narration.exile(*vote) : narration.tell(event),
            .subject = casualty,
            .standsOut = casualty || std::holds_alternative<GameEnded>(event)};
}

RecapChapter RecapText::awards() const
{
    RecapChapter chapter{tr("Awards")};
    for (const Award &award : awardsOf(m_game)) {
        const auto [name, reason] = citation(award);
        RecapSection &section = chapter.sections.emplace_back(RecapSection{name});
        for (const Seat seat : award.winners)
            section.lines << RecapLine{withRole(seat), reason, seat, std::nullopt, true};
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
            return std::pair(other.wins, other.awards) > std::pair(row.wins, row.awards);
        });
        const QString name = QString::fromStdString(row.name);
        const auto seat = static_cast<Seat>(m_names.indexOf(name));
        section.lines << RecapLine{
            .caption = QString::number(ahead + 1) + ". " + name,
            .text =
                tr("Won %1 of %2 · %n award(s)", nullptr, row.awards).arg(row.wins).arg(row.games),
            .subject = seat < 0 ? std::nullopt : std::optional(seat),
            .standsOut = ahead == 0};
    }
    return {tr("Standings"), {section}};
}

QString RecapText::withRole(Seat seat) const
{
    return fill("%1 (%2)", {m_names[seat], RoleText::name(m_game.roles[seat])});
}

QString RecapText::awardName(AwardKind kind)
{
    return citation({kind, {}, 0}).first;
}

} // namespace fowl
