#include "widgets/arcade/typing/word_tag.h"

#include "widgets/kit/sprite.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QTextLayout>

#include <cmath>

namespace fowl {

namespace {

constexpr int tagTextLeft = 34;
constexpr int tagMargins = tagTextLeft + 16;

/// One line of plain text, in the tags' font.
class TagText
{
public:
    explicit TagText(std::u16string_view text)
    {
        QFont font = QApplication::font();
        font.setPixelSize(25);
        font.setBold(true);
        font.setHintingPreference(QFont::PreferNoHinting); // A word is as wide on any screen.
        font.setStyleStrategy(QFont::NoSubpixelAntialias);
        m_layout.setFont(font);
        m_layout.setText(QStringView(text).toString());
        m_layout.beginLayout();
        m_line = m_layout.createLine();
        m_layout.endLayout();
    }

    const QTextLine &line() const { return m_line; }

private:
    QTextLayout m_layout;
    QTextLine m_line;
};

/// Roughly where a syllable's first keys leave their strokes, in a square of side 1.
QList<QRectF> strokesOf(const SyllableKeys &syllable, int keys)
{
    const bool hasTail = !syllable.tail.empty();
    const double aboveTail = hasTail ? 0.56 : 1;
    const bool vowelIsBelow =
        std::u16string_view(u"ㅗㅛㅜㅠㅡ").find(syllable.vowel[0]) != std::u16string_view::npos;
    const auto vowelKeys = static_cast<int>(syllable.vowel.size());

    if (keys == 1 && !vowelIsBelow)
        return {{0, 0, 0.56, aboveTail}};
    if (keys == 1)
        return {{0, 0, vowelKeys == 2 ? 0.64 : 1, hasTail ? 0.38 : 0.54}};
    if (keys == vowelKeys)
        return {{0, 0, 0.66, aboveTail}};
    if (keys == 1 + vowelKeys)
        return {{0, 0, 1, aboveTail}};
    return {{0, 0, 1, aboveTail}, {0, aboveTail, 0.5, 1 - aboveTail}};
}

QRegion litRegion(const QTextLine &line, std::u16string_view text, TypedPart typed)
{
    const double start = line.cursorToX(0);
    const double edge = line.cursorToX(typed.characters);
    QRegion lit(QRectF(start, 0, edge - start, line.height()).normalized().toRect());
    if (typed.keys == 0)
        return lit;
    if (const auto syllable = SyllableKeys::of(text[typed.characters])) {
        const double width = line.cursorToX(typed.characters + 1) - edge;
        for (const QRectF &part : strokesOf(*syllable, typed.keys)) {
            lit += QRectF(edge + part.x() * width, part.y() * line.height(), part.width() * width,
                          part.height() * line.height())
                       .toRect();
        }
    }
    return lit;
}

} // namespace

double WordTag::widthOf(std::u16string_view text)
{
    return std::min<double>(std::ceil(TagText(text).line().naturalTextWidth()) + tagMargins,
                            RainGame::fieldWidth);
}

const QPixmap &WordTag::picture(const RainWord &word, TypedPart typed, qreal pixelRatio)
{
    if (!m_picture.isNull() && typed == m_typed && m_picture.devicePixelRatio() == pixelRatio)
        return m_picture;
    m_typed = typed;
    const QSizeF size(word.width, RainGame::wordHeight);
    m_picture = QPixmap((size * pixelRatio).toSize());
    m_picture.fill(Qt::transparent);

    const QColor letters = word.isHard ? QColor(0xff6b6b) : QColor(0xdcebff);
    const QColor rim = word.isHard ? QColor(0xf0454f) : QColor(0x6f8fd8);
    QPainter painter(&m_picture);
    painter.scale(pixelRatio, pixelRatio); // A painter ignores a picture's own ratio below 1.
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(typed == TypedPart{} ? QPen(rim, 2) : QPen(theme::gold, 3));
    painter.setBrush(word.isHard ? QColor(0x38101f) : QColor(0x131b3a));
    painter.drawRoundedRect(QRectF({}, size).adjusted(1.5, 1.5, -1.5, -1.5), 18.5, 18.5);
    Sprite(word.isHard ? "arcade/bolt" : "arcade/drop").paint(painter, {10, 10, 20, 20});

    const TagText text(word.text);
    const QTextLine &line = text.line();
    painter.translate(tagTextLeft, std::round((size.height() - line.height()) / 2));
    if (line.naturalTextWidth() > word.width - tagMargins)
        painter.scale((word.width - tagMargins) / line.naturalTextWidth(), 1);
    const QRegion lit = litRegion(line, word.text, typed);
    const QRegion whole(line.naturalTextRect().toAlignedRect().adjusted(-4, -4, 4, 4));
    for (const auto &[region, colour] : {std::pair(whole - lit, letters), {lit, theme::gold}}) {
        painter.setClipRegion(region);
        painter.setPen(colour);
        line.draw(&painter, {0, 0});
    }
    painter.end();
    m_picture.setDevicePixelRatio(pixelRatio);
    return m_picture;
}

} // namespace fowl
