#pragma once

#include "model/pinboard.h"

namespace fowl {

/// An attack or a question in the talk, which calls for an answer.
struct Charge {
    Seat accuser;
    Seat accused;
};

/// Today's latest on one of those seats that may speak, and has not spoken since.
inline std::optional<Charge> openCharge(const PublicView &table, SeatSet seats)
{
    const Pinboard board(table);
    std::optional<Charge> open;
    for (const Said &said : table.talk()) {
        const auto &[remark, about, night, grounds] = said.statement;
        const bool isCharge = remark == Remark::Accuse || remark == Remark::Propose ||
                              remark == Remark::FoundKiller || remark == Remark::AskRole ||
                              remark == Remark::AskWhy ||
                              board.breaksAlibi({said, night > 0 ? night : table.round});
        if (open && open->accused == said.seat)
            open.reset();
        if (isCharge && !seats.contains(said.seat) &&
            (seats & table.living & table.speakers()).contains(about.target.value_or(-1)))
            open = {said.seat, *about.target};
    }
    return open;
}

} // namespace fowl
