#pragma once

#include "widgets/table/moment_page.h"

namespace fowl {

/// The night's deaths: all together at dawn, or as they happen in role order. At dawn the birds
/// wake one by one and swim to their alibis, the bodies are found, and the tracks creep away.
class DawnPage final : public MomentPage
{
    Q_OBJECT

public:
    DawnPage(const Context &context, const Screen &screen);

private:
    Notice notice() const override;
    Seating seating() const override;

    /// What the panel says while the moment plays.
    Notice commentary() const;
    Sprite pictureOfTheDead() const;
    QStringList news() const;
    void wake(Seating &seats) const;

    std::optional<NightMap> m_map;
    std::vector<TracksFound> m_tracks;
    SeatSet m_dead;
};

} // namespace fowl
