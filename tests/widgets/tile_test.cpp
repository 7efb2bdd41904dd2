#include "support/suite.h"
#include "widgets/parts/tile.h"

#include <QPaintEngine>

namespace fowl::test {

namespace {

/// Paints nothing, and notes how each text was to be painted.
class TextRecorder : public QPaintEngine
{
public:
    struct Text {
        qreal painterOpacity;
        int penAlpha;
    };
    QList<Text> texts;

    TextRecorder() : QPaintEngine(AllFeatures) {}

    void drawTextItem(const QPointF &, const QTextItem &) override
    {
        texts << Text{state->opacity(), state->pen().color().alpha()};
    }

    bool begin(QPaintDevice *) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState &) override {}
    void drawPath(const QPainterPath &) override {}
    void drawPixmap(const QRectF &, const QPixmap &, const QRectF &) override {}
    Type type() const override { return User; }
};

QList<TextRecorder::Text> textsOf(QWidget &widget)
{
    struct Canvas : QImage {
        using QImage::QImage;
        QPaintEngine *paintEngine() const override { return &recorder; }
        mutable TextRecorder recorder;
    } canvas(widget.size(), QImage::Format_RGB32);
    widget.render(&canvas, {}, {}, {});
    return canvas.recorder.texts;
}

} // namespace

class TileTest : public QObject
{
    Q_OBJECT

private slots:
    /// A full table has twenty such tiles. See theme::faded() for why the painter must stay opaque.
    void aDisabledTileFadesItsTextByThePenAlone()
    {
        Tile tile(Sprite::ofRole(Role::Duck), Tile::Use::Choice);
        tile.setLabels("Mina", "Duck");
        tile.resize(160, 160);
        for (const bool isEnabled : {true, false}) {
            tile.setEnabled(isEnabled);
            const QList<TextRecorder::Text> texts = textsOf(tile);
            QCOMPARE(texts.size(), 2);
            for (const TextRecorder::Text &text : texts) {
                QCOMPARE(text.painterOpacity, 1.0);
                QCOMPARE(text.penAlpha, isEnabled ? 255 : 102);
            }
        }
    }
};

const bool hasTileTest = addSuite<TileTest>("tile_test");

} // namespace fowl::test

#include "tile_test.moc"
