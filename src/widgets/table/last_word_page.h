#pragma once

#include "widgets/table/table_page.h"

namespace fowl {

/// Before the whole table, a bird that has just died picks one to take along.
class LastWordPage final : public TablePage
{
    Q_OBJECT

public:
    explicit LastWordPage(const Screen &screen);

private:
    Notice notice() const override;
    Seating seating() const override;
    void leave() override;
    void clickBird(Seat seat, int night) override;

    std::optional<Seat> target() const { return shown().focus.pick.value_or(Pick{}).target; }
};

/// What came of a last word.
class AftermathPage final : public TablePage
{
    Q_OBJECT

public:
    explicit AftermathPage(const Screen &screen);

private:
    Notice notice() const override;
    Seating seating() const override;

    std::vector<Event> m_events;
};

} // namespace fowl
