#include "widgets/table/ending_page.h"

#include "model/random.h"
#include "text/role_text.h"
#include "widgets/kit/canvas.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace fowl {

namespace {

using FinaleTime = MomentPage::Time;

constexpr FinaleTime firstTurning{700};
constexpr FinaleTime betweenTurnings{450};
constexpr FinaleTime allTurnings{4000};
constexpr FinaleTime oneTurning{380};
constexpr FinaleTime beforeCheering{400};
constexpr FinaleTime cheering{2600};
constexpr int cheeringHops = 5;
constexpr int confettiPieces = 120;

} // namespace

EndingPage::EndingPage(const Context &context, const Screen &screen)
    : MomentPage(context, screen), m_roles(screen.recap->revelation.roles)
{
    for (Seat seat = 0; seat < screen.table.seatCount(); ++seat) {
        m_order << seat;
        if (screen.recap->revelation.hasWon(seat))
            m_winners.insert(seat);
    }
    std::ranges::stable_sort(m_order, {},
                             [this](Seat seat) { return sideOf(m_roles[seat]) != Side::Geese; });
    connect(this, &MomentPage::ended, this, &EndingPage::leave);
    soundAt(cheeringTime(), Cue::GeeseWin);
    play(cheeringTime() + cheering);
}

void EndingPage::interrupt(Interruption why)
{
    if (why == Interruption::OutOfSight)
        disconnect(this, &MomentPage::ended, this, &EndingPage::leave);
    MomentPage::interrupt(why);
}

TablePage::Notice EndingPage::notice() const
{
    const QString victory = narration().tell(table().log.back());
    const Sprite emblem = !hasReached(cheeringTime()) ? Sprite("card-back")
                          : m_winners.empty()         ? Sprite("nobody")
                                                      : Sprite::ofRole(m_roles[m_winners.first()]);
    if (isPlaying()) {
        return {.headline = hasReached(cheeringTime()) ? victory : tr("It is over. Who was who?"),
                .art = emblem,
                .isSpoken = true};
    }
    return {.headline = victory,
            .detail = tr("The game took %n round(s).", nullptr, table().round),
            .button = tr("Show the result"),
            .art = emblem,
            .isSpoken = true};
}

Seating EndingPage::seating() const
{
    Seating seats = TablePage::seating();
    seats.ghostBallots = {};
    seats.silenced = {};
    seats.contradicted = {};
    seats.tokens.removeIf([&seats](const auto &bird) { return !seats.gone.contains(bird.key()); });
    seats.map.reset();
    for (qsizetype place = 0; place < m_order.size(); ++place) {
        const Seat seat = m_order[place];
        const qreal turned = progress(turningTime(place), oneTurning);
        BirdPose pose = BirdPose::hop(turned, 26);
        pose.width = std::abs(std::cos(turned * std::numbers::pi));
        if (turned >= 0.5) {
            seats.roles[seat] = m_roles[seat];
            if (!seats.gone.contains(seat)) {
                seats.tokens[seat] = {
                    {.caption = RoleText::name(m_roles[seat]), .look = PondToken::Look::Known}};
            }
        }
        if (m_winners.contains(seat) && hasReached(cheeringTime())) {
            seats.spotlit.insert(seat);
            const qreal hops =
                cheeringHops * progress(cheeringTime() + seat % 3 * Time(90), cheering - Time(200));
            pose = BirdPose::hop(hops - std::floor(hops), 26);
        }
        seats.poses[seat] = pose;
    }
    return seats;
}

void EndingPage::paintEvent(QPaintEvent *)
{
    const qreal fallen = progress(cheeringTime(), cheering);
    if (fallen == 0 || fallen == 1 || m_winners.empty())
        return;
    Canvas canvas(*this);
    canvas.setPen(Qt::NoPen);
    Random random(confettiPieces); // The same pieces in every frame.
    const auto share = [&random] { return static_cast<qreal>(random.next() % 1000) / 1000; };
    for (int piece = 0; piece < confettiPieces; ++piece) {
        const qreal across = share();
        const qreal down = fallen * (1.9 + share()) - 0.8 * share();
        const qreal spin = piece + fallen * (10 + 14 * share());
        const QPointF centre(across * canvas.area().width() + 18 * std::sin(spin / 2),
                             down * canvas.area().height());
        const QPointF along(9 * std::cos(spin), 9 * std::sin(spin));
        const QPointF aside =
            QPointF(-along.y(), along.x()) * (0.2 + 0.4 * std::abs(std::sin(spin)));
        canvas.setBrush(Sprite::colourOf({.colour = piece % 8}));
        canvas.drawConvexPolygon(QPolygonF{centre + along + aside, centre + along - aside,
                                           centre - along - aside, centre - along + aside});
    }
}

MomentPage::Time EndingPage::turningTime(qsizetype place) const
{
    return firstTurning + place * std::min<Time>(betweenTurnings, allTurnings / m_order.size());
}

MomentPage::Time EndingPage::cheeringTime() const
{
    return turningTime(m_order.size()) + beforeCheering;
}

} // namespace fowl
