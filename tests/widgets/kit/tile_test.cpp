#include "support/suite.h"
#include "support/text_spy.h"
#include "widgets/kit/tile.h"

namespace fowl::test {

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
            const QList<TextRun> texts = textRunsOf(tile);
            QCOMPARE(texts.size(), 2);
            for (const TextRun &text : texts) {
                QCOMPARE(text.painterOpacity, 1.0);
                QCOMPARE(text.colour.alpha() == 255, isEnabled);
            }
        }
    }
};

const bool hasTileTest = addSuite<TileTest>("tile_test");

} // namespace fowl::test

#include "tile_test.moc"
