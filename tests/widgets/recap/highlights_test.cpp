#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "text/highlights.h"
#include "widgets/recap/highlights_card.h"
#include "widgets/recap/highlights_dialog.h"

#include <QClipboard>
#include <QGuiApplication>

namespace fowl::test {

/// What is shared of a game, and how the recap tells ghosts and changes of role.
class HighlightsTest : public QObject
{
    Q_OBJECT

    using enum Ability;
    using enum Role;

    static QStringList plain(const QList<RecapLine> &lines)
    {
        QStringList texts;
        for (const RecapLine &line : lines)
            texts << line.plainText();
        return texts;
    }

    static Recap play(Table &table, const Party &party, const Moves &moves)
    {
        table.game().start(party);
        table.playUntil(Stage::Over, moves);
        return *table.game().recap();
    }

    Recap m_eventful;

private slots:
    /// Ben is recruited and then exiled, Fay dies for Eli, and the ghost of Eli votes.
    void initTestCase()
    {
        Table table;
        constexpr Seat all = Move::everyone;
        m_eventful =
            play(table,
                 partyDealtByHand({Recruiter, Goose, Detective, Goose, Lover, Lover, Goose, Goose}),
                 {{1, 0, Recruit, {1}},
                  {1, 3, Suspect, {1}},
                  {2, 0, Kill, {4}},
                  {2, 2, Investigate, {0}},
                  {2, all, Vote, {0}},
                  {3, all, Vote, {1}}});
        m_eventful.revelation.deeds.push_back({3, 4, Vote, {1}, {Effect::Done}});
    }

    void threeTurningPointsAreToldInTheirOrder()
    {
        const Translations english(Language::English);
        const Highlights highlights(m_eventful);
        QCOMPARE(plain(highlights.turningPoints()),
                 (QStringList{
                     "Round 1: Ana talked Ben into joining the ducks.",
                     "Round 2: The table found out Ana, the Recruiter Duck.",
                     "Round 3: At last the table caught Ben, the Duck, and the pond was safe."}));
    }

    void anAwardGoesToOneOrTwoPlayersOrToNone()
    {
        Table table;
        Recap recap =
            play(table, partyDealtByHand({Duck, Goose, Goose, Goose, Goose}),
                 {{1, 1, Suspect, {0}}, {1, 2, Suspect, {0}}, {1, Move::everyone, Vote, {0}}});
        // Four voted against the duck.
        QCOMPARE(plain(Highlights(recap).awards()), QStringList{"Best nose: Ben, Cho"});
    }

    void theRecapTellsEachBirdAsItWasThen()
    {
        const Translations english(Language::English);
        QStringList lines;
        for (const RecapChapter &chapter : RecapText(m_eventful).chapters()) {
            for (const RecapSection &section : chapter.sections)
                lines << plain(section.lines);
        }
        for (const char *line : {"Ben: Goose → Duck", "Ben (Goose): Skipped the vote.",
                                 "Ben: began as Goose, now Duck", "Ben (Duck): Ben is exiled.",
                                 "Fay (Lover Goose): Died of a broken heart.",
                                 "Fay (Lover Goose): Fay was killed in the night.",
                                 "The ghost of Eli (Lover Goose): Voted for Ben.",
                                 "Ben (Duck): Innocent, and accused 1 time"})
            QVERIFY2(lines.contains(line), line);
    }

    void oneClickPutsTheCardOnTheClipboard()
    {
        Table table;
        Recap recap = play(table, partyDealtByHand({Duck, Goose, Goose, Goose}),
                           {{1, 0, Kill, {3}}, {1, Move::everyone, Vote, {0}}});
        const QImage card = highlightsCard(recap);
        const QStringList words = card.text("Description").split('\n');
        for (const char *part : {"The geese win!", "Dev", "Duck", "Sharpest ballot", "Ben, Cho",
                                 "Ana, the Duck, killed Dev in the night."})
            QVERIFY2(words.contains(part), part);
        for (const bool fromRecap : {false, true}) {
            QGuiApplication::clipboard()->clear();
            if (fromRecap)
                table.click("recapButton");
            table.click("highlightsButton");
            QVERIFY(table.shows<HighlightsDialog>());
            QCOMPARE(QGuiApplication::clipboard()->image(), card);
            table.press(Qt::Key_Return);
        }
        recap.party.players[1].plumage = Plumage{9, 9};
        QVERIFY(highlightsCard(recap) != card);
    }
};

const bool hasHighlightsTest = addSuite<HighlightsTest>("highlights_test");

} // namespace fowl::test

#include "highlights_test.moc"
