#include "text/deck_text.h"

#include "text/phrase.h"
#include "text/role_text.h"

namespace fowl {

QString DeckText::name(Style style)
{
    switch (style) {
    case Style::Party:
        return tr("Party");
    case Style::Classic:
        return tr("Classic");
    case Style::Moderator:
        break;
    }
    return tr("Moderator");
}

QString DeckText::line(Style style)
{
    switch (style) {
    case Style::Party:
        return tr("Everyone is a witness, and every duck needs an alibi. You vote by pointing.");
    case Style::Classic:
        return tr("No places or tracks. Special roles find the clues, and ballots are secret.");
    case Style::Moderator:
        break;
    }
    return tr("One of you takes no seat, and runs the night while the others close their eyes.");
}

QString DeckText::laps(Style style)
{
    switch (style) {
    case Style::Party:
        return tr("One turn each at the laptop, every night.");
    case Style::Classic:
        return tr("Up to three turns each, every round.");
    case Style::Moderator:
        break;
    }
    return tr("One turn each, to see your card.");
}

QString DeckText::name(DeckKind kind)
{
    switch (kind) {
    case DeckKind::First:
        return tr("First game");
    case DeckKind::Mixed:
        return tr("Mixed");
    case DeckKind::Wild:
        break;
    }
    return tr("Wild");
}

QString DeckText::line(DeckKind kind)
{
    switch (kind) {
    case DeckKind::First:
        return tr("Few roles, and easy to learn.");
    case DeckKind::Mixed:
        return tr("From the seven classic roles.");
    case DeckKind::Wild:
        break;
    }
    return tr("From all the roles.");
}

QString DeckText::name(Theme theme)
{
    switch (theme) {
    case Theme::Whodunit:
        return tr("Whodunit");
    case Theme::Hospital:
        return tr("Night shift");
    case Theme::Romance:
        return tr("Star-crossed");
    case Theme::Parliament:
        return tr("Parliament");
    case Theme::Western:
        return tr("High noon");
    case Theme::Masquerade:
        break;
    }
    return tr("Masquerade");
}

QString DeckText::line(Theme theme)
{
    switch (theme) {
    case Theme::Whodunit:
        return tr("A detective is on the case, and a framer plants the evidence.");
    case Theme::Hospital:
        return tr("A doctor saves lives, and a tracker sees who was out.");
    case Theme::Romance:
        return tr("Two lovers live and die as one, while a cuckoo schemes.");
    case Theme::Parliament:
        return tr("A politician cannot be shouted down, until the silencer calls.");
    case Theme::Western:
        return tr("A sheriff shoots first, and an avenger shoots last.");
    case Theme::Masquerade:
        break;
    }
    return tr("A mimic hides among the ducks, and a recruiter among the geese.");
}

QString DeckText::write(const Deck &deck)
{
    QStringList entries;
    for (const Role role : deck.kinds())
        entries << RoleText::key(role) + '=' + QString::number(deck.count(role));
    return entries.join(',');
}

DeckText::Reading DeckText::read(const QString &text)
{
    const auto refuse = [](const QString &pattern, const QStringList &words) {
        return Reading{.problem = fill(pattern, words)};
    };
    Deck deck;
    QStringList seen;
    for (const QString &entry : text.trimmed().split(',', Qt::SkipEmptyParts)) {
        const QString key = entry.section('=', 0, 0).trimmed().toLower();
        const std::optional<Role> role = roleWithKey(key.toStdString());
        if (!role) {
            QStringList keys;
            for (const Role known : allRoles)
                keys << RoleText::key(known);
            return refuse(tr("There is no role %1. The roles are: %2."),
                          {quoted(key), keys.join(", ")});
        }
        if (seen.contains(key))
            return refuse(tr("The deck names %1 twice."), {key});
        seen << key;

        const RoleFacts &facts = factsOf(*role);
        const QString written =
            entry.contains('=') ? entry.section('=', 1) : QString::number(facts.comesIn);
        bool isNumber = false;
        const int count = written.toInt(&isNumber);
        if (!isNumber || count < 0 || count > facts.cap) {
            return refuse(tr("%1 takes a whole number from %2 to %3, not %4."),
                          {key, "0", QString::number(facts.cap), quoted(written)});
        }
        if (count % facts.comesIn != 0)
            return refuse(tr("The role %1 comes as a pair."), {key});
        deck.setCount(*role, count);
    }
    return {deck};
}

} // namespace fowl
