#include "support/suite.h"
#include "widgets/theme.h"
#include "widgets/typeface.h"

#include <QApplication>
#include <QFontDatabase>
#include <QGlyphRun>
#include <QPainterPath>
#include <QRawFont>
#include <QTextLayout>

namespace fowl::test {

/// Whatever a name is made of shows.
class TypefaceTest : public QObject
{
    Q_OBJECT

    static QList<QGlyphRun> glyphsOf(const QString &text, const QFont &font)
    {
        QTextLayout layout(text, font);
        layout.beginLayout();
        layout.createLine();
        layout.endLayout();
        return layout.glyphRuns();
    }

    /// How many of a range of characters are drawn with ink, and not as the box for a missing one.
    static int inked(char16_t first, char16_t last, QFont font)
    {
        font.setHintingPreference(QFont::PreferNoHinting); // which is quicker
        int count = 0;
        for (char16_t letter = first; letter <= last; ++letter) {
            const QGlyphRun run = glyphsOf(QChar(letter), font).value(0);
            const quint32 glyph = run.glyphIndexes().value(0);
            count += glyph != 0 && !run.rawFont().pathForGlyph(glyph).boundingRect().isEmpty();
        }
        return count;
    }

private slots:
    void initTestCase()
    {
        theme::apply();
        QVERIFY(typeface::hasKorean());
    }

    void everySyllableAndEveryLetterBeingTypedHasInk()
    {
        for (const QFont::Weight weight : {QFont::Normal, QFont::Bold}) {
            QFont font = QApplication::font();
            font.setWeight(weight);
            QCOMPARE(inked(u'가', u'힣', font), 11172);
            QCOMPARE(inked(u'ㄱ', u'ㅣ', font), 51);
        }
    }

    void theMeterNoticesAFontWithEmptyGlyphs()
    {
        if (!QFontDatabase::hasFamily("NanumSquareRound"))
            QSKIP("NanumSquareRound is not installed");
        QCOMPARE(inked(u'뀽', u'뀽', QFont("NanumSquareRound")), 0);
    }

    void anEmojiFallsBackToTheSystemsFont()
    {
        const QStringList emojiFonts = QFontDatabase::families().filter("Emoji");
        if (emojiFonts.isEmpty())
            QSKIP("No emoji font is installed");
        for (const char *emoji : {"🦆", "😀"}) {
            const QGlyphRun run = glyphsOf(emoji, QApplication::font()).value(0);
            QVERIFY(run.glyphIndexes().value(0) != 0);
            QVERIFY2(emojiFonts.contains(run.rawFont().familyName()), emoji);
        }
        QCOMPARE(glyphsOf("민준 2 #", QApplication::font()).size(), 1);
    }
};

const bool hasTypefaceTest = addSuite<TypefaceTest>("typeface_test");

} // namespace fowl::test

#include "typeface_test.moc"
