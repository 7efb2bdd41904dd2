#include "widgets/setup/choice_card.h"

#include "widgets/kit/canvas.h"
#include "widgets/kit/fitted_text.h"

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

    // With a remark, the picture is a scene, and the line runs on beneath it.
    const bool hasScene = !m_remark.isEmpty();
    const QRect inner = canvas.area().toRect().adjusted(9, 8, -9, -5);
    const QRect art(inner.topLeft(), hasScene
                                         ? QSize(150, inner.height() - 42)
                                         : QSize(std::min(inner.height(), 110), inner.height()));
    m_sprite.paint(canvas, art);
    if (isChecked())
        Sprite("icons/check").paint(canvas, {inner.right() - 22, inner.top(), 22, 22});

    const auto write = [&canvas](const QString &text, const QRect &box, Qt::Alignment alignment) {
        FittedText(text, canvas.font(), box.size(), Qt::AlignLeft | alignment)
            .paint(canvas, box.topLeft());
    };
    const QRect beside(art.topRight() + QPoint(9, 0), QPoint(inner.right(), art.bottom()));
    const QRect title(beside.topLeft(), QSize(beside.width() - 22, hasScene ? 38 : 28));
    const QRect rest = beside.adjusted(0, title.height(), 0, 0);
    canvas.setTextSize(21, QFont::Bold);
    canvas.setPen(isChecked() ? theme::gold : theme::cream);
    write(m_title, title, Qt::AlignVCenter);
    canvas.setTextSize(15);
    canvas.setPen(theme::cream);
    write(m_line, hasScene ? inner.adjusted(0, art.height() + 2, 0, 0) : rest,
          hasScene ? Qt::AlignVCenter : Qt::AlignTop);
    canvas.setTextSize(14, QFont::Bold);
    canvas.setPen(theme::gold);
    write(m_remark, rest, Qt::AlignVCenter);
}

} // namespace fowl
