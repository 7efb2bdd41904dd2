#include "core/round_plan.h"

#include "model/short_case.h"

namespace fowl {

std::optional<Lap::Pending> Lap::at(int position, Role role) const
{
    const AbilityList &own = factsOf(role).abilities;
    if (kind == Kind::ByRole) {
        for (const Ability ability : own) {
            if (stepOf(ability) != Step::LastWord && position-- == 0)
                return Pending{stepOf(ability), ability};
        }
    }
    if (position >= steps.end() - steps.begin())
        return std::nullopt;

    const Step step = steps.begin()[position];
    for (const Ability ability : own) {
        const Step usual = stepOf(ability);
        const bool isClueByOrder = (kind == Kind::Tracks || kind == Kind::Signs) &&
                                   step == Step::Order && usual == Step::Clue;
        const bool isSchemeByGuess =
            kind == Kind::Tracks && step == Step::Guess && usual == Step::Scheme;
        if (usual == step || isClueByOrder || isSchemeByGuess)
            return Pending{step, ability};
    }
    return Pending{step, standIn(step)};
}

Ability Lap::standIn(Step step) const
{
    const auto lookOr = [this](Ability decoy) {
        return kind == Kind::Tracks ? Ability::Spot : decoy;
    };
    switch (step) {
    case Step::Order:
        return lookOr(Ability::Suspect);
    case Step::Scheme:
        return lookOr(Ability::Watch);
    case Step::Guess:
        return lookOr(Ability::Hunch);
    case Step::Chore:
        return Ability::Chore;
    case Step::Alibi:
        return Ability::Alibi;
    case Step::Clue:
        return Ability::Trust;
    case Step::Haunting:
        return Ability::Haunt;
    case Step::LastWord:
    case Step::Ballot:
        break;
    }
    return Ability::Vote;
}

bool Lap::seals(Ability ability) const
{
    if (stage != Stage::Night || kind == Kind::ByRole)
        return ability == Ability::Vote;
    if (kind == Kind::Tracks)
        return stepOf(ability) != Step::Clue && ability != Ability::Imitate;
    return ability != Ability::Examine;
}

RoundPlan::RoundPlan(const Deck &deck, const HouseRules &rules) : m_deck(deck), m_rules(rules)
{
    m_phases.reserve(48);
    if (isShortCase(rules, deck))
        planShortCase();
    else
        planRounds();
}

void RoundPlan::planRounds()
{
    const auto addRound = [this](bool isGentle) {
        addNight(isGentle);
        addTalk();
        addVote(Duty::LookForWinner);
    };
    if (!isSealed())
        add(Lap{Stage::Deal});
    if (m_rules.gentleFirstNight)
        addRound(true);
    m_firstRepeated = m_phases.size();
    addRound(false);
}

void RoundPlan::planShortCase()
{
    m_allowsSkips = false;
    for (int night = 1; night <= 2; ++night) {
        addNight(true);
        addTalk();
    }
    addVote(Duty::CloseCase);
}

bool RoundPlan::hasVoteFrom(std::size_t index) const
{
    for (const Phase &phase : std::span(m_phases).subspan(index)) {
        const auto *duty = std::get_if<Duty>(&phase.part);
        if (duty &&
            (*duty == Duty::CountBallots || *duty == Duty::Dusk || *duty == Duty::GentleDusk))
            return *duty == Duty::CountBallots;
    }
    return false;
}

bool RoundPlan::hasClueLap() const
{
    return m_rules.night == NightKind::SealedOrders && callsFor(Step::Clue);
}

VoteDisplay RoundPlan::voteDisplay() const
{
    if (m_rules.hasPublicBallots())
        return VoteDisplay::Named;
    if (m_rules.votes != VoteDisplay::Automatic)
        return m_rules.votes;
    const bool wouldExpose = m_deck.count(Status::SkipsVote) > 0;
    return wouldExpose ? VoteDisplay::OutcomeOnly : VoteDisplay::Counts;
}

bool RoundPlan::callsFor(Step step) const
{
    return std::ranges::any_of(roleTable, [&](const RoleFacts &facts) {
        return m_deck.count(facts.role) > 0 &&
               std::ranges::count(facts.abilities, step, stepOf) > 0;
    });
}

Lap RoundPlan::nightLap() const
{
    Lap lap{Stage::Night};
    if (m_rules.night == NightKind::RoleOrder)
        lap.kind = Lap::Kind::ByRole;
    else if (m_rules.night == NightKind::Tracks)
        lap.kind = Lap::Kind::Tracks;
    else if (m_rules.night == NightKind::Signs && callsFor(Step::Clue))
        lap.kind = Lap::Kind::Signs;

    const bool hasTracks = lap.kind == Lap::Kind::Tracks;
    if (isSealed()) {
        lap.steps.add(Step::Order);
        // With tracks, one second pick serves for both.
        if (callsFor(Step::Scheme) && !(hasTracks && callsFor(Step::Guess)))
            lap.steps.add(Step::Scheme);
        if (callsFor(Step::Guess))
            lap.steps.add(Step::Guess);
    }
    if (m_rules.chores)
        lap.steps.add(Step::Chore);
    if (hasTracks)
        lap.steps.add(Step::Alibi);
    return lap;
}

void RoundPlan::addNight(bool isGentle)
{
    const Lap lap = nightLap();
    add(isGentle ? Duty::GentleDusk : Duty::Dusk);
    add(lap);
    if (isSealed())
        add(Duty::ResolveOrders);
    if (lap.kind == Lap::Kind::Tracks)
        add(Duty::TellAlibis);
    add(Duty::TellTheNight);
    if (lap.kind == Lap::Kind::Tracks)
        add(Duty::ShowTracks);
    if (lap.kind == Lap::Kind::Signs)
        add(Duty::ShowSigns);
    add(Gathering{Stage::Dawn});
}

void RoundPlan::addTalk()
{
    addLastWords();
    if (m_rules.dawnCheck) {
        add(Duty::LookForWinner);
        add(Duty::EndIfWon);
    }
    if (hasClueLap())
        add(Lap{.stage = Stage::Clues, .steps = {Step::Clue}});
    add(Gathering{Stage::Discussion});
}

void RoundPlan::addVote(Duty judgement)
{
    addBallots(false);
    if (m_rules.runoff) {
        add(Gathering{Stage::Defence}, true);
        addBallots(true);
    }
    add(judgement);
    add(Gathering{Stage::Verdict});
    if (callsFor(Step::LastWord)) {
        addLastWords();
        add(Duty::LookForWinner);
    }
    add(Duty::EndIfWon);
}

void RoundPlan::addBallots(bool needsTie)
{
    if (m_rules.ghosts)
        add(Lap{Stage::Ghosts, Lap::Kind::Public, {Step::Haunting}, Cast::GhostsWithBallot},
            needsTie);
    const Lap::Kind kind = m_rules.pointing ? Lap::Kind::Public : Lap::Kind::Private;
    add(Lap{Stage::Ballots, kind, {Step::Ballot}, Cast::Voters}, needsTie);
    add(Duty::CountBallots, needsTie);
}

void RoundPlan::addLastWords()
{
    if (callsFor(Step::LastWord))
        add(Lap{Stage::LastWord, Lap::Kind::Public, {Step::LastWord}, Cast::LastWords});
}

} // namespace fowl
