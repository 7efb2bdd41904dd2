#include "widgets/arcade/arcade_help.h"

namespace fowl {

HelpSections ArcadeHelp::wordRain()
{
    const HelpSections own{
        {tr("Word Rain"), tr("Type a falling word and press Enter before it reaches the water. It "
                             "scores 10, or 15 if it is a red one. Enter always clears the box, "
                             "and the box turns red when it starts no word.")},
        {tr("Three modes"),
         tr("Classic lasts 30 seconds, and a word in the water costs 3 of them.\n"
            "Survival gets faster every 10 seconds, and ends at the fifth word missed.\n"
            "In the Sprint, a new word comes as soon as you catch one. It lasts a minute, and each "
            "word is worth its keys, so your score is your speed.")},
        {tr("Speed and weak keys"),
         tr("The bar shows your speed as you play: keys a minute for Korean, and words a minute "
            "for English. The result names the keys that you missed most, and offers a drill of "
            "words that are full of them.")},
    };
    return own + shared();
}

HelpSections ArcadeHelp::snake()
{
    const HelpSections own{
        {tr("Trail"), tr("Fill the whole pond, one cell for each key: the arrows or WASD. The bank "
                         "or your own body ends the game, and so does a dead end.")},
        {tr("Puzzles"), tr("Fill every cell between the rocks. Z takes a move back, H gives a hint "
                           "and R starts over. The ladder remembers how far you have come, and its "
                           "ponds grow every four rungs, up to 9×9.")},
        {tr("Arcade"),
         tr("After the countdown your snake swims by itself, and each fish scores 10. Keep clear "
            "of the bank, the walls and every snake.\n"
            "Up to four snakes share a pond, and the computer can steer any of them. Green has "
            "WASD, Pink the arrows, Orange IJKL and Violet TFGH. The last one swimming takes the "
            "round. If that leaves several or none, fish decide.")},
    };
    return own + shared();
}

HelpSections ArcadeHelp::shared()
{
    return {
        {tr("A tournament"),
         tr("On the page of modes, choose Tournament and tick who takes part. Everyone plays the "
            "very same round in turn, and the best three climb the podium.")},
        {tr("A pause"), tr("Escape pauses, and so does leaving the window. The pause also leads "
                           "back to the page of modes.")},
    };
}

} // namespace fowl
