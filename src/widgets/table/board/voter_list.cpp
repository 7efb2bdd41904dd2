#include "widgets/table/board/voter_list.h"

#include "text/phrase.h"
#include "widgets/kit/canvas.h"
#include "widgets/kit/fitted_text.h"
#include "widgets/pond/seat_painter.h"

#include <QAbstractButton>
#include <QGridLayout>

#include <algorithm>

namespace fowl {

class VoterList::Row final : public QAbstractButton
{
public:
    Row(const Screen &screen, Seat voter) : m_screen(screen), m_voter(voter)
    {
        setObjectName(QString("voter%1").arg(voter));
        setCheckable(true);
        setAttribute(Qt::WA_Hover);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    void refresh()
    {
        const QString &name = m_screen.names[m_voter];
        const auto ballot = m_screen.ballots.find(m_voter);
        const bool hasVoted = ballot != m_screen.ballots.end();
        const std::optional<Pick> &accused = m_screen.focus.pick;
        setChecked(hasVoted && accused && accused->target == ballot->second);
        setAccessibleName(m_screen.table.living.contains(m_voter)
                              ? name
                              : fill(VoterList::tr("%1 (ghost)"), {name}));
        update();
    }

private:
    void nextCheckState() override {} // The screen says what is ticked.

    void paintEvent(QPaintEvent *) override
    {
        Canvas canvas(*this);
        const QRectF box = canvas.area().adjusted(1.5, 1.5, -1.5, -1.5);
        const bool hasVoted = m_screen.ballots.contains(m_voter);
        const QColor letters = isChecked() ? theme::ink : hasVoted ? theme::mist : theme::cream;
        const QColor idle = underMouse() || !hasVoted ? theme::tileLit : theme::well;
        canvas.setPen(hasFocus() ? QPen(letters, 3) : QPen(Qt::NoPen));
        canvas.setBrush(isChecked() ? theme::gold : idle);
        canvas.drawRoundedRect(box, 9, 9);

        const qreal side = std::min(box.height() - 4, 32.0);
        const QRectF first(box.left() + 2, box.center().y() - side / 2, side, side);
        const QRectF last = first.translated(box.width() - side - 5, 0);
        SeatPainter::paintHead(canvas, Scale::of(*this), m_screen.party.plumageOf(m_voter), first);
        canvas.setPen(letters);
        canvas.setTextSize(19, QFont::Bold);
        FittedText(accessibleName(), canvas.font(), {last.left() - first.right() - 4, box.height()},
                   Qt::AlignVCenter)
            .paint(canvas, {first.right() + 2, box.top()});

        canvas.setPen(
            QPen(letters, isChecked() ? 4 : 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        const QPointF middle = last.center();
        if (isChecked()) {
            canvas.drawPolyline(QPolygonF{{-8, 0}, {-2, 7}, {8, -7}}.translated(middle));
        } else if (!hasVoted) {
            canvas.drawRoundedRect(QRectF(-9, -9, 18, 18).translated(middle), 4, 4);
        } else if (const std::optional<Seat> target = m_screen.ballots.at(m_voter)) {
            SeatPainter::paintHead(canvas, Scale::of(*this), m_screen.party.plumageOf(*target),
                                   last);
        } else {
            Sprite("icons/nobody").paint(canvas, last.toRect());
        }
    }

    const Screen &m_screen;
    Seat m_voter;
};

VoterList::VoterList(const Screen &screen)
{
    constexpr int columns = 2;
    constexpr int tallestRow = 48;
    const SeatSet voters = screen.peopleWhoMayVote();
    const int rows = (voters.size() + 1) / columns;
    setFixedHeight(std::min(rows * tallestRow, rows > 6 ? 340 : 240));

    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(1);
    for (const Seat voter : voters) {
        auto *row = new Row(screen, voter);
        connect(row, &QAbstractButton::clicked, this, [this, voter] { emit voterClicked(voter); });
        grid->addWidget(row, grid->count() / columns, grid->count() % columns);
        m_rows << row;
    }
}

void VoterList::refresh()
{
    for (Row *row : m_rows)
        row->refresh();
}

} // namespace fowl
