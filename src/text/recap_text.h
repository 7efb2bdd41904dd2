#pragma once

#include "model/honours.h"
#include "text/role_text.h"

#include <QCoreApplication>
#include <QStringList>

namespace fowl {

/// One thing to tell, with the players to picture beside it.
struct RecapLine {
    QString caption;
    QString text;
    std::optional<Seat> subject;
    std::optional<Seat> object;
    bool standsOut = false;
    std::optional<double> fullness; ///< From 0 to 1, for a line that is a bar.
    Role role = Role::Goose;        ///< The subject's, at that time.

    QString plainText() const { return caption.isEmpty() ? text : caption + ": " + text; }
};

struct RecapSection {
    QString title;
    QList<RecapLine> lines;
    std::optional<int> night; ///< The round whose map goes with it.
};

struct RecapChapter {
    QString title;
    QList<RecapSection> sections;
};

/// Tells the true story of a finished game, for the window and for the console.
class RecapText
{
    Q_DECLARE_TR_FUNCTIONS(fowl::RecapText)

public:
    /// How a deed is told: "Killed Ben.", or the "kill Ben: done" that scripts read.
    enum class Voice : std::uint8_t { Sentences, Ledger };

    explicit RecapText(const Recap &recap, Voice voice = Voice::Sentences);

    static QString awardName(AwardKind kind);

    /// The result and the cast, then each round, then the awards.
    QList<RecapChapter> chapters() const;
    RecapChapter standings(std::span<const Recap> evening) const;
    /// The seat's role, after the one that it was dealt if that was another.
    static QString career(const Revelation &game, Seat seat);

private:
    RecapChapter cast() const;
    RecapChapter round(int number, std::span<const Event> events) const;
    RecapChapter awards() const;
    QList<RecapLine> deeds(int round, std::initializer_list<Step> steps) const;
    QList<RecapLine> whereabouts(int round) const;
    /// Empty unless one of them is a surprise.
    QList<RecapLine> deaths(int round) const;
    QList<RecapLine> newRoles(int round) const;
    QString recount(const Deed &deed) const;
    RecapLine lineFor(const Deed &deed) const;
    RecapLine lineFor(const Event &event, int round) const;
    /// Captioned with the name and the role.
    RecapLine about(Seat seat, Role role, const QString &text, bool isGhost = false) const;

    Revelation m_game;
    QStringList m_names;
    Setting m_setting;
    Voice m_voice;
};

} // namespace fowl
