#pragma once

#include "text/turn_text.h"
#include "widgets/kit/fitted_text.h"

#include <QLabel>

#include <vector>

namespace fowl {

/// The notes of a card, each under its heading. They share the room that there is, in the largest
/// text that fits, so no box stands empty and no layout depends on what a seat knows.
class CardNotes final : public QLabel
{
    Q_OBJECT

public:
    explicit CardNotes(QWidget *parent = nullptr);

    void setNotes(const QList<Note> &notes);
    bool fits() const { return m_height <= height(); }

    QSize sizeHint() const override { return {0, 0}; }
    QSize minimumSizeHint() const override { return {0, 0}; }

protected:
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    struct Paragraph {
        FittedText text;
        qreal top;
        QColor colour;
    };

    void fit();
    void layOut(const QList<Note> &notes, int size);

    QList<Note> m_notes;
    std::vector<Paragraph> m_paragraphs;
    qreal m_height = 0;
};

} // namespace fowl
