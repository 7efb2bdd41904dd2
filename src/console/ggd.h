#pragma once

#include "console/dialogue.h"
#include "core/game.h"

#include <optional>

namespace fowl {

/// The text game. It puts the core's questions and events into words, and has no rule of its own.
/// With the Korean translation, every byte it prints is a protocol: see docs/console.md.
class GGD
{
    Q_DECLARE_TR_FUNCTIONS(fowl::GGD)

public:
    explicit GGD(Dialogue &dialogue) : m_dialogue(dialogue) {}

    // NOLINTBEGIN(readability-identifier-naming): these four names are a public interface.
    /// Runs the setup menu. It comes before the other three.
    void GameStart();
    bool IsGameOver() const { return m_game->isOver(); }
    /// Plays one night and one vote.
    void RoundProgress();
    void PrintGameResult();
    // NOLINTEND(readability-identifier-naming)

    const Game &game() const { return *m_game; }

private:
    Action answer(const Question &question);
    Pick askAbility(const Question &question);
    Pick askBallot(const Question &question);
    Seat askTarget(const QString &prompt);
    QString objectionTo(const QString &name) const;

    void tellObstacle(Refusal obstacle);
    void tellClue(const Deed &deed);
    void tell(const Event &event);
    void announce(const QString &pattern, const QStringList &words = {});

    Dialogue &m_dialogue;
    QStringList m_names;
    std::optional<Game> m_game;
};

} // namespace fowl
