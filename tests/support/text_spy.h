#pragma once

#include <QPaintEngine>
#include <QWidget>

namespace fowl::test {

/// A run of text, as a painter was asked to draw it.
struct TextRun {
    QString text;
    QRect box;
    QColor colour; ///< The pen's, with the painter's opacity applied.
    QFont font;
};

/// Draws nothing, and notes the text that it is asked to draw.
class TextSpy final : public QPaintEngine
{
public:
    TextSpy() : QPaintEngine(AllFeatures) {}

    void drawTextItem(const QPointF &start, const QTextItem &item) override
    {
        const QRectF line(start.x(), start.y() - item.ascent(), item.width(),
                          item.ascent() + item.descent());
        const QRect box = state->transform().mapRect(line).toRect();
        QColor colour = state->pen().color();
        colour.setAlphaF(colour.alphaF() * static_cast<float>(state->opacity()));
        const bool isInView = (QRegion(box) - systemClip()).isEmpty();
        if (isInView && !box.isEmpty() && !item.text().trimmed().isEmpty())
            runs << TextRun{item.text(), box, colour, item.font()};
    }

    bool begin(QPaintDevice *) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState &) override {}
    void drawPath(const QPainterPath &) override {}
    void drawPixmap(const QRectF &, const QPixmap &, const QRectF &) override {}
    void drawPolygon(const QPointF *, int, PolygonDrawMode) override {}
    void drawPolygon(const QPoint *, int, PolygonDrawMode) override {}

    QList<TextRun> runs;
};

/// All text in view that a widget and its children paint.
inline QList<TextRun> textRunsOf(QWidget &widget)
{
    struct SpiedImage final : QImage {
        using QImage::QImage;
        QPaintEngine *paintEngine() const override { return &spy; }
        mutable TextSpy spy;
    } canvas(widget.size(), QImage::Format_RGB32);
    widget.render(&canvas);
    return canvas.spy.runs;
}

} // namespace fowl::test
