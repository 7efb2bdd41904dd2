#pragma once

#include "text/recap_text.h"

#include <QWidget>

namespace fowl {

/// Chapters of the recap, as rows of small cards with the players' portraits.
class RecapSheet : public QWidget
{
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setChapters(const QList<RecapChapter> &chapters, const Recap &recap);
    /// At least the part that is given. Both are in units.
    void paint(QPainter &painter, const QRect &part) const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    /// Goes down the sheet, and paints it if there is a painter. Returns its height.
    int layOut(QPainter *painter, const QRect &part = {}) const;
    void paintMap(QPainter &painter, int night, const QRect &box) const;
    void paintLine(QPainter &painter, const RecapLine &line, const QRect &card) const;
    void paintText(QPainter &painter, const QString &text, const QRect &box, int size,
                   bool bold) const;

    QList<RecapChapter> m_chapters;
    Recap m_recap;
};

} // namespace fowl
