#include "widgets/setup/deck_preview.h"

#include "text/role_text.h"
#include "widgets/kit/canvas.h"
#include "widgets/kit/fitted_text.h"
#include "widgets/kit/sprite.h"

#include <algorithm>

namespace fowl {

namespace {

QString cardsOfRole(const Deck &deck, Role role)
{
    return RoleText::name(role) + QString(" ×\u2060%1").arg(deck.count(role));
}

void paintFaceDown(Canvas &canvas)
{
    canvas.translate(canvas.area().center() + QPointF(0, 230));
    canvas.rotate(-14);
    for (int card = 0; card < 3; ++card) {
        Sprite("card-back").paint(canvas, {-60, -310, 120, 150});
        canvas.rotate(14);
    }
}

} // namespace

void DeckPreview::setDeck(const std::optional<Deck> &deck)
{
    m_deck = deck;
    QStringList cards;
    for (const Role role : deck.value_or(Deck()).kinds())
        cards << cardsOfRole(*deck, role).remove(QChar(0x2060));
    setAccessibleName(cards.join(", "));
    update();
}

void DeckPreview::paintEvent(QPaintEvent *)
{
    Canvas canvas(*this);
    if (!m_deck) {
        paintFaceDown(canvas);
        return;
    }
    std::vector<Role> kinds = m_deck->kinds();
    std::ranges::stable_sort(kinds, {}, sideOf);
    const int count = static_cast<int>(kinds.size());
    // A deck of many kinds has room for no names.
    constexpr int mostInOneColumn = 5;
    constexpr int mostWithNames = 10;
    const int columns = count <= mostInOneColumn ? 1 : count <= mostWithNames ? 2 : 4;
    const int rows = std::max(1, (count + columns - 1) / columns);
    const QSize cell(qRound(canvas.area().width()) / columns,
                     std::min(56, qRound(canvas.area().height()) / rows));
    canvas.setPen(theme::cream);
    canvas.setTextSize(columns == 1 ? 19 : 15);
    for (int index = 0; index < count; ++index) {
        const Role role = kinds[index];
        const QPoint corner(index / rows * cell.width(), index % rows * cell.height());
        const int side = std::min(cell.height(), columns == 1 ? 56 : 42);
        Sprite::ofRole(role).paint(canvas, {corner, QSize(side, cell.height())});
        const int gap = columns == 1 ? 10 : 2;
        FittedText(count <= mostWithNames ? cardsOfRole(*m_deck, role)
                                          : QString("×%1").arg(m_deck->count(role)),
                   canvas.font(), cell - QSize(side + gap, 0), Qt::AlignLeft | Qt::AlignVCenter)
            .paint(canvas, corner + QPoint(side + gap, 0));
    }
}

} // namespace fowl
