#include "support/suite.h"
#include "text/names.h"

namespace fowl::test {

class NamesTest : public QObject
{
    Q_OBJECT

private slots:
    void aNameIsTidied()
    {
        QCOMPARE(Names::tidy("  Mary \t Ann\n"), "Mary Ann");
        QCOMPARE(Names::tidy("Zoe\u0308"), "Zo\u00eb");
        QCOMPARE(Names::tidy("\u1106\u1175\u11ab"), "민");
    }

    void lengthIsCountedAsAReaderWould_data()
    {
        QTest::addColumn<QString>("character");
        QTest::newRow("Latin") << "W";
        QTest::newRow("Hangul") << "뷁";
        QTest::newRow("Hangul in NFD") << "\u1106\u1175\u11ab";
        QTest::newRow("an accent that does not compose") << "q\u0308";
        QTest::newRow("emoji") << "\U0001F986";
        QTest::newRow("flag") << "\U0001F1F0\U0001F1F7";
        QTest::newRow("family") << "\U0001F468\u200D\U0001F469\u200D\U0001F467";
    }

    void lengthIsCountedAsAReaderWould()
    {
        QFETCH(QString, character);
        QVERIFY(!Names::check(Names::tidy(character.repeated(12)), {}));
        QCOMPARE(Names::check(Names::tidy(character.repeated(13)), {}), NameProblem::TooLong);
    }

    void aBadNameIsRefused_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<NameProblem>("problem");
        QTest::newRow("empty") << "" << NameProblem::Empty;
        QTest::newRow("spaces") << " \u3000\u00a0" << NameProblem::Empty;
        QTest::newRow("zero width") << "\u200b" << NameProblem::Empty;
        QTest::newRow("Hangul filler") << "\u3164" << NameProblem::Empty;
        QTest::newRow("control") << "A\al" << NameProblem::Unprintable;
        QTest::newRow("right to left") << QString("Al") + QChar(0x202e) << NameProblem::Unprintable;
        QTest::newRow("piled accents") << "q" + QString(500, QChar(0x0308)) << NameProblem::TooLong;
        QTest::newRow("taken") << " Ana " << NameProblem::Taken;
        QTest::newRow("taken, in NFD") << "\u1106\u1175\u11ab" << NameProblem::Taken;
    }

    void aBadNameIsRefused()
    {
        QFETCH(QString, typed);
        QFETCH(NameProblem, problem);
        QCOMPARE(Names::check(Names::tidy(typed), {"Ana", "민"}), problem);
    }

    void onlyANewNameMustLookUnlikeTheOthers()
    {
        for (const char *twin : {"ANA", "An\u200ba", "Ana\u3164", "\uff21na", "Ana\ufe0f"}) {
            QCOMPARE(Names::checkNew(twin, {"Ben", "Ana"}), NameProblem::Taken);
            QVERIFY(!Names::check(twin, {"Ben", "Ana"}));
        }
        QVERIFY(!Names::checkNew("Aña", {"Ana", "A na"}));
    }
};

const bool hasNamesTest = addSuite<NamesTest>("names_test");

} // namespace fowl::test

#include "names_test.moc"
