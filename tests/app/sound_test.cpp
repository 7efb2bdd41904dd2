#include "sound/speaker.h"
#include "sound/wave.h"
#include "support/files.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/table/card_page.h"
#include "widgets/title/lobby.h"

#include <QAction>
#include <QLibrary>
#include <QMutex>
#include <QRegularExpression>
#include <QSemaphore>
#include <QThread>
#include <QtEndian>

namespace fowl::test {

/// Stands in for a sound system, and notes what the sound thread asks of it.
class SoundTape
{
public:
    Speaker::Opener opener()
    {
        return [this] {
            note("open");
            return std::make_unique<Device>(*this);
        };
    }

    QStringList notes() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_notes;
    }
    QString last() const { return notes().isEmpty() ? QString() : notes().last(); }
    QStringList played() const { return notes().filter(QRegularExpression("^:/")); }

private:
    struct Device final : SoundDevice {
        explicit Device(SoundTape &owner) : tape(owner) {}
        void play(const QString &resource, double gain) override { tape.note(resource + at(gain)); }
        void loop(const QString &resource, double gain) override
        {
            tape.note("loop " + resource + at(gain));
        }
        static QString at(double gain)
        {
            return gain < 1 ? QString(" at %1").arg(gain, 0, 'f', 2) : QString();
        }
        void stop() override { tape.note("stop"); }

        SoundTape &tape;
    };

    void note(const QString &what)
    {
        const QMutexLocker lock(&m_mutex);
        m_notes << what;
    }

    mutable QMutex m_mutex;
    QStringList m_notes;
};

class SoundTest : public QObject
{
    Q_OBJECT

    static void playToTheEnd(Table &table)
    {
        table.playUntil(Stage::Over, {{1, Move::everyone, Ability::Vote, {0}}});
    }

    static void chooseVolume(const Table &table, int volume)
    {
        table.window().findChild<QAction *>(QString("volume%1").arg(volume))->trigger();
    }

    QTemporaryDir m_nowhere;

private slots:
    void initTestCase()
    {
        // A sound server that does not exist, so that the tests are silent on any machine.
        qputenv("PULSE_SERVER", "unix:" + m_nowhere.filePath("pulse").toLocal8Bit());
        qputenv("PIPEWIRE_REMOTE", m_nowhere.filePath("pipewire").toLocal8Bit());
    }

    void eachMomentHasItsSoundAndTheNightRunsThroughEveryTurn()
    {
        SoundTape tape;
        Table table;
        const Speaker speaker(table.services().sounds, tape.opener());
        table.game().start(smallParty());
        Table::settle();
        const QStringList night{"open", "loop :/sounds/night.wav"};
        QTRY_COMPARE(tape.notes(), night);
        table.playUntil(Stage::Night, {}, 4);
        QCOMPARE(tape.notes(), night);

        table.playUntil(Stage::Dawn);
        QTRY_COMPARE(tape.notes(), (night + QStringList{"stop", ":/sounds/dawn.wav"}));
        table.proceed();
        table.clock().advance(std::chrono::minutes(3));
        QTRY_COMPARE(tape.last(), ":/sounds/time-up.wav");
        table.proceed();
        QTRY_COMPARE(tape.last(), "stop");
        table.playUntil(Stage::Verdict, {{1, Move::everyone, Ability::Vote, {0}}});
        QTRY_COMPARE(tape.last(), ":/sounds/duck.wav");
        table.proceed();
        QTRY_COMPARE(tape.last(), ":/sounds/geese-win.wav");
    }

    void everyCueHasAFileOfItsOwn()
    {
        SoundTape tape;
        Table table;
        const Speaker speaker(table.services().sounds, tape.opener());
        QSet<QByteArray> waves;
        for (int cue = 0; cue <= static_cast<int>(Cue::LoneWin); ++cue) {
            table.services().sounds.play(static_cast<Cue>(cue));
            QTRY_COMPARE(tape.played().size(), cue + 1);
            const QByteArray wave = bytesOf(tape.last());
            QCOMPARE(qFromLittleEndian<qint32>(wave.constData() + 24), Wave::rate);
            QCOMPARE(wave.mid(Wave::headerSize - 8, 4), "data");
            QVERIFY(!waves.contains(wave));
            waves << wave;
        }
    }

    void aNewVolumeIsHeardAtOnceAndKept()
    {
        SoundTape tape;
        Table table;
        const Speaker speaker(table.services().sounds, tape.opener());
        chooseVolume(table, 35);
        QTRY_COMPARE(tape.last(), ":/sounds/count.wav at 0.12");
        table.game().start(smallParty());
        QTRY_COMPARE(tape.last(), "loop :/sounds/night.wav at 0.12");
        chooseVolume(table, 65);
        QTRY_COMPARE(tape.last(), "loop :/sounds/night.wav at 0.42");
    }

    void theNightRestsForAPauseTheMuteSwitchAndTheTitle()
    {
        SoundTape tape;
        Table table;
        const Speaker speaker(table.services().sounds, tape.opener());
        table.game().start(smallParty());
        Table::settle();
        const auto restsAndGoesOn = [&](auto rest, auto goOn) {
            QTRY_VERIFY(tape.last().startsWith("loop"));
            rest();
            QTRY_COMPARE(tape.last(), "stop");
            goOn();
            QTRY_VERIFY(tape.last().startsWith("loop"));
        };
        restsAndGoesOn([&] { chooseVolume(table, 0); }, [&] { chooseVolume(table, 100); });
        restsAndGoesOn([&] { table.press(Qt::Key_F3); }, [&] { table.proceed(); });
        restsAndGoesOn([&] { table.window().findChild<Lobby *>()->showHome(); },
                       [&] { table.click("resumeButton"); });
    }

    void theTimerDoesNotRingDuringASecondLook()
    {
        Table table;
        table.game().start(smallParty());
        Table::settle();
        table.playUntil(Stage::Discussion);
        int cues = 0;
        connect(&table.services().sounds, &SoundBoard::cued, &table.window(), [&] { ++cues; });
        table.game().offerSecondLook(2);
        Table::settle();
        table.proceed();
        table.clock().advance(std::chrono::minutes(10));
        QVERIFY(table.shows<CardPage>());
        QCOMPARE(cues, 0);
        table.proceed();
        table.clock().advance(std::chrono::minutes(10));
        QCOMPARE(cues, 2); // the last ten seconds, and their end
    }

    void theMuteSwitchKeepsTheDeviceShut()
    {
        SoundTape tape;
        Table table;
        const Speaker speaker(table.services().sounds, tape.opener());
        chooseVolume(table, 0);
        table.game().start(smallParty());
        Table::settle();
        table.playUntil(Stage::Ballots);
        QCOMPARE(tape.notes(), QStringList());
    }

    void aSlowDeviceHoldsUpNothingAndPlaysNothingLate()
    {
        SoundTape tape;
        QSemaphore ready;
        Table table;
        const Speaker speaker(table.services().sounds, [&] {
            if (QThread::currentThread() != thread())
                ready.acquire();
            return tape.opener()();
        });
        table.game().start(smallParty());
        Table::settle();
        table.playUntil(Stage::Ballots);
        table.proceed();
        const QStringList early = tape.notes();
        ready.release();
        QCOMPARE(early, QStringList());
        QTRY_COMPARE(tape.last(), "stop");
        QCOMPARE(tape.notes().filter(".wav"), QStringList());
    }

    void withNoModuleTheGameGoesOn()
    {
        std::atomic<int> attempts = 0;
        Table table;
        const Speaker speaker(table.services().sounds, [&] {
            auto device = openSoundDevice(); // No module lies next to the tests.
            ++attempts;
            return device;
        });
        table.game().start(smallParty());
        Table::settle();
        playToTheEnd(table);
        QTRY_COMPARE(attempts.load(), 1);
    }

    void withNoSoundServerTheGameGoesOn()
    {
        if (QString(FOWL_SOUND_MODULE).isEmpty())
            QSKIP("built without sound");
        const auto make = QLibrary::resolve(FOWL_SOUND_MODULE, "fowlMakeSoundDevice");
        QVERIFY(make);
        std::atomic<bool> hasPlayed = false;
        Table table;
        const Speaker speaker(table.services().sounds, [&] {
            std::unique_ptr<SoundDevice> device(reinterpret_cast<SoundDevice *(*)()>(make)());
            device->play(":/sounds/dawn.wav", 1);
            hasPlayed = true;
            return device;
        });
        table.game().start(smallParty());
        Table::settle();
        playToTheEnd(table);
        QTRY_VERIFY_WITH_TIMEOUT(hasPlayed, 60'000);
    }

    void theProgramLinksNeitherSoundNorSpeech()
    {
        QFile program(FOWL_PROGRAM);
        QVERIFY(program.open(QIODevice::ReadOnly));
        const QByteArray bytes = program.readAll();
        QVERIFY(bytes.contains("Widgets"));
        QVERIFY(!bytes.contains("libpulse") && !bytes.contains("libspeechd"));
        QVERIFY(!bytes.contains("Qt6Multimedia") && !bytes.contains("QtMultimedia"));
        QVERIFY(!bytes.contains("Qt6TextToSpeech") && !bytes.contains("QtTextToSpeech"));
    }
};

const bool hasSoundTest = addSuite<SoundTest>("sound_test");

} // namespace fowl::test

#include "sound_test.moc"
