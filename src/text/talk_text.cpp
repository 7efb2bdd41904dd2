#include "text/talk_text.h"

#include "model/reason.h"
#include "text/diction.h"
#include "text/phrase.h"
#include "text/place_text.h"
#include "text/role_text.h"

#include <algorithm>

namespace fowl {

namespace {

/// The two birds decide, so a line is always told in one way, and a retort in another.
QString oneWayOf(const QStringList &ways, const Statement &statement, Seat speaker)
{
    const Seat bird = statement.about.target.value_or(0);
    const int way = bird == speaker ? speaker : speaker + bird + (speaker > bird ? 1 : 0);
    return ways.isEmpty() ? QString() : ways[way % ways.size()];
}

} // namespace

QString TalkText::words(const Statement &statement, Seat speaker) const
{
    const auto &[remark, about, night, grounds] = statement;
    const std::optional<Place> place = about.place ? about.place : grounds.place;
    const std::optional<Role> role = about.role ? about.role : grounds.role;
    const Diction diction = dictionOf(speaker);

    QString pattern = byReason(statement, speaker);
    if (pattern.isEmpty())
        pattern = inVoice(statement, speaker, diction);
    if (pattern.isEmpty())
        pattern = plainly(statement, speaker);
    QString line =
        fill(pattern, {nameOf(about.target), nameOf(grounds.other),
                       place ? PlaceText::inSentence(*place) : QString(),
                       role ? RoleText::name(*role) : QString(), QString::number(grounds.round),
                       grounds.place ? PlaceText::inSentence(*grounds.place) : QString()});

    if (const int earlier = grounds.place ? std::max(night, grounds.round) : night; earlier > 0) {
        line = fill(grounds.reason == Reason::None ? tr("Night %1: %2")
                                                   : tr("Think back to night %1. %2"),
                    {QString::number(earlier), line});
    }
    return remark == Remark::Insist && grounds.reason != Reason::NoFact
               ? (diction.insist + ' ' + line).trimmed()
               : line;
}

/// A large table has more bots than there are voices, and two in one voice would sound like
/// parrots.
Diction TalkText::dictionOf(Seat speaker) const
{
    const auto voiceOf = [](const QString &name) { return characterOf(name.toStdString()); };
    const Character character = voiceOf(nameOf(speaker));
    const bool isTaken = speaker >= std::ssize(allCharacters) &&
                         std::ranges::count(m_names.mid(0, speaker), character, voiceOf) > 0;
    return isTaken ? Diction::plain() : Diction::of(character);
}

QString TalkText::byReason(const Statement &statement, Seat speaker)
{
    if (statement.remark == Remark::Retract)
        return {};
    const Wording wording = wordingOf(statement.grounds.reason);
    if (statement.about.target == speaker && !wording.ofMe.isEmpty())
        return wording.ofMe;
    if (statement.grounds.other == speaker && !wording.byMe.isEmpty())
        return oneWayOf(wording.byMe, statement, speaker);
    return oneWayOf(wording.ways, statement, speaker);
}

QString TalkText::inVoice(const Statement &statement, Seat speaker, const Diction &diction)
{
    const Reason reason = statement.grounds.reason;
    if (reason == Reason::None)
        return {};
    switch (statement.remark) {
    case Remark::Claim:
        return reason == Reason::Impostor
                   ? oneWayOf({tr("I am the real %4. %2 is only pretending."),
                               tr("Don't believe %2. The %4 is my card.")},
                              statement, speaker)
                   : diction.claim;
    case Remark::Spotted:
        if (reason == Reason::CaughtAtTracks && !statement.grounds.place)
            return oneWayOf({tr("I saw %1 at %3 myself, and that is where the tracks end."),
                             tr("%1 really was at %3, by the tracks. I saw them there.")},
                            statement, speaker);
        // %6 is the alibi that it breaks.
        if (reason == Reason::CaughtAtTracks)
            return tr(
                "%1 claims to have been at %6, but I saw them at %3, right where the tracks end!");
        if (statement.grounds.place)
            return tr("That's odd. %1 claims to have been at %6, but I saw them at %3.");
        if (reason == Reason::Agrees)
            return tr("Like %2, I saw %1 at %3.");
        return oneWayOf({diction.spotted, tr("%1 told the truth: I saw them at %3."),
                         tr("I looked for %1, and found them at %3.")},
                        statement, speaker);
    case Remark::Fogged:
        return diction.fogged;
    case Remark::FoundKiller:
        return diction.foundKiller;
    case Remark::FoundHarmless:
        return statement.night == 0 ? diction.foundHarmless : QString();
    case Remark::Deny:
        return statement.about.target ? diction.deny : QString();
    case Remark::AskRole:
        return diction.askRole;
    case Remark::AskWhy:
        return tr("We are waiting, %1. What do you say for yourself?");
    case Remark::Accuse:
        return reason == Reason::Hunch
                   ? oneWayOf({diction.hunch[0], diction.hunch[1]}, statement, speaker)
                   : QString();
    case Remark::Propose:
        if (!statement.about.target)
            return diction.skip;
        if (reason == Reason::Agrees || reason == Reason::Persuaded)
            return reason == Reason::Agrees ? diction.agree : diction.persuaded;
        return reason == Reason::Outvoted ? diction.outvoted : QString();
    default:
        return {};
    }
}

QString TalkText::plainly(const Statement &statement, Seat speaker)
{
    const std::optional<Seat> target = statement.about.target;
    const auto oneOf = [=](const QStringList &ways) { return ways[speaker % ways.size()]; };
    switch (statement.remark) {
    case Remark::Claim:
        return tr("My card is the %4.");
    case Remark::Spotted:
        return tr("I saw %1 at %3.");
    case Remark::Fogged:
        return tr("I looked for %1, but the fog was too thick.");
    case Remark::FoundKiller:
        return oneOf({tr("I investigated %1, who had killed!"),
                      tr("I investigated %1, and caught a killer!")});
    case Remark::FoundHarmless:
        return tr("I investigated %1, who had harmed nobody.");
    case Remark::FoundRole:
        return tr("I have seen the card of %1: %4.");
    case Remark::Accuse:
        return oneOf({tr("I suspect %1."), tr("I have a bad feeling about %1."),
                      tr("Something is off about %1.")});
    case Remark::Insist:
        return tr("I still suspect %1.");
    case Remark::FoundActive:
        return tr("I tracked %1, who had gone out.");
    case Remark::FoundIdle:
        return tr("I tracked %1, who had stayed at home.");
    case Remark::Vouch:
        return tr("I trust %1.");
    case Remark::Deny:
        return target ? tr("That is not true, %1.") : tr("That is not true.");
    case Remark::AskWhy:
        return tr("Why do you say so, %1?");
    case Remark::AskRole:
        return tr("What are you, %1?");
    case Remark::Retract:
        return target ? tr("I take back what I said about %1.") : tr("I take back my claim.");
    case Remark::Propose:
        break;
    }
    if (!target)
        return tr("Let's skip this vote.");
    return oneOf({tr("Let's vote out %1."), tr("My vote goes to %1."), tr("I say we exile %1.")});
}

TalkText::Wording TalkText::wordingOf(Reason reason)
{
    switch (reason) {
    case Reason::NamedAtDawn:
        return {.ways = {tr("We all heard it at dawn: %1 killed %2.")},
                .byMe = {tr("We all heard it at dawn: %1 killed me.")}};
    case Reason::NoKilling:
        return {
            .ways = {tr("%1 reports a killing on night %5, but nobody was killed that night.")}};
    case Reason::ImpossibleClue:
        return {.ways = {tr("%1 has told us more than any bird could have found out.")}};
    case Reason::NoSuchCard:
        return {.ways = {tr("%1 claims to be the %4, and this deck has none.")}};
    case Reason::TwoStories:
        return {.ways = {tr("%1 first claimed to be the %4, and now tells another story.")}};
    case Reason::Confessed:
        return {.ways = {tr("%1 has admitted to being the %4.")}};
    case Reason::RivalClaim:
        return {.ways = {tr("%1 and %2 both claim to be the %4, and I believe %2.")},
                .byMe = {tr("%1 cannot be the %4, because that is my card.")}};
    case Reason::BuriedCard:
        return {.ways = {tr("%1 claims to be the %4, but %2 found that card on a body.")},
                .byMe = {tr("%1 claims to be the %4, but I found that card on a body.")}};
    case Reason::Witnessed:
        return {.ways = {tr("I believe %2, who caught %1 killing.")},
                .byMe = {tr("I caught %1 killing, and I stand by it.")}};
    case Reason::CalledKiller:
        return {.ways = {tr("I doubt that %2 killed anyone. I think %1 made it up.")},
                .byMe = {tr("I have killed nobody, so don't trust %1.")}};
    case Reason::FalseWitness:
        return {.ways = {tr("%1 called %2 a killer, and %2 turned out to be no duck.")},
                .byMe = {tr("%1 called me a killer, and you all saw that I was no duck.")}};
    case Reason::PushedOut:
        return {.ways = {tr("%1 wanted %2 out on day %5, and %2 was no duck."),
                         tr("Exiling %2 on day %5 only helped the ducks, and %1 was all for it.")},
                .byMe = {tr("%1 wanted me out on day %5, and I was no duck.")}};
    case Reason::SparedDuck:
        return {.ways = {tr("%2 was a duck, and %1 would not vote for them on day %5."),
                         tr("When we exiled the duck %2 on day %5, %1 did not help.")}};
    case Reason::VictimsSuspect:
        return {.ways = {tr("%2 suspected %1 on day %5, and was dead by morning.")},
                .byMe = {tr("I suspected %1 on day %5, and I was dead by morning.")}};
    case Reason::BackedDuck:
        return {.ways = {tr("%1 backed %2's alibi, and %2 was a duck.")}};
    case Reason::SeenAtTracks:
        return {.ways = {tr("I believe %2. %1 was at %3, where the tracks end, and hid it."),
                         tr("Why would %1 hide being at %3, where %2 saw them? Because the tracks "
                            "end there.")},
                .byMe = {tr("I saw %1 at %3, where the tracks end, and %1 lied about it.")}};
    case Reason::AlibiBroken:
        return {.ways = {tr("If %2 saw %1 at %3, then that alibi is a lie.")},
                .byMe = {tr("I saw %1 at %3, so that alibi is a lie.")}};
    case Reason::WordAgainstWord:
        return {
            .ways = {tr("Either %1 or %2 is lying about %3, and I think it is %1.")},
            .byMe = {
                tr("I was not at %3. %1 made that up to frame me."),
                tr("%1 cannot have seen me at %3, because I was not there. Why lie about it?")}};
    case Reason::FramedBird:
        return {.ways = {tr("%1 swore to seeing %2 at %3, and %2 turned out to be no duck.")},
                .byMe = {tr("%1 swore to seeing me at %3, and you all saw that I was no duck.")}};
    case Reason::OftenAtTracks:
        return {.ways = {tr("On more than one night, the tracks have ended where %1 was."),
                         tr("This is not the first time that the tracks have led to %1.")}};
    case Reason::AloneAtTracks:
        return {.ways = {
                    tr("The tracks ended at %3, and of us all only %1 admits to being there."),
                    tr("The killer was at %3, and %1 is the only suspect who claims that place.")}};
    case Reason::AtTracks:
        return {.ways = {tr("The tracks led to %3, and %1 was there."),
                         tr("Of the birds at %3, where the tracks ended, I trust %1 the least."),
                         tr("%1 was at %3, and so was the killer.")},
                .byMe = {tr("The tracks led to %3. I was there, and I have an eye on %1, who was "
                            "there too."),
                         tr("%1 and I were both at %3, where the tracks ended, and I know that it "
                            "was not me."),
                         tr("The killer was at %3. So was I, and that is why I suspect %1, who was "
                            "there as well.")}};
    case Reason::NobodyAtTracks:
        return {.ways = {tr("None of us admits to being at %3, so the killer lied. Nobody has "
                            "backed %1's alibi.")}};
    case Reason::Unwitnessed:
        return {.ways = {tr("%1 claims to have been at %3, but nobody has backed that up."),
                         tr("A killer can lie, and we have only %1's word for being at %3."),
                         tr("I want a witness before I believe that %1 was at %3.")}};
    case Reason::SeenAway:
        return {.ways = {tr("Why %1? %2 saw them at %3, away from the tracks.")},
                .ofMe = tr("Ask %2, who saw me at %3, away from the tracks."),
                .byMe = {tr("Those are not %1's tracks. I saw them at %3 myself.")}};
    case Reason::AwayFromTracks:
        return {.ways = {tr("Last night I was at %3, and the tracks lead somewhere else."),
                         tr("Witness or not, I spent last night at %3, away from the tracks."),
                         tr("Look at last night's tracks. They go nowhere near %3, where I was.")}};
    case Reason::OwnedUp:
        return {
            .ways = {tr("Yes, I was at %3, and I said so. The killer was there too, and is lying."),
                     tr("If I were the killer, would I have told you that I was at %3?")}};
    case Reason::Cleared:
        return {.ways = {tr("Why go after %1, when %2 investigated them and found no killer?")},
                .ofMe = tr("%2 investigated me, and found no killer."),
                .byMe = {tr("Leave %1 alone. I investigated them, and found no killer.")}};
    case Reason::SoleClaim:
        return {.ways = {tr("%1 claims to be the %4, and nobody else does. I believe it.")},
                .ofMe = tr("If I were not the %4, the real one would have spoken up.")};
    case Reason::HelpedExile:
        return {.ways = {tr("%1 led us to the duck %2 on day %5. Would a duck do that?")},
                .ofMe = tr("I led you to the duck %2 on day %5. Would a duck do that?")};
    case Reason::CourtsExile:
        return {
            .ways = {tr("Careful: %1 is asking to be exiled, which is just what the %4 wants.")}};
    case Reason::DoubtfulWitness:
        return {.ways = {tr("The charge against %1 comes from %2, who has been caught lying.")},
                .ofMe = tr("The charge against me comes from %2, who has been caught lying.")};
    case Reason::BetterLead:
        return {.ways = {tr("After all that has been said, I trust %1 less than the bird I named."),
                         tr("I am dropping that suspicion. Now I suspect %1."),
                         tr("I have changed my mind: %1 worries me more.")}};
    case Reason::NoFact:
        return {.ways = {tr("Words alone won't move me, %1. Show me a fact."),
                         tr("Anyone could say that, %1. What can you point to?")}};
    case Reason::SkipIsFree:
        return {.ways = {tr("One wrong exile could lose us the game, and one more night will not. "
                            "Let's skip.")}};
    default:
        return {};
    }
}

} // namespace fowl
