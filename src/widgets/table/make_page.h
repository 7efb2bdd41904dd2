#pragma once

namespace fowl {

class ScreenPage;
struct Context;
struct Screen;

/// The page that shows a screen, for the caller to own. None if there is no game.
ScreenPage *makePage(const Context &context, const Screen &screen);

} // namespace fowl
