#include "play/pace.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "text/recap_text.h"
#include "widgets/kit/fit_label.h"
#include "widgets/kit/tile.h"
#include "widgets/recap/results_dialog.h"
#include "widgets/table/card_page.h"
#include "widgets/table/cover_page.h"
#include "widgets/table/discussion_page.h"
#include "widgets/table/pause_page.h"
#include "widgets/table/pointing_page.h"

#include <QListWidget>
#include <QPushButton>
#include <QScrollBar>

namespace fowl::test {

/// Games with bots, through the real widgets.
class BotTableTest : public QObject
{
    Q_OBJECT

    using enum Ability;
    using enum Role;

    /// The only duck has seat 0, so a person there decides who dies.
    static Party sevenWith(SeatSet people, NightKind night = NightKind::SealedOrders)
    {
        return withBots(partyDealtByHand({Duck, Detective, Goose, Goose, Goose, Goose, Goose},
                                         {.night = night}),
                        people);
    }

    static Party withBots(Party party, SeatSet people)
    {
        for (Seat seat = 0; seat < party.size(); ++seat) {
            if (!people.contains(seat))
                party.players[seat].bot = BotLevel::Sharp;
        }
        return party;
    }

    static void listen(Table &table)
    {
        table.clock().advance(100 * pace::talk);
        Table::settle();
    }

    static void chooseRemark(const Table &table, Remark remark)
    {
        const auto &list = table.find<QListWidget>("remarkList");
        int row = 0;
        while (list.item(row)->data(Qt::UserRole) != static_cast<int>(remark))
            ++row;
        table.clickAt(
            list.viewport()->mapTo(&table.front(), list.visualItemRect(list.item(row)).center()));
    }

    /// Ben claims to be the detective, and to have caught a bird.
    static void denounce(const Table &table, Seat seat)
    {
        for (const Remark remark : {Remark::Claim, Remark::FoundKiller}) {
            table.click("sayButton");
            table.select("speakerBox", 1);
            chooseRemark(table, remark);
            QVERIFY(!table.find("sayButton").isEnabled() && !table.find("seat1").isEnabled());
            table.click(remark == Remark::Claim ? QString("role%1").arg(codeOf(Detective))
                                                : QString("seat%1").arg(seat));
            table.click("sayButton");
        }
    }

    static QStringList clippedIn(const QWidget &front)
    {
        QStringList names;
        if (front.width() > 1280 || front.height() > 720)
            names << front.objectName();
        for (const QWidget *widget : front.findChildren<QWidget *>()) {
            if (!widget->isVisible() || widget->isWindow() || widget->size().isEmpty())
                continue;
            bool fits = widget->parentWidget()->rect().contains(widget->geometry());
            if (const auto *label = qobject_cast<const FitLabel *>(widget))
                fits &= label->text().isEmpty() || label->fitted().fits();
            else if (const auto *tile = qobject_cast<const Tile *>(widget))
                fits &= tile->fittedTitle().fits();
            else if (const auto *list = qobject_cast<const QListWidget *>(widget))
                fits &= list->horizontalScrollBar()->maximum() == 0;
            else if (qobject_cast<const QPushButton *>(widget))
                fits &= widget->width() >= widget->sizeHint().width();
            if (!fits)
                names << widget->objectName();
        }
        return names;
    }

private slots:
    void aFactIsTwoClicksAway()
    {
        Party party = sevenWith({2}, NightKind::Tracks);
        party.rules.gentleFirstNight = true;
        Table table;
        table.game().start(party);
        while (table.game().table().stage != Stage::Discussion)
            table.step();
        table.unlock();
        table.click("sayButton");
        const auto &list = table.find<QListWidget>("factList");
        const QString words = list.item(0)->text();
        table.clickAt(
            list.viewport()->mapTo(&table.front(), list.visualItemRect(list.item(0)).center()));
        const Said said = table.game().table().talk().back();
        QVERIFY(said.seat == 2 && said.statement.grounds != Grounds());
        QVERIFY(table.text("talkList").contains(words));
    }

    void theLaptopNeverGoesToABot_data()
    {
        QTest::addColumn<NightKind>("night");
        QTest::addColumn<int>("people");
        QTest::addColumn<bool>("openVote");
        for (const int people : {1, 2}) {
            QTest::addRow("sealed, %d", people) << NightKind::SealedOrders << people << false;
            QTest::addRow("role order, %d", people) << NightKind::RoleOrder << people << false;
            QTest::addRow("open vote, %d", people) << NightKind::SealedOrders << people << true;
        }
    }

    void theLaptopNeverGoesToABot()
    {
        QFETCH(NightKind, night);
        QFETCH(int, people);
        QFETCH(bool, openVote);
        const SeatSet seats = people == 1 ? SeatSet{2} : SeatSet{2, 5};
        Party party = withBots(partyOfEveryRole(night), seats);
        party.rules.pointing = openVote;
        Table table;
        table.game().start(party);
        int cards = 0;
        int covers = 0;
        for (; table.game().isPlaying() && !table.playsItself(); table.step()) {
            Table::settle();
            if (table.game().table().round > 6)
                break; // A duck that never kills can last for ever.
            if (table.shows<CoverPage>()) {
                QVERIFY(
                    QStringList({"Cho", "Fay", "the moderator"}).contains(table.text("nameLabel")));
                ++covers;
            } else if (table.shows<CardPage>()) {
                QVERIFY(seats.contains(table.card().seat));
                ++cards;
            } else if (table.shows<PointingPage>()) {
                table.point({});
                for (const auto &[voter, target] : table.game().screen().ballots)
                    QVERIFY(seats.contains(voter));
            }
        }
        QVERIFY(cards > 0);
        QCOMPARE(covers > 0, people > 1);
    }

    void aPersonsWordSwaysTheVote_data()
    {
        QTest::addColumn<Seat>("denounced");
        QTest::addColumn<bool>("openVote");
        QTest::newRow("the truth") << 0 << false;
        QTest::newRow("a lie, in an open vote") << 3 << true;
    }

    void aPersonsWordSwaysTheVote()
    {
        QFETCH(Seat, denounced);
        QFETCH(bool, openVote);
        Party party = sevenWith({0, 1});
        party.rules.pointing = openVote;
        Table table;
        table.game().start(party);
        table.playUntil(Stage::Discussion, {{1, 0, Kill, {6}}});
        listen(table);
        denounce(table, denounced);
        QVERIFY(table.text("talkList").contains("Ben: “My card is the Detective Goose.”"));
        table.playUntil(Stage::Verdict);
        QCOMPARE(table.text("headline"), table.game().names()[denounced] + " is exiled.");
    }

    void theTalkIsPacedAndKeptInTheLogAndTheRecap()
    {
        Table table;
        table.game().start(sevenWith({0, 1}));
        table.playUntil(Stage::Discussion, {{1, 0, Kill, {6}}});
        for (const int lines : {0, 1, 1}) { // A line stays for as long as it takes to read.
            QCOMPARE(table.find<QListWidget>("talkList").count(), lines);
            table.clock().advance(pace::talk);
        }
        denounce(table, 0);
        listen(table);
        const QStringList talk = table.text("talkList").split('\n');
        table.click("logButton");
        QCOMPARE(table.text("entryList").split('\n').last(talk.size()), talk);
        table.press(Qt::Key_Escape);

        table.playUntil(Stage::Over);
        QString recap;
        const QList<RecapChapter> chapters = RecapText(*table.game().recap()).chapters();
        for (const RecapSection &section : chapters[1].sections) {
            for (const RecapLine &line : section.lines)
                recap += line.plainText();
        }
        for (const QString &line : talk)
            QVERIFY2(recap.contains(line.section(u'“', 1).chopped(1)), qPrintable(line));
    }

    void theGamePlaysItselfOnceThePeopleAreOut()
    {
        Table table;
        table.game().start(sevenWith({2}));
        table.game().removePlayer(2);
        QSet<QString> pages;
        for (int look = 0; table.game().isPlaying(); ++look) {
            QVERIFY(look < 200);
            Table::settle();
            if (table.sees("watchButton"))
                table.click("watchButton");
            pages << table.window().page()->metaObject()->className();
            QVERIFY(!table.sees("sayButton"));
            table.clock().advance(pace::spectating - std::chrono::seconds(1));
        }
        Table::settle();
        QCOMPARE(pages,
                 QSet<QString>({"fowl::DawnPage", "fowl::DiscussionPage", "fowl::VerdictPage"}));
        QVERIFY(table.shows<ResultsDialog>());
    }

    void aPauseOrASecondLookHoldsTheTalk()
    {
        Table table;
        table.game().start(sevenWith({0}));
        table.playUntil(Stage::Discussion);
        table.press(Qt::Key_F3);
        listen(table);
        QVERIFY(table.shows<PausePage>());
        table.proceed();

        table.clickInMenu("menuButton", "secondLookAction");
        QVERIFY(!table.sees("seat1"));
        table.click("seat0");
        listen(table);
        QVERIFY(table.shows<CardPage>());
        QVERIFY(table.game().table().talk().empty());
        table.proceed();
        listen(table);
        QVERIFY(table.find<QListWidget>("talkList").count() > 0);
    }

    void aResumedGameKeepsItsBotsAndTheirTalk()
    {
        const QTemporaryDir folder;
        std::optional<Table> table(std::in_place, Language::English, 1, folder.path());
        table->game().start(sevenWith({0}));
        table->playUntil(Stage::Discussion);
        table->clock().advance(pace::talk);
        const QString talk = table->text("talkList");
        QVERIFY(!talk.isEmpty());

        table.emplace(Language::English, 2, folder.path());
        table->click("resumeButton");
        QCOMPARE(table->text("talkList"), talk);
        listen(*table);
        QStringList lines = table->text("talkList").split('\n');
        QVERIFY(lines.size() > 2);
        QCOMPARE(lines.removeDuplicates(), 0);
        table->proceed();
        QVERIFY(table->shows<CardPage>() && table->card().seat == 0);
    }

    void aFullPondFits()
    {
        for (const auto &[language, letter] :
             {std::pair(Language::English, u'W'), {Language::Korean, u'뷁'}}) {
            std::vector<Role> roles = nightRoles();
            roles.resize(maxPartySize, Goose);
            QStringList names;
            for (Seat seat = 0; seat < maxPartySize; ++seat)
                names << QString(11, QChar(letter)) + QChar(letter - seat);
            Table table(language);
            table.game().start(withBots(partyDealtByHand(roles, {}, names), {0, 1, 2}));
            table.playUntil(Stage::Discussion);
            listen(table);
            QCOMPARE(clippedIn(table.front()).join(' '), "");

            table.click("sayButton");
            chooseRemark(table, Remark::FoundRole);
            table.click("seat19");
            table.click(QString("role%1").arg(codeOf(Professional)));
            QCOMPARE(clippedIn(table.front()).join(' '), "");
            table.press(Qt::Key_Escape);
        }
    }
};

const bool hasBotTableTest = addSuite<BotTableTest>("bot_table_test");

} // namespace fowl::test

#include "bot_table_test.moc"
