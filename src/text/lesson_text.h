#pragma once

#include "model/party.h"
#include "text/role_text.h"

#include <QList>
#include <QStringList>

#include <cstdint>
#include <string>

namespace fowl {

/// One idea of the game, as the briefing teaches it.
struct Lesson {
    /// Each has its picture.
    enum class Topic : std::uint8_t {
        Hiding,
        Heron,
        Elders,
        Alibi,
        Laptop,
        Moderator,
        Tracks,
        Suspected,
        Fog,
        Chores,
        Vote,
        Ghosts,
    };

    Topic topic;
    std::string key; ///< By which a group remembers it. It differs where the rule does.
    QString headline;
    QString words;
};

/// What the briefing says about a game that is about to be dealt.
class LessonText
{
    Q_DECLARE_TR_FUNCTIONS(fowl::LessonText)

public:
    explicit LessonText(const Party &party);

    const Setting &setting() const { return m_setting; }
    /// All that this game needs, in the order of a round.
    QList<Lesson> lessons() const;
    /// What comes of the alibi of the practice turn.
    static Lesson outcome(bool wasLie);
    /// How the game is won, in a line.
    QString goal() const;

    /// The four made-up players of the pictures and the practice turn. The first is the duck.
    static QStringList castNames();
    static Plumage castPlumage(Seat seat) { return {12 + seat, 12 + seat}; }

private:
    Lesson hiding() const;
    Lesson elders() const;
    Lesson night() const;
    Lesson vote() const;

    Setting m_setting;
    bool m_isAlone;
};

} // namespace fowl
