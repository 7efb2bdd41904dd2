#include "play/game_controller.h"
#include "runs.h"
#include "support/fake_clock.h"
#include "support/parties.h"
#include "support/random_play.h"
#include "support/suite.h"

#include <set>

namespace fowl::test {

/// Plays a random game through GameController, and writes down what the console would be told.
class DesktopGame
{
public:
    explicit DesktopGame(std::uint64_t seed) : m_random(seed)
    {
        do
            m_setup = randomSetup(m_random);
        while (std::ranges::max(m_setup.roles) > Role::Dodo); // the console's roles
        m_setup.rules = {.killLimit = m_setup.rules.killLimit, .night = NightKind::RoleOrder};

        m_game.start(partyDealtByHand(m_setup.roles, m_setup.rules));
        for (Seat seat = 0; seat < m_game.party().size(); ++seat)
            script << "1" << m_game.names()[seat] << QString::number(codeOf(m_setup.roles[seat]));
        script << "2" << QString::number(m_setup.rules.killLimit) << "3";

        for (int step = 0; m_game.isPlaying() && step < 10'000; ++step) {
            m_clock.advance(std::chrono::seconds(10));
            const Screen &screen = m_game.screen();
            if (screen.kind == Screen::Kind::Cover)
                m_game.open();
            else if (screen.moderator)
                moderate(screen.moderator->call);
            else if (const auto question = screen.card ? screen.card->view.question : std::nullopt)
                m_game.answer(choose(question->countsAsSkip ? SeatSet() : question->targets,
                                     question->ability));
            else
                m_game.answer();
        }
        ending = m_game.recap().value().revelation;
        for (const Deed &deed : ending.deeds)
            dictate(deed);
    }

    QStringList script;
    Revelation ending;

private:
    void moderate(const Call &call)
    {
        const Pick pick = choose(call.targets, call.ability);
        const SeatSet strikers = pick.target ? call.strikers.without(*pick.target) : SeatSet();
        if (strikers.empty())
            m_game.answer(call.kind == Call::Kind::Flock ? Pick{} : pick);
        else
            m_game.strike(m_random.among(strikers), *pick.target);
    }

    Pick choose(SeatSet targets, std::optional<Ability> ability)
    {
        if (targets.empty() || m_random.chance(0.25))
            return {};
        Pick pick{m_random.among(targets)};
        if (ability == Ability::Assassinate)
            pick.role = m_random.chance(0.7) ? m_setup.roles[*pick.target] : Role::Goose;
        return pick;
    }

    void dictate(const Deed &deed)
    {
        if (deed.ability == Ability::Vote && m_setup.roles[deed.actor] == Role::Falcon)
            return;
        script << (deed.pick.target ? "Y" : "N");
        if (deed.pick.target)
            script << m_game.names()[*deed.pick.target];
        if (deed.pick.role)
            script << QString::number(codeOf(*deed.pick.role));
    }

    Random m_random;
    Setup m_setup;
    FakeClock m_clock;
    GameController m_game{m_clock, [] { return quint64(0); }};
};

class SameGameTest : public QObject
{
    Q_OBJECT

private slots:
    void theConsoleAndTheDesktopPlayAlike()
    {
        std::set<QString> results;
        for (int seed = 1; seed <= 200; ++seed) {
            const DesktopGame desktop(seed);
            const QByteArray script = desktop.script.join(' ').toUtf8();

            const ConsoleRun console(script);
            QVERIFY2(console.failure.isEmpty() && console.err.isEmpty(), script);
            QVERIFY2(console.bytesRead == script.size(), script);
            QVERIFY2(console.events == desktop.ending.log, script);
            QVERIFY2(console.deeds == desktop.ending.deeds, script);
            results.insert(console.out.section("To all: ", -1));
        }
        QCOMPARE(std::ssize(results), 5); // four winners, and a draw
    }
};

const bool hasSameGameTest = addSuite<SameGameTest>("same_game_test");

} // namespace fowl::test

#include "same_game_test.moc"
