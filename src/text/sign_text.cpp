#include "text/sign_text.h"

#include "text/phrase.h"
#include "text/role_words.h"

#include <algorithm>

namespace fowl {

QString SignText::name(Sign sign)
{
    return sign == Sign::Frog ? tr("Frog") : tr("Fish");
}

SignPage SignText::page(const SeatView &view, int round) const
{
    const auto clue = std::ranges::find_if(view.deeds, [round](const Deed &deed) {
        return deed.round == round && stepOf(deed.ability) == Step::Clue && deed.pick.target;
    });
    if (clue != view.deeds.end()) {
        const QStringList target{m_names[*clue->pick.target]};
        if (clue->result.effect != Effect::Sealed) {
            const QString answer = CardText(m_names).answer(*clue);
            return {answer, answer, tr("You have your answer already, whichever sign appears.")};
        }
        if (const AbilityWords words = wordsOf(clue->ability); !words.yes.isEmpty()) {
            const bool frogIsYes = view.signForYes == Sign::Frog;
            return {
                fill(frogIsYes ? words.yes : words.no, target),
                fill(frogIsYes ? words.no : words.yes, target),
                fill(tr("Remember both. If %1 dies tonight, your sign means nothing."), target)};
        }
    }
    const int number = 2 * (view.seat + 5 * round);
    return {fortune(number), fortune(number + 1),
            tr("Yours are only fortunes, but nobody else can know that.")};
}

QString SignText::fortune(int number)
{
    const QStringList fortunes{
        tr("Calm water lies ahead."),      tr("A kind word finds you."),
        tr("Your luck is turning."),       tr("Good news is on the wind."),
        tr("You will find a fat worm."),   tr("An old friend will call."),
        tr("Rain falls on someone else."), tr("Your feathers will shine."),
        tr("A long nap awaits you."),      tr("The best reeds are yours."),
        tr("You will laugh before noon."), tr("A crumb floats your way."),
    };
    return fortunes[number % fortunes.size()];
}

} // namespace fowl
