#pragma once

#include <QFont>
#include <QTextLayout>

#include <memory>

class QPainter;

namespace fowl {

/// Plain text, wrapped to a box, in the largest size up to its font's that fits. Korean words
/// stay whole.
class FittedText
{
public:
    /// In units. It comes to 11 pixels in the smallest window.
    static constexpr int smallestReadable = 14;

    FittedText() = default;
    FittedText(QString text, QFont font, QSizeF box, Qt::Alignment alignment,
               int smallest = smallestReadable);

    /// False if the text overflows even at the smallest readable size.
    bool fits() const { return m_size.height() <= m_box.height(); }
    int pixelSize() const { return m_layout->font().pixelSize(); }
    QStringList lines() const;
    /// Where the text lies, in a box that has this corner.
    QRectF bounds(QPointF corner) const;

    void paint(QPainter &painter, QPointF corner) const;

private:
    void layOut(const QFont &font, qreal width);

    std::unique_ptr<QTextLayout> m_layout = std::make_unique<QTextLayout>();
    QSizeF m_box;
    QSizeF m_size{0, 0};
    QPointF m_shares; ///< Of the spare room, across and down, that lies before the text.
    qreal m_lineSpacing = 1;
};

/// Qt breaks Korean lines between any two syllables. This keeps its words whole in Qt's widgets.
QString keepWordsWhole(const QString &text);

} // namespace fowl
