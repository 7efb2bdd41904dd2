#pragma once

#include "model/roster.h"
#include "system/entropy.h"

#include <QObject>
#include <QString>

namespace fowl {

/// What the setup has to say about a party as it stands.
struct Advice {
    enum class Level : std::uint8_t { Ready, Warning, CannotStart };

    Level level = Level::Ready;
    QString text;
};

/// The setup dialog's state and logic: it edits a Party and says whether that can play.
class PartyEditor : public QObject
{
    Q_OBJECT

public:
    /// The entropy is for the decks that are drawn, and for deals by hand.
    PartyEditor(Party party, const DeckChoice &choice, Entropy entropy, QObject *parent = nullptr);

    /// A deck that the choice no longer yields is replaced. If the party is dealt by hand and its
    /// roles have been forgotten, they are dealt again.
    void open(Party party, const DeckChoice &choice);
    /// Once a game has begun with it: forgets a deal by hand, and draws the next wild deck.
    void readyForNextGame();

    const Party &party() const { return m_party; }
    /// The cards that would be in play, however they are dealt.
    Deck deck() const { return Deck::of(m_party.cards()); }
    const DeckChoice &deckChoice() const { return m_choice; }
    /// While it is, deck() is only a stand-in, and is not to be shown.
    bool isSurprise() const;
    /// With the surprise drawn, if there is to be one.
    Party partyToPlay();
    Advice advice() const;

    // These four return why they refuse, or an empty string.
    QString checkName(const QString &name, std::optional<Seat> seat = std::nullopt) const;
    QString seatPerson(const Person &person, Seat seat);
    QString addPlayer(const QString &typedName);
    QString renamePlayer(Seat seat, const QString &typedName);

    /// A table of fewer is offered bots to bring it up to this size.
    int comfortableSize() const;
    void addBots(int count);
    /// None makes the seat a person's.
    void setBot(Seat seat, std::optional<BotLevel> level);

    /// As many as there are.
    void setPlayers(std::vector<Player> players);
    void removePlayer(Seat seat);
    void swapPlayers(Seat a, Seat b);
    void assignRole(Seat seat, Role role);

    /// Plain geese make up the difference, as far as they can.
    void setCardCount(Role role, int count);
    void setDeck(const Deck &deck);
    /// The deck then follows the number of players and the style, until it is edited.
    void chooseDeck(const DeckChoice &choice);
    /// Goes back to the proposal that was last chosen.
    void proposeDeck() { chooseDeck(m_lastProposal); }
    /// Dealing by hand starts from a random deal of the deck.
    void setDealtByHand(bool byHand);
    void setStyle(Style style);
    void setRules(const HouseRules &rules);
    void setOptions(const HostOptions &options);

signals:
    void changed();
    void dealingChosen(bool byHand);

private:
    QString join(Player player, Seat seat = maxPartySize);
    /// The decks that the choice stands for at this table.
    std::vector<Deck> decksOnOffer() const;
    Deck drawSurprise();
    /// After a change of the deck, or of what it depends on. Of several on offer, it draws another.
    void fitDeck();
    /// Gives out the deck, if it is dealt by hand and the moderator has not done so. Ends an edit.
    void deal();
    QString whyCannotStart() const;
    QString warning() const;
    /// What kind of game it will be.
    QString outlook() const;

    Party m_party;
    Entropy m_entropy;
    DeckChoice m_choice;
    DeckChoice m_lastProposal;
    /// The roles by hand are the moderator's own work, so they stay as players come and go.
    bool m_hasGivenRoles = false;
};

} // namespace fowl
