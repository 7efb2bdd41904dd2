#include "widgets/kit/tile.h"

#include "widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace fowl {

Tile::Tile(Sprite sprite, Use use, QWidget *parent)
    : QAbstractButton(parent), m_sprite(std::move(sprite))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setCheckable(use == Use::Choice);
    setAutoExclusive(use == Use::Choice);
    if (use == Use::Display) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setFocusPolicy(Qt::NoFocus);
    } else {
        setAttribute(Qt::WA_Hover);
    }
}

void Tile::setLabels(const QString &title, const QString &subtitle)
{
    m_title = title;
    m_subtitle = subtitle;
    setAccessibleName(subtitle.isEmpty() ? title : title + ", " + subtitle);
    update();
}

void Tile::setHighlighted(bool highlighted)
{
    m_highlighted = highlighted;
    update();
}

Tile::Boxes Tile::boxes() const
{
    const QRect inner = rect().adjusted(6, 5, -6, -5);
    const int subtitleHeight = m_subtitle.isEmpty() ? 0 : 20;
    Boxes parts;
    if (inner.width() > 2 * inner.height()) {
        const int side = std::min(inner.height(), inner.width() / 3);
        parts.art = {inner.topLeft(), QSize(side, inner.height())};
        parts.title = inner.adjusted(side + 6, 0, 0, -subtitleHeight);
        parts.alignment = Qt::AlignLeft | Qt::AlignVCenter;
    } else {
        const int titleHeight = subtitleHeight > 0 ? 30 : std::clamp(inner.height() / 3, 34, 44);
        parts.art = inner.adjusted(0, 0, 0, -titleHeight - subtitleHeight);
        parts.title = {inner.left(), parts.art.bottom() + 1, inner.width(), titleHeight};
        parts.alignment = Qt::AlignCenter;
    }
    parts.subtitle = {parts.title.bottomLeft(), QSize(parts.title.width(), subtitleHeight)};
    return parts;
}

FittedText Tile::fittedTitle() const
{
    QFont bold = font();
    bold.setBold(true);
    bold.setPixelSize(std::clamp(width() / 7, 15, 20));
    const Boxes parts = boxes();
    return {m_title, bold, parts.title.size(), parts.alignment};
}

void Tile::focusInEvent(QFocusEvent *event)
{
    m_gotFocusByMouse = event->reason() == Qt::MouseFocusReason;
    QAbstractButton::focusInEvent(event);
}

void Tile::keyPressEvent(QKeyEvent *event)
{
    // In a dialog, Enter would go past a link to the default button.
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || isCheckable())
        QAbstractButton::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        click();
}

void Tile::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal opacity = isEnabled() ? 1 : 0.4;
    painter.setOpacity(opacity);
    paintFrame(painter);

    const Boxes parts = boxes();
    m_sprite.paint(painter, parts.art);
    const bool titleIsBeside = parts.title.left() > parts.art.right();
    if (isChecked())
        Sprite("icons/check").paint(painter, {titleIsBeside ? 6 : width() - 30, 8, 22, 22});

    painter.setOpacity(1);
    painter.setPen(theme::faded(isChecked() ? theme::gold : theme::cream, opacity));
    fittedTitle().paint(painter, parts.title.topLeft());
    painter.setPen(theme::faded(m_highlighted ? theme::gold : theme::mist, opacity));
    FittedText(m_subtitle, font(), parts.subtitle.size(), parts.alignment)
        .paint(painter, parts.subtitle.topLeft());
}

void Tile::paintFrame(QPainter &painter) const
{
    const bool marked = isChecked() || m_highlighted;
    painter.setPen(marked ? QPen(theme::gold, 3) : QPen(Qt::NoPen));
    painter.setBrush(marked || (underMouse() && isEnabled()) ? theme::tileLit : theme::tile);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 14, 14);
    if (hasFocus() && !m_gotFocusByMouse) {
        const int inset = marked ? 5 : 1;
        painter.setPen(QPen(theme::cream, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(rect().adjusted(inset, inset, -inset, -inset), 15 - inset,
                                15 - inset);
    }
}

} // namespace fowl
