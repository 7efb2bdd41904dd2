#include "console/subcommands.h"

#include "console/decks_command.h"
#include "console/list_command.h"
#include "console/replay_command.h"
#include "console/simulate_command.h"
#include "console/snake_command.h"
#include "text/command_line.h"
#include "text/phrase.h"
#include "text/role_text.h"

namespace fowl {

namespace {

/// One line for each, as the main help lists them.
QString summaryOf(const QList<Subcommand> &subcommands)
{
    constexpr int usageWidth = 15;
    QString lines;
    for (const Subcommand &subcommand : subcommands) {
        QString usage = subcommand.name;
        for (const Subcommand::Argument &argument : subcommand.arguments)
            usage += ' ' + argument.name;
        lines += "\n  " + usage.leftJustified(usageWidth) + "  " + subcommand.description;
    }
    return lines;
}

/// One line for each, with tabs between its key, name, side, ability and goal.
void listRoles(Dialogue &dialogue)
{
    for (const Role role : allRoles) {
        dialogue.say("%1\t%2\t%3\t%4\t%5",
                     {RoleText::key(role), RoleText::name(role), RoleText::side(sideOf(role)),
                      RoleText::ability(role), RoleText::goal(role)});
    }
    dialogue.write({});
}

} // namespace

QList<Subcommand> Subcommand::all()
{
    return {
        {.name = "decks",
         .description = tr("List the decks proposed for a table."),
         .options = DecksCommand::options(),
         .run = [](Dialogue &dialogue, auto &parser,
                   auto &) { DecksCommand::run(dialogue, parser); }},
        {.name = "replay",
         .description = tr("Print the recap of a finished game."),
         .arguments = {{"FILE", tr("A game that the desktop edition has saved.")}},
         .run = [](Dialogue &dialogue, auto &, auto &words) { printRecap(dialogue, words[0]); }},
        {.name = "roles",
         .description = tr("List all roles."),
         .run = [](Dialogue &dialogue, auto &, auto &) { listRoles(dialogue); }},
        {.name = "simulate",
         .description = tr("Let bots play a deck many times, and print who won."),
         .options = SimulateCommand::options(),
         .run = [](Dialogue &dialogue, auto &parser,
                   auto &) { SimulateCommand::run(dialogue, parser); }},
        {.name = "snake",
         .description = tr("Play Snake: fill a 5x5 board, moving with w, a, s and d."),
         .run = [](Dialogue &dialogue, auto &, auto &) { playSnake(dialogue); }},
        {.name = "words",
         .description = tr("Print the words that Word Rain would take from a list."),
         .options = ListCommand::options(),
         .arguments = {{"FILE", tr("A text, CSV or JSON file.")}},
         .run = [](Dialogue &dialogue, auto &parser,
                   auto &words) { ListCommand::run(dialogue, parser, ListKind::Words, words[0]); }},
        {.name = "names",
         .description = tr("Print the players' names that the setup would take from a list."),
         .options = ListCommand::options(),
         .arguments = {{"FILE", tr("A text, CSV or JSON file.")}},
         .run = [](Dialogue &dialogue, auto &parser,
                   auto &words) { ListCommand::run(dialogue, parser, ListKind::Names, words[0]); }},
    };
}

std::optional<Subcommand> Subcommand::chosenIn(CommandLine &commandLine)
{
    // This first pass fails on the subcommand's own options, and still finds its name.
    QCommandLineParser &parser = commandLine.parser();
    parser.parse(QCoreApplication::arguments());
    const QList<Subcommand> table = all();
    const auto chosen =
        std::ranges::find(table, parser.positionalArguments().value(0), &Subcommand::name);
    if (chosen == table.end()) {
        parser.setApplicationDescription(parser.applicationDescription() + "\n\n" +
                                         tr("Commands:") + summaryOf(table));
        parser.addPositionalArgument(
            "command", tr("Each has its own --help. With none, the game is played."), "[command]");
        commandLine.process();
        return std::nullopt;
    }

    parser.addOptions(chosen->options);
    parser.addPositionalArgument(chosen->name, chosen->description);
    for (const Argument &argument : chosen->arguments)
        parser.addPositionalArgument(argument.name, argument.description);
    commandLine.process(1 + static_cast<int>(chosen->arguments.size()));
    const qsizetype given = parser.positionalArguments().size() - 1;
    if (given < chosen->arguments.size())
        CommandLine::fail(fill(tr("Missing argument %1."), {chosen->arguments[given].name}));
    return *chosen;
}

} // namespace fowl
