#pragma once

class QObject;

namespace fowl {

/// Gives the heap's free pages back to the system once a page or a dialog is gone. glibc would keep
/// them, and the setup for twenty players alone leaves several megabytes behind.
void returnMemoryAfter(const QObject &screen);

/// Drops all scaled art too. For the setup, which needs the room and none of the last game's art.
void returnAllSpareMemory();

} // namespace fowl
