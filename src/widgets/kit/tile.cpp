#include "widgets/kit/tile.h"

#include "widgets/kit/canvas.h"
#include "widgets/theme.h"

#include <QKeyEvent>

#include <utility>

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
        setMouseTracking(true);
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

QSize Tile::sizeHint() const
{
    return Scale::of(*this).px(QSize(64, 44));
}

Tile::Boxes Tile::boxes() const
{
    const QRect inner = QRect({}, Scale::of(*this).units(size())).adjusted(6, 5, -6, -5);
    const int subtitleHeight = m_subtitle.isEmpty() ? 0 : 20;
    Boxes parts;
    if (inner.width() > 2 * inner.height()) {
        const int side = std::min(inner.height(), inner.width() / 3);
        parts.art = {inner.topLeft(), QSize(side, inner.height())};
        parts.title = inner.adjusted(side + 6, 0, 0, -subtitleHeight);
        parts.alignment = Qt::AlignLeft | Qt::AlignVCenter;
    } else {
        // In a narrow tile, a long name takes three lines.
        const int roomy =
            inner.width() < 70 ? inner.height() / 2 : std::min(inner.height() / 3, 44);
        const int titleHeight = subtitleHeight > 0 ? 34 : std::clamp(roomy, 34, 52);
        parts.art = inner.adjusted(0, 0, 0, -titleHeight - subtitleHeight);
        const int margin = inner.width() > 130 ? 5 : 0;
        parts.title = {inner.left() + margin, parts.art.bottom() + 1, inner.width() - 2 * margin,
                       titleHeight};
        parts.alignment = Qt::AlignCenter;
    }
    parts.subtitle = {parts.title.bottomLeft(), QSize(parts.title.width(), subtitleHeight)};
    return parts;
}

FittedText Tile::fittedTitle() const
{
    const Scale scale = Scale::of(*this);
    const QFont bold = scale.font(std::clamp(scale.units(size()).width() / 7, 15, 20), QFont::Bold);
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

void Tile::mouseMoveEvent(QMouseEvent *event)
{
    if (!std::exchange(m_hasPointerMoved, true))
        update();
    QAbstractButton::mouseMoveEvent(event);
}

void Tile::paintEvent(QPaintEvent *)
{
    Canvas canvas(*this);
    const qreal opacity = isEnabled() ? 1 : 0.4;
    canvas.setOpacity(opacity);
    paintFrame(canvas);

    const Boxes parts = boxes();
    m_sprite.paint(canvas, parts.art);
    const bool titleIsBeside = parts.title.left() > parts.art.right();
    if (isChecked())
        Sprite("icons/check")
            .paint(canvas, {titleIsBeside ? 6 : parts.art.right() - 23, 8, 22, 22});

    canvas.setOpacity(1);
    canvas.setPen(theme::faded(isChecked() ? theme::gold : theme::cream, opacity));
    fittedTitle().paint(canvas, parts.title.topLeft());
    canvas.setPen(theme::faded(m_highlighted || isChecked() ? theme::gold : theme::mist, opacity));
    FittedText(m_subtitle, canvas.font(), parts.subtitle.size(), parts.alignment)
        .paint(canvas, parts.subtitle.topLeft());
}

void Tile::paintFrame(Canvas &canvas) const
{
    const bool marked = isChecked() || m_highlighted;
    canvas.setPen(marked ? QPen(theme::gold, 3) : QPen(Qt::NoPen));
    const bool isHovered = m_hasPointerMoved && underMouse() && isEnabled();
    canvas.setBrush(marked || isHovered ? theme::tileLit : theme::tile);
    canvas.drawRoundedRect(canvas.area().adjusted(1.5, 1.5, -1.5, -1.5), 14, 14);
    if (hasFocus() && !m_gotFocusByMouse) {
        const int inset = marked ? 5 : 1;
        canvas.setPen(QPen(theme::cream, 2));
        canvas.setBrush(Qt::NoBrush);
        canvas.drawRoundedRect(canvas.area().adjusted(inset, inset, -inset, -inset), 15 - inset,
                               15 - inset);
    }
}

} // namespace fowl
