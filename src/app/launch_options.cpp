#include "launch_options.h"

#include "text/phrase.h"

#include <QCommandLineParser>

#include <cstdio>
#include <cstdlib>

namespace fowl {

LaunchOptions LaunchOptions::read(int argc, char **argv)
{
    // A QApplication would abort where there is no display, before it could print the help.
    const QCoreApplication headless(argc, argv);
    const LaunchOptions options{.language = languageInArguments(QCoreApplication::arguments())};
    const Translations translations(options.language.value_or(languageOf(QLocale::system())));

    QCommandLineParser parser;
    parser.setApplicationDescription(tr("Fowl Play: a game of hidden roles for one laptop."));
    parser.addHelpOption();
    parser.addVersionOption();
    const QCommandLineOption language("lang", tr("Play in Korean or English."), "ko|en");
    parser.addOption(language);
    parser.process(QCoreApplication::arguments());

    const auto fail = [](const QString &pattern, const QString &word) {
        std::fprintf(stderr, "fowlplay: %s\n", qUtf8Printable(fill(pattern, {word})));
        std::exit(EXIT_FAILURE);
    };
    if (parser.isSet(language) && !options.language)
        fail(tr("Unknown language '%1'. Use ko or en."), parser.value(language));
    if (!parser.positionalArguments().isEmpty())
        fail(tr("Unexpected argument '%1'."), parser.positionalArguments().first());
    return options;
}

} // namespace fowl
