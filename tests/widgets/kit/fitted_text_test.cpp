#include "support/suite.h"
#include "widgets/kit/fitted_text.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QFontMetricsF>
#include <QPainter>

namespace fowl::test {

class FittedTextTest : public QObject
{
    Q_OBJECT

    static constexpr qreal tall = 2000;

    static qreal widthOf(const QString &text)
    {
        return QFontMetricsF(QApplication::font()).horizontalAdvance(text);
    }

    static QStringList linesOf(const QString &text, qreal width)
    {
        return FittedText(text, QApplication::font(), {width, tall}, Qt::AlignLeft).lines();
    }

private slots:
    void initTestCase() { theme::apply(); }

    void koreanBreaksOnlyAtSpacesWhateverTheWidth()
    {
        const QString text = "거위 사이에 숨은 Ana는 밤마다 새를 해칩니다. 2라운드에도 그럴까요?";
        for (int width = qCeil(widthOf("2라운드에도")) + 2; width < widthOf(text); ++width) {
            const QStringList lines = linesOf(text, width);
            QVERIFY(lines.size() > 1);
            QCOMPARE(lines.join(' '), text);
        }
    }

    void aWordWiderThanTheBoxIsBrokenAndNotLost()
    {
        const QString text = "이름은 뷁뷁뷁뷁뷁뷁뷁뷁뷁뷁뷁뷁 입니다";
        const QStringList lines = linesOf(text, widthOf("뷁뷁뷁뷁뷁") + 2);
        QCOMPARE(lines.first(), "이름은");
        QCOMPARE(lines[1], "뷁뷁뷁뷁뷁");
        for (const qreal width : {0, 1, 5, 40})
            QCOMPARE(linesOf(text, width).join("").remove(' '), QString(text).remove(' '));
    }

    void aLineThatEndsEarlyIsStillCentred()
    {
        const QSizeF box(widthOf("거위 오리오리오리") + 2, tall);
        const auto firstLineOf = [&box](const QString &text) {
            QImage picture(qCeil(box.width()), 18, QImage::Format_RGB32);
            picture.fill(Qt::white);
            QPainter painter(&picture);
            FittedText(text, QApplication::font(), box, Qt::AlignHCenter).paint(painter, {});
            return picture;
        };
        const auto leftEdgeOf = [](const QImage &picture) {
            for (int x = 0;; ++x) {
                for (int y = 0; y < picture.height(); ++y) {
                    if (x == picture.width() || qGray(picture.pixel(x, y)) < 200)
                        return x;
                }
            }
        };
        const int alone = leftEdgeOf(firstLineOf("거위"));
        QVERIFY(alone > box.width() / 4 && alone < box.width() / 2);
        QVERIFY(std::abs(leftEdgeOf(firstLineOf("거위 오리오리오리오리")) - alone) <= 1);
    }

    void textShrinksUntilItFitsAndStaysInItsBox()
    {
        QFont large = QApplication::font();
        large.setPixelSize(40);
        int before = 0;
        for (int height = 70; height < 400; height += 3) {
            const QSizeF box(200, height);
            const FittedText text("밤사이 Ana, Ben, 그리고 하늘이 살해당했습니다.", large, box, {});
            QVERIFY(text.fits());
            QVERIFY(QRectF({}, box).contains(text.bounds({})));
            QVERIFY(text.pixelSize() >= std::exchange(before, text.pixelSize()));
            QVERIFY(height > 100 || text.pixelSize() < 30);
        }
        QCOMPARE(before, 40);
    }

    void noTextFitsAnywhereAtItsOwnSize()
    {
        const FittedText nothing({}, QApplication::font(), {100, 0}, Qt::AlignLeft);
        QVERIFY(nothing.fits());
        QCOMPARE(nothing.pixelSize(), QApplication::font().pixelSize());
    }
};

const bool hasFittedTextTest = addSuite<FittedTextTest>("fitted_text_test");

} // namespace fowl::test

#include "fitted_text_test.moc"
