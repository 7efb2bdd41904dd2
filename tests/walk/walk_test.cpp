#include "core/replay.h"
#include "model/proposed_deck.h"
#include "play/pace.h"
#include "storage/game_file.h"
#include "support/files.h"
#include "support/message_box.h"
#include "support/parties.h"
#include "support/suite.h"
#include "support/table.h"
#include "text/narration.h"
#include "text/recap_text.h"
#include "widgets/recap/results_dialog.h"
#include "widgets/table/gallery/out_dialog.h"
#include "widgets/table/moderator_page.h"
#include "widgets/television/television.h"
#include "widgets/television/television_window.h"

namespace fowl::test {

/// One game of any kind through the real widgets, with everything that a table does in between.
/// After each step it checks what must always hold, and throws if something does not.
class Walk
{
public:
    explicit Walk(quint64 seed) : m_random(seed) { launch(); }

    void run()
    {
        m_table->start(drawParty());
        m_groups = storedGroups();
        while (screen().kind != Screen::Kind::Ending) {
            expect(m_trail.size() < 3000, "the game does not end");
            if (m_table->shows<OutDialog>())
                m_table->click("watchButton");
            if (m_random.chance(0.25))
                interrupt();
            else
                play();
            checkScreen();
            checkFiles();
        }
        checkRecap();
    }

    /// The last steps, for a message.
    QString trail() const { return m_trail.mid(m_trail.size() - 8).join(", "); }

private:
    static void expect(bool holds, const char *failure)
    {
        if (!holds)
            throw std::runtime_error(failure);
    }

    const Screen &screen() { return m_table->game().screen(); }
    QByteArray storedGroups() const { return bytesOf(m_folder.filePath("groups.json")); }

    void note(const QString &step)
    {
        m_trail << QString("%1 (screen %2, stage %3)")
                       .arg(step)
                       .arg(static_cast<int>(screen().kind))
                       .arg(static_cast<int>(screen().table.stage));
    }

    void launch()
    {
        m_table.emplace(Language::English, m_random.next(), m_folder.path());
        m_table->window().resize(1024, 576);
        m_table->stopAtGatherings();
        Table::settle();
    }

    Party drawParty()
    {
        const Style style = allStyles[m_random.below(allStyles.size())];
        const int size = 4 + m_random.below(5);
        Party party =
            partyDealtAtRandom(m_random.chance(0.3) ? proposedDeck(size, style, DeckKind::Mixed)
                                                    : surpriseDeck(size, style, m_random));
        party.rules = forNewGame(withStyle({}, style));
        party.rules.chores = m_random.chance(0.1);
        party.rules.ghosts ^= m_random.chance(0.2);
        party.rules.pointing ^= m_random.chance(0.2);
        const int people = std::array{1, 2, size - 1, size}[m_random.below(4)];
        for (Seat seat = people; seat < size; ++seat)
            party.players[seat].bot = BotLevel::Casual;
        return party;
    }

    Pick pickAmong(SeatSet targets, double chance)
    {
        return targets.empty() || !m_random.chance(chance) ? Pick{} : Pick{m_random.among(targets)};
    }

    Pick answerTo(const Question &question)
    {
        const PublicView &table = screen().table;
        if (question.ability == Ability::Alibi)
            return {.place = allPlaces[m_random.below(table.rules.weather->places)]};
        Pick pick = pickAmong(question.targets, 0.85);
        if (pick.target && question.step == Step::Guess)
            pick.role = table.deck.cards()[m_random.below(table.seatCount())];
        return pick;
    }

    void play()
    {
        note("play");
        const PublicView &table = screen().table;
        Moves moves;
        if (const auto &card = screen().card; card && card->view.question->ability) {
            const Question &question = *card->view.question;
            moves.push_back({table.round, *question.seat, *question.ability, answerTo(question)});
        }
        if (const auto &view = screen().moderator) {
            Pick pick = pickAmong(view->call.targets, 0.85);
            if (view->call.ability == Ability::Assassinate)
                pick.role = table.deck.cards()[m_random.below(table.seatCount())];
            moves.push_back(
                {table.round, Move::everyone, view->call.ability.value_or(Ability::Kill), pick});
        }
        if (table.stage == Stage::LastWord)
            moves.push_back(
                {table.round, *table.holder, Ability::Avenge, pickAmong(table.targets, 0.7)});
        // Two suspects make for exiles and for ties.
        const SeatSet birds = screen().birdsUpForExile();
        const SeatSet suspects =
            birds.empty() ? birds : SeatSet{m_random.among(birds), m_random.among(birds)};
        for (const Seat voter : screen().peopleWhoMayVote()) {
            if (table.living.contains(voter) || m_random.chance(0.4))
                moves.push_back({table.round, voter, Ability::Vote, pickAmong(suspects, 0.9)});
        }
        m_table->step(moves);
    }

    void interrupt()
    {
        using Step = void (Walk::*)();
        constexpr std::array<Step, 14> steps{
            &Walk::pause,    &Walk::lookAgain,       &Walk::leave,  &Walk::switchLanguage,
            &Walk::escape,   &Walk::readLog,         &Walk::wait,   &Walk::wait,
            &Walk::restart,  &Walk::restart,         &Walk::goHome, &Walk::beginVote,
            &Walk::takeBack, &Walk::switchTelevision};
        (this->*steps[m_random.below(steps.size())])();
    }

    /// What a table may see and count, apart from the time.
    Screen standing()
    {
        Screen side = screen().publicSide();
        side.lock.reset();
        side.timer = {};
        side.focus = {};
        side.gallery.reset();
        return side;
    }

    void pause()
    {
        note("pause");
        const Screen before = standing();
        m_table->press(Qt::Key_F3);
        m_table->clock().advance(std::chrono::minutes(5));
        m_table->pressMainButton();
        expect(standing() == before, "a pause has changed the game");
    }

    /// Picks one of the people at the table in the dialog of a menu entry. None if there is nobody.
    std::optional<Seat> pickFromMenu(const QString &entry)
    {
        const SeatSet people = screen().table.present() & screen().party.people();
        if (people.empty())
            return std::nullopt;
        const Seat seat = m_random.among(people);
        m_table->clickInMenu("menuButton", entry);
        m_table->click(QString("seat%1").arg(seat));
        return seat;
    }

    void lookAgain()
    {
        note("second look");
        const std::optional<Seat> seat = pickFromMenu("secondLookAction");
        if (!seat)
            return;
        if (screen().kind == Screen::Kind::Cover)
            m_table->proceed();
        expect(screen().card && screen().card->view.seat == seat, "no second look comes up");
        m_table->proceed();
        expect(!screen().isSecondLook, "a second look does not end");
    }

    void leave()
    {
        if (!m_random.chance(0.3))
            return;
        note("departure");
        const std::optional<Seat> seat = pickFromMenu("removePlayerAction");
        if (!seat)
            return;
        reply(*m_table, QMessageBox::Yes);
        expect(screen().table.departed.contains(*seat), "a player cannot leave");
        m_groups = storedGroups(); // They are off tonight's table.
    }

    void switchLanguage()
    {
        note("language");
        const Screen before = screen();
        m_table->preferences().setLanguage(m_random.chance(0.5) ? Language::Korean
                                                                : Language::English);
        Table::settle();
        expect(screen() == before, "a language has changed the game");
    }

    void escape()
    {
        note("escape");
        m_table->press(Qt::Key_Escape);
        expect(!screen().isPrivate() || screen().isAlone, "Escape leaves a secret up");
    }

    void readLog()
    {
        note("log");
        m_table->press(Qt::Key_F2);
        expect(!screen().isPrivate() || screen().isAlone, "a secret stays up behind the log");
        m_table->press(Qt::Key_Escape);
    }

    void wait()
    {
        note("wait");
        m_table->clock().advance(std::chrono::seconds(m_random.below(20)));
        Table::settle();
    }

    void beginVote()
    {
        if (screen().kind != Screen::Kind::Pointing || screen().peopleWhoMayVote().empty())
            return;
        note("half a vote");
        const Ballots half{
            {screen().peopleWhoMayVote().first(), screen().birdsUpForExile().first()}};
        m_table->game().enterBallots(half);
        restart();
        expect(screen().ballots == half, "entered ballots are lost");
        m_table->game().enterBallots({});
    }

    void takeBack()
    {
        if (!m_table->shows<ModeratorPage>() || !screen().moderator->mayTakeBack)
            return;
        note("take back");
        const Screen before = standing();
        m_table->unlock();
        m_table->click("backButton");
        expect(screen().moderator && standing() == before, "the table can see a take-back");
    }

    void switchTelevision()
    {
        note("television");
        Preferences &preferences = m_table->preferences();
        const bool isOn = preferences.television() == Television::inWindow;
        preferences.setTelevision(isOn ? "" : Television::inWindow);
        Table::settle();
    }

    void restart()
    {
        note("restart");
        resumeAfter([this] { launch(); });
    }

    void goHome()
    {
        note("title");
        resumeAfter([this] {
            m_table->clickInMenu("menuButton", "homeAction");
            reply(*m_table, QMessageBox::Yes);
        });
    }

    void resumeAfter(const std::function<void()> &leaveGame)
    {
        const Screen whole = screen();
        const Screen before = standing();
        leaveGame();
        m_table->click("resumeButton");
        // Whoever resumes a game has the screen where all can see it.
        if (before.kind == Screen::Kind::Gathering)
            expect(screen().table == before.table, "a restart has changed the table");
        else
            expect(standing() == before, "a restart has changed the screen");
        const int gained = screen().timer.talkSeconds() - whole.timer.talkSeconds();
        expect(gained >= 0 && gained < pace::timerSaving.count(), "a restart has set the timer");
        expect(!screen().isPrivate() || screen().isAlone, "a game resumes with a secret up");

        if (whole.moderator) {
            m_table->proceed();
            ModeratorView expected = *whole.moderator;
            ++expected.openings;
            expect(screen().moderator == expected, "a restart has changed the moderator's page");
        } else if (whole.card && whole.table.holder) {
            if (!whole.isAlone)
                m_table->proceed();
            expect(screen().card == whole.card, "a restart has changed a card");
        }
    }

    void checkScreen()
    {
        const auto *page = qobject_cast<const ScreenPage *>(m_table->window().page());
        expect(page && page->shown() == screen(), "the page does not show the screen");
        expect(m_table->window().findChildren<ScreenPage *>().size() == 1, "a page has stayed");
        if (const TelevisionWindow *window =
                m_table->window().findChild<Television *>()->window()) {
            Screen side = qobject_cast<const ScreenPage *>(window->page())->shown();
            side.isTelevised = false;
            expect(side == screen().publicSide(), "the television does not show the public side");
        }
        expect(!screen().card || screen().party.people().contains(screen().card->view.seat),
               "a bot's card is up");
        expect(screen().card.has_value() == (screen().kind == Screen::Kind::Card) &&
                   screen().moderator.has_value() == (screen().kind == Screen::Kind::Moderator),
               "a screen carries a secret that it does not show");
    }

    void checkFiles()
    {
        expect(storedGroups() == m_groups, "the stored groups have changed with no edit");
        const bool isOver = screen().kind == Screen::Kind::Ending;
        const QStringList games = gamesIn(m_folder.filePath(isOver ? "finished" : "playing"));
        expect(games.size() == 1, "the game is not in one file");
        const std::vector<Event> saved = replay(readGame(games.first()))->log();
        expect(std::ranges::all_of(
                   screen().table.log,
                   [&](const Event &event) { return std::ranges::count(saved, event) > 0; }),
               "something was shown before it was saved");
    }

    void checkRecap()
    {
        m_table->preferences().setLanguage(Language::English);
        expect(m_table->shows<ResultsDialog>(), "no result comes up");
        QStringList log;
        for (const Event &event : screen().table.log)
            log << Narration(screen().names).tell(event);
        for (const RecapChapter &chapter : RecapText(*screen().recap).chapters()) {
            for (const RecapSection &section : chapter.sections) {
                for (const RecapLine &line : section.lines) {
                    expect(section.title != "What the table saw" ||
                               log.join('\n').contains(line.text),
                           "the recap says that the table saw what is not in the log");
                }
            }
        }
    }

    Random m_random;
    QTemporaryDir m_folder;
    std::optional<Table> m_table;
    QByteArray m_groups;
    QStringList m_trail;
};

class WalkTest : public QObject
{
    Q_OBJECT

private slots:
    void nothingLeaksAndNothingIsLost_data()
    {
        QTest::addColumn<int>("seed");
        const int asked = qEnvironmentVariableIntValue("FOWL_WALKS");
        const int first = qEnvironmentVariableIntValue("FOWL_FIRST_WALK");
        for (int seed = first; seed < first + (asked > 0 ? asked : 8); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void nothingLeaksAndNothingIsLost()
    {
        QFETCH(int, seed);
        Walk walk(seed);
        try {
            walk.run();
        } catch (const std::exception &failure) {
            QFAIL(qPrintable(QString("%1, after: %2").arg(failure.what(), walk.trail())));
        }
    }
};

const bool hasWalkTest = addSuite<WalkTest>("walk_test");

} // namespace fowl::test

#include "walk_test.moc"
