#include "text/diction.h"

namespace fowl {

Diction Diction::of(Character character)
{
    switch (character) {
    case Character::Hothead:
        return {
            .name = tr("Hothead"),
            .accuse = {tr("It's %1, I tell you: %2!"),
                       tr("I've got my eye on you, %1! Listen, all of you: %2!")},
            .propose = {tr("Throw %1 out: %2!"), tr("Enough talk, %1 goes: %2!")},
            .skip = tr("Bah! Skip it, then: %2."),
            .vouch = tr("Hands off %1: %2!"),
            .deny = tr("Me?! %1 is talking rot: %2!"),
            .retract = tr("Fine, forget what I said about %1: %2."),
            .claim = tr("I'm the %1, all right? And I'm saying so because %2!"),
            .askRole = tr("Out with it, %1! What are you?"),
            .askWhy = tr("%1 had better explain, and fast: %2!"),
            .spotted = tr("I saw %1 at %2 with my own eyes!"),
            .fogged = tr("Blasted fog! I went looking for %1 and saw nothing."),
            .foundKiller = tr("Got you, %1! You killed on night %2!"),
            .foundHarmless = tr("I watched %1 on night %2. Nothing, worse luck!"),
        };
    case Character::Scholar:
        return {
            .name = tr("Scholar"),
            .accuse = {tr("On balance, my suspicion falls on %1: %2."),
                       tr("Consider the case of %1: %2.")},
            .propose = {tr("I move that we exile %1, given that %2."),
                        tr("I conclude that %1 must go, since %2.")},
            .skip = tr("The sound move is to skip, since %2."),
            .vouch = tr("We may set %1 aside, since %2."),
            .deny = tr("%1 is in error about me: %2."),
            .retract = tr("I must revise my view of %1: %2."),
            .claim = tr("For the record, I am the %1. I mention it because %2."),
            .askRole = tr("A question for the record, %1: what is your role?"),
            .askWhy = tr("%1 owes us an explanation: %2."),
            .spotted = tr("I can confirm that %1 was at %2."),
            .fogged = tr("I looked for %1, but the fog prevented any observation."),
            .foundKiller = tr("My finding for night %2: %1 had killed."),
            .foundHarmless = tr("My finding for night %2: %1 had harmed nobody."),
        };
    case Character::Worrier:
        return {
            .name = tr("Worrier"),
            .accuse = {tr("Oh dear, I'm afraid it's %1: %2."),
                       tr("Please don't be cross, but %1 frightens me: %2.")},
            .propose = {tr("I hate to say it, but I'll vote for %1: %2."),
                        tr("I do hope we're right about %1. It's just that %2.")},
            .skip = tr("Couldn't we skip? It's just that %2."),
            .vouch = tr("Oh, not %1, please: %2."),
            .deny = tr("M-me? Oh no, %1 has it all wrong: %2!"),
            .retract = tr("Oh, I'm so sorry about %1, I take it back: %2."),
            .claim = tr("I'm the %1. I'd never have told, only %2."),
            .askRole = tr("Sorry to ask, %1, but… what are you?"),
            .askWhy = tr("I'd feel safer if %1 explained: %2."),
            .spotted = tr("I peeked at %1, who really was at %2. What a relief."),
            .fogged = tr("I tried to find %1, but the fog was dreadfully thick."),
            .foundKiller = tr("I wish I hadn't looked. %1 killed on night %2!"),
            .foundHarmless = tr("What a relief: %1 harmed nobody on night %2."),
        };
    case Character::Joker:
        return {
            .name = tr("Joker"),
            .accuse = {tr("Did %1 just quack? I only ask because %2."),
                       tr("I smell roast duck, and it's coming from %1: %2.")},
            .propose = {tr("One ticket out of the pond for %1, please: %2."),
                        tr("Wave goodbye, %1! You see, folks, %2.")},
            .skip = tr("I vote for a nap: %2."),
            .vouch = tr("Barking up the wrong bird with %1: %2."),
            .deny = tr("Good one! %1 should be on the stage: %2."),
            .retract = tr("Plot twist: I'm letting %1 off, because %2."),
            .claim = tr("Ta-da, I'm the %1! Why now? Because %2."),
            .askRole = tr("So, %1, what do you do for a living?"),
            .askWhy = tr("I can't wait to hear %1 explain this one: %2."),
            .spotted = tr("Breaking news: %1 told the truth, and was at %2."),
            .fogged = tr("I went to spy on %1, and got a lovely view of the fog."),
            .foundKiller = tr("Guess who had a busy night %2? %1, the killer!"),
            .foundHarmless = tr("I watched %1 on night %2: no killing. Dullest show in town."),
        };
    case Character::Elder:
        return {
            .name = tr("Elder"),
            .accuse = {tr("I have seen many a duck, and I mistrust %1: %2."),
                       tr("Mark my words, and watch %1: %2.")},
            .propose = {tr("With a heavy heart, I say that %1 must go: %2."),
                        tr("Let it be %1, my dears, for %2.")},
            .skip = tr("Patience, my dears. Let us skip, for %2."),
            .vouch = tr("Leave %1 in peace, for %2."),
            .deny = tr("At my age? Young %1 is mistaken: %2."),
            .retract = tr("Even an old bird errs. I spoke too soon of %1: %2."),
            .claim = tr("I am the %1, my dears. I tell you because %2."),
            .askRole = tr("Come now, %1, tell an old bird what you are."),
            .askWhy = tr("Let %1 account for this: %2."),
            .spotted = tr("My eyes are old, but that was %1 at %2."),
            .fogged = tr("I looked for %1, my dears, but I have never known such fog."),
            .foundKiller = tr("These old eyes saw it: %1 killed on night %2."),
            .foundHarmless = tr("I sat up over %1 on night %2, and no harm was done."),
        };
    case Character::Rookie:
        break;
    }
    return {
        .name = tr("Rookie"),
        .accuse = {tr("Ooh, ooh, is it %1? Because %2!"),
                   tr("I think I've got one! %1, because %2!")},
        .propose = {tr("Count me in for %1, because %2!"),
                    tr("So we vote for %1, right? Because %2!")},
        .skip = tr("We're allowed to skip, right? Because %2!"),
        .vouch = tr("Wait, it can't be %1, can it? Because %2!"),
        .deny = tr("What did I do? %1 has the wrong bird: %2!"),
        .retract = tr("Oops! Can I take back %1? It's because %2!"),
        .claim = tr("I got the %1! I'm telling because %2!"),
        .askRole = tr("Hey, %1, what did you get?"),
        .askWhy = tr("I don't get it. Can %1 explain? Because %2!"),
        .spotted = tr("Ooh, I saw someone! %1 was at %2!"),
        .fogged = tr("I looked for %1, but all I got was fog!"),
        .foundKiller = tr("I really caught one! %1 killed on night %2!"),
        .foundHarmless = tr("I checked %1 on night %2, and they didn't hurt anyone!"),
    };
}

} // namespace fowl
