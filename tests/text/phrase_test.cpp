#include "support/suite.h"
#include "text/card_text.h"
#include "text/language.h"
#include "text/narration.h"
#include "text/phrase.h"

#include <QRegularExpression>

namespace fowl::test {

/// Names in sentences, and the Korean particles after them.
class PhraseTest : public QObject
{
    Q_OBJECT

    /// Every kind of sentence that the narration and the cards build round a name.
    static QStringList sentencesAbout(const QString &name)
    {
        const Narration narration({name});
        QStringList all;
        for (const Event &event :
             std::initializer_list<Event>{Died{0}, Died{0, true}, PlayerLeft{0}, LookedAgain{0},
                                          VoteHeld{0, true}, VoteHeld{0, false, {{0, 1, {0}}}}})
            all << narration.tell(event);

        const CardText card({name});
        for (int ability = 0; ability <= static_cast<int>(Ability::Vote); ++ability) {
            if (Ability(ability) == Ability::Chore)
                continue; // It is aimed at nobody.
            for (int effect = 0; effect <= static_cast<int>(Effect::FoundHarmless); ++effect) {
                const Deed deed{1, 0, Ability(ability), {0, Role::Goose}, {Effect(effect)}};
                all << card.recount(deed) << card.answer(deed);
            }
        }
        for (const Role role : allRoles) {
            const Deed deed{1, 0, Ability::Assassinate, {0, role}, {Effect::Done, role}};
            all << card.recount(deed) << card.answer(deed);
        }
        return all;
    }

private slots:
    void theParticleFitsTheName_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("forms");
        const QString neutral = "_님은 _님이 _님을 _님과 _님으로 _님이다";
        QTest::newRow("consonant") << "민준"
                                   << "은 이 을 과 으로 이다";
        QTest::newRow("vowel") << "수아"
                               << "는 가 를 와 로 다";
        QTest::newRow("rieul") << "하늘"
                               << "은 이 을 과 로 이다";
        QTest::newRow("double final with rieul") << "닭"
                                                 << "은 이 을 과 으로 이다";
        QTest::newRow("first syllable") << "가"
                                        << "는 가 를 와 로 다";
        QTest::newRow("last syllable") << "힣"
                                       << "은 이 을 과 으로 이다";
        QTest::newRow("ends in Hangul") << "DJ 수아"
                                        << "는 가 를 와 로 다";
        QTest::newRow("Latin") << "Ben" << neutral;
        QTest::newRow("digit") << "7" << neutral;
        QTest::newRow("ends in a digit") << "수아2" << neutral;
        QTest::newRow("emoji") << "\U0001F986" << neutral;
    }

    void theParticleFitsTheName()
    {
        QFETCH(QString, name);
        QFETCH(QString, forms);
        QCOMPARE(fill("%1은(는) %1이(가) %1을(를) %1과(와) %1(으)로 %1(이)다", {name}),
                 name + forms.replace(' ', ' ' + name).replace('_', ' '));
    }

    void particlesCanBeLeftAsWritten()
    {
        QCOMPARE(fill("%1은(는)", {"수아"}, Particles::AsWritten), "수아은(는)");
    }

    void aNameIsNeverReadAsAPattern()
    {
        QCOMPARE(fill("%1 and %2", {"%2", "%1"}), "%2 and %1");
        QCOMPARE(fill("%1%2", {"수아", "은(는)"}), "수아은(는)");
        QCOMPARE(fill("%3 of %1: 100%", {"Al"}), "%3 of Al: 100%");
    }

    void everySentenceKeepsTheNameAsTyped()
    {
        for (const Language language : {Language::English, Language::Korean}) {
            const Translations translations(language);
            const QStringList plain = sentencesAbout("Xyz");
            QVERIFY(plain.filter("Xyz").size() > plain.size() / 2);
            for (const char *name : {"<b>Al</b>", "A&B", "%1", "%2", "%n", "은(는)"})
                QCOMPARE(sentencesAbout(name), QStringList(plain).replaceInStrings("Xyz", name));
        }
    }

    /// Catches a translation that has one form built in, or spells the pair in an unknown way.
    void everyKoreanSentenceChoosesItsParticles()
    {
        const Translations korean(Language::Korean);
        const QRegularExpression unchosen(R"(\([은는이가을를과와으]\))");
        const QRegularExpression wrong(
            "수아(은|이|을|과|으로)|민준(는|가|를|와|로)|하늘(는|가|를|와|으로)");
        for (const char *name : {"수아", "민준", "하늘", "Ben"}) {
            QCOMPARE(sentencesAbout(name).filter(unchosen), QStringList());
            QCOMPARE(sentencesAbout(name).filter(wrong), QStringList());
        }
        QVERIFY(Narration({"민준"}).verdict({0, true}).startsWith("민준은 "));
        QVERIFY(Narration({"수아"}).verdict({0, true}).startsWith("수아는 "));
        QVERIFY(Narration({"Ben"}).verdict({0, true}).startsWith("Ben 님은 "));
    }
};

const bool hasPhraseTest = addSuite<PhraseTest>("phrase_test");

} // namespace fowl::test

#include "phrase_test.moc"
