#include "library/enrolment.h"
#include "model/proposed_deck.h"
#include "setup/party_editor.h"
#include "support/parties.h"
#include "support/suite.h"
#include "text/names.h"

namespace fowl::test {

class PartyEditorTest : public QObject
{
    Q_OBJECT

    static PartyEditor editorOf(const Party &party)
    {
        return {party, deckChoiceOf(party),
                [random = Random(1)]() mutable { return random.next(); }};
    }

    static Party partyOf(int players, Style style)
    {
        Party party = partyDealtAtRandom(proposedDeck(players, style, DeckKind::First));
        party.rules = withStyle({}, style);
        return party;
    }

private slots:
    void namesAreEnoughForAnyNumberOfPlayers()
    {
        PartyEditor editor = editorOf({});
        for (int players = 1; players <= maxPartySize; ++players) {
            QCOMPARE(editor.addPlayer(QString::number(players)), "");
            QCOMPARE(editor.deck(), proposedDeck(players, Style::Classic, DeckKind::First));
            QCOMPARE(editor.deck().size(), players);
            QCOMPARE(editor.advice().level == Advice::Level::CannotStart, players < minPartySize);
            QCOMPARE(editor.advice().level == Advice::Level::Ready, players > minPartySize);
        }
        QVERIFY(editor.addPlayer("One more").contains("at most 20"));
        QCOMPARE(editor.party().size(), maxPartySize);
    }

    void anEditedDeckKeepsItsRolesAsPlayersComeAndGo()
    {
        using enum Role;
        PartyEditor editor =
            editorOf(partyDealtAtRandom(proposedDeck(5, Style::Classic, DeckKind::Mixed)));
        editor.chooseDeck(DeckKind::Mixed);
        for (const Role role : {Falcon, Assassin, Mortician})
            editor.setCardCount(role, 0);
        for (const Role role : {Duck, Detective, Dodo})
            editor.setCardCount(role, 1);
        editor.addPlayer("Fay");
        QCOMPARE(editor.deck(), (Deck{{Duck, 1}, {Detective, 1}, {Dodo, 1}, {Goose, 3}}));
        editor.removePlayer(0);
        editor.removePlayer(0);
        QCOMPARE(editor.deck(), (Deck{{Duck, 1}, {Detective, 1}, {Dodo, 1}, {Goose, 1}}));
        editor.proposeDeck();
        editor.addPlayer("Gus");
        QCOMPARE(editor.deck(), proposedDeck(5, Style::Classic, DeckKind::Mixed));
    }

    void countsStayWithinTheirLimits()
    {
        PartyEditor editor =
            editorOf(partyDealtAtRandom(proposedDeck(5, Style::Classic, DeckKind::Mixed)));
        editor.setCardCount(Role::Falcon, 2);
        editor.setCardCount(Role::Duck, -1);
        QCOMPARE(editor.deck().count(Role::Falcon), 1);
        QCOMPARE(editor.deck().count(Role::Duck), 0);
    }

    void aPlayerMayKeepTheirNameButNotTakeAnother()
    {
        PartyEditor editor = editorOf(smallParty());
        QCOMPARE(editor.renamePlayer(0, " Ana"), "");
        QVERIFY(editor.renamePlayer(0, "Ben").contains("already"));
        QCOMPARE(Names::of(editor.party()), Names::of(smallParty()));
    }

    void aSurpriseIsNeverDealtByHand()
    {
        PartyEditor editor = editorOf(partyOfEveryRole());
        editor.chooseDeck(SurpriseDeck());
        QVERIFY(editor.isSurprise() && !editor.party().dealtByHand);
        editor.setDealtByHand(true);
        QVERIFY(!editor.isSurprise());
        QCOMPARE(editor.partyToPlay().deck, editor.deck());
    }

    void aDealThatNobodyChoseKeepsItsRolesAsPlayersGo()
    {
        using enum Role;
        const Party stored = partyDealtByHand({Duck, Dodo, Vulture, Goose, Goose, Goose, Goose});
        PartyEditor editor = editorOf(stored.withoutSecrets());
        for (int left = 6; left >= 4; --left) {
            editor.removePlayer(0);
            QCOMPARE(editor.deck(), (Deck{{Duck, 1}, {Dodo, 1}, {Vulture, 1}, {Goose, left - 3}}));
        }
    }

    void threeAreWarnedOnlyWhereTheFirstKillDecides()
    {
        QVERIFY(editorOf(partyOf(3, Style::Classic)).advice().text.contains("first killer"));
        QVERIFY(editorOf(partyOf(3, Style::Party)).advice().text.startsWith("A short case"));
    }

    void noLeastTimeIsWarnedOfWhereSomebodyWatches()
    {
        PartyEditor editor = editorOf(partyOf(8, Style::Party));
        editor.setOptions({.minTurnSeconds = 0});
        QCOMPARE(editor.advice().level, Advice::Level::Warning);
        QVERIFY(editor.advice().text.contains("gives a plain goose away"));
        for (Seat seat = 1; seat < 8; ++seat)
            editor.setBot(seat, BotLevel::Sharp);
        QCOMPARE(editor.advice().level, Advice::Level::Ready);
    }

    void aChosenDeckFollowsTodaysProposal()
    {
        const Deck stored{{Role::Duck, 1}, {Role::Vulture, 1}, {Role::Goose, 6}};
        PartyEditor editor = editorOf({});
        editor.open(partyDealtAtRandom(stored), DeckKind::First);
        QCOMPARE(editor.deck(), proposedDeck(8, Style::Classic, DeckKind::First));
        editor.open(partyDealtAtRandom(stored), OwnDeck());
        QCOMPARE(editor.deck(), stored);
    }

    void theWildDeckIsAnotherEachTime()
    {
        PartyEditor editor = editorOf(partyOf(8, Style::Party));
        editor.chooseDeck(DeckKind::Wild);
        const Deck first = editor.deck();
        editor.open(editor.party(), editor.deckChoice());
        QCOMPARE(editor.deck(), first);
        editor.readyForNextGame();
        const Deck second = editor.deck();
        editor.chooseDeck(DeckKind::Wild);
        QVERIFY(first != second && second != editor.deck());
        QCOMPARE(deckChoiceOf(editor.party()), DeckChoice(DeckKind::Wild));
    }

    void aKillLimitBelowOneCannotStart()
    {
        PartyEditor editor = editorOf(smallParty());
        editor.setRules({.killLimit = 0});
        QCOMPARE(editor.advice().level, Advice::Level::CannotStart);
    }
};

const bool hasPartyEditorTest = addSuite<PartyEditorTest>("party_editor_test");

} // namespace fowl::test

#include "party_editor_test.moc"
