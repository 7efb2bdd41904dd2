#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "widgets/recap/results_dialog.h"

namespace fowl::test {

/// Games with the optional roles, from the setup to the result, through the real widgets.
class RoleGamesTest : public QObject
{
    Q_OBJECT

    using enum Role;

    /// Plays until the seat's card asks for the ability in that round.
    static void playUntilAsked(Table &table, const Moves &moves, int round, Seat seat,
                               Ability ability)
    {
        while (!table.sees("seatTiles") || table.game().table().round != round ||
               table.card().seat != seat || table.card().question->ability != ability) {
            if (!table.game().isPlaying() || table.game().table().round > round)
                throw std::runtime_error("the card never asks for that");
            table.step(moves);
        }
    }

    static bool says(const Table &table, const QString &path, const QString &words)
    {
        const bool found = table.text(path).contains(words);
        if (!found)
            qWarning() << path << "says" << table.text(path);
        return found;
    }

private slots:
    void theNewGeeseAndDucksUseTheirRules()
    {
        constexpr Seat sheriff = 0, vigilante = 1, bodyguard = 2, canadian = 3, spy = 4,
                       professional = 5, detective = 6, goose = 7;
        const Moves moves{{1, bodyguard, Ability::Guard, {detective}},
                          {1, professional, Ability::Kill, {detective}},
                          {1, detective, Ability::Investigate, {professional}},
                          {1, spy, Ability::Vote, {canadian}},
                          {2, spy, Ability::Kill, {canadian}},
                          {2, vigilante, Ability::Kill, {spy}},
                          {2, sheriff, Ability::Kill, {goose}},
                          {3, Move::everyone, Ability::Vote, {professional}}};
        Table table;
        table.start(partyDealtByHand(
            {Sheriff, Vigilante, Bodyguard, Canadian, Spy, Professional, Detective, Goose}));

        playUntilAsked(table, moves, 1, bodyguard, Ability::Guard);
        QCOMPARE(table.text("roleLabel"), "Bodyguard Goose");
        QCOMPARE(table.text("promptLabel"), "Whom do you guard tonight?");
        playUntilAsked(table, moves, 1, detective, Ability::Investigate);
        QCOMPARE(table.game().table().living, (SeatSet{0, 1, 3, 4, 5, 6, 7}));
        table.step(moves);
        QCOMPARE(table.text("answerLabel"), "Fay has harmed nobody tonight.");

        playUntilAsked(table, moves, 2, spy, Ability::Kill);
        QVERIFY(says(table, "notes", "The role of Dev: Canadian Goose."));
        playUntilAsked(table, moves, 2, professional, Ability::Kill);
        QVERIFY(says(table, "notes", "kill Gus, and a bodyguard died instead"));
        table.playUntil(Stage::Dawn, moves);
        QCOMPARE(table.text("detailLabel").split('\n').filter(" by "),
                 QStringList{"Dev was killed in the night, by Eli!"});
        QCOMPARE(table.game().table().living, (SeatSet{vigilante, professional, detective}));

        playUntilAsked(table, moves, 3, vigilante, Ability::Kill);
        QCOMPARE(table.text("hintLabel"), "You have no attempt left.");
        table.playUntil(Stage::Over, moves);
        QVERIFY(table.shows<ResultsDialog>());
        QCOMPARE(table.game().recap()->revelation.winner, geese);
    }

    void theVultureHidesABodyAndWins()
    {
        const Moves moves{{1, 1, Ability::Kill, {5}},
                          {1, 0, Ability::Eat, {5}},
                          {1, 2, Ability::Examine, {5}},
                          {2, 1, Ability::Kill, {4}},
                          {2, 0, Ability::Eat, {4}}};
        Table table;
        table.start(partyDealtByHand({Vulture, Duck, Mortician, Goose, Goose, Goose}));
        playUntilAsked(table, moves, 1, 0, Ability::Eat);
        QVERIFY(says(table, "hintLabel", "2 more meals"));
        table.step(moves);
        QCOMPARE(table.text("answerLabel"), "You make a meal of Fay.");

        playUntilAsked(table, moves, 2, 2, Ability::Examine);
        QVERIFY(says(table, "notes", "The role of Fay: Goose."));
        table.pick({5});
        QVERIFY(says(table, "statusLabel", "That body has been eaten."));
        table.playUntil(Stage::Over, moves);
        QVERIFY(says(table, "headline", "Vulture"));
        QCOMPARE(table.text("winnersLabel"), "Well played, Ana.");
    }

    void thePigeonInfectsAllAndWins()
    {
        const Moves moves{
            {1, 0, Ability::Infect, {1}}, {2, 0, Ability::Infect, {2}}, {2, 1, Ability::Kill, {3}}};
        Table table(Language::Korean);
        table.start(partyDealtByHand({Pigeon, Duck, Goose, Goose}));
        playUntilAsked(table, moves, 1, 0, Ability::Infect);
        QVERIFY(says(table, "hintLabel", "3"));
        playUntilAsked(table, moves, 2, 0, Ability::Infect);
        QVERIFY(says(table, "hintLabel", "2"));
        table.playUntil(Stage::Over, moves);
        QVERIFY(says(table, "headline", "비둘기"));
    }
};

const bool hasRoleGamesTest = addSuite<RoleGamesTest>("role_games_test");

} // namespace fowl::test

#include "role_games_test.moc"
