#include "console/option_values.h"

#include "console/dialogue.h"
#include "text/phrase.h"

namespace fowl {

qint64 OptionValues::number(const QString &option, const QString &text, qint64 lowest,
                            qint64 highest)
{
    bool isNumber = false;
    const qint64 number = text.toLongLong(&isNumber);
    if (!isNumber || number < lowest || number > highest) {
        throw ConsoleError(
            fill(tr("%1 takes a whole number from %2 to %3, not %4."),
                 {option, QString::number(lowest), QString::number(highest), quoted(text)}));
    }
    return number;
}

Style OptionValues::style(const QString &text)
{
    for (const Style known : allStyles) {
        if (text.toStdString() == keyOf(known))
            return known;
    }
    throw ConsoleError(
        fill(tr("There is no style %1. Use party, classic or moderator."), {quoted(text)}));
}

} // namespace fowl
