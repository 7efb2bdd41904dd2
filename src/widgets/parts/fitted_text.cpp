#include "widgets/parts/fitted_text.h"

#include <QPainter>

namespace fowl {

FittedText::FittedText(const QString &text, QFont font, QSizeF box, Qt::Alignment alignment)
    : m_box(box), m_alignment(alignment)
{
    constexpr int smallest = 11;

    QTextOption option(alignment & Qt::AlignHorizontal_Mask);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LeftToRight);
    m_layout->setTextOption(option);
    m_layout->setCacheEnabled(true);
    m_layout->setText(keepWordsWhole(text).replace('\n', QChar::LineSeparator));

    layOut(font);
    while (!fits() && font.pixelSize() > smallest) {
        font.setPixelSize(font.pixelSize() - std::max(1, font.pixelSize() / 12));
        layOut(font);
    }
}

void FittedText::layOut(const QFont &font)
{
    const qreal lineStep = qRound(font.pixelSize() * (font.bold() ? 1.15 : 1.35));
    m_layout->setFont(font);
    m_size = {0, 0};
    m_layout->beginLayout();
    for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine()) {
        line.setLineWidth(m_box.width());
        line.setPosition({0, line.lineNumber() * lineStep});
        m_size = {std::max(m_size.width(), line.naturalTextWidth()), line.y() + line.height()};
    }
    m_layout->endLayout();
}

QRectF FittedText::bounds(QPointF corner) const
{
    const auto share = [this](Qt::Alignment middle, Qt::Alignment end) {
        if (m_alignment & middle)
            return 0.5;
        return m_alignment & end ? 1.0 : 0.0;
    };
    const QSizeF slack = (m_box - m_size).expandedTo({0, 0});
    return {corner + QPointF(slack.width() * share(Qt::AlignHCenter, Qt::AlignRight),
                             qRound(slack.height() * share(Qt::AlignVCenter, Qt::AlignBottom))),
            m_size};
}

void FittedText::paint(QPainter &painter, QPointF corner) const
{
    m_layout->draw(&painter, {corner.x(), bounds(corner).top()});
}

QString keepWordsWhole(const QString &text)
{
    constexpr QChar wordJoiner(0x2060);
    const auto isSyllable = [](QChar c) { return c >= u'가' && c <= u'힣'; };

    QString joined;
    QChar previous(u' ');
    for (const QChar character : text) {
        const bool inWord = !previous.isSpace() && !character.isSpace();
        if (inWord && (isSyllable(previous) || isSyllable(character)))
            joined += wordJoiner;
        joined += character;
        previous = character;
    }
    return joined;
}

} // namespace fowl
