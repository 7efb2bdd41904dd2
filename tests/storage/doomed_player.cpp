// doomed_player FOLDER SEED resumes the game in a folder, or starts one, and plays it at random to
// its end or until it is killed. It prints each action at the moment when a window would show the
// result.

#include "action_line.h"
#include "controller/archive.h"
#include "controller/game_controller.h"
#include "model/random.h"
#include "support/fake_clock.h"
#include "support/parties.h"

#include <QCoreApplication>

#include <iostream>

namespace fowl::test {

namespace {

class DoomedPlayer
{
public:
    DoomedPlayer(const QString &folder, quint64 seed)
        : m_random(seed), m_archive(folder),
          m_game(
              m_clock, [this] { return m_random.next(); }, &m_archive)
    {
        QObject::connect(&m_game, &GameController::coverShown,
                         [this](const PublicView &table) { shown(OpenCard{*table.holder}); });
        QObject::connect(&m_game, &GameController::cardShown,
                         [this](const SeatView &view) { shown(answerTo(*view.question)); });
        QObject::connect(&m_game, &GameController::tableShown, [this] { shown(Proceed{}); });
        QObject::connect(&m_game, &GameController::gameOver, [this] { shown(Proceed{}); });
    }

    bool play()
    {
        const QList<SavedGame> games = m_archive.unfinished(1);
        if (games.isEmpty())
            m_game.start(partyDealtAtRandom(partyOfEveryRole().deck));
        else if (!m_game.resume(games.first().path))
            return false;
        while (m_game.isPlaying())
            step();
        return true;
    }

private:
    Action answerTo(const Question &question)
    {
        if (!question.ability)
            return Proceed{};
        Pick pick;
        if (!question.targets.empty() && m_random.chance(0.5)) {
            pick.target = m_random.among(question.targets);
            if (stepOf(*question.ability) == Step::Guess)
                pick.role = Role::Goose;
        }
        return Choose{*question.seat, pick};
    }

    void step()
    {
        m_clock.advance(std::chrono::seconds(10));
        const Action action = m_next;
        m_unreported = lineOf(action);
        if (std::holds_alternative<OpenCard>(action))
            m_game.openCard();
        else if (const auto *choice = std::get_if<Choose>(&action))
            m_game.confirm(choice->pick);
        else if (m_game.table().holder)
            m_game.confirm({});
        else
            m_game.proceed();
    }

    void shown(const Action &next)
    {
        std::cout << std::exchange(m_unreported, {}) << std::flush;
        m_next = next;
    }

    Random m_random;
    FakeClock m_clock;
    Archive m_archive;
    GameController m_game;
    Action m_next = Proceed{};
    std::string m_unreported;
};

} // namespace

} // namespace fowl::test

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    if (words.size() != 3)
        return 2;
    return fowl::test::DoomedPlayer(words[1], words[2].toULongLong()).play() ? 0 : 1;
}
