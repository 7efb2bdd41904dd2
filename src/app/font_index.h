#pragma once

#include <QThread>

#include <memory>

namespace fowl {

/// Reads the system's list of fonts on another thread, while this one connects to the display.
/// Qt would read it at the first text, where it takes a quarter of the time to the first frame.
class FontIndex
{
public:
    FontIndex();
    ~FontIndex() { wait(); }
    Q_DISABLE_COPY_MOVE(FontIndex)

    /// To be called before any text is measured, or Qt reads the list a second time.
    void wait() const;

private:
    std::unique_ptr<QThread> m_reader;
};

} // namespace fowl
