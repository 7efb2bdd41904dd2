#pragma once

#include "bots/chronicle.h"
#include "model/deed.h"
#include "model/reason.h"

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

/// Something that a bird has said which the record tells against.
struct Flaw {
    Seat seat;
    Grounds grounds;
};

/// What a statement has added to the talk. Saying a thing twice adds nothing.
struct Heard {
    std::optional<Role> claim; ///< Made in so many words, or by reporting that role's clue.
    std::optional<Report> report;
    std::optional<Role> withdrawnClaim;
    std::vector<Report> withdrawnReports;
    std::optional<Sighting> sighting;
    bool isImpossibleSighting = false;
    std::vector<Sighting> withdrawnSightings;
    bool isDefiance = false; ///< It is the speaker's first attack today that defies the record.
};

/// What has been said, as read from the public log.
class Talk
{
public:
    explicit Talk(int seats) : m_birds(seats), m_attacks(1, std::vector<SeatSet>(seats)) {}

    void beginRound();
    /// The ballots show where everyone stands, and each candidate owes the table a defence.
    void beginRunoff(const VoteTied &tie);
    Heard hear(const Said &said, const Chronicle &chronicle);

    // The whole game.

    /// The role that a seat last claimed.
    std::optional<Role> claimOf(Seat seat) const;
    /// Whose latest claim this is, dead or alive.
    SeatSet claimants(Role role) const;
    /// Whether it claims a goose with a card of its own, and nothing tells against that.
    bool isUndisputed(Seat seat, const Deck &deck) const;
    const std::vector<Report> &reports() const { return m_reports; }
    const std::vector<Sighting> &sightings() const { return m_sightings; }
    const std::vector<Flaw> &flaws() const { return m_flaws; }
    /// Who says that they have caught this seat killing.
    SeatSet witnessesAgainst(Seat seat) const;
    bool hasReported(Seat speaker, Seat subject) const;
    bool hasReportedOn(Seat speaker, int night) const;
    bool hasLooked(Seat witness) const;
    /// Whether taking back its words about that bird would take back a clue or a sighting.
    bool hasSwornTo(Seat speaker, Seat subject) const;
    /// The attacks on a bird whose claim was undisputed, or that passed over such a bird's catch.
    const std::vector<Flaw> &defiances() const { return m_defiances; }
    /// Whom a seat accused, or proposed to exile, in that round.
    SeatSet attackedBy(Seat seat, int round) const { return m_attacks[round][seat]; }

    // Today.

    std::span<const Said> lines() const { return m_lines; }
    bool hasSpoken(Seat seat) const { return m_speakers.contains(seat); }
    int timesSaid(Seat seat, Remark remark) const;
    bool hasStance(Seat seat) const { return m_birds[seat].today.hasStance; }
    int linesSinceStance(Seat seat) const
    {
        return static_cast<int>(m_lines.size() - m_birds[seat].today.lineOfStance);
    }
    /// Whom a seat last went after. None is a skip, if it has a stance.
    std::optional<Seat> stanceOf(Seat seat) const { return m_birds[seat].today.stance; }
    SeatSet backers(std::optional<Seat> candidate) const
    {
        return candidate ? m_birds[*candidate].today.backers : m_skippers;
    }
    SeatSet vouchers(Seat seat) const { return m_birds[seat].today.vouchers; }
    /// Whether no other bird has more backers than this one, which has at least two.
    bool isInDanger(Seat seat) const;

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
            std::optional<Seat> stance;
            std::size_t lineOfStance = 0;
            SeatSet backers;
            SeatSet vouchers;
            SeatSet accusers;
            Debts debts;
        };
        struct Claim {
            Role role;
            int round;
        };

        std::vector<Claim> claims; ///< Each role once, and the latest last.
        Today today;
    };

    int today() const { return static_cast<int>(m_attacks.size()) - 1; }
    std::optional<Role> hearClaim(Seat speaker, Role role, const Deck &deck);
    void hearClue(const Said &said, const Chronicle &chronicle, Heard &heard);
    Report place(const Said &said, const Chronicle &chronicle) const;
    void hearSighting(const Said &said, const Chronicle &chronicle, Heard &heard);
    void hearRetraction(const Said &said, Heard &heard);
    void hearAttack(Seat speaker, Seat target, bool isCharge);
    bool hearDefiance(Seat speaker, Seat target, const Chronicle &chronicle);
    void dropStance(Seat seat);
    void takeStance(Seat seat, std::optional<Seat> candidate);

    std::vector<Bird> m_birds;
    std::vector<std::vector<SeatSet>> m_attacks; ///< By round and seat.
    std::vector<Report> m_reports;
    std::vector<Sighting> m_sightings;
    std::vector<Flaw> m_flaws;
    std::vector<Flaw> m_defiances;
    std::vector<Said> m_lines;
    SeatSet m_speakers;
    SeatSet m_skippers;
};

} // namespace fowl::bot
