#include "text/diction.h"

namespace fowl {

Diction Diction::plain()
{
    return {.agree = tr("Like %2, I will vote for %1."),
            .persuaded = tr("After what %2 has said, my vote goes to %1."),
            .outvoted = tr("I will go with the others after all, and vote for %1."),
            .deny = tr("You suspect the wrong bird, %1.")};
}

Diction Diction::of(Character character)
{
    switch (character) {
    case Character::Hothead:
        return {
            .hunch = {tr("I can't prove it, but it's %1. I just know it!"),
                      tr("I don't need proof to smell a duck, and I smell %1!")},
            .agree = tr("%2 is right. Throw %1 out!"),
            .persuaded = tr("Bah, %2 has a point. Then it's %1!"),
            .outvoted = tr("Fine, have it your way! I'll vote for %1."),
            .insist = tr("That changes nothing!"),
            .skip = tr("Bah! We have too little on anyone. Skip it."),
            .deny = tr("Me?! I'm no killer, %1!"),
            .claim = tr("I'm the %4, all right?"),
            .askRole = tr("Out with it, %1! What are you?"),
            .spotted = tr("I saw %1 at %3 with my own eyes!"),
            .fogged = tr("Blasted fog! I went looking for %1 and saw nothing."),
            .foundKiller = tr("Got you, %1! I investigated you, and you have killed!"),
            .foundHarmless = tr("I investigated %1 and found no killer, worse luck!"),
        };
    case Character::Scholar:
        return {
            .hunch = {tr("It is only a conjecture, but I would start with %1."),
                      tr("For want of evidence, my working theory is %1.")},
            .agree = tr("I come to the same conclusion as %2: it is %1."),
            .persuaded = tr("That is a sound argument, %2. I now suspect %1."),
            .outvoted = tr("A split vote achieves nothing, so I shall vote for %1."),
            .insist = tr("True, but it does not outweigh my case."),
            .skip = tr("No case is strong enough yet, so the sound move is to skip."),
            .deny = tr("Your conclusion is mistaken, %1. I have killed nobody."),
            .claim = tr("For the record, I am the %4."),
            .askRole = tr("A question for the record, %1: what is your role?"),
            .spotted = tr("I can confirm that %1 was at %3."),
            .fogged = tr("I looked for %1, but the fog prevented any observation."),
            .foundKiller = tr("I investigated %1, and the finding is clear: a killer."),
            .foundHarmless = tr("I investigated %1, and found no sign of a killing."),
        };
    case Character::Worrier:
        return {
            .hunch = {tr("It's only a feeling, but %1 frightens me."),
                      tr("I may be quite wrong, but I keep worrying about %1.")},
            .agree = tr("I'm afraid %2 is right about %1."),
            .persuaded = tr("Oh dear, %2 is right. Now I'm afraid it's %1."),
            .outvoted = tr("I'd hate to split the vote, so I'll vote for %1 too."),
            .insist = tr("I'm sorry, but that doesn't put my mind at rest."),
            .skip = tr("Couldn't we skip? I'd hate to exile the wrong bird."),
            .deny = tr("M-me? Oh no, %1, I haven't hurt anyone!"),
            .claim = tr("I hardly dare say it, but I'm the %4."),
            .askRole = tr("Sorry to ask, %1, but… what are you?"),
            .spotted = tr("I took a peek at %1, who really was at %3."),
            .fogged = tr("I tried to find %1, but the fog was dreadfully thick."),
            .foundKiller = tr("I wish I hadn't looked. I investigated %1, who has killed!"),
            .foundHarmless = tr("What a relief: I investigated %1, and found no killer."),
        };
    case Character::Joker:
        return {
            .hunch = {tr("It's a wild guess, but did %1 just quack?"),
                      tr("I have no proof at all, but I smell roast duck near %1.")},
            .agree = tr("I'm with %2. Start packing, %1!"),
            .persuaded = tr("Plot twist: %2 has convinced me. It's %1!"),
            .outvoted = tr("I know when I'm outnumbered. Put me down for %1."),
            .insist = tr("Nice try, but I'm not buying it."),
            .skip = tr("With so little to go on, I vote for a nap. Let's skip."),
            .deny = tr("Good one, %1! But the only thing I kill is time."),
            .claim = tr("Ta-da, I'm the %4!"),
            .askRole = tr("So, %1, what do you do for a living?"),
            .spotted = tr("Breaking news: %1 really was at %3. I saw it myself."),
            .fogged = tr("I went to spy on %1, and got a lovely view of the fog."),
            .foundKiller = tr("Guess what I found when I investigated %1? A killer!"),
            .foundHarmless = tr("I investigated %1 and found no killer. Dullest show in town."),
        };
    case Character::Elder:
        return {
            .hunch = {tr("I have no proof, my dears, but my old bones mistrust %1."),
                      tr("Call it an old bird's hunch, but keep an eye on %1.")},
            .agree = tr("I share %2's doubts, and will vote for %1."),
            .persuaded = tr("Even an old bird can learn, %2. I will vote for %1."),
            .outvoted = tr("We must stand together, so I too will vote for %1."),
            .insist = tr("I hear you, my dear, but I am not swayed."),
            .skip = tr("Patience, my dears. We know too little, so let us skip."),
            .deny = tr("At my age, %1? I have never harmed a feather."),
            .claim = tr("It is time you knew, my dears: I am the %4."),
            .askRole = tr("Come now, %1, tell an old bird what you are."),
            .spotted = tr("My eyes are old, but that was %1 at %3."),
            .fogged = tr("I looked for %1, my dears, but the fog was too much for me."),
            .foundKiller = tr("I investigated %1, and it grieves me to say that I found a killer."),
            .foundHarmless = tr("I investigated %1, and found no harm there."),
        };
    case Character::Rookie:
        break;
    }
    return {
        .hunch = {tr("I'm only guessing, but could it be %1?"),
                  tr("Are we allowed to guess? Then I guess %1!")},
        .agree = tr("I think %2 is right! I'm voting for %1 too."),
        .persuaded = tr("Oh, that's a good point, %2! Now I think it's %1."),
        .outvoted = tr("We have to vote together, right? Then I'll switch to %1."),
        .insist = tr("Hmm, I don't think that's enough."),
        .skip = tr("I can't tell who it is. We're allowed to skip, right?"),
        .deny = tr("No way! You've got the wrong bird, %1!"),
        .claim = tr("I'd better tell you: my card is the %4!"),
        .askRole = tr("Hey, %1, what did you get?"),
        .spotted = tr("Ooh, I saw someone! %1 was at %3!"),
        .fogged = tr("I looked for %1, but all I got was fog!"),
        .foundKiller = tr("I really caught one! I investigated %1, who has killed!"),
        .foundHarmless = tr("I investigated %1, and they hadn't hurt anyone!"),
    };
}

} // namespace fowl
