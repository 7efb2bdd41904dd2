#include "widgets/kit/fitted_text.h"

#include <QPainter>

namespace fowl {

namespace {

constexpr qreal tightSpacing = 1.15;
constexpr qreal looseSpacing = 1.35;

bool isWithinKoreanWord(QChar before, QChar after)
{
    const auto isSyllable = [](QChar c) { return c >= u'가' && c <= u'힣'; };
    return !before.isSpace() && !after.isSpace() && (isSyllable(before) || isSyllable(after));
}

/// True if the line ends within a Korean word that could go to the next line whole.
bool splitsKoreanWord(const QTextLine &line, QStringView text)
{
    const qsizetype end = line.textStart() + line.textLength();
    return end < text.size() && isWithinKoreanWord(text[end - 1], text[end]) &&
           text.sliced(line.textStart(), line.textLength()).trimmed().contains(u' ');
}

/// How much of the spare room lies before the text.
qreal shareBefore(Qt::Alignment alignment)
{
    if (alignment & (Qt::AlignHCenter | Qt::AlignVCenter))
        return 0.5;
    return alignment & (Qt::AlignRight | Qt::AlignBottom) ? 1.0 : 0.0;
}

} // namespace

FittedText::FittedText(QString text, QFont font, QSizeF box, Qt::Alignment alignment, int smallest)
    : m_box(box), m_shares(shareBefore(alignment & Qt::AlignHorizontal_Mask),
                           shareBefore(alignment & Qt::AlignVertical_Mask)),
      m_lineSpacing(font.bold() ? tightSpacing : looseSpacing)
{
    m_layout->setFont(font);
    if (text.isEmpty())
        return;

    QTextOption option(alignment & Qt::AlignHorizontal_Mask);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(Qt::LeftToRight);
    m_layout->setTextOption(option);
    m_layout->setCacheEnabled(true);
    // A Korean name stays on one line with its 님, and a negation with its verb.
    text.replace(" 님", "\u00a0님").replace(" 안 ", " 안\u00a0").replace(" 못 ", " 못\u00a0");
    m_layout->setText(text.replace('\n', QChar::LineSeparator));

    layOut(font, box.width());
    const QFont largest = font;
    while (!fits() && font.pixelSize() > smallest) {
        font.setPixelSize(
            std::max(smallest, font.pixelSize() - std::max(1, font.pixelSize() / 12)));
        // Each new size of a font is slow to load, so it is first tried by enlarging the box.
        const qreal zoom = qreal(largest.pixelSize()) / font.pixelSize();
        layOut(largest, box.width() * zoom);
        if (m_size.height() <= (box.height() + 1) * zoom || font.pixelSize() <= smallest)
            layOut(font, box.width());
    }
    if (!fits()) { // It may get no smaller, so its lines move closer.
        m_lineSpacing = tightSpacing;
        layOut(font, box.width());
    }
}

void FittedText::layOut(const QFont &font, qreal width)
{
    const qreal lineStep = qRound(font.pixelSize() * m_lineSpacing);
    m_layout->setFont(font);
    m_size = {0, 0};
    m_layout->beginLayout();
    for (QTextLine line = m_layout->createLine(); line.isValid(); line = m_layout->createLine()) {
        line.setLineWidth(width);
        // Not by keepWordsWhole(): its joiner would load a fallback font for every size tried.
        while (splitsKoreanWord(line, m_layout->text()) && line.width() > 1)
            line.setLineWidth(std::min(line.width(), line.naturalTextWidth()) - 1);
        line.setPosition({(width - line.width()) * m_shares.x(), line.lineNumber() * lineStep});
        m_size = {std::max(m_size.width(), line.naturalTextWidth()), line.y() + line.height()};
    }
    m_layout->endLayout();
}

QStringList FittedText::lines() const
{
    QStringList all;
    for (int number = 0; number < m_layout->lineCount(); ++number) {
        const QTextLine line = m_layout->lineAt(number);
        all << m_layout->text().sliced(line.textStart(), line.textLength()).trimmed();
    }
    return all;
}

QRectF FittedText::bounds(QPointF corner) const
{
    const QSizeF slack = (m_box - m_size).expandedTo({0, 0});
    return {corner + QPointF(slack.width() * m_shares.x(), qRound(slack.height() * m_shares.y())),
            m_size};
}

void FittedText::paint(QPainter &painter, QPointF corner) const
{
    m_layout->draw(&painter, {corner.x(), bounds(corner).top()});
}

QString keepWordsWhole(const QString &text)
{
    constexpr QChar wordJoiner(0x2060);

    QString joined;
    QChar previous(u' ');
    for (const QChar character : text) {
        if (isWithinKoreanWord(previous, character))
            joined += wordJoiner;
        joined += character;
        previous = character;
    }
    return joined;
}

} // namespace fowl
