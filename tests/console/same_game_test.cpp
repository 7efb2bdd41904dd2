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

        QObject::connect(&m_game, &GameController::coverShown, &m_game,
                         [this] { m_next = [this] { m_game.openCard(); }; });
        QObject::connect(&m_game, &GameController::tableShown, &m_game,
                         [this] { m_next = [this] { m_game.proceed(); }; });
        QObject::connect(
            &m_game, &GameController::cardShown, &m_game, [this](const SeatView &view) {
                m_next = [this, pick = choose(*view.question)] { m_game.confirm(pick); };
            });
        QObject::connect(&m_game, &GameController::gameOver, &m_game,
                         [this](const Revelation &revelation) { ending = revelation; });

        m_game.start(partyDealtByHand(m_setup.roles, m_setup.rules));
        for (Seat seat = 0; seat < m_game.party().size(); ++seat)
            script << "1" << m_game.names()[seat] << QString::number(codeOf(m_setup.roles[seat]));
        script << "2" << QString::number(m_setup.rules.killLimit) << "3";

        while (m_next) {
            m_clock.advance(std::chrono::seconds(10));
            std::exchange(m_next, {})();
        }
        events = m_game.table().log;
    }

    QStringList script;
    std::vector<Event> events;
    std::optional<Revelation> ending;

private:
    Pick choose(const Question &question)
    {
        if (!question.ability || question.countsAsSkip)
            return {};
        const bool tries = m_random.chance(0.75);
        script << (tries ? "Y" : "N");
        if (!tries || question.obstacle)
            return {};

        Pick pick{m_random.among(question.targets)};
        script << m_game.names()[*pick.target];
        if (question.ability == Ability::Assassinate) {
            pick.role = m_random.chance(0.7) ? m_setup.roles[*pick.target] : Role::Goose;
            script << QString::number(codeOf(*pick.role));
        }
        return pick;
    }

    Random m_random;
    Setup m_setup;
    FakeClock m_clock;
    GameController m_game{m_clock, [] { return quint64(0); }};
    std::function<void()> m_next;
};

class SameGameTest : public QObject
{
    Q_OBJECT

private slots:
    void theConsoleAndTheDesktopPlayAlike()
    {
        std::set<QString> results;
        for (int seed = 1; seed <= 300; ++seed) {
            const DesktopGame desktop(seed);
            const QByteArray script = desktop.script.join(' ').toUtf8();
            QVERIFY2(desktop.ending, script);

            const ConsoleRun console(script);
            QVERIFY2(console.failure.isEmpty() && console.err.isEmpty(), script);
            QVERIFY2(console.bytesRead == script.size(), script);
            QVERIFY2(console.events == desktop.events, script);
            QVERIFY2(console.deeds == desktop.ending->deeds, script);
            results.insert(console.out.section("To all: ", -1));
        }
        QCOMPARE(std::ssize(results), 5); // four winners, and a draw
    }
};

const bool hasSameGameTest = addSuite<SameGameTest>("same_game_test");

} // namespace fowl::test

#include "same_game_test.moc"
