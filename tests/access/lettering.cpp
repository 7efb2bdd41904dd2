#include "access/lettering.h"

#include "support/colours.h"

#include <QFontInfo>
#include <QPaintEngine>
#include <QWidget>

namespace fowl::test {

namespace {

struct TextRun {
    QString text;
    QRect box;
    QColor colour;
    QFont font;
    bool mayBeUnderlined; ///< A shortcut's letter is drawn by itself.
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
            runs << TextRun{item.text(), box, colour, item.font(), item.text().size() == 1};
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

class SpiedImage final : public QImage
{
public:
    explicit SpiedImage(QSize size) : QImage(size, Format_RGB32) {}

    QPaintEngine *paintEngine() const override { return &spy; }

    mutable TextSpy spy;
};

QRgb blend(const QColor &top, QRgb ground)
{
    const auto mix = [share = top.alphaF()](int over, int under) {
        return qRound(share * static_cast<float>(over) + (1 - share) * static_cast<float>(under));
    };
    return qRgb(mix(top.red(), qRed(ground)), mix(top.green(), qGreen(ground)),
                mix(top.blue(), qBlue(ground)));
}

/// Along the top and the bottom of the line. The worst quarter is set aside, because glyphs reach
/// those edges too.
double contrastOfRun(const TextRun &run, const QImage &picture)
{
    std::vector<double> contrasts;
    for (const int y : {run.box.top(), run.mayBeUnderlined ? run.box.top() : run.box.bottom()}) {
        for (int x = run.box.left(); x <= run.box.right(); ++x) {
            const QRgb ground = picture.pixel(QPoint(x, y) * picture.devicePixelRatio());
            contrasts.push_back(contrastOf(blend(run.colour, ground), ground));
        }
    }
    std::ranges::sort(contrasts);
    return contrasts[contrasts.size() / 4];
}

} // namespace

QList<Lettering> letteringOf(QWidget &window)
{
    const QImage picture = window.grab().toImage();
    SpiedImage canvas(window.size());
    window.render(&canvas);

    QList<Lettering> all;
    for (const TextRun &run : std::as_const(canvas.spy.runs)) {
        const QWidget *owner = window.childAt(run.box.center());
        if (owner && !owner->isEnabled())
            continue;
        const int size = QFontInfo(run.font).pixelSize();
        all << Lettering{run.text, contrastOfRun(run, picture),
                         size >= (run.font.bold() ? 19 : 24)};
    }
    return all;
}

} // namespace fowl::test
