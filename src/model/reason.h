#pragma once

#include "model/statement.h"

#include <array>

namespace fowl {

/// Why a speaker says so. "It" is the bird that the statement is about, and the names in backticks
/// are fields of Grounds. A fact is one of the public record, so anybody can check it.
enum class Reason : std::uint8_t {
    None,

    // Facts that tell against it.
    NamedAtDawn,    ///< As the killer of `other`.
    NoKilling,      ///< It reported a killing in `round`, when there was none.
    ImpossibleClue, ///< It reported what nobody could have found out.
    NoSuchCard,     ///< It claimed `role`, which is not in the deck.
    TwoStories,     ///< It claimed `role`, and then another.
    Confessed,      ///< It claimed `role`, which is no goose.
    RivalClaim,     ///< It and `other` claim `role`, which is one too many.
    BuriedCard,     ///< It claims `role`, and `other` says that a body had that card.
    Witnessed,      ///< `other` has reported a killing by it.
    CalledKiller,   ///< It has reported a killing by `other`.
    FalseWitness,   ///< And `other` was exiled and no duck.
    PushedOut,      ///< It was for the exile of `other` in `round`, who was no duck.
    SparedDuck,     ///< It did not vote for `other`, the duck exiled in `round`.
    VictimsSuspect, ///< `other` went after it in `round`, and died the next night.
    BackedDuck,     ///< It bore out the alibi of `other`, who was exiled and a duck.

    // The same, of a night with tracks: last night, unless `round` is set.
    SeenAtTracks,    ///< `other` saw it at `place`, where tracks end, though it gave another.
    AlibiBroken,     ///< `other` saw it at `place`, though it gave another.
    WordAgainstWord, ///< It says that it saw `other` at `place`, who gave another.
    FramedBird,      ///< And `other` was exiled and no duck.
    OftenAtTracks,   ///< In more than one night, tracks ended at the place that it gave.
    AloneAtTracks,   ///< Only it gave `place`, where tracks end.
    AtTracks,        ///< It and `other` did.
    NobodyAtTracks,  ///< No living bird did, and nobody bears out the place that it gave.
    Unwitnessed,     ///< Nobody bears out `place`, which it gave.

    // Facts that tell for it.
    SeenAway,        ///< `other` saw it at `place`, which it gave, and no tracks end there.
    AwayFromTracks,  ///< It gave `place`, where no tracks end.
    OwnedUp,         ///< Only it gave `place`, where tracks end.
    Cleared,         ///< `other` has reported it harmless.
    SoleClaim,       ///< It claims `role`, and nobody disputes that.
    HelpedExile,     ///< Unprovoked, it first went after `other`, the duck exiled in `round`.
    CourtsExile,     ///< It has given itself away, and the deck has `role`, which wins by exile.
    DoubtfulWitness, ///< Its killing was reported by `other`, who has been caught lying.

    // What a bot says of its own mind.
    OwnClue, ///< It tells what it found. A sighting that breaks an alibi has that in `place`.
    CaughtAtTracks, ///< The same, and it saw the bird where tracks end.
    Hunch,
    Agrees,    ///< `other` is after the bird too, or has seen the same.
    Persuaded, ///< By an argument from `other`.
    BetterLead,
    Outvoted, ///< More birds are after this one.
    NoFact,   ///< The bird has asked for something, and shown no fact.
    Quiet,    ///< The bird has not answered a charge.
    MyWord,
    SkipIsFree,
    TooUnsure,
    Impostor, ///< `other` claims the same role.
    Openly,

    // Only saved games have these.
    MyRole,
    AttackedClaimant,
    IgnoredCatch,
    Unanswered,
    Hasty,
    PlainClaim,
    Unaccounted,
    FewLeft,
    ClearedByMe,
    ClearedMe,
    MySoleClaim,
    IHelpedExile,
    NoProofOnMe,
    Asked,
    UnderFire,
    LastChance,
    HasNews,
    PastHarm,
};

// clang-format off
/// As files have them, in the order of the values.
inline constexpr std::array reasonKeys{
    "none", "namedAtDawn", "noKilling", "impossibleClue", "noSuchCard", "twoStories", "confessed",
    "rivalClaim", "buriedCard", "witnessed", "calledKiller", "falseWitness", "pushedOut",
    "sparedDuck", "victimsSuspect", "backedDuck", "seenAtTracks", "alibiBroken", "wordAgainstWord",
    "framedBird", "oftenAtTracks", "aloneAtTracks", "atTracks", "nobodyAtTracks", "unwitnessed",
    "seenAway", "awayFromTracks", "ownedUp", "cleared", "soleClaim", "helpedExile", "courtsExile",
    "doubtfulWitness", "ownClue", "caughtAtTracks", "hunch", "agrees", "persuaded", "betterLead",
    "outvoted", "noFact", "quiet", "myWord", "skipIsFree", "tooUnsure", "impostor", "openly",
    "myRole", "attackedClaimant", "ignoredCatch", "unanswered", "hasty", "plainClaim",
    "unaccounted", "fewLeft", "clearedByMe", "clearedMe", "mySoleClaim", "iHelpedExile",
    "noProofOnMe", "asked", "underFire", "lastChance", "hasNews", "pastHarm"};
// clang-format on
static_assert(reasonKeys.size() == static_cast<std::size_t>(Reason::PastHarm) + 1);

} // namespace fowl
