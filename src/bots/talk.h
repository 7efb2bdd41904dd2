#pragma once

#include "bots/chronicle.h"
#include "model/deed.h"
#include "model/reason.h"

#include <algorithm>
#include <span>

namespace fowl::bot {

/// The ability by which a bird would know what a remark reports. Nothing if it is no clue.
constexpr std::optional<Ability> sourceOf(Remark remark)
{
    if (remark == Remark::FoundKiller || remark == Remark::FoundHarmless)
        return Ability::Investigate;
    if (remark == Remark::FoundActive || remark == Remark::FoundIdle)
        return Ability::Track;
    return remark == Remark::FoundRole ? std::optional(Ability::Examine) : std::nullopt;
}

/// The remark that reports a result. Nothing if it is no clue.
constexpr std::optional<Remark> remarkOn(const Result &result)
{
    switch (result.effect) {
    case Effect::FoundKiller:
        return Remark::FoundKiller;
    case Effect::FoundHarmless:
        return Remark::FoundHarmless;
    case Effect::FoundActive:
        return Remark::FoundActive;
    case Effect::FoundIdle:
        return Remark::FoundIdle;
    default:
        return result.learned ? std::optional(Remark::FoundRole) : std::nullopt;
    }
}

constexpr bool isDamning(Remark remark)
{
    return remark == Remark::FoundKiller || remark == Remark::FoundActive;
}

/// A clue that a bird has reported, true or not.
struct Report {
    Seat speaker;
    Remark remark;
    Seat subject;
    std::optional<Role> role;
    int night = 0;          ///< Which it is about.
    int round = 0;          ///< In which it was told.
    bool isPossible = true; ///< Whether any bird in the speaker's seat could have found it out.
};

/// What a bird says that it saw of another, true or not.
struct Sighting {
    Seat witness;
    Seat subject;
    std::optional<Place> place; ///< None for the fog.
    int night = 0;
    int round = 0; ///< In which it was told.
};

/// Whether the witness and the subject cannot both be telling the truth.
bool breaksAlibi(const Sighting &sighting, const Chronicle &chronicle);

/// Something on the record that tells for or against a bird.
struct Fact {
    Seat seat;
    Grounds grounds;
};

/// A fact that weighs this much is more than a straw.
inline constexpr float tellingWeight = 0.2F;

/// What a statement has added to the talk. Saying a thing twice adds nothing.
struct Heard {
    std::optional<Role> claim; ///< Made in so many words, or by reporting that role's clue.
    std::optional<Report> report;
    std::optional<Role> withdrawnClaim;
    std::vector<Report> withdrawnReports;
    std::optional<Sighting> sighting;
    bool isImpossibleSighting = false;
    std::vector<Sighting> withdrawnSightings;
};

/// What has been said, as read from the public log.
class Talk
{
public:
    explicit Talk(int seats) : m_birds(seats) {}

    void beginRound();
    /// The ballots show where everyone stands, and each candidate owes the table a defence.
    void beginRunoff(const VoteTied &tie);
    Heard hear(const Said &said, const Chronicle &chronicle);
    /// For the line that it has just heard, if that rests on a true fact of that weight.
    void hearArgument(const Said &said, float weight);

    // The whole game.

    /// The role that a seat last claimed.
    std::optional<Role> claimOf(Seat seat) const;
    /// Whose latest claim this is, dead or alive.
    SeatSet claimants(Role role) const;
    /// Whether it claims a goose with a card of its own, and nothing tells against that.
    bool isUndisputed(Seat seat, const Deck &deck) const;
    const std::vector<Report> &reports() const { return m_reports; }
    const std::vector<Sighting> &sightings() const { return m_sightings; }
    /// What birds have said that cannot be so.
    const std::vector<Fact> &flaws() const { return m_flaws; }
    bool hasFlaw(Seat seat) const { return std::ranges::count(m_flaws, seat, &Fact::seat) > 0; }
    /// Who says that they have caught this seat killing.
    SeatSet witnessesAgainst(Seat seat) const;
    bool hasReported(Seat speaker, Seat subject) const;
    bool hasReportedOn(Seat speaker, int night) const;
    bool hasLooked(Seat witness) const;
    /// Who accused that bird in that round, or proposed to exile it, in the order that they did.
    std::vector<Seat> attackersOf(Seat seat, int round) const;

    /// Whether that speaker has put that very fact to the table, on any day.
    bool hasArgued(const Said &said) const { return std::ranges::count(m_argued, dated(said)) > 0; }

    // Today.

    std::span<const Said> lines() const { return m_lines; }
    int timesSaid(Seat seat, Remark remark) const;
    bool hasStance(Seat seat) const { return m_birds[seat].today.hasStance; }
    /// How often it has taken a side that it was not on.
    int stancesOf(Seat seat) const { return m_birds[seat].today.stances; }
    /// Whom a seat last went after. None is a skip, if it has a stance.
    std::optional<Seat> stanceOf(Seat seat) const { return m_birds[seat].today.stance; }
    SeatSet backers(std::optional<Seat> candidate) const
    {
        return candidate ? m_birds[*candidate].today.backers : m_skippers;
    }
    /// Those of them to whom the bird has not since shown a fact.
    SeatSet unansweredBackers(std::optional<Seat> candidate) const
    {
        return backers(candidate) - (candidate ? m_birds[*candidate].today.answered : SeatSet{});
    }
    /// Whether no other bird has more backers than this one, which has at least two.
    bool isInDanger(Seat seat) const;
    /// Whether it is in danger, or a witness that may be honest says that it has been caught.
    bool isCornered(Seat seat) const;
    /// Whether two birds share the lead.
    bool isSplit() const;

    /// The facts that have been put to the table, each once.
    std::span<const Fact> arguments() const { return m_arguments; }
    bool hasHeard(const Fact &fact) const;
    /// What the arguments about a bird weigh together. Above 0 is against it.
    float sway(Seat seat) const { return m_birds[seat].today.sway; }

    /// Who still waits for an answer from a seat.
    struct Debts {
        std::optional<Seat> role;    ///< Has asked what it is.
        std::optional<Seat> reason;  ///< Has asked why.
        std::optional<Seat> defence; ///< Has charged it.
    };
    const Debts &debtsOf(Seat seat) const { return m_birds[seat].today.debts; }

private:
    struct Bird {
        struct Today {
            bool hasStance = false;
            int stances = 0;
            std::optional<Seat> stance;
            SeatSet backers;
            SeatSet answered;
            SeatSet accusers;
            float sway = 0;
            Debts debts;
        };
        struct Claim {
            Role role;
            int round;
        };

        std::vector<Claim> claims; ///< Each role once, and the latest last.
        Today today;
    };

    struct Attack {
        int round;
        Seat speaker;
        Seat target;
    };

    /// With a number in place of "last night" or "today".
    Said dated(Said said) const;
    std::optional<Role> hearClaim(Seat speaker, Role role, const Deck &deck);
    void hearClue(const Said &said, const Chronicle &chronicle, Heard &heard);
    Report place(const Said &said, const Chronicle &chronicle) const;
    void hearSighting(const Said &said, const Chronicle &chronicle, Heard &heard);
    void hearRetraction(const Said &said, Heard &heard);
    void hearAttack(Seat speaker, Seat target, bool isCharge);
    /// Each accuser is owed one answer.
    void charge(Seat accuser, Seat accused);
    void dropStance(Seat seat);
    void takeStance(Seat seat, std::optional<Seat> candidate);

    std::vector<Bird> m_birds;
    int m_today = 0;
    std::vector<Attack> m_attacks;
    std::vector<Report> m_reports;
    std::vector<Sighting> m_sightings;
    std::vector<Fact> m_flaws;
    std::vector<Fact> m_arguments;
    std::vector<Said> m_argued;
    std::vector<Said> m_lines;
    SeatSet m_skippers;
};

} // namespace fowl::bot
