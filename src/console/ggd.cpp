#include "console/ggd.h"

#include "console/setup_menu.h"
#include "text/card_text.h"
#include "text/phrase.h"
#include "text/role_text.h"

namespace fowl {

namespace {

struct AbilityPrompts {
    QString use;
    QString target;
};

AbilityPrompts promptsFor(Ability ability)
{
    switch (ability) {
    case Ability::Assassinate:
        return {GGD::tr("Do you want to assassinate?"),
                GGD::tr("Enter the name of the player to assassinate")};
    case Ability::Investigate:
        return {GGD::tr("Do you want to investigate?"),
                GGD::tr("Enter the name of the player to investigate")};
    case Ability::Examine:
        return {GGD::tr("Do you want to examine a body?"),
                GGD::tr("Enter the name of the player to examine")};
    default:
        return {GGD::tr("Do you want to kill?"), GGD::tr("Enter the name of the player to kill")};
    }
}

} // namespace

void GGD::GameStart()
{
    SetupMenu menu(m_dialogue);
    menu.run();
    m_names = menu.names();
    m_game.emplace(menu.setup());
    // Whoever typed the roles in has seen the deal.
    while (m_game->question().stage == Stage::Deal)
        m_game->apply(Proceed{});
}

void GGD::RoundProgress()
{
    const int round = m_game->round();
    m_dialogue.say(tr("----------------Round %1----------------"), {QString::number(round)});
    while (!IsGameOver() && m_game->round() == round) {
        for (const Event &event : m_game->apply(answer(m_game->question())).events)
            tell(event);
    }
}

void GGD::PrintGameResult()
{
    if (const auto winner = m_game->winner())
        announce(tr("Victory for the %1!"), {RoleText::team(*winner)});
    else
        announce(tr("No bird has survived, so it is a draw."));
    m_dialogue.write({});
}

Action GGD::answer(const Question &question)
{
    if (!question.seat)
        return Proceed{};
    const Seat seat = *question.seat;
    if (question.ability == Ability::Vote)
        return Choose{seat, askBallot(question)};

    if (question.beginsTurn) {
        m_dialogue.say(tr("%1, you are the %2."),
                       {m_names[seat], RoleText::name(m_game->birds()[seat].role())});
    }
    if (question.ability)
        return Choose{seat, askAbility(question)};
    if (question.kind == Question::Kind::Answer)
        tellClue(m_game->deeds().back());
    else
        m_dialogue.say(tr("You are a bird with no ability."));
    return Proceed{};
}

Pick GGD::askAbility(const Question &question)
{
    const AbilityPrompts prompts = promptsFor(*question.ability);
    if (!m_dialogue.askYesNo(prompts.use))
        return {};
    if (question.obstacle) {
        tellObstacle(*question.obstacle);
        return {};
    }
    Pick pick{askTarget(prompts.target)};
    if (stepOf(*question.ability) == Step::Guess)
        pick.role = m_dialogue.askRole(tr("Enter the role number of the player to assassinate"));
    return pick;
}

Pick GGD::askBallot(const Question &question)
{
    const QStringList voter{m_names[*question.seat]};
    if (question.countsAsSkip) {
        m_dialogue.say(tr("%1 is the Falcon, and skips automatically."), voter);
        return {};
    }
    if (!m_dialogue.askYesNo(fill(tr("%1, do you want to vote?"), voter)))
        return {};

    const QString prompt = tr("Enter the name of the player to vote for");
    if (m_dialogue.streams().inputIsTerminal)
        return {askTarget(prompt)};

    // A script cannot correct itself, so its bad ballot is a spoilt one.
    const QString name = m_dialogue.askWord(prompt, [](const QString &) { return QString(); });
    if (const QString problem = objectionTo(name); !problem.isEmpty()) {
        m_dialogue.warn(fill(tr("%1: %2 The ballot counts as a skip."), {quoted(name), problem}));
        return {};
    }
    return {static_cast<Seat>(m_names.indexOf(name))};
}

Seat GGD::askTarget(const QString &prompt)
{
    const auto check = [this](const QString &name) { return objectionTo(name); };
    return static_cast<Seat>(m_names.indexOf(m_dialogue.askWord(prompt, check)));
}

QString GGD::objectionTo(const QString &name) const
{
    const auto refusal = m_game->objection({static_cast<Seat>(m_names.indexOf(name))});
    // The role has a prompt of its own, after this one.
    return refusal && refusal != Refusal::RoleMissing ? CardText::explain(*refusal) : QString();
}

void GGD::tellObstacle(Refusal obstacle)
{
    switch (obstacle) {
    case Refusal::KillLimitReached:
        m_dialogue.say(tr("The ducks have reached their kill limit for this round."));
        break;
    case Refusal::NoAttemptsLeft:
        m_dialogue.say(tr("You cannot assassinate any more!"));
        break;
    case Refusal::NoCorpse:
        m_dialogue.say(tr("There is nobody to examine."));
        break;
    default:
        m_dialogue.say(tr("There is nobody to choose."));
    }
}

void GGD::tellClue(const Deed &deed)
{
    const QString &target = m_names[*deed.pick.target];
    if (deed.result.learned)
        m_dialogue.say(tr("The role of %1 is %2."), {target, RoleText::name(*deed.result.learned)});
    else if (deed.result.effect == Effect::FoundKiller)
        m_dialogue.say(tr("%1 has brutally killed someone this round..!"), {target});
    else
        m_dialogue.say(tr("%1 has harmed nobody this round."), {target});
}

void GGD::tell(const Event &event)
{
    if (const auto *death = std::get_if<Died>(&event)) {
        announce(death->byOwnHand ? tr("%1 guessed wrong and paid with their life.")
                                  : tr("%1 has been brutally killed.."),
                 {m_names[death->seat]});
    } else if (const auto *vote = std::get_if<VoteHeld>(&event)) {
        if (!vote->exiled) {
            announce(tr("No bird was chosen in this vote."));
            return;
        }
        const QStringList exile{m_names[*vote->exiled]};
        announce(tr("%1 has gone to a better place."), exile);
        announce(vote->wasDuck ? tr("Hooray, %1 is a duck!!") : tr("Oh no, %1 is not a duck!!"),
                 exile);
    }
}

void GGD::announce(const QString &pattern, const QStringList &words)
{
    m_dialogue.say(tr("To all: %1"), {fill(pattern, words, Particles::AsWritten)});
}

} // namespace fowl
