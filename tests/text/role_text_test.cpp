#include "model/style.h"
#include "support/suite.h"
#include "text/role_text.h"

#include <QRegularExpression>

namespace fowl::test {

/// A role's words say only what is true of the deck and the rules.
class RoleTextTest : public QObject
{
    Q_OBJECT

    using enum Role;

    static QString allWordsOf(Role role, const Setting &setting)
    {
        return QStringList{RoleText::glance(role, setting), RoleText::ability(role, setting),
                           RoleText::goal(role, setting), RoleText::tip(role, setting)}
            .join(' ');
    }

private slots:
    void noRoleSpeaksOfOneThatIsNotInTheDeck()
    {
        for (const Style style : allStyles) {
            for (const Role role : allRoles) {
                Deck deck{{Duck, 1}, {Goose, 4}};
                deck.setCount(role, 2);
                // A frame is nothing but what a detective sees.
                deck.setCount(Detective, role == Framer || role == Detective ? 1 : 0);
                const QString words = allWordsOf(role, {withStyle({}, style), deck});
                for (const Role other : allRoles) {
                    QVERIFY2(deck.count(other) > 0 ||
                                 !words.contains(RoleText::key(other), Qt::CaseInsensitive),
                             qPrintable(words));
                }
            }
        }
    }

    void inAShortCaseNoCardSpeaksOfAPlayersDeath()
    {
        static const QRegularExpression fullGame("may kill|you are killed|die together|they die|"
                                                 "dies, so|is left|half of");
        for (const Role role : allRoles) {
            Deck deck{{Duck, 1}, {Goose, 2}};
            deck.setCount(role, 2);
            const Setting setting{withStyle({}, Style::Party), deck};
            const QString words = allWordsOf(role, setting);
            QCOMPARE(setting.isShortCase(), fitsShortCase(role));
            QVERIFY2(!setting.isShortCase() || !words.contains(fullGame), qPrintable(words));
        }
    }

    void theFalconsBallotIsASkipOnlyWhereItIsSecret()
    {
        QVERIFY(RoleText::ability(Falcon, {}).contains("skip"));
        QVERIFY(!RoleText::ability(Falcon, {{.pointing = true}}).contains("skip"));
        QVERIFY(RoleText::ability(Falcon, {{.pointing = true, .countsInSecret = true}})
                    .contains("skip"));
    }

    void withTracksNoClueIsAboutTonightAlone()
    {
        for (const Role role : {Detective, Tracker, Framer, Duck}) {
            const QString words = allWordsOf(role, {{.night = NightKind::Tracks}});
            QVERIFY2(!words.contains("tonight"), qPrintable(words));
        }
    }
};

const bool hasRoleTextTest = addSuite<RoleTextTest>("role_text_test");

} // namespace fowl::test

#include "role_text_test.moc"
