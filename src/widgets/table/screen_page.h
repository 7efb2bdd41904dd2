#pragma once

#include "play/screen.h"
#include "sound/sound_board.h"
#include "widgets/kit/page.h"

namespace fowl {

/// A page of a game. It is given its screen and emits answers, and knows no controller. What it
/// asks for comes back to it as an update of its screen, or not at all.
class ScreenPage : public Page
{
    Q_OBJECT

public:
    const Screen &shown() const { return m_shown; }
    /// The same screen a little later: its lock has ended, a line was said, the timer has ticked.
    void follow(const Screen &screen)
    {
        m_shown = screen;
        refresh();
    }

    /// Whether it is in the middle of a performance, for which the bots wait.
    virtual bool isPlaying() const { return false; }

signals:
    /// The page is done. The pick counts if the screen asks for one.
    void answered(const fowl::Pick &pick = {});
    /// A cover is to be lifted, or the moderator hands over a card.
    void opened();
    /// A private page is to be hidden, or a second look is over.
    void covered();
    /// All that has been entered so far. They are counted when the page is answered.
    void ballotsEntered(const fowl::Ballots &ballots);
    void said(const fowl::Say &line);
    void timerSet(const fowl::DiscussionTimer &timer);
    void focusSet(const fowl::Focus &focus);
    /// The first one begins the chore's one try.
    void choreScored(int points);

    /// A performance is over. Not for one that never played.
    void ended();
    /// A sentence for the whole table has come on the screen, and may be read aloud.
    void told(const QString &sentence);
    void cued(fowl::Cue cue);

protected:
    ScreenPage(Screen screen, Scene scene) : Page(scene), m_shown(std::move(screen)) {}

    /// Brings the page up to date with shown().
    virtual void refresh() = 0;

private:
    Screen m_shown;
};

} // namespace fowl
