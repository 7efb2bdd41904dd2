// Plays fixed games in each language, and saves their pages under <folder>/en and <folder>/ko.

#include "shots.h"

#include <QApplication>

#include <cstdio>
#include <stdexcept>

void fowl::test::saveScreen(QWidget &window, const QString &file)
{
    Table::settle();
    if (!window.grab().save(file))
        throw std::runtime_error("cannot write " + file.toStdString());
}

int main(int argc, char **argv)
try {
    const QApplication application(argc, argv);
    if (argc != 2)
        throw std::runtime_error("give the folder to write to");
    for (const auto language : {fowl::Language::English, fowl::Language::Korean}) {
        const QDir folder(QApplication::arguments().at(1) + '/' + fowl::codeOf(language));
        folder.mkpath(".");
        fowl::test::shootSetup(language, folder);
        fowl::test::shootParty(language, folder);
        fowl::test::shootModerator(language, folder);
        fowl::test::shootWordRain(language, folder);
        fowl::test::shootBots(language, folder);
        fowl::test::shootSnake(language, folder);
    }
    return 0;
} catch (const std::exception &error) {
    std::fprintf(stderr, "screenshots: %s\n", error.what());
    return 1;
}
