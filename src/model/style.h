#pragma once

#include "model/setup.h"

#include <array>
#include <optional>
#include <string_view>

namespace fowl {

/// A set of house rules with a name. It leaves the kill limit, the chores and the display of
/// secret ballots open.
enum class Style : std::uint8_t { Party, Classic, Moderator };

inline constexpr std::array allStyles{Style::Party, Style::Classic, Style::Moderator};

constexpr std::string_view keyOf(Style style)
{
    if (style == Style::Party)
        return "party";
    return style == Style::Classic ? "classic" : "moderator";
}

constexpr HouseRules withStyle(HouseRules rules, Style style)
{
    const bool isParty = style == Style::Party;
    rules.night = style == Style::Moderator ? NightKind::RoleOrder : NightKind::SealedOrders;
    if (isParty)
        rules.night = NightKind::Tracks;
    rules.newsAtDawn = style == Style::Moderator;
    rules.pointing = style != Style::Classic;
    rules.gentleFirstNight = rules.ghosts = rules.dawnCheck = rules.runoff = isParty;
    return rules;
}

/// The rules of a stored game or group, as a new game plays them.
constexpr HouseRules forNewGame(HouseRules rules)
{
    if (rules.night == NightKind::Signs) {
        rules.night = NightKind::Tracks;
        rules.runoff = rules.pointing;
    }
    if (rules.countsInSecret)
        rules.votes = VoteDisplay::Automatic;
    rules.countsInSecret = false;
    rules.newsAtDawn = rules.night == NightKind::RoleOrder;
    rules.weather.reset();
    return rules;
}

/// The style with the same kind of night.
constexpr Style closestStyle(const HouseRules &rules)
{
    if (rules.night == NightKind::Tracks || rules.night == NightKind::Signs)
        return Style::Party;
    return rules.night == NightKind::RoleOrder ? Style::Moderator : Style::Classic;
}

/// Nothing if a single rule has been switched.
constexpr std::optional<Style> styleOf(const HouseRules &rules)
{
    const Style style = closestStyle(rules);
    return withStyle(rules, style) == rules ? std::optional(style) : std::nullopt;
}

} // namespace fowl
