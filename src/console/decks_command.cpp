#include "console/decks_command.h"

#include "console/option_values.h"
#include "model/party.h"
#include "text/deck_text.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace fowl {

QList<QCommandLineOption> DecksCommand::options()
{
    return {
        {"players", tr("The size of the table, from 3 to 20."), "N"},
        {"style", tr("The house rules. The default is classic."), "party|classic|moderator",
         "classic"},
        {"json", tr("Print the result as JSON.")},
    };
}

void DecksCommand::run(Dialogue &dialogue, const QCommandLineParser &parser)
{
    if (!parser.isSet("players"))
        throw ConsoleError(tr("Give the size of the table, such as --players 8"));
    const auto players = static_cast<int>(
        OptionValues::number("--players", parser.value("players"), minPartySize, maxPartySize));
    const Style style = OptionValues::style(parser.value("style"));

    QJsonObject byKey;
    const std::array<QString, allDeckKinds.size()> keys{"first", "mixed", "wild"};
    for (const DeckKind kind : allDeckKinds) {
        const QString &key = keys[static_cast<std::size_t>(kind)];
        const QString cards = DeckText::write(proposedDeck(players, style, kind));
        byKey[key] = cards;
        if (!parser.isSet("json"))
            dialogue.say("%1\t%2\t%3", {key, cards, DeckText::line(kind)});
    }
    dialogue.write(parser.isSet("json") ? QJsonDocument(byKey).toJson(QJsonDocument::Compact) + '\n'
                                        : QByteArray());
}

} // namespace fowl
