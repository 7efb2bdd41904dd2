#pragma once

#include "text/role_words.h"

namespace fowl {

template <>
inline AbilityWords abilityWords<Ability::Kill>(const Circumstances &now)
{
    QString hint = CardText::tr("Pick your victim, or pick nobody to lie low.");
    if (now.side == Side::Geese)
        hint = CardText::tr("Strike only if you are sure. It is safer to pick nobody.");
    if (now.side == Side::Ducks && now.setting.hasFlock())
        hint += ' ' + CardText::tr("The ducks together may kill %n bird(s) a night.", nullptr,
                                   now.setting.rules.killLimit);
    return {
        .prompt = CardText::tr("Whom do you kill tonight?"),
        .hint = hint,
        .order = CardText::tr("kill %1"),
        .story = CardText::tr("Killed %1."),
        .answer = CardText::tr("You set out to kill %1."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Spot>(const Circumstances &now)
{
    return {
        .prompt = CardText::tr("Whom do you look for?"),
        .hint =
            CardText::tr("You see where the bird that you pick really is, so you can tell whether "
                         "it lies. But the fog spoils %1% of all looks, even right beside you.")
                .arg(now.setting.rules.weather.value_or(Weather{}).fog),
        .order = CardText::tr("look for %1"),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Alibi>(const Circumstances &)
{
    return {
        .prompt = CardText::tr("You are at %1. Where will you say you were?"),
        .order = CardText::tr("claim to be at %1"),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Suspect>(const Circumstances &)
{
    return {
        .prompt = CardText::tr("Whom do you suspect?"),
        .hint = CardText::tr("It harms nobody. Everyone picks, so no killer stands out."),
        .order = CardText::tr("suspect %1"),
        .story = CardText::tr("Suspected %1."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Hunch>(const Circumstances &)
{
    return {
        .prompt = CardText::tr("Whose role can you guess?"),
        .hint =
            CardText::tr("Pick a player and their role. It is only a guess, and nobody gets hurt."),
        .order = CardText::tr("take %1 for the %2"),
        .entry = CardText::tr("take %1 for %2"),
        .story = CardText::tr("Took %1 for the %2."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Trust>(const Circumstances &)
{
    return {
        .prompt = CardText::tr("Whom do you trust most?"),
        .hint = CardText::tr("It changes nothing. Everyone picks, so no sleuth stands out."),
        .order = CardText::tr("trust %1"),
        .story = CardText::tr("Trusted %1."),
        .answer = CardText::tr("You put your trust in %1."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Chore>(const Circumstances &)
{
    return {
        .prompt = CardText::tr("Your chore"),
        .hint = CardText::tr("Everyone works for ten seconds. Only the geese's points count."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Vote>(const Circumstances &)
{
    return {
        .prompt = CardText::tr("Whom do you vote out?"),
        .hint = CardText::tr("Whoever alone has the most votes is exiled."),
        .order = CardText::tr("vote for %1"),
        .story = CardText::tr("Voted for %1."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Watch>(const Circumstances &)
{
    return {
        .prompt = CardText::tr("Whom do you keep an eye on?"),
        .hint = CardText::tr("It changes nothing. Everyone picks twice, so no schemer stands out."),
        .order = CardText::tr("watch %1"),
        .story = CardText::tr("Kept an eye on %1."),
    };
}

template <>
inline AbilityWords abilityWords<Ability::Haunt>(const Circumstances &)
{
    return {
        .order = CardText::tr("%1 spends the ghost ballot"),
    };
}

} // namespace fowl
