// doomed_player FOLDER SEED STYLE resumes the game in a folder, or starts one, and plays it at
// random to its end or until it is killed. At the moment when a window would show a result, it
// prints the action in a classic game, and in a party game the places and ballots that are shown.

#include "action_line.h"
#include "library/archive.h"
#include "model/random.h"
#include "model/style.h"
#include "play/game_controller.h"
#include "support/fake_clock.h"
#include "support/parties.h"

#include <QCoreApplication>

#include <iostream>

namespace fowl::test {

namespace {

class DoomedPlayer
{
public:
    DoomedPlayer(const QString &folder, quint64 seed, Style style)
        : m_style(style), m_random(seed), m_archive(folder),
          m_game(m_clock, [this] { return m_random.next(); }, &m_archive)
    {
        QObject::connect(&m_game, &GameController::screenShown, [this](const Screen &screen) {
            if (screen.card && m_style == Style::Party)
                std::cout << factsIn(screen.card->view);
            if (screen.card)
                shown(answerTo(*screen.card->view.question));
            else if (screen.kind == Screen::Kind::Cover)
                shown(OpenCard{*screen.table.holder});
            else if (screen.kind != Screen::Kind::None)
                shown(Proceed{});
        });
    }

    bool play()
    {
        const QList<SavedGame> games = m_archive.unfinished(1);
        Party party = partyDealtAtRandom(partyOfEveryRole().deck);
        party.rules = withStyle(party.rules, m_style);
        if (games.isEmpty())
            m_game.start(party);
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
        if (question.ability == Ability::Alibi)
            pick.place = allPlaces[m_random.below(m_game.table().rules.weather->places)];
        if (!question.targets.empty() && m_random.chance(0.5)) {
            pick.target = m_random.among(question.targets);
            if (stepOf(*question.ability) == Step::Guess)
                pick.role = Role::Goose;
        }
        return Choose{*question.seat, pick};
    }

    void point(const Screen &screen)
    {
        Ballots ballots;
        for (const Seat voter : screen.peopleWhoMayVote()) {
            if (m_random.chance(0.6))
                ballots[voter] = m_random.among(screen.birdsUpForExile());
        }
        m_game.enterBallots(ballots);
    }

    void step()
    {
        m_clock.advance(std::chrono::seconds(10));
        const Action action = m_next;
        const Screen &screen = m_game.screen();
        if (screen.kind != Screen::Kind::Gathering)
            m_unreported = lineOf(action);
        if (screen.kind == Screen::Kind::Pointing)
            point(screen);
        if (std::holds_alternative<OpenCard>(action))
            m_game.open();
        else if (const auto *choice = std::get_if<Choose>(&action))
            m_game.answer(choice->pick);
        else
            m_game.answer();
    }

    void shown(const Action &next)
    {
        if (m_style == Style::Party)
            m_unreported = factsIn(m_game.table()) + "screen\n";
        std::cout << std::exchange(m_unreported, {}) << std::flush;
        m_next = next;
    }

    Style m_style;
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
    if (words.size() != 4)
        return 2;
    const fowl::Style style = words[3] == "party" ? fowl::Style::Party : fowl::Style::Classic;
    return fowl::test::DoomedPlayer(words[1], words[2].toULongLong(), style).play() ? 0 : 1;
}
