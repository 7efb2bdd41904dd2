#include "text/lesson_text.h"

namespace fowl {

LessonText::LessonText(const Party &party)
    : m_setting{party.rules, Deck::of(party.cards())}, m_isAlone(party.people().size() <= 1)
{
}

QList<Lesson> LessonText::lessons() const
{
    using enum Lesson::Topic;
    QList<Lesson> all{hiding()};
    if (m_setting.rules.gentleFirstNight)
        all << elders();
    if (m_setting.hasTracks() || !m_isAlone)
        all << night();
    if (m_setting.hasTracks()) {
        all << Lesson{Tracks, "tracks", tr("A killer leaves tracks"),
                      tr("At dawn, everyone swims to the place that they gave.\n"
                         "The tracks lead to where the killer really was.\nSo it is one of the "
                         "birds there, unless the killer lied.")}
            << Lesson{Fog, "fog", tr("Look for one player, and catch a liar"),
                      tr("Each night you may see where one player really is.\n"
                         "The fog spoils many looks, by chance, even at your own place.\n"
                         "By day, tell everyone what you saw. A duck may make it up.")};
    }
    if (m_setting.rules.chores) {
        all << Lesson{Chores, "chores", tr("Every turn has a chore"),
                      tr("Everyone plays a small game for ten seconds, but only the geese's points "
                         "count. With enough of them, the geese win.")};
    }
    all << vote();
    if (m_setting.rules.ghosts && !m_setting.isShortCase()) {
        all << Lesson{Ghosts, "ghosts", tr("The dead stay as ghosts"),
                      tr("As a ghost you still talk, and still win with your team.\n"
                         "You have one last vote, to spend on the day that you choose.")};
    }
    return all;
}

Lesson LessonText::outcome(bool wasLie)
{
    if (wasLie) {
        return {Lesson::Topic::Fog, "practice", tr("Moss lied, and was seen"),
                tr("Fern had looked for Moss, so now it is one word against the other.\n"
                   "Had nobody seen Moss, the lie would have held.")};
    }
    return {Lesson::Topic::Suspected, "practice", tr("Moss told the truth, and is a suspect"),
            tr("The tracks lead to the jetty, where Dot was too.\n"
               "Now Moss has to talk the table into blaming Dot.")};
}

QString LessonText::goal() const
{
    return m_setting.isShortCase()
               ? tr("Two nights, then one vote. If it catches a duck, the geese win.")
               : tr("The geese must vote out every killer before half of the living are ducks.");
}

Lesson LessonText::hiding() const
{
    const int count = m_setting.deck->count(Side::Ducks);
    return {Lesson::Topic::Hiding, m_setting.isShortCase() ? "goal.short" : "goal",
            count > 0 ? tr("%n duck(s) hide among you", nullptr, count)
                      : tr("A killer hides among you"),
            tr("Everyone looks like a goose. Only your secret card says what you are.") + '\n' +
                goal()};
}

Lesson LessonText::elders() const
{
    if (m_setting.isShortCase()) {
        return {Lesson::Topic::Elders, "elders", tr("The victims are two old neighbours"),
                tr("The heron dies on the first night, and the turtle on the second.\nThey are not "
                   "players, so nobody sits out. Each time, a duck among you did it.")};
    }
    return {Lesson::Topic::Heron, "heron", tr("The first victim is the old heron"),
            tr("He is not a player, so nobody is out on the first night.\n"
               "But one of you did it. From the second night on, players die.")};
}

Lesson LessonText::night() const
{
    if (m_setting.hasTracks()) {
        const QString turn = m_isAlone ? tr("Each night you are put at a place by chance.")
                                       : tr("Each night the laptop goes round, and shows you in "
                                            "secret where chance has put you.");
        return {Lesson::Topic::Alibi, "alibi", tr("At night, enter your alibi in secret"),
                turn + '\n' + tr("You cannot choose your place, but you can lie about it.")};
    }
    if (m_setting.rules.night == NightKind::RoleOrder) {
        return {Lesson::Topic::Moderator, "moderator", tr("At night, close your eyes"),
                tr("First everyone sees their card. Then the moderator calls each role in turn.\n"
                   "Open your eyes only for your own, and pick a player without a sound.")};
    }
    return {Lesson::Topic::Laptop, "laptop", tr("At night, the laptop goes round"),
            tr("Open your card where nobody else can see it, and pick a player.\n"
               "Everyone picks, so nobody can tell who the killer is.")};
}

Lesson LessonText::vote() const
{
    const QString outcome =
        m_setting.isShortCase()
            ? tr("There is only one vote, after the second night, and nobody may skip it.")
            : tr("Whoever has the most votes is out, and you learn whether they were a duck.");
    if (m_isAlone || !m_setting.rules.pointing) {
        return {Lesson::Topic::Vote, "ballot", tr("By day, talk and then vote"),
                tr("Everyone votes for one suspect.") + '\n' + outcome};
    }
    QStringList lines{tr("On the count of three, everyone points at one suspect."), outcome};
    lines << (m_setting.isShortCase() ? tr("That is one case. Five cases make a match.")
                                      : tr("To skip the vote, fold your arms."));
    return {Lesson::Topic::Vote, m_setting.isShortCase() ? "pointing.short" : "pointing",
            tr("By day, talk and then point"), lines.join('\n')};
}

QStringList LessonText::castNames()
{
    return {tr("Moss"), tr("Fern"), tr("Dot"), tr("Wren")};
}

} // namespace fowl
