#include "text/talk_text.h"

#include "model/reason.h"
#include "text/diction.h"
#include "text/phrase.h"
#include "text/place_text.h"
#include "text/role_text.h"

namespace fowl {

namespace {

QString roleName(std::optional<Role> role)
{
    return role ? RoleText::name(*role) : QString();
}

QString placeName(std::optional<Place> place)
{
    return place ? PlaceText::inSentence(*place) : QString();
}

} // namespace

QString TalkText::words(const Statement &statement, Seat speaker) const
{
    if (statement.grounds.reason != Reason::None) {
        if (const QString line = ofTracks(statement, speaker); !line.isEmpty()) {
            const int night = std::max(statement.night, statement.grounds.round);
            return night == 0
                       ? line
                       : fill(tr("Think back to night %1. %2"), {QString::number(night), line});
        }
        if (QString line = inVoice(statement, speaker); !line.isEmpty())
            return line;
    }
    QString line = plainly(statement, speaker);
    if (statement.night == 0)
        return line;
    return fill(tr("Night %1: %2"), {QString::number(statement.night), line});
}

QString TalkText::name(Character character)
{
    return Diction::of(character).name;
}

QString TalkText::plainly(const Statement &statement, Seat speaker) const
{
    const std::optional<Seat> target = statement.about.target;
    const QString bird = nameOf(target);
    const QString card = roleName(statement.about.role);
    const auto oneOf = [&](const QStringList &patterns) {
        return fill(patterns[speaker % patterns.size()], {bird});
    };
    switch (statement.remark) {
    case Remark::Claim:
        return fill(tr("My card is the %1."), {card});
    case Remark::Spotted:
        return fill(tr("I saw %1 at %2."), {bird, PlaceText::inSentence(*statement.about.place)});
    case Remark::Fogged:
        return oneOf({tr("I looked for %1, but the fog was too thick.")});
    case Remark::FoundKiller:
        return oneOf({tr("I investigated %1, who had killed!"), tr("I caught %1 in the act!")});
    case Remark::FoundHarmless:
        return oneOf({tr("I investigated %1, who had harmed nobody.")});
    case Remark::FoundRole:
        return fill(tr("I have seen the card of %1: %2."), {bird, card});
    case Remark::Accuse:
        return oneOf({tr("I suspect %1."), tr("I don't believe a word %1 says."),
                      tr("Something is off about %1.")});
    case Remark::FoundActive:
        return oneOf({tr("I tracked %1, who had gone out.")});
    case Remark::FoundIdle:
        return oneOf({tr("I tracked %1, who had stayed at home.")});
    case Remark::Vouch:
        return oneOf({tr("I trust %1.")});
    case Remark::Deny:
        return target ? oneOf({tr("That is not true, %1.")}) : tr("That is not true.");
    case Remark::AskWhy:
        return oneOf({tr("Why do you say so, %1?")});
    case Remark::AskRole:
        return oneOf({tr("What are you, %1?")});
    case Remark::Retract:
        return target ? oneOf({tr("I take back my clue about %1.")}) : tr("I take back my claim.");
    case Remark::Propose:
        break;
    }
    if (!target)
        return tr("Let's skip this vote.");
    return oneOf({tr("Let's vote out %1."), tr("My vote goes to %1."), tr("I say we exile %1.")});
}

QString TalkText::inVoice(const Statement &statement, Seat speaker) const
{
    const Diction diction = Diction::of(characterOf(nameOf(speaker).toStdString()));
    const Grounds &grounds = statement.grounds;
    const std::optional<Seat> target = statement.about.target;
    const QString clause =
        fill(clauseFor(grounds.reason, speaker + target.value_or(0)),
             {nameOf(grounds.other), roleName(grounds.role), QString::number(grounds.round)});
    const auto aboutBird = [&](const QString &pattern, const QString &rest) {
        return target ? fill(pattern, {nameOf(target), rest}) : QString();
    };
    const std::size_t variant = (target.value_or(0) + static_cast<int>(grounds.reason)) % 2;

    switch (statement.remark) {
    case Remark::Claim:
        return fill(diction.claim, {roleName(statement.about.role), clause});
    case Remark::FoundKiller:
        return aboutBird(diction.foundKiller, QString::number(grounds.round));
    case Remark::FoundHarmless:
        return aboutBird(diction.foundHarmless, QString::number(grounds.round));
    case Remark::Accuse:
        return aboutBird(diction.accuse.at(variant), clause);
    case Remark::Propose:
        return target ? aboutBird(diction.propose.at(variant), clause)
                      : fill(diction.skip, {QString(), clause});
    case Remark::Vouch:
        return aboutBird(diction.vouch, clause);
    case Remark::Deny:
        return aboutBird(diction.deny, clause);
    case Remark::AskWhy:
        return aboutBird(diction.askWhy, clause);
    case Remark::AskRole:
        return aboutBird(diction.askRole, clause);
    case Remark::Retract:
        return aboutBird(diction.retract, clause);
    case Remark::Spotted:
    case Remark::Fogged:
    case Remark::FoundRole:
    case Remark::FoundActive:
    case Remark::FoundIdle:
        break;
    }
    return {};
}

QString TalkText::ofTracks(const Statement &statement, Seat speaker) const
{
    const auto &[remark, about, night, grounds] = statement;
    QStringList patterns = sentencesFor(grounds.reason);
    if (remark == Remark::Spotted || remark == Remark::Fogged) {
        const Diction diction = Diction::of(characterOf(nameOf(speaker).toStdString()));
        const QString pattern =
            grounds.reason == Reason::ISawAtTracks
                ? tr("%1 says %3, but I saw %1 at %2, right where the tracks end!")
            : grounds.reason == Reason::IBrokeAlibi
                ? tr("That's odd. %1 says %3, but I saw %1 at %2.")
            : remark == Remark::Spotted ? diction.spotted
                                        : diction.fogged;
        return fill(pattern,
                    {nameOf(about.target), placeName(about.place), placeName(grounds.place)});
    }
    if (patterns.empty())
        return {};
    const QString sentence =
        fill(patterns[(speaker + about.target.value_or(0)) % patterns.size()],
             {nameOf(about.target), nameOf(grounds.other), placeName(grounds.place)});
    if (remark == Remark::Retract)
        return sentence + ' ' + tr("I take back what I said.");
    return remark == Remark::Propose ? sentence + ' ' + plainly(statement, speaker) : sentence;
}

QStringList TalkText::sentencesFor(Reason reason)
{
    switch (reason) {
    case Reason::ISawAtTracks:
        return {tr("%1 was never at %3. I saw %1 right where the tracks end.")};
    case Reason::IBrokeAlibi:
        return {tr("I know that %1 was not at %3. Why lie about that?")};
    case Reason::SeenAtTracks:
        return {tr("%2 saw %1 at %3, right where the tracks end, and %1 lied about it."),
                tr("I believe %2. %1 was at %3 with the tracks, and hid it from us.")};
    case Reason::AlibiBroken:
        return {tr("%2 saw %1 at %3, so that alibi is false.")};
    case Reason::LiedAboutMe:
        return {tr("I was never at %3. %1 made that up, and only a liar would."),
                tr("%1 cannot have seen me at %3, because I was not there.")};
    case Reason::FramedBird:
        return {tr("%1 swore to seeing %2 at %3, and %2 turned out to be no duck.")};
    case Reason::WordAgainstWord:
        return {tr("Either %1 or %2 is lying about %3, and I think it is %1.")};
    case Reason::OftenAtTracks:
        return {tr("The tracks keep ending wherever %1 happens to be."),
                tr("This is not the first time that the tracks have led to %1.")};
    case Reason::AloneAtTracks:
        return {tr("The tracks end at %3, and %1 is the only one who admits to being there."),
                tr("Nobody but %1 was at %3, and that is where the killer came from.")};
    case Reason::WithMeAtTracks:
        return {tr("Only %1 and I were at %3, and I know that those tracks are not mine.")};
    case Reason::AtTracks:
        return {tr("The tracks lead to %3, and %1 was there."),
                tr("Of the birds at %3, where the tracks end, I trust %1 the least."),
                tr("%1 was at %3, and so was the killer.")};
    case Reason::NobodyAtTracks:
        return {tr("None of us admits to %3, so the killer lied. Nobody can vouch for %1.")};
    case Reason::Unwitnessed:
        return {tr("%1 claims %3, but nobody can back that up."),
                tr("A killer can lie, and we have only the word of %1 for %3.")};
    case Reason::BackedDuck:
        return {tr("%1 backed the alibi of %2, and %2 was a duck.")};
    case Reason::SeenAway:
        return {tr("%2 saw %1 at %3, far from the tracks.")};
    case Reason::ISawAway:
        return {tr("Those are not the tracks of %1, whom I saw at %3 myself.")};
    case Reason::SeenMeAway:
        return {tr("Ask %2, who saw me at %3, far from the tracks.")};
    case Reason::IWasAway:
        return {tr("I was at %3, %1. The tracks lead somewhere else."),
                tr("Look at the tracks, %1. They go nowhere near %3, where I was.")};
    case Reason::IOwnedUp:
        return {tr("Yes, I was at %3, and I said so. The killer was there too, and is lying.")};
    case Reason::NotAloneThere:
        return {tr("I was at %3, yes, but so was %2."), tr("Why me? %2 was at %3 as well.")};
    case Reason::WitnessLies:
        return {tr("Don't believe %2. I was never at %3.")};
    default:
        return {};
    }
}

QString TalkText::clauseFor(Reason reason, int variant)
{
    const auto oneOf = [=](const QStringList &clauses) {
        return clauses[variant % clauses.size()];
    };
    switch (reason) {
    case Reason::OwnClue:
        return tr("I saw them kill on night %3");
    case Reason::Witnessed:
        return tr("%1 reports that they killed on night %3");
    case Reason::NamedAtDawn:
        return tr("dawn named them as the killer of %1");
    case Reason::RivalClaim:
        return tr("they and %1 both claim to be the %2, and one of the two is lying");
    case Reason::MyRole:
        return tr("they claim to be the %2, and that is my card");
    case Reason::BuriedCard:
        return tr("they claim to be the %2, and %1 found that card on a body");
    case Reason::NoKilling:
        return tr("they report a killing on night %3, when nobody was killed");
    case Reason::ImpossibleClue:
        return tr("nobody could have come by the clues that they report");
    case Reason::NoSuchCard:
        return tr("they claim to be the %2, and this deck has none");
    case Reason::TwoStories:
        return tr("they were the %2 at first, and now they are something else");
    case Reason::FalseWitness:
        return tr("they claimed to have caught %1, who turned out to be no duck");
    case Reason::Confessed:
        return tr("they told us themselves that they are the %2");
    case Reason::PushedOut:
        return tr("they went after %1 on day %3, and %1 was no duck");
    case Reason::SparedDuck:
        return tr("they would not vote for %1 on day %3, and %1 was a duck");
    case Reason::AttackedClaimant:
        return tr("they went after %1, whom nobody doubts to be the %2");
    case Reason::IgnoredCatch:
        return tr("they pointed elsewhere on day %3, when %1 had been caught");
    case Reason::VictimsSuspect:
        return tr("%1 suspected them on day %3, and was dead by morning");
    case Reason::Unanswered:
        return tr("%1 asked what they are, and got no answer");
    case Reason::Hasty:
        return tr("they went after %1 without a scrap of proof");
    case Reason::Quiet:
        return tr("we have not heard a word from that corner today");
    case Reason::PlainClaim:
        return tr("anyone can claim to be a plain goose");
    case Reason::Unaccounted:
        return tr("%1 is accounted for, and they are not");
    case Reason::Agrees:
        return tr("%1 thinks so too, and split votes exile nobody");
    case Reason::FewLeft:
        return tr("few of us are left, and I know that it is not me");
    case Reason::Hunch:
        return oneOf({tr("I have a bad feeling about them, though no proof"),
                      tr("somebody here is a duck, and they look far too calm"),
                      tr("we must start somewhere, and my gut says there")});
    case Reason::Cleared:
        return tr("%1 found them harmless on night %3");
    case Reason::ClearedByMe:
        return tr("I found them harmless on night %3");
    case Reason::SoleClaim:
        return tr("they claim to be the %2, and nobody disputes it");
    case Reason::HelpedExile:
        return tr("they helped us to be rid of %1 on day %3");
    case Reason::CourtsExile:
        return tr("that is just how the %2 would get itself voted out");
    case Reason::DoubtfulWitness:
        return tr("the charge comes from %1, whose story does not hold up");
    case Reason::BetterLead:
        return tr("%1 worries me more");
    case Reason::Outvoted:
        return tr("more of us are after %1, and we must vote together");
    case Reason::ClearedMe:
        return tr("%1 found me harmless on night %3");
    case Reason::MySoleClaim:
        return tr("I am the %2, and nobody else says so");
    case Reason::IHelpedExile:
        return tr("I helped to get %1 exiled on day %3, and that was a duck");
    case Reason::NoProofOnMe:
        return oneOf({tr("there is not a scrap of proof against me"),
                      tr("nobody has seen me do a thing"),
                      tr("that is a guess, and guesses lose games")});
    case Reason::MyWord:
        return tr("it is their word against mine");
    case Reason::SkipIsFree:
        return tr("one wrong exile could lose us the game, and waiting a night will not");
    case Reason::TooUnsure:
        return tr("no case is strong enough yet");
    case Reason::Asked:
        return tr("%1 wants to know");
    case Reason::UnderFire:
        return tr("you are after the wrong bird");
    case Reason::Impostor:
        return tr("%1 is only pretending to be one");
    case Reason::LastChance:
        return tr("this may be our last chance");
    case Reason::HasNews:
        return tr("I have something to report");
    case Reason::Openly:
        return tr("it leaves you one bird fewer to suspect");
    case Reason::PastHarm:
        return tr("a ghost has nothing left to hide");
    default:
        return {};
    }
}

} // namespace fowl
