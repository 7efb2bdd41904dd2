#include "model/proposed_deck.h"
#include "setup/party_editor.h"
#include "support/parties.h"
#include "support/suite.h"
#include "text/names.h"

namespace fowl::test {

class PartyEditorTest : public QObject
{
    Q_OBJECT

private slots:
    void namesAreEnoughForAnyNumberOfPlayers()
    {
        PartyEditor editor;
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
        PartyEditor editor(partyDealtAtRandom(proposedDeck(5, Style::Classic, DeckKind::Mixed)));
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
        PartyEditor editor(partyDealtAtRandom(proposedDeck(5, Style::Classic, DeckKind::Mixed)));
        editor.setCardCount(Role::Falcon, 2);
        editor.setCardCount(Role::Duck, -1);
        QCOMPARE(editor.deck().count(Role::Falcon), 1);
        QCOMPARE(editor.deck().count(Role::Duck), 0);
    }

    void aPlayerMayKeepTheirNameButNotTakeAnother()
    {
        PartyEditor editor(smallParty());
        QCOMPARE(editor.renamePlayer(0, " Ana"), "");
        QVERIFY(editor.renamePlayer(0, "Ben").contains("already"));
        QCOMPARE(Names::of(editor.party()), Names::of(smallParty()));
    }

    void aSurpriseIsNeverDealtByHand()
    {
        PartyEditor editor(partyOfEveryRole());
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
        PartyEditor editor(stored.withoutSecrets(), [] { return 1U; });
        for (int left = 6; left >= 4; --left) {
            editor.removePlayer(0);
            QCOMPARE(editor.deck(), (Deck{{Duck, 1}, {Dodo, 1}, {Vulture, 1}, {Goose, left - 3}}));
        }
    }

    void aKillLimitBelowOneCannotStart()
    {
        PartyEditor editor(smallParty());
        editor.setRules({.killLimit = 0});
        QCOMPARE(editor.advice().level, Advice::Level::CannotStart);
    }
};

const bool hasPartyEditorTest = addSuite<PartyEditorTest>("party_editor_test");

} // namespace fowl::test

#include "party_editor_test.moc"
