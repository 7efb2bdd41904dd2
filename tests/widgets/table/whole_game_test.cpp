#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "text/names.h"
#include "text/role_text.h"
#include "widgets/recap/results_dialog.h"
#include "widgets/setup/setup_dialog.h"
#include "widgets/table/cover_page.h"
#include "widgets/title/home_page.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>

namespace fowl::test {

/// From the home page to the results, by clicks.
class WholeGameTest : public QObject
{
    Q_OBJECT

    using enum Ability;
    using enum Role;

    struct Story {
        const char *name;
        std::vector<Role> roles;
        Moves moves;
        int rounds;
        const char *english;
        const char *korean;
    };

    static std::vector<Story> stories()
    {
        constexpr Seat all = Move::everyone;
        return {
            {"geese",
             {Goose, Duck, Detective, Mortician, Goose},
             {{1, 1, Kill, {0}},
              {1, 2, Investigate, {1}},
              {1, 3, Examine, {0}},
              {2, all, Vote, {1}}},
             2,
             "The geese win!",
             "거위의 승리!"},
            {"ducks",
             {Goose, Goose, Duck, Goose},
             {{1, 2, Kill, {0}}, {1, all, Vote, {1}}},
             1,
             "The ducks win!",
             "오리의 승리!"},
            {"falcon",
             {Duck, Goose, Goose, Falcon},
             {{1, 3, Kill, {0}}, {1, all, Vote, {1}}},
             1,
             "The Falcon wins!",
             "송골매의 승리!"},
            {"dodo",
             {Dodo, Duck, Goose, Goose},
             {{1, 1, Kill, {2}}, {1, all, Vote, {0}}},
             1,
             "The Dodo Bird wins!",
             "도도새의 승리!"},
            {"draw",
             {Goose, Assassin, Goose},
             {{1, 1, Kill, {0}}, {1, 1, Assassinate, {2, Goose}}, {1, 1, Vote, {1}}},
             1,
             "A draw",
             "무승부"},
        };
    }

    static void winForTheGeese(Table &table)
    {
        table.start(smallParty());
        table.playUntil(Stage::Over, {{1, Move::everyone, Vote, {0}}});
    }

    /// Plays the first lap, and notes the role on each card.
    static QStringList readCards(Table &table)
    {
        QStringList roles;
        for (Seat seat = 0; seat < table.game().party().size(); ++seat) {
            table.playUntil(Stage::Night, {}, seat);
            table.proceed();
            roles << table.text("roleLabel");
        }
        return roles;
    }

private slots:
    void everyEnding_data()
    {
        QTest::addColumn<int>("index");
        QTest::addColumn<Language>("language");
        QTest::addColumn<NightKind>("night");
        int index = 0;
        for (const Story &story : stories()) {
            for (const Language language : {Language::English, Language::Korean}) {
                const QByteArray row = story.name + (", " + codeOf(language)).toLatin1();
                QTest::newRow(row + ", sealed") << index << language << NightKind::SealedOrders;
                QTest::newRow(row + ", role order") << index << language << NightKind::RoleOrder;
            }
            ++index;
        }
    }

    void everyEnding()
    {
        QFETCH(int, index);
        QFETCH(Language, language);
        QFETCH(NightKind, night);
        const Story story = stories()[index];
        const Party party = partyDealtByHand(story.roles, {.night = night}, {"민준", "수아"});

        Table table(language);
        table.start(party);
        QCOMPARE(table.game().table().rules.night, night);
        table.playUntil(Stage::Over, story.moves);

        QVERIFY(table.shows<ResultsDialog>());
        QCOMPARE(table.game().table().round, story.rounds);
        const QString headline = table.text("headline");
        QVERIFY2(headline.contains(language == Language::Korean ? story.korean : story.english),
                 qPrintable(headline));
        for (Seat seat = 0; seat < party.size(); ++seat) {
            QCOMPARE(table.text(QString("seat%1").arg(seat)),
                     Names::of(party)[seat] + '\n' + RoleText::name(story.roles[seat]));
        }
    }

    void playAgainKeepsNamesAndDeckAndDealsAnew()
    {
        Table table;
        table.start(partyDealtAtRandom({{Duck, 1}, {Dodo, 1}, {Detective, 1}, {Goose, 2}}));
        const Party party = table.game().party();
        const QStringList first = readCards(table);
        const auto dodo = static_cast<Seat>(first.indexOf(RoleText::name(Dodo)));
        table.playUntil(Stage::Over, {{1, Move::everyone, Vote, {dodo}}});

        table.click("againButton");
        QVERIFY(table.shows<CoverPage>());
        QCOMPARE(table.game().party(), party);
        QCOMPARE(table.game().table().living.size(), 5);
        const QStringList second = readCards(table);
        QVERIFY(second != first);
        QVERIFY(std::ranges::is_permutation(second, first));
    }

    void changeTheSetupKeepsTheGroup()
    {
        Table table;
        winForTheGeese(table);
        table.click("setupButton");
        QVERIFY(table.shows<SetupDialog>());
        table.addPlayers({"Fay"});
        table.click("startButton");
        table.click("beginButton");
        QCOMPARE(table.game().names().join(' '), "Ana Ben Cho Dev Eli Fay");
    }

    void quitClosesEveryWindow()
    {
        Table table;
        winForTheGeese(table);
        table.click("quitButton");
        QVERIFY(std::ranges::none_of(QApplication::topLevelWidgets(), &QWidget::isVisible));
    }

    void theResultSurvivesAnEnterAndCanBeShownAgain()
    {
        Table table;
        winForTheGeese(table);
        table.press(Qt::Key_Return);
        QVERIFY(table.shows<ResultsDialog>());
        table.press(Qt::Key_Escape);
        QVERIFY(!table.shows<ResultsDialog>());
        table.proceed();
        QVERIFY(table.shows<ResultsDialog>());
    }

    void leavingForTheTitleAsksFirst()
    {
        Table table;
        table.start(smallParty());
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            table.clickInMenu("menuButton", "homeAction");
            QVERIFY(table.shows<QMessageBox>());
            table.click(*qobject_cast<QMessageBox *>(&table.front())->button(answer));
            QCOMPARE(table.shows<HomePage>(), answer == QMessageBox::Yes);
            QCOMPARE(table.game().hasGame(), answer == QMessageBox::No);
        }
    }
};

const bool hasWholeGameTest = addSuite<WholeGameTest>("whole_game_test");

} // namespace fowl::test

#include "whole_game_test.moc"
