#include "console/simulate_command.h"

#include "console/game_reader.h"
#include "console/game_saver.h"
#include "console/option_values.h"
#include "core/setup_check.h"
#include "text/deck_text.h"
#include "text/phrase.h"
#include "text/role_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <limits>
#include <ostream>

namespace fowl {

namespace {

QString jsonKeyOf(Team team)
{
    if (team == geese)
        return "geese";
    return team == ducks ? "ducks" : RoleText::key(team.emblem);
}

} // namespace

QList<QCommandLineOption> SimulateCommand::options()
{
    const QString levels = "lottery|casual|sharp";
    return {
        {"deck", tr("The roles, such as duck=2,detective=1,goose=5."), "deck"},
        {"games", tr("How many games to play. The default is 10000."), "N", "10000"},
        {"seed", tr("The same seed gives the same result. The default is 1."), "S", "1"},
        {"style", tr("The house rules. The default is classic."), "party|classic|moderator",
         "classic"},
        {"kill-limit", tr("The ducks' kills per night. The default is 1."), "N", "1"},
        {"chores", tr("Play with chores.")},
        {"bots", tr("How everyone plays. The default is sharp."), levels, "sharp"},
        {"geese", tr("How the geese play, if not like the rest."), levels},
        {"ducks", tr("How the ducks play, if not like the rest."), levels},
        {"threads", tr("How many cores to use. The default is all of them."), "N"},
        {"from", tr("Play on from an unfinished saved game, in place of a deck."), "FILE"},
        {"save", tr("Write each game into this folder, as a file that replay reads."), "DIR"},
        {"json", tr("Print the result as JSON.")},
    };
}

void SimulateCommand::run(Dialogue &dialogue, const QCommandLineParser &parser)
{
    Simulation simulation = read(parser);
    checkPlayable(simulation);
    const qint64 threads = parser.isSet("threads")
                               ? OptionValues::number("--threads", parser.value("threads"), 1, 256)
                               : 0;

    std::optional<GameSaver> saver;
    if (parser.isSet("save")) {
        saver.emplace(parser.value("save"), simulation);
        simulation.onGame = [&saver](std::int64_t index, const Game &game) {
            saver->save(index, game);
        };
    }

    const Streams &streams = dialogue.streams();
    qint64 shown = -1;
    const auto showProgress = [&](const Tally &sofar) {
        const qint64 percent = 100 * sofar.games / simulation.games;
        if (streams.errorIsTerminal && std::exchange(shown, percent) != percent)
            streams.err << '\r' << percent << '%' << std::flush;
        return !saver || !saver->hasFailed();
    };
    const Tally tally = simulate(simulation, showProgress, static_cast<int>(threads));
    if (streams.errorIsTerminal)
        streams.err << "\r    \r" << std::flush;
    if (saver)
        saver->throwIfFailed();

    if (parser.isSet("json"))
        printJson(dialogue, simulation, tally);
    else
        printShares(dialogue, simulation.deck, tally);
    dialogue.write({});
}

Simulation SimulateCommand::read(const QCommandLineParser &parser)
{
    if (!parser.isSet("deck") && !parser.isSet("from"))
        throw ConsoleError(tr("Give a deck, such as --deck duck=2,detective=1,goose=5"));
    const auto number = [&parser](const QString &option, qint64 lowest, qint64 highest) {
        return OptionValues::number("--" + option, parser.value(option), lowest, highest);
    };
    constexpr qint64 largest = std::numeric_limits<qint64>::max();
    const qint64 killLimit = std::min<qint64>(number("kill-limit", 1, largest), maxSeats);
    Simulation simulation{
        .deck = readDeck(parser.value("deck")),
        .rules = {.killLimit = static_cast<int>(killLimit), .chores = parser.isSet("chores")},
        .games = number("games", 1, 1'000'000'000'000),
        .seed = static_cast<std::uint64_t>(number("seed", 0, largest))};
    simulation.rules = withStyle(simulation.rules, OptionValues::style(parser.value("style")));
    if (parser.isSet("from"))
        readStart(parser, simulation);
    simulation.skillBySide.fill(readSkill(parser.value("bots")));
    if (parser.isSet("geese"))
        simulation.skillOf(Side::Geese) = readSkill(parser.value("geese"));
    if (parser.isSet("ducks"))
        simulation.skillOf(Side::Ducks) = readSkill(parser.value("ducks"));
    return simulation;
}

void SimulateCommand::readStart(const QCommandLineParser &parser, Simulation &simulation)
{
    for (const char *option : {"deck", "style", "kill-limit", "chores"}) {
        if (parser.isSet(option))
            throw ConsoleError(
                fill(tr("A saved game has its own deck and rules, so --from cannot go with --%1."),
                     {option}));
    }
    const QString path = parser.value("from");
    auto [record, game] = replayFile(path);
    if (game->isOver())
        throw ConsoleError(path + ": " + tr("This game is over, so there is nothing to play on."));
    simulation.deck = Deck::of(record.deal);
    simulation.rules = record.party.rules;
    simulation.from = std::move(record);
}

Deck SimulateCommand::readDeck(const QString &text)
{
    const auto [deck, problem] = DeckText::read(text);
    if (!problem.isEmpty())
        throw ConsoleError(problem);
    return deck;
}

Skill SimulateCommand::readSkill(const QString &text)
{
    const qsizetype index = QStringList{"lottery", "casual", "sharp"}.indexOf(text);
    if (index < 0)
        throw ConsoleError(
            fill(tr("There is no level %1. Use lottery, casual or sharp."), {quoted(text)}));
    return static_cast<Skill>(index);
}

void SimulateCommand::checkPlayable(const Simulation &simulation)
{
    const Setup setup{simulation.deck.cards(), simulation.rules};
    const std::optional<SetupProblem> problem = findProblem(setup);
    if (problem == SetupProblem::AlreadyWon) {
        throw ConsoleError(fill(tr("With this deck the game is over before it begins. %1"),
                                {RoleText::victory(winnerAtStart(setup))}));
    }
    if (problem)
        throw ConsoleError(tr("A deck holds 1 to %1 cards.").arg(maxSeats));
}

void SimulateCommand::printShares(Dialogue &dialogue, const Deck &deck, const Tally &tally)
{
    const auto percent = [](double share) { return QString::number(100 * share, 'f', 2) + '%'; };
    const auto line = [&](const QString &name, std::int64_t count) {
        const auto [low, high] = tally.interval(count);
        dialogue.say("%1  %2  %3",
                     {percent(tally.share(count)).rightJustified(7),
                      QString('(' + percent(low) + " - " + percent(high) + ')').leftJustified(19),
                      name});
    };
    dialogue.say(tr("Games: %1. Shares of wins, with 95% confidence intervals:"),
                 {QString::number(tally.games)});
    for (const Team team : deck.teams())
        line(RoleText::team(team), tally.wins(team));
    if (tally.draws > 0)
        line(tr("Draw"), tally.draws);
    if (tally.unfinished > 0)
        line(tr("Unfinished after %1 rounds").arg(Simulation::lastRound), tally.unfinished);
}

void SimulateCommand::printJson(Dialogue &dialogue, const Simulation &simulation,
                                const Tally &tally)
{
    QJsonObject wins;
    QJsonObject intervals;
    const auto add = [&](const QString &key, std::int64_t count) {
        wins[key] = qint64(count);
        intervals[key] = QJsonArray{tally.interval(count).low, tally.interval(count).high};
    };
    for (const Role role : allRoles)
        add(jsonKeyOf(teamOf(role)), tally.wins(teamOf(role)));
    add("draw", tally.draws);
    const Pace pace = tally.pace();
    QJsonObject result{{"games", qint64(tally.games)},
                       {"wins", wins},
                       {"unfinished", qint64(tally.unfinished)},
                       {"intervals", intervals},
                       {"seed", qint64(simulation.seed)},
                       {"pace", QJsonObject{{"rounds", pace.rounds},
                                            {"handOffs", pace.handOffs},
                                            {"overInRoundOne", pace.overInRoundOne},
                                            {"deadBeforeTalk", pace.deadBeforeTalk},
                                            {"killerLies", tally.killerLies()},
                                            {"firstExileIsDuck", tally.firstExileIsDuck()}}}};
    if (simulation.from) {
        QJsonArray exiles;
        for (Seat seat = 0; seat < simulation.deck.size(); ++seat)
            exiles << qint64(tally.firstExiles[seat]);
        result["firstExile"] = exiles;
    }
    dialogue.write(QJsonDocument(result).toJson(QJsonDocument::Compact) + '\n');
}

} // namespace fowl
