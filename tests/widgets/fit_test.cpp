#include "support/crowded_game.h"
#include "support/suite.h"
#include "widgets/kit/scale.h"
#include "widgets/misfits.h"
#include "widgets/table/card_page.h"
#include "widgets/table/cover_page.h"
#include "widgets/tour.h"

#include <QApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace fowl::test {

/// Every page and dialog fits every screen, with a full table and the longest names. If FOWL_FRAMES
/// names a folder, a picture of each is saved there.
class FitTest : public QObject
{
    Q_OBJECT

    /// The game is played at the last of them. CMakeLists.txt runs this suite again at 150%.
    static QList<QSize> windows()
    {
        if (qApp->devicePixelRatio() > 1)
            return {{1280, 641}};
        return {{3840, 2160}, {2560, 1080}, {1024, 768}, Scale::smallestWindow};
    }

    static void prepare(Table &table)
    {
        table.window().setUpdatesEnabled(false); // Painting would take most of the time.
        table.window().resize(windows().last());
        Table::settle();
    }

    void inspect(const Table &table, const QString &stop)
    {
        const QSize size = table.window().size();
        const QString place = QString("%1 at %2x%3").arg(stop).arg(size.width()).arg(size.height());
        for (const QString &fault : misfitsOf(table))
            m_faults << place + ": " + fault;
    }

    void inspectAtEverySize(const Table &table, const QString &stop)
    {
        for (const QSize size : windows()) {
            table.window().resize(size);
            Table::settle();
            QCOMPARE(table.window().size(), size);
            inspect(table, stop);
            photograph(table, stop);
        }
    }

    static void photograph(const Table &table, const QString &stop)
    {
        const QString folder = qEnvironmentVariable("FOWL_FRAMES");
        if (folder.isEmpty())
            return;
        QWidget &window = *table.front().window();
        table.window().setUpdatesEnabled(true);
        window.grab().save(QString("%1/%2 %3x%4 %5.jpg")
                               .arg(folder, QTest::currentDataTag())
                               .arg(table.window().width())
                               .arg(table.window().height())
                               .arg(stop));
        table.window().setUpdatesEnabled(false);
    }

    /// The classes that the forms of pages and dialogs are for.
    static QSet<QByteArray> screensWithAForm()
    {
        static const QRegularExpression screen("<class>(fowl::\\w+(Page|Dialog))</class>");
        QSet<QByteArray> classes;
        for (const QFileInfo &form : QDir(FOWL_FORMS).entryInfoList({"*.ui"})) {
            QFile file(form.filePath());
            if (!file.open(QIODevice::ReadOnly))
                continue;
            if (const auto match = screen.match(QString::fromUtf8(file.readAll()));
                match.hasMatch())
                classes << match.captured(1).toLatin1();
        }
        return classes;
    }

    QStringList m_faults;

private slots:
    void init() { m_faults.clear(); }

    void cleanup()
    {
        m_faults.removeDuplicates();
        for (const QString &fault : m_faults)
            qWarning().noquote() << fault;
        QVERIFY(m_faults.isEmpty());
    }

    void everyStopOfTheTourFits_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<QChar>("letter");
        QTest::addRow("en") << Language::English << QChar('W');
        QTest::addRow("ko") << Language::Korean << QChar(u'뷁');
    }

    void everyStopOfTheTourFits()
    {
        QFETCH(Language, language);
        QFETCH(QChar, letter);
        QSet<QByteArray> unseen = screensWithAForm();
        QVERIFY(unseen.contains("fowl::HomePage"));
        Tour::takeEveryLeg({language, letter, prepare}, [&](Table &table, const QString &stop) {
            inspectAtEverySize(table, stop);
            unseen.removeIf([&](const QByteArray &name) {
                return table.front().inherits(name) || table.window().page()->inherits(name);
            });
        });
        if (qEnvironmentVariableIsEmpty("FOWL_TOUR_LEG")) {
            for (const QByteArray &name : unseen)
                m_faults << "the tour never stops at " + name;
        }
    }

    void theHelpOfEveryRoleFits()
    {
        for (const Language language : {Language::English, Language::Korean}) {
            Table table(language);
            prepare(table);
            table.click("helpButton");
            table.find("topicList").setFocus();
            for (const Role role : allRoles) {
                table.press(Qt::Key_Down);
                inspect(table, QString("help of role %1").arg(codeOf(role)));
            }
        }
    }

    void anyNumberOfPlayersFitsRoundThePond()
    {
        Table table;
        prepare(table);
        for (int players = minPartySize; players <= maxPartySize; ++players) {
            table.game().abandon();
            table.game().start(partyDealtAtRandom({{Role::Duck, 1}, {Role::Goose, players - 1}}));
            table.game().pause();
            Table::settle();
            QVERIFY(table.sees("pond"));
            inspect(table, QString("%1 players").arg(players));
        }
    }

    void aCrowdedGameFits_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<int>("players");
        QTest::addColumn<QChar>("letter");
        QTest::addColumn<NightKind>("night");
        // Each language meets each alphabet, and so does each size of table.
        const auto sealed = NightKind::SealedOrders;
        QTest::addRow("en, 20, Hangul") << Language::English << 20 << QChar(u'뷁') << sealed;
        QTest::addRow("ko, 20, W") << Language::Korean << 20 << QChar('W') << sealed;
        QTest::addRow("en, 12, W") << Language::English << 12 << QChar('W') << sealed;
        QTest::addRow("ko, 12, Hangul") << Language::Korean << 12 << QChar(u'뷁') << sealed;
        for (const Language language : {Language::English, Language::Korean}) {
            QTest::addRow("%s, 12, W, role order", qPrintable(codeOf(language)))
                << language << 12 << QChar('W') << NightKind::RoleOrder;
        }
    }

    /// Every turn of a round in which all roles are at work.
    void aCrowdedGameFits()
    {
        QFETCH(Language, language);
        QFETCH(int, players);
        QFETCH(QChar, letter);
        QFETCH(NightKind, night);
        const CrowdedGame game(players, letter, night);
        Table table(language);
        prepare(table);
        table.game().start(game.party);
        table.proceed();
        table.press(Qt::Key_Escape); // for the cover's longer note
        for (; table.game().isPlaying(); table.step(game.moves)) {
            const QString page = table.window().page()->metaObject()->className();
            if (table.shows<CardPage>() || table.shows<CoverPage>())
                inspect(table, page);
            else
                inspectAtEverySize(table, page);
            QVERIFY(table.game().table().round <= 1);
        }
        inspectAtEverySize(table, "results");
        table.press(Qt::Key_Escape);
        inspect(table, "ending");
        table.click("logButton");
        inspect(table, "log");
    }
};

const bool hasFitTest = addSuite<FitTest>("fit_test");

} // namespace fowl::test

#include "fit_test.moc"
