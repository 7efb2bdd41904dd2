#include "widgets/table/card_notes.h"

#include "widgets/theme.h"

#include <QPainter>

#include <algorithm>

namespace fowl {

CardNotes::CardNotes(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
}

void CardNotes::setNotes(const QList<Note> &notes)
{
    m_notes = notes;
    QStringList spoken;
    for (const Note &note : notes)
        spoken << note.title << note.lines;
    setText(spoken.join('\n'));
    if (isVisible())
        fit();
}

void CardNotes::resizeEvent(QResizeEvent *)
{
    fit();
}

void CardNotes::fit()
{
    QList<Note> notes = m_notes;
    for (const int size : {20, 18, 16, FittedText::smallestReadable}) {
        if (layOut(notes, size); fits())
            return;
    }
    // What the help also tells makes room for what only this card does.
    for (qsizetype index = notes.size() - 1; index >= 0 && !fits(); --index) {
        if (notes[index].isInHelp) {
            notes.removeAt(index);
            layOut(notes, FittedText::smallestReadable);
        }
    }
}

void CardNotes::layOut(const QList<Note> &notes, int size)
{
    const Scale scale = Scale::of(*this);
    m_paragraphs.clear();
    m_height = 0;
    const auto add = [&](const QString &words, QFont::Weight weight, QColor colour) {
        const QFont font = theme::font(scale.px(size), weight, scale.pixelRatio());
        const QSizeF rest(width(), std::max<qreal>(0, height() - m_height));
        FittedText text(words, font, rest, Qt::AlignLeft | Qt::AlignTop, font.pixelSize());
        const qreal top = std::exchange(m_height, m_height + qRound(text.bounds({}).height()));
        m_paragraphs.push_back({std::move(text), top, colour});
    };
    for (const Note &note : notes) {
        m_height += m_paragraphs.empty() ? 0 : scale.px(size * 0.8);
        add(note.title, QFont::Bold, theme::gold);
        m_height += scale.px(3);
        add(note.lines.join('\n'), QFont::Normal, theme::mist);
    }
}

void CardNotes::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    for (const Paragraph &paragraph : m_paragraphs) {
        painter.setPen(paragraph.colour);
        paragraph.text.paint(painter, {0, paragraph.top});
    }
}

} // namespace fowl
