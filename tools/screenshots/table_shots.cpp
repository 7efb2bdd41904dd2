#include "model/style.h"
#include "setup/balance_meter.h"
#include "setup/party_editor.h"
#include "shots.h"
#include "support/parties.h"
#include "television/television_of.h"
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

    void still(const QString &name) const
    {
        saveScreen(m_table.window(), m_folder.filePath(name + ".png"));
    }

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

    /// Makes a pick on the open card, and films it a little before and after.
    void rollPick(const Pick &pick, std::chrono::milliseconds before)
    {
        m_table.unlock();
        roll(before);
        m_table.pick(pick);
        roll(900ms);
    }

private:
    static constexpr std::chrono::milliseconds frameTime{100};

    Table &m_table;
    QDir m_folder;
    int m_frames = 0;
};

/// Deals until Ben has killed the heron, and Ana's look will find him. Returns that seed, and a
/// place where he is not.
std::pair<quint64, Place> findStory(Table &table, const Party &party)
{
    for (quint64 seed = 1;; ++seed) {
        table.reseed(seed);
        table.game().start(party);
        table.proceed();
        table.step({{1, 0, Ability::Spot, {1}}});
        const std::optional<Place> seen = table.card().deeds.back().result.place;
        if (!seen)
            continue;
        table.playUntil(Stage::Night, {}, 1);
        table.proceed();
        if (table.card().nights.back().elderKiller == 1)
            return {seed, seen == Place::Reeds ? Place::Jetty : Place::Reeds};
    }
}

} // namespace

void shootSetup(Language language, const QDir &folder)
{
    Table table(language);
    saveScreen(table.window(), folder.filePath("home.png"));
    table.click("playButton");
    table.addPlayers(friendsIn(language));
    table.clock().advance(BalanceMeter::settleTime);
    const auto hasAllGames = [&table] {
        const std::optional<Tally> tally = table.window().findChild<BalanceMeter *>()->tally();
        return tally && tally->games >= BalanceMeter::gamesWanted;
    };
    if (!QTest::qWaitFor(hasAllGames, 120'000))
        throw std::runtime_error("the balance meter does not finish");
    saveScreen(table.window(), folder.filePath("setup.png"));
    for (const char *button : {"startButton", "nextButton", "nextButton", "nextButton"})
        table.click(button);
    saveScreen(table.window(), folder.filePath("briefing.png"));
}

/// Ana sees the killer, who says that he was somewhere else.
void shootParty(Language language, const QDir &folder)
{
    using enum Ability;
    using enum Role;
    const Party party = partyDealtByHand({Goose, Duck, Detective, Duck, Goose, Goose, Goose, Goose},
                                         withStyle({}, Style::Party), friendsIn(language));
    Table table(language);
    Camera camera(table, folder);
    const auto [seed, lie] = findStory(table, party);
    const Moves moves{{1, 1, Alibi, {.place = lie}},
                      {2, 3, Kill, {5}},
                      {2, 3, Vote, {2}},
                      {2, Move::everyone, Vote, {3}}};
    table.reseed(seed);
    table.game().start(party);
    table.stopAtGatherings();

    table.unlock();
    camera.still("cover");
    camera.roll(1000ms);
    camera.rollNextPage(2500ms);
    camera.still("card");
    table.click("gotItButton");
    camera.rollPick({1}, 900ms);
    table.proceed();
    camera.rollPick({}, 2000ms);
    camera.still("answer");
    const Place truth = *table.card().deeds.back().result.place;

    table.playUntil(Stage::Dawn, moves);
    camera.rollNextPage(1500ms);
    table.proceed();
    camera.roll(700ms);
    table.game().say({0, {Remark::Spotted, {.target = 1, .place = truth}}});
    camera.roll(2500ms);
    camera.still("board");

    table.proceed();
    table.point({{0, {1}}, {1, {0}}, {2, {1}}, {3, {0}}, {4, {1}}, {5, {1}}, {6, {0}}, {7, {1}}});
    camera.roll(1000ms);
    camera.still("vote");
    camera.rollNextPage(1500ms);

    table.playUntil(Stage::Night, moves, 3);
    placeTelevision(table, Television::inWindow);
    televisionOf(table)->resize(table.window().size());
    saveScreen(*televisionOf(table), folder.filePath("television.png"));
    table.playUntil(Stage::Over, moves);
    table.unlock();
    camera.still("results");
}

void shootModerator(Language language, const QDir &folder)
{
    using enum Role;
    Table table(language);
    table.game().start(partyDealtByHand({Goose, Duck, Detective, Duck, Doctor, Goose, Dodo, Goose},
                                        withStyle({}, Style::Moderator), friendsIn(language)));
    table.playUntil(Stage::Night, {}, 4);
    table.unlock();
    table.pick({2});
    saveScreen(table.window(), folder.filePath("moderator.png"));
}

/// One person among seven bots, on the first day.
void shootBots(Language language, const QDir &folder)
{
    using enum Role;
    Table table(language);
    PartyEditor editor({}, {}, [] { return quint64(0); });
    editor.addPlayer(language == Language::Korean ? "민준" : "Ana");
    editor.addBots(7);
    editor.setStyle(Style::Party);
    editor.setDealtByHand(true);
    Seat seat = 0;
    for (const Role role : {Goose, Goose, Duck, Goose, Detective, Duck, Goose, Goose})
        editor.assignRole(seat++, role);
    table.game().start(editor.party());
    Table::settle();
    table.playUntil(Stage::Discussion, {{1, 0, Ability::Spot, {2}}});
    table.clock().advance(20s);
    saveScreen(table.window(), folder.filePath("discussion.png"));
}

} // namespace fowl::test
