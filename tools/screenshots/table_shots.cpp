#include "model/style.h"
#include "setup/balance_meter.h"
#include "setup/party_editor.h"
#include "shots.h"
#include "support/parties.h"
#include "widgets/kit/curtain.h"
#include "widgets/table/moment_page.h"

#include <QAbstractButton>
#include <QTest>

#include <stdexcept>

namespace fowl::test {

namespace {

using namespace std::chrono_literals;

QStringList friendsIn(Language language)
{
    if (language == Language::Korean)
        return {"민준", "수아", "하늘", "서연", "도윤", "지우", "예린", "태오"};
    return {"Ana", "Ben", "Chloe", "Dev", "Elif", "Finn", "Grace", "Hugo"};
}

/// Saves what the window shows while its clock runs.
class Camera
{
public:
    Camera(Table &table, const QDir &folder) : m_table(table), m_folder(folder)
    {
        m_folder.mkpath("film");
    }

    void still(const QString &name) const { saveScreen(m_table, m_folder.filePath(name + ".png")); }

    void roll(std::chrono::milliseconds length)
    {
        for (; length > 0ms; length -= frameTime) {
            still(QString("film/%1").arg(m_frames++, 4, 10, QChar('0')));
            m_table.clock().advance(frameTime);
        }
    }

    /// Leaves the page that is up, and films what follows, with motion, to its end and beyond.
    void rollNextPage(std::chrono::milliseconds beyond)
    {
        m_table.unlock();
        m_table.preferences().setReducesMotion(false);
        m_table.window().page()->mainButton()->click();
        Table::settle();
        m_table.window().findChild<Curtain *>()->skip(); // It runs on the real clock.
        const auto *moment = qobject_cast<MomentPage *>(m_table.window().page());
        while (moment && moment->isPlaying())
            roll(frameTime);
        roll(beyond);
        m_table.preferences().setReducesMotion(true);
    }

private:
    static constexpr std::chrono::milliseconds frameTime{100};

    Table &m_table;
    QDir m_folder;
    int m_frames = 0;
};

} // namespace

void shootSetup(Language language, const QDir &folder)
{
    Table table(language);
    saveScreen(table, folder.filePath("home.png"));
    table.click("playButton");
    table.addPlayers(friendsIn(language));
    table.clock().advance(BalanceMeter::settleTime);
    const auto hasAllGames = [&table] {
        return table.text("methodLabel").contains(QString::number(BalanceMeter::gamesWanted));
    };
    if (!QTest::qWaitFor(hasAllGames, 120'000))
        throw std::runtime_error("the balance meter does not finish");
    saveScreen(table, folder.filePath("setup.png"));
}

void shootParty(Language language, const QDir &folder)
{
    using enum Ability;
    using enum Role;
    const Moves moves{{1, 1, Vote, {2}},
                      {1, 3, Vote, {2}},
                      {1, Move::everyone, Vote, {1}},
                      {2, 3, Kill, {5}},
                      {2, 2, Investigate, {3}}};
    Table table(language);
    Camera camera(table, folder);
    table.start(partyDealtByHand({Goose, Duck, Detective, Duck, Doctor, Goose, Dodo, Goose},
                                 withStyle({}, Style::Party), friendsIn(language)));
    table.stopAtGatherings();

    table.playUntil(Stage::Night, moves, 3);
    table.unlock();
    camera.still("cover");
    camera.roll(1200ms);
    camera.rollNextPage(2200ms);
    camera.still("card");

    table.playUntil(Stage::Verdict, moves);
    table.playUntil(Stage::Dawn, moves);
    camera.rollNextPage(1200ms);

    table.proceed();
    const std::vector<Say> talk{{2, {Remark::Claim, {.role = Detective}}},
                                {2, {Remark::FoundKiller, {3}}},
                                {3, {Remark::Claim, {.role = Detective}}},
                                {3, {Remark::FoundHarmless, {4}}}};
    for (const Say &line : talk) {
        table.game().say(line);
        camera.roll(700ms);
    }
    camera.still("board");

    table.proceed();
    table.point({{0, {3}}, {2, {3}}, {3, {2}}, {4, {3}}, {6, {2}}, {7, {3}}});
    camera.rollNextPage(1000ms);
    camera.rollNextPage(0ms);
    table.unlock();
    camera.still("results");
}

/// One person, a detective with a catch, among seven bots.
void shootBots(Language language, const QDir &folder)
{
    using enum Role;
    Table table(language);
    PartyEditor editor({}, {}, [] { return quint64(0); });
    editor.addPlayer(language == Language::Korean ? "민준" : "Ana");
    editor.addBots(7);
    editor.setDealtByHand(true);
    Seat seat = 0;
    for (const Role role : {Detective, Goose, Duck, Goose, Mortician, Duck, Goose, Goose})
        editor.assignRole(seat++, role);
    do { // until the ducks spare the person
        table.game().start(editor.party());
        Table::settle();
        table.playUntil(Stage::Dawn);
    } while (table.playsItself());
    table.playUntil(Stage::Discussion, {{1, 0, Ability::Investigate, {2}}});
    table.game().say({0, {Remark::Claim, {.role = Detective}}});
    table.game().say({0, {Remark::FoundKiller, {2}}});
    table.clock().advance(20s);
    saveScreen(table, folder.filePath("discussion.png"));
}

} // namespace fowl::test
