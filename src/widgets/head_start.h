#pragma once

#include <QtGlobal>

#include <thread>

class QWidget;

namespace fowl {

/// Does two slow parts of opening a window on another core, ahead of Qt. Both concern Linux alone,
/// and whatever is not done here Qt does later by itself.
class HeadStart
{
public:
    HeadStart() = default;
    ~HeadStart() { wait(); }
    Q_DISABLE_COPY_MOVE(HeadStart)

    /// Reads the system's list of fonts. Call wait() before any text is measured.
    void readFonts();
    /// Has the system provide the memory that a window will be painted in, before it is shown.
    void prepareCanvas(QWidget &window);
    void wait();

private:
    std::thread m_thread;
};

} // namespace fowl
