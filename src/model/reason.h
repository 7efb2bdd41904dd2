#pragma once

#include "model/statement.h"

#include <array>

namespace fowl {

/// Why a speaker says so. "It" is the bird that the statement is about, and the names in backticks
/// are fields of Grounds. A reason is about the public record, so anybody can check it.
enum class Reason : std::uint8_t {
    None,

    // Against the bird that the statement is about.
    OwnClue,          ///< The speaker has reported its killing, in `round`.
    Witnessed,        ///< `other` has.
    NamedAtDawn,      ///< As the killer of `other`.
    RivalClaim,       ///< It and `other` claim `role`, which is one too many.
    MyRole,           ///< So do it and the speaker.
    BuriedCard,       ///< `other` says that it has seen that `role` on a body.
    NoKilling,        ///< It reported a killing in `round`, when there was none.
    ImpossibleClue,   ///< It reported what nobody could have found out.
    NoSuchCard,       ///< It claimed `role`, which is not in the deck.
    TwoStories,       ///< It claimed `role`, and then another.
    FalseWitness,     ///< It reported a killing by `other`, who was exiled and no duck.
    Confessed,        ///< It claimed `role`, which is no goose.
    PushedOut,        ///< It went after `other`, who was exiled in `round` and no duck.
    SparedDuck,       ///< It did not vote for `other`, the duck exiled in `round`.
    AttackedClaimant, ///< It went after `other` in `round`, whose claim of `role` is undisputed.
    IgnoredCatch,     ///< It went after another bird in `round`, though `other` had been caught.
    VictimsSuspect,   ///< `other` went after it in `round`, and died the next night.
    Unanswered,       ///< `other` has asked for its role today, in vain.
    Hasty,            ///< It went after `other` today, and gave no reason but a hunch.
    Quiet,            ///< It has said nothing today.
    PlainClaim,       ///< It claims to be a plain goose.
    Unaccounted, ///< Somebody speaks for `other`, or its claim does, and nothing for this bird.
    Agrees,      ///< `other` is after it too.
    FewLeft,     ///< At most three other birds live.
    Hunch,

    // Against that bird, by a night with tracks: last night, unless `round` is set.
    ISawAtTracks,    ///< The speaker saw it where tracks end, though it gave `place`.
    IBrokeAlibi,     ///< The speaker saw it somewhere else than at `place`, which it gave.
    SeenAtTracks,    ///< `other` saw it at `place`, where tracks end, though it gave another.
    AlibiBroken,     ///< `other` saw it at `place`, though it gave another.
    LiedAboutMe,     ///< It says that it saw the speaker at `place`, who gave another.
    FramedBird,      ///< It said so of `other`, who was exiled and no duck.
    WordAgainstWord, ///< It says so of `other`.
    OftenAtTracks,   ///< In more than one night, tracks ended at the place that it gave.
    AloneAtTracks,   ///< Only it gave `place`, where tracks end.
    WithMeAtTracks,  ///< Only it and the speaker did.
    AtTracks,        ///< It and others did.
    NobodyAtTracks,  ///< No living bird did, and nobody bears out the place that it gave.
    Unwitnessed,     ///< Nobody bears out `place`, which it gave.
    BackedDuck,      ///< It bore out the alibi of `other`, who was exiled and a duck.

    // For that bird.
    SeenAway,        ///< `other` saw it at `place`, which it gave, and no tracks end there.
    ISawAway,        ///< The speaker did.
    Cleared,         ///< `other` has reported it harmless in `round`.
    ClearedByMe,     ///< The speaker has.
    SoleClaim,       ///< It claims `role`, and nobody disputes that.
    HelpedExile,     ///< It went after `other`, the duck exiled in `round`.
    CourtsExile,     ///< The deck has `role`, which wins by exile.
    DoubtfulWitness, ///< Its killing was reported by `other`, who is caught lying or has a rival.
    BetterLead,      ///< The speaker turns to `other`.
    Outvoted,        ///< More birds are after `other`.

    // For the speaker.
    SeenMeAway,    ///< `other` saw it at `place`, which it gave, and no tracks end there.
    IWasAway,      ///< It gave `place`, where no tracks end.
    IOwnedUp,      ///< Only it gave `place`, where tracks end.
    NotAloneThere, ///< It and `other` did.
    WitnessLies,   ///< `other` says that it saw it at `place`, though it gave another.
    ClearedMe,     ///< `other` has reported it harmless in `round`.
    MySoleClaim,   ///< It claims `role`, and nobody disputes that.
    IHelpedExile,  ///< It went after `other`, the duck exiled in `round`.
    NoProofOnMe,   ///< Nobody has reported a killing by it.
    MyWord,

    // For a skip.
    SkipIsFree,
    TooUnsure,

    // For a claim.
    Asked,     ///< `other` has asked for it today.
    UnderFire, ///< Somebody is after the speaker today.
    Impostor,  ///< `other` claims the same role.
    LastChance,
    HasNews, ///< A clue follows.
    Openly,
    PastHarm, ///< The speaker is a ghost.
};

/// As files have them, in the order of the values.
inline constexpr std::array reasonKeys{"none",
                                       "ownClue",
                                       "witnessed",
                                       "namedAtDawn",
                                       "rivalClaim",
                                       "myRole",
                                       "buriedCard",
                                       "noKilling",
                                       "impossibleClue",
                                       "noSuchCard",
                                       "twoStories",
                                       "falseWitness",
                                       "confessed",
                                       "pushedOut",
                                       "sparedDuck",
                                       "attackedClaimant",
                                       "ignoredCatch",
                                       "victimsSuspect",
                                       "unanswered",
                                       "hasty",
                                       "quiet",
                                       "plainClaim",
                                       "unaccounted",
                                       "agrees",
                                       "fewLeft",
                                       "hunch",
                                       "iSawAtTracks",
                                       "iBrokeAlibi",
                                       "seenAtTracks",
                                       "alibiBroken",
                                       "liedAboutMe",
                                       "framedBird",
                                       "wordAgainstWord",
                                       "oftenAtTracks",
                                       "aloneAtTracks",
                                       "withMeAtTracks",
                                       "atTracks",
                                       "nobodyAtTracks",
                                       "unwitnessed",
                                       "backedDuck",
                                       "seenAway",
                                       "iSawAway",
                                       "cleared",
                                       "clearedByMe",
                                       "soleClaim",
                                       "helpedExile",
                                       "courtsExile",
                                       "doubtfulWitness",
                                       "betterLead",
                                       "outvoted",
                                       "seenMeAway",
                                       "iWasAway",
                                       "iOwnedUp",
                                       "notAloneThere",
                                       "witnessLies",
                                       "clearedMe",
                                       "mySoleClaim",
                                       "iHelpedExile",
                                       "noProofOnMe",
                                       "myWord",
                                       "skipIsFree",
                                       "tooUnsure",
                                       "asked",
                                       "underFire",
                                       "impostor",
                                       "lastChance",
                                       "hasNews",
                                       "openly",
                                       "pastHarm"};
static_assert(reasonKeys.size() == static_cast<std::size_t>(Reason::PastHarm) + 1);

} // namespace fowl
