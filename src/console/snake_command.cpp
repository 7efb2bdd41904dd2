#include "console/snake_command.h"

#include "arcade/snake/trail.h"
#include "text/phrase.h"

namespace fowl {

namespace {

constexpr const char *snakePrompt = "Command : ";
constexpr const char *clearScreen = "\x1b[H\x1b[2J";

QString pictureOf(const snake::Trail &trail)
{
    QString lines;
    for (int y = 0; y < trail.grid().rows; ++y) {
        for (int x = 0; x < trail.grid().columns; ++x)
            lines += trail.isFree({x, y}) ? '0' : 'a';
        lines += '\n';
    }
    return lines;
}

snake::Direction readSnakeCommand(Dialogue &dialogue)
{
    while (true) {
        const QString character = dialogue.reader().character();
        if (const auto direction = snake::directionOfLetter(character[0].unicode()))
            return *direction;
        dialogue.warn(quoted(character) + ": " +
                      QCoreApplication::translate("fowl::Subcommand", "Move with w, a, s or d."));
        // On a screen, that line has pushed the prompt away.
        if (dialogue.streams().outputIsTerminal && dialogue.streams().errorIsTerminal)
            dialogue.write(snakePrompt);
    }
}

} // namespace

void playSnake(Dialogue &dialogue)
{
    snake::TrailGame game;
    dialogue.write(pictureOf(game.trail()) + snakePrompt);
    while (!game.isOver()) {
        game.command(readSnakeCommand(dialogue));
        if (dialogue.streams().outputIsTerminal)
            dialogue.write(clearScreen);
        dialogue.write(pictureOf(game.trail()) + snakePrompt);
    }
    dialogue.write("END\n");
}

} // namespace fowl
