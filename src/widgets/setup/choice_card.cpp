#include "widgets/setup/choice_card.h"

#include "widgets/kit/canvas.h"

#include <algorithm>

namespace fowl {

ChoiceCard::ChoiceCard(Sprite sprite, const QString &objectName, QWidget *parent)
    : QAbstractButton(parent), m_sprite(std::move(sprite))
{
    setObjectName(objectName);
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ChoiceCard::setWords(const QString &title, const QString &line, const QString &remark)
{
    m_title = title;
    m_line = line;
    m_remark = remark;
    setAccessibleName(title);
    setAccessibleDescription((line + ' ' + remark).trimmed());
    update();
}

bool ChoiceCard::wordsFit() const
{
    return std::ranges::all_of(words(), [](const Words &part) { return part.text.fits(); });
}

QRect ChoiceCard::innerBox() const
{
    return QRect({}, Scale::of(*this).units(size())).adjusted(9, 8, -9, -5);
}

/// With a remark, the picture is a scene, and the line runs on beneath it.
QRect ChoiceCard::artBox() const
{
    const QRect inner = innerBox();
    if (m_remark.isEmpty())
        return {inner.topLeft(), QSize(std::min(inner.height(), 110), inner.height())};
    return {inner.topLeft(), QSize(150, inner.height() - 42)};
}

std::array<ChoiceCard::Words, 3> ChoiceCard::words() const
{
    const bool hasScene = !m_remark.isEmpty();
    const QRect art = artBox();
    const QRect beside(art.topRight() + QPoint(9, 0), QPoint(innerBox().right(), art.bottom()));
    const QRect title(beside.topLeft(), QSize(beside.width() - 22, hasScene ? 38 : 28));
    const QRect rest = beside.adjusted(0, title.height(), 0, 0);
    const QRect beneath = innerBox().adjusted(0, art.height() + 2, 0, 0);

    const Scale scale = Scale::of(*this);
    const auto place = [](const QString &text, const QFont &face, const QRect &box) {
        return Words{{text, face, box.size(), Qt::AlignLeft | Qt::AlignVCenter}, box.topLeft()};
    };
    return {place(m_title, scale.font(21, QFont::Bold), title),
            place(m_line, scale.font(15), hasScene ? beneath : rest),
            place(m_remark, scale.font(14, QFont::Bold), rest)};
}

void ChoiceCard::paintEvent(QPaintEvent *)
{
    Canvas canvas(*this);
    canvas.setPen(isChecked() ? QPen(theme::gold, 3) : QPen(Qt::NoPen));
    canvas.setBrush(isChecked() || underMouse() ? theme::tileLit : theme::tile);
    canvas.drawRoundedRect(canvas.area().adjusted(1.5, 1.5, -1.5, -1.5), 14, 14);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        canvas.setPen(QPen(theme::cream, 2));
        canvas.setBrush(Qt::NoBrush);
        canvas.drawRoundedRect(canvas.area().adjusted(5, 5, -5, -5), 10, 10);
    }

    m_sprite.paint(canvas, artBox());
    if (isChecked())
        Sprite("icons/check").paint(canvas, {innerBox().right() - 22, innerBox().top(), 22, 22});
    const auto [title, line, remark] = words();
    canvas.setPen(isChecked() ? theme::gold : theme::cream);
    title.text.paint(canvas, title.corner);
    canvas.setPen(theme::cream);
    line.text.paint(canvas, line.corner);
    canvas.setPen(theme::gold);
    remark.text.paint(canvas, remark.corner);
}

} // namespace fowl
