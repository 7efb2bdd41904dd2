#include "widgets/table/pond_view.h"

#include "text/phrase.h"
#include "text/role_text.h"
#include "widgets/kit/canvas.h"
#include "widgets/table/seat_painter.h"

#include <QAbstractButton>
#include <QPaintEvent>

namespace fowl {

namespace {

/// Lies over something that the pond paints, and adds a ring for the pointer or the focus.
class PondButton final : public QAbstractButton
{
public:
    explicit PondButton(QWidget *pond) : QAbstractButton(pond)
    {
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        // If a click left the focus here, Enter would click the bird again.
        setFocusPolicy(Qt::TabFocus);
    }

private:
    void paintEvent(QPaintEvent *) override
    {
        if (!hasFocus() && !underMouse())
            return;
        Canvas canvas(*this);
        const QRectF ring = canvas.area().adjusted(3.5, 3.5, -3.5, -3.5);
        if (hasFocus()) {
            canvas.setPen(QPen(theme::ink, 7));
            canvas.drawRoundedRect(ring, 20, 20);
        }
        canvas.setPen(QPen(theme::cream, 3));
        canvas.drawRoundedRect(ring, 20, 20);
    }
};

} // namespace

void PondView::setSeating(const Seating &seating)
{
    if (seating.names != m_seating.names)
        m_names.clear();
    m_seating = seating;
    if (m_seatButtons.isEmpty() && !seating.clickable.empty())
        m_seatButtons = makeButtons("seat%1", &PondView::seatClicked);
    if (m_ballotButtons.isEmpty() && !seating.changeable.empty())
        m_ballotButtons = makeButtons("ballot%1", &PondView::ballotClicked);

    QStringList seats;
    for (Seat seat = 0; seat < seating.names.size(); ++seat) {
        seats << describe(seat);
        if (QAbstractButton *button = m_seatButtons.value(seat)) {
            button->setAccessibleName(seats.last());
            button->setVisible(seating.clickable.contains(seat));
        }
        if (QAbstractButton *button = m_ballotButtons.value(seat)) {
            button->setAccessibleName(fill(tr("Change the ballot of %1"), {seating.names[seat]}));
            button->setVisible(seating.changeable.contains(seat));
        }
    }
    if (const QString all = seats.join("; "); all != accessibleName())
        setAccessibleName(all);
    placeButtons();
    update();
}

QList<QRect> PondView::seatBoxes() const
{
    QList<QRect> boxes;
    for (const SeatPlace &place : shore().places())
        boxes << place.box;
    return boxes;
}

FittedText PondView::fittedName(Seat seat) const
{
    const SeatPlace &place = shore().places()[seat];
    const QFont bold = Scale::of(*this).font(place.nameSize, QFont::Bold);
    return {m_seating.names[seat], bold, place.name.size(), Qt::AlignHCenter | Qt::AlignTop};
}

void PondView::paintEvent(QPaintEvent *event)
{
    Canvas canvas(*this);
    const Scale scale = Scale::of(*this);
    const auto inUnits = [&scale](const QRectF &box) {
        return QRectF(box.topLeft() / scale.factor(), box.size() / scale.factor());
    };
    const QRectF obstacle =
        m_obstacle ? inUnits(m_obstacle->geometry()).adjusted(-8, -8, 8, 8) : QRectF();
    m_arrows.paint(canvas, m_seating.arrows, shore(), obstacle, scale);

    const QRectF wanted = inUnits(event->rect()).adjusted(-16, -16, 16, 16);
    for (Seat seat = 0; seat < m_seating.names.size(); ++seat) {
        if (seat == std::ssize(m_names))
            m_names.push_back(fittedName(seat));
        const SeatPlace &place = shore().places()[seat];
        if (wanted.intersects(place.box) || m_seating.poses.contains(seat))
            SeatPainter(canvas, m_seating, seat, place).paint(m_names[seat]);
    }
}

void PondView::resizeEvent(QResizeEvent *)
{
    m_names.clear();
    placeButtons();
}

const PondShore &PondView::shore() const
{
    const QSize area = Scale::of(*this).units(size());
    if (area != m_shore.area() || m_seating.names.size() != m_shore.places().size())
        m_shore = PondShore(area, static_cast<int>(m_seating.names.size()));
    return m_shore;
}

QList<QAbstractButton *> PondView::makeButtons(const QString &name, void (PondView::*clicked)(Seat))
{
    QList<QAbstractButton *> buttons;
    for (Seat seat = 0; seat < m_seating.names.size(); ++seat) {
        auto *button = new PondButton(this);
        button->setObjectName(name.arg(seat));
        connect(button, &QAbstractButton::clicked, this,
                [this, clicked, seat] { emit(this->*clicked)(seat); });
        buttons << button;
    }
    return buttons;
}

void PondView::placeButtons()
{
    const Scale scale = Scale::of(*this);
    const auto inPixels = [&](const QRect &box) {
        return QRect(box.topLeft() * scale.factor(), scale.px(box.size())) & rect();
    };
    for (Seat seat = 0; seat < m_seatButtons.size(); ++seat)
        m_seatButtons[seat]->setGeometry(inPixels(shore().places().value(seat).box));
    for (Seat seat = 0; seat < m_ballotButtons.size(); ++seat)
        m_ballotButtons[seat]->setGeometry(inPixels(shore().places().value(seat).bubble));
}

QString PondView::describe(Seat seat) const
{
    const Seating &all = m_seating;
    const QString &name = all.names[seat];
    QStringList parts;
    if (all.living.contains(seat))
        parts << name;
    else if (all.ghostBallots.contains(seat))
        parts << fill(tr("%1 (a ghost with a ballot)"), {name});
    else
        parts << fill(all.ghosts.contains(seat) ? tr("%1 (a ghost)") : tr("%1 (out)"), {name});

    if (all.votes.contains(seat))
        parts.last() = fill(tr("%1: %n vote(s)", nullptr, all.votes[seat]), {parts.last()});
    if (all.silenced.contains(seat))
        parts << tr("silenced");
    if (all.roles.contains(seat))
        parts << RoleText::name(all.roles[seat]);
    parts << all.pins.value(seat).caption << describeBallot(seat) << all.notes.value(seat);
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts.join(", ");
}

QString PondView::describeBallot(Seat voter) const
{
    if (!m_seating.ballots.contains(voter))
        return {};
    const std::optional<Seat> target = m_seating.ballots[voter];
    return target ? fill(tr("points at %1"), {m_seating.names[*target]}) : tr("skips");
}

} // namespace fowl
