#pragma once

#include "model/party.h"

#include <QObject>
#include <QStringList>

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
    explicit PartyEditor(Party party = {}, QObject *parent = nullptr);

    const Party &party() const { return m_party; }
    /// The cards that would be in play, however they are dealt.
    Deck deck() const { return Deck::of(m_party.cards()); }
    Advice advice() const;

    // These two return why they refused, or an empty string.
    QString addPlayer(const QString &typedName);
    QString renamePlayer(Seat seat, const QString &typedName);

    /// What is left of a list after addPlayers().
    struct Leftovers {
        QStringList names;
        QString reason; ///< Why the first of them was refused.
    };
    /// Takes one name or a pasted list of them.
    Leftovers addPlayers(const QString &typed);

    /// A table of fewer is offered bots to bring it up to this size.
    static constexpr int comfortableSize = 7;
    /// Sharp ones, with names of their own, as far as there is room.
    void addBots(int count);
    /// None makes the seat a person's.
    void setBot(Seat seat, std::optional<BotLevel> level);

    void removePlayer(Seat seat);
    void swapPlayers(Seat a, Seat b);
    void assignRole(Seat seat, Role role);

    /// Plain geese make up the difference, as far as they can.
    void setCardCount(Role role, int count);
    /// The deck then follows the number of players until it is edited.
    void proposeDeck();
    void setDealtByHand(bool byHand);
    void setRules(const HouseRules &rules);
    void setOptions(const HostOptions &options);

signals:
    void changed();

private:
    void fitDeck();
    QString whyCannotStart() const;

    Party m_party;
    bool m_followsProposal;
};

} // namespace fowl
