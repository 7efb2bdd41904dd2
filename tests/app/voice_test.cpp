#include "sound/voice.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/table/card_page.h"

#include <QAction>
#include <QMessageBox>
#include <QMutex>

namespace fowl::test {

/// Stands in for a speech system that has a voice for one language.
class SpeechTape
{
public:
    explicit SpeechTape(QLocale::Language language) : m_language(language) {}

    Voice::Opener opener()
    {
        return [this] { return std::make_unique<Device>(*this); };
    }

    QStringList notes() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_notes;
    }
    QString last() const { return notes().isEmpty() ? QString() : notes().last(); }

private:
    struct Device final : SpeechDevice {
        explicit Device(SpeechTape &owner) : tape(owner) {}
        bool chooseVoice(QLocale::Language language) override
        {
            return language == tape.m_language;
        }
        void setGain(double) override {}
        void say(const QString &sentence) override { tape.note(sentence); }
        void stop() override { tape.note("stop"); }

        SpeechTape &tape;
    };

    void note(const QString &what)
    {
        const QMutexLocker lock(&m_mutex);
        m_notes << what;
    }

    QLocale::Language m_language;
    mutable QMutex m_mutex;
    QStringList m_notes;
};

class VoiceTest : public QObject
{
    Q_OBJECT

    using enum Role;

    /// All that can be heard of a round, with its time. Ana and Eli swap their cards in the twins;
    /// whichever is the duck kills Cho, and then the table exiles Dev.
    static QStringList hearRound(Seat duck, const HouseRules &rules, Language language)
    {
        std::vector<Role> roles{Detective, Goose, Goose, Goose, Detective, Goose};
        roles[duck] = Duck;
        Table table(language);
        table.preferences().setReadsAloud(true);
        QStringList heard;
        const auto note = [&](const QString &what) {
            // A moderator's night takes as long as the moderator makes it.
            const bool isTimed = rules.night != NightKind::RoleOrder;
            heard << (isTimed ? QString::number(table.clock().now().count()) + ' ' + what : what);
        };
        const SoundBoard *sounds = &table.services().sounds;
        const QObject ears;
        connect(sounds, &SoundBoard::announced, &ears, note);
        connect(sounds, &SoundBoard::nightFell, &ears, [&] { note("night"); });
        connect(sounds, &SoundBoard::cued, &ears, [&] { note("cue"); });
        table.game().start(partyDealtByHand(roles, rules, {"Ana", "민준", "지우"}));
        Table::settle();
        table.playUntil(Stage::Verdict,
                        {{1, duck, Ability::Kill, {2}}, {1, Move::everyone, Ability::Vote, {3}}});
        return heard;
    }

private slots:
    void twinGamesSpeakAlike_data()
    {
        QTest::addColumn<NightKind>("night");
        QTest::addColumn<Language>("language");
        QTest::newRow("sealed orders") << NightKind::SealedOrders << Language::English;
        QTest::newRow("role order") << NightKind::RoleOrder << Language::Korean;
    }

    void twinGamesSpeakAlike()
    {
        QFETCH(NightKind, night);
        QFETCH(Language, language);
        const QStringList heard = hearRound(0, {.night = night}, language);
        QCOMPARE(hearRound(4, {.night = night}, language), heard);
        QVERIFY(!heard.filter("민준").isEmpty());
        QCOMPARE(heard.filter("("), QStringList()); // Every particle has been chosen.
    }

    void itIsOffAtFirstAndNeverSpeaksOverACard()
    {
        SpeechTape tape(QLocale::English);
        Table table;
        SoundBoard &sounds = table.services().sounds;
        const Voice voice(sounds, tape.opener());
        table.game().start(smallParty());
        Table::settle();
        table.clickInMenu("menuButton", "voiceAction");
        QTRY_COMPARE(tape.notes(), QStringList{"The voice is on."});

        table.playUntil(Stage::Night, {}, 1);
        QTRY_COMPARE(tape.last(), "Pass the laptop to Ben.");
        table.proceed();
        QVERIFY(table.shows<CardPage>());
        QTRY_COMPARE(tape.last(), "stop");
        const qsizetype before = tape.notes().size();
        sounds.announce("A slip.");
        table.press(Qt::Key_Escape);
        QTRY_COMPARE(tape.notes().mid(before), (QStringList{"stop", "Pass the laptop to Ben."}));

        table.preferences().setVolume(0);
        QTRY_COMPARE(tape.last(), "stop");
    }

    void theSwitchSaysWhenThereIsNoVoice()
    {
        SpeechTape tape(QLocale::Korean);
        Table table;
        const Voice voice(table.services().sounds, tape.opener());
        const auto *entry = table.window().findChild<QAction *>("voiceAction");
        table.clickInMenu("menuButton", "voiceAction");
        QTRY_VERIFY(table.shows<QMessageBox>());
        QVERIFY(table.texts().join(' ').contains("no English voice"));
        QCOMPARE(entry->text(), "Read aloud (no voice for this language)");
        QCOMPARE(tape.notes(), QStringList());

        table.preferences().setLanguage(Language::Korean);
        Table::settle();
        QVERIFY(!entry->text().contains('('));
        table.services().sounds.announce("안녕");
        QTRY_COMPARE(tape.last(), "안녕");
    }
};

const bool hasVoiceTest = addSuite<VoiceTest>("voice_test");

} // namespace fowl::test

#include "voice_test.moc"
