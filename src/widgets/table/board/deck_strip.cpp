#include "widgets/table/board/deck_strip.h"

#include "text/phrase.h"
#include "text/role_text.h"
#include "widgets/kit/canvas.h"
#include "widgets/kit/fitted_text.h"
#include "widgets/kit/sprite.h"
#include "widgets/theme.h"

#include <QHelpEvent>
#include <QToolTip>

#include <algorithm>

namespace fowl {

namespace {

constexpr int stripHeight = 46;
// In a row.
constexpr int mostNamedCards = 3;
constexpr int mostSquareCards = 7;
/// A card that is narrower has its picture and no name.
constexpr int narrowestNamedCard = 106;
constexpr int counterSide = 18;

} // namespace

DeckStrip::DeckStrip(const Deck &deck, int mostRows, QWidget *parent)
    : QWidget(parent), m_deck(deck)
{
    const auto kinds = static_cast<int>(deck.kinds().size());
    const int fewestColumns = kinds <= 2 * (mostRows - 1) ? 2 : mostNamedCards;
    m_columns = std::max(std::min(kinds, fewestColumns), (kinds + mostRows - 1) / mostRows);
    if (m_columns > mostNamedCards)
        m_columns = std::max(m_columns, std::min(kinds, mostSquareCards));
    setObjectName("deckStrip");
    setFixedHeight(stripHeight * ((kinds + m_columns - 1) / m_columns));
}

void DeckStrip::showBoard(const Pinboard &board)
{
    m_cards.clear();
    QStringList all;
    for (const Role role : m_deck.kinds()) {
        const int gone = board.gone(role);
        const QString words = counted(role);
        all << (gone > 0 ? fill(tr("%1 (%2 revealed)"), {words, QString::number(gone)}) : words);
        m_cards.append({role, gone >= m_deck.count(role), board.isOverclaimed(role), all.last()});
    }
    setAccessibleName(fill(tr("The deck: %1"), {all.join(", ")}));
    update();
}

QString DeckStrip::counted(Role role) const
{
    return RoleText::name(role) + QString(" ×%1").arg(m_deck.count(role));
}

bool DeckStrip::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    for (qsizetype index = 0; index < m_cards.size(); ++index) {
        if (boxOf(index).contains(help->pos() / Scale::of(*this).factor()))
            QToolTip::showText(help->globalPos(), m_cards[index].words, this);
    }
    return true;
}

void DeckStrip::paintEvent(QPaintEvent *)
{
    Canvas canvas(*this);
    for (qsizetype index = 0; index < m_cards.size(); ++index)
        paintCard(canvas, m_cards[index], boxOf(index));
}

QRect DeckStrip::boxOf(qsizetype index) const
{
    const int room = Scale::of(*this).units(size()).width();
    const int row = static_cast<int>(index) / m_columns;
    const int column = static_cast<int>(index) % m_columns;
    const int count = std::min(m_columns, static_cast<int>(m_cards.size()) - row * m_columns);
    const int pitch = room / m_columns;
    return {(room - pitch * count) / 2 + pitch * column + 1, stripHeight * row + 1, pitch - 3,
            stripHeight - 3};
}

void DeckStrip::paintCard(Canvas &canvas, const Card &card, const QRect &box) const
{
    canvas.setPen(card.isOverclaimed ? QPen(theme::coral, 2) : QPen(Qt::NoPen));
    canvas.setBrush(card.isGone ? theme::well : theme::tile);
    canvas.drawRoundedRect(box, 9, 9);

    const bool isNamed = box.width() >= narrowestNamedCard;
    const int side = std::min(box.width(), box.height() - 6);
    QRect art(box.left() + 2, box.top() + 2, side, side);
    if (!isNamed)
        art.moveLeft(box.center().x() - side / 2);
    canvas.setOpacity(card.isGone ? 0.3 : 1);
    Sprite::ofRole(card.role).paint(canvas, art);
    canvas.setOpacity(1);

    canvas.setTextSize(FittedText::smallestReadable, QFont::Bold);
    const int count = m_deck.count(card.role);
    if (card.isGone) {
        canvas.setPen(QPen(theme::coral, 3, Qt::SolidLine, Qt::RoundCap));
        const QRect cross = art.marginsRemoved(QMargins() + side / 5);
        canvas.drawLine(cross.topLeft(), cross.bottomRight());
        canvas.drawLine(cross.bottomLeft(), cross.topRight());
    } else if (!isNamed && count > 1) {
        QRect counter(0, 0, counterSide + (count > 9 ? 6 : 0), counterSide);
        counter.moveBottomRight({std::min(art.right() + 1, box.right()), box.bottom() - 1});
        canvas.setPen(Qt::NoPen);
        canvas.setBrush(theme::gold);
        canvas.drawRoundedRect(counter, counterSide / 2.0, counterSide / 2.0);
        canvas.setPen(theme::ink);
        canvas.drawText(counter, Qt::AlignCenter, QString::number(count));
    }
    if (isNamed) {
        const QRect place = box.adjusted(side + 5, 0, 0, 0);
        canvas.setTextSize(m_columns < mostNamedCards ? 18 : FittedText::smallestReadable);
        canvas.setPen(card.isGone ? theme::mist : theme::cream);
        FittedText(count > 1 ? counted(card.role) : RoleText::name(card.role), canvas.font(),
                   place.size(), Qt::AlignVCenter)
            .paint(canvas, place.topLeft());
    }
}

} // namespace fowl
