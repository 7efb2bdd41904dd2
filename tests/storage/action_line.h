#pragma once

#include "model/action.h"

#include <string>

namespace fowl::test {

/// An action as one line that owes nothing to the file format.
inline std::string lineOf(const Action &action)
{
    std::string line = std::to_string(action.index());
    if (const auto *open = std::get_if<OpenCard>(&action)) {
        line += ' ' + std::to_string(open->seat);
    } else if (const auto *choice = std::get_if<Choose>(&action)) {
        const Pick &pick = choice->pick;
        for (const int number :
             {choice->seat, pick.target.value_or(-1), pick.role ? codeOf(*pick.role) : -1})
            line += ' ' + std::to_string(number);
    }
    return line + '\n';
}

} // namespace fowl::test
