#include "widgets/pond/pond_view.h"

#include "text/phrase.h"
#include "text/place_text.h"
#include "text/role_text.h"
#include "widgets/kit/canvas.h"

#include <QAbstractButton>

namespace fowl {

namespace {

/// Lies unseen over a bird.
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
    void paintEvent(QPaintEvent *) override {}
};

} // namespace

void PondView::setSeating(const Seating &seating)
{
    m_seating = seating;
    if (m_seatButtons.isEmpty() && !seating.clickable.empty())
        makeButtons();

    QStringList seats;
    for (Seat seat = 0; seat < seating.names.size(); ++seat) {
        seats << describe(seat);
        if (QAbstractButton *button = m_seatButtons.value(seat)) {
            button->setAccessibleName(seats.last());
            button->setToolTip(seating.tokens.value(seat).isEmpty()
                                   ? QString()
                                   : "<p>" + seats.last().toHtmlEscaped() + "</p>");
            button->setVisible(seating.clickable.contains(seat));
        }
    }
    if (const QString all = seats.join("; "); all != accessibleName())
        setAccessibleName(all);
    if (isVisible())
        placeButtons();
    update();
}

PondScene &PondView::scene() const
{
    const Scale scale = Scale::of(*this);
    if (!m_scene || !m_scene->suits(m_seating, scale.units(size()), scale))
        m_scene.emplace(m_seating, scale.units(size()), scale);
    return *m_scene;
}

void PondView::paintEvent(QPaintEvent *)
{
    if (m_seating.names.isEmpty())
        return;
    SeatSet hovered;
    SeatSet focused;
    for (Seat seat = 0; seat < m_seatButtons.size(); ++seat) {
        const QAbstractButton &button = *m_seatButtons[seat];
        if (button.isVisible() && button.underMouse())
            hovered.insert(seat);
        if (button.hasFocus())
            focused.insert(seat);
    }
    Canvas canvas(*this);
    scene().paint(canvas, m_seating, hovered, focused);
}

void PondView::resizeEvent(QResizeEvent *)
{
    placeButtons();
}

void PondView::makeButtons()
{
    for (Seat seat = 0; seat < m_seating.names.size(); ++seat) {
        auto *button = new PondButton(this);
        button->setObjectName(QString("seat%1").arg(seat));
        connect(button, &QAbstractButton::clicked, this, [this, seat] { emit seatClicked(seat); });
        m_seatButtons << button;
    }
}

void PondView::placeButtons()
{
    const Scale scale = Scale::of(*this);
    for (Seat seat = 0; seat < m_seatButtons.size(); ++seat) {
        const QRect box = scene().layout().seats().value(seat).box;
        m_seatButtons[seat]->setGeometry(
            QRect(box.topLeft() * scale.factor(), scale.px(box.size())) & rect());
    }
}

QString PondView::describe(Seat seat) const
{
    const Seating &all = m_seating;
    const QString &name = all.names[seat];
    QStringList parts;
    if (all.living.contains(seat) || all.gone.contains(seat))
        parts << name;
    else if (all.ghostBallots.contains(seat))
        parts << fill(tr("%1 (a ghost with a ballot)"), {name});
    else
        parts << fill(all.ghosts.contains(seat) ? tr("%1 (a ghost)") : tr("%1 (out)"), {name});

    if (all.votes.contains(seat))
        parts.last() = fill(tr("%1: %n vote(s)", nullptr, all.votes[seat]), {parts.last()});
    if (const std::optional<Place> place = all.map ? all.map->birds.placeOf(seat) : std::nullopt)
        parts << PlaceText::name(*place);
    if (all.silenced.contains(seat))
        parts << tr("silenced");
    if (all.roles.contains(seat))
        parts << RoleText::name(all.roles[seat]);
    if (all.ballots.contains(seat)) {
        const std::optional<Seat> target = all.ballots[seat];
        parts << (target ? fill(tr("points at %1"), {all.names[*target]}) : tr("skips"));
    }
    for (const PondToken &token : all.tokens.value(seat))
        parts << (token.words.isEmpty() ? token.caption : token.words);
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts.join(", ");
}

} // namespace fowl
