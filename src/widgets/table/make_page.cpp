#include "widgets/table/make_page.h"

#include "widgets/table/card_page.h"
#include "widgets/table/chores/chore_page.h"
#include "widgets/table/cover_page.h"
#include "widgets/table/dawn_page.h"
#include "widgets/table/discussion_page.h"
#include "widgets/table/ending_page.h"
#include "widgets/table/gather_page.h"
#include "widgets/table/ghosts_page.h"
#include "widgets/table/last_word_page.h"
#include "widgets/table/moderator_page.h"
#include "widgets/table/pause_page.h"
#include "widgets/table/placard_page.h"
#include "widgets/table/pointing_page.h"
#include "widgets/table/verdict_page.h"

namespace fowl {

namespace {

ScreenPage *makeCardPage(const Context &context, const Screen &screen)
{
    const std::optional<Question> &question = screen.card->view.question;
    if (question && question->ability == Ability::Chore)
        return new ChorePage(context, screen);
    return new CardPage(context, screen);
}

ScreenPage *makeTablePage(const Context &context, const Screen &screen)
{
    switch (screen.table.stage) {
    case Stage::Discussion:
    case Stage::Defence:
        return new DiscussionPage(context, screen);
    case Stage::Ghosts:
        return new GhostsPage(screen);
    case Stage::Verdict:
        return new VerdictPage(context, screen);
    case Stage::LastWord:
        return new LastWordPage(screen);
    case Stage::Aftermath:
        return new AftermathPage(screen);
    default:
        return new DawnPage(context, screen);
    }
}

} // namespace

ScreenPage *makePage(const Context &context, const Screen &screen)
{
    switch (screen.kind) {
    case Screen::Kind::Cover:
        return new CoverPage(screen);
    case Screen::Kind::Card:
        return makeCardPage(context, screen);
    case Screen::Kind::Moderator:
        if (screen.moderator->call.kind == Call::Kind::Answer)
            return new PlacardPage(screen);
        return new ModeratorPage(screen);
    case Screen::Kind::Gathering:
        return new GatherPage(screen);
    case Screen::Kind::Table:
        return makeTablePage(context, screen);
    case Screen::Kind::Pointing:
        return new PointingPage(context, screen);
    case Screen::Kind::Pause:
        return new PausePage(screen);
    case Screen::Kind::Ending:
        return new EndingPage(context, screen);
    case Screen::Kind::None:
        break;
    }
    return nullptr;
}

} // namespace fowl
